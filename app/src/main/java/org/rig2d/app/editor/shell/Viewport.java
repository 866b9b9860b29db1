package org.rig2d.app.editor.shell;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.present.Presenter;
import org.rig2d.app.editor.present.ViewportScene;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Toolbox;
import org.rig2d.app.editor.tool.ViewportCamera;
import org.rig2d.app.editor.ui.Scrolling;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Bounds;

/** Shows the rig with its overlays, and turns the mouse into world points for the toolbox. */
final class Viewport extends Pane implements Scrolling.View {
    private static final double WHEEL_NOTCH = 40;
    private static final double PAN_START = 4;

    private final Workbench bench;
    private final Editor editor;
    private final Toolbox toolbox;
    private final ViewportCamera camera;
    private final Presenter presenter;
    private final Canvas grid = new Canvas();
    private final Canvas underlay = new Canvas();
    private final Canvas overlay = new Canvas();
    private final CanvasSketch under;
    private final CanvasSketch sketch;
    private final SpaceBar space;
    private final ViewportMenu menu;
    private @Nullable Point2D panning;

    /** Where the right button went down, until it has moved far enough to be a pan. */
    private @Nullable Point2D menuAt;

    private List<Object> gridDrawn = List.of();
    private List<Object> artDrawn = List.of();

    Viewport(Workbench bench, Presenter presenter, SpaceBar space) {
        this.bench = bench;
        this.presenter = presenter;
        this.space = space;
        editor = bench.editor();
        toolbox = bench.toolbox();
        camera = toolbox.camera();
        under = new CanvasSketch(underlay, toolbox);
        sketch = new CanvasSketch(overlay, toolbox);
        menu = new ViewportMenu(bench);
        setId("viewport");
        setMinSize(120, 80);
        getChildren().addAll(grid, underlay, presenter.view(), overlay);
        getChildren().forEach(child -> {
            child.setManaged(false);
            child.setMouseTransparent(true);
        });
        layoutBoundsProperty().addListener((property, was, now) -> {
            for (Canvas canvas : List.of(grid, underlay, overlay)) {
                canvas.setWidth(now.getWidth());
                canvas.setHeight(now.getHeight());
            }
            presenter.view().resize(now.getWidth(), now.getHeight());
            setClip(new Rectangle(now.getWidth(), now.getHeight()));
            camera.resize(now.getWidth(), now.getHeight());
        });
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnMouseMoved(event -> toolbox.hover(pointer(event)));
        setOnMouseExited(event -> {
            if (!toolbox.isBusy()) {
                toolbox.hover(null);
            }
        });
        Scrolling.install(bench, this, this);
        bench.everyFrame(this, this::drawAll);
    }

    @Override
    public void wheel(Pointer pointer, double pixels) {
        pinch(pointer, Math.pow(1.15, pixels / WHEEL_NOTCH));
    }

    @Override
    public void swipe(Pointer pointer, double dx, double dy) {
        camera.pan(dx, dy);
    }

    @Override
    public void pinch(Pointer pointer, double factor) {
        camera.zoom(factor, pointer.at().x(), pointer.at().y());
    }

    void drawOverlay() {
        sketch.clear();
        if (editor.isOpen()) {
            toolbox.draw(sketch);
        }
    }

    private void drawAll() {
        if (getWidth() < 1 || getHeight() < 1) {
            return;
        }
        drawGrid();
        under.clear();
        toolbox.drawUnder(under);
        double density = getScene().getWindow().getRenderScaleX();
        ViewportScene frame = new ViewportScene(
                toolbox.poses(), editor.art(), camera.view(), (int) Math.ceil(getWidth() * density), (int)
                        Math.ceil(getHeight() * density));
        // The setup pose is a value, so the same frame again means the same pixels. An instance's pose changes in
        // place.
        List<Object> drawn = editor.playback().runsModifiers() ? List.of() : List.of(frame);
        if (drawn.isEmpty() || !drawn.equals(artDrawn)) {
            presenter.show(frame);
        }
        artDrawn = drawn;
        drawOverlay();
    }

    private void drawGrid() {
        Bounds view = camera.view();
        List<Object> wanted = List.of(view, bench.dark().get());
        if (wanted.equals(gridDrawn)) {
            return;
        }
        gridDrawn = wanted;
        GraphicsContext pen = grid.getGraphicsContext2D();
        pen.clearRect(0, 0, getWidth(), getHeight());
        double step = Math.pow(10, Math.ceil(Math.log10(24 / camera.scale())));
        Color ink = bench.dark().get() ? Color.WHITE : Color.BLACK;
        for (long i = (long) Math.ceil(view.minX() / step); i * step <= view.maxX(); i++) {
            pen.setFill(ink.deriveColor(0, 1, 1, i == 0 ? 0.2 : 0.045));
            pen.fillRect(Math.floor(camera.screenX(i * step)), 0, 1, getHeight());
        }
        for (long i = (long) Math.ceil(view.minY() / step); i * step <= view.maxY(); i++) {
            pen.setFill(ink.deriveColor(0, 1, 1, i == 0 ? 0.2 : 0.045));
            pen.fillRect(0, Math.floor(camera.screenY(i * step)), getWidth(), 1);
        }
    }

    private void press(MouseEvent event) {
        requestFocus();
        menuAt = event.getButton() == MouseButton.SECONDARY && !toolbox.isBusy()
                ? new Point2D(event.getX(), event.getY())
                : null;
        if (event.getButton() != MouseButton.PRIMARY || space.use()) {
            panning = new Point2D(event.getX(), event.getY());
            setCursor(Cursor.CLOSED_HAND);
        } else {
            toolbox.press(pointer(event));
        }
    }

    private void drag(MouseEvent event) {
        if (menuAt != null && menuAt.distance(event.getX(), event.getY()) < PAN_START) {
            return;
        }
        menuAt = null;
        Point2D from = panning;
        if (from != null) {
            camera.pan(event.getX() - from.getX(), event.getY() - from.getY());
            panning = new Point2D(event.getX(), event.getY());
        } else {
            toolbox.drag(pointer(event));
        }
    }

    private void release(MouseEvent event) {
        panning = null;
        setCursor(null);
        if (event.getButton() == MouseButton.PRIMARY) {
            toolbox.release(pointer(event));
        } else if (menuAt != null) {
            editor.attempt(() -> menu.open(this, pointer(event), event.getScreenX(), event.getScreenY()));
        }
        menuAt = null;
    }

    private Pointer pointer(MouseEvent event) {
        return new Pointer(
                camera.toWorld(event.getX(), event.getY()),
                camera.pixel(),
                event.isShiftDown(),
                event.isShortcutDown(),
                event.isAltDown(),
                event.getClickCount());
    }
}
