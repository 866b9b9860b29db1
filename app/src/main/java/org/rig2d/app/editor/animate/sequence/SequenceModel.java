package org.rig2d.app.editor.animate.sequence;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.core.Extras;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.SequenceEdits;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;

/** The rig's sequences as the dock edits and plays them. */
public final class SequenceModel extends NamedAssets<Sequence> {
    /** The kinds of event, each with its own lane and colour. */
    public enum Kind {
        BLEND,
        LAYER,
        SPEED,
        CUE;

        static Kind of(SequenceEvent event) {
            return event instanceof SequenceEvent.Blend
                    ? BLEND
                    : event instanceof SequenceEvent.SetLayer
                            ? LAYER
                            : event instanceof SequenceEvent.Speed ? SPEED : CUE;
        }
    }

    private int selected = -1;

    public SequenceModel(Editor editor) {
        super(editor, "Sequence");
        editor.opened().listen(() -> chosen().set(editor.document().animator().sequence()));
    }

    @Override
    List<Sequence> allIn(Animator animator) {
        return animator.sequences();
    }

    @Override
    String nameOf(Sequence sequence) {
        return sequence.name();
    }

    @Override
    Document update(Document document, String name, UnaryOperator<Sequence> change) {
        return SequenceEdits.update(document, name, change);
    }

    /** Until its first blend, a sequence shows the clip that the rig starts with. */
    @Override
    void start(RigInstance instance) {
        Sequence sequence = current();
        Animator animator = editor.shown().animator();
        if (animator.findClip(animator.autoplay()) != null) {
            instance.player().play(animator.autoplay());
        }
        if (sequence != null) {
            instance.player().playSequence(sequence);
        }
    }

    /** Seconds into the present pass. */
    double time() {
        Sequence sequence = current();
        double time = preview().time();
        return sequence != null && sequence.loop() && time > sequence.length() ? time % sequence.length() : time;
    }

    /** Adds a sequence that begins with the current clip. */
    public void add() {
        Clip clip = editor.playback().clip();
        add(Sequence.of(
                "sequence",
                clip == null ? List.of() : List.of(new SequenceEvent.Blend(0, clip.name(), 0, Extras.EMPTY))));
    }

    void load(Path file) {
        add(RigFormat.loadSequence(file, warning -> editor.notices().warn(warning.message())));
    }

    private void add(Sequence sequence) {
        add(SequenceEdits.add(editor.document(), sequence));
    }

    /** A loop with no duration would restart the moment its last event arrives, so it gets one more second. */
    Field<Boolean> loops() {
        return field(
                "Loop sequence",
                Sequence::loop,
                (sequence, on) -> (on && sequence.duration() == null
                                ? sequence.withDuration(sequence.length() + 1)
                                : sequence)
                        .withLoop(on));
    }

    /** 0 ends it with its last event. */
    Field<Float> duration() {
        return field(
                "Set duration",
                sequence -> Objects.requireNonNullElse(sequence.duration(), 0f),
                (sequence, seconds) -> sequence.withDuration(seconds > 0 ? seconds : null));
    }

    Field<Boolean> startsRig() {
        return editor.field(
                "Start with sequence",
                document -> document.animator().sequence().equals(chosen().get()),
                (document, on) -> document.withAnimator(document.animator().withSequence(on ? chosen().get() : "")));
    }

    /** The index of the selected event, or -1. */
    int selected() {
        Sequence sequence = current();
        return sequence != null && selected < sequence.events().size() ? selected : -1;
    }

    public @Nullable SequenceEvent event() {
        return selected() < 0
                ? null
                : Objects.requireNonNull(current()).events().get(selected);
    }

    @Override
    void select(int index) {
        selected = index;
        editor.changed().fire();
    }

    public void addEvent(Kind kind) {
        addEvent(kind, editor.playback().snap(time()));
    }

    void addEvent(Kind kind, float time) {
        Clip clip = editor.playback().clip();
        Checks.that(
                clip != null || kind == Kind.SPEED || kind == Kind.CUE, "this event plays a clip; add a clip first");
        String played = clip == null ? "" : clip.name();
        SequenceEvent event =
                switch (kind) {
                    case BLEND -> new SequenceEvent.Blend(time, played, 0.25f, Extras.EMPTY);
                    case LAYER -> new SequenceEvent.SetLayer(time, 0, played, 1f, 0.25f, null, null, Extras.EMPTY);
                    case SPEED -> new SequenceEvent.Speed(time, 1, Extras.EMPTY);
                    case CUE -> new SequenceEvent.Cue(time, "cue", Extras.EMPTY);
                };
        replace(-1, event, document -> editor.commit("Add event", document));
    }

    public void deleteEvent() {
        if (selected() >= 0) {
            replace(selected, null, document -> editor.commit("Delete event", document));
        }
    }

    /** Takes one event out, unless the index is -1, and puts one in, unless it is null; that one is then selected. */
    void replace(int index, @Nullable SequenceEvent event, Consumer<Document> show) {
        List<SequenceEvent> events = new ArrayList<>(committed().events());
        if (index >= 0) {
            events.remove(index);
        }
        if (event != null) {
            events.add(index >= 0 ? index : events.size(), event);
        }
        Sequence changed = SequenceEdits.withEvents(committed(), events);
        selected = event == null ? -1 : changed.events().lastIndexOf(event);
        show.accept(SequenceEdits.update(editor.document(), changed.name(), old -> changed));
    }

    /** A part of the selected event, which must be of that type. It is set when a drag ends, as the events may reorder. */
    <E extends SequenceEvent, T> Field<T> eventField(
            Class<E> type, Function<E, T> read, BiFunction<E, T, SequenceEvent> write) {
        return new Field<>() {
            @Override
            public T get() {
                return read.apply(type.cast(event()));
            }

            @Override
            public void set(T value) {
                replace(
                        selected,
                        write.apply(type.cast(event()), value),
                        document -> editor.commit("Edit event", document));
            }

            @Override
            public void preview(T value) {}
        };
    }

    static String titleOf(SequenceEvent event) {
        if (event instanceof SequenceEvent.SetLayer set) {
            return set.index() + ":" + (set.clip() == null ? "" : " " + set.clip())
                    + (set.weight() == null ? "" : " " + Math.round(100 * set.weight()) + "%");
        }
        if (event instanceof SequenceEvent.Speed speed) {
            return "×" + speed.value();
        }
        return event instanceof SequenceEvent.Blend blend ? blend.clip() : ((SequenceEvent.Cue) event).name();
    }
}
