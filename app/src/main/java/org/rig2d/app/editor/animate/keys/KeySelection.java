package org.rig2d.app.editor.animate.keys;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Property;
import org.rig2d.core.edit.KeyId;

/** The selected keys, indexed for drawing. */
final class KeySelection {
    static final KeySelection NONE = new KeySelection(Set.of());

    private final Set<KeyId> keys;
    private final Map<Ref, Map<Property, DoubleStream.Builder>> gathered = new HashMap<>();
    private final Map<Ref, Map<Property, SortedTimes>> byTrack = new HashMap<>();
    private final SortedTimes times;

    KeySelection(Set<KeyId> keys) {
        this.keys = keys;
        for (KeyId key : keys) {
            gathered.computeIfAbsent(key.target(), target -> new HashMap<>())
                    .computeIfAbsent(key.property(), property -> DoubleStream.builder())
                    .add(key.time());
        }
        times = SortedTimes.of(keys.stream().mapToDouble(KeyId::time));
    }

    Set<KeyId> keys() {
        return keys;
    }

    SortedTimes times() {
        return times;
    }

    /** The times at which the lane has a selected key. */
    SortedTimes on(Lane lane) {
        return switch (lane.kind()) {
            case SUMMARY -> times;
            case EVENTS -> on(Ref.EMPTY, KeyId.EVENTS);
            case NODE, TRACK ->
                SortedTimes.union(lane.tracks().stream().map(track -> on(track.target(), track.property())));
        };
    }

    SortedTimes on(Ref target, Property property) {
        DoubleStream.Builder raw = gathered.getOrDefault(target, Map.of()).get(property);
        return raw == null
                ? SortedTimes.NONE
                : byTrack.computeIfAbsent(target, unused -> new HashMap<>())
                        .computeIfAbsent(property, unused -> SortedTimes.of(raw.build()));
    }
}
