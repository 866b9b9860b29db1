package org.rig2d.app.editor.mesh;

import java.util.Map;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Signal;
import org.rig2d.app.editor.tool.BoneOverlay;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.WeightEdits;

/** Paints weights and shows them, on a limb that can be bent meanwhile in a throw-away test pose. */
final class WeightsTool extends VertexTool {
    /** The radius, in screen pixels, of the ring that bends the painted bone. */
    private static final float HANDLE = 8;

    private final WeightBrush brush;
    private final Signal activated = new Signal();
    private boolean startedTest;

    WeightsTool(Editor editor, ActivePolygon subject, WeightBrush brush) {
        super(editor, subject);
        this.brush = brush;
    }

    @Override
    SelectedMeshes meshes() {
        return subject.meshes();
    }

    @Override
    public String hint() {
        if (subject.polygons().isEmpty()) {
            return subject.invitation("paint its weights");
        }
        if (brush.bone() == null) {
            return "There are no bones to paint. Draw some with the Bone tool";
        }
        return brush.mode.get() == WeightBrush.Mode.PICK
                ? "Click points or drag a box, then edit them in the Weights panel · Shift adds · drag the ring to bend the bone"
                : "Drag to paint · Ctrl subtracts · Shift smooths · click a bone or a picture to choose it · drag its ring to bend it ·  [ and ] size the brush";
    }

    @Override
    public Gesture press(Pointer press) {
        SelectedMeshes art = meshes();
        NodeId bone = brush.bone();
        if (art.isEmpty() || bone == null) {
            return subject.choosing();
        }
        NodeId under =
                Picking.bones(editor, press).stream().map(Node::id).findFirst().orElse(null);
        if (press.isNear(handle(bone), HANDLE)) {
            return bending(bone, press);
        }
        boolean picks = brush.mode.get() == WeightBrush.Mode.PICK;
        Gesture inner =
                picks ? picker.press(art, press) : new WeightStroke(editor, brush, kind(press), art, bone, press);
        boolean onVertex = picks && art.vertexAt(press) != null;
        return inner.orClick(() -> {
            NodeId front = Picking.art(editor, press.at()).stream()
                    .map(spot -> spot.polygon().id())
                    .findFirst()
                    .orElse(null);
            if (under != null && !under.equals(bone) && !onVertex) {
                brush.choose(under);
            } else if (!onVertex && front != null && !art.polygons().contains(front) && !(picks && press.shift())) {
                editor.selection().set(front);
            } else {
                inner.click(press);
            }
        });
    }

    private WeightEdits.Brush kind(Pointer press) {
        if (press.shift()) {
            return WeightEdits.Brush.SMOOTH;
        }
        WeightBrush.Mode mode = brush.mode.get();
        return press.control()
                ? mode == WeightBrush.Mode.SUBTRACT ? WeightEdits.Brush.ADD : WeightEdits.Brush.SUBTRACT
                : WeightEdits.Brush.valueOf(mode.name());
    }

    /** Short of the tip, which is the next bone's head. */
    private Vec2 handle(NodeId bone) {
        Pose pose = editor.pose();
        return pose.world(bone)
                .origin()
                .lerp(BoneOverlay.tip(pose, editor.shown().node(bone)), 0.8);
    }

    private Gesture bending(NodeId bone, Pointer press) {
        beginTest();
        Affine world = editor.pose().world(bone);
        float start = editor.posing().local(bone).angle();
        Node parent = editor.document().parent(bone);
        int way = parent != null && editor.pose().world(parent.id()).determinant() < 0 ? -1 : 1;
        Vec2 from = press.at().minus(world.origin());
        return Gesture.posing(editor, "Bend", pointer -> {
            Vec2 to = pointer.at().minus(world.origin());
            return angle(bone, start + way * (float) Math.atan2(from.cross(to), from.dot(to)));
        });
    }

    private static Map<Channel, Value> angle(NodeId bone, float radians) {
        return Map.of(new Channel(bone, Property.ANGLE), Value.of(radians));
    }

    private void beginTest() {
        startedTest |= !editor.playback().testing().get();
        editor.playback().testing().set(true);
    }

    /** How far the painted bone is turned from its setup pose. */
    Field<Float> bend() {
        return new Field<>() {
            @Override
            public Float get() {
                NodeId bone = brush.bone();
                return bone == null
                        ? 0
                        : editor.posing().local(bone).angle()
                                - editor.shown().node(bone).transform().angle();
            }

            @Override
            public void set(Float turn) {
                editor.posing().commit("Bend", bent(turn));
            }

            @Override
            public void preview(Float turn) {
                editor.posing().preview(bent(turn));
            }

            @Override
            public void cancel() {
                editor.posing().cancel();
            }
        };
    }

    private Map<Channel, Value> bent(float turn) {
        NodeId bone = brush.bone();
        if (bone == null) {
            return Map.of();
        }
        beginTest();
        return angle(bone, editor.document().node(bone).transform().angle() + turn);
    }

    Signal activated() {
        return activated;
    }

    @Override
    public void activate() {
        activated.fire();
    }

    @Override
    public void deactivate() {
        if (startedTest) {
            editor.playback().testing().set(false);
        }
        startedTest = false;
    }

    /** It draws them itself, over the weights. */
    @Override
    public boolean showsBones() {
        return subject.polygons().isEmpty();
    }

    @Override
    public void draw(Sketch sketch) {
        SelectedMeshes art = meshes();
        if (art.isEmpty()) {
            return;
        }
        new WeightPicture(editor, art, subject.bones(), brush.bone()).draw(sketch, brush.allBones.get());
        Pointer pointer = sketch.pointer();
        NodeId bone = brush.bone();
        boolean onHandle = bone != null && pointer != null && pointer.isNear(handle(bone), HANDLE);
        if (bone != null) {
            sketch.ring(handle(bone), HANDLE, Sketch.SHADOW, 4);
            sketch.ring(handle(bone), HANDLE, onHandle ? Sketch.HOVERED : Sketch.SELECTED, 2);
        }
        if (brush.mode.get() == WeightBrush.Mode.PICK) {
            art.drawVertices(sketch, subject.allPicked(), Map.of());
            return;
        }
        for (PosedMesh mesh : art.meshes()) {
            editor.selection().vertices(mesh.polygon()).stream()
                    .filter(vertex -> vertex < mesh.count())
                    .forEach(vertex -> sketch.dot(mesh.point(vertex), 3, Sketch.SELECTED));
        }
        if (pointer != null && !onHandle) {
            sketch.ring(pointer.at(), brush.size.get(), Sketch.SHADOW, 3);
            sketch.ring(pointer.at(), brush.size.get(), Sketch.HOVERED, 1);
            sketch.ring(
                    pointer.at(), brush.size.get() * (1 - brush.falloff.get()), Sketch.faded(Sketch.HOVERED, 0.5f), 1);
        }
    }
}
