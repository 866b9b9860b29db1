package org.rig2d.app.editor.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Workspace;

class CommandsTest extends HeadlessEditor {
    private final List<String> ran = new ArrayList<>();

    private Command add(String id, String title) {
        Command command = Command.of(id, title, () -> ran.add(id));
        bench.add(command);
        return command;
    }

    @Test
    void aCommandThatCannotRunSaysItsFirstObstacle() {
        add("test.juggle", "Juggle…")
                .needs(() -> !editor.selection().isEmpty(), "Select a ball")
                .needs(editor::isAnimating, "Animate");
        bench.commands().run("test.juggle");
        assertEquals(List.of("Juggle: Open a rig or a picture first"), notices());
        open(puppet());
        bench.commands().run("test.juggle");
        assertEquals(List.of("Juggle: Select a ball"), notices());
        assertEquals(List.of(), ran);

        select("Hips");
        editor.workspace().set(Workspace.ANIMATE);
        bench.commands().run("test.juggle");
        assertEquals(List.of("test.juggle"), ran);
    }

    @Test
    void aSearchTakesWordsInAnyOrderAndPutsWhatCanRunFirst() {
        open(puppet());
        add("test.blocked", "Juggle balls").needs(() -> false, "No");
        add("test.inside", "Balls to juggle");
        add("test.starts", "Juggle more balls");
        add("test.other", "Juggle clubs");
        assertEquals(List.of("test.starts", "test.other", "test.inside", "test.blocked"), found(" JUGGLE "));
        assertEquals(List.of("test.inside", "test.starts", "test.blocked"), found("balls juggle"));
    }

    private List<String> found(String query) {
        return bench.commands().search(query).stream().map(Command::id).toList();
    }

    @Test
    void aKeyIsReboundClearedAndReset() {
        Command command = add("test.juggle", "Juggle").key("J");
        for (String key : Arrays.asList("F9", "", null)) {
            bench.commands().rebind(command, key);
            assertEquals(key == null ? "J" : key, bench.commands().keyOf(command));
        }
    }

    @Test
    void anIdIsTakenOnce() {
        assertThrows(IllegalArgumentException.class, () -> add("rig.grow", "Again"));
    }

    @Test
    void aToolTakesTheEditorToItsWorkspaceAndIsLeftBehindThere() {
        open(puppet());
        run("tool.chain");
        assertTrue(editor.isAnimating());
        editor.workspace().set(Workspace.SETUP);
        assertEquals("move", bench.currentTool().id());
    }
}
