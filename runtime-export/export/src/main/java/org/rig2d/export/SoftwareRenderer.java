package org.rig2d.export;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.Wounds;
import org.rig2d.core.play.Pose;
import org.rig2d.export.internal.raster.Paint;
import org.rig2d.export.internal.raster.Rasterizer;
import org.rig2d.export.internal.raster.Texture;
import org.rig2d.export.internal.raster.WoundMask;
import org.rig2d.runtime.internal.texture.Mipmaps;

/**
 * Draws poses without a GPU, by the same rules as the shader. It keeps what it prepares from a bitmap for as long as the
 * bitmap lives, so use one renderer for many frames, on one thread at a time. A missing texture shows as a placeholder.
 */
public final class SoftwareRenderer {
    private final Map<Bitmap, Map<Integer, Mipmaps.Level>> prepared = new WeakHashMap<>();
    private final Bitmap white = new Bitmap(1, 1, new int[] {0xFFFFFFFF});
    private final Bitmap placeholder = Mipmaps.placeholder();

    /** One pose on a transparent ground. */
    public Bitmap render(Pose pose, Textures textures, Framing framing) {
        int[] pixels = new int[framing.width() * framing.height()];
        draw(pose, textures, framing, Rgba.WHITE, pixels);
        return Mipmaps.straight(framing.width(), framing.height(), pixels);
    }

    /**
     * Draws a pose, at its placement, over what {@code pixels} holds. Call it for several poses, back to front.
     *
     * @param tint multiplies every polygon's colour
     * @param pixels premultiplied 0xAARRGGBB, row by row from the top left
     */
    public void draw(Pose pose, Textures textures, Framing framing, Rgba tint, int[] pixels) {
        if (pixels.length < framing.width() * framing.height()) {
            throw new RigException("%d pixels are too few for an image of %d×%d"
                    .formatted(pixels.length, framing.width(), framing.height()));
        }
        Rasterizer rasterizer = new Rasterizer(pixels, framing.width(), framing.height());
        for (int node : pose.drawn()) {

            Polygon polygon =
                    Objects.requireNonNull(pose.document().nodes().get(node).polygon());
            Bitmap bitmap = polygon.texture().isEmpty()
                    ? white
                    : Objects.requireNonNullElse(textures.get(polygon.texture()), placeholder);
            Texture texture = new Texture(bitmap, prepared.computeIfAbsent(bitmap, first -> new HashMap<>()));
            Paint paint = new Paint(texture, polygon.filter(), pose.color(node).times(tint), polygon.blendMode());
            double[] points = inPixels(pose.vertices(node), pose.placement(), framing);
            rasterizer.fill(points, pose.uvs(node), pose.triangles(node), paint, woundsOf(PoseBuffer.of(pose), node));
        }
    }

    private static @Nullable WoundMask woundsOf(PoseBuffer pose, int node) {
        CompiledMesh mesh = Objects.requireNonNull(pose.rig().meshOf(node));
        float[] mask = pose.wounds().maskOf(mesh);
        return mask == null ? null : new WoundMask(mask, Wounds.count(mask, mesh));
    }

    private static double[] inPixels(float[] vertices, Affine placement, Framing framing) {
        Bounds view = framing.view();
        double perUnitX = framing.width() / ((double) view.maxX() - view.minX());
        double perUnitY = framing.height() / ((double) view.maxY() - view.minY());
        double[] points = new double[vertices.length];
        for (int i = 0; i < points.length; i += 2) {
            double x = vertices[i];
            double y = vertices[i + 1];
            points[i] = (placement.a() * x + placement.c() * y + placement.x() - view.minX()) * perUnitX;
            points[i + 1] = (view.maxY() - (placement.b() * x + placement.d() * y + placement.y())) * perUnitY;
        }
        return points;
    }
}
