package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URI;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.app.editor.Features;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Host;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.shell.EditorWindow;
import org.rig2d.app.editor.shell.FxDialogs;
import org.rig2d.app.editor.tool.ViewportCamera;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.MouseRobot;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Drives the real editor by mouse and keys. The platform's file choosers can't show without a display, so
 * {@link #choosing} answers them. A journey fails if the editor met a bug on the way.
 */
public abstract class Journey {
    private static final int DRAG_STEPS = 6;

    static {
        // Painting the window in software is most of a journey's time, and nobody watches.
        System.setProperty("javafx.animation.pulse", "8");
    }

    protected final FxRobot robot = new FxRobot();

    @TempDir
    protected Path folder;

    protected EditorWindow window;
    protected Workbench bench;
    protected Editor editor;

    private final Deque<Path> choices = new java.util.concurrent.ConcurrentLinkedDeque<>();

    @BeforeEach
    protected void startEditor() throws Exception {
        FxToolkit.registerPrimaryStage();
        fx(() -> {
            Stage stage = new Stage();
            Preferences preferences = new Preferences(folder.resolve("home"));
            window = new EditorWindow(stage, preferences, dialogs(stage, preferences), Features.all());
            bench = window.bench();
            editor = bench.editor();
            Thread.currentThread()
                    .setUncaughtExceptionHandler(
                            (thread, fault) -> editor.notices().report(fault));
            window.show();
            stage.requestFocus();
        });
        settle();
    }

    @AfterEach
    protected void stopEditor() {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        fx(() -> {
            window.close();
            List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
        assertEquals(0, editor.notices().bugs(), "the editor met a bug; see the log");
    }

    /** The last page that was sent to the browser. */
    protected volatile URI browsed;

    protected Dialogs dialogs(Stage stage, Preferences preferences) {
        return new FxDialogs(stage, preferences) {
            @Override
            public void browse(URI page) {
                browsed = page;
            }

            @Override
            public Path chooseFile(String title, List<String> extensions) {
                return choices.poll();
            }

            @Override
            public Path chooseFolder(String title) {
                return choices.poll();
            }

            @Override
            public Path chooseTarget(String title, Path suggested, String extension) {
                return choices.poll();
            }
        };
    }

    /** What the next file chooser will answer. */
    protected void choosing(Path path) {
        choices.add(path);
    }

    /** Opens a file by Ctrl+O. */
    protected void open(Path file) {
        choosing(file);
        keys(KeyCode.CONTROL, KeyCode.O);
        assertTrue(read(editor::isOpen), () -> notices().toString());
    }

    /** Opens a copy of our sample. */
    protected void openPip() {
        click("#sample-pip");
    }

    /** Starts from a document that the test made; its textures are files in {@link #folder}. */
    protected void open(Document document) {
        fx(() -> editor.open(document, new ArtStore(folder), null, true));
        settle();
    }

    /** Presses keys together. */
    protected void keys(KeyCode... asOnLinux) {
        KeyCode[] together = Stream.of(asOnLinux).map(Journey::onThisKeyboard).toArray(KeyCode[]::new);
        for (KeyCode key : together) {
            robot.robotContext().getKeyboardRobot().pressNoWait(key);
            flush();
        }
        for (int i = together.length - 1; i >= 0; i--) {
            robot.robotContext().getKeyboardRobot().releaseNoWait(together[i]);
            flush();
        }
        settle();
    }

    private static KeyCode onThisKeyboard(KeyCode key) {
        boolean mac = Host.CURRENT == Host.MAC;
        return key == KeyCode.CONTROL ? KeyCode.SHORTCUT : mac && key == KeyCode.DELETE ? KeyCode.BACK_SPACE : key;
    }

    /** A CSS selector such as {@code #do-edit-undo} or {@code #tab-history}, or a control's text. */
    protected void click(String query) {
        reveal(find(query));
        click(center(find(query)));
    }

    /** A point of the world, in the viewport. */
    protected void click(Vec2 world) {
        click(onScreen(world));
    }

    protected void click(Point2D screen) {
        drag(screen, screen);
    }

    /** Types into whatever has the focus. */
    protected void type(String text) {
        Scene scene = read(() -> Window.getWindows().stream()
                .filter(each -> each instanceof Stage && each.isFocused())
                .reduce((first, second) -> second)
                .orElse(robot.lookup("#top-bar").query().getScene().getWindow())
                .getScene());
        text.chars()
                .forEach(c -> robot.robotContext()
                        .getBaseRobot()
                        .typeKeyboard(scene, KeyCode.UNDEFINED, String.valueOf((char) c)));
        settle();
    }

    protected void drag(Vec2 from, Vec2 to) {
        drag(onScreen(from), onScreen(to));
    }

    protected void drag(Point2D from, Point2D to) {
        MouseRobot mouse = robot.robotContext().getMouseRobot();
        mouse.moveNoWait(from);
        flush();
        mouse.pressNoWait(MouseButton.PRIMARY);
        flush();
        for (int step = 1; step <= DRAG_STEPS && !from.equals(to); step++) {
            mouse.moveNoWait(from.interpolate(to, step / (double) DRAG_STEPS));
            flush();
        }
        mouse.releaseNoWait(MouseButton.PRIMARY);
        settle();
    }

    /** Replaces the text of a field, such as {@code #row-rotation .text-field}, and presses Enter. */
    protected void enter(String query, String text) {
        click(query);
        keys(KeyCode.CONTROL, KeyCode.A);
        type(text);
        keys(KeyCode.ENTER);
    }

    /** Runs a command from the palette, by its title. */
    protected void palette(String title) {
        keys(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.P);
        type(title);
        keys(KeyCode.ENTER);
    }

    /** Clicks a node's row in the tree. */
    protected void select(String name) {
        fx(() -> {
            TreeView<NodeId> tree = robot.lookup("#tree").query();
            NodeId id = editor.document().named(name).id();
            tree.scrollTo(IntStream.range(0, tree.getExpandedItemCount())
                    .filter(row -> tree.getTreeItem(row).getValue().equals(id))
                    .findFirst()
                    .orElseThrow());
        });
        settle();
        click(center(treeRow(name)));
    }

    protected javafx.scene.Node treeRow(String name) {
        NodeId id = document().named(name).id();
        return read(() -> robot.lookup("#tree .tree-cell")
                .match(cell -> cell.isVisible() && id.equals(((TreeCell<?>) cell).getItem()))
                .query());
    }

    /** The first control on screen that matches. */
    protected javafx.scene.Node find(String query) {
        if (read(() -> robot.lookup(query).match(Journey::isShown).tryQuery().isEmpty())) {
            // The frame that builds it may not have come yet.
            settle();
        }
        return read(() -> robot.lookup(query).match(Journey::isShown).query());
    }

    protected Point2D center(javafx.scene.Node node) {
        return read(() -> node.localToScreen(
                node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY()));
    }

    protected Point2D onScreen(Vec2 world) {
        javafx.scene.Node viewport = find("#viewport");
        ViewportCamera camera = bench.toolbox().camera();
        return read(() -> viewport.localToScreen(camera.screenX(world.x()), camera.screenY(world.y())));
    }

    /** The world length of a screen pixel, which is how exact the mouse can be. */
    protected float pixel() {
        return read(() -> bench.toolbox().camera().pixel());
    }

    protected Document document() {
        return read(editor::document);
    }

    protected List<String> notices() {
        return read(() ->
                editor.notices().shown().stream().map(Notices.Notice::text).toList());
    }

    /** Waits for jobs to end, and brings the window up to date. */
    protected void settle() {
        flush();
        until(() -> editor.jobs().running().isEmpty());
        fx(() -> {
            window.refresh();
            for (Window each : List.copyOf(Window.getWindows())) {
                each.getScene().getRoot().applyCss();
                each.getScene().getRoot().layout();
            }
        });
    }

    /** Waits until something holds on the UI thread. */
    protected void until(BooleanSupplier condition) {
        for (int tries = 0; !read(condition::getAsBoolean); tries++) {
            assertTrue(tries < 12_000, "waited two minutes in vain");
            WaitForAsyncUtils.sleep(10, TimeUnit.MILLISECONDS);
        }
    }

    protected void fx(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    protected <T> T read(Supplier<T> value) {
        return CompletableFuture.supplyAsync(value, Platform::runLater).join();
    }

    /** A robot's event is posted, then dispatched, and its handler may put off one more step. */
    private void flush() {
        for (int round = 0; round < 4; round++) {
            fx(() -> {});
        }
    }

    /** Scrolls a control of a long panel into view, as the wheel would. */
    private void reveal(javafx.scene.Node node) {
        fx(() -> {
            for (Parent above = node.getParent(); above != null; above = above.getParent()) {
                if (above instanceof ScrollPane scroll) {
                    double hidden = scroll.getContent().getLayoutBounds().getHeight()
                            - scroll.getViewportBounds().getHeight();
                    double y = scroll.getContent()
                                    .sceneToLocal(node.localToScene(0, 0))
                                    .getY()
                            - scroll.getViewportBounds().getHeight() / 2;
                    scroll.setVvalue(hidden <= 0 ? 0 : Math.max(0, Math.min(1, y / hidden)));
                }
            }
        });
        settle();
    }

    private static boolean isShown(javafx.scene.Node node) {
        return node.isVisible() && (node.getParent() == null || isShown(node.getParent()));
    }
}
