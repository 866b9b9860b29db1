package org.rig2d.core.internal.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.StateTransfer;

/** The values that a game has given to properties and bones of one instance. Changing one again allocates nothing. */
public final class Overrides {
    /** Where in a pose a value comes in. */
    enum Stage {
        /** In place of the setup value, under the clips. */
        RESTING,
        /** Over the clips, layers and tweens. */
        HELD,
        /** Added to a node's local transform. */
        ADJUSTED,
        /** A node's origin, in the game's world. */
        PINNED
    }

    private record Place(Stage stage, int node, Property property, Value like, int at, int width) {}

    private record Entry(Place place, float[] values) {}

    private static final int MOST_STORED = 10_000;
    private static final Value ANY_POINT = Value.of(0, 0);

    private final Evaluator evaluator;
    private final ArrayList<Entry> entries = new ArrayList<>(0);

    /** Those of slots that were released, to be used again. */
    private @Nullable ArrayList<Entry> spares;

    Overrides(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    boolean setsAModifier() {
        for (int i = 0; i < entries.size(); i++) {
            if (TrackProperties.isOfModifier(entries.get(i).place.property)) {
                return true;
            }
        }
        return false;
    }

    /** Holds a property at a value until it is released. */
    public void hold(int node, Property property, Value value) {
        put(Stage.HELD, node, property, value);
    }

    public void hold(int node, Property property, float number) {
        Checks.finite("a value", number);
        int index = indexOf(Stage.HELD, node, property);
        if (index >= 0
                && entries.get(index).place.width == 1
                && entries.get(index).place.like instanceof Value.Numbers) {
            touch(index)[0] = number;
        } else {
            hold(node, property, Value.of(number));
        }
    }

    /** Holds a slot at a name. The entry's number changes in place, and its {@code like} keeps the first name. */
    public void holdSlot(int node, String name) {
        int number = evaluator.layout().numberOf(name);
        int index = indexOf(Stage.HELD, node, Property.SLOT);
        if (index < 0 && spares != null) {
            for (int i = spares.size() - 1; i >= 0; i--) {
                Entry spare = spares.get(i);
                if (spare.place.node == node
                        && spare.place.at == evaluator.layout().slotAt(node)) {
                    index = entries.size();
                    entries.add(spares.remove(i));
                    break;
                }
            }
        }
        if (index >= 0 && number >= 0) {
            touch(index)[0] = number;
        } else {
            hold(node, Property.SLOT, Value.of(name));
        }
    }

    private static Value valueOf(Entry entry, ChannelLayout layout) {
        return entry.place.like instanceof Value.Text ? Value.of(layout.text(entry.values[0])) : entry.place.like;
    }

    public void release(int node, Property property) {
        int index = indexOf(Stage.HELD, node, property);
        if (index >= 0 && property.equals(Property.SLOT)) {
            spares = spares == null ? new ArrayList<>() : spares;
            for (int i = spares.size() - 1; i >= 0; i--) {
                if (spares.get(i).place.node == node) {
                    spares.remove(i);
                }
            }
            spares.add(entries.get(index));
        }
        remove(Stage.HELD, node, property);
    }

    /** Gives a property the value that it shows while nothing keys it. */
    public void rest(int node, Property property, Value value) {
        put(Stage.RESTING, node, property, value);
    }

    /** Lets go of whatever holds those channels, leaving the values as resting ones, so that a tween can take over. */
    void loosen(int node, Property property) {
        ChannelLayout.Run run = Objects.requireNonNull(evaluator.layout().find(node, property));
        for (Entry entry : List.copyOf(entries)) {
            Place place = entry.place;
            if (place.stage == Stage.HELD && place.at < run.at() + run.width() && run.at() < place.at + place.width) {
                entries.remove(entry);
                remove(Stage.RESTING, node, place.property);
                entries.add(new Entry(
                        new Place(Stage.RESTING, node, place.property, place.like, place.at, place.width),
                        entry.values));
            }
        }
    }

    public void adjust(int node, float x, float y, float angle, float scaleX, float scaleY) {
        Checks.finite("an adjustment", x, y);
        Checks.finite("an adjustment", angle);
        Checks.finite("an adjustment", scaleX, scaleY);
        float[] values = local(Stage.ADJUSTED, node, 5);
        values[PoseBuffer.X] = x;
        values[PoseBuffer.Y] = y;
        values[PoseBuffer.ANGLE] = angle;
        values[PoseBuffer.SCALE_X] = scaleX;
        values[PoseBuffer.SCALE_Y] = scaleY;
    }

    public void clearAdjustment(int node) {
        remove(Stage.ADJUSTED, node, Property.POSITION);
    }

    public void pin(int node, float x, float y) {
        Checks.finite("a target", x, y);
        float[] values = local(Stage.PINNED, node, 2);
        values[0] = x;
        values[1] = y;
    }

    public void unpin(int node) {
        remove(Stage.PINNED, node, Property.POSITION);
    }

    private float[] local(Stage stage, int node, int width) {
        int index = indexOf(stage, node, Property.POSITION);
        if (index < 0) {
            int at = evaluator.makeRoom(node, Property.POSITION, ANY_POINT).at();
            entries.add(new Entry(new Place(stage, node, Property.POSITION, ANY_POINT, at, width), new float[width]));
        }
        return touch(index < 0 ? entries.size() - 1 : index);
    }

    private void put(Stage stage, int node, Property property, Value value) {
        ChannelLayout.Run run = evaluator.makeRoom(node, property, value);
        float[] values;
        if (value instanceof Value.Text text) {
            values = new float[] {evaluator.layout().numberOf(text.text())};
        } else if (value instanceof Value.Deform deform) {
            values = Objects.requireNonNull(evaluator.rig().meshOf(node)).offsetsOf(deform);
        } else {
            values = TweenCompiler.channelsOf(property, value.numbers());
        }
        remove(stage, node, property);
        entries.add(new Entry(new Place(stage, node, property, value, run.at(), run.width()), values));
    }

    /** Makes an entry the latest, which wins where two properties share a channel. */
    private float[] touch(int index) {
        Entry entry = entries.remove(index);
        entries.add(entry);
        evaluator.invalidate();
        return entry.values;
    }

    private void remove(Stage stage, int node, Property property) {
        int index = indexOf(stage, node, property);
        if (index >= 0) {
            entries.remove(index);
        }
        evaluator.invalidate();
    }

    private int indexOf(Stage stage, int node, Property property) {
        for (int i = 0; i < entries.size(); i++) {
            Place place = entries.get(i).place;
            // A parameter is the same on every node.
            if (place.stage == stage
                    && place.property.equals(property)
                    && (place.node == node
                            || place.at < evaluator.document().parameters().size())) {
                return i;
            }
        }
        return -1;
    }

    /** What a stage makes of a property of one channel that would otherwise be {@code below}. */
    float valueOf(Stage stage, int channel, float below) {
        for (int i = entries.size() - 1; i >= 0; i--) {
            Place place = entries.get(i).place;
            if (place.stage == stage && place.at == channel) {
                return entries.get(i).values[0];
            }
        }
        return below;
    }

    /** Writes the values of a stage that replaces what the channels hold. */
    void copy(Stage stage, float[] channels) {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.place.stage == stage) {
                System.arraycopy(entry.values, 0, channels, entry.place.at, entry.values.length);
            }
        }
    }

    /** Applies the adjustments or the pins. */
    void apply(Stage stage, PoseBuffer pose) {
        float[] channels = pose.channels();
        for (int i = 0; i < entries.size(); i++) {
            Place place = entries.get(i).place;
            float[] values = entries.get(i).values;
            if (place.stage != stage) {
                continue;
            }
            if (stage == Stage.PINNED) {
                place(pose, place, values[0], values[1]);
            } else {
                for (int c = 0; c < values.length; c++) {
                    channels[place.at + c] = c < PoseBuffer.SCALE_X
                            ? channels[place.at + c] + values[c]
                            : channels[place.at + c] * values[c];
                }
            }
        }
    }

    private static void place(PoseBuffer pose, Place place, float x, float y) {
        float[] channels = pose.channels();
        int parent = pose.rig().parent(place.node);
        channels[place.at] = x;
        channels[place.at + 1] = y;
        undo(pose.placementArray(), 0, channels, place.at);
        if (parent >= 0) {
            updateFromRoot(pose, parent);
            undo(pose.palette(), pose.matrixAt(parent), channels, place.at);
        }
    }

    private static void updateFromRoot(PoseBuffer pose, int node) {
        if (node > 0) {
            updateFromRoot(pose, pose.rig().parent(node));
        }
        pose.updateWorld(node);
    }

    /** Maps a point back through a matrix. One that flattens the plane sends it to the origin. */
    private static void undo(float[] m, int at, float[] point, int p) {
        float determinant = m[at] * m[at + 3] - m[at + 1] * m[at + 2];
        float scale = Math.abs(determinant) < 1e-20f ? 0 : 1 / determinant;
        float x = point[p] - m[at + 4];
        float y = point[p + 1] - m[at + 5];
        point[p] = (m[at + 3] * x - m[at + 2] * y) * scale;
        point[p + 1] = (m[at] * y - m[at + 1] * x) * scale;
    }

    /** Finds each value's place in the new rig, and drops those that have none. */
    void rebind(Document old, ChannelLayout oldLayout) {
        spares = null;
        List<Entry> before = List.copyOf(entries);
        entries.clear();
        for (Entry entry : before) {
            Place place = entry.place;
            int node = evaluator.document().indexOf(old.nodes().get(place.node).id());
            if (node >= 0 && (place.stage == Stage.ADJUSTED || place.stage == Stage.PINNED)) {
                System.arraycopy(entry.values, 0, local(place.stage, node, place.width), 0, place.width);
            } else if (node >= 0) {
                carry(entry, node, oldLayout);
            }
        }
    }

    private void carry(Entry entry, int node, ChannelLayout oldLayout) {
        Place place = entry.place;
        try {
            put(place.stage, node, place.property, valueOf(entry, oldLayout));
        } catch (RigException gone) {
            return;
        }
        if (place.like instanceof Value.Numbers) {
            System.arraycopy(entry.values, 0, entries.get(entries.size() - 1).values, 0, place.width);
        }
    }

    void transfer(StateTransfer state) {
        int count = state.count("overrides", entries.size(), MOST_STORED);
        if (state.isRestoring()) {
            entries.clear();
        }
        for (int i = 0; i < count; i++) {
            state.enter("overrides", i);
            if (state.isStored()) {
                store(state, i);
            } else {
                Place was = state.isRestoring() ? null : entries.get(i).place;
                Place place = Objects.requireNonNull(
                        state.keepNullable(was, was == null ? 0 : 4 * was.at + was.stage.ordinal()));
                if (state.isRestoring()) {
                    entries.add(new Entry(place, new float[place.width]));
                }
                state.pass("value", entries.get(i).values);
            }
            state.leave();
        }
    }

    /** Bytes hold the call that would make an entry. */
    private void store(StateTransfer state, int index) {
        Entry entry = state.isReading()
                ? new Entry(new Place(Stage.HELD, 0, Property.POSITION, ANY_POINT, 0, 0), new float[0])
                : entries.get(index);
        Stage stage = state.pass("stage", entry.place.stage, Stage.values());
        int node = state.passNode("node", entry.place.node);
        if (stage == Stage.ADJUSTED || stage == Stage.PINNED) {
            float[] values = state.isReading() ? local(stage, node, stage == Stage.PINNED ? 2 : 5) : entry.values;
            state.pass("value", values);
            Checks.finite("a value", values);
            return;
        }
        Property property =
                state.pass("property", entry.place.property, 0, Property::name, field -> new Property(field.text()));

        Value value = state.pass("value", valueOf(entry, evaluator.layout()), 0, StoredMotion::of, StoredMotion::value);
        if (state.isReading()) {
            ChannelLayout before = evaluator.layout();
            put(stage, node, property, value);
            state.check("property", evaluator.layout() == before);
            entry = entries.get(entries.size() - 1);
        }
        // A single number is changed in place.
        if (value instanceof Value.Numbers && entry.values.length == 1) {
            entry.values[0] = state.pass("now", entry.values[0]);
        }
    }
}
