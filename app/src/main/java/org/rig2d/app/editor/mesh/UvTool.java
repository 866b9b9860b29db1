package org.rig2d.app.editor.mesh;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.polygon.MeshEdits;
import org.rig2d.polygon.internal.editing.BindPose;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.TextureFrame;

/** Shows a polygon's points over its whole texture, and moves them on it. */
final class UvTool extends VertexTool {
    private @Nullable NodeId framed;
    private Affine toWorld = Affine.IDENTITY;

    UvTool(Editor editor, ActivePolygon subject) {
        super(editor, subject);
    }

    @Override
    public String hint() {
        return subject.id() == null
                ? subject.invitation("edit its UVs")
                : "Drag points over the texture · drag a box or Shift+click to pick several · Shift constrains";
    }

    @Override
    public void activate() {
        framed = null;
    }

    /** The texture is laid where the polygon was when the tool first showed it, and stays there while UVs move. */
    private @Nullable PosedMesh onTexture() {
        NodeId polygon = subject.id();
        if (polygon == null) {
            return null;
        }
        if (!polygon.equals(framed)) {
            EditablePolygon part = EditablePolygon.of(editor.document(), polygon, editor.art());
            toWorld = new BindPose(part).meshToWorld().times(TextureFrame.of(part));
            framed = polygon;
        }
        Floats uvs = uvs(polygon);
        return new PosedMesh(
                polygon,
                Floats.ofPoints(IntStream.range(0, uvs.size() / 2)
                                .mapToObj(vertex -> toWorld.apply(uvs.point(vertex)))
                                .toList())
                        .toArray(),
                editor.pose().triangles(editor.shown().indexOf(polygon)));
    }

    private Floats uvs(NodeId polygon) {
        return Floats.of(editor.pose().uvs(editor.shown().indexOf(polygon)));
    }

    @Override
    public Gesture press(Pointer press) {
        PosedMesh mesh = onTexture();
        if (mesh == null || subject.editable() == null) {
            return subject.choosing();
        }
        Floats before = uvs(mesh.polygon());
        LiveTwin twin = LiveTwin.of(editor, mesh.polygon());
        return picker.press(
                mesh.alone(),
                press,
                (all, leader) -> Gesture.editing(editor, "Move UVs", pointer -> {
                    Ints picked = all.getOrDefault(mesh.polygon(), Ints.EMPTY);
                    Vec2 move = toWorld.inverse()
                            .applyToVector(PointsTool.constrained(pointer.at().minus(press.at()), pointer));
                    if (twin != null && twin.ownsUvs(mesh.polygon())) {
                        return twin.uvsMoved(editor.document(), mesh.polygon(), picked, move, leader.index());
                    }
                    Map<Integer, Vec2> places = new HashMap<>();
                    picked.stream()
                            .forEach(vertex ->
                                    places.put(vertex, before.point(vertex).plus(move)));
                    return MeshEdits.moveUvs(editor.document(), mesh.polygon(), places, editor.art());
                }));
    }

    @Override
    public boolean showsArt() {
        return subject.id() == null;
    }

    @Override
    public void draw(Sketch sketch) {
        PosedMesh mesh = onTexture();
        if (mesh == null) {
            return;
        }
        String texture = Objects.requireNonNull(
                        editor.shown().node(mesh.polygon()).polygon())
                .texture();
        Bitmap image = texture.isEmpty() ? null : editor.art().get(texture);
        if (image != null) {
            sketch.image(image, toWorld.times(Affine.of(1.0 / image.width(), 0, 0, 1.0 / image.height(), 0, 0)), 1);
        }
        sketch.path(
                Stream.of(Vec2.ZERO, new Vec2(1, 0), Vec2.ONE, new Vec2(0, 1))
                        .map(toWorld::apply)
                        .toList(),
                true,
                new Rgba(0.6f, 0.6f, 0.6f, 0.8f),
                1);
        mesh.drawWire(sketch, 1);
        mesh.drawVertices(sketch, subject.picked());
    }
}
