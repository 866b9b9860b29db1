package org.rig2d.app.editor.shell;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.javafx.FontIcon;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.Workbench;

/** The notices, stacked under the menu bar. */
final class NoticeStack extends VBox {
    private static final Duration NEWS_LASTS = Duration.seconds(5);

    /** Warnings are written to follow a file's name. These words start one, and can be told from a name. */
    private static final Pattern FIRST_LETTER =
            Pattern.compile("(?m)^(?=(?:the|an?|no|some|this|its?|layer|clip|bone|slot|node) )[a-z]");

    private final Editor editor;
    private final Map<Notices.Notice, Region> views = new IdentityHashMap<>();

    NoticeStack(Workbench bench) {
        editor = bench.editor();
        setId("notices");
        setSpacing(6);
        setAlignment(Pos.TOP_CENTER);
        setMaxSize(720, USE_PREF_SIZE);
        setFillWidth(false);
        setPickOnBounds(false);
        bench.whileShown(this, this::refresh);
    }

    private void refresh() {
        List<Region> wanted = editor.notices().shown().stream()
                .map(notice -> views.computeIfAbsent(notice, this::view))
                .toList();
        views.values().retainAll(wanted);
        for (Region view : wanted) {
            for (Node part : view.getChildrenUnmodifiable()) {
                if (part.getUserData() instanceof Notices.Action action) {
                    part.setVisible(action.offered().getAsBoolean());
                    part.setManaged(part.isVisible());
                }
            }
        }
        if (!getChildren().equals(wanted)) {
            getChildren().setAll(wanted);
        }
    }

    private Region view(Notices.Notice notice) {
        Runnable dismiss = () -> editor.notices().dismiss(notice);
        Label text = new Label(FIRST_LETTER
                .matcher(notice.text())
                .replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT)));
        text.setWrapText(true);
        text.setMinHeight(USE_PREF_SIZE);
        // A row can only be given the height of wrapped text once the text has a width.
        text.setPrefWidth(notice.text().lines().anyMatch(line -> line.length() > 75) ? 460 : USE_COMPUTED_SIZE);
        Region body = text;
        if (notice.text().lines().count() > 10) {
            ScrollPane scroll = new ScrollPane(text);
            scroll.setFitToWidth(true);
            scroll.setPrefViewportHeight(240);
            body = scroll;
        }
        HBox row = new HBox(
                new FontIcon(
                        notice.level() == Notices.Level.NEWS ? "mdi2i-information-outline" : "mdi2a-alert-outline"),
                body);
        row.getStyleClass().addAll("floating", "notice", notice.level().name().toLowerCase(Locale.ROOT));
        for (Notices.Action action : notice.actions()) {
            Button button = Buttons.text(action.title(), () -> {
                dismiss.run();
                editor.attempt(action.run());
            });
            button.setUserData(action);
            row.getChildren().add(button);
        }
        row.getChildren().add(Buttons.icon("mdi2c-close", "Close", dismiss));
        if (notice.level() == Notices.Level.NEWS) {
            PauseTransition pause = new PauseTransition(NEWS_LASTS.multiply(
                    1 + notice.actions().size() + notice.text().length() / 100));
            pause.setOnFinished(event -> dismiss.run());
            pause.play();
        }
        return row;
    }
}
