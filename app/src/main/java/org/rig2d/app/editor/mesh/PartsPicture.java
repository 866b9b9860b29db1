package org.rig2d.app.editor.mesh;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.tool.Palette;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** The art's silhouette, with each pixel in the colours of the bones that move it. */
final class PartsPicture {
    private static final int SIDE = 900;
    private static final int LEAST_ALPHA = 96;

    private final Pose pose;
    private final Palette palette;
    private final int width;
    private final int height;
    private final Affine toWorld;
    private final int[] argb;
    private final Bitmap image;

    /** {@code lit} parts are drawn in front, and the others dimmed. Art that no bone moves has no colour. */
    PartsPicture(Pose pose, ArtStore art, Set<NodeId> lit, Palette palette) {
        this.palette = palette;
        this.pose = pose;
        Document document = pose.document();
        List<Node> parts = Arrays.stream(pose.drawn())
                .mapToObj(document.nodes()::get)
                .filter(node -> !bonesOf(document, node).isEmpty())
                .sorted(Comparator.comparing(node -> lit.contains(node.id())))
                .toList();
        Bounds box = parts.stream()
                .map(node -> Bounds.around(pose.vertices(document.indexOf(node.id()))))
                .filter(Objects::nonNull)
                .reduce(Bounds::union)
                .orElse(new Bounds(0, 0, 1, 1));
        double pixel = Math.max(1e-6, Math.max(box.width(), box.height())) / SIDE;
        width = 1 + (int) (box.width() / pixel);
        height = 1 + (int) (box.height() / pixel);
        toWorld = Affine.of(pixel, 0, 0, -pixel, box.minX(), box.maxY());
        argb = new int[width * height];
        for (Node part : parts) {
            paint(part, art.get(part.texture()), lit.isEmpty() || lit.contains(part.id()) ? 1 : 0.4f);
        }
        image = new Bitmap(width, height, argb);
    }

    /** The bones that it is weighted to, or else the one that it hangs from. */
    static List<NodeId> bonesOf(Document document, Node part) {
        List<NodeId> weighted = EditablePolygon.ownerOf(document, part) == null
                ? List.of()
                : EditablePolygon.of(document, part.id(), TextureSizes.NONE).weightedBones();
        return !weighted.isEmpty()
                ? weighted
                : Stream.iterate(part, Objects::nonNull, node -> document.parent(node.id()))
                        .filter(Node::isBone)
                        .limit(1)
                        .map(Node::id)
                        .toList();
    }

    void draw(Sketch sketch) {
        sketch.image(image, toWorld, 0.72f);
    }

    /** The colour at a place in the world, as 0xAARRGGBB. */
    int colourAt(Vec2 place) {
        Vec2 at = toWorld.inverse().apply(place);
        return at.x() < 0 || at.y() < 0 || at.x() >= width || at.y() >= height
                ? 0
                : image.pixel((int) at.x(), (int) at.y());
    }

    private void paint(Node part, @Nullable Bitmap texture, float brightness) {
        int node = pose.document().indexOf(part.id());
        Floats world = Floats.of(pose.vertices(node));
        Floats uvs = Floats.of(pose.uvs(node));
        float[] colours = colours(part, world.size() / 2);
        int[] corners = pose.triangles(node);
        Affine toPixels = toWorld.inverse();
        for (int t = 0; t < corners.length; t += 3) {
            int a = corners[t];
            int b = corners[t + 1];
            int c = corners[t + 2];
            Vec2 p = toPixels.apply(world.point(a));
            Vec2 q = toPixels.apply(world.point(b));
            Vec2 r = toPixels.apply(world.point(c));
            float area = (q.x() - p.x()) * (r.y() - p.y()) - (q.y() - p.y()) * (r.x() - p.x());
            int left = (int) Math.max(0, Math.min(p.x(), Math.min(q.x(), r.x())));
            int right = (int) Math.min(width - 1, Math.max(p.x(), Math.max(q.x(), r.x())));
            int bottom = (int) Math.min(height - 1, Math.max(p.y(), Math.max(q.y(), r.y())));
            for (int y = (int) Math.max(0, Math.min(p.y(), Math.min(q.y(), r.y()))); y <= bottom; y++) {
                for (int x = left; x <= right; x++) {
                    float dx = x + 0.5f - p.x();
                    float dy = y + 0.5f - p.y();
                    float wb = (dx * (r.y() - p.y()) - dy * (r.x() - p.x())) / area;
                    float wc = ((q.x() - p.x()) * dy - (q.y() - p.y()) * dx) / area;
                    float wa = 1 - wb - wc;
                    if (!(wa >= -1e-4f && wb >= -1e-4f && wc >= -1e-4f)) {
                        continue;
                    }
                    float u = wa * uvs.get(2 * a) + wb * uvs.get(2 * b) + wc * uvs.get(2 * c);
                    float v = wa * uvs.get(2 * a + 1) + wb * uvs.get(2 * b + 1) + wc * uvs.get(2 * c + 1);
                    if (texture == null
                            || texture.alpha((int) (u * texture.width()), (int) (v * texture.height()))
                                    >= LEAST_ALPHA) {
                        int colour = 0xff;
                        for (int i = 0; i < 3; i++) {
                            float level = wa * colours[3 * a + i] + wb * colours[3 * b + i] + wc * colours[3 * c + i];
                            colour = colour << 8 | Math.max(0, Math.min(255, Math.round(255 * brightness * level)));
                        }
                        argb[y * width + x] = colour;
                    }
                }
            }
        }
    }

    /** Red, green and blue for each vertex. */
    private float[] colours(Node part, int count) {
        Document document = pose.document();
        List<NodeId> bones = bonesOf(document, part);
        float[] colours = new float[3 * count];
        for (NodeId bone : bones) {
            Rgba colour = WeightPicture.colourOf(palette, document, bone);
            float[] weights = bones.size() == 1 ? null : WeightEdits.weights(document, part.id(), bone);
            for (int vertex = 0; vertex < count; vertex++) {
                float weight = weights == null ? 1 : weights[vertex];
                colours[3 * vertex] += weight * colour.r();
                colours[3 * vertex + 1] += weight * colour.g();
                colours[3 * vertex + 2] += weight * colour.b();
            }
        }
        return colours;
    }
}
