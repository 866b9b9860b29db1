package org.rig2d.app.editor.export;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.EntryField;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.internal.format.ExportPreview;
import org.rig2d.export.internal.format.FormatDescription;
import org.rig2d.export.internal.format.FormatDescription.Option;

/** The settings of the Export dialog, of which it shows those that the format uses. */
final class ExportForm {

    private final Workbench bench;
    private final ExportSettings settings;
    private final Form form;

    ExportForm(Workbench bench, ExportSettings settings) {
        this.bench = bench;
        this.settings = settings;
        form = bench.form(Orientation.VERTICAL);
        form.choice(
                "Format",
                () -> List.of(ExportFormat.values()),
                format -> FormatDescription.of(format).title(),
                settings.format());
        Label about = new Label();
        about.getStyleClass().add("export-about");
        about.setMinHeight(Region.USE_PREF_SIZE);
        form.custom("", about, () -> about.setText(settings.described().purpose()));
        form.choice("Version", () -> List.of(4, 3), version -> "Godot " + version, settings.godot)
                .visibleWhen(uses(Option.GODOT));
        addTargetRow();
        form.choice("Size", () -> ExportSettings.SIZES, size -> size, settings.size())
                .visibleWhen(uses(Option.SIZE));
        form.number("Scale", Unit.PERCENT, settings.scale)
                .tip("The resolution, against that of the art")
                .visibleWhen(() -> settings.camera().width() == 0);
        form.flag("Pixel art", settings.nearest).tip("Nearest filtering on every polygon");
        form.ticks("Outfits", () -> "As worn", settings.outfitNames(), settings::outfit);
        form.flag("Split outfits", settings.splitOutfits)
                .tip("Writes each outfit as a bundle of its own, so that a game loads only those that are worn")
                .visibleWhen(() -> !settings.outfitNames().isEmpty()
                        && settings.described().uses(Option.SPLIT_OUTFITS));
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
        form.ticks("Clips", () -> settings.described().usualClips(), settings.clipNames(), settings::clip)
                .visibleWhen(() ->
                        !settings.clipNames().isEmpty() && settings.described().uses(Option.CLIP));
        form.number("Frame rate", Unit.PLAIN, settings.fps).visibleWhen(uses(Option.FPS));
        form.flag("Settle loops", settings.settleLoops)
                .tip("Plays each loop until its springs repeat themselves, so that it has no seam")
                .visibleWhen(uses(Option.WARM_UP));
        form.flag("Transparent", settings.transparent)
                .visibleWhen(() -> settings.described().uses(Option.BACKGROUND)
                        && !settings.described().isOpaque());
        form.color("Ground", settings.ground())
                .visibleWhen(() -> settings.described().uses(Option.BACKGROUND) && settings.hasGround());
    }

    private void addPageRows() {
        form.count("Page size", settings.pageSize)
                .tip("The longest side of a page, in pixels")
                .visibleWhen(uses(Option.PAGE_SIZE));
        form.flag("Whole clips", settings.wholeClips)
                .tip("Lets a sheet grow past the page size to hold all of a clip, which PixiJS needs")
                .visibleWhen(uses(Option.WHOLE_CLIPS));
        form.count("Padding", settings.padding).visibleWhen(uses(Option.PADDING));
        form.flag("Trim sprites", settings.trimSprites)
                .tip("Cuts images that have no mesh down to their painted pixels")
                .visibleWhen(uses(Option.TRIM_SPRITES));
    }

    private void addUnshownRows() {
        String art = ExportPreview.unshownArt(bench.editor().document());
        BooleanSupplier offered = () -> !art.isEmpty() && settings.described().uses(Option.DROP_UNSHOWN);
        form.flag("Drop hidden", settings.dropUnshown)
                .tip("Leaves this art out. Keep it if the game shows it")
                .visibleWhen(offered);
        Label names = new Label("No key, slot or outfit shows " + art + ".");
        names.setId("export-unshown");
        names.getStyleClass().add("export-about");
        names.setMinHeight(Region.USE_PREF_SIZE);
        form.custom("", names, () -> {}).visibleWhen(offered);
    }

    private void browse() {
        bench.editor().attempt(() -> {
            Path chosen = settings.format().get().isFolder()
                    ? bench.dialogs().chooseFolder("Export into")
                    : bench.dialogs()
                            .chooseTarget(
                                    "Export as",
                                    settings.targetPath(),
                                    settings.described().ending());
            if (chosen != null) {
                settings.target().set(chosen.toString());
            }
        });
    }

    private BooleanSupplier uses(Option option) {
        return () -> settings.described().uses(option);
    }
}
