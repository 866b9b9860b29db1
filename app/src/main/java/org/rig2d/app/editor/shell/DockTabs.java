package org.rig2d.app.editor.shell;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Workbench;

/** The docks of one place, as tabs. A tab has the id {@code tab-ID}, and its content {@code dock-ID}. */
final class DockTabs extends BorderPane {

    private final Workbench bench;
    private final String key;
    private final Map<Dock, Button> tabs = new LinkedHashMap<>();
    private final Map<Dock, Region> contents = new HashMap<>();
    private final HBox bar = new HBox();

    DockTabs(Workbench bench, Dock.Place place) {
        this.bench = bench;
        key = "layout.tab." + place;
        for (Dock dock : bench.docks()) {
            if (dock.place() == place) {
                Button tab = Buttons.text(dock.title(), () -> reveal(dock.id()));
                tab.setId("tab-" + dock.id());
                tab.setMinWidth(30);
                tab.managedProperty().bind(tab.visibleProperty());
                tabs.put(dock, tab);
            }
        }
        bar.getChildren().addAll(tabs.values());
        bar.getStyleClass().add("dock-tabs");
        getStyleClass().add("dock");
        setMinSize(0, 0);
        setTop(place == Dock.Place.BOTTOM_BAR ? null : bar);
        javafx.scene.shape.Rectangle clip = new javafx.scene.shape.Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
    }

    /** False if the dock is not one of these. */
    boolean reveal(String id) {
        boolean has = tabs.keySet().stream().anyMatch(dock -> dock.id().equals(id));
        if (has) {
            bench.editor().preferences().put(key, id);
            bench.editor().changed().fire();
        }
        return has;
    }

    /** Puts another control at the end of the row of tabs. */
    void append(Region control) {
        HBox.setHgrow(control, Priority.ALWAYS);
        bar.getChildren().add(control);
    }

    /** Shows the chosen dock, or the first that this workspace has; false if it has none. */
    boolean update() {
        Workspace workspace = bench.editor().workspace().get();
        String wanted = bench.editor().preferences().text(key, "");
        List<Dock> offered = tabs.keySet().stream()
                .filter(dock -> dock.workspaces().contains(workspace))
                .toList();
        Dock shown = offered.stream()
                .filter(dock -> dock.id().equals(wanted))
                .findFirst()
                .orElse(offered.isEmpty() ? null : offered.get(0));
        tabs.forEach((dock, tab) -> {
            tab.setVisible(offered.contains(dock));
            Buttons.light(tab, dock == shown);
        });
        setCenter(
                shown == null
                        ? null
                        : contents.computeIfAbsent(shown, dock -> {
                            StackPane holder = new StackPane(dock.content().get());
                            holder.setId("dock-" + dock.id());
                            holder.setMinSize(0, 0);
                            return holder;
                        }));
        return shown != null;
    }
}
