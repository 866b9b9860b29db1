package org.rig2d.app.editor.shell;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Orientation;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Workbench;

/** Lays the docks out around the viewport. */
final class DockLayout extends VBox {
    private final Map<Dock.Place, DockTabs> places = new EnumMap<>(Dock.Place.class);
    private final Map<Dock.Place, List<Sash>> sashes = new EnumMap<>(Dock.Place.class);
    private final VBox lower;
    private final DoubleProperty lowerShare = new SimpleDoubleProperty(1);

    DockLayout(Workbench bench, Region center) {
        Editor editor = bench.editor();
        for (Dock.Place place : Dock.Place.values()) {
            places.put(place, new DockTabs(bench, place));
        }
        Sash leftLower = new Sash(editor, "left-lower", at(Dock.Place.LEFT_LOWER), Orientation.HORIZONTAL, -1, 190);
        Sash rightLower = new Sash(editor, "right-lower", at(Dock.Place.RIGHT_LOWER), Orientation.HORIZONTAL, -1, 190);
        VBox leftColumn = new VBox(filling(at(Dock.Place.LEFT)), leftLower, at(Dock.Place.LEFT_LOWER));
        VBox rightColumn = new VBox(filling(at(Dock.Place.RIGHT)), rightLower, at(Dock.Place.RIGHT_LOWER));
        // When the timeline takes its room, the tree and the inspector must not be the only ones to give way.
        at(Dock.Place.LEFT_LOWER)
                .maxHeightProperty()
                .bind(leftColumn.heightProperty().multiply(lowerShare));
        at(Dock.Place.RIGHT_LOWER)
                .maxHeightProperty()
                .bind(rightColumn.heightProperty().multiply(lowerShare));
        Sash left = new Sash(editor, "left", leftColumn, Orientation.VERTICAL, 1, 230);
        Sash right = new Sash(editor, "right", rightColumn, Orientation.VERTICAL, -1, 290);
        Sash side = new Sash(editor, "bottom-side", at(Dock.Place.BOTTOM_SIDE), Orientation.VERTICAL, 1, 230);
        at(Dock.Place.BOTTOM).append(at(Dock.Place.BOTTOM_BAR));
        HBox bottomRow = new HBox(at(Dock.Place.BOTTOM_SIDE), side, filling(at(Dock.Place.BOTTOM)));
        Sash bottom = new Sash(editor, "bottom", bottomRow, Orientation.HORIZONTAL, -1, 250);
        lower = new VBox(bottom, bottomRow);
        lower.managedProperty().bind(lower.visibleProperty());
        getChildren().addAll(filling(new HBox(leftColumn, left, filling(center), right, rightColumn)), lower);
        setMinSize(0, 0);

        sashes.putAll(Map.of(
                Dock.Place.LEFT,
                List.of(left),
                Dock.Place.LEFT_LOWER,
                List.of(left, leftLower),
                Dock.Place.RIGHT,
                List.of(right),
                Dock.Place.RIGHT_LOWER,
                List.of(right, rightLower),
                Dock.Place.BOTTOM,
                List.of(bottom),
                Dock.Place.BOTTOM_SIDE,
                List.of(bottom, side)));
        Setting<Boolean> full = editor.setting(false);
        List.of(left, right, bottom).forEach(sash -> sash.hideWhile(full));
        bench.onReveal(id -> sashes.forEach((place, around) -> {
            if (at(place).reveal(id)) {
                around.forEach(sash -> sash.open().set(true));
                // A tool brings its panel forward whenever it is picked, and is used without it.
                full.set(full.get()
                        && bench.tools().stream().anyMatch(tool -> tool.id().equals(id)));
            }
        }));
        CommandGroup layout = bench.group(Command.Menu.VIEW, "layout");
        layout.toggle("view.full", "Viewport only", full).key("F11");
        layout.toggle("view.left", "Left panels", left.open()).key("Shortcut+1");
        layout.toggle("view.right", "Right panels", right.open()).key("Shortcut+2");
        layout.toggle("view.bottom", "Timeline", bottom.open()).key("Shortcut+3");
        layout.add("view.resetLayout", "Reset layout", () -> {
            full.set(false);
            sashes.values().forEach(around -> around.forEach(Sash::reset));
        });
    }

    /** Call before the docks refresh, so that one that has just appeared is filled in the same frame. */
    void update() {
        places.forEach((place, tabs) -> {
            boolean any = tabs.update();
            if (place == Dock.Place.BOTTOM) {
                lower.setVisible(any);
                lowerShare.set(any ? 0.27 : 1);
            }
        });
    }

    private DockTabs at(Dock.Place place) {
        return Objects.requireNonNull(places.get(place));
    }

    /** Takes what room is left, and asks for none. */
    private static Region filling(Region region) {
        HBox.setHgrow(region, Priority.ALWAYS);
        VBox.setVgrow(region, Priority.ALWAYS);
        region.setPrefSize(100, 100);
        region.setMinSize(100, 100);
        return region;
    }
}
