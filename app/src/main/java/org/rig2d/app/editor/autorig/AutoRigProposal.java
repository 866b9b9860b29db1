package org.rig2d.app.editor.autorig;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.importers.Imported;
import org.rig2d.importers.internal.art.ArtSource;
import org.rig2d.importers.internal.image.Paper;
import org.rig2d.importers.internal.reimport.BackgroundRemoval;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.studio.autorig.AutoRig;
import org.rig2d.studio.autorig.Facing;
import org.rig2d.studio.style.MotionStyle;

/**
 * An auto-rig that is not committed yet. Its joints move at once; the rig is built again behind them, one build at a
 * time, so a drag never piles up work.
 */
final class AutoRigProposal {
    /** A proposal, built and compiled. */
    record Built(AutoRig proposal, MotionStyle style, Document document, RigAsset asset) {}

    private record Found(AutoRig whole, AutoRig proposal, Imported cutOut) {}

    private final Editor editor;
    private final Setting<AutoRig.Kind> kind;
    private final Setting<Facing> facing;
    private final Setting<String> clip;
    private final Setting<MotionStyle> style;
    private final Deque<AutoRig> earlier = new ArrayDeque<>();
    private @Nullable JobProgress job;
    private @Nullable AutoRig proposal;
    private @Nullable Built built;
    private Runnable onBuilt = () -> {};

    AutoRigProposal(Editor editor) {
        this.editor = editor;
        kind = editor.setting(AutoRig.Kind.AUTO);
        facing = editor.setting(Facing.AUTO);
        clip = editor.setting("walk");
        style = editor.setting(MotionStyle.PLAIN);
        style.listen(() -> {
            if (proposal != null) {
                propose(proposal);
            }
        });
    }

    Setting<AutoRig.Kind> kind() {
        return kind;
    }

    Setting<Facing> facing() {
        return facing;
    }

    Setting<MotionStyle> style() {
        return style;
    }

    /** Whether the latest build has the joints and the sliders as they are now. */
    boolean isBuilt() {
        return built != null && built.proposal() == proposal && built.style().equals(style.get());
    }

    /** The clip that the preview plays. */
    Setting<String> clip() {
        return clip;
    }

    List<String> clips() {
        return built == null ? List.of(clip.get()) : built.document().animator().clipNames();
    }

    @Nullable
    AutoRig proposal() {
        return proposal;
    }

    /** The latest build, which may be a little behind the joints. */
    @Nullable
    Built built() {
        return built;
    }

    boolean isHumanoid() {
        return proposal != null && proposal.isHumanoid();
    }

    boolean isWorking() {
        return job != null && editor.jobs().running().contains(job);
    }

    /** Looks for the figure afresh. {@code listener} runs after each build. */
    void start(Runnable listener) {
        stop();
        onBuilt = listener;
        Document document = editor.document();
        ArtStore art = editor.art();
        AutoRig.Kind wanted = kind.get();
        Facing towards = facing.get();
        job = editor.jobs()
                .run(
                        "Finding the figure",
                        progress -> {
                            Imported cutOut = offPaper(document, art);
                            Textures textures = name -> cutOut.images().containsKey(name)
                                    ? cutOut.images().get(name)
                                    : art.get(name);
                            AutoRig whole = AutoRig.of(cutOut.document(), textures, wanted, towards);
                            return new Found(whole, whole.withArmsCut(), cutOut);
                        },
                        found -> {
                            art.add(found.cutOut());
                            if (found.proposal() != found.whole()) {
                                noteCut(found.whole(), found.proposal());
                            }
                            // The doubts come last, and are shown on the figure instead.
                            List<Warning> said = found.proposal().warnings();
                            editor.notices()
                                    .warn(said.subList(
                                            0,
                                            said.size()
                                                    - found.proposal().doubts().size()));
                            propose(found.proposal());
                        });
    }

    /** Only art with no transparency anywhere is on paper. Among cut-outs, a plain opaque part is a part. */
    private static Imported offPaper(Document document, ArtStore art) {
        boolean onPaper = Shapes.art(document).stream()
                .map(Node::texture)
                .filter(texture -> !texture.isEmpty())
                .map(art::get)
                .allMatch(picture -> picture != null && Paper.isPlain(picture));
        return BackgroundRemoval.removeFrom(document, onPaper ? Shapes.art(document) : List.of(), art);
    }

    void stop() {
        if (job != null) {
            job.cancel();
        }
        job = null;
        proposal = null;
        built = null;
        earlier.clear();
    }

    /** Cuts out the limb that a stroke runs along or round. */
    void cut(List<Vec2> stroke) {
        AutoRig before = proposal;
        if (before == null) {
            return;
        }
        if (job != null) {
            job.cancel();
        }
        job = editor.jobs().run("Cutting the limb out", progress -> before.withLimbCut(stroke), cut -> {
            noteCut(before, cut);
            propose(cut);
        });
    }

    private void noteCut(AutoRig before, AutoRig after) {
        editor.art().add(new Imported(editor.document(), after.images(), Map.of(), List.of()));
        earlier.push(before);
    }

    boolean hasCut() {
        return !earlier.isEmpty();
    }

    /** Goes back to just before the last cut. */
    void uncut() {
        if (hasCut()) {
            propose(earlier.pop());
        }
    }

    void propose(AutoRig changed) {
        proposal = changed;
        editor.changed().fire();
        if (!isWorking() && !isBuilt()) {
            MotionStyle manner = style.get();
            ArtStore art = editor.art();
            job = editor.jobs()
                    .run(
                            "Rigging",
                            progress -> {
                                Document document = ArtSource.detached(
                                        changed.build(manner), changed.images().keySet());
                                return new Built(
                                        changed, manner, document, RigAsset.of(Triangulation.of(document), art));
                            },
                            this::finish);
        }
    }

    private void finish(Built result) {
        built = result;
        if (!clip.get().isEmpty() && !clips().contains(clip.get())) {
            clip.set(clips().get(Math.min(1, clips().size() - 1)));
        }
        propose(Objects.requireNonNull(proposal));
        onBuilt.run();
    }
}
