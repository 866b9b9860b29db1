package org.rig2d.app.editor.physics;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.core.internal.tree.SpringEdits;
import org.rig2d.core.internal.tree.SpringEdits.Preset;

/** A spring's presets, its reset key, and the making of bumpers. */
final class SpringCommands {
    static final String[] PRESETS =
            Stream.of(Preset.values()).map(SpringCommands::idOf).toArray(String[]::new);

    private static final String MENU = "Springs>";

    private final Workbench bench;
    private final Editor editor;
    private final ModifierCommands modifiers;

    SpringCommands(Workbench bench, ModifierCommands modifiers) {
        this.bench = bench;
        this.modifiers = modifiers;
        editor = bench.editor();
    }

    /** Whether the kind has the settings that these commands work on. */
    static boolean serves(ModifierType type) {
        return type.settings().contains(ModifierTypes.setting("bumpers"));
    }

    private static String idOf(Preset preset) {
        return "spring." + preset.name().toLowerCase(Locale.ROOT);
    }

    void install() {
        for (Preset preset : Preset.values()) {
            bench.add(Command.of(idOf(preset), Form.titleOf(preset), () -> apply(preset))
                    .in(Command.Menu.RIG, MENU)
                    .needs(
                            () -> !editor.selection().bones().isEmpty()
                                    || !selected().isEmpty(),
                            "Select the first bone of a chain, or a spring"));
        }
        bench.add(Command.of("spring.fit", "Fit bumpers", this::fit)
                .in(Command.Menu.RIG, MENU)
                .needs(() -> !concerned().isEmpty(), "Add a spring first; bumpers keep it off the body"));
        bench.add(Command.of("spring.bumper", "Add bumper", this::addBumper)
                .in(Command.Menu.RIG, MENU)
                .needs(() -> !editor.selection().bones().isEmpty(), "Select the bone that springs are to keep off"));
        bench.add(Command.of("spring.reset", "Key a reset", this::keyReset)
                .in(Command.Menu.RIG, MENU)
                .needs(
                        () -> editor.isAnimating()
                                && editor.playback().clip() != null
                                && !concerned().isEmpty(),
                        "Open a clip of a rig with springs, in Animate"));
    }

    private List<NodeId> selected() {
        return springsOf(ResolvedModifier.selected(editor));
    }

    /** Those that are selected, or failing any, all. */
    private List<NodeId> concerned() {
        List<NodeId> chosen = selected();
        return chosen.isEmpty() ? springsOf(ResolvedModifier.all(editor.shown())) : chosen;
    }

    private static List<NodeId> springsOf(List<ResolvedModifier> among) {
        return Lists.map(Lists.filter(among, each -> serves(each.type())), ResolvedModifier::id);
    }

    /** Tunes the selected springs, or makes one. */
    private void apply(Preset preset) {
        if (selected().isEmpty()) {
            modifiers.addSpring(preset);
        } else {
            each(
                    "Tune as " + preset.name().toLowerCase(Locale.ROOT),
                    selected(),
                    (rig, id) -> SpringEdits.tune(rig, id, preset));
        }
    }

    private void keyReset() {
        Clip clip = editor.playback().clip();
        float time = editor.playback().snap(editor.playback().time());
        if (clip != null) {
            each("Key a reset", concerned(), (rig, id) -> SpringEdits.keyReset(rig, clip.name(), id, time));
        }
    }

    private void each(String step, List<NodeId> springs, BiFunction<Document, NodeId, Document> edit) {
        Document work = editor.document();
        for (NodeId spring : springs) {
            work = edit.apply(work, spring);
        }
        editor.commit(step, work);
    }

    private void fit() {
        List<NodeId> springs = concerned();
        Document fitted = BumperFit.fitBumpers(editor.document(), springs, editor.art());
        int added = fitted.nodes().size() - editor.document().nodes().size();
        editor.commit("Fit bumpers", fitted);
        editor.selection().set(springs);
        editor.notices()
                .tell("Fitted %s. Click a bumper's rim to adjust it."
                        .formatted(Plurals.count(added, "bumper", "bumpers")));
    }

    private void addBumper() {
        NodeId bone = editor.selection().bones().get(0).id();
        NodeEdits.Added added = BumperFit.addBumper(editor.document(), bone);
        Document work = added.document();
        NodeId twin = editor.symmetry().get() ? BumperOverlay.symmetry(editor).twin(bone) : null;
        if (twin != null) {
            work = BumperFit.addBumper(work, twin).document();
        }
        boolean first = BumperOverlay.bumpers(editor.document()).isEmpty();
        editor.commit(
                "Add bumper", first ? SpringEdits.keepOffBumpers(work, springsOf(ResolvedModifier.all(work))) : work);
        editor.selection().set(added.id());
        if (!PhysicsFeature.handlesAreLive(bench)) {
            bench.commands().run("tool.move");
        }
    }
}
