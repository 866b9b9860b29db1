package org.rig2d.core.internal.rig;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.clip.ChannelKind;
import org.rig2d.core.internal.clip.CompiledClip;

/**
 * Saves, restores or digests state, or writes it to and reads it from the fields of a snapshot's bytes. Each stateful
 * class passes its fields through, as in {@code x = state.pass("x", x)}, so one method serves all and they cannot
 * disagree.
 *
 * <p>The names are a stored format: one keeps its meaning for good, and state that changes its meaning or shape takes a
 * new name. Bytes are read into a new, stopped instance, and a field that they lack keeps the value that it is passed
 * with. So new state needs only a new name. Bytes may come from anyone: {@link #check} what could hang or break a tick.
 */
public final class StateTransfer {
    private enum Mode {
        SAVE,
        RESTORE,
        DIGEST,
        WRITE,
        READ
    }

    /** A group that is being written, with its lists of groups. */
    private record Group(Map<String, Object> fields, Map<String, List<Object>> lists) {
        Group() {
            this(new LinkedHashMap<>(), new LinkedHashMap<>());
        }
    }

    private final Mode mode;
    private final List<@Nullable Object> objects;
    private final Deque<Group> written = new ArrayDeque<>(0);
    private final Deque<Stored> read = new ArrayDeque<>(0);
    private @Nullable PoseBuffer pose;
    private @Nullable Function<String, CompiledClip> clips;
    private int nesting;
    private long[] words;
    private int word;
    private int object;
    private long hash = 0x243F6A8885A308D3L;

    private StateTransfer(Mode mode, long[] words, List<@Nullable Object> objects) {
        this.mode = mode;
        this.words = words;
        this.objects = objects;
    }

    public static StateTransfer saving() {
        return new StateTransfer(Mode.SAVE, new long[64], new ArrayList<>());
    }

    public static StateTransfer digesting() {
        return new StateTransfer(Mode.DIGEST, new long[0], List.of());
    }

    /** Writes the fields of the instance that owns {@code pose}. {@code nesting} counts the snapshots that hold this one. */
    public static StateTransfer writing(PoseBuffer pose, int nesting) {
        StateTransfer state = stored(Mode.WRITE, pose, nesting);
        state.written.push(new Group());
        return state;
    }

    /** The reverse of {@link #writing}. */
    public static StateTransfer reading(Stored fields, PoseBuffer pose, int nesting) {
        StateTransfer state = stored(Mode.READ, pose, nesting);
        state.read.push(fields);
        return state;
    }

    private static StateTransfer stored(Mode mode, PoseBuffer pose, int nesting) {
        StateTransfer state = new StateTransfer(mode, new long[0], List.of());
        state.pose = pose;
        state.nesting = nesting;
        return state;
    }

    /** Gives back, from the start, what this one saved. */
    public StateTransfer restoring() {
        return new StateTransfer(Mode.RESTORE, words, objects);
    }

    /** Whether values come out of it, from memory or from bytes. */
    public boolean isRestoring() {
        return mode == Mode.RESTORE || mode == Mode.READ;
    }

    public boolean isDigesting() {
        return mode == Mode.DIGEST;
    }

    /** Whether it writes or reads bytes. */
    public boolean isStored() {
        return mode == Mode.WRITE || mode == Mode.READ;
    }

    /** Whether it reads bytes, so that what follows from other fields must be worked out. */
    public boolean isReading() {
        return mode == Mode.READ;
    }

    public int nesting() {
        return nesting;
    }

    public long digest() {
        return hash;
    }

    /** What it has written. */
    public Map<String, Object> fields() {
        return written.element().fields;
    }

    /** Refuses bytes in which a field has a value that it can't have. */
    public void check(String name, boolean holds) {
        if (mode == Mode.READ) {
            field(name).check(holds);
        }
    }

    /** Puts what follows, up to {@link #leave}, in a group of its own. */
    public void enter(String name) {
        if (mode == Mode.READ) {
            read.push(field(name));
        } else if (mode == Mode.WRITE) {
            Group group = new Group();
            put(name, group.fields);
            written.push(group);
        }
    }

    /** As {@link #enter(String)}, for a group in a list. They are entered in order, from 0. */
    public void enter(String list, int index) {
        if (mode == Mode.READ) {
            read.push(field(list).at(index));
        } else if (mode == Mode.WRITE) {
            if (index == 0) {
                List<Object> items = new ArrayList<>();
                put(list, items);
                written.element().lists.put(list, items);
            }
            Group group = new Group();
            Objects.requireNonNull(written.element().lists.get(list)).add(group.fields);
            written.push(group);
        }
    }

    public void leave() {
        if (mode == Mode.READ) {
            read.pop();
        } else if (mode == Mode.WRITE) {
            written.pop();
        }
    }

    /** The length of a list of groups, of which bytes hold at most {@code most}. */
    public int count(String list, int count, int most) {
        return mode == Mode.READ
                ? field(list).size(most)
                : mode == Mode.WRITE ? Stored.within(list, count, most) : (int) word(count);
    }

    /** Whether bytes are being read that have such a field. */
    public boolean has(String name) {
        return mode == Mode.READ && !field(name).isAbsent();
    }

    private Stored field(String name) {
        return read.element().get(name);
    }

    private void put(String name, Object value) {
        if (fields().put(name, value) != null) {
            throw new IllegalStateException("two fields of one group are called " + name);
        }
    }

    private long word(long value) {
        if (mode == Mode.RESTORE) {
            return words[word++];
        }
        if (mode == Mode.DIGEST) {
            hash = (hash ^ value) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
            return value;
        }
        if (word == words.length) {
            words = Arrays.copyOf(words, 2 * word);
        }
        words[word++] = value;
        return value;
    }

    public long pass(String name, long value) {
        return isStored() ? pass(name, value, 0, same -> same, Stored::whole) : word(value);
    }

    public int pass(String name, int value) {
        return pass(name, value, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** For an index or a count, which bytes must give within a range. */
    public int pass(String name, int value, int least, int most) {
        return isStored() ? pass(name, value, 0, same -> same, field -> field.whole(least, most)) : (int) word(value);
    }

    public boolean pass(String name, boolean value) {
        return isStored() ? pass(name, value, 0, same -> same, Stored::flag) : word(value ? 1 : 0) != 0;
    }

    /** Bytes must give a finite number. */
    public float pass(String name, float value) {
        return isStored()
                ? pass(name, value, 0, same -> same, Stored::single)
                : Float.intBitsToFloat((int) word(Float.floatToIntBits(value)));
    }

    /** Bytes must give a finite number. */
    public double pass(String name, double value) {
        return isStored()
                ? pass(name, value, 0, same -> same, Stored::number)
                : Double.longBitsToDouble(word(Double.doubleToLongBits(value)));
    }

    /** For a speed or a weight, which bytes must give within the limit on those. */
    public float passFactor(String name, float value) {
        float passed = pass(name, value);
        if (mode == Mode.READ) {
            Checks.factor(name, passed);
        }
        return passed;
    }

    /** In place; the array's length must not have changed. */
    public void pass(String name, float[] values) {
        if (mode == Mode.WRITE) {
            put(name, values.clone());
        } else if (has(name)) {
            check(name, field(name).doubles().length == values.length);
            System.arraycopy(field(name).floats(), 0, values, 0, values.length);
        }
        for (int i = 0; !isStored() && i < values.length; i++) {
            values[i] = pass(name, values[i]);
        }
    }

    /** In place; the array's length must not have changed. */
    public void pass(String name, double[] values) {
        if (mode == Mode.WRITE) {
            put(name, values.clone());
        } else if (has(name)) {
            check(name, field(name).doubles().length == values.length);
            System.arraycopy(field(name).doubles(), 0, values, 0, values.length);
        }
        for (int i = 0; !isStored() && i < values.length; i++) {
            values[i] = pass(name, values[i]);
        }
    }

    /** An enum, stored by its name. */
    public <E extends Enum<E>> E pass(String name, E value, E[] choices) {
        return Objects.requireNonNull(passNullable(name, value, choices));
    }

    /** An enum, stored by its name. */
    public <E extends Enum<E>> @Nullable E passNullable(String name, @Nullable E value, E[] choices) {
        return passNullable(
                name, value, value == null ? 0 : value.ordinal(), Stored::nameOf, field -> field.choice(choices));
    }

    public @Nullable String passText(String name, @Nullable String text) {
        return passNullable(name, text, Objects.hashCode(text), same -> same, Stored::text);
    }

    /** Says where the clips that follow are found by name. */
    public void useClips(Function<String, CompiledClip> byName) {
        clips = byName;
    }

    /** A clip of the present player's, stored by its name. */
    public @Nullable CompiledClip passClip(String name, @Nullable CompiledClip clip) {
        return passNullable(
                name,
                clip,
                clip == null ? 0 : clip.name().hashCode(),
                CompiledClip::name,
                field -> Objects.requireNonNull(clips).apply(field.text()));
    }

    /** The index of a node, stored by its id. One that a reload has taken away goes as the root. */
    public int passNode(String name, int node) {
        return isStored()
                ? pass(
                        name,
                        node,
                        0,
                        index -> rig().node(index < rig().nodeCount() ? index : 0)
                                .id()
                                .text(),
                        field -> rig().indexOf(field))
                : pass(name, node);
    }

    private CompiledRig rig() {
        return Objects.requireNonNull(pose).rig();
    }

    /**
     * Numbers by channel, NaN where there is none; stored by node and property. Use the array that it returns, which may
     * have another length.
     */
    public float[] passChannels(String name, float[] values) {
        if (isStored()) {
            ChannelLayout layout = Objects.requireNonNull(pose).layout();
            return pass(
                    name,
                    values,
                    0,
                    all -> StoredChannels.write(all, layout, rig()),
                    field -> StoredChannels.read(field, layout, rig()));
        }
        int length = pass(name, values.length);
        float[] passed = length == values.length ? values : new float[length];
        pass(name, passed);
        return passed;
    }

    /** As {@link #passChannels}, for numbers of angles only, each at its channel divided by {@code spacing}. */
    public float[] passAngles(String name, float[] values, int spacing) {
        if (!isStored()) {
            return passChannels(name, values);
        }
        ChannelLayout layout = Objects.requireNonNull(pose).layout();
        float[] byChannel = new float[layout.size()];
        for (int c = 0; c < byChannel.length; c++) {
            byChannel[c] = layout.kindOf(c) == ChannelKind.ANGLE && c / spacing < values.length
                    ? values[c / spacing]
                    : Float.NaN;
        }
        byChannel = passChannels(name, byChannel);
        float[] passed = new float[layout.size() / spacing + 1];
        Arrays.fill(passed, Float.NaN);
        for (int c = 0; c < byChannel.length; c++) {
            if (layout.kindOf(c) == ChannelKind.ANGLE) {
                passed[c / spacing] = byChannel[c];
            }
        }
        return mode == Mode.READ ? passed : values;
    }

    /**
     * An immutable object, kept by reference in memory.
     *
     * @param identity stands for it in a digest, so it must be the same on any JVM
     * @param write gives what bytes hold of it: one of the things that a {@link Stored} can be
     */
    public <T> @Nullable T passNullable(
            String name, @Nullable T value, int identity, Function<T, Object> write, Function<Stored, T> parse) {
        if (mode == Mode.READ) {
            // Only what was written as nothing is null: a field that older bytes lack keeps its value.
            boolean named = read.element().raw() instanceof Map<?, ?> fields && fields.containsKey(name);
            return named ? field(name).ifPresent(parse) : value;
        }
        if (mode == Mode.WRITE) {
            put(name, value == null ? new Stored(name, null) : write.apply(value));
        }
        return keepNullable(value, identity);
    }

    /** As {@link #passNullable(String, Object, int, Function, Function)}, for what is never null. */
    public <T> T pass(String name, T value, int identity, Function<T, Object> write, Function<Stored, T> parse) {
        T passed = passNullable(name, value, identity, write, parse);
        check(name, passed != null);
        return Objects.requireNonNull(passed);
    }

    /** An immutable object that stays out of bytes, because it follows from other fields. */
    @SuppressWarnings("unchecked")
    public <T> @Nullable T keepNullable(@Nullable T value, int identity) {
        if (mode == Mode.RESTORE) {
            return (T) objects.get(object++);
        }
        if (mode == Mode.DIGEST) {
            word(value == null ? -1 : identity);
        } else if (mode == Mode.SAVE) {
            objects.add(value);
        }
        return value;
    }

    /** As {@link #keepNullable}, for what is never null. */
    public <T> T keep(T value, int identity) {
        return Objects.requireNonNull(keepNullable(value, identity));
    }

    /** A number that stays out of bytes, because it follows from other fields. */
    public long keep(long value) {
        return isStored() ? value : word(value);
    }
}
