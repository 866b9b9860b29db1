package org.rig2d.core.internal.playback;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.internal.rig.Stored;
import org.rig2d.core.play.RigEvent;
import org.rig2d.core.play.RigListener;

/** Holds a tick's events in order of time until the tick is over. Its entries are reused. */
final class EventQueue {
    private static final RigListener[] NOBODY = {};

    private final ArrayList<Entry> entries = new ArrayList<>(0);
    private RigListener[] listeners = NOBODY;
    private int head;
    private int size;

    private static final class Entry implements RigEvent {
        private Kind kind = Kind.EVENT;
        private String name = "";
        private String source = "";
        private double tick;
        private int node;
        private List<Object> args = List.of();
        private @Nullable EventSound sound;
        private @Nullable Playhead wrapped;

        @Override
        public Kind kind() {
            return kind;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public String source() {
            return source;
        }

        @Override
        public double time() {
            return Ticks.seconds(tick);
        }

        @Override
        public int node() {
            return node;
        }

        @Override
        public List<Object> args() {
            return args;
        }

        @Override
        public @Nullable EventSound sound() {
            return sound;
        }

        @Override
        public String toString() {
            return kind + " " + name + " at " + time();
        }
    }

    void listen(RigListener listener) {
        listeners = Arrays.copyOf(listeners, listeners.length + 1);
        listeners[listeners.length - 1] = listener;
    }

    void unlisten(RigListener listener) {
        listeners =
                Arrays.stream(listeners).filter(each -> !each.equals(listener)).toArray(RigListener[]::new);
    }

    void add(RigEvent.Kind kind, String name, String source, double tick, int node, List<Object> args) {
        add(kind, name, source, tick, node, args, null, null);
    }

    /** {@code wrapped} is the playhead that fired it, if that was past the end of the pass in which its tick began. */
    void add(
            RigEvent.Kind kind,
            String name,
            String source,
            double tick,
            int node,
            List<Object> args,
            @Nullable EventSound sound,
            @Nullable Playhead wrapped) {
        if (size - head == Limits.EVENTS_A_TICK) {
            clear();
            throw new RigException("more than %d events fire in one tick of '%s'; make it longer or slower"
                    .formatted(Limits.EVENTS_A_TICK, source));
        }
        if (size == entries.size()) {
            entries.add(new Entry());
        }
        Entry entry = entries.get(size);
        entry.kind = kind;
        entry.name = name;
        entry.source = source;
        entry.tick = tick;
        entry.node = node;
        entry.args = args;
        entry.sound = sound;
        entry.wrapped = wrapped;
        int at = size++;
        for (; at > head && entries.get(at - 1).tick > tick; at--) {
            entries.set(at, entries.get(at - 1));
        }
        entries.set(at, entry);
    }

    /** Takes back what a loop fired, from tick {@code since} on, in a pass that it turns out not to play. */
    void withdraw(Playhead wrapped, double since) {
        for (int i = size - 1; i >= head; i--) {
            if (entries.get(i).wrapped == wrapped && entries.get(i).tick >= since) {
                entries.add(entries.remove(i));
                size--;
            }
        }
    }

    /** Gives what is waiting the indices of a new version of the rig. What befell a node that has gone is the root's. */
    void rebind(Document old, Document changed) {
        for (Entry entry : entries.subList(head, size)) {
            entry.node = Math.max(0, changed.indexOf(old.nodes().get(entry.node).id()));
        }
    }

    boolean isWaiting() {
        return head < size;
    }

    boolean isHeard() {
        return listeners.length > 0;
    }

    /** Delivers what is waiting, but not what the listeners add meanwhile. */
    void deliver() {
        for (int left = size - head; left > 0 && head < size; left--) {
            Entry entry = entries.get(head++);
            for (RigListener listener : listeners) {
                listener.on(entry);
            }
        }
        if (head == size) {
            clear();
        }
    }

    void clear() {
        head = 0;
        size = 0;
    }

    /** Undelivered events belong in a snapshot, but they are no part of the simulation, so not in a digest. */
    void transfer(StateTransfer state) {
        if (state.isDigesting()) {
            return;
        }
        int count = state.count("events", size - head, Limits.EVENTS_A_TICK);
        if (state.isRestoring()) {
            head = 0;
            size = count;
            while (entries.size() < count) {
                entries.add(new Entry());
            }
        }
        for (int i = 0; i < count; i++) {
            Entry entry = entries.get(head + i);
            state.enter("events", i);
            entry.kind = state.pass("kind", entry.kind, RigEvent.Kind.values());
            entry.name = state.pass("name", entry.name, 0, same -> same, Stored::text);
            entry.source = state.pass("source", entry.source, 0, same -> same, Stored::text);
            entry.tick = state.pass("tick", entry.tick);
            entry.node = state.passNode("node", entry.node);
            entry.args = state.pass("args", entry.args, 0, StoredMotion::ofArgs, StoredMotion::args);
            entry.sound = state.passNullable(
                    "sound", state.isReading() ? null : entry.sound, 0, StoredMotion::of, StoredMotion::sound);
            state.leave();
            entry.wrapped = state.isRestoring() ? null : entry.wrapped;
        }
    }
}
