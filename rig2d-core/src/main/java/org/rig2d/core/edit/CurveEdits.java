package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.property.TrackProperties;

/**
 * Shapes the curves of a clip. A component is one of the numbers that a graph of a track shows: one continuous angle
 * for any rotation, and x and y for a position or a scale.
 */
public final class CurveEdits {
    /** The ways to set a key's Bézier handles. */
    public enum HandleShape {
        /** Smooth, never overshooting, and following the neighbouring keys. */
        AUTOMATIC,
        /** Level on both sides. */
        FLAT,
        /** Each aimed at its neighbour, and so free to move alone. */
        BROKEN
    }

    /** Changes the keys of a track, given the index of a chosen one. */
    @FunctionalInterface
    private interface Change {
        void apply(Track track, List<Key> keys, int index);
    }

    private CurveEdits() {}

    private static Clip each(Clip clip, Set<KeyId> chosen, Change change) {
        return clip.mapTracks(track -> {
            List<Key> keys = new ArrayList<>(track.keys());
            for (int i = 0; !KeyHandles.isStepped(track) && i < keys.size(); i++) {
                if (chosen.contains(KeyId.of(track, keys.get(i)))) {
                    change.apply(track, keys, i);
                }
            }
            return keys.equals(track.keys()) ? track : track.withKeys(keys);
        });
    }

    /** Sets how the value leaves each key, with no ease. */
    public static Clip setInterpolation(Clip clip, Set<KeyId> chosen, Interpolation how) {
        return each(clip, chosen, (track, keys, i) -> travel(track, keys, i, how, Ease.LINEAR));
    }

    /** Has the value leave each key by an ease. Of a track whose last key alone is chosen, it eases the way in. */
    public static Clip setEase(Clip clip, Set<KeyId> chosen, Ease ease) {
        return each(clip, chosen, (track, keys, i) -> {
            boolean alone = i > 0
                    && i == keys.size() - 1
                    && keys.subList(0, i).stream().noneMatch(key -> chosen.contains(KeyId.of(track, key)));
            travel(track, keys, alone ? i - 1 : i, Interpolation.LINEAR, ease);
        });
    }

    private static void travel(Track track, List<Key> keys, int from, Interpolation how, Ease ease) {
        keys.set(from, KeyHandles.leaving(track, keys.get(from), how));
        if (from + 1 < keys.size()) {
            keys.set(from + 1, keys.get(from + 1).withEase(ease));
        }
    }

    /** Makes the way out of each key a Bézier, and sets both its handles. */
    public static Clip setHandles(Clip clip, Set<KeyId> chosen, HandleShape shape) {
        return each(clip, chosen, (track, keys, i) -> {
            travel(track, keys, i, Interpolation.BEZIER, Ease.LINEAR);
            Key key = keys.get(i).withHandleIn(handle(track, i, i - 1, shape));
            keys.set(i, key.withHandleOut(handle(track, i, i + 1, shape)));
        });
    }

    private static Floats handle(Track track, int key, int neighbour, HandleShape shape) {
        if (shape == HandleShape.AUTOMATIC
                || neighbour < 0
                || neighbour >= track.keys().size()) {
            return Floats.EMPTY;
        }
        Key from = track.keys().get(key);
        Key to = track.keys().get(neighbour);
        TrackCurve pair = TrackCurve.of(track.withKeys(List.of(from, to)));
        float[] here = pair.plot(from.time());
        float[] there = pair.plot(to.time());
        return Floats.ofPoints(IntStream.range(0, here.length)
                .mapToObj(c -> new Vec2(to.time() - from.time(), shape == HandleShape.FLAT ? 0 : there[c] - here[c])
                        .times(1 / 3.0))
                .toList());
    }

    /**
     * Puts one handle at an offset from its key, in seconds and value; it stays within its segment's time. With {@code
     * aligned} the other handle turns to stay in line.
     */
    public static Clip dragHandle(Clip clip, KeyId key, int component, boolean out, Vec2 offset, boolean aligned) {
        return each(clip, Set.of(key), (track, keys, i) -> {
            int neighbour = out ? i + 1 : i - 1;
            if (neighbour < 0 || neighbour >= keys.size() || keys.get(neighbour).time() == key.time()) {
                return;
            }
            float span = keys.get(neighbour).time() - key.time();
            Vec2 held = new Vec2(span * Math.max(0.01f, Math.min(1, offset.x() / span)), offset.y());
            TrackCurve curve = TrackCurve.of(track);
            Floats moved = with(curve.handle(i, out), component, held);
            Floats other = out ? keys.get(i).handleIn() : keys.get(i).handleOut();
            if (aligned) {
                Floats now = curve.handle(i, !out);
                other = with(now, component, held.times(now.point(component).x() / held.x()));
            }
            keys.set(i, keys.get(i).withHandleIn(out ? other : moved).withHandleOut(out ? moved : other));
        });
    }

    private static Floats with(Floats handle, int component, Vec2 pair) {
        float[] pairs = handle.toArray();
        pairs[2 * component] = pair.x();
        pairs[2 * component + 1] = pair.y();
        return Floats.of(pairs);
    }

    /** Whether two handles of a key lie in one line, so that the curve has no corner there. */
    public static boolean areAligned(Vec2 in, Vec2 out) {
        return Math.abs(in.cross(out)) <= 1e-3f * in.length() * out.length();
    }

    /** Adds to the components of each chosen key what {@code amount} says for that key and component. */
    public static Clip raise(Clip clip, Set<KeyId> chosen, ToDoubleBiFunction<KeyId, Integer> amount) {
        return each(clip, chosen, (track, keys, i) -> {
            Key key = keys.get(i);
            KeyId id = KeyId.of(track, key);
            float[] numbers = key.value().numbers().toArray();
            if (track.property().isRotation() && amount.applyAsDouble(id, 0) != 0) {
                double angle = TrackCurve.angleOf(key.value().numbers()) + amount.applyAsDouble(id, 0);
                keys.set(i, key.withValue(TrackProperties.angleValue(angle, numbers.length)));
            } else if (!track.property().isRotation() && key.value() instanceof Value.Numbers) {
                for (int c = 0; c < TrackCurve.widthOf(track.property(), key.value()); c++) {
                    numbers[c] += (float) amount.applyAsDouble(id, c);
                }
                keys.set(i, key.withValue(Value.of(numbers)));
            }
        });
    }

    /** Removes those of the chosen keys that the curves can do without. */
    public static Clip reduce(Clip clip, Set<KeyId> chosen, KeyReduction.Tolerance tolerance) {
        return clip.mapTracks(track -> {
            Predicate<Key> removable = key -> chosen.contains(KeyId.of(track, key));
            return track.keys().stream().anyMatch(removable)
                    ? KeyReduction.reduce(track, tolerance.of(track.property()), removable)
                    : track;
        });
    }
}
