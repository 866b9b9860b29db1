package org.rig2d.app.editor.areas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.play.Pose;

/**
 * The points of an even grid on which some art is solid, by the bone that moves each most.
 *
 * @param step between neighbours
 * @param byBone what no bone moves is the root's
 */
record ArtSamples(float step, Map<NodeId, Set<Vec2>> byBone) {
    private static final int ACROSS = 160;
    private static final int SOLID = 128;

    static ArtSamples of(Pose pose, List<NodeId> art, Textures textures) {
        Bounds box = null;
        for (NodeId polygon : art) {
            Bounds own = Bounds.around(pose.vertices(pose.document().indexOf(polygon)));
            box = own == null ? box : own.union(box);
        }
        float side = box == null ? 0 : Math.max(box.width(), box.height());
        ArtSamples samples = new ArtSamples(Math.max(1e-4f, side / ACROSS), new LinkedHashMap<>());
        art.forEach(polygon -> samples.add(pose, pose.document().node(polygon), textures));
        return samples;
    }

    List<Vec2> all() {
        return byBone.values().stream().flatMap(Set::stream).distinct().toList();
    }

    private void add(Pose pose, Node polygon, Textures textures) {
        int node = pose.document().indexOf(polygon.id());
        Bitmap image = polygon.texture().isEmpty() ? null : textures.get(polygon.texture());
        Floats xy = Floats.of(pose.vertices(node));
        Floats uvs = Floats.of(pose.uvs(node));
        int[] triangles = pose.triangles(node);
        for (int t = 0; t < triangles.length; t += 3) {
            List<Integer> corners = List.of(triangles[t], triangles[t + 1], triangles[t + 2]);
            List<Map<Integer, Float>> weights = corners.stream()
                    .map(vertex -> PosedSkins.weights(pose, node, vertex))
                    .toList();
            List<Vec2> places = corners.stream().map(xy::point).toList();
            for (Vec2 point : gridAround(places)) {
                float[] shares = sharesOf(places, point);
                if (shares[0] >= 0 && shares[1] >= 0 && shares[2] >= 0) {
                    Vec2 uv = Vec2.ZERO;
                    Map<Integer, Float> pulls = new HashMap<>();
                    for (int corner = 0; corner < 3; corner++) {
                        float share = shares[corner];
                        uv = uv.plus(uvs.point(corners.get(corner)).times(share));
                        weights.get(corner).forEach((bone, weight) -> pulls.merge(bone, weight * share, Float::sum));
                    }
                    if (isSolid(image, uv)) {
                        int mover = pulls.entrySet().stream()
                                .max(Map.Entry.comparingByValue())
                                .map(Map.Entry::getKey)
                                .orElse(node);
                        byBone.computeIfAbsent(
                                        boneAt(
                                                pose.document(),
                                                pose.document().nodes().get(mover)),
                                        bone -> new LinkedHashSet<>())
                                .add(point);
                    }
                }
            }
        }
    }

    private static boolean isSolid(@Nullable Bitmap image, Vec2 uv) {
        return image == null || image.alpha((int) (uv.x() * image.width()), (int) (uv.y() * image.height())) >= SOLID;
    }

    private List<Vec2> gridAround(List<Vec2> places) {
        Bounds box = Bounds.around(Floats.ofPoints(places).toArray());
        List<Vec2> grid = new ArrayList<>();
        if (box != null) {
            for (long row = (long) Math.ceil(box.minY() / (double) step); row * (double) step <= box.maxY(); row++) {
                for (long column = (long) Math.ceil(box.minX() / (double) step);
                        column * (double) step <= box.maxX();
                        column++) {
                    grid.add(Vec2.of(column * (double) step, row * (double) step));
                }
            }
        }
        return grid;
    }

    /** Not numbers for a flat triangle. */
    private static float[] sharesOf(List<Vec2> corners, Vec2 point) {
        Vec2 a = corners.get(0).minus(point);
        Vec2 b = corners.get(1).minus(point);
        Vec2 c = corners.get(2).minus(point);
        float area = b.cross(c) + c.cross(a) + a.cross(b);
        return new float[] {b.cross(c) / area, c.cross(a) / area, a.cross(b) / area};
    }

    /** The nearest bone at or above a node, or else the root. */
    static NodeId boneAt(Document document, Node node) {
        Node above = document.parent(node.id());
        return node.isBone() || above == null ? node.id() : boneAt(document, above);
    }
}
