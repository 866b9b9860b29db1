package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;

/** Edits to the layers that a rig starts with. Sequences name layers by number, and follow when those change. */
public final class LayerEdits {
    private LayerEdits() {}

    /** Adds a layer on top of the others. */
    public static Document add(Document document, LayerSetup layer) {
        document.animator().clip(layer.clip());
        List<LayerSetup> layers = Lists.plus(document.animator().layers(), layer);
        return document.withAnimator(document.animator().withLayers(layers));
    }

    /** Changes the layer at an index. */
    public static Document update(Document document, int index, UnaryOperator<LayerSetup> change) {
        List<LayerSetup> layers = layers(document, index);
        layers.set(index, change.apply(layers.get(index)));
        return document.withAnimator(document.animator().withLayers(layers));
    }

    /** Moves a layer to another index. */
    public static Document move(Document document, int from, int to) {
        List<LayerSetup> layers = layers(document, from);
        int place = Math.max(0, Math.min(layers.size() - 1, to));
        layers.add(place, layers.remove(from));
        IntUnaryOperator renumber = index -> index == from
                ? place
                : index + (index > from && index <= place ? -1 : index < from && index >= place ? 1 : 0);
        return document.withAnimator(renumbered(document.animator().withLayers(layers), renumber));
    }

    /** Removes a layer, and the sequence events that set it. */
    public static Document remove(Document document, int index) {
        List<LayerSetup> layers = layers(document, index);
        layers.remove(index);
        Animator animator = SequenceEdits.withoutEvents(document.animator(), event -> sets(event, index), effect -> {});
        return document.withAnimator(renumbered(animator.withLayers(layers), each -> each > index ? each - 1 : each));
    }

    /** What else {@link #remove} would change. */
    public static List<String> removalEffects(Document document, int index) {
        List<String> effects = new ArrayList<>();
        SequenceEdits.withoutEvents(document.animator(), event -> sets(event, index), effects::add);
        return effects;
    }

    private static boolean sets(SequenceEvent event, int index) {
        return event instanceof SequenceEvent.SetLayer set && set.index() == index;
    }

    private static List<LayerSetup> layers(Document document, int index) {
        Checks.that(index >= 0 && index < document.animator().layers().size(), "there is no layer " + index);
        return new ArrayList<>(document.animator().layers());
    }

    private static Animator renumbered(Animator animator, IntUnaryOperator renumber) {
        return Animators.mapEvents(
                animator,
                event -> event instanceof SequenceEvent.SetLayer set
                        ? set.withIndex(renumber.applyAsInt(set.index()))
                        : event);
    }
}
