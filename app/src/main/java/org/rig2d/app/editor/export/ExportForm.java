package org.rig2d.app.editor.export;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.EntryField;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Row;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.internal.ExportJob;

/** The settings of the Export dialog, of which it shows those that the format uses. */
final class ExportForm {
    private static final int MOST_NAMES = 5;

    private final Workbench bench;
    private final ExportSettings settings;
    private final Form form;

    ExportForm(Workbench bench, ExportSettings settings) {
        this.bench = bench;
        this.settings = settings;
        form = bench.form(Orientation.VERTICAL);
        form.choice("Format", () -> List.of(ExportFormat.values()), ExportForm::title, settings.format());
        Label about = new Label();
        about.getStyleClass().add("export-about");
        about.setMinHeight(Region.USE_PREF_SIZE);
        form.custom("", about, () -> about.setText(purpose(format())));
        addTargetRow();
        form.number("Scale", Unit.PERCENT, settings.scale()).tip("The resolution, against that of the art");
        form.flag("Pixel art", settings.nearest()).tip("Nearest filtering on every polygon");
        several("Outfits", settings.outfitNames(), settings::outfit);
        addClipRows();
        addPageRows();
        addUnshownRows();
    }

    Region view() {
        return form.view();
    }

    void refresh() {
        form.refresh();
    }

    private void addTargetRow() {
        EntryField path = new EntryField(bench.editor(), settings.target()::get, text -> {
            settings.target().set(text);
            return true;
        });
        HBox.setHgrow(path, Priority.ALWAYS);
        Button browse = Buttons.text("Choose…", this::browse);
        browse.setId("export-browse");
        browse.setMinWidth(Region.USE_PREF_SIZE);
        form.custom("Export to", new HBox(4, path, browse), path::refresh)
                .tip("A relative path starts at the rig's folder");
    }

    private void addClipRows() {
        several("Clips", settings.clipNames(), settings::clip)
                .visibleWhen(
                        () -> !settings.clipNames().isEmpty() && (format().isDrawn() || format() == ExportFormat.GLB));
        form.number("Frame rate", Unit.PLAIN, settings.fps()).visibleWhen(() -> format().isDrawn());
        form.flag("Settle loops", settings.settleLoops())
                .tip("Plays each loop until its springs repeat themselves, so that it has no seam")
                .visibleWhen(() -> format() != ExportFormat.RUNTIME);
        form.flag("Transparent", settings.transparent()).visibleWhen(() -> format().isDrawn());
        form.color("Ground", settings.ground())
                .visibleWhen(() -> format().isDrawn() && !settings.transparent().get());
    }

    private void addPageRows() {
        form.count("Page size", settings.pageSize())
                .tip("The longest side of a page, in pixels")
                .visibleWhen(this::hasPages);
        form.flag("Whole clips", settings.wholeClips())
                .tip("Lets a sheet grow past the page size to hold all of a clip, which PixiJS needs")
                .visibleWhen(() -> format() == ExportFormat.SHEET);
        form.count("Padding", settings.padding()).visibleWhen(this::hasPages);
        form.flag("Trim sprites", settings.trimSprites())
                .tip("Cuts images that have no mesh down to their painted pixels")
                .visibleWhen(() -> !format().isDrawn());
    }

    private void addUnshownRows() {
        List<String> art = settings.unshownArt();
        BooleanSupplier offered =
                () -> !art.isEmpty() && (format() == ExportFormat.RUNTIME || format() == ExportFormat.BALAUR);
        form.flag("Drop hidden", settings.dropUnshown())
                .tip("Leaves this art out. Keep it if the game shows it")
                .visibleWhen(offered);
        Label names = new Label("No key, slot or outfit shows " + ExportJob.listed(art, MOST_NAMES) + ".");
        names.setId("export-unshown");
        names.getStyleClass().add("export-about");
        names.setMinHeight(Region.USE_PREF_SIZE);
        form.custom("", names, () -> {}).visibleWhen(offered);
    }

    private boolean hasPages() {
        return !format().isDrawn() || format() == ExportFormat.SHEET;
    }

    /** A menu of names to tick. */
    private Row several(String label, List<String> names, Function<String, Field<Boolean>> ticked) {
        MenuButton menu = new MenuButton();
        menu.setMnemonicParsing(false);
        menu.setMaxWidth(Double.MAX_VALUE);
        List<CheckBox> boxes = names.stream().map(CheckBox::new).toList();
        for (CheckBox box : boxes) {
            box.setMnemonicParsing(false);
            box.setMinWidth(160);
            box.setOnAction(event -> ticked.apply(box.getText()).set(box.isSelected()));
            menu.getItems().add(new CustomMenuItem(box, false));
        }
        return form.custom(label, menu, () -> {
                    boxes.forEach(
                            box -> box.setSelected(ticked.apply(box.getText()).get()));
                    List<String> picked = names.stream()
                            .filter(name -> ticked.apply(name).get())
                            .toList();
                    menu.setText(picked.isEmpty() ? whenNone(label) : String.join(", ", picked));
                })
                .visibleWhen(() -> !names.isEmpty());
    }

    private String whenNone(String label) {
        return label.equals("Outfits") ? "As worn" : format() == ExportFormat.GIF ? "The starting clip" : "All";
    }

    private void browse() {
        bench.editor().attempt(() -> {
            Path chosen = format().isFolder()
                    ? bench.dialogs().chooseFolder("Export into")
                    : bench.dialogs().chooseTarget("Export as", settings.targetPath(), settings.extension());
            if (chosen != null) {
                settings.target().set(chosen.toString());
            }
        });
    }

    private ExportFormat format() {
        return settings.format().get();
    }

    private static String title(ExportFormat format) {
        return switch (format) {
            case RUNTIME -> "Rig2D runtime";
            case GLB -> "glTF (.glb)";
            case SHEET -> "Sprite sheet";
            case FRAMES -> "PNG frames";
            case GIF -> "Animated GIF";
            case BALAUR -> "Balaur scene";
        };
    }

    private static String purpose(ExportFormat format) {
        return switch (format) {
            case RUNTIME -> "The whole rig and its atlas, for a game that uses Rig2D.";
            case GLB -> "Skinned meshes and baked clips, for 3D engines and tools.";
            case SHEET -> "Packed frames with TexturePacker JSON, for any 2D engine.";
            case FRAMES -> "A picture for each frame, for video and other tools.";
            case GIF -> "A repeating picture to share. It has hard edges unless it has a ground.";
            case BALAUR -> "A project for the Balaur engine, with what it lacks baked.";
        };
    }
}
