package org.rig2d.app.editor.ui;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.controlsfx.control.CheckComboBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.core.Floats;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.text.Spelling;

/** Labelled controls over {@link Field}s: down a panel, or along the bar of a tool's options. */
public final class Form {
    private record Dependency(Supplier<Object> read, Object seen) {}

    private final Workbench bench;
    private final Editor editor;
    private final Pane view;
    private final boolean horizontal;
    private final List<Row> rows = new ArrayList<>();
    private final List<Dependency> dependencies = new ArrayList<>();
    private boolean refreshing;

    Form(Workbench bench, Orientation orientation) {
        this.bench = bench;
        editor = bench.editor();
        horizontal = orientation == Orientation.HORIZONTAL;
        view = horizontal ? new FlowPane() : new VBox();
        view.getStyleClass().add(horizontal ? "form-bar" : "form");
    }

    public Region view() {
        return view;
    }

    public Editor editor() {
        return editor;
    }

    public void refresh() {
        refreshing = true;
        try {
            rows.forEach(Row::refresh);
        } finally {
            refreshing = false;
        }
    }

    /** Has the inspector build the section again when this value changes: for rows that depend on the document. */
    public void dependsOn(Supplier<Object> value) {
        dependencies.add(new Dependency(value, value.get()));
    }

    public boolean isStale() {
        return dependencies.stream().anyMatch(each -> !each.seen.equals(each.read.get()));
    }

    public Row number(String label, Unit unit, Field<Float> field) {
        KeyedField<Float> keyed = keyedNumber(label, field);
        NumberField box = new NumberField(editor, unit, keyed);
        return add(label, keyed, box::refresh, box);
    }

    public Row count(String label, Field<Integer> field) {
        return number(label, Unit.COUNT, part(field, Integer::floatValue, (old, number) -> Math.round(number)));
    }

    public Row vector(String label, Unit unit, Field<Vec2> field) {
        KeyedField<Vec2> keyed =
                new KeyedField<>(editor, label, field, value -> value.numbers().point(0), Value::of);
        NumberField x = new NumberField(editor, unit, part(keyed, Vec2::x, (old, number) -> new Vec2(number, old.y())));
        NumberField y = new NumberField(editor, unit, part(keyed, Vec2::y, (old, number) -> new Vec2(old.x(), number)));
        return add(
                label,
                keyed,
                () -> {
                    x.refresh();
                    y.refresh();
                },
                x,
                y);
    }

    /** Previews while it is dragged, and sets once, on release. */
    public Row slider(String label, float least, float most, Unit unit, Field<Float> field) {
        KeyedField<Float> keyed = keyedNumber(label, field);
        Slider slider = new Slider(least, most, least);
        slider.setFocusTraversable(false);
        slider.setMinWidth(50);
        slider.setPrefWidth(90);
        slider.getStyleClass().add(Styles.SMALL);
        ControlDrag drag = new ControlDrag(
                slider, event -> change(() -> keyed.set(unit.rounded(slider.getValue()))), () -> change(keyed::cancel));
        slider.valueProperty().addListener((property, was, now) -> {
            float value = unit.rounded(now.doubleValue());
            change(drag.isHeld() ? () -> keyed.preview(value) : () -> keyed.set(value));
        });
        NumberField box = new NumberField(
                editor, unit, part(keyed, value -> value, (old, number) -> Math.max(least, Math.min(most, number))));
        box.setPrefWidth(54);
        box.setMaxWidth(54);
        return add(
                label,
                keyed,
                () -> {
                    if (!drag.isHeld()) {
                        slider.setValue(keyed.get());
                    }
                    box.refresh();
                },
                slider,
                box);
    }

    public Row flag(String label, Field<Boolean> field) {
        KeyedField<Boolean> keyed =
                new KeyedField<>(editor, label, field, value -> value.numbers().get(0) != 0, Value::of);
        CheckBox box = new CheckBox(horizontal ? label : "");
        box.setFocusTraversable(false);
        box.setOnAction(event -> change(() -> keyed.set(box.isSelected())));
        return add(horizontal ? "" : label, keyed, () -> box.setSelected(keyed.get()), box);
    }

    public Row text(String label, Field<String> field) {
        KeyedField<String> keyed = keyedText(label, field);
        EntryField box = new EntryField(editor, keyed::get, text -> {
            keyed.set(text);
            return true;
        });
        return add(label, keyed, box::refresh, box);
    }

    public Row color(String label, Field<Rgba> field) {
        KeyedField<Rgba> keyed = new KeyedField<>(
                editor,
                label,
                field,
                value -> {
                    Floats numbers = value.numbers();
                    return new Rgba(
                            numbers.get(0), numbers.get(1), numbers.get(2), numbers.size() > 3 ? numbers.get(3) : 1);
                },
                Value::of);
        ColorPicker picker = new ColorPicker();
        picker.setFocusTraversable(false);
        picker.setMaxWidth(Double.MAX_VALUE);
        picker.setOnAction(event -> change(() -> {
            Color color = picker.getValue();
            keyed.set(new Rgba((float) color.getRed(), (float) color.getGreen(), (float) color.getBlue(), (float)
                    color.getOpacity()));
        }));
        return add(
                label,
                keyed,
                () -> {
                    if (!picker.isShowing()) {
                        picker.setValue(colorOf(keyed.get()));
                    }
                },
                picker);
    }

    public <T> Row choice(String label, Supplier<List<T>> options, Function<T, String> name, Field<T> field) {
        return choice(label, null, options, name, field);
    }

    public <E extends Enum<E>> Row choice(String label, E[] options, Field<E> field) {
        return choice(label, () -> List.of(options), Form::titleOf, field);
    }

    /** A choice among names, which can be keyed. The empty name shows as {@code none}. */
    public Row names(String label, Supplier<List<String>> options, String none, Field<String> field) {
        KeyedField<String> keyed = keyedText(label, field);
        return choice(label, keyed, options, name -> name.isEmpty() ? none : name, keyed);
    }

    /** A choice that can be keyed: a key holds the constant as a file spells it. */
    public <E extends Enum<E>> Row keyedChoice(String label, E[] options, Field<E> field) {
        List<String> spellings = Stream.of(options).map(Spelling::of).toList();
        Function<String, E> constant = text -> options[Math.max(0, spellings.indexOf(text))];
        KeyedField<String> keyed = keyedText(label, part(field, Spelling::of, (old, text) -> constant.apply(text)));
        return choice(label, keyed, () -> spellings, text -> titleOf(constant.apply(text)), keyed);
    }

    /** A few choices, side by side. */
    public <E extends Enum<E>> Row segments(String label, E[] options, Field<E> field) {
        List<ToggleButton> buttons = Stream.of(options)
                .map(option -> Buttons.acting(new ToggleButton(titleOf(option)), () -> change(() -> field.set(option))))
                .toList();
        return add(
                label,
                null,
                () -> buttons.get(List.of(options).indexOf(field.get())).setSelected(true),
                new SegmentedButton(FXCollections.observableArrayList(buttons)));
    }

    /** A menu of names to tick. It reads {@code none} while none is ticked. */
    public Row ticks(String label, Supplier<String> none, List<String> names, Function<String, Field<Boolean>> ticked) {
        CheckComboBox<String> box = new CheckComboBox<>(FXCollections.observableArrayList(names));
        box.setPrefWidth(60);
        box.setMaxWidth(Double.MAX_VALUE);
        names.forEach(name -> box.getItemBooleanProperty(name)
                .addListener(
                        (property, was, on) -> change(() -> ticked.apply(name).set(on))));
        return custom(label, box, () -> {
                    names.forEach(name -> box.getItemBooleanProperty(name)
                            .set(ticked.apply(name).get()));
                    List<String> on = names.stream()
                            .filter(name -> ticked.apply(name).get())
                            .toList();
                    show(box, on.isEmpty() ? none.get() : String.join(", ", on));
                })
                .visibleWhen(() -> !names.isEmpty());
    }

    /** Its skin copies the title into an inner box only once, which may be while the row is hidden. */
    @SuppressWarnings("unchecked")
    private static void show(CheckComboBox<String> box, String title) {
        box.setTitle(title);
        for (var child : box.getChildrenUnmodifiable()) {
            if (child instanceof ComboBox<?> inner) {
                ((ComboBox<String>) inner).setValue(title);
                inner.getButtonCell().setText(title);
            }
        }
    }

    /** Quiet text that can't be edited. */
    public Row note(String label, Supplier<String> text) {
        Label note = new Label();
        note.setWrapText(!horizontal);
        note.setMinHeight(Region.USE_PREF_SIZE);
        note.getStyleClass().add(Styles.TEXT_MUTED);
        return add(label, null, () -> note.setText(text.get()), note);
    }

    /** The buttons of commands. */
    public Row buttons(String label, String... commandIds) {
        return buttons(label, true, commandIds);
    }

    /** As {@link #buttons}, with the commands' icons for their titles. */
    public Row icons(String... commandIds) {
        return buttons("", false, commandIds);
    }

    private Row buttons(String label, boolean titled, String[] commandIds) {
        List<Button> buttons =
                Stream.of(commandIds).map(id -> Buttons.of(bench, id, titled)).toList();
        Pane bar = horizontal ? new HBox(4) : new FlowPane(4, 4);
        bar.getChildren().addAll(buttons);
        if (bar instanceof FlowPane flow) {
            flow.setPrefWrapLength(120);
        }
        return add(
                label,
                null,
                () -> {
                    for (int i = 0; i < commandIds.length; i++) {
                        Buttons.update(bench, buttons.get(i), commandIds[i]);
                    }
                },
                bar);
    }

    public Row button(String label, String title, Runnable action) {
        return add(label, null, () -> {}, Buttons.text(title, () -> change(action)));
    }

    public Row custom(String label, Region control, Runnable refresh) {
        return add(label, null, refresh, control);
    }

    /** {@code TWO_BONE_IK} as "Two bone ik". */
    public static String titleOf(Enum<?> constant) {
        return constant.name().charAt(0)
                + constant.name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    public static Color colorOf(Rgba color) {
        return new Color(unit(color.r()), unit(color.g()), unit(color.b()), unit(color.a()));
    }

    /** A field for one part of another's value. */
    public static <W, P> Field<P> part(Field<W> whole, Function<W, P> read, BiFunction<W, P, W> write) {
        return new Field<>() {
            @Override
            public P get() {
                return read.apply(whole.get());
            }

            @Override
            public void set(P value) {
                whole.update(old -> write.apply(old, value), true);
            }

            @Override
            public void preview(P value) {
                whole.update(old -> write.apply(old, value), false);
            }

            @Override
            public void update(UnaryOperator<P> change, boolean done) {
                whole.update(old -> write.apply(old, change.apply(read.apply(old))), done);
            }

            @Override
            public void cancel() {
                whole.cancel();
            }
        };
    }

    private static double unit(float channel) {
        return Math.max(0, Math.min(1, channel));
    }

    private <T> Row choice(
            String label,
            @Nullable KeyedField<?> keyed,
            Supplier<List<T>> options,
            Function<T, String> name,
            Field<T> field) {
        ComboBox<String> box = new ComboBox<>();
        box.setFocusTraversable(false);
        box.setVisibleRowCount(16);
        box.setMinWidth(60);
        box.setPrefWidth(horizontal ? Region.USE_COMPUTED_SIZE : 60);
        box.setMaxWidth(Double.MAX_VALUE);
        // A combo box tells its items apart by equality, so repeated names get invisible marks.
        Map<String, T> offered = new LinkedHashMap<>();
        box.valueProperty().addListener((property, was, now) -> {
            T chosen = offered.get(now);
            if (chosen != null) {
                change(() -> field.set(chosen));
            }
        });
        return add(
                label,
                keyed,
                () -> {
                    T value = field.get();
                    String shown = name.apply(value);
                    offered.clear();
                    for (T option : options.get()) {
                        String title = name.apply(option);
                        while (offered.putIfAbsent(title, option) != null) {
                            title += " ";
                        }
                        shown = option.equals(value) ? title : shown;
                    }
                    if (!box.getItems().equals(List.copyOf(offered.keySet()))) {
                        box.getItems().setAll(offered.keySet());
                    }
                    box.setValue(shown);
                },
                box);
    }

    private KeyedField<Float> keyedNumber(String label, Field<Float> field) {
        return new KeyedField<>(
                editor, label, field, value -> value.numbers().get(0), number -> Value.of((float) number));
    }

    private KeyedField<String> keyedText(String label, Field<String> field) {
        return new KeyedField<>(
                editor, label, field, value -> value instanceof Value.Text text ? text.text() : "", Value::of);
    }

    private void change(Runnable action) {
        if (!refreshing) {
            editor.attempt(action);
            editor.changed().fire();
        }
    }

    private Row add(String label, @Nullable KeyedField<?> field, Runnable refresh, Region... controls) {
        Row row = new Row(editor, label, field, refresh, controls);
        rows.add(row);
        view.getChildren().add(row.view());
        return row;
    }
}
