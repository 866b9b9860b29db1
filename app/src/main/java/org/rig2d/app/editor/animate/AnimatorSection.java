package org.rig2d.app.editor.animate;

import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Node;

/** The inspector's rows for how a rig plays its clips in the game. */
final class AnimatorSection {
    private AnimatorSection() {}

    static InspectorSection create() {
        return new InspectorSection("Animation", 12, node -> node.animator() != null, AnimatorSection::build);
    }

    private static void build(Form form, NodeId id) {
        Editor editor = form.editor();
        Supplier<Animator> animator =
                () -> Objects.requireNonNull(editor.shown().node(id).animator());
        form.names(
                "Starts with",
                () -> Stream.concat(
                                Stream.of(""), animator.get().clips().stream().map(Clip::name))
                        .toList(),
                "No clip",
                field(editor, id, "Start with clip", Animator::autoplay, Animator::withAutoplay));
        form.number("Speed", Unit.PLAIN, field(editor, id, "Set playing speed", Animator::speed, Animator::withSpeed))
                .tip("In the game. Negative plays backward.");
        form.choice(
                        "Root motion",
                        () -> Stream.concat(
                                        Stream.of(Ref.EMPTY),
                                        editor.shown().nodes().stream()
                                                .filter(Node::isBone)
                                                .map(bone -> Ref.to(bone.id())))
                                .toList(),
                        bone -> bone.isEmpty()
                                ? "None"
                                : Optional.ofNullable(editor.shown().find(bone.id()))
                                        .map(Node::name)
                                        .orElse(bone.path()),
                        field(editor, id, "Set root motion", Animator::rootMotion, Animator::withRootMotion))
                .tip("The bone whose keyed travel goes to the game, instead of into the pose.");
    }

    private static <T> Field<T> field(
            Editor editor,
            NodeId id,
            String step,
            Function<Animator, T> read,
            BiFunction<Animator, T, Animator> write) {
        return editor.field(
                step,
                id,
                node -> read.apply(Objects.requireNonNull(node.animator())),
                (node, value) -> node.withAnimator(write.apply(Objects.requireNonNull(node.animator()), value)));
    }
}
