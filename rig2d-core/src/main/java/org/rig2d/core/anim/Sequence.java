package org.rig2d.core.anim;

import java.util.Comparator;
import java.util.List;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.internal.check.Checks;

/**
 * Timed changes to a player. Events are sorted by time; those at one time keep their order.
 *
 * @param duration null ends it when its last event has arrived
 * @param origin the file that it is stored in; empty if inline
 */
@With
public record Sequence(
        String name, @Nullable Float duration, boolean loop, List<SequenceEvent> events, String origin, Extras extras) {
    public Sequence {
        events = events.stream()
                .sorted(Comparator.comparingDouble(SequenceEvent::time))
                .toList();
        events.forEach(event -> Checks.atLeast("an event's time", event.time(), 0));
        Checks.atLeast("duration", duration == null ? 0 : duration, 0);
        Checks.that(
                !loop || length(duration, events) > 0,
                "looping sequence has zero duration; give it a duration or turn loop off");
    }

    /** A sequence that plays once, and lasts as long as its events do. */
    public static Sequence of(String name, List<SequenceEvent> events) {
        return new Sequence(name, null, false, events, "", Extras.EMPTY);
    }

    /** The seconds that one pass takes. */
    public float length() {
        return length(duration, events);
    }

    private static float length(@Nullable Float duration, List<SequenceEvent> events) {
        return duration != null
                ? duration
                : (float) events.stream()
                        .mapToDouble(event -> event.time() + event.transition())
                        .max()
                        .orElse(0);
    }
}
