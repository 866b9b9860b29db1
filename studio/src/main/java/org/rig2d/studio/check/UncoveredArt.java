package org.rig2d.studio.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.TextureFrame;

/** Finds opaque pixels of a texture that no mesh covers, and that are therefore never drawn. */
final class UncoveredArt {
    /** Of the art. Less is a shaved edge. */
    private static final float NOTICED = 0.015f;

    private static final int MOST_PROBES_ACROSS = 256;
    private static final int FEWEST_PIXELS = 12;

    private final Bitmap image;
    private final int stride;
    private final int columns;
    private final int rows;

    private UncoveredArt(Bitmap image) {
        this.image = image;
        stride = 1 + Math.max(image.width(), image.height()) / MOST_PROBES_ACROSS;
        columns = (image.width() + stride - 1) / stride;
        rows = (image.height() + stride - 1) / stride;
    }

    static List<Problem> in(Document document, Textures textures, Runnable checkpoint) {
        Map<String, List<Node>> users = new LinkedHashMap<>();
        for (Node node : Shapes.art(document)) {
            if (EditablePolygon.ownerOf(document, node) != null) {
                users.computeIfAbsent(node.texture(), texture -> new ArrayList<>())
                        .add(node);
            }
        }
        List<Problem> problems = new ArrayList<>();
        users.forEach((texture, nodes) -> {
            checkpoint.run();
            Bitmap image = texture.isEmpty() || nodes.stream().anyMatch(node -> node.mesh() == null)
                    ? null
                    : textures.get(texture);
            if (image != null) {
                new UncoveredArt(image).check(document, nodes, textures, problems);
            }
        });
        return problems;
    }

    /** A texture may be an atlas, so its other users' art counts as covered, and so does art that touches no mesh. */
    private void check(Document document, List<Node> nodes, Textures textures, List<Problem> problems) {
        List<BitSet> covers =
                nodes.stream().map(node -> cover(document, node, textures)).toList();
        BitSet left = new BitSet();
        for (int i = 0; i < columns * rows; i++) {
            left.set(i, image.alpha(i % columns * stride, i / columns * stride) >= 128);
        }
        boolean hasOutline = left.cardinality() < columns * rows;
        covers.forEach(cover -> cover.and(left));
        covers.forEach(left::andNot);
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            EditablePolygon part = EditablePolygon.of(document, node.id(), textures);
            boolean ownsImage = nodes.size() == 1 && TextureFrame.of(part).equals(TextureFrame.centred(part));
            int lost = ownsImage ? left.cardinality() : hasOutline ? takeJoined(left, covers.get(i)) : 0;
            double share = lost / (double) Math.max(1, lost + covers.get(i).cardinality());
            if (share > NOTICED && lost * stride * stride >= FEWEST_PIXELS) {
                Problem problem = Problem.of(
                        Problem.Kind.ART_OUTSIDE_MESH,
                        node.id(),
                        "%s of the art of '%s' is outside its mesh, and is not drawn"
                                .formatted(Wording.percent(share), node.name()));
                boolean traceable = nodes.size() == 1 && part.owner().equals(node.id());
                problems.add(
                        traceable
                                ? problem.fixedBy(
                                        "Trace again",
                                        rig -> Meshing.trace(rig, node.id(), textures, MeshSettings.DEFAULT))
                                : problem);
            }
        }
    }

    /** The probes that a polygon's triangles cover, give or take a pixel. */
    private BitSet cover(Document document, Node node, Textures textures) {
        EditablePolygon part = EditablePolygon.of(document, node.id(), textures);
        Floats own = Objects.requireNonNull(node.mesh()).uvs();
        Floats uvs = own.size() == 2 * part.count()
                ? own
                : Objects.requireNonNull(node.polygon()).uvsOf(part.mesh(), textures);
        int[] triangles = part.triangles();
        BitSet cover = new BitSet();
        for (int t = 0; t < triangles.length; t += 3) {
            List<Vec2> corners = Arrays.stream(triangles, t, t + 3)
                    .mapToObj(vertex -> new Vec2(
                            uvs.point(vertex).x() * image.width(),
                            uvs.point(vertex).y() * image.height()))
                    .toList();
            Bounds box = Objects.requireNonNull(
                            Bounds.around(Floats.ofPoints(corners).toArray()))
                    .grown(2);
            for (int row = (int) Math.max(0, box.minY() / stride); row < rows && row * stride <= box.maxY(); row++) {
                for (int column = (int) Math.max(0, box.minX() / stride);
                        column < columns && column * stride <= box.maxX();
                        column++) {
                    if (!cover.get(row * columns + column)
                            && touches(corners, new Vec2(column * stride + 0.5f, row * stride + 0.5f))) {
                        cover.set(row * columns + column);
                    }
                }
            }
        }
        return cover;
    }

    private static boolean touches(List<Vec2> corners, Vec2 point) {
        int turns = 0;
        for (int i = 0; i < 3; i++) {
            Vec2 from = corners.get(i);
            Vec2 to = corners.get((i + 1) % 3);
            if (point.distanceToSegment(from, to) <= 1) {
                return true;
            }
            turns += (int) Math.signum(to.minus(from).cross(point.minus(from)));
        }
        return Math.abs(turns) == 3;
    }

    /** Takes out of {@code left} whatever hangs together with {@code cover}, and counts it. */
    private int takeJoined(BitSet left, BitSet cover) {
        Deque<Integer> front = new ArrayDeque<>(cover.stream().boxed().toList());
        int count = 0;
        while (!front.isEmpty()) {
            int probe = front.pop();
            int column = probe % columns;
            for (int next : new int[] {
                column > 0 ? probe - 1 : -1, column + 1 < columns ? probe + 1 : -1, probe - columns, probe + columns
            }) {
                if (next >= 0 && left.get(next)) {
                    left.clear(next);
                    front.push(next);
                    count++;
                }
            }
        }
        return count;
    }
}
