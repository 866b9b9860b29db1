package org.rig2d.app.editor.animate.sequence;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.SequenceEvent.SetLayer;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Checks;

/** The fields of a layer event. Its clip, weight, mode and mask can each be left as the layer has them. */
final class LayerEventFields {
    /** An event while one part of it is being changed. */
    private static final class Draft {
        int index;

        @Nullable
        String clip;

        @Nullable
        Float weight;

        float fade;

        @Nullable
        LayerMode mode;

        @Nullable
        String mask;

        Draft(SetLayer event) {
            index = event.index();
            clip = event.clip();
            weight = event.weight();
            fade = event.fade();
            mode = event.mode();
            mask = event.mask();
        }
    }

    private final SequenceModel sequences;

    LayerEventFields(SequenceModel sequences) {
        this.sequences = sequences;
    }

    void addTo(Form form) {
        Editor editor = form.editor();
        form.count("Layer", field(SetLayer::index, (draft, index) -> draft.index = index));
        optional(
                form,
                "Clip",
                () -> Stream.concat(
                        Stream.of(""),
                        editor.shown().animator().clips().stream().map(Clip::name)),
                name -> name.isEmpty() ? "None" : name,
                field(event -> Optional.ofNullable(event.clip()), (draft, clip) -> draft.clip = clip.orElse(null)));
        form.text(
                        "Weight",
                        field(
                                event -> event.weight() == null ? "" : Unit.PERCENT.format(event.weight()),
                                (draft, text) -> {
                                    draft.weight = Unit.PERCENT.parse(text);
                                    Checks.that(
                                            draft.weight != null || text.isBlank(),
                                            "a weight is a percentage; leave it empty to keep the layer's own");
                                }))
                .tip("Empty leaves it unchanged.");
        form.number("Fade", Unit.SECONDS, field(SetLayer::fade, (draft, fade) -> draft.fade = fade));
        optional(
                form,
                "Mode",
                () -> Stream.of(LayerMode.values()),
                Form::titleOf,
                field(event -> Optional.ofNullable(event.mode()), (draft, mode) -> draft.mode = mode.orElse(null)));
        optional(
                form,
                "Mask",
                () -> Stream.concat(
                        Stream.of(""),
                        editor.shown().nodes().stream()
                                .filter(Node::isBone)
                                .map(Node::name)
                                .distinct()),
                name -> name.isEmpty() ? "Whole rig" : name,
                field(event -> Optional.ofNullable(event.mask()), (draft, mask) -> draft.mask = mask.orElse(null)));
    }

    private <T> Field<T> field(Function<SetLayer, T> read, BiConsumer<Draft, T> write) {
        return sequences.eventField(SetLayer.class, read, (old, value) -> {
            Draft draft = new Draft(old);
            write.accept(draft, value);
            return new SetLayer(
                    old.time(),
                    draft.index,
                    draft.clip,
                    draft.weight,
                    draft.fade,
                    draft.mode,
                    draft.mask,
                    old.extras());
        });
    }

    private static <T> void optional(
            Form form, String label, Supplier<Stream<T>> options, Function<T, String> name, Field<Optional<T>> field) {
        form.choice(
                label,
                () -> Stream.concat(
                                Stream.of(Optional.<T>empty()), options.get().map(Optional::of))
                        .toList(),
                option -> option.map(name).orElse("Unchanged"),
                field);
    }
}
