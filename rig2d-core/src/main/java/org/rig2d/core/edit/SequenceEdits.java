package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.core.internal.text.UniqueNames;

/** Edits to the sequences of a document's animator. */
public final class SequenceEdits {
    private SequenceEdits() {}

    /** Adds a sequence, stored in the rig. A taken name gets a number. */
    public static ClipEdits.Added add(Document document, Sequence sequence) {
        Animator animator = document.animator();
        String name = UniqueNames.free(UniqueNames.required("sequence", sequence.name()), names(animator)::contains);
        List<Sequence> sequences =
                Lists.plus(animator.sequences(), sequence.withName(name).withOrigin(""));
        return new ClipEdits.Added(document.withAnimator(animator.withSequences(sequences)), name);
    }

    /** Changes a sequence. If that renames the one that the rig starts with, the rig follows. */
    public static Document update(Document document, String name, UnaryOperator<Sequence> change) {
        Animator animator = document.animator();
        int at = indexOf(animator, name);
        Sequence changed = change.apply(animator.sequences().get(at));
        String to = UniqueNames.required("sequence", changed.name());
        Checks.that(
                to.equals(name) || !names(animator).contains(to),
                "a sequence is named '%s' already; choose another name".formatted(to));
        List<Sequence> sequences = new ArrayList<>(animator.sequences());
        sequences.set(at, changed.withName(to));
        return document.withAnimator(animator.withSequences(sequences)
                .withSequence(animator.sequence().equals(name) ? to : animator.sequence()));
    }

    /** Deletes a sequence; see {@link #deletionEffects}. */
    public static Document delete(Document document, String name) {
        Animator animator = document.animator();
        List<Sequence> sequences = new ArrayList<>(animator.sequences());
        sequences.remove(indexOf(animator, name));
        return document.withAnimator(animator.withSequences(sequences)
                .withSequence(animator.sequence().equals(name) ? "" : animator.sequence()));
    }

    /** What else {@link #delete} would change. */
    public static List<String> deletionEffects(Document document, String name) {
        return document.animator().sequence().equals(name) ? List.of("The rig no longer starts with it.") : List.of();
    }

    /** With other events. A loop whose length they would take to nothing keeps the length that it had. */
    public static Sequence withEvents(Sequence sequence, List<SequenceEvent> events) {
        boolean collapses =
                sequence.loop() && sequence.withLoop(false).withEvents(events).length() <= 0;
        return (collapses ? sequence.withDuration(sequence.length()) : sequence).withEvents(events);
    }

    /** The same event at another time. */
    public static SequenceEvent at(SequenceEvent event, float time) {
        if (event instanceof SequenceEvent.Blend blend) {
            return blend.withTime(time);
        }
        if (event instanceof SequenceEvent.SetLayer set) {
            return set.withTime(time);
        }
        return event instanceof SequenceEvent.Speed speed
                ? speed.withTime(time)
                : ((SequenceEvent.Cue) event).withTime(time);
    }

    static Animator withoutEvents(Animator animator, Predicate<SequenceEvent> doomed, Consumer<String> effects) {
        List<Sequence> sequences = new ArrayList<>();
        for (Sequence sequence : animator.sequences()) {
            List<SequenceEvent> kept = Lists.filter(sequence.events(), doomed.negate());
            int lost = sequence.events().size() - kept.size();
            if (lost > 0) {
                effects.accept("Sequence '%s' loses %s.".formatted(sequence.name(), Plurals.count(lost, "event")));
            }
            sequences.add(lost > 0 ? withEvents(sequence, kept) : sequence);
        }
        return animator.withSequences(sequences);
    }

    private static List<String> names(Animator animator) {
        return Lists.map(animator.sequences(), Sequence::name);
    }

    private static int indexOf(Animator animator, String name) {
        int at = names(animator).indexOf(name);
        if (at < 0) {
            throw Spelling.unknown("sequence", name, names(animator));
        }
        return at;
    }
}
