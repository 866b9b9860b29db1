package org.rig2d.app.editor.ui;

import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.javafx.FontIcon;

/** A search box with a magnifier, and a button that clears it. */
public final class SearchField extends CustomTextField {
    public SearchField(String prompt) {
        setPromptText(prompt);
        setLeft(new FontIcon("mdi2m-magnify"));
        Button clear = Buttons.icon("mdi2c-close", "Clear", this::clear);
        clear.visibleProperty().bind(textProperty().isNotEmpty());
        // Or its action would bubble up, and pass for Enter in the field.
        clear.addEventHandler(ActionEvent.ACTION, ActionEvent::consume);
        setRight(clear);
        getStyleClass().add("search-field");
    }
}
