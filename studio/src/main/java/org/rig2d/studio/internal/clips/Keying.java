package org.rig2d.studio.internal.clips;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Placements;

/** Writes one clip's tracks from changes in the world's axes, sampled at even steps: whole frames, or a whole number of steps to a frame, which gives truer handles. Few of the steps become keys, and what never moves gets no track. */
final class Keying {
    private static final double STILL = 1e-6;
    /** How far keys may stray, as shares of a track's range. */
    private static final double LOOSE = 0.04;

    private static final double CLOSE = 0.004;
    /** In radians. */
    private static final double UNSEEN = 0.004;

    private final Document document;
    private final Placements pose;
    private final float seconds;
    private final int steps;
    private final List<Track> tracks = new ArrayList<>();

    Keying(Document document, float seconds, int steps) {
        this.document = document;
        this.pose = Placements.setup(document);
        this.seconds = seconds;
        this.steps = steps;
    }

    void turn(@Nullable NodeId node, IntToDoubleFunction radians) {
        turn(node, radians, i -> false);
    }

    /** {@code straight} says which steps go at an even speed. */
    void turn(@Nullable NodeId node, IntToDoubleFunction radians, IntPredicate straight) {
        turn(node, radians, straight, LOOSE);
    }

    /** As {@link #turn}, for a foot, whose keys must follow closely or it would dig in. */
    void turnExactly(NodeId node, IntToDoubleFunction radians) {
        turn(node, radians, i -> false, 3 * CLOSE);
    }

    private void turn(@Nullable NodeId node, IntToDoubleFunction radians, IntPredicate straight, double slack) {
        if (node != null && IntStream.rangeClosed(0, steps).anyMatch(i -> Math.abs(radians.applyAsDouble(i)) > STILL)) {
            float setup = document.node(node).transform().angle();
            double sense = Math.signum(inParent(node).determinant());
            add(
                    node,
                    Property.ANGLE,
                    i -> new float[] {(float) (setup + sense * radians.applyAsDouble(i))},
                    straight,
                    range -> Math.max(UNSEEN, slack * range));
        }
    }

    /** The keys stray by no more than {@code tolerance}, in the world. */
    void move(NodeId node, IntFunction<Vec2> offset, double tolerance) {
        double local = tolerance * Math.sqrt(Math.abs(inParent(node).determinant()));
        move(node, offset, i -> false, range -> local);
    }

    private void move(NodeId node, IntFunction<Vec2> offset, IntPredicate straight, DoubleUnaryOperator tolerance) {
        if (IntStream.rangeClosed(0, steps).anyMatch(i -> offset.apply(i).length() > STILL)) {
            Vec2 setup = document.node(node).transform().position();
            Affine inParent = inParent(node);
            IntFunction<float[]> place = i -> {
                Vec2 at = setup.plus(inParent.applyToVector(offset.apply(i)));
                return new float[] {at.x(), at.y()};
            };
            add(node, Property.POSITION, place, straight, tolerance);
        }
    }

    void stretchUp(NodeId node, IntToDoubleFunction factor) {
        add(
                node,
                Property.SCALE_Y,
                i -> new float[] {(float) factor.applyAsDouble(i)},
                i -> false,
                range -> LOOSE * range);
    }

    /** Multiplies a node's scale. */
    void scale(NodeId node, IntFunction<Vec2> factors) {
        if (IntStream.rangeClosed(0, steps).anyMatch(i -> factors.apply(i).distance(Vec2.ONE) > STILL)) {
            Vec2 setup = document.node(node).transform().scale();
            add(
                    node,
                    Property.SCALE,
                    i -> new float[] {
                        setup.x() * factors.apply(i).x(),
                        setup.y() * factors.apply(i).y()
                    },
                    i -> false,
                    range -> LOOSE * range);
        }
    }

    /** Holds a modifier at full mix. */
    void switchOn(NodeId modifier) {
        tracks.add(Track.of(Ref.to(modifier), Property.MIX, Key.of(0, 1f)));
    }

    /** Takes the node of the root motion {@code distance} along x, at an even speed. */
    void travel(NodeId node, float distance) {
        Vec2 start = document.node(node).transform().position();
        Vec2 end = start.plus(inParent(node).applyToVector(new Vec2(distance, 0)));
        tracks.add(
                Track.of(Ref.to(node), Property.POSITION, Key.of(0, Value.of(start)), Key.of(seconds, Value.of(end))));
    }

    private Affine inParent(NodeId node) {
        NodeId parent = document.node(node).parent();
        return parent == null ? Affine.IDENTITY : pose.world(parent).inverse();
    }

    /** {@code tolerance} is given the range of the values. */
    private void add(
            NodeId node,
            Property property,
            IntFunction<float[]> value,
            IntPredicate straight,
            DoubleUnaryOperator tolerance) {
        float[][] samples = IntStream.rangeClosed(0, steps).mapToObj(value).toArray(float[][]::new);
        double range = 0;
        double seam = 0;
        for (int c = 0; c < samples[0].length; c++) {
            int number = c;
            DoubleSummaryStatistics all =
                    Arrays.stream(samples).mapToDouble(sample -> sample[number]).summaryStatistics();
            range = Math.max(range, all.getMax() - all.getMin());
            seam = Math.max(seam, Math.abs(samples[steps][c] - samples[0][c]));
        }
        int frames = Math.max(1, Math.round(seconds * Clip.DEFAULT_FRAME_RATE));
        List<Integer> lines = IntStream.range(1, steps)
                .filter(i -> straight.test(i) || straight.test(i - 1))
                .filter(i -> straight.test(i) != straight.test(i - 1) || isBent(samples, i))
                .boxed()
                .toList();
        List<Key> keys = range < STILL
                ? List.of(Key.of(0, samples[0]))
                : new KeyFit(samples, frames, tolerance.applyAsDouble(range), seam < 1e-3 * range)
                        .keys(lines).stream()
                                .map(key -> key.time() < seconds - STILL
                                                && straight.test(
                                                        Math.min(steps - 1, Math.round(key.time() / seconds * steps)))
                                        ? key.withInterpolation(Interpolation.LINEAR)
                                        : key)
                                .toList();
        tracks.removeIf(track -> track.target().is(node) && track.property().equals(property));
        tracks.add(Track.of(Ref.to(node), property, keys).withInterpolation(Interpolation.BEZIER));
    }

    private static boolean isBent(float[][] samples, int i) {
        return IntStream.range(0, samples[i].length)
                .anyMatch(c -> Math.abs(samples[i - 1][c] + samples[i + 1][c] - 2 * samples[i][c]) > 10 * STILL);
    }

    /** Sends a wave down each chain, once in the clip. The chains start out of step with each other. */
    void sway(List<List<NodeId>> chains, double radians, boolean loops) {
        for (int chain = 0; chain < chains.size(); chain++) {
            List<NodeId> bones = chains.get(chain);
            for (int link = 0; link < bones.size(); link++) {
                double lag = 0.37 * chain + 0.13 * link;
                turn(bones.get(link), i -> {
                    double phase = (double) i / steps;
                    return radians
                            / Math.sqrt(bones.size())
                            * Motion.wave(phase - lag)
                            * (loops ? 1 : Motion.wave(phase / 2));
                });
            }
        }
    }

    Clip clip(String name, boolean loops) {
        return Clip.of(name, seconds, loops ? LoopMode.LINEAR : LoopMode.NONE, tracks);
    }
}
