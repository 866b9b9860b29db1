package org.rig2d.app.editor.art;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.ChoiceDialog;
import javafx.scene.control.TextInputDialog;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.importers.ImportOptions;
import org.rig2d.importers.Importers;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.PixelArt;
import org.rig2d.importers.internal.image.Paper;
import org.rig2d.importers.internal.reimport.Reimport;

/** A file opens with the usual choices and no questions. This offers the others afterwards, with the result in view. */
final class ImportChoices {
    private final Workbench bench;
    private final Editor editor;
    private @Nullable Path source;
    private ImportOptions options = ImportOptions.DEFAULT;
    private List<String> armatures = List.of();

    ImportChoices(Workbench bench) {
        this.bench = bench;
        editor = bench.editor();
    }

    void forget() {
        source = null;
        armatures = List.of();
    }

    void imported(Path from, ImportOptions with) {
        source = from;
        options = with;
        if (isScene()) {
            boolean front = with.view() == ImportOptions.View.FRONT;
            editor.notices()
                    .tell(
                            "This 3D scene is flattened as seen from the " + (front ? "front." : "side."),
                            new Notices.Action(front ? "See it from the side" : "See it from the front", this::turn));
        } else if (ImportNames.hasExtension(from, List.of("json"))) {
            editor.jobs().run("Opening", progress -> Importers.armatures(from), this::offer);
        } else if (PixelArt.isSharp(editor.document())) {
            editor.notices()
                    .tell(
                            "This is pixel art. Its pixels can stay whole and upright when it turns or bends.",
                            new Notices.Action(
                                    "Snap to its pixel grid",
                                    () -> editor.edit("Pixel grid", rig -> PixelArt.snapped(rig, true))));
        } else if (isPicture() && with.cut().isEmpty()) {
            ArtStore art = editor.art();
            List<Node> polygons = Shapes.art(editor.document());
            editor.jobs().run("Opening", progress -> isOnPaper(polygons, art), this::offerCutout);
        } else if (canKeepMasks()) {
            editor.notices()
                    .tell(
                            "Clipping layers are cut to their base, for good.",
                            new Notices.Action("Keep them as live masks", this::keepMasks));
        }
    }

    boolean isScene() {
        return source != null && ImportNames.hasExtension(source, List.of("gltf", "glb"));
    }

    boolean isPicture() {
        return source != null && ImportNames.hasExtension(source, ArtFeature.PICTURES);
    }

    void cut(String how) {
        reopen(options.withCut(how));
    }

    void chooseFrames() {
        TextInputDialog dialog = new TextInputDialog();
        dialog.setTitle("Cut into frames");
        dialog.setHeaderText("Give the size of one frame, such as 32x48, or leave it empty to have it found.");
        dialog.setGraphic(null);
        dialog.setContentText("Frame size");
        dialog.setOnHidden(event -> Optional.ofNullable(dialog.getResult())
                .ifPresent(size -> cut(size.isBlank() ? "frames" : size.replace(" ", ""))));
        bench.dialogs().show(dialog);
    }

    boolean canKeepMasks() {
        return source != null && !options.liveMasks() && Reimport.hasClippingLayers(editor.document());
    }

    void keepMasks() {
        reopen(options.withLiveMasks(true));
    }

    boolean hasArmatures() {
        return armatures.size() > 1;
    }

    void turn() {
        reopen(options.withView(
                options.view() == ImportOptions.View.FRONT ? ImportOptions.View.SIDE : ImportOptions.View.FRONT));
    }

    void chooseArmature() {
        ChoiceDialog<String> dialog = new ChoiceDialog<>(armature(), armatures);
        dialog.setTitle("Choose an armature");
        dialog.setHeaderText(null);
        dialog.setGraphic(null);
        dialog.setContentText("Armature");
        dialog.setOnHidden(event -> Optional.ofNullable(dialog.getResult())
                .filter(name -> !name.equals(armature()))
                .ifPresent(name -> reopen(options.withArmature(name))));
        bench.dialogs().show(dialog);
    }

    private void offer(List<String> names) {
        armatures = names;
        if (hasArmatures()) {
            editor.notices()
                    .tell(
                            "This is '%s', one of %d armatures in the file.".formatted(armature(), names.size()),
                            new Notices.Action("Choose another…", this::chooseArmature));
        }
    }

    private static boolean isOnPaper(List<Node> polygons, ArtStore art) {
        return polygons.stream()
                .map(node -> art.get(node.texture()))
                .filter(Objects::nonNull)
                .anyMatch(Paper::isPlain);
    }

    private void offerCutout(boolean onPaper) {
        if (onPaper) {
            Runnable remove = () -> bench.commands().run("art.removeBackground");
            editor.notices()
                    .tell("This picture is on a plain background.", new Notices.Action("Remove background", remove));
        }
    }

    private String armature() {
        return options.armature().isEmpty() ? armatures.get(0) : options.armature();
    }

    private void reopen(ImportOptions changed) {
        if (source != null) {
            bench.documents().open(source, changed);
        }
    }
}
