package org.rig2d.app.editor.animate.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.ArgumentsText;
import org.rig2d.app.editor.model.Field;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.edit.KeyId;
import org.rig2d.core.internal.check.Checks;

/** The name and arguments of the events, or method keys, at the one moment that is selected. */
final class EventFields {
    /** One event or call; {@code index} is its place among the clip's events, or its track's keys. */
    record Mark(KeyId key, int index) {
        boolean isEvent() {
            return key.property().equals(KeyId.EVENTS);
        }
    }

    private final Timeline timeline;

    EventFields(Timeline timeline) {
        this.timeline = timeline;
    }

    List<Mark> selected() {
        Clip clip = timeline.clip();
        if (clip == null || timeline.selected().size() != 1) {
            return List.of();
        }
        KeyId key = timeline.selected().iterator().next();
        List<KeyId> all = key.property().equals(KeyId.EVENTS)
                ? clip.events().stream().map(KeyId::of).toList()
                : clip.tracks().stream()
                        .filter(track -> key.isOn(track) && key.property().equals(Property.METHOD))
                        .limit(1)
                        .flatMap(track -> track.keys().stream().map(each -> KeyId.of(track, each)))
                        .toList();
        return IntStream.range(0, all.size())
                .filter(i -> all.get(i).equals(key))
                .mapToObj(i -> new Mark(key, i))
                .toList();
    }

    Field<String> name(Mark mark) {
        return Field.of(() -> read(mark).method(), name -> {
            Checks.that(!name.isBlank(), "it needs a name");
            write(mark, new Value.Call(name.strip(), read(mark).args()));
        });
    }

    Field<String> arguments(Mark mark) {
        return Field.of(
                () -> ArgumentsText.spell(read(mark).args()),
                text -> write(
                        mark,
                        new Value.Call(
                                read(mark).method(),
                                ArgumentsText.parse(text, read(mark).args()))));
    }

    /** Null unless the mark is an event. */
    @Nullable
    ClipEvent event(Mark mark) {
        Clip clip = timeline.clip();
        return clip == null || !mark.isEvent() || mark.index >= clip.events().size()
                ? null
                : clip.events().get(mark.index);
    }

    @Nullable
    EventSound sound(Mark mark) {
        ClipEvent event = event(mark);
        return event == null ? null : event.sound();
    }

    /** The first selected event that has a sound, or null. */
    @Nullable
    ClipEvent sounding() {
        return selected().stream()
                .filter(mark -> sound(mark) != null)
                .findFirst()
                .map(this::event)
                .orElse(null);
    }

    /** Null makes the event silent. */
    void setSound(Mark mark, @Nullable EventSound sound) {
        timeline.reshape(sound == null ? "Remove sound" : "Edit sound", (clip, selected) -> {
            List<ClipEvent> events = new ArrayList<>(clip.events());
            events.set(mark.index, events.get(mark.index).withSound(sound));
            return clip.withEvents(events);
        });
    }

    /** A number of the event's sound, which it must have. It is set when a drag ends. */
    Field<Float> ofSound(Mark mark, Function<EventSound, Float> read, BiFunction<EventSound, Float, EventSound> write) {
        return Field.of(
                () -> read.apply(Objects.requireNonNull(sound(mark))),
                value -> setSound(mark, write.apply(Objects.requireNonNull(sound(mark)), value)));
    }

    private Value.Call read(Mark mark) {
        Clip clip = Objects.requireNonNull(timeline.clip());
        if (mark.isEvent()) {
            return new Value.Call(
                    clip.events().get(mark.index).name(),
                    clip.events().get(mark.index).args());
        }
        return (Value.Call) trackOf(clip, mark).keys().get(mark.index).value();
    }

    private static Track trackOf(Clip clip, Mark mark) {
        return clip.tracks().stream().filter(mark.key::isOn).findFirst().orElseThrow();
    }

    private void write(Mark mark, Value.Call call) {
        timeline.reshape(mark.isEvent() ? "Edit event" : "Edit method key", (clip, selected) -> {
            if (mark.isEvent()) {
                List<ClipEvent> events = new ArrayList<>(clip.events());
                events.set(
                        mark.index,
                        events.get(mark.index).withName(call.method()).withArgs(call.args()));
                return clip.withEvents(events);
            }
            Track own = trackOf(clip, mark);
            List<Key> keys = new ArrayList<>(own.keys());
            keys.set(mark.index, keys.get(mark.index).withValue(call));
            return clip.mapTracks(track -> track.equals(own) ? own.withKeys(keys) : track);
        });
    }
}
