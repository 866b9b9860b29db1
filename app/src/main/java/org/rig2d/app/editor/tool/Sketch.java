package org.rig2d.app.editor.tool;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.text.HexColors;

/** Draws over the viewport. Points are in the world; widths and sizes are screen pixels. */
public interface Sketch {
    Rgba SELECTED = rgb(0xffb02e);
    Rgba HOVERED = rgb(0xffffff);
    Rgba ACCENT = rgb(0x4cc2ff);
    Rgba DANGER = rgb(0xff5c5c);
    Rgba GOOD = rgb(0x5fd38d);
    /** Goes under a bright line, so that it reads on any art. */
    Rgba SHADOW = new Rgba(0.05f, 0.06f, 0.08f, 0.75f);

    static Rgba rgb(int hex) {
        return HexColors.rgb(hex);
    }

    /** A colour as {@link #shade} takes it, with an alpha from 0 to 255 in place of its own. */
    static int argb(int alpha, Rgba color) {
        int argb = alpha;
        for (float level : new float[] {color.r(), color.g(), color.b()}) {
            argb = argb << 8 | Math.max(0, Math.min(255, Math.round(255 * level)));
        }
        return argb;
    }

    static Rgba faded(Rgba color, float alpha) {
        return new Rgba(color.r(), color.g(), color.b(), color.a() * alpha);
    }

    /** The world length of one screen pixel. */
    float pixel();

    /** Where the mouse is, or null if it is outside the viewport. */
    @Nullable
    Pointer pointer();

    void path(List<Vec2> points, boolean closed, Rgba color, float width);

    default void line(Vec2 from, Vec2 to, Rgba color, float width) {
        path(List.of(from, to), false, color, width);
    }

    void dashed(Vec2 from, Vec2 to, Rgba color, float width);

    /** Many lines at once: each pair of {@code ends} numbers two of the flat x, y {@code points}. */
    void lines(float[] points, int[] ends, Rgba color, float width);

    void fill(List<Vec2> outline, Rgba color);

    /** A filled disc with a dark rim. */
    void dot(Vec2 center, float radius, Rgba color);

    /** A filled square with a dark rim. */
    void square(Vec2 center, float halfSide, Rgba color);

    void ring(Vec2 center, float radius, Rgba color, float width);

    /** Beside a point, on a dark plate. */
    void label(Vec2 at, String text);

    /** Triangles shaded between the 0xAARRGGBB colours of their vertices, as for a heat map. */
    void shade(float[] points, int[] triangles, int[] argb);

    /** {@code toWorld} maps the image's pixel coordinates, y down, into the world. */
    void image(Bitmap image, Affine toWorld, float alpha);
}
