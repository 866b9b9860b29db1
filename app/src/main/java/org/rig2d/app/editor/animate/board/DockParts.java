package org.rig2d.app.editor.animate.board;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.skin.ScrollPaneSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.controlsfx.control.PopOver;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Workbench;

/** Layout building blocks for the Animate docks. */
public final class DockParts {

    private DockParts() {}

    /** A dock at the bottom that shows an {@link #invitation} while it has nothing to edit. */
    public static void addDock(
            Workbench bench,
            String id,
            String title,
            BooleanSupplier empty,
            Supplier<Region> content,
            String purpose,
            String... commandIds) {
        bench.add(Dock.animate(
                id,
                title,
                Dock.Place.BOTTOM,
                () -> either(bench, empty, invitation(bench, purpose, commandIds), content.get())));
    }

    /** A row of small controls. */
    public static HBox bar(Region... controls) {
        HBox bar = new HBox(controls);
        bar.getStyleClass().add("dock-bar");
        return bar;
    }

    public static Region gap() {
        Region gap = new Region();
        gap.setMinWidth(8);
        HBox.setHgrow(gap, Priority.ALWAYS);
        return gap;
    }

    /** A form that keeps itself up to date. */
    public static Region form(Workbench bench, Orientation orientation, Consumer<Form> build) {
        return form(bench, orientation, () -> "", build);
    }

    /** One of several narrow forms, side by side. */
    public static Region narrowForm(Workbench bench, double width, Supplier<Object> shape, Consumer<Form> build) {
        Region form = form(bench, Orientation.VERTICAL, shape, build);
        form.setPrefWidth(width);
        form.getStyleClass().add("narrow");
        return form;
    }

    /** A form that keeps itself up to date, and is built again when {@code shape} gives something else. */
    public static Region form(Workbench bench, Orientation orientation, Supplier<Object> shape, Consumer<Form> build) {
        StackPane holder = new StackPane();
        holder.setAlignment(Pos.TOP_LEFT);
        Form[] form = {bench.form(orientation)};
        form[0].dependsOn(Object::new);
        bench.whileShown(holder, () -> {
            if (form[0].isStale()) {
                form[0] = bench.form(orientation);
                form[0].dependsOn(shape);
                build.accept(form[0]);
                holder.getChildren().setAll(form[0].view());
            }
            form[0].refresh();
        });
        return holder;
    }

    /** A column of a fixed width that scrolls, with a line at its left. */
    public static ScrollPane column(double width, Region content) {
        ScrollPane scroll = new ScrollPane(content);
        // Until it has a skin, its content has no parent, and so would miss the dock's first refresh.
        scroll.setSkin(new ScrollPaneSkin(scroll));
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setPrefWidth(width);
        scroll.setMinWidth(Region.USE_PREF_SIZE);
        scroll.getStyleClass().add("dock-column");
        return scroll;
    }

    /** The region, which takes room only while the condition holds. */
    public static <R extends Region> R showWhen(Workbench bench, Region parent, BooleanSupplier condition, R region) {
        region.managedProperty().bind(region.visibleProperty());
        region.setVisible(false);
        bench.whileShown(parent, () -> {
            if (region.isVisible() != condition.getAsBoolean()) {
                region.setVisible(!region.isVisible());
                // What is inside may have had its turn while it was hidden.
                bench.refresh();
            }
        });
        return region;
    }

    /** What an empty dock shows: what it is for, and the commands that fill it. */
    public static Region invitation(Workbench bench, String text, String... commandIds) {
        Label note = new Label(text);
        note.getStyleClass().add("empty-note");
        note.setMaxWidth(520);
        note.setTextAlignment(TextAlignment.CENTER);
        HBox buttons = new HBox(
                6, Stream.of(commandIds).map(id -> Buttons.text(bench, id)).toArray(Button[]::new));
        buttons.setAlignment(Pos.CENTER);
        VBox box = new VBox(note, buttons);
        box.setAlignment(Pos.CENTER);
        return box;
    }

    /** One of two regions, as the condition says. */
    public static Region either(Workbench bench, BooleanSupplier condition, Region yes, Region no) {
        StackPane stack = new StackPane(yes, no);
        stack.setMinSize(0, 0);
        showWhen(bench, stack, condition, yes);
        showWhen(bench, stack, () -> !condition.getAsBoolean(), no);
        return stack;
    }

    /** Opens a panel above a control, or closes the one that is open. Escape closes it too, as does a click elsewhere. */
    public static void pop(Region owner, Region content) {
        if (owner.getProperties().get(PopOver.class) instanceof PopOver open && open.isShowing()) {
            open.hide();
            return;
        }
        PopOver popOver = new PopOver(content);
        owner.getProperties().put(PopOver.class, popOver);
        popOver.setConsumeAutoHidingEvents(false);
        // A field inside takes Escape for itself, and must have reverted before it loses the focus.
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                Platform.runLater(popOver::hide);
            }
        });
        popOver.setArrowLocation(PopOver.ArrowLocation.BOTTOM_RIGHT);
        // With no compositor, whatever is transparent around an arrow or a round corner shows white.
        popOver.setArrowSize(0);
        popOver.setCornerRadius(0);
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        popOver.show(owner, -2);
    }
}
