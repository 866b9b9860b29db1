package org.rig2d.app.editor.shell;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.files.Documents;
import org.rig2d.app.editor.files.Samples;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.tool.BoneOverlay;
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
        List<String> extensions =
                Stream.concat(Stream.of("toml"), Importers.EXTENSIONS.stream()).toList();
        bench.add(Command.of("file.new", "New rig", documents::create)
                .in(Command.Menu.FILE, "open")
                .key("Shortcut+N")
                .withoutRig());
        bench.add(Command.of(
                        "file.open",
                        "Open…",
                        () -> Optional.ofNullable(bench.dialogs().chooseFile("Open a rig or a picture", extensions))
                                .ifPresent(documents::open))
                .in(Command.Menu.FILE, "open")
                .key("Shortcut+O")
                .withoutRig());
        bench.add(Command.of(
                        "file.openFolder",
                        "Open folder of parts…",
                        () -> Optional.ofNullable(bench.dialogs().chooseFolder("Open a folder of parts"))
                                .ifPresent(documents::open))
                .in(Command.Menu.FILE, "open")
                .withoutRig());
        for (Path rig : Samples.rigs()) {
            bench.add(Command.of(
                            "file.sample." + Samples.title(rig),
                            "Open sample " + Samples.title(rig),
                            () -> documents.openCopy(rig))
                    .in(Command.Menu.FILE, "open")
                    .withoutRig());
        }
        bench.add(Command.of("file.save", "Save", () -> documents.save(() -> {}))
                .in(Command.Menu.FILE, "save")
                .key("Shortcut+S"));
        bench.add(Command.of("file.saveAs", "Save as…", () -> documents.saveAs(() -> {}))
                .in(Command.Menu.FILE, "save")
                .key("Shortcut+Shift+S"));
        bench.add(Command.of("file.restoreBackup", "Restore a backup…", () -> BackupsDialog.open(bench))
                .in(Command.Menu.FILE, "save")
                .needs(() -> bench.editor().file() != null, "Save the rig first"));
    }

    private static void editing(Workbench bench) {
        Editor editor = bench.editor();
        bench.add(Command.of("edit.undo", "Undo", editor::undo)
                .in(Command.Menu.EDIT, "history")
                .key("Shortcut+Z")
                .icon("mdi2u-undo")
                .needs(
                        () -> editor.history().canUndo() || editor.posing().hasLooseChanges(),
                        "There is nothing to undo"));
        bench.add(Command.of("edit.redo", "Redo", editor::redo)
                .in(Command.Menu.EDIT, "history")
                .key("Shortcut+Shift+Z")
                .icon("mdi2r-redo")
                .needs(() -> editor.history().canRedo(), "There is nothing to redo"));
    }

    private static void view(Workbench bench) {
        Editor editor = bench.editor();
        ViewportCamera camera = bench.toolbox().camera();
        BoneOverlay skeleton = bench.toolbox().skeleton();
        bench.add(Command.of("view.setup", "Setup", () -> editor.workspace().set(Workspace.SETUP))
                .in(Command.Menu.VIEW, "workspace")
                .key("1")
                .checked(() -> !editor.isAnimating()));
        bench.add(Command.of("view.animate", "Animate", () -> editor.workspace().set(Workspace.ANIMATE))
                .in(Command.Menu.VIEW, "workspace")
                .key("2")
                .checked(editor::isAnimating));
        bench.add(Command.of(
                        "view.frame",
                        "Frame selection",
                        () -> frame(editor, camera, editor.selection().tops()))
                .in(Command.Menu.VIEW, "camera")
                .key("F")
                .icon("mdi2f-fit-to-page-outline"));
        bench.add(Command.of("view.frameAll", "Frame all", () -> frame(editor, camera, List.of()))
                .in(Command.Menu.VIEW, "camera")
                .key("Shift+F"));
        bench.add(Command.of("view.zoomIn", "Zoom in", () -> camera.zoom(1.4))
                .in(Command.Menu.VIEW, "camera")
                .key("Shortcut+Equals"));
        bench.add(Command.of("view.zoomOut", "Zoom out", () -> camera.zoom(1 / 1.4))
                .in(Command.Menu.VIEW, "camera")
                .key("Shortcut+Minus"));
        bench.add(Command.of(
                        "view.actualSize",
                        "Actual size",
                        () -> camera.zoom(Polygon.DEFAULT_PIXELS_PER_UNIT / camera.scale()))
                .in(Command.Menu.VIEW, "camera")
                .key("Shortcut+0"));
        bench.add(Command.toggle("view.bones", "Bones", skeleton.shown())
                .in(Command.Menu.VIEW, "show")
                .key("Shift+B")
                .icon("mdi2b-bone"));
        bench.add(Command.toggle("view.names", "Bone names", skeleton.names()).in(Command.Menu.VIEW, "show"));
        bench.add(Command.toggle("view.debug", "Parent lines and axes", skeleton.debug())
                .in(Command.Menu.VIEW, "show"));
        bench.add(Command.toggle("view.dark", "Dark theme", bench.dark())
                .in(Command.Menu.VIEW, "theme")
                .withoutRig());
        editor.opened().listen(() -> frame(editor, camera, List.of()));
    }

    private static void animating(Workbench bench) {
        Editor editor = bench.editor();
        Playback playback = editor.playback();
        Runnable animate = () -> editor.workspace().set(Workspace.ANIMATE);
        String inAnimate = "Switch to Animate first";
        bench.add(Command.of("animate.play", "Play or pause", () -> {
                    animate.run();
                    playback.setPlaying(!playback.isPlaying());
                })
                .in(Command.Menu.ANIMATE, "transport")
                .key("Space")
                .icon("mdi2p-play")
                .needs(
                        () -> playback.clip() != null || playback.script() != null,
                        "There is no clip yet; key a pose in Animate"));
        bench.add(Command.of("animate.previousFrame", "Previous frame", () -> playback.step(-1))
                .in(Command.Menu.ANIMATE, "transport")
                .key("Comma")
                .icon("mdi2s-step-backward")
                .needs(editor::isAnimating, inAnimate));
        bench.add(Command.of("animate.nextFrame", "Next frame", () -> playback.step(1))
                .in(Command.Menu.ANIMATE, "transport")
                .key("Period")
                .icon("mdi2s-step-forward")
                .needs(editor::isAnimating, inAnimate));
        bench.add(Command.of("animate.key", "Key pose", editor.posing()::keyPose)
                .in(Command.Menu.ANIMATE, "keys")
                .key("K")
                .icon("mdi2k-key-variant")
                .needs(editor::isAnimating, inAnimate)
                .needs(
                        () -> editor.posing().hasLooseChanges()
                                || !editor.selection().isEmpty(),
                        "Select the bones to key"));
        bench.add(Command.toggle("animate.autoKey", "Auto-key", editor.posing().autoKey())
                .in(Command.Menu.ANIMATE, "keys")
                .icon("mdi2r-record-circle-outline"));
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
