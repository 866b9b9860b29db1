package org.rig2d.app.editor.animate.board;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.ui.Buttons;
import org.rig2d.app.editor.ui.CommandMenu;
import org.rig2d.app.editor.ui.Scrolling;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Vec2;

/** Shows a board, and hands it the mouse. While it has the focus, some keys run its own commands. */
public final class BoardPane extends Pane {
    private final Workbench bench;
    private final Board board;
    private final BoardPainter painter;
    private final BoardGestures strokes;
    private final Canvas under = new Canvas();
    private final Canvas over = new Canvas();
    private final List<String> commands = new ArrayList<>();
    private final Map<KeyCombination, Runnable> keys = new LinkedHashMap<>();
    private ContextMenu menu = new ContextMenu();
    private List<Object> painted = List.of();
    private Vec2 last = Vec2.ZERO;

    public BoardPane(Workbench bench, String id, Board board, BoardPainter painter) {
        this.bench = bench;
        this.board = board;
        this.painter = painter;
        strokes = new BoardGestures(bench.editor(), board);
        setId(id);
        setMinSize(0, 0);
        under.setManaged(false);
        over.setManaged(false);
        getChildren().addAll(under, over);
        keys.put(KeyCombination.valueOf("F"), board::fit);
        over.setOnMousePressed(this::press);
        over.setOnMouseDragged(this::drag);
        over.setOnMouseReleased(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                strokes.release(pointer(event));
            }
        });
        over.setOnMouseMoved(event -> over.setCursor(board.slides(pointer(event)) ? Cursor.H_RESIZE : null));
        over.hoverProperty().addListener((property, was, now) -> bench.hint().set(now ? board.hint() : ""));
        Scrolling.install(bench, over, board);
        setOnKeyPressed(this::key);
        focusedProperty().addListener((property, was, now) -> strokes.cancel());
        bench.commands().starting().listen(strokes::cancel);
        bench.everyFrame(this, this::paint);
    }

    public Board board() {
        return board;
    }

    /** Has a key run a command, whatever that key does elsewhere. */
    public void bind(String key, String commandId) {
        keys.put(KeyCombination.valueOf(key), () -> bench.commands().run(commandId));
    }

    /** Has Delete and Backspace run a command. */
    public void deleteWith(String commandId) {
        bind("Delete", commandId);
        bind("Backspace", commandId);
    }

    /** Has these commands come before any others that share their keys. */
    public void prefer(String... commandIds) {
        commands.addAll(List.of(commandIds));
    }

    /** What the right button offers; see {@link CommandMenu}. */
    public void offer(String... ids) {
        menu = new CommandMenu(bench, ids);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (under.getWidth() != getWidth() || under.getHeight() != getHeight()) {
            for (Canvas canvas : List.of(under, over)) {
                canvas.setWidth(getWidth());
                canvas.setHeight(getHeight());
            }
            board.resize(getWidth(), getHeight());
            bench.editor().attempt(this::paint);
        }
    }

    private void paint() {
        if (under.getWidth() == 0) {
            return;
        }
        BoardColors ink = BoardColors.of(bench.dark().get());
        List<Object> look = List.of(painter.look(), ink, under.getWidth(), under.getHeight());
        if (!look.equals(painted)) {
            painted = look;
            painter.paint(cleared(under, ink));
        }
        painter.paintOver(cleared(over, ink));
    }

    private static BoardPen cleared(Canvas canvas, BoardColors ink) {
        canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        return new BoardPen(canvas.getGraphicsContext2D(), ink);
    }

    private static Pointer pointer(MouseEvent event) {
        return new Pointer(
                Vec2.of(event.getX(), event.getY()),
                1,
                event.isShiftDown(),
                event.isShortcutDown(),
                event.isAltDown(),
                event.getClickCount());
    }

    private void press(MouseEvent event) {
        requestFocus();
        menu.hide();
        last = pointer(event).at();
        if (event.getButton() == MouseButton.PRIMARY) {
            strokes.press(pointer(event));
        } else if (!strokes.cancel() && event.getButton() == MouseButton.SECONDARY) {
            board.aim(pointer(event));

            menu.show(this, event.getScreenX(), event.getScreenY());
        }
    }

    private void drag(MouseEvent event) {
        if (event.isMiddleButtonDown()) {
            board.pan(event.getX() - last.x(), event.getY() - last.y());
            bench.editor().changed().fire();
        } else {
            strokes.drag(pointer(event));
        }
        last = pointer(event).at();
    }

    private void key(KeyEvent event) {
        Map<KeyCombination, Runnable> all = new LinkedHashMap<>(keys);
        for (String id : commands) {
            KeyCombination key =
                    Buttons.keyOf(bench.commands(), bench.commands().get(id));
            if (key != null) {
                all.put(key, () -> bench.commands().run(id));
            }
        }
        if (event.getCode() == KeyCode.ESCAPE && strokes.cancel()) {
            event.consume();
        }
        all.entrySet().stream()
                .filter(entry -> isFocused() && entry.getKey().match(event))
                .findFirst()
                .ifPresent(entry -> {
                    event.consume();
                    entry.getValue().run();
                    bench.editor().changed().fire();
                });
    }
}
