package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.property.TrackProperties;

/** Keys a node afresh in one clip, in those parts of its transform whose present keys miss a wanted motion. */
final class Rekeying {
    /** In units, radians or shares of a scale: a hundredth of a pixel, on a limb one unit long. */
    private static final float TOLERANCE = 1e-4f;

    private static final int SAMPLES_A_SECOND = 60;
    private static final int MOST_STEPS = 3600;
    private static final int MOST_HALVINGS = 6;

    /** A node's local transform over time. Where several transforms would do, it gives the one nearest to {@code like}. */
    @FunctionalInterface
    interface Motion {
        Transform at(float time, Transform like);
    }

    @SuppressWarnings("ImmutableEnumChecker")
    private enum Channel {
        POSITION(Property.POSITION, TrackProperties::isPosition),
        ANGLE(Property.ANGLE, Property::isRotation),
        SCALE(Property.SCALE, TrackProperties::isScale),
        SKEW(Property.SKEW, Property.SKEW::equals);

        private final Property property;
        private final Predicate<Property> keyedBy;

        Channel(Property property, Predicate<Property> keyedBy) {
            this.property = property;
            this.keyedBy = keyedBy;
        }

        float[] of(Transform local) {
            return switch (this) {
                case POSITION ->
                    new float[] {local.position().x(), local.position().y()};
                case ANGLE -> new float[] {local.angle()};
                case SCALE -> new float[] {local.scale().x(), local.scale().y()};
                case SKEW -> new float[] {local.skew()};
            };
        }

        /** Whether {@code local} is off the point midway between two others. */
        boolean strays(Transform local, Transform first, Transform second) {
            float[] own = of(local);
            float[] a = of(first);
            float[] b = of(second);
            return IntStream.range(0, own.length).anyMatch(i -> {
                float gap = own[i] - (a[i] + b[i]) / 2;
                return Math.abs(this == ANGLE ? Trig.wrap(gap) : gap) > TOLERANCE * Math.max(1, Math.abs(own[i]) / 10);
            });
        }
    }

    /** The value just before a jump is {@code read} a moment earlier than the {@code time} of its key. */
    private record Sample(float time, float read, Transform local) {}

    private final Motion motion;
    private final List<Sample> samples = new ArrayList<>();

    private Rekeying(Motion motion) {
        this.motion = motion;
    }

    /** {@code causes} are the tracks that the motion comes from: it may turn sharply or jump at their keys alone. */
    static Clip follow(Clip clip, NodeId id, Transform setup, List<Track> causes, Motion motion) {
        if (causes.isEmpty()) {
            return clip;
        }
        TransformTracks present = new TransformTracks(clip, id, setup);
        Rekeying rekeying = new Rekeying(motion);
        rekeying.sample(causes, present);
        List<Track> tracks = new ArrayList<>(clip.tracks());
        for (Channel channel : Channel.values()) {
            if (rekeying.samples.stream().anyMatch(sample -> {
                Transform keyed = present.at(sample.read);
                return channel.strays(sample.local, keyed, keyed);
            })) {
                tracks.removeIf(track -> track.target().is(id) && channel.keyedBy.test(track.property()));
                List<Key> keys = Lists.map(rekeying.samples, sample -> Key.of(sample.time, channel.of(sample.local)));
                tracks.add(KeyReduction.reduce(Track.of(Ref.to(id), channel.property, keys), TOLERANCE));
            }
        }
        return tracks.equals(clip.tracks()) ? clip : clip.withTracks(tracks);
    }

    private void sample(List<Track> causes, TransformTracks present) {
        NavigableSet<Float> times = new TreeSet<>();
        Set<Float> jumps = new HashSet<>();
        for (Track track : causes) {
            for (int k = 0; k < track.keys().size(); k++) {
                float time = track.keys().get(k).time();
                times.add(time);
                if (k > 0
                        && (track.interpolationAfter(k - 1) == Interpolation.STEP
                                || track.keys().get(k - 1).time() == time)) {
                    jumps.add(time);
                }
            }
        }
        float start = times.first();
        float step = Math.max(1f / SAMPLES_A_SECOND, (times.last() - start) / MOST_STEPS);
        Transform like = present.at(Math.nextDown(start));
        for (float time : times) {
            float from = samples.isEmpty() ? time : last().time;
            int steps = Math.round((time - from) / step);
            for (int i = 1; i < steps; i++) {
                float between = from + (time - from) * i / steps;
                reach(new Sample(between, between, motion.at(between, last().local)), MOST_HALVINGS);
            }
            float read = jumps.contains(time) ? Math.nextDown(time) : time;
            reach(new Sample(time, read, motion.at(read, samples.isEmpty() ? like : last().local)), MOST_HALVINGS);
            if (jumps.contains(time)) {
                samples.add(new Sample(time, time, motion.at(time, last().local)));
            }
        }
    }

    /** Adds a sample, after as many others as it takes for straight lines to follow the motion there. */
    private void reach(Sample end, int halvings) {
        if (halvings > 0 && !samples.isEmpty()) {
            Sample start = last();
            float time = (start.time + end.time) / 2;
            Sample middle = new Sample(time, time, motion.at(time, start.local));
            if (time > start.time
                    && time < end.read
                    && Stream.of(Channel.values())
                            .anyMatch(each -> each.strays(middle.local, start.local, end.local))) {
                reach(middle, halvings - 1);
                reach(new Sample(end.time, end.read, motion.at(end.read, last().local)), halvings - 1);
                return;
            }
        }
        samples.add(end);
    }

    private Sample last() {
        return samples.get(samples.size() - 1);
    }
}
