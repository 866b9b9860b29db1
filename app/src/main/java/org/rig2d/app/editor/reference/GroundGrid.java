package org.rig2d.app.editor.reference;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ClipNotes;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.ViewportCamera;
import org.rig2d.core.Bounds;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/**
 * Tiles under the rig's feet, on which a planted foot stays put. The editor leaves root motion in the pose, so the view
 * follows its bone. Under a clip that stays in place the tiles move, by its root motion and its noted speed.
 */
final class GroundGrid {
    private static final Rgba INK = Sketch.rgb(0x7f93a8);
    private static final int PAIRS_TO_A_HEIGHT = 5;
    private static final float LEAST_PIXELS = 4;

    private final Editor editor;
    private final ViewportCamera camera;
    private final Setting<Boolean> shown;
    private float followed;
    private List<Object> measuredFor = List.of();
    private Bounds figure = new Bounds(0, 0, 1, 1);
    private float stride;

    GroundGrid(Editor editor, ViewportCamera camera) {
        this.editor = editor;
        this.camera = camera;
        shown = editor.remembered("animate.ground", false);
        shown.listen(this::follow);
        editor.playback().moved().listen(this::follow);
        editor.opened().listen(() -> followed = 0);
    }

    Setting<Boolean> shown() {
        return shown;
    }

    /** Of the open clip, in units a second to the right. */
    Field<Float> speed() {
        return editor.field(
                "Change ground speed",
                this::speedIn,
                (document, speed) ->
                        ClipNotes.withGroundSpeed(document, editor.playback().editedName(), speed));
    }

    private float speedIn(Document document) {
        return ClipNotes.groundSpeed(document, editor.playback().editedName());
    }

    private boolean isOn() {
        return shown.get() && editor.isAnimating();
    }

    private @Nullable Node traveller() {
        Document document = editor.shown();
        return document.animator().rootMotion().isEmpty()
                ? null
                : document.resolve(
                        document.animatorNode().id(), document.animator().rootMotion());
    }

    /** Whether the root motion is on a node that the skeleton does not hang from, as Auto-rig's is. */
    private boolean staysInPlace() {
        Document document = editor.shown();
        Node bone = traveller();
        return bone != null
                && document.children(bone.id()).isEmpty()
                && document.nodes().stream()
                        .anyMatch(node -> node.isBone() && !node.id().equals(bone.id()));
    }

    private float travel() {
        Node bone = traveller();
        return bone == null
                ? 0
                : editor.pose().world(bone.id()).x()
                        - editor.asset().setupPose().world(bone.id()).x();
    }

    private void follow() {
        float travel = isOn() && !staysInPlace() ? travel() : 0;
        if (travel != followed && Float.isFinite(travel)) {
            camera.pan((followed - travel) * camera.scale(), 0);
            followed = travel;
        }
    }

    private void measure(Clip clip) {
        RigAsset asset = editor.asset();
        List<Object> inputs = List.of(asset, clip.name());
        if (!inputs.equals(measuredFor)) {
            measuredFor = inputs;
            figure = SecondRig.boundsOf(asset);
            Node bone = traveller();
            stride = bone == null ? 0 : strideOf(asset, clip, bone);
        }
    }

    private static float strideOf(RigAsset asset, Clip clip, Node bone) {
        RigInstance instance =
                ClipRecorder.started(asset, asset.document().animatorNode().id(), clip);
        instance.update(0);
        float start = instance.pose().world(bone.id()).x();
        instance.player().seek(clip.length());
        instance.update(0);
        return instance.pose().world(bone.id()).x() - start;
    }

    void draw(Sketch sketch) {
        Clip clip = editor.playback().clip();
        if (!isOn() || clip == null) {
            return;
        }
        measure(clip);
        float speed = speedIn(editor.shown());
        // A cycle covers whole pairs of tiles, so that they do not jump when it starts again.
        double pair = figure.height() / PAIRS_TO_A_HEIGHT;
        double cycle = Math.abs(stride + speed * clip.length());
        double tile = (cycle < pair / 2 ? pair : cycle / Math.round(cycle / pair)) / 2;
        double shift = -(speed * editor.playback().time() + (staysInPlace() ? travel() : 0)) % (2 * tile);
        Bounds view = camera.view();
        float top = figure.minY();
        float bottom = (float) (top - pair / 2);
        if (tile >= LEAST_PIXELS * sketch.pixel()) {
            for (long i = (long) Math.floor((view.minX() - shift) / tile); i * tile + shift < view.maxX(); i++) {
                float left = (float) (i * tile + shift);
                float right = (float) (left + tile);
                sketch.fill(
                        List.of(
                                new Vec2(left, top),
                                new Vec2(right, top),
                                new Vec2(right, bottom),
                                new Vec2(left, bottom)),
                        Sketch.faded(INK, i % 2 == 0 ? 0.55f : 0.2f));
                sketch.line(new Vec2(left, top), Vec2.of(left, top + pair), Sketch.faded(INK, 0.4f), 1);
            }
        }
        sketch.line(new Vec2(view.minX(), top), new Vec2(view.maxX(), top), INK, 1);
    }
}
