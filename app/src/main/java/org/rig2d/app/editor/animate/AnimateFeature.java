package org.rig2d.app.editor.animate;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.rig2d.app.editor.animate.board.AnimateMenu;
import org.rig2d.app.editor.animate.board.AssetFileChooser;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.animate.keys.KeysFeature;
import org.rig2d.app.editor.animate.layers.LayersDock;
import org.rig2d.app.editor.animate.layers.LayersModel;
import org.rig2d.app.editor.animate.machine.MachineDock;
import org.rig2d.app.editor.animate.poses.PosesDock;
import org.rig2d.app.editor.animate.retarget.BoneMapDock;
import org.rig2d.app.editor.animate.sequence.SequenceDock;
import org.rig2d.app.editor.animate.sequence.TweenDock;
import org.rig2d.app.editor.animate.stage.ChainTool;
import org.rig2d.app.editor.animate.stage.MotionArcs;
import org.rig2d.app.editor.animate.stage.OnionSkins;
import org.rig2d.app.editor.animate.stage.PoseClipboard;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Symmetry;

/** The Animate workspace: its docks, its viewport aids and their commands. */
public final class AnimateFeature implements Feature {
    private final List<Board> boards = new ArrayList<>();

    @Override
    public void install(Workbench bench) {
        LayersModel layers = new LayersModel(bench.editor());
        addPlaying(bench);
        addClips(bench);
        addPoses(bench);
        bench.add(AnimatorSection.create());
        OnionSkins onions = addStage(bench, layers);
        bench.add(Dock.animate("transport", "Transport", Dock.Place.BOTTOM_BAR, () -> new Transport(bench, onions)));
        boards.addAll(new KeysFeature(bench).boards());
        LayersDock.install(bench, layers);
        boards.add(MachineDock.install(bench));
        boards.add(SequenceDock.install(bench));
        TweenDock.install(bench);
        BoneMapDock.install(bench);
    }

    /** The drawn docks without their pixels, which can be driven with no window. */
    public List<Board> boards() {
        return List.copyOf(boards);
    }

    private static void addPlaying(Workbench bench) {
        Playback playback = bench.editor().playback();
        AnimateMenu.animating(bench, "play")
                .add(
                        "animate.start",
                        "Go to the start",
                        () -> playback.seek(
                                playback.range() == null || playback.script() != null
                                        ? 0
                                        : playback.range().start()))
                .key("Home")
                .icon("mdi2p-page-first");
        AnimateMenu.onClip(bench, "play")
                .add("animate.end", "Go to the end", () -> {
                    playback.setPlaying(false);
                    playback.seek(
                            playback.range() == null
                                    ? Objects.requireNonNull(playback.clip()).length()
                                    : playback.range().end());
                })
                .key("End")
                .icon("mdi2p-page-last");
        CommandGroup speeds = AnimateMenu.always(bench, "Preview speed>");
        for (int percent : Transport.SPEEDS) {
            speeds.add(
                            "animate.speed." + percent,
                            percent + "% speed",
                            () -> playback.speed().set(percent / 100.0))
                    .checked(() -> playback.speed().get() == percent / 100.0);
        }
        CommandGroup timeline = AnimateMenu.always(bench, "Timeline>");
        timeline.add("animate.clearRange", "Clear the loop range", () -> playback.setRange(null))
                .needs(() -> playback.range() != null, "Shift+drag the ruler to set a loop range");
        timeline.add("animate.backToClip", "Stop previewing, and show the clip", () -> {
                    playback.setPlaying(false);
                    playback.setScript(null);
                })
                .needs(() -> playback.script() != null, "The clip is showing already");
    }

    private static void addClips(Workbench bench) {
        Editor editor = bench.editor();
        ClipActions clips = new ClipActions(editor);
        CommandGroup onClip = AnimateMenu.onClip(bench, "Clip>");
        AnimateMenu.always(bench, "Clip>")
                .add("clip.add", "New clip", () -> {
                    editor.workspace().set(Workspace.ANIMATE);
                    clips.add();
                })
                .icon("mdi2p-plus");
        onClip.add("clip.rename", "Rename clip", () -> {
                    bench.reveal("clips");
                    clips.setRenaming(true);
                })
                .icon("mdi2p-pencil-outline");
        onClip.add("clip.duplicate", "Duplicate clip", clips::duplicate).icon("mdi2c-content-copy");
        onClip.add("clip.mirror", "Duplicate clip, mirrored", clips::mirror);
        onClip.add("clip.stretch", "Stretch clip…", () -> {
            String typed = bench.dialogs()
                    .askText(
                            "Stretch clip",
                            "New length in frames",
                            clips.frames(true).get().toString());
            if (typed != null) {
                clips.frames(true).set(Math.round(Objects.requireNonNullElse(Unit.COUNT.parse(typed), 0f)));
            }
        });
        onClip.toggle("clip.autoplay", "Start the rig with this clip", clips.autoplays());
        AnimateMenu.animating(bench, "Clip>")
                .add(
                        "clip.load",
                        "Add clips from a file…",
                        () -> bench.dialogs().withFile("Add clips", List.of("toml"), clips::load));
        onClip.add(
                "clip.saveToFile",
                "Save clip to file…",
                () -> AssetFileChooser.saveToFile(
                        bench, "Save clip to file", clips.current(), "anim.toml", clips::storeIn));
        onClip.add("clip.embed", "Embed clip in the rig", clips::embed)
                .needs(
                        () -> !ClipEdits.fileOf(editor.shown(), clips.current()).isEmpty(),
                        "It is in the rig's file already");
        onClip.add("clip.delete", "Delete clip", clips::delete).icon("mdi2d-delete-outline");
        bench.add(Dock.animate("clips", "Clips", Dock.Place.BOTTOM_SIDE, () -> new ClipsDock(bench, clips)));
    }

    private static void addPoses(Workbench bench) {
        Editor editor = bench.editor();
        PoseClipboard poses = new PoseClipboard(editor);
        Supplier<Symmetry> mirror = () -> Symmetry.of(editor.document(), Axis.X);
        Supplier<Symmetry> swap = () -> Symmetry.sideView(editor.document());
        CommandGroup menu = AnimateMenu.animating(bench, "Pose>");
        CommandGroup pasting = menu.needing(poses::canPaste, "Copy a pose first");
        menu.add("pose.copy", "Copy pose", poses::copy).key("Shortcut+C");
        pasting.add("pose.paste", "Paste pose", poses::paste).key("Shortcut+V");
        pasting.add("pose.pasteFlipped", "Paste pose flipped", () -> poses.paste(mirror.get()))
                .key("Shortcut+Shift+V");
        pasting.add("pose.pasteSwapped", "Paste pose with sides swapped", () -> poses.paste(swap.get()))
                .key("Shortcut+Alt+V");
        menu.add("pose.flip", "Flip pose", () -> poses.flip(mirror.get()));
        menu.add("pose.swap", "Swap sides of pose", () -> poses.flip(swap.get()));
        menu.add("pose.reset", "Reset to the setup pose", poses::reset);
        PosesDock.install(bench);
    }

    private static OnionSkins addStage(Workbench bench, LayersModel layers) {
        Editor editor = bench.editor();
        OnionSkins onions = new OnionSkins(editor, layers::playing);
        ChainTool chains = new ChainTool(editor);
        MotionArcs arcs = new MotionArcs(editor, chains, layers::playing);
        bench.toolbox().addGhosts(onions::poses);
        bench.toolbox().addOverlay(arcs);
        CommandGroup aids = AnimateMenu.always(bench, "aids");
        aids.toggle("animate.onion", "Onion skins", onions.shown()).key("O").icon("mdi2a-animation-outline");
        aids.toggle("animate.arcs", "Motion arcs", arcs.shown()).key("Shift+O").icon("mdi2v-vector-curve");
        bench.add(new ToolEntry(
                "chain", "Pose chain", "mdi2h-hand-right", "R", EnumSet.of(Workspace.ANIMATE), chains, form -> {
                    form.count("Bones", Form.part(chains.length(), count -> count, (old, count) -> Math.max(0, count)))
                            .tip("How many bones bend. 0 goes up to where the skeleton forks.");
                    form.flag("Keep the end's angle", chains.keepsAngle())
                            .tip("A hand or a foot stays level while its limb reaches.");
                }));
        return onions;
    }
}
