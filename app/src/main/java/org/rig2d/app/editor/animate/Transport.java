package org.rig2d.app.editor.animate;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.rig2d.app.editor.animate.board.DockParts;
import org.rig2d.app.editor.animate.poses.TweenSlider;
import org.rig2d.app.editor.animate.stage.OnionSkins;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.NumberField;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.internal.check.Checks;

/** The bar beside the timeline's tabs: playing, the frame, keying, and what the viewport adds to the pose. */
final class Transport extends HBox {
    /** The preview's speeds, in per cent. */
    static final List<Integer> SPEEDS = List.of(10, 25, 50, 100, 200);

    Transport(Workbench bench, OnionSkins onions) {
        Editor editor = bench.editor();
        Playback playback = editor.playback();
        Button play = Buttons.icon(bench, "animate.play");
        NumberField frame = new NumberField(
                editor,
                Unit.COUNT,
                Field.of(() -> (float) Math.round(playback.time() * playback.frameRate()), wanted -> {
                    Checks.that(wanted / playback.frameRate() <= 3600, "the playhead goes no further than an hour");
                    playback.seek(wanted / playback.frameRate());
                }));
        frame.setId("frame");
        frame.setMaxWidth(48);
        Buttons.tip(frame, () -> "The frame at the playhead");
        Label seconds = new Label();
        seconds.getStyleClass().add(Styles.TEXT_MUTED);
        seconds.setMinWidth(48);
        Button back = Buttons.text("", () -> bench.commands().run("animate.backToClip"));
        back.setId("back-to-clip");
        back.setGraphic(new FontIcon("mdi2c-close"));
        back.setMinWidth(24);
        back.getStyleClass().add("preview-chip");
        Buttons.tip(back, () -> "This is being previewed. Click to go back to the clip.");
        Button options = Buttons.icon("mdi2m-menu-down", "Onion skin settings", () -> {});
        options.setId("onion-settings");
        options.setOnAction(event -> {
            DockParts.pop(options, onionSettings(bench, onions));
            editor.changed().fire();
        });
        Button speed = CommandMenu.button(
                bench,
                "speed",
                "Preview speed",
                SPEEDS.stream().map(percent -> "animate.speed." + percent).toArray(String[]::new));
        speed.setGraphic(null);
        getStyleClass().addAll("dock-bar", "transport");
        getChildren()
                .addAll(
                        DockParts.gap(),
                        DockParts.showWhen(bench, this, () -> playback.script() != null, back),
                        DockParts.showWhen(bench, this, () -> playback.script() == null, new TweenSlider(editor)));
        getChildren()
                .addAll(
                        Buttons.icon(bench, "animate.start"),
                        Buttons.icon(bench, "animate.previousKey"),
                        play,
                        Buttons.icon(bench, "animate.nextKey"),
                        Buttons.icon(bench, "animate.end"),
                        frame,
                        seconds,
                        speed);
        Stream.of("animate.key", "animate.autoKey", "animate.arcs", "animate.onion")
                .forEach(id -> getChildren().add(Buttons.icon(bench, id)));
        getChildren().add(options);
        bench.whileShown(this, () -> {
            frame.refresh();
            speed.setText(Unit.PLAIN.format(playback.speed().get().floatValue()) + "×");
            Buttons.light(speed, playback.speed().get() != 1);
            seconds.setText(String.format(Locale.ROOT, " %.2f s", playback.time()));
            back.setText(playback.script() == null ? "" : playback.script().name());
            if (play.getGraphic() instanceof FontIcon icon) {
                icon.setIconCode(playback.isPlaying() ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY);
            }
        });
    }

    private static Region onionSettings(Workbench bench, OnionSkins onions) {
        Region settings = DockParts.form(bench, Orientation.VERTICAL, form -> {
            form.flag("Onion skins", onions.shown());
            form.count("Before", within(onions.before(), 0, OnionSkins.MOST));
            form.count("After", within(onions.after(), 0, OnionSkins.MOST));
            form.flag("On keys", onions.onKeys());
            form.count("Frames apart", within(onions.step(), 1, 60));
        });
        settings.setPrefSize(180, 140);
        return settings;
    }

    private static Field<Integer> within(Field<Integer> field, int least, int most) {
        return Form.part(field, value -> value, (old, value) -> Math.max(least, Math.min(most, value)));
    }
}
