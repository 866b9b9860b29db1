package org.rig2d.app.editor.panels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.core.anim.Property;

class DrawOrderModelTest extends HeadlessEditor {
    private List<String> drawn() {
        return Arrays.stream(editor.pose().drawn())
                .mapToObj(index -> document().nodes().get(index).name())
                .toList();
    }

    @Test
    void restacksArtInSetupAndKeysItInAnimate() {
        openPip();
        DrawOrderModel order = new DrawOrderModel(editor);
        select("tail");
        oneStep("Change draw order", () -> order.moveTo(Integer.MAX_VALUE));
        assertEquals(drawn().size() - 1, drawn().indexOf("tail"));
        order.shift(-1);
        List<String> setup = drawn();
        assertEquals(setup.size() - 2, setup.indexOf("tail"));

        editor.workspace().set(Workspace.ANIMATE);
        oneStep("Key draw order", () -> order.moveTo(0));
        assertEquals("tail", drawn().get(0));
        assertNotNull(track("tail", Property.Z_INDEX));
        editor.workspace().set(Workspace.SETUP);
        assertEquals(setup, drawn());
    }
}
