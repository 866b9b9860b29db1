package org.rig2d.app.editor.animate.retarget;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.rig2d.app.editor.animate.board.AnimateMenu;
import org.rig2d.app.editor.animate.board.AssetFileChooser;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.anim.Clip;
import org.rig2d.importers.internal.ImportNames;

/** Each bone of the other skeleton beside the bone that it drives here, and the clip that the map is tried on. */
public final class BoneMapDock extends BorderPane {
    private List<Object> builtOf = List.of();

    private BoneMapDock(Workbench bench, BoneMapModel maps, MotionModel motion) {
        PairList pairs = new PairList(bench.editor(), maps::pair);
        Label count = new Label();
        count.getStyleClass().add(Styles.TEXT_MUTED);
        count.setId("pair-count");
        HBox bar = DockParts.bar(
                Buttons.text(bench, "boneMap.fill"),
                Buttons.text(bench, "boneMap.clear"),
                Buttons.text(bench, "boneMap.save"),
                DockParts.gap(),
                count);
        setCenter(new BorderPane(pairs, bar, null, null, null));
        setRight(DockParts.column(260, DockParts.form(bench, Orientation.VERTICAL, form -> {
            form.buttons("", "boneMap.source");
            form.note("Clips of", () -> maps.source().name()).visibleWhen(maps::hasClip);
            form.names(
                            "Clip",
                            () -> maps.source().clips().stream().map(Clip::name).toList(),
                            "",
                            maps.clip())
                    .visibleWhen(maps::hasClip);
            form.buttons("", "boneMap.preview", "boneMap.addClip");
            MotionPane.offerChoice(form, motion);
            form.flag("Use in game", maps.inRig())
                    .tip(
                            "The rig's own clips play through this map. For a rig whose clips were made for the other skeleton.");
        })));
        bench.whileShown(this, () -> {
            List<Object> inputs = List.of(bench.editor().asset(), maps.source());
            if (!inputs.equals(builtOf)) {
                builtOf = inputs;
                pairs.show(maps.names().stream().map(BoneMapDock::entry).toList(), maps::nodeOf);
                count.setText("%d of %d paired"
                        .formatted(maps.map().bones().size(), maps.names().size()));
            }
        });
    }

    public static void install(Workbench bench) {
        Editor editor = bench.editor();
        BoneMapModel maps = new BoneMapModel(editor);
        CommandGroup menu = AnimateMenu.animating(bench, "Bone map>");
        MotionModel motion = new MotionModel(editor, maps);
        CommandGroup onClip = menu.needing(() -> motion.isOn() || maps.hasClip(), "Choose a motion first");
        CommandGroup onMap = menu.needing(() -> !motion.isOn(), "A motion that is fitted to the body has no bone map");
        menu.add("boneMap.source", "Choose motion or clips…", () -> {
            bench.dialogs()
                    .withFile(
                            "Choose motion capture, another rig or its clips",
                            List.of("bvh", "toml", "json", "gltf", "glb"),
                            motion::load);
            bench.reveal("boneMap");
        });
        onMap.add("boneMap.fill", "Fill by name", maps::fill);
        onMap.add("boneMap.clear", "Clear map", maps::clear);
        onClip.add("boneMap.preview", "Preview", either(motion, motion::toggle, maps.preview()::toggle))
                .checked(() -> motion.preview().isShown() || maps.preview().isShown());
        onClip.add("boneMap.addClip", "Add clip to this rig", either(motion, motion::addClip, maps::addClip));
        onMap.add(
                        "boneMap.save",
                        "Save map…",
                        () -> Optional.ofNullable(bench.dialogs()
                                        .chooseTarget(
                                                "Save bone map",
                                                AssetFileChooser.suggest(editor, editor.name(), "bonemap.toml"),
                                                "bonemap.toml"))
                                .ifPresent(maps::save))
                .needs(() -> !maps.map().bones().isEmpty(), "Pair some bones first");
        bench.documents().onDrop(paths -> {
            boolean taken = paths.size() == 1 && ImportNames.hasExtension(paths.get(0), List.of("bvh"));
            if (taken) {
                editor.workspace().set(Workspace.ANIMATE);
                bench.reveal("boneMap");
                motion.load(paths.get(0));
            }
            return taken;
        });
        bench.add(Dock.animate("boneMap", "Bone map", Dock.Place.BOTTOM, () -> {
            // One pane is in the window at a time, since they have buttons of the same commands.
            Region byBone = new BoneMapDock(bench, maps, motion);
            Region byBody = new MotionPane(bench, motion);
            BorderPane holder = new BorderPane(byBone);
            holder.setMinSize(0, 0);
            bench.whileShown(holder, () -> {
                Region wanted = motion.isOn() ? byBody : byBone;
                if (!wanted.equals(holder.getCenter())) {
                    holder.setCenter(wanted);
                    bench.refresh();
                }
            });
            return holder;
        }));
    }

    private static Runnable either(MotionModel motion, Runnable byBody, Runnable byBone) {
        return () -> (motion.isOn() ? byBody : byBone).run();
    }

    private static PairList.Entry entry(String name) {
        return new PairList.Entry(name, name.substring(name.lastIndexOf('/') + 1), name);
    }
}
