package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.core.internal.text.UniqueNames;

/** Edits to the tweens of a document's animator. Tweens that wait for another follow it. */
public final class TweenEdits {
    private TweenEdits() {}

    /** Adds a tween. A taken name gets a number. */
    public static ClipEdits.Added add(Document document, Tween tween) {
        Animator animator = document.animator();
        String name = UniqueNames.free(UniqueNames.required("tween", tween.name()), names(animator)::contains);
        List<Tween> tweens = Lists.plus(animator.tweens(), tween.withName(name));
        return new ClipEdits.Added(document.withAnimator(animator.withTweens(tweens)), name);
    }

    /** Changes a tween, and its name too if the change says so. */
    public static Document update(Document document, String name, UnaryOperator<Tween> change) {
        Animator animator = document.animator();
        int at = indexOf(animator, name);
        Tween changed = change.apply(animator.tweens().get(at));
        String to = UniqueNames.required("tween", changed.name());
        Checks.that(
                to.equals(name) || !names(animator).contains(to),
                "a tween is named '%s' already; choose another name".formatted(to));
        List<Tween> tweens = new ArrayList<>(animator.tweens());
        tweens.set(at, changed.withName(to));
        tweens.replaceAll(tween -> tween.then().equals(name) ? tween.withThen(to) : tween);
        return document.withAnimator(animator.withTweens(tweens));
    }

    /** Deletes a tween; see {@link #deletionEffects}. */
    public static Document delete(Document document, String name) {
        Animator animator = document.animator();
        List<Tween> tweens = new ArrayList<>(animator.tweens());
        tweens.remove(indexOf(animator, name));
        tweens.replaceAll(tween -> tween.then().equals(name) ? tween.withThen("") : tween);
        return document.withAnimator(animator.withTweens(tweens));
    }

    /** What else {@link #delete} would change. */
    public static List<String> deletionEffects(Document document, String name) {
        return document.animator().tweens().stream()
                .filter(tween -> tween.then().equals(name) && !tween.name().equals(name))
                .map(tween -> "Tween '%s' no longer waits for it.".formatted(tween.name()))
                .toList();
    }

    private static List<String> names(Animator animator) {
        return Lists.map(animator.tweens(), Tween::name);
    }

    private static int indexOf(Animator animator, String name) {
        int at = names(animator).indexOf(name);
        if (at < 0) {
            throw Spelling.unknown("tween", name, names(animator));
        }
        return at;
    }
}
