package org.rig2d.export.internal.format;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.internal.curve.BlendWeights;
import org.rig2d.core.internal.curve.StepSync;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.tree.BlendSpaces;

/** How a blend space plays while its parameters stand at their defaults, for a format that can't hold one. */
final class SpacesAtDefaults {
    private SpacesAtDefaults() {}

    /** With each blend space made as long as its blend is, and given the events and calls that the blend fires. */
    static Document timed(Document document) {
        return document.mapNodes(node -> ComponentTypes.ANIMATOR.update(
                node,
                animator -> animator.withClips(animator.clips().stream()
                        .map(clip -> timed(document, animator, clip))
                        .toList())));
    }

    /** The events and calls of one point's clip, at the times when a blend that keeps step comes to them. */
    private static Clip inStep(StepSync sync, List<Clip> members, float[] weights, int point) {
        double[] reached = new double[sync.steps() + 1];
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            double weight = BlendSpaces.isPose(members.get(i)) ? 0 : weights[i];
            total += weight;
            for (int step = 0; step < reached.length; step++) {
                reached[step] += weight * Ticks.seconds(sync.ticksUpTo(i, step));
            }
        }
        double whole = total == 0 ? 1 : total;
        Clip clip = members.get(point);
        StepSync.Timing timing = sync.timing(point);
        Function<Float, Stream<Float>> times =
                time -> IntStream.range(0, timing == null ? 1 : timing.laps()).mapToObj(lap -> {
                    double step =
                            timing == null ? time / clip.length() * sync.steps() : timing.stepAt(Ticks.of(time), lap);
                    int last = Math.max(0, Math.min(sync.steps() - 1, (int) step));
                    return (float) ((reached[last] + (step - last) * (reached[last + 1] - reached[last])) / whole);
                });
        return clip.withEvents(clip.events().stream()
                        .flatMap(event -> times.apply(event.time()).map(event::withTime))
                        .sorted(Comparator.comparingDouble(ClipEvent::time))
                        .toList())
                .mapTracks(track -> !track.property().equals(Property.METHOD)
                        ? track
                        : track.withKeys(track.keys().stream()
                                .flatMap(key -> times.apply(key.time()).map(key::withTime))
                                .sorted(Comparator.comparingDouble(Key::time))
                                .toList()));
    }

    private static Clip timed(Document document, Animator animator, Clip clip) {
        BlendSpace space = clip.blendSpace();
        if (space == null || space.points().isEmpty()) {
            return clip;
        }
        BlendSpaces.check(document, animator, clip);
        List<Clip> members = space.points().stream()
                .map(point ->
                        point.clip().isEmpty() ? Clip.of("", 1, LoopMode.NONE, List.of()) : animator.clip(point.clip()))
                .toList();
        Parameter x = document.parameter(space.x());
        Parameter y = space.y().isEmpty() ? null : document.parameter(space.y());
        float[] weights = new float[members.size()];
        new BlendWeights(space, x, y, members.stream().allMatch(BlendSpaces::isPose))
                .weigh(x.defaultValue(), y == null ? 0 : y.defaultValue(), weights);
        StepSync sync = StepSync.of(space.sync(), members);
        double total = 0;
        double sum = 0;
        int heaviest = 0;
        for (int i = 0; i < weights.length; i++) {
            double weight = BlendSpaces.isPose(members.get(i)) ? 0 : weights[i];
            total += weight;
            sum += weight * (sync == null ? members.get(i).length() : Ticks.seconds(sync.ticksUpTo(i, sync.steps())));
            boolean leads = weights[i] > weights[heaviest]
                    || (weights[i] == weights[heaviest] && BlendSpaces.isPose(members.get(heaviest)));
            heaviest = leads ? i : heaviest;
        }
        float length = total == 0 ? clip.length() : (float) (sum / total);
        Clip own = ClipEdits.stretch(clip, length);
        Clip leader = sync == null
                ? ClipEdits.stretch(members.get(heaviest), length)
                : inStep(sync, members, weights, heaviest);
        return own.withEvents(Stream.concat(own.events().stream(), leader.events().stream())
                        .toList())
                .withTracks(Stream.concat(
                                own.tracks().stream(),
                                leader.tracks().stream()
                                        .filter(track -> track.property().equals(Property.METHOD)))
                        .toList());
    }
}
