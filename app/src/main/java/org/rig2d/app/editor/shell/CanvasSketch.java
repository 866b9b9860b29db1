package org.rig2d.app.editor.shell;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Toolbox;
import org.rig2d.app.editor.tool.ViewportCamera;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.FxImages;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;

/** Draws overlays on a canvas. */
final class CanvasSketch implements Sketch {
    /** A label this many pixels from the mouse is about what it points at. */
    private static final float POINTED = 12;

    private final Canvas canvas;
    private final GraphicsContext pen;
    private final Toolbox toolbox;
    private final ViewportCamera camera;
    private final GradientTriangles shading = new GradientTriangles();
    private final Text measure = new Text();
    private double belowPointedLabels;
    private Map<Bitmap, Image> images = new IdentityHashMap<>();
    private Map<Bitmap, Image> lastImages = Map.of();

    CanvasSketch(Canvas canvas, Toolbox toolbox) {
        this.canvas = canvas;
        this.toolbox = toolbox;
        pen = canvas.getGraphicsContext2D();
        camera = toolbox.camera();
        measure.setFont(Font.font(11));
    }

    void clear() {
        pen.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        pen.setLineCap(StrokeLineCap.ROUND);
        pen.setLineJoin(StrokeLineJoin.ROUND);
        shading.begin();
        belowPointedLabels = -Double.MAX_VALUE;
        lastImages = images;
        images = new IdentityHashMap<>();
    }

    @Override
    public float pixel() {
        return camera.pixel();
    }

    @Override
    public @Nullable Pointer pointer() {
        return toolbox.pointer();
    }

    @Override
    public void path(List<Vec2> points, boolean closed, Rgba color, float width) {
        trace(points, closed);
        stroke(color, width);
    }

    @Override
    public void dashed(Vec2 from, Vec2 to, Rgba color, float width) {
        pen.setLineDashes(5, 5);
        line(from, to, color, width);
        pen.setLineDashes();
    }

    @Override
    public void lines(float[] points, int[] ends, Rgba color, float width) {
        pen.setStroke(Form.colorOf(color));
        pen.setLineWidth(width);
        for (int i = 0; i + 1 < ends.length; i += 2) {
            int a = 2 * ends[i];
            int b = 2 * ends[i + 1];
            pen.strokeLine(
                    camera.screenX(points[a]),
                    camera.screenY(points[a + 1]),
                    camera.screenX(points[b]),
                    camera.screenY(points[b + 1]));
        }
    }

    @Override
    public void fill(List<Vec2> outline, Rgba color) {
        trace(outline, true);
        pen.setFill(Form.colorOf(color));
        pen.fill();
    }

    @Override
    public void dot(Vec2 center, float radius, Rgba color) {
        pen.setFill(Form.colorOf(faded(color)));
        pen.fillOval(x(center) - radius - 1, y(center) - radius - 1, 2 * radius + 2, 2 * radius + 2);
        pen.setFill(Form.colorOf(color));
        pen.fillOval(x(center) - radius, y(center) - radius, 2 * radius, 2 * radius);
    }

    @Override
    public void square(Vec2 center, float halfSide, Rgba color) {
        pen.setFill(Form.colorOf(faded(color)));
        pen.fillRect(x(center) - halfSide - 1, y(center) - halfSide - 1, 2 * halfSide + 2, 2 * halfSide + 2);
        pen.setFill(Form.colorOf(color));
        pen.fillRect(x(center) - halfSide, y(center) - halfSide, 2 * halfSide, 2 * halfSide);
    }

    @Override
    public void ring(Vec2 center, float radius, Rgba color, float width) {
        pen.setStroke(Form.colorOf(color));
        pen.setLineWidth(width);
        pen.strokeOval(x(center) - radius, y(center) - radius, 2 * radius, 2 * radius);
    }

    @Override
    public void label(Vec2 at, String text) {
        measure.setText(text);
        double width = measure.getLayoutBounds().getWidth() + 10;
        double left = Math.rint(x(at) + 12 + width > canvas.getWidth() ? x(at) - 12 - width : x(at) + 12);
        double height = measure.getLayoutBounds().getHeight() + 4;
        double top = Math.rint(y(at) + 8);
        // Several overlays may each have something to say about what is under the mouse.
        Pointer pointer = pointer();
        if (pointer != null && pointer.isNear(at, POINTED)) {
            top = Math.max(top, belowPointedLabels);
            belowPointedLabels = top + height + 2;
        }
        pen.setFill(Form.colorOf(SHADOW));
        pen.fillRoundRect(left, top, width, height, 6, 6);
        pen.setFill(Color.WHITE);
        pen.setFont(measure.getFont());
        pen.setTextBaseline(VPos.TOP);
        pen.fillText(text, left + 5, top + 2);
    }

    @Override
    public void shade(float[] points, int[] triangles, int[] argb) {
        float[] screen = new float[points.length];
        for (int i = 0; i + 1 < points.length; i += 2) {
            screen[i] = (float) camera.screenX(points[i]);
            screen[i + 1] = (float) camera.screenY(points[i + 1]);
        }
        shading.draw(canvas, screen, triangles, argb);
    }

    @Override
    public void image(Bitmap image, Affine toWorld, float alpha) {
        Image shown = images.computeIfAbsent(
                image, key -> Objects.requireNonNullElseGet(lastImages.get(key), () -> FxImages.of(key)));
        double scale = camera.scale();
        pen.save();
        pen.setGlobalAlpha(alpha);
        pen.setTransform(
                toWorld.a() * scale,
                -toWorld.b() * scale,
                toWorld.c() * scale,
                -toWorld.d() * scale,
                x(toWorld.origin()),
                y(toWorld.origin()));
        pen.drawImage(shown, 0, 0, image.width(), image.height());
        pen.restore();
    }

    private static Rgba faded(Rgba like) {
        return Sketch.faded(SHADOW, like.a());
    }

    private void trace(List<Vec2> points, boolean closed) {
        pen.beginPath();
        points.forEach(point -> pen.lineTo(x(point), y(point)));
        if (closed) {
            pen.closePath();
        }
    }

    private void stroke(Rgba color, float width) {
        pen.setStroke(Form.colorOf(color));
        pen.setLineWidth(width);
        pen.stroke();
    }

    private double x(Vec2 point) {
        return camera.screenX(point.x());
    }

    private double y(Vec2 point) {
        return camera.screenY(point.y());
    }
}
