package org.rig2d.app.editor.autorig;

import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.ui.FxImages;
import org.rig2d.core.Bounds;
import org.rig2d.core.doc.Document;
import org.rig2d.core.play.Pose;
import org.rig2d.export.Framing;
import org.rig2d.export.SoftwareRenderer;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;

/** A small picture of a rig that plays its would-be starter clips. They are made again one build at a time. */
final class StarterClipsView extends ImageView {
    private static final int SIDE = 220;

    private final Editor editor;
    private final ProposalPreview preview = new ProposalPreview();
    private final SoftwareRenderer renderer = new SoftwareRenderer();
    private final AnimationTimer timer;
    private @Nullable Supplier<Document> wanted;
    private @Nullable JobProgress job;
    private @Nullable RigAsset asset;

    StarterClipsView(Editor editor, Supplier<String> clip) {
        this.editor = editor;
        setFitWidth(SIDE);
        setFitHeight(SIDE);
        timer = new AnimationTimer() {
            @Override
            public void handle(long nanos) {
                build();
                draw(clip.get(), nanos);
            }
        };
    }

    /** {@code rig} is called off the UI thread. */
    void show(Supplier<Document> rig) {
        wanted = rig;
        timer.start();
    }

    void stop() {
        timer.stop();
        if (job != null) {
            job.cancel();
        }
    }

    private void build() {
        Supplier<Document> rig = wanted;
        if (rig != null && (job == null || !editor.jobs().running().contains(job))) {
            wanted = null;
            ArtStore art = editor.art();
            job = editor.jobs()
                    .run(
                            "Fitting the clips",
                            progress -> RigAsset.of(Triangulation.of(rig.get()), art),
                            made -> asset = made);
        }
    }

    private void draw(String clip, long nanos) {
        RigAsset shown = asset;
        Bounds still = shown == null ? null : shown.setupPose().bounds();
        if (shown == null
                || still == null
                || !(still.height() > 0)
                || shown.document().animator().findClip(clip) == null) {
            return;
        }
        Pose pose = preview.pose(shown, clip, nanos);
        float half = 0.68f * Math.max(still.width(), still.height());
        float x = pose.placement().x() + still.minX() + still.width() / 2;
        float y = still.minY() - 0.1f * half;
        Framing framing = new Framing(new Bounds(x - half, y, x + half, y + 2 * half), SIDE, SIDE);
        setImage(FxImages.of(renderer.render(pose, editor.art(), framing)));
    }
}
