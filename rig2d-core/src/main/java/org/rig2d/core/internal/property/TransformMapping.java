package org.rig2d.core.internal.property;

import java.util.function.UnaryOperator;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;

/**
 * Maps differences of a transform's values, such as tangents and handles, when its node is mirrored or gets a new parent.
 *
 * @param across whether a track of the position's x comes to key its y, and the other way round
 * @param angle what a quaternion is turned by
 * @param way -1 if turns are reversed, otherwise 1
 */
public record TransformMapping(Affine space, boolean across, double angle, int way, Vec2 scale) {
    /** A quaternion and its tangents map alike. Any property but a transform's stays as it is. */
    public Floats change(Property property, Floats numbers) {
        PropertyType type = TrackProperties.typeOf(property);
        float[] v = numbers.toArray();
        if (v.length == 0 || !TrackProperties.isTransform(property)) {
            return numbers;
        }
        boolean both = type.axis() < 0 && v.length > 1;
        if (type.part() == PropertyType.Part.POSITION && both) {
            Vec2 moved = space.applyToVector(numbers.point(0));
            v[0] = moved.x();
            v[1] = moved.y();
        } else if (type.part() == PropertyType.Part.POSITION) {
            boolean swaps = across && type.axis() >= 0;
            v[0] *= type.axis() == 1 ? (swaps ? space.c() : space.d()) : swaps ? space.b() : space.a();
        } else if (type.part() == PropertyType.Part.SCALE) {
            v[0] *= type.axis() == 1 ? scale.y() : scale.x();
            if (both) {
                v[1] *= scale.y();
            }
        } else if (!property.equals(Property.ROTATION)) {
            v[v.length - 1] *= way;
        } else if (v.length == 4) {
            Vec2 half = new Vec2(v[3], way * v[2]).rotated(angle / 2);
            v[2] = half.y();
            v[3] = half.x();
        } else {
            v[0] *= way;
        }
        for (int i = 0; i < v.length; i++) {
            v[i] += 0f;
        }
        return Floats.of(v);
    }

    /** The track with each key's numbers taken through {@code value}, and its handles and tangents mapped to suit. */
    public Track apply(Track track, UnaryOperator<Floats> value) {
        Property property = track.property();
        return track.withKeys(track.keys().stream()
                .map(key -> key.withValue(
                                new Value.Numbers(value.apply(key.value().numbers())))
                        .withHandleIn(handle(property, key.handleIn()))
                        .withHandleOut(handle(property, key.handleOut()))
                        .withTangentIn(change(property, key.tangentIn()))
                        .withTangentOut(change(property, key.tangentOut())))
                .toList());
    }

    private Floats handle(Property property, Floats handle) {
        float[] pairs = handle.toArray();
        float[] values = new float[pairs.length / 2];
        for (int i = 0; i < values.length; i++) {
            values[i] = pairs[2 * i + 1];
        }
        Floats mapped = change(property, Floats.of(values));
        for (int i = 0; i < values.length; i++) {
            pairs[2 * i + 1] = mapped.get(i);
        }
        return Floats.of(pairs);
    }
}
