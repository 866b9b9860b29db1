package org.rig2d.polygon.internal.mirror;

import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.property.PropertyType;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.property.TransformMapping;

/**
 * Takes the values of one node's transform to those of its mirror image. Each channel maps by itself, so curves keep their
 * shape: a position by {@code space}, an angle a to {@code angle + way · a}, a skew likewise, and a scale by a factor.
 */
public record ChannelMap(Affine space, double angle, double skew, int way, Vec2 scale) {
    /**
     * For a local matrix L that becomes {@code space · L · diag(flip)}. {@code near} is the angle that the node has now.
     *
     * <p>With space = R(φ) · diag(1, d), that is R(φ + d·angle) · skew(d·skew) · diag(flip.x, d·flip.y) · scale. Two minus
     * signs in the middle factor are a half turn, and one goes to the axis that leaves the lesser turn.
     */
    static ChannelMap between(Affine space, Vec2 flip, float near) {
        int way = space.determinant() < 0 ? -1 : 1;
        double turn = StrictMath.atan2(space.b() + 0.0, space.a());
        Vec2 signs = new Vec2(flip.x(), way * flip.y());
        boolean halfTurn = signs.x() == signs.y() ? signs.x() < 0 : Math.abs(turn) > Math.PI / 2;
        turn += halfTurn ? Math.PI : 0;
        turn = Math.abs(turn - 2 * Math.PI) < 1e-9 ? 0 : turn;
        double result = turn + way * near;
        turn -= result > Math.PI + 1e-6 && Math.abs(near) < Math.PI ? 2 * Math.PI : 0;
        double size = Math.sqrt(Math.abs(space.determinant()));
        return new ChannelMap(
                space, turn, 0, way, signs.times((halfTurn ? -1 : 1) * (Math.abs(size - 1) < 1e-5 ? 1 : size)));
    }

    /** For a move away from {@code from}, made away from {@code to}. {@code space} maps the directions of moves. */
    public static ChannelMap offsets(Transform from, Transform to, Affine space) {
        int way = space.determinant() < 0 ? -1 : 1;
        Vec2 shift = to.position().minus(space.applyToVector(from.position()));
        return new ChannelMap(
                new Affine(space.a(), space.b(), space.c(), space.d(), shift.x(), shift.y()),
                to.angle() - (double) way * from.angle(),
                to.skew() - (double) way * from.skew(),
                way,
                new Vec2(
                        from.scale().x() == 0
                                ? 1
                                : to.scale().x() / from.scale().x(),
                        from.scale().y() == 0
                                ? 1
                                : to.scale().y() / from.scale().y()));
    }

    ChannelMap withAngle(double value) {
        return new ChannelMap(space, value, skew, way, scale);
    }

    public Transform apply(Transform local) {
        return new Transform(
                space.apply(local.position()),
                turned(local.angle()),
                new Vec2(local.scale().x() * scale.x(), local.scale().y() * scale.y()),
                (float) (skew + way * local.skew()));
    }

    float turned(float value) {
        return angle == 0 ? way * value + 0f : tidy(angle + way * (double) value);
    }

    /** π − (π − 0.3) is 0.3 again, in spite of rounding on the way. */
    static float tidy(double value) {
        double round = Math.rint(value * 1e4) / 1e4;
        return (float) (Math.abs(value - round) < 2.5e-7 ? round + 0.0 : value);
    }

    /** A track of one axis keys the other when the two spaces lie across each other. */
    public Property property(Property property) {
        boolean across = mapping().across();
        return across && property.equals(Property.POSITION_X)
                ? Property.POSITION_Y
                : across && property.equals(Property.POSITION_Y) ? Property.POSITION_X : property;
    }

    /** Requires a track of the transform. */
    public Track apply(Track track) {
        Property property = track.property();
        return mapping().apply(track, numbers -> value(property, numbers)).withProperty(property(property));
    }

    public Floats value(Property property, Floats numbers) {
        float[] v = change(property, numbers).toArray();
        int last = v.length - 1;
        PropertyType type = TrackProperties.typeOf(property(property));
        switch (last < 0 ? PropertyType.Part.NONE : type.part()) {
            case POSITION -> {
                v[0] += type.axis() == 1 ? space.y() : space.x();
                if (type.axis() < 0) {
                    v[1] += space.y();
                }
            }
            case ANGLE -> v[last] = v.length == 4 ? v[last] : turned(numbers.get(last));
            case SKEW -> v[0] += (float) skew;
            default -> {}
        }
        return Floats.of(v);
    }

    Floats change(Property property, Floats numbers) {
        return mapping().change(property, numbers);
    }

    private TransformMapping mapping() {
        return new TransformMapping(space, Math.abs(space.b()) > Math.abs(space.a()), angle, way, scale);
    }
}
