package org.rig2d.app.editor.animate.sequence;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.core.Floats;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.BoneMapEdits;
import org.rig2d.core.edit.TweenEdits;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.runtime.RigInstance;

/** The rig's tweens as the dock edits and plays them. */
public final class TweenModel extends NamedAssets<Tween> {
    private static final List<Property> PROPERTIES = List.of(
            Property.POSITION,
            Property.POSITION_X,
            Property.POSITION_Y,
            Property.ANGLE,
            Property.SCALE,
            Property.SCALE_X,
            Property.SCALE_Y,
            Property.SKEW,
            Property.TINT,
            Property.COLOR,
            Property.DARK_COLOR,
            Property.MIX,
            Property.INFLUENCE,
            Property.POWER);

    private int selected;

    public TweenModel(Editor editor) {
        super(editor, "Tween");
    }

    @Override
    List<Tween> allIn(Animator animator) {
        return animator.tweens();
    }

    @Override
    String nameOf(Tween tween) {
        return tween.name();
    }

    @Override
    Document update(Document document, String name, UnaryOperator<Tween> change) {
        return TweenEdits.update(document, name, change);
    }

    /** It plays from the setup pose, after the tweens that it waits for. */
    @Override
    void start(RigInstance instance) {
        Deque<Tween> line = new ArrayDeque<>();
        for (Tween next = current(); next != null && !line.contains(next); ) {
            line.push(next);
            String awaited = next.then();
            next = editor.shown().animator().tweens().stream()
                    .filter(each -> each.name().equals(awaited))
                    .findFirst()
                    .orElse(null);
        }
        line.forEach(instance.player()::tween);
    }

    /** Adds a tween that lifts the selected node. */
    public void add() {
        add(TweenEdits.add(editor.document(), Tween.of("tween", lift())));
    }

    TweenStep lift() {
        Node node = Objects.requireNonNullElse(
                editor.selection().primary(), editor.document().animatorNode());
        return TweenStep.by(Ref.to(node.id()), Property.POSITION, 0.5f, Ease.OUT_QUAD, 0, 0.5f);
    }

    List<TweenStep> steps() {
        Tween tween = current();
        return tween == null ? List.of() : tween.steps();
    }

    /** The index of the selected step; -1 if there is no tween. */
    int selected() {
        return Math.min(selected, steps().size() - 1);
    }

    @Override
    void select(int index) {
        selected = Math.max(0, index);
        editor.changed().fire();
    }

    private void editSteps(String step, int thenSelected, Consumer<List<TweenStep>> change) {
        List<TweenStep> steps = new ArrayList<>(steps());
        change.accept(steps);
        field(step, Tween::steps, Tween::withSteps).set(steps);
        select(thenSelected);
    }

    void addStep(TweenStep step) {
        editSteps("Add step", selected() + 1, steps -> steps.add(selected() + 1, step));
    }

    void deleteStep() {
        editSteps("Delete step", selected(), steps -> steps.remove(selected()));
    }

    void moveStep(int by) {
        int to = Math.max(0, Math.min(steps().size() - 1, selected() + by));
        editSteps("Move step", to, steps -> Collections.swap(steps, selected(), to));
    }

    /** A part of the selected step, which must be of that type. */
    <S extends TweenStep, T> Field<T> stepField(Class<S> type, Function<S, T> read, BiFunction<S, T, TweenStep> write) {
        return field("Edit step", tween -> read.apply(type.cast(tween.steps().get(selected()))), (tween, value) -> {
            List<TweenStep> steps = new ArrayList<>(tween.steps());
            steps.set(selected(), write.apply(type.cast(steps.get(selected())), value));
            return tween.withSteps(steps);
        });
    }

    Node nodeOf(Ref target) {
        Document document = editor.shown();
        return Objects.requireNonNullElse(
                document.resolve(BoneMapEdits.rootOf(document), target), document.animatorNode());
    }

    /** What a step can change on its node. */
    List<Property> propertiesOf(TweenStep.Change step) {
        Document document = editor.shown();
        Stream<Property> all = Stream.concat(
                PROPERTIES.stream(), document.parameters().stream().map(Parameter::property));
        return Stream.concat(
                        all.filter(property -> SetupValues.of(document, nodeOf(step.target()), property) != null),
                        Stream.of(step.property()))
                .distinct()
                .toList();
    }

    /** The step aimed at another node or property. A new property starts as no change at all. */
    TweenStep.Change aimed(TweenStep.Change step, Ref target, Property wanted) {
        Property property = wanted.equals(step.property()) && target.equals(step.target())
                ? wanted
                : SetupValues.of(editor.shown(), nodeOf(target), wanted) == null ? Property.POSITION : wanted;
        if (property.equals(step.property())) {
            return step.withTarget(target);
        }
        Floats setup = Objects.requireNonNull(SetupValues.of(editor.shown(), nodeOf(target), property))
                .numbers();
        return new TweenStep.Change(
                target,
                property,
                step.relative() ? Floats.of(new float[setup.size()]) : setup,
                step.relative(),
                Floats.EMPTY,
                step.duration(),
                step.ease(),
                step.parallel(),
                step.extras());
    }

    String titleOf(TweenStep step) {
        String with = step.parallel() ? "with  " : "";
        if (step instanceof TweenStep.Change change) {
            return "%s%s · %s · %s s"
                    .formatted(with, nodeOf(change.target()).name(), change.property(), change.duration());
        }
        return with
                + (step instanceof TweenStep.Invoke invoke
                        ? "Call " + invoke.call().method()
                        : "Wait " + ((TweenStep.Interval) step).seconds() + " s");
    }
}
