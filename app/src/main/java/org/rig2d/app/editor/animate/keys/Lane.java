package org.rig2d.app.editor.animate.keys;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.edit.KeyId;
import org.rig2d.core.internal.property.TrackProperties;

/**
 * One row of the dope sheet.
 *
 * @param target the node of its tracks; empty for the summary and the events
 * @param times of its keys, ascending and each once
 */
record Lane(Kind kind, String title, Ref target, List<Track> tracks, List<ClipEvent> events, SortedTimes times) {
    enum Kind {
        SUMMARY,
        EVENTS,
        NODE,
        TRACK
    }

    /** Its keys from one time to another, both included. */
    Set<KeyId> keys(double from, double to) {
        Set<KeyId> keys = new LinkedHashSet<>();
        for (Track track : tracks) {
            for (Key key : track.keys()) {
                if (key.time() >= from && key.time() <= to) {
                    keys.add(KeyId.of(track, key));
                }
            }
        }
        events.stream()
                .filter(event -> event.time() >= from && event.time() <= to)
                .forEach(event -> keys.add(KeyId.of(event)));
        return keys;
    }

    Set<KeyId> keys() {
        return keys(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** The artist's word for a property. */
    static String titleOf(Property property) {
        if (!property.parameterName().isEmpty()) {
            return property.parameterName();
        }
        String title = TrackProperties.typeOf(property).title();
        String name = title.isEmpty() ? property.name().replace('_', ' ') : title;
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }
}
