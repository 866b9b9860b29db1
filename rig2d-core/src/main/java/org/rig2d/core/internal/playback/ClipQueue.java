package org.rig2d.core.internal.playback;

import java.util.ArrayList;
import java.util.function.Predicate;
import org.rig2d.core.internal.rig.StateTransfer;

/** The clips that wait their turn as base clips, or in a layer. Its entries are reused. */
final class ClipQueue {
    /** The {@code fadeOut} of a clip that loops or holds its end, as it would anywhere else. */
    static final float STAYS = -1;

    static final class Entry {
        String clip = "";
        float fadeIn;
        float fadeOut;
    }

    private final ArrayList<Entry> entries = new ArrayList<>(0);
    private int count;

    boolean isEmpty() {
        return count == 0;
    }

    void add(String clip, float fadeIn, float fadeOut) {
        Entry entry = at(count++);
        entry.clip = clip;
        entry.fadeIn = fadeIn;
        entry.fadeOut = fadeOut;
    }

    private Entry at(int index) {
        if (index == entries.size()) {
            entries.add(new Entry());
        }
        return entries.get(index);
    }

    /** Takes out the first, which is good until the next {@link #add}. */
    Entry take() {
        Entry first = entries.remove(0);
        entries.add(first);
        count--;
        return first;
    }

    void clear() {
        count = 0;
    }

    void keep(Predicate<String> known) {
        entries.subList(count, entries.size()).clear();
        entries.removeIf(entry -> !known.test(entry.clip));
        count = entries.size();
    }

    void transfer(StateTransfer state, ClipLibrary library) {
        if (state.isDigesting()) {
            state.keep(entries.stream()
                    .limit(count)
                    .map(entry -> entry.clip)
                    .toList()
                    .hashCode());
            return;
        }
        count = state.count("queue", count, Integer.MAX_VALUE);
        for (int i = 0; i < count; i++) {
            Entry entry = at(i);
            entry.fadeOut = state.isReading() ? STAYS : entry.fadeOut;
            state.enter("queue", i);
            entry.clip = state.pass(
                    "clip",
                    entry.clip,
                    entry.clip.hashCode(),
                    same -> same,
                    field -> library.get(field.text()).name());
            entry.fadeIn = state.pass("duration", entry.fadeIn);
            entry.fadeOut = state.pass("fade_out", entry.fadeOut);
            state.check("clip", !entry.clip.isEmpty());
            state.leave();
        }
    }
}
