package org.rig2d.app.editor.shell;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.kordamp.ikonli.javafx.FontIcon;
import org.rig2d.app.editor.files.Samples;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.FxImages;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Textures;
import org.rig2d.core.play.Pose;
import org.rig2d.export.Framing;
import org.rig2d.export.SoftwareRenderer;
import org.rig2d.importers.FolderTextures;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.format.RigFormat;

/** What shows with no rig open: where to drop a picture, the samples and the recent files. */
final class Welcome extends VBox {
    private static final int THUMBNAIL = 170;

    private final List<Runnable> undrawn = new ArrayList<>();

    Welcome(Workbench bench) {
        setId("welcome");
        Label title = new Label("Drop a picture here");
        title.getStyleClass().add(Styles.TITLE_2);
        Label kinds = new Label(
                "PNG, JPEG, WebP, PSD, OpenRaster, Krita, Aseprite or a folder of parts;\na Spine, DragonBones or glTF rig");
        kinds.setTextAlignment(TextAlignment.CENTER);
        kinds.getStyleClass().add(Styles.TEXT_MUTED);
        Button open = Buttons.text(bench, "file.open");
        open.getStyleClass().add(Styles.ACCENT);
        HBox buttons = new HBox(8, open, Buttons.text(bench, "file.openFolder"), Buttons.text(bench, "file.new"));
        buttons.setAlignment(Pos.CENTER);
        VBox drop = new VBox(new FontIcon("mdi2i-image-plus"), title, kinds, buttons);
        drop.getStyleClass().add("drop-zone");

        VBox samples = column("Try a sample");
        Samples.rigs().forEach(rig -> samples.getChildren().add(sample(bench, rig)));
        VBox recent = column("Recent");
        for (Path path : bench.documents().recent()) {
            Hyperlink link = new Hyperlink(String.valueOf(path.getFileName()));
            link.setMnemonicParsing(false);
            link.setOnAction(event -> bench.documents().open(path));
            Buttons.tip(link, path::toString);
            Label folder = new Label(
                    path.getParent() == null
                            ? ""
                            : String.valueOf(path.getParent().getFileName()));
            folder.getStyleClass().add(Styles.TEXT_SUBTLE);
            recent.getChildren().add(new HBox(8, link, folder));
        }
        HBox below = new HBox(70);
        below.setAlignment(Pos.TOP_CENTER);
        Stream.of(samples, recent)
                .filter(column -> column.getChildren().size() > 1)
                .forEach(below.getChildren()::add);
        getChildren().addAll(drop, below);
    }

    /** Starts drawing the samples' pictures, the first time that it is called. */
    void drawSamples() {
        undrawn.forEach(Runnable::run);
        undrawn.clear();
    }

    private static VBox column(String title) {
        Label heading = new Label(title);
        heading.getStyleClass().addAll(Styles.TEXT_CAPTION, Styles.TEXT_MUTED);
        return new VBox(6, heading);
    }

    private Button sample(Workbench bench, Path rig) {
        ImageView picture = new ImageView();
        picture.setFitWidth(THUMBNAIL);
        picture.setFitHeight(THUMBNAIL);
        Button card = Buttons.text(Samples.title(rig), () -> bench.documents().openCopy(rig));
        card.setGraphic(picture);
        card.setId("sample-" + Samples.title(rig).toLowerCase(Locale.ROOT));
        card.getStyleClass().add("sample");
        undrawn.add(() -> bench.editor().jobs().run("Loading samples", progress -> thumbnail(rig), picture::setImage));
        return card;
    }

    private static Image thumbnail(Path rig) {
        Textures textures = FolderTextures.beside(rig);
        Pose pose = RigAsset.of(Triangulation.of(RigFormat.load(rig).document()), textures)
                .setupPose();
        Framing framing = Framing.fitting(Objects.requireNonNull(pose.bounds()), 2 * THUMBNAIL, 2 * THUMBNAIL);
        return FxImages.of(new SoftwareRenderer().render(pose, textures, framing));
    }
}
