package org.rig2d.polygon.internal.mirror;

import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Transform;
import org.rig2d.polygon.internal.DocumentTracks;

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
        boolean across = Math.abs(space.b()) > Math.abs(space.a());
        return across && property.equals(Property.POSITION_X)
                ? Property.POSITION_Y
                : across && property.equals(Property.POSITION_Y) ? Property.POSITION_X : property;
    }

    /** Requires a track of the transform. */
    public Track apply(Track track) {
        Property property = track.property();
        return DocumentTracks.mapKeys(
                        track,
                        key -> key.withValue(new Value.Numbers(
                                        value(property, key.value().numbers())))
                                .withHandleIn(handle(property, key.handleIn()))
                                .withHandleOut(handle(property, key.handleOut()))
                                .withTangentIn(change(property, key.tangentIn()))
                                .withTangentOut(change(property, key.tangentOut())))
                .withProperty(property(property));
    }

    public Floats value(Property property, Floats numbers) {
        float[] v = change(property, numbers).toArray();
        int last = v.length - 1;
        switch (last < 0 ? "" : property(property).name()) {
            case "position" -> {
                v[0] += space.x();
                v[1] += space.y();
            }
            case "position/x" -> v[0] += space.x();
            case "position/y" -> v[0] += space.y();
            case "angle", "rotation_euler" -> v[last] = turned(numbers.get(last));
            case "rotation" -> v[0] = v.length == 4 ? v[0] : turned(numbers.get(0));
            case "skew" -> v[0] += (float) skew;
            default -> {}
        }
        return Floats.of(v);
    }

    /** Maps a difference of values. A quaternion and its tangents map alike. */
    Floats change(Property property, Floats numbers) {
        float[] v = numbers.toArray();
        boolean across = !property(property).equals(property);
        switch (v.length == 0 ? "" : property.name()) {
            case "position" -> {
                Vec2 moved = space.applyToVector(new Vec2(v[0], v.length > 1 ? v[1] : 0));
                v[0] = moved.x();
                v[Math.min(1, v.length - 1)] = v.length > 1 ? moved.y() : moved.x();
            }
            case "position/x" -> v[0] *= across ? space.b() : space.a();
            case "position/y" -> v[0] *= across ? space.c() : space.d();
            case "scale" ->
                IntStream.range(0, Math.min(2, v.length)).forEach(i -> v[i] *= i == 0 ? scale.x() : scale.y());
            case "scale/x" -> v[0] *= scale.x();
            case "scale/y" -> v[0] *= scale.y();
            case "angle", "rotation_euler", "skew" -> v[v.length - 1] *= way;
            case "rotation" -> {
                if (v.length == 4) {
                    Vec2 half = new Vec2(v[3], way * v[2]).rotated(angle / 2);
                    v[2] = half.y();
                    v[3] = half.x();
                } else {
                    v[0] *= way;
                }
            }
            default -> {}
        }
        IntStream.range(0, v.length).forEach(i -> v[i] += 0f);
        return Floats.of(v);
    }

    private Floats handle(Property property, Floats handle) {
        float[] pairs = handle.toArray();
        float[] values = new float[pairs.length / 2];
        IntStream.range(0, values.length).forEach(i -> values[i] = pairs[2 * i + 1]);
        Floats mapped = change(property, Floats.of(values));
        IntStream.range(0, values.length).forEach(i -> pairs[2 * i + 1] = mapped.get(i));
        return Floats.of(pairs);
    }
}
