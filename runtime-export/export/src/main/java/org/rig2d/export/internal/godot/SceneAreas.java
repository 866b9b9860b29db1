package org.rig2d.export.internal.godot;

import java.util.function.Function;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.RecordedPose;
import org.rig2d.export.internal.bake.SampledCurve;
import org.rig2d.export.internal.godot.SceneFile.SceneNode;
import org.rig2d.export.internal.godot.SceneFile.Section;

/** Hit boxes, each an Area2D under its bone and in the group of its tag. One that no shape of Godot's fits is a polygon. */
final class SceneAreas {
    private final SceneFile file;
    private final BakedRig rig;
    private final SceneTracks tracks;
    private final SceneBones bones;
    private final LiveOutfits outfits;

    SceneAreas(SceneFile file, BakedRig rig, SceneTracks tracks, SceneBones bones, LiveOutfits outfits) {
        this.outfits = outfits;
        this.file = file;
        this.rig = rig;
        this.tracks = tracks;
        this.bones = bones;
    }

    void add(int index) {
        Node node = rig.document().nodes().get(index);
        Area area = node.component(Area.class);
        if (area == null || rig.still().outline(index).length == 0) {
            return;
        }
        SceneNode holder = bones.boneOf(index).bone().child(node.name(), "Area2D");
        holder.join(area.tag());
        outfits.link(holder, node.id());
        float[] first = rig.moments().stream()
                .filter(moment -> !isFlat(moment, index))
                .findFirst()
                .map(moment -> outline(moment, index, new float[0]))
                .orElse(rig.still().outline(index));
        Function<RecordedPose, float[]> outline = moment -> outline(moment, index, first);
        Transform place = Transform.of(bones.offset(index));
        boolean plain = area.shape() != Area.Shape.POLYGON
                && (area.shape() != Area.Shape.CIRCLE
                        || area.size().x() == area.size().y())
                && place.skew() == 0
                && Math.abs(place.scale().x() - Math.abs(place.scale().y())) < SampledCurve.TOLERANCE
                && rig.recordings().stream()
                        .allMatch(clip -> clip.curve(outline).staysAt(first, SampledCurve.VERTEX_TOLERANCE));
        SceneNode shape = holder.child("Shape", plain ? "CollisionShape2D" : "CollisionPolygon2D");
        if (plain) {
            fit(shape, area, place);
        } else {
            tracks.linear(shape, "polygon", outline, SampledCurve.VERTEX_TOLERANCE, file::points);
        }
        tracks.flag(
                shape,
                "disabled",
                moment -> !moment.isOn(index) || isFlat(moment, index) || moment.outline(index).length == 0);
    }

    private void fit(SceneNode shape, Area area, Transform place) {
        double width =
                Math.abs(Literals.PIXELS * place.scale().x() * area.size().x());
        double height =
                Math.abs(Literals.PIXELS * place.scale().x() * area.size().y());
        double across = Math.min(width, height);
        boolean lying = area.shape() == Area.Shape.CAPSULE && width > height;
        shape.put("position", Literals.point(new float[] {
                    place.position().x(), place.position().y()
                }))
                .put("rotation", Literals.real(-place.angle() + (lying ? Math.PI / 2 : 0)));
        Section round = new Section().put("radius", Literals.real(across / 2));
        // Godot 3 measures half of a rectangle, and only the straight part of a capsule.
        double share = file.isGodot3() ? 0.5 : 1;
        shape.put(
                "shape",
                switch (area.shape()) {
                    case RECTANGLE, POLYGON ->
                        file.resource(
                                "RectangleShape2D",
                                new Section()
                                        .put(
                                                file.spelt("extents", "size"),
                                                Literals.of("Vector2", 4, share * width, share * height)));
                    case CIRCLE -> file.resource("CircleShape2D", round);
                    case CAPSULE ->
                        file.resource(
                                "CapsuleShape2D",
                                round.put(
                                        "height",
                                        Literals.real(Math.max(width, height) - (file.isGodot3() ? across : 0))));
                });
    }

    private boolean isFlat(RecordedPose moment, int node) {
        return Math.abs(moment.world(bones.anchor(node)).determinant()) < 1e-6;
    }

    /** In its bone's space, and with as many points as {@code usual} unless that is empty. */
    private float[] outline(RecordedPose moment, int node, float[] usual) {
        float[] points = moment.outline(node);
        if (isFlat(moment, node) || points.length == 0) {
            return usual;
        }
        Affine toBone = moment.world(bones.anchor(node)).inverse();
        float[] local = new float[usual.length == 0 ? points.length : usual.length];
        for (int i = 0; i < local.length / 2; i++) {
            int from = 2 * (i * points.length / local.length);
            Vec2 point = toBone.apply(new Vec2(points[from], points[from + 1]));
            local[2 * i] = point.x();
            local[2 * i + 1] = point.y();
        }
        return local;
    }
}
