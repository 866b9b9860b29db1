package org.rig2d.app.editor.animate.poses;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.AnimateMenu;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.FxImages;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Extras;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.Document;
import org.rig2d.export.Framing;
import org.rig2d.export.SoftwareRenderer;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** The pose library's thumbnails. A click applies one, and a drag to the right blends towards it. */
public final class PosesDock extends BorderPane {
    private static final int SIDE = 60;

    /** The pixels of a drag from none of a pose to all of it. */
    private static final double FULL_DRAG = 150;

    private static final String HINT =
            "Click a pose to apply it, or drag to the right to blend towards it. Esc cancels. The right button has more.";

    private final Workbench bench;
    private final Editor editor;
    private final PoseLibrary library;
    private final BlendDrag drag;
    private final FlowPane tiles = new FlowPane(2, 2);
    private final Map<String, ImageView> pictures = new LinkedHashMap<>();
    private final SoftwareRenderer renderer = new SoftwareRenderer();
    private @Nullable Document seen;
    private List<Object> drawn = List.of();

    private PosesDock(Workbench bench, PoseLibrary library) {
        this.bench = bench;
        this.library = library;
        editor = bench.editor();
        drag = new BlendDrag(editor);
        setTop(DockParts.form(bench, Orientation.HORIZONTAL, form -> {
            form.buttons("", "pose.save");
            form.flag("Selection only", library.selectionOnly())
                    .tip("Pose only the selected bones and those below them");
        }));
        tiles.setId("poses");
        tiles.setPadding(new Insets(0, 4, 4, 4));
        tiles.hoverProperty().addListener((property, was, over) -> bench.hint().set(over ? HINT : ""));
        ScrollPane scroll = new ScrollPane(tiles);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        setCenter(DockParts.either(
                bench,
                () -> library.all().isEmpty(),
                DockParts.invitation(bench, "Save a pose here to use it again in any clip."),
                scroll));
        bench.whileShown(this, this::refresh);
    }

    public static void install(Workbench bench) {
        PoseLibrary library = new PoseLibrary(bench.editor());
        AnimateMenu.animating(bench, "Pose>")
                .add("pose.save", "Save pose…", () -> {
                    String name = bench.dialogs().askText("Save pose", "Name", library.freeName("pose"));
                    if (name != null) {
                        library.save(library.freeName(name));
                        bench.reveal("poses");
                    }
                })
                .key("Shift+K");
        bench.add(Dock.animate("poses", "Poses", Dock.Place.LEFT, () -> new PosesDock(bench, library)));
    }

    private void refresh() {
        if (editor.document() == seen || editor.shown() != editor.document()) {
            return;
        }
        seen = editor.document();
        Extras poses = library.all();
        List<String> names = List.copyOf(poses.entries().keySet());
        if (!names.equals(List.copyOf(pictures.keySet()))) {
            pictures.clear();
            tiles.getChildren().setAll(names.stream().map(this::tile).toList());
        }
        // Setting keys changes no thumbnail.
        List<Object> inputs = List.of(
                poses,
                editor.art(),
                seen.worn(),
                seen.nodes().stream().map(node -> node.withAnimator(null)).toList());
        if (!inputs.equals(drawn) && !names.isEmpty()) {
            RigAsset asset = editor.asset();
            Textures art = editor.art();
            editor.jobs()
                    .latest(
                            "Drawing poses",
                            progress -> names.stream()
                                    .map(name -> thumbnail(asset, art, poses.table(name)))
                                    .toList(),
                            images -> IntStream.range(0, names.size())
                                    .filter(i -> pictures.containsKey(names.get(i)))
                                    .forEach(i -> Objects.requireNonNull(pictures.get(names.get(i)))
                                            .setImage(FxImages.of(images.get(i)))));
        }
        drawn = inputs;
    }

    /** At twice the size that it shows in, for dense screens. */
    private Bitmap thumbnail(RigAsset asset, Textures art, Extras pose) {
        Document document = asset.document();
        RigInstance instance = asset.instantiateStopped();
        PoseLibrary.values(document, pose)
                .forEach((channel, value) -> instance.set(document.indexOf(channel.node()), channel.property(), value));
        Bounds box = instance.pose().bounds();
        if (box == null || box.width() <= 0 || box.height() <= 0) {
            return new Bitmap(1, 1, new int[1]);
        }
        synchronized (renderer) {
            return renderer.render(instance.pose(), art, Framing.fitting(box, 2 * SIDE, 2 * SIDE));
        }
    }

    private Label tile(String name) {
        ImageView picture = new ImageView();
        picture.setFitWidth(SIDE);
        picture.setFitHeight(SIDE);
        pictures.put(name, picture);
        Label tile = new Label(name, picture);
        tile.getStyleClass().add("pose-tile");
        tile.setPrefWidth(SIDE + 6);
        Buttons.tip(tile, () -> name);
        tile.setContextMenu(new ContextMenu(
                CommandMenu.item(editor, "Replace with the present pose", () -> library.save(name)),
                CommandMenu.item(
                        editor,
                        "Rename…",
                        () -> Optional.ofNullable(bench.dialogs().askText("Rename pose", "Name", name))
                                .ifPresent(to -> library.rename(name, to))),
                CommandMenu.item(editor, "Delete", () -> library.delete(name))));
        tile.setOnMousePressed(press -> {
            if (press.getButton() == MouseButton.PRIMARY && !press.isPopupTrigger()) {
                follow(tile, name, press.getScreenX());
            }
        });
        return tile;
    }

    private void follow(Label tile, String name, double pressedAt) {
        drag.start(tile, () -> library.towards(name));
        double[] share = {1};
        boolean[] dragged = {false};
        tile.setOnMouseDragged(event -> {
            dragged[0] |= Math.abs(event.getScreenX() - pressedAt) > 4;
            if (dragged[0]) {
                share[0] = Math.max(
                        0, Math.min(1, Math.round(100 * (event.getScreenX() - pressedAt) / FULL_DRAG) / 100.0));
                tile.setText(Unit.PERCENT.format((float) share[0]));
                drag.preview(share[0]);
            }
        });
        tile.setOnMouseReleased(event -> {
            tile.setText(name);
            tile.setOnMouseDragged(null);
            if (share[0] > 0) {
                drag.finish(share[0]);
            } else {
                drag.cancel();
            }
        });
    }
}
