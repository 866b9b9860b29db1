package org.rig2d.export;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.rig.CompiledMask;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.Equipment;
import org.rig2d.core.internal.rig.Highlight;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.ReferenceSkinning;
import org.rig2d.core.internal.rig.TextureHolder;
import org.rig2d.core.internal.rig.Wounds;
import org.rig2d.core.play.Pose;
import org.rig2d.export.internal.raster.EquipmentPixels;
import org.rig2d.export.internal.raster.MaskCover;
import org.rig2d.export.internal.raster.Paint;
import org.rig2d.export.internal.raster.PixelGrid;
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
    private final EquipmentPixels equipped = new EquipmentPixels();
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
        float[] highlight = PoseBuffer.of(pose).highlight();
        float width = highlight[Highlight.OUTLINE + 3];
        for (int copy = 0; width > 0 && copy < Highlight.COPIES; copy++) {
            Vec2 shift = pose.placement()
                    .apply(Vec2.polar(width, (float) (2 * Math.PI * copy / Highlight.COPIES)))
                    .minus(pose.placement().origin());
            Bounds view = framing.view();
            Bounds moved = new Bounds(
                    view.minX() - shift.x(), view.minY() - shift.y(), view.maxX() - shift.x(), view.maxY() - shift.y());
            if (moved.width() > 0 && moved.height() > 0) {
                draw(
                        pose,
                        textures,
                        new Framing(moved, framing.width(), framing.height()),
                        tint,
                        new Rasterizer(pixels, framing.width(), framing.height(), highlight, true),
                        null);
            }
        }
        draw(
                pose,
                textures,
                framing,
                tint,
                new Rasterizer(pixels, framing.width(), framing.height(), highlight, false),
                pixels);
    }

    /** Its riders go onto {@code pixels}, which an outline has none of. */
    private void draw(
            Pose pose, Textures textures, Framing framing, Rgba tint, Rasterizer rasterizer, int @Nullable [] pixels) {
        PoseBuffer buffer = PoseBuffer.of(pose);
        Map<CompiledMask, MaskCover> covers = new HashMap<>();
        float[] dark = new float[3];
        Equipment equipment = buffer.equipment();
        int riders = equipment == null ? 0 : equipment.seatRiders(buffer);
        for (int place = 0; place <= buffer.drawCount(); place++) {
            for (int rider = 0; equipment != null && rider < riders; rider++) {
                if (pixels != null && equipment.placeOf(rider) == place) {
                    TextureHolder art = equipment.artOf(rider);
                    draw(equipment.poseOf(rider, buffer), name -> equipped.of(art, name), framing, tint, pixels);
                }
            }
            if (place == buffer.drawCount()) {
                break;
            }
            int index = buffer.drawnMesh(place);
            CompiledMesh mesh = buffer.mesh(index);
            List<MaskCover> masks = Stream.of(buffer.rig().masks().over(index))
                    .filter(mask -> buffer.isClipped(index, mask))
                    .map(mask -> covers.computeIfAbsent(mask, first -> coverOf(buffer, mask, textures, framing)))
                    .toList();
            buffer.darkColor(mesh, dark);

            Paint paint = paintOf(
                    mesh,
                    textures,
                    pose.color(mesh.node()).times(tint),
                    new Rgba(dark[0], dark[1], dark[2], 1).times(tint),
                    masks);
            if (mesh.polygon().pixelSnap()) {
                new PixelGrid(
                                rasterizer,
                                pose.placement(),
                                framing.view(),
                                mesh.polygon().pixelsPerUnit())
                        .fill(
                                skinned(pose, mesh),
                                mesh.geometry().uvs,
                                mesh.geometry().triangles,
                                paint,
                                woundsOf(buffer, mesh));
                continue;
            }
            rasterizer.fill(
                    inPixels(pose, mesh, framing),
                    mesh.geometry().uvs,
                    mesh.geometry().triangles,
                    paint,
                    woundsOf(buffer, mesh));
        }
    }

    private Paint paintOf(CompiledMesh mesh, Textures textures, Rgba color, Rgba dark, List<MaskCover> masks) {
        Polygon polygon = mesh.polygon();
        TextureHolder art = mesh.art();
        Bitmap bitmap = polygon.texture().isEmpty()
                ? white
                : Objects.requireNonNullElse(
                        art == null ? textures.get(polygon.texture()) : equipped.of(art, polygon.texture()),
                        placeholder);
        Texture texture = new Texture(bitmap, prepared.computeIfAbsent(bitmap, first -> new HashMap<>()));
        return new Paint(
                texture, polygon.drawnFilter(), color, dark, polygon.blendMode(), masks, mesh.geometry().window);
    }

    private MaskCover coverOf(PoseBuffer pose, CompiledMask mask, Textures textures, Framing framing) {
        List<CompiledMesh> meshes = mask.shape != null
                ? List.of(mask.shape)
                : IntStream.of(mask.art)
                        .mapToObj(pose.rig()::mesh)
                        .filter(art -> pose.isOn(art.node()))
                        .toList();
        List<double[]> points = Lists.map(meshes, mesh -> inPixels(pose, mesh, framing));
        MaskCover cover = new MaskCover(points, framing.width(), framing.height(), mask.inverted);
        if (mask.shape != null) {
            cover.setShape(points.get(0), mask.edges);
            return cover;
        }
        for (int i = 0; i < meshes.size(); i++) {
            CompiledMesh art = meshes.get(i);
            cover.addArt(
                    points.get(i),
                    art.geometry().uvs,
                    art.geometry().triangles,
                    paintOf(art, textures, Rgba.WHITE, Polygon.BLACK, List.of()));
        }
        return cover;
    }

    private static @Nullable WoundMask woundsOf(PoseBuffer pose, CompiledMesh mesh) {
        float[] mask = pose.wounds().maskOf(mesh);
        return mask == null ? null : new WoundMask(mask, Wounds.count(mask, mesh));
    }

    private static float[] skinned(Pose pose, CompiledMesh mesh) {
        float[] vertices = new float[2 * mesh.geometry().vertexCount];
        ReferenceSkinning.skin(PoseBuffer.of(pose), mesh, vertices);
        return vertices;
    }

    private static double[] inPixels(Pose pose, CompiledMesh mesh, Framing framing) {
        float[] vertices = skinned(pose, mesh);
        Affine placement = pose.placement();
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
