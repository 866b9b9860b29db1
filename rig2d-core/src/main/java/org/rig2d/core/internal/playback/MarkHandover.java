package org.rig2d.core.internal.playback;

import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.clip.TimedEvent;

/**
 * Says when one clip of a blend space may take over the firing of events from another. A walk's step and a run's lie at
 * slightly different phases, and a change between the two would fire that step twice, or never.
 */
final class MarkHandover {
    private MarkHandover() {}

    /** Whether, at a phase from 0 to 1, both clips have passed the same ones of the marks whose names they share. */
    static boolean isSafe(CompiledClip from, CompiledClip to, double phase, boolean loops) {
        for (TimedEvent mark : from.marks()) {
            String name = mark.name();
            if (countUpTo(to, name, 1) == 0) {
                continue;
            }
            if (loops
                    ? !lastMarksPair(from, to, name, phase)
                    : countUpTo(from, name, phase) != countUpTo(to, name, phase)) {
                return false;
            }
        }
        return true;
    }

    private static int countUpTo(CompiledClip clip, String name, double phase) {
        int count = 0;
        for (TimedEvent mark : clip.marks()) {
            count += mark.name().equals(name) && mark.tick() / clip.length() <= phase ? 1 : 0;
        }
        return count;
    }

    /** Whether the two clips' last marks are nearer to each other than either is to the other clip's next. */
    private static boolean lastMarksPair(CompiledClip from, CompiledClip to, String name, double phase) {
        double lastFrom = nearest(from, name, phase, false);
        double lastTo = nearest(to, name, phase, false);
        double apart = Math.abs(lastFrom - lastTo);
        return apart <= nearest(to, name, phase, true) - lastFrom && apart <= nearest(from, name, phase, true) - lastTo;
    }

    /** The phase of a loop's next mark of that name, or of its last, which may lie in the pass after or before. */
    private static double nearest(CompiledClip clip, String name, double phase, boolean next) {
        double nearest = next ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        for (TimedEvent mark : clip.marks()) {
            if (mark.name().equals(name)) {
                double at = mark.tick() / clip.length();
                nearest = next
                        ? Math.min(nearest, at > phase ? at : at + 1)
                        : Math.max(nearest, at <= phase ? at : at - 1);
            }
        }
        return nearest;
    }
}
