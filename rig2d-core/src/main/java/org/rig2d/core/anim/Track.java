package org.rig2d.core.anim;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import lombok.With;
import org.rig2d.core.Extras;
import org.rig2d.core.Ref;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.property.TrackProperties;

/** The keys of one property of one node: at least one, sorted by time. Keys that share a time make a jump. */
@With
public record Track(Ref target, Property property, Interpolation interpolation, List<Key> keys, Extras extras) {
    public Track {
        Checks.that(!keys.isEmpty(), "a track needs at least one key");
        boolean sorted = true;
        for (int i = 1; i < keys.size(); i++) {
            sorted &= keys.get(i - 1).time() <= keys.get(i).time();
        }
        keys = sorted
                ? List.copyOf(keys)
                : keys.stream().sorted(Comparator.comparingDouble(Key::time)).toList();
        for (Key key : keys) {
            TrackProperties.check(property, keys.get(0).value(), key.value());
        }
    }

    /** A linear track. */
    public static Track of(Ref target, Property property, List<Key> keys) {
        return new Track(target, property, Interpolation.LINEAR, keys, Extras.EMPTY);
    }

    /** A linear track of these keys. */
    public static Track of(Ref target, Property property, Key... keys) {
        return of(target, property, List.of(keys));
    }

    /** How the value leaves the key at {@code index}. */
    public Interpolation interpolationAfter(int index) {
        return Objects.requireNonNullElse(keys.get(index).interpolation(), interpolation);
    }
}
