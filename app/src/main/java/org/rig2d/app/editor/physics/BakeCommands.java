package org.rig2d.app.editor.physics;

import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.KeyReduction;
import org.rig2d.core.edit.RagdollEdits;
import org.rig2d.studio.bake.Baking;

/** Turns the motion of modifiers and ragdolls into keys. */
final class BakeCommands {
    private static final KeyReduction.Tolerance TOLERANCE = KeyReduction.Tolerance.FINE;
    /** A fall is noisy, and nobody checks it against a target. */
    private static final KeyReduction.Tolerance FALL_TOLERANCE = TOLERANCE.times(4);

    private static final String NO_CLIP = "Make a clip to bake into first";

    private final Workbench bench;
    private final Editor editor;
    private final DropTool drop;

    BakeCommands(Workbench bench, DropTool drop) {
        this.bench = bench;
        this.drop = drop;
        editor = bench.editor();
    }

    void install() {
        BooleanSupplier hasClip = () -> editor.playback().clip() != null;
        CommandGroup menu = bench.group(Command.Menu.ANIMATE, "Bake>");
        menu.add("bake.selected", "Bake into clip", () -> bake(selected()))
                .needs(hasClip, NO_CLIP)
                .needs(
                        () -> !selected().isEmpty(),
                        "Select a modifier, its target, one of its bones or the ragdoll first");
        menu.add("bake.all", "Bake all modifiers into clip", () -> bake(Baking.owners(editor.document())))
                .needs(hasClip, NO_CLIP)
                .needs(() -> !Baking.owners(editor.document()).isEmpty(), "The rig has no modifier or ragdoll");
        menu.add("bake.fall", "Bake fall as new clip", this::fall)
                .needs(() -> RagdollCommands.ownerIn(editor.document()) != null, "Build a ragdoll first");
    }

    private List<NodeId> selected() {
        Document document = editor.document();
        Node shown = Objects.requireNonNullElse(editor.selection().primary(), document.root());
        Node ragdoll = RagdollSections.ownerFor(document, shown);
        return Stream.concat(
                        ResolvedModifier.selected(editor).stream().map(ResolvedModifier::id),
                        Stream.ofNullable(ragdoll).map(Node::id))
                .toList();
    }

    private void bake(List<NodeId> owners) {
        String clip = Objects.requireNonNull(editor.playback().clip()).name();
        Document before = editor.document();
        ArtStore art = editor.art();
        editor.jobs()
                .run("Bake", progress -> Baking.bake(before, clip, owners, art, TOLERANCE, progress::report), baked -> {
                    if (baked == before) {
                        editor.notices().tell("It moves nothing in '%s', so there is nothing to bake.".formatted(clip));
                    } else if (commit("Bake", before, baked, clip)) {
                        editor.notices()
                                .tell("Baked into '%s', which now has %d keys. Other clips still run it live."
                                        .formatted(clip, keys(baked, clip)));
                    }
                });
    }

    private void fall() {
        Document before = editor.document();
        NodeId rig = RagdollEdits.rigOf(before);
        Clip clip = editor.isAnimating() ? editor.playback().clip() : null;
        float time = (float) drop.clipTime();
        ArtStore art = editor.art();
        String name = clip == null ? null : clip.name();
        Function<JobProgress, ClipEdits.Added> work =
                progress -> Baking.fall(before, rig, name, time, art, FALL_TOLERANCE, progress::report);
        editor.jobs().run("Bake fall", work, added -> {
            if (commit("Bake fall", before, added.document(), added.name())) {
                editor.notices()
                        .tell("The fall is now the clip '%s', with %d keys."
                                .formatted(added.name(), keys(added.document(), added.name())));
            }
        });
    }

    /** Shows the clip, unless the rig has changed since the bake began. */
    private boolean commit(String step, Document before, Document after, String clip) {
        if (editor.document() != before) {
            editor.notices().warn("The rig changed while it was being baked; bake it again.");
            return false;
        }
        drop.leave();
        editor.commit(step, after);
        editor.workspace().set(Workspace.ANIMATE);
        Clip shown = editor.playback().clip();
        if (shown == null || !shown.name().equals(clip)) {
            editor.playback().setClip(clip);
        }
        return true;
    }

    private static int keys(Document document, String clip) {
        return document.animator().clip(clip).tracks().stream()
                .mapToInt(track -> track.keys().size())
                .sum();
    }
}
