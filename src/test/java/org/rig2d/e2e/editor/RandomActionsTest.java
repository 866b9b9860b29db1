package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.shell.FxDialogs;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Toolbox;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Node;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;

/**
 * Runs commands, drags with every tool, and works the controls of every dock, at random. Nothing may raise an
 * exception, the rig must always save and open again, and undo must bring back the very bytes that it started from.
 * {@code -Drig2d.seed} and {@code -Drig2d.steps} give a longer or different run.
 */
class RandomActionsTest extends Journey {
    private static final int STEPS = Integer.getInteger("rig2d.steps", 1000);
    private static final List<String> TEXTS =
            List.of("0", "1", "-3", "0,5", "12", "90", "", "Arm_L", "a/b", "名前", "\"#x\"", "idle");

    private final Deque<String> trail = new ArrayDeque<>();
    private final Set<Object> taken = Collections.newSetFromMap(new IdentityHashMap<>());
    private Random random = new Random(0);

    @Override
    protected Dialogs dialogs(Stage stage, Preferences preferences) {
        return new FxDialogs(stage, preferences) {
            @Override
            public Path chooseFile(String title, List<String> extensions) {
                return null;
            }

            @Override
            public Path chooseFolder(String title) {
                return null;
            }

            @Override
            public Path chooseTarget(String title, Path suggested, String extension) {
                return null;
            }

            @Override
            public int ask(String title, String text, String... buttons) {
                return random.nextInt(buttons.length + 1) - 1;
            }

            @Override
            public String askText(String title, String label, String initial) {
                return any(TEXTS);
            }

            @Override
            public void show(Dialog<?> dialog) {}
        };
    }

    @ParameterizedTest
    @EnumSource(Workspace.class)
    void nothingBreaksAndUndoRestoresTheBytes(Workspace workspace) {
        random = new Random(Long.getLong("rig2d.seed", 1) * 2 + workspace.ordinal());
        openPip();
        String start = RigFormat.write(document(), SaveStyle.SNAPSHOT);
        // Painting in software would take most of the time: the window is never painted, and the viewport now and then.
        javafx.scene.Node viewport = find("#viewport");
        fx(() -> viewport.getScene().getRoot().setOpacity(0));
        // The run keeps its own time, so that a seed repeats.
        fx(window::stopFrames);
        for (int step = 1; step <= STEPS; step++) {
            fx(() -> {
                viewport.setVisible(random.nextInt(10) == 0);
                if (random.nextInt(8) == 0) {
                    editor.workspace().set(workspace);
                }
                act();
                editor.attempt(() -> editor.playback().advance(1 / 30.0));
            });
            until(() ->
                    editor.jobs().running().stream().allMatch(job -> job.name().startsWith("Checking")));
            fx(() -> {
                window.refresh();
                List.copyOf(Window.getWindows()).stream()
                        .filter(each -> !(each instanceof Stage))
                        .forEach(Window::hide);
            });
            assertEquals(0, editor.notices().bugs(), "step " + step + " met a bug after " + trail);
            if (step % 100 == 0) {
                String text = RigFormat.write(document(), SaveStyle.SNAPSHOT);
                assertSameText(
                        text,
                        RigFormat.write(RigFormat.parse(text).document(), SaveStyle.SNAPSHOT),
                        "reopening at step " + step);
            }
        }
        assertEquals(
                List.of(),
                bench.tools().stream()
                        .filter(tool -> tool.workspaces().contains(workspace) && !taken.contains(tool))
                        .map(ToolEntry::id)
                        .toList(),
                "tools that were never tried");
        assertTrue(read(() -> editor.history().position()) > STEPS / 50, "too few of the actions edited anything");
        fx(() -> {
            while (editor.history().canUndo()) {
                bench.commands().run("edit.undo");
            }
        });
        assertSameText(start, RigFormat.write(document(), SaveStyle.SNAPSHOT), "undoing everything");
    }

    /** Shows only what is around the first difference. */
    private static void assertSameText(String expected, String actual, String after) {
        int at = Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
        UnaryOperator<String> around = text -> text.substring(Math.max(0, at - 500), Math.min(text.length(), at + 300));
        assertEquals(-1, at, () -> after + " changed\n" + around.apply(expected) + "\ninto\n" + around.apply(actual));
    }

    private void act() {
        int kind = random.nextInt(20);
        if (kind < 6) {
            // File commands would start another history, and the theme is slow to restyle.
            Command command = fresh(bench.commands().all().stream()
                    .filter(each -> each.menu() != Command.Menu.FILE
                            && each.menu() != Command.Menu.HELP
                            && !each.id().equals("view.dark")
                            && bench.commands().obstacle(each) == null)
                    .toList());
            note(command.id());
            bench.commands().run(command.id());
        } else if (kind < 9) {
            List<Node> nodes = editor.document().nodes();
            editor.selection()
                    .set(Stream.generate(() -> any(nodes).id())
                            .limit(random.nextInt(4) == 0 ? 3 : 1)
                            .toList());
            note("select " + editor.selection().ids());
        } else if (kind < 10) {
            ToolEntry tool = fresh(bench.tools().stream()
                    .filter(each ->
                            each.workspaces().contains(editor.workspace().get()))
                    .toList());
            note(tool.id());
            bench.commands().run("tool." + tool.id());
            gesture();
        } else if (kind < 15) {
            gesture();
        } else if (kind < 16) {
            Dock dock = any(bench.docks());
            note("show " + dock.id());
            bench.reveal(dock.id());
            editor.playback().setPlaying(false);
            editor.playback().seek(random.nextInt(30) / 30.0);
        } else {
            editor.attempt(this::control);
        }
    }

    private void gesture() {
        Toolbox toolbox = bench.toolbox();
        List<Node> near = editor.selection().isEmpty() || random.nextBoolean()
                ? editor.shown().nodes()
                : editor.selection().nodes();
        NodeId node = any(near).id();
        float[] vertices = editor.pose().vertices(node);
        Vec2 at = vertices.length > 0
                ? Floats.of(vertices).point(random.nextInt(vertices.length / 2))
                : editor.pose().world(node).origin().lerp(editor.pose().tip(node), random.nextInt(3) / 2.0);
        int modifiers = random.nextInt(12);
        note("drag at " + at + " with " + bench.currentTool().id());
        Function<Vec2, Pointer> pointer = point ->
                new Pointer(point, 0.01f, modifiers == 0, modifiers == 1, modifiers == 2, modifiers == 3 ? 2 : 1);
        toolbox.press(pointer.apply(at));
        for (int moves = random.nextInt(4); moves > 0; moves--) {
            at = at.plus(Vec2.of(random.nextGaussian(), random.nextGaussian()).times(0.2));
            toolbox.drag(pointer.apply(at));
        }
        window.refresh();
        if (random.nextInt(10) == 0) {
            toolbox.cancel();
        } else {
            toolbox.release(pointer.apply(at));
        }
    }

    private void control() {
        Parent root = robot.lookup("#top-bar").query().getScene().getRoot();
        root.applyCss();
        root.layout();
        List<javafx.scene.Node> controls = new ArrayList<>();
        collect(root, false, controls);
        if (controls.isEmpty()) {
            return;
        }
        List<javafx.scene.Node> canvases =
                controls.stream().filter(Canvas.class::isInstance).toList();
        javafx.scene.Node control = any(!canvases.isEmpty() && random.nextInt(3) == 0 ? canvases : controls);
        note(control + " in " + control.getParent());
        if (control instanceof ButtonBase button) {
            button.fire();
        } else if (control instanceof TextField field) {
            field.setText(any(TEXTS));
            field.fireEvent(new ActionEvent());
        } else if (control instanceof ComboBox<?> box) {
            box.getSelectionModel().select(random.nextInt(box.getItems().size() + 1));
        } else if (control instanceof ListView<?> list) {
            list.getSelectionModel()
                    .clearAndSelect(random.nextInt(list.getItems().size() + 1));
        } else if (control instanceof Slider slider && !"tween".equals(slider.getId())) {
            slider.setValue(slider.getMin() + random.nextDouble() * (slider.getMax() - slider.getMin()));
        } else {
            dragOn(control);
        }
    }

    private void dragOn(javafx.scene.Node canvas) {
        Point2D at = canvas.localToScene(
                random.nextDouble() * canvas.getLayoutBounds().getWidth(),
                random.nextDouble() * canvas.getLayoutBounds().getHeight());
        int clicks = 1 + random.nextInt(4) / 3;
        for (var type : List.of(
                MouseEvent.MOUSE_PRESSED,
                MouseEvent.MOUSE_DRAGGED,
                MouseEvent.MOUSE_RELEASED,
                MouseEvent.MOUSE_CLICKED)) {
            at = type == MouseEvent.MOUSE_DRAGGED && clicks == 1
                    ? at.add(random.nextGaussian() * 90, random.nextGaussian() * 30)
                    : at;
            Event.fireEvent(
                    canvas,
                    new MouseEvent(
                            type,
                            at.getX(),
                            at.getY(),
                            at.getX(),
                            at.getY(),
                            MouseButton.PRIMARY,
                            clicks,
                            false,
                            false,
                            false,
                            false,
                            true,
                            false,
                            false,
                            false,
                            false,
                            clicks == 2,
                            new PickResult(canvas, at.getX(), at.getY())));
        }
        canvas.fireEvent(new KeyEvent(
                KeyEvent.KEY_PRESSED,
                "",
                "",
                any(List.of(KeyCode.DELETE, KeyCode.C, KeyCode.V, KeyCode.A)),
                false,
                random.nextBoolean(),
                false,
                false));
    }

    /** The controls on show in docks and in the tool's options, but for the history's, which would undo the run. */
    private static void collect(javafx.scene.Node node, boolean inPanel, List<javafx.scene.Node> found) {
        if (!node.isVisible() || node.isDisabled() || "history".equals(node.getId())) {
            return;
        }
        boolean inside = inPanel
                || node.getStyleClass().contains("dock")
                || node.getStyleClass().contains("options-bar");
        if (inside
                && Stream.of(
                                ButtonBase.class,
                                TextField.class,
                                ComboBox.class,
                                ListView.class,
                                Slider.class,
                                Canvas.class)
                        .anyMatch(kind -> kind.isInstance(node)
                                || node.getStyleClass().contains("pose-tile")
                                || node.getStyleClass().contains("control-pad"))) {
            found.add(node);
        } else if (node instanceof Parent parent && !(node instanceof TreeView<?>)) {
            parent.getChildrenUnmodifiable().forEach(child -> collect(child, inside, found));
        }
    }

    private void note(String action) {
        trail.add(action);
        if (trail.size() > 6) {
            trail.remove();
        }
    }

    /** One that has not been taken yet, while there is one, so that a run of any seed gets round to all. */
    private <T> T fresh(List<T> options) {
        List<T> left =
                options.stream().filter(option -> !taken.contains(option)).toList();
        T chosen = any(left.isEmpty() ? options : left);
        taken.add(chosen);
        return chosen;
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
