package org.rig2d.app.editor.shell;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.files.Documents;
import org.rig2d.app.editor.files.DoubleClick;
import org.rig2d.app.editor.files.Samples;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.tool.BoneOverlay;
import org.rig2d.app.editor.tool.Palette;
import org.rig2d.app.editor.tool.ViewportCamera;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.play.Pose;
import org.rig2d.importers.Importers;

/** The commands that belong to no feature: files, undo, the view, and the workspaces. */
final class ShellCommands {
    private ShellCommands() {}

    static void install(Workbench bench) {
        files(bench);
        editing(bench);
        view(bench);
        animating(bench);
    }

    private static void files(Workbench bench) {
        Documents documents = bench.documents();
        CommandGroup opening = bench.group(Command.Menu.FILE, "open");
        CommandGroup saving = bench.group(Command.Menu.FILE, "save");

        List<String> extensions =
                Stream.concat(Stream.of("toml"), Importers.EXTENSIONS.stream()).toList();
        opening.add("file.new", "New rig", documents::create).key("Shortcut+N").withoutRig();
        opening.add(
                        "file.open",
                        "Open…",
                        () -> bench.dialogs().withFile("Open a rig or a picture", extensions, documents::open))
                .key("Shortcut+O")
                .withoutRig();
        opening.add(
                        "file.openFolder",
                        "Open folder of parts…",
                        () -> Optional.ofNullable(bench.dialogs().chooseFolder("Open a folder of parts"))
                                .ifPresent(documents::open))
                .withoutRig();
        for (Path rig : Samples.rigs()) {
            opening.add(
                            "file.sample." + Samples.title(rig),
                            "Open sample " + Samples.title(rig),
                            () -> documents.openCopy(rig))
                    .withoutRig();
        }
        bench.add(Command.of(
                        "help.doubleClick",
                        "Open rigs by double-click…",
                        () -> DoubleClick.offer(bench.editor(), bench.dialogs()))
                .in(Command.Menu.HELP, "desktop")
                .withoutRig());
        saving.add("file.save", "Save", () -> documents.save(() -> {})).key("Shortcut+S");
        saving.add("file.saveAs", "Save as…", () -> documents.saveAs(() -> {})).key("Shortcut+Shift+S");
        saving.add("file.restoreBackup", "Restore a backup…", () -> BackupsDialog.open(bench))
                .needs(() -> bench.editor().file() != null, "Save the rig first");
    }

    private static void editing(Workbench bench) {
        Editor editor = bench.editor();
        CommandGroup history = bench.group(Command.Menu.EDIT, "history");
        history.add("edit.undo", "Undo", editor::undo)
                .key("Shortcut+Z")
                .icon("mdi2u-undo")
                .needs(
                        () -> editor.history().canUndo() || editor.posing().hasLooseChanges(),
                        "There is nothing to undo");
        history.add("edit.redo", "Redo", editor::redo)
                .key("Shortcut+Shift+Z")
                .icon("mdi2r-redo")
                .needs(() -> editor.history().canRedo(), "There is nothing to redo");
    }

    private static void view(Workbench bench) {
        Editor editor = bench.editor();
        ViewportCamera camera = bench.toolbox().camera();
        BoneOverlay skeleton = bench.toolbox().skeleton();
        CommandGroup workspaces = bench.group(Command.Menu.VIEW, "workspace");
        CommandGroup looking = bench.group(Command.Menu.VIEW, "camera");
        CommandGroup showing = bench.group(Command.Menu.VIEW, "show");
        workspaces
                .add("view.setup", "Setup", () -> editor.workspace().set(Workspace.SETUP))
                .key("1")
                .checked(() -> !editor.isAnimating());
        workspaces
                .add("view.animate", "Animate", () -> editor.workspace().set(Workspace.ANIMATE))
                .key("2")
                .checked(editor::isAnimating);
        looking.add(
                        "view.frame",
                        "Frame selection",
                        () -> frame(editor, camera, editor.selection().tops()))
                .key("F")
                .icon("mdi2f-fit-to-page-outline");
        looking.add("view.frameAll", "Frame all", () -> frame(editor, camera, List.of()))
                .key("Shift+F");
        looking.add("view.zoomIn", "Zoom in", () -> camera.zoom(1.4)).key("Shortcut+Equals");
        looking.add("view.zoomOut", "Zoom out", () -> camera.zoom(1 / 1.4)).key("Shortcut+Minus");
        looking.add(
                        "view.actualSize",
                        "Actual size",
                        () -> camera.zoom(Polygon.DEFAULT_PIXELS_PER_UNIT / camera.scale()))
                .key("Shortcut+0");
        showing.toggle("view.bones", "Bones", skeleton.shown()).key("Shift+B").icon("mdi2b-bone");
        showing.toggle("view.names", "Bone names", skeleton.names());
        showing.toggle("view.debug", "Parent lines and axes", skeleton.debug());
        CommandGroup habits = bench.group(Command.Menu.VIEW, "theme");
        habits.toggle("view.dark", "Dark theme", bench.dark()).withoutRig();
        habits.toggle("view.colourBlind", "Colours for colour blindness", editor.remembered(Palette.PREFERENCE, false))
                .withoutRig();
        habits.toggle("view.scrollPans", "Scrolling pans, for a trackpad", bench.scrollPans())
                .withoutRig();
        InterfaceSize.install(bench);
        editor.opened().listen(() -> frame(editor, camera, List.of()));
    }

    private static void animating(Workbench bench) {
        Editor editor = bench.editor();
        Playback playback = editor.playback();
        CommandGroup transport = bench.group(Command.Menu.ANIMATE, "transport");
        CommandGroup keying = bench.group(Command.Menu.ANIMATE, "keys");

        String inAnimate = "Switch to Animate first";
        transport
                .add("animate.play", "Play or pause", () -> {
                    editor.workspace().set(Workspace.ANIMATE);
                    playback.setPlaying(!playback.isPlaying());
                })
                .key("Space")
                .icon("mdi2p-play")
                .needs(
                        () -> playback.clip() != null || playback.script() != null,
                        "There is no clip yet; key a pose in Animate");
        transport
                .add("animate.previousFrame", "Previous frame", () -> playback.step(-1))
                .key("Comma")
                .icon("mdi2s-step-backward")
                .needs(editor::isAnimating, inAnimate);
        transport
                .add("animate.nextFrame", "Next frame", () -> playback.step(1))
                .key("Period")
                .icon("mdi2s-step-forward")
                .needs(editor::isAnimating, inAnimate);
        keying.add("animate.key", "Key pose", editor.posing()::keyPose)
                .key("K")
                .icon("mdi2k-key-variant")
                .needs(editor::isAnimating, inAnimate)
                .needs(
                        () -> editor.posing().hasLooseChanges()
                                || !editor.selection().isEmpty(),
                        "Select the bones to key");
        keying.toggle("animate.autoKey", "Auto-key", editor.posing().autoKey()).icon("mdi2r-record-circle-outline");
    }

    /** Frames those nodes and all below them; with none, everything. */
    private static void frame(Editor editor, ViewportCamera camera, List<Node> tops) {
        Document document = editor.shown();
        Pose pose = editor.pose();
        Set<Integer> drawn = Arrays.stream(pose.drawn()).boxed().collect(Collectors.toSet());
        Bounds box = null;
        for (Node top : tops.isEmpty() ? List.of(document.root()) : tops) {
            for (Node node : document.subtree(top.id())) {
                Vec2 head = pose.world(node.id()).origin();
                Vec2 tip = pose.tip(node.id());
                boolean shows =
                        drawn.contains(document.indexOf(node.id())) || (node.polygon() != null && tops.contains(node));
                Bounds own = shows
                        ? Bounds.around(pose.vertices(node.id()))
                        : node.isBone() || tops.contains(node)
                                ? Bounds.around(head.x(), head.y(), tip.x(), tip.y())
                                : null;
                box = own == null ? box : own.union(box);
            }
        }
        camera.frame(box == null ? new Bounds(-3, -3, 3, 3) : box);
    }
}
