package org.rig2d.core.internal.playback;

import java.util.Arrays;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.rig.StateTransfer;

/** The clips of one layer: the first, which may be none, and those that each fade in over all before them. */
final class LayerFades {
    private static final int MOST = 6;

    /** A clip with its fade, and the way round by which it is laid over what lies under the layer. */
    static final class Entry {
        final Fade fade = new Fade();
        final Playhead head = fade.head;
        final KeptTurns laid = new KeptTurns();
    }

    private Entry top = new Entry();
    private Entry[] entries = {top};
    private int count = 1;

    /** The newest. */
    Entry top() {
        return top;
    }

    int count() {
        return count;
    }

    Entry get(int index) {
        return entries[index];
    }

    boolean isFull() {
        return count == MOST;
    }

    boolean keys(int node) {
        for (int i = 0; i < count; i++) {
            CompiledClip clip = entries[i].head.clip;
            if (clip != null && clip.keys(node)) {
                return true;
            }
        }
        return false;
    }

    /** Adds a fade of so many ticks on top, for the caller to start. With none, everything older goes. */
    Playhead push(double ticks) {
        if (ticks > 0) {
            resize(count + 1);
        } else {
            settle();
        }
        top.fade.elapsed = 0;
        top.fade.duration = Math.max(0, ticks);
        top.fade.turns.forget();
        top.laid.forget();
        return top.head;
    }

    private void resize(int size) {
        while (entries.length < size) {
            entries = Arrays.copyOf(entries, entries.length + 1);
            entries[entries.length - 1] = new Entry();
        }
        count = size;
        top = entries[count - 1];
    }

    /** Leaves the newest alone. */
    void settle() {
        dropOldest(count - 1);
    }

    void dropOldest(int dropped) {
        for (int i = 0; i < dropped; i++) {
            Entry oldest = entries[0];
            System.arraycopy(entries, 1, entries, 0, entries.length - 1);
            entries[entries.length - 1] = oldest;
        }
        count -= dropped;
    }

    /** Moves every clip on by {@code step} ticks, and every fade by one. */
    void advance(float step) {
        int arrived = 0;
        for (int i = 0; i < count; i++) {
            Entry entry = entries[i];
            if (entry.head.clip != null) {
                entry.head.advance(step);
            }
            arrived = i > 0 && ++entry.fade.elapsed >= entry.fade.duration ? i : arrived;
        }
        dropOldest(arrived);
    }

    /** Passes each clip but the newest, with the fade over it. */
    void transfer(StateTransfer state) {
        if (count > 1 || !state.isDigesting()) {
            resize(1 + state.count("fades", count - 1, MOST - 1));
        }
        for (int i = 0; i < count - 1; i++) {
            Fade fade = entries[i + 1].fade;
            state.enter("fades", i);
            entries[i].head.transfer(state);
            fade.elapsed = state.pass("elapsed", fade.elapsed);
            fade.duration = state.pass("duration", fade.duration);
            fade.turns.transfer(state);
            state.leave();
        }
    }
}
