package org.rig2d.importers.internal.rig;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.importers.internal.RigBuilder;

/** The keys of one track, gathered in order of time, each with the way that it leads to the next. */
public final class TrackBuilder {
    /** A key costs about as much memory as this many numbers. */
    public static final int OVERHEAD = 48;

    private final RigBuilder rig;
    private final List<Key> keys = new ArrayList<>();

    public TrackBuilder(RigBuilder rig) {
        this.rig = rig;
    }

    public boolean isEmpty() {
        return keys.isEmpty();
    }

    public Key last() {
        return keys.get(keys.size() - 1);
    }

    /** Adds a key that holds until the next, unless {@link #line} or {@link #bezier} leads on from it. */
    public TrackBuilder add(double time, Value value) {
        rig.spend(OVERHEAD + value.numbers().size());
        if (!keys.isEmpty() && (float) time < last().time()) {
            throw new RigException("the key at %s s comes after one at %s s".formatted((float) time, last().time()));
        }
        keys.add(Key.of((float) time, value).withInterpolation(Interpolation.STEP));
        return this;
    }

    /** As {@link #add}, but a value that is already held needs no key. */
    public void change(double time, Value value) {
        if (!keys.isEmpty() && (float) time == last().time()) {
            keys.remove(keys.size() - 1);
        }
        if (keys.isEmpty() || !last().value().equals(value)) {
            add(time, value);
        }
    }

    /** Adds a key that is reached in a straight line. */
    public void line(double time, Value value) {
        keys.set(keys.size() - 1, last().withInterpolation(Interpolation.LINEAR));
        add(time, value);
    }

    /** Adds a key that is reached along a curve, with the handles as {@link Key} has them. */
    public void bezier(double[] out, double[] in, double time, Value value) {
        keys.set(keys.size() - 1, last().withInterpolation(Interpolation.BEZIER).withHandleOut(Meshes.floats(out)));
        add(time, value);
        keys.set(keys.size() - 1, last().withHandleIn(Meshes.floats(in)));
    }

    /** Adds a key that is reached along a curve whose two handles, x and y each, lie in a unit square. */
    public void eased(double[] curve, double time, Value value) {
        boolean deform = value instanceof Value.Deform;
        double span = time - last().time();
        double[] out = new double[deform ? 2 : 2 * value.numbers().size()];
        double[] in = new double[out.length];
        for (int i = 0; i < out.length; i += 2) {
            double rise = deform
                    ? 1
                    : value.numbers().get(i / 2) - last().value().numbers().get(i / 2);
            out[i] = curve[0] * span;
            out[i + 1] = curve[1] * rise;
            in[i] = (curve[2] - 1) * span;
            in[i + 1] = (curve[3] - 1) * rise;
        }
        bezier(out, in, time, value);
    }

    /** The track, whose own interpolation is the one that most keys have. */
    public Track track(NodeId target, Property property) {
        List<Key> leading = keys.subList(0, keys.size() - 1);
        Interpolation usual = Stream.of(Interpolation.LINEAR, Interpolation.BEZIER, Interpolation.STEP)
                .max(Comparator.comparingLong(way -> leading.stream()
                        .filter(key -> key.interpolation() == way)
                        .count()))
                .orElseThrow();
        List<Key> plain = new ArrayList<>();
        leading.forEach(key -> plain.add(key.interpolation() == usual ? key.withInterpolation(null) : key));
        plain.add(last().withInterpolation(null));
        return Track.of(Ref.to(target), property, plain).withInterpolation(usual);
    }

    /** Whether any key differs from the setup pose. */
    public static boolean moves(Track track, Value setup) {
        return track.keys().stream().anyMatch(key -> !key.value().equals(setup));
    }

    public static Value.Numbers value(double... numbers) {
        return new Value.Numbers(Meshes.floats(numbers));
    }
}
