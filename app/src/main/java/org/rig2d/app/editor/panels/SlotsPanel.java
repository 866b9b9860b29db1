package org.rig2d.app.editor.panels;

import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.rig.RigFeature;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.SlotEdits;

/** What every slot shows. In Animate each row keys its slot. */
final class SlotsPanel extends FormPanel {
    SlotsPanel(Workbench bench) {
        super(bench);
        getStyleClass().add("narrow");
    }

    @Override
    void build(Form form) {
        Editor editor = form.editor();
        form.dependsOn(() -> slotNames(editor));
        if (slots(editor).isEmpty()) {
            form.note("", () -> "A slot shows one of several pictures at a time, such as open and closed eyes.");
        }
        for (Node slot : slots(editor)) {
            form.names(
                            slot.name(),
                            () -> SlotEdits.choices(editor.shown(), slot.id()),
                            "Nothing",
                            RigFeature.slotField(editor, slot.id()))
                    .keyable(slot.id(), Property.SLOT);
        }
        form.buttons("", "rig.makeSlot");
    }
}
