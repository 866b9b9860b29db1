package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;

/** Turns a run of keys round, so that mirroring their times plays the same curve backward. */
final class KeyReversal {
    private KeyReversal() {}

    /** The keys, last first and still at their old times. Each takes over the segment that led into it. */
    static List<Key> of(Track track, List<Key> keys) {

        List<Key> reversed = new ArrayList<>();
        for (int i = keys.size() - 1; i >= 0; i--) {
            Key key = keys.get(i);
            Key before = keys.get(i > 0 ? i - 1 : keys.size() - 1);
            // A held value shows after its key, so backward it must be keyed where it used to end.
            boolean held = i > 0 && !track.property().equals(Property.METHOD) && isStep(track, before);
            float valueSign = track.property().equals(Property.DEFORM) ? -1 : 1;
            Key turned = new Key(
                    key.time(),
                    key.value(),
                    backward(keys.get(i + 1 < keys.size() ? i + 1 : 0).ease()),
                    before.interpolation(),
                    KeyHandles.scaled(key.handleOut(), -1, valueSign),
                    KeyHandles.scaled(key.handleIn(), -1, valueSign),
                    KeyHandles.times(key.tangentOut(), -1),
                    KeyHandles.times(key.tangentIn(), -1),
                    key.extras());
            // The key's own value is still needed where a curve arrives at it, or where it held past the last key.
            boolean ownValueShows = i + 1 == keys.size() || !isStep(track, key);
            if (!held || (ownValueShows && !before.value().equals(key.value()))) {
                reversed.add(turned);
            }
            if (held) {
                reversed.add(turned.withValue(before.value()));
            }
        }
        return reversed;
    }

    private static boolean isStep(Track track, Key from) {
        return KeyHandles.isStepped(track)
                || Objects.requireNonNullElse(from.interpolation(), track.interpolation()) == Interpolation.STEP;
    }

    /** An ease in, played backward, is that ease out; the two-sided ones are their own reverse. */
    private static Ease backward(Ease ease) {
        int mode = (ease.ordinal() - 1) % 4;
        return ease == Ease.LINEAR || mode > 1 ? ease : Ease.values()[ease.ordinal() + 1 - 2 * mode];
    }
}
