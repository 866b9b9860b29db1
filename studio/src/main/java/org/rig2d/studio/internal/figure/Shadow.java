package org.rig2d.studio.internal.figure;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.TextureFrame;
import org.rig2d.studio.internal.shape.PlacedImage;
import org.rig2d.studio.internal.shape.SkeletonPlan;
import org.rig2d.studio.internal.shape.SolidShadow;

/**
 * Something faint that is painted about a figure's feet.
 *
 * @param top the height that it reaches
 */
record Shadow(FigurePart figure, float top) {
    private static final int PROBES = 60;
    private static final int ROWS = 8;

    /** Of the figure's height: no shadow reaches higher. */
    private static final float HIGHEST = 0.2f;

    /** With a layer that is a shadow no longer among the pieces, so that it stays where it is; and a solid one in a picture seen as faint. */
    static FigureArt setApart(FigureArt art) {
        List<FigurePart> shown = art.shown();
        FigurePart back = shown.get(0);
        if (shown.size() == 1) {
            PlacedImage faded = SolidShadow.faded(back.picture());
            return faded == null
                    ? art
                    : art.with(art.document(), new FigurePart(back.id(), back.name(), faded, true, null));
        }
        Bounds all = art.bounds();
        Bounds box = back.bounds();
        boolean lies = back.role() == Role.NONE
                && box.maxY() < all.minY() + HIGHEST * all.height()
                && box.width() > 2.5f * box.height()
                && shown.stream()
                        .filter(piece -> piece != back && piece.bounds().minY() < box.maxY())
                        .allMatch(piece -> piece.bounds().height() > 2 * box.height()
                                || piece.bounds().width() < 0.7f * box.width());
        return lies
                ? new FigureArt(art.document(), Lists.filter(art.pieces(), piece -> piece != back), art.notes())
                : art;
    }

    /** Null if the figure has none. */
    static @Nullable Shadow under(FigurePart figure) {
        PlacedImage picture = figure.picture();
        Bounds box = picture.bounds();
        float step = box.height() / 100;
        float top = 0;
        int rows = 0;
        for (int row = -5; row <= 15; row++) {
            float y = box.minY() + row * step;
            long faint = IntStream.range(0, PROBES)
                    .filter(i -> picture.isFaint(box.minX() + box.width() * i / PROBES, y))
                    .count();
            if (faint > PROBES / 5) {
                rows++;
                top = y + 3 * step;
            }
        }
        return rows >= 4 ? new Shadow(figure, top) : null;
    }

    /** A lifted foot would leave its own shape in the shadow, so a polygon behind the feet smears the shadow across it. */
    Document patched(Document document, SkeletonPlan plan, TextureSizes sizes) {
        Node node = document.node(figure.id());
        EditablePolygon part = EditablePolygon.of(document, node.id(), sizes);
        Affine toMesh = Placements.setup(document).world(node.id()).inverse();
        Affine toUv = TextureFrame.of(part).inverse().times(toMesh);
        float pixel = figure.picture().pixel();
        List<Vec2> points = new ArrayList<>();
        List<Vec2> uvs = new ArrayList<>();
        List<Integer> islands = new ArrayList<>();
        float[] ankles = {
            plan.bone("RightFoot").head().x(), plan.bone("LeftFoot").head().x()
        };
        for (float x : ankles) {
            float sole = figure.bounds().minY() + pixel / 2;
            while (sole < top && !figure.picture().isSolid(x, sole)) {
                sole += pixel;
            }
            for (int side = -1; side <= 1 && sole < top - pixel; side += 2) {
                islands.add(points.size());
                Deque<Vec2> ring = new ArrayDeque<>();
                Deque<Vec2> sources = new ArrayDeque<>();
                for (int row = 0; row <= ROWS; row++) {
                    float y = sole - 2 * pixel + (top - sole) * row / ROWS;
                    float edge = edge(x, Math.max(y, sole + 2 * pixel), side, ankles) + side * pixel;
                    Vec2 source = toUv.apply(new Vec2(edge + 3 * side * pixel, y));
                    // Up the right side and down the left is counter-clockwise.
                    ring.addLast(new Vec2(side > 0 ? edge : x - 0.01f * pixel, y));
                    ring.addFirst(new Vec2(side > 0 ? x : edge, y));
                    sources.addLast(source);
                    sources.addFirst(source);
                }
                ring.forEach(point -> points.add(toMesh.apply(point)));
                uvs.addAll(sources);
            }
        }
        if (islands.isEmpty()) {
            return document;
        }
        List<Ints> strips = islands.stream()
                .map(first -> first + ROWS)
                .flatMap(middle -> IntStream.range(0, ROWS)
                        .mapToObj(row -> Ints.of(middle - row, middle + 1 + row, middle + 2 + row, middle - 1 - row)))
                .toList();
        Mesh mesh = Mesh.of(Floats.ofPoints(points))
                .withIslands(Ints.of(islands.subList(1, islands.size())))
                .withPolygons(strips)
                .withUvs(Floats.ofPoints(uvs));
        return NodeEdits.add(
                        document,
                        Objects.requireNonNullElse(node.parent(), node.id()),
                        "Shadow",
                        patch -> patch.withPolygon(part.polygon().withMesh(mesh))
                                .withTransform(node.parent() == null ? Transform.IDENTITY : node.transform())
                                .withZIndex(node.zIndex() - 1))
                .document();
    }

    /** Where a foot ends to one side, at most halfway to the other. */
    private float edge(float x, float y, int side, float[] ankles) {
        float halfway = (ankles[0] + ankles[1]) / 2;
        float step = side * figure.picture().pixel();
        float edge = x + step;
        while (figure.picture().isSolid(edge, y) && (edge - halfway) * (edge + 3 * step - halfway) > 0) {
            edge += step;
        }
        return edge;
    }
}
