package org.rig2d.polygon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshDraft;
import org.rig2d.polygon.internal.editing.TextureFrame;
import org.rig2d.polygon.internal.editing.VertexDataCarry;
import org.rig2d.polygon.internal.editing.VertexOrder;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.EarClipper;
import org.rig2d.polygon.internal.plane.IntList;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.SpatialGrid;
import org.rig2d.polygon.internal.plane.Stitching;
import org.rig2d.polygon.internal.plane.TriangleLocator;
import org.rig2d.polygon.internal.plane.TriangleMesh;
import org.rig2d.polygon.internal.trace.SolidPixels;

/** Meshes a polygon from its texture's alpha. The work is done in pixels, and laid over the old mesh through its UVs. */
final class Retracing {
    private static final double LEAST_PIXELS = 6;
    /** A part of a larger character needs no edges shorter than this share of the character's height. */
    private static final double LEAST_SHARE_OF_RIG = 1 / 32.0;

    private final EditablePolygon part;
    private final Bitmap image;
    private final Textures textures;
    private final Affine frame;
    private final SolidPixels.Window window;
    private final Affine pixelsToUvs;

    Retracing(EditablePolygon part, Bitmap image, Textures textures) {
        this.textures = textures;
        this.part = part;
        this.image = image;
        frame = TextureFrame.of(part);
        window = window();
        pixelsToUvs = Affine.of(
                1.0 / image.width(),
                0,
                0,
                -1.0 / image.height(),
                (double) window.x() / image.width(),
                (double) (window.y() + window.height()) / image.height());
    }

    /** Null if no pixel is solid. */
    public @Nullable Document run(MeshSettings settings, Consumer<Warning> warnings) {
        boolean oneOfSeveral = Shapes.art(part.document()).size() > 1;
        TracedOutline outline = part.naming(
                        () -> Optional.ofNullable(TracedOutline.trace(withLinkedArt(), window, settings, oneOfSeveral)))
                .orElse(null);
        if (outline == null) {
            return null;
        }
        TracedOutline.Specks dropped = outline.dropped();
        if (dropped.pixels() > 0) {
            warnings.accept(new Warning(
                    part.owner(),
                    String.format(
                            Locale.ROOT,
                            "the mesh of '%s' leaves out %s in specks, %.2g%% of its paint; lower the least island to keep them",
                            part.document().path(part.owner()),
                            Plurals.count((int) dropped.pixels(), "pixel"),
                            100.0 * dropped.pixels() / dropped.solid())));
        }
        Affine toPixels = frame.times(pixelsToUvs).inverse();
        double leastSize = Math.max(
                LEAST_PIXELS, oneOfSeveral ? leastSize(part) * Math.sqrt(Math.abs(toPixels.determinant())) : 0);
        int[] triangles = EarClipper.fill(outline.xy(), outline.border());
        TriangleMesh mesh = EdgeLengths.refined(
                () -> withDrawnEdges(outline, triangles),
                settings.density(),
                EdgeLengths.joints(part).stream().map(toPixels::apply).toList(),
                leastSize);
        return laidOver(mesh);
    }

    /** The picture, solid also where that of a linked polygon is, since the one outline must hold them all. */
    private Bitmap withLinkedArt() {
        Bitmap all = image;
        for (NodeId user : part.users()) {
            Node node = part.document().node(user);
            Mesh link = node.mesh();
            Bitmap other = node.texture().isEmpty() ? null : textures.get(node.texture());
            if (link == null || !link.isLinked() || other == null) {
                continue;
            }
            Affine toOther =
                    link.uvs().size() == 2 * part.count() ? TextureFrame.toLinked(part, link.uvs()) : Affine.IDENTITY;
            int[] argb = all.argb().clone();
            for (int at = 0; at < argb.length; at++) {
                int row = at / image.width();
                Vec2 uv = toOther.apply(
                        Vec2.of((at % image.width() + 0.5) / image.width(), (row + 0.5) / image.height()));
                if (uv.x() >= 0 && uv.x() < 1 && uv.y() >= 0 && uv.y() < 1) {
                    int pixel = other.pixel((int) (uv.x() * other.width()), (int) (uv.y() * other.height()));
                    argb[at] = pixel >>> 24 > argb[at] >>> 24 ? pixel : argb[at];
                }
            }
            all = new Bitmap(image.width(), image.height(), argb);
        }
        return all;
    }

    /** The shortest useful edge of one part among several, in its own space. */
    private static double leastSize(EditablePolygon part) {
        Document document = part.document();
        Placements rest = Placements.rest(document);
        List<Vec2> places = new ArrayList<>();
        document.nodes().stream()
                .filter(node -> node.isBone() || node.polygon() != null)
                .forEach(node -> places.add(rest.world(node.id()).origin()));
        double[] box = SpatialGrid.bounds(Planar.widened(Floats.ofPoints(places)));
        double[] own = SpatialGrid.bounds(part.points());
        double scale =
                Math.max(1e-6, Math.sqrt(Math.abs(rest.world(part.owner()).determinant())));
        return Math.min(
                LEAST_SHARE_OF_RIG * Math.max(box[2] - box[0], box[3] - box[1]) / scale,
                Math.max(own[2] - own[0], own[3] - own[1]) / 4);
    }

    /** The whole image, or the mesh's own region of a page that it shares with others. */
    private SolidPixels.Window window() {
        boolean shared = part.document().polygons().stream()
                .anyMatch(node -> !node.id().equals(part.owner())
                        && node.polygon() != null
                        && node.polygon().texture().equals(part.polygon().texture())
                        && node.mesh() != null
                        && !node.mesh().isLinked());
        if (!shared || frame.equals(TextureFrame.centred(part))) {
            return SolidPixels.Window.of(image);
        }
        double[] box = SpatialGrid.bounds(Planar.widened(part.uvs()));
        int x = clamp(Math.floor(box[0] * image.width() + 0.01), 0, image.width() - 1);
        int y = clamp(Math.floor(box[1] * image.height() + 0.01), 0, image.height() - 1);
        return new SolidPixels.Window(
                x,
                y,
                clamp(Math.ceil(box[2] * image.width() - 0.01) - x, 1, image.width() - x),
                clamp(Math.ceil(box[3] * image.height() - 0.01) - y, 1, image.height() - y));
    }

    private static int clamp(double value, int least, int most) {
        return (int) Math.max(least, Math.min(most, value));
    }

    /** The filled outline, with the old mesh's inner hand-drawn edges. An end that is now outside goes to the outline. */
    private TriangleMesh withDrawnEdges(TracedOutline outline, int[] triangles) {
        TriangleMesh mesh = new TriangleMesh(outline.xy(), triangles);
        mesh.makeDelaunay();
        if (part.drawnEdges().length == 0) {
            return mesh;
        }
        TriangleMesh old = new MeshDraft(part).mesh();
        Stitching stitching = new Stitching(mesh);
        Floats uvs = part.uvs();
        Map<Integer, Integer> points = new HashMap<>();
        Function<Integer, Integer> place = vertex -> points.computeIfAbsent(
                vertex, key -> pointNear(mesh, pixelsToUvs.inverse().apply(uvs.point(key)), outline.extent() / 100));
        IntList edges = new IntList();
        for (int e = 0; e < old.edgeCount(); e++) {
            if (old.isKept(e) && old.twin(e) > e) {
                edges.add(place.apply(old.from(e)), place.apply(old.to(e)));
            }
        }
        for (int e = 0; e < edges.size(); e += 2) {
            stitching.keepEdge(edges.get(e), edges.get(e + 1));
        }
        mesh.makeDelaunay();
        return mesh;
    }

    private static int pointNear(TriangleMesh mesh, Vec2 place, double snap) {
        double[] xy = mesh.xy();
        int edge = IntStream.range(0, mesh.edgeCount())
                .filter(e -> mesh.twin(e) < 0)
                .boxed()
                .min(Comparator.comparingDouble(
                        e -> Planar.distanceToSegment(xy, mesh.from(e), mesh.to(e), place.x(), place.y())))
                .orElseThrow();
        int a = mesh.from(edge);
        int b = mesh.to(edge);
        if (Planar.distanceToSegment(xy, a, b, place.x(), place.y()) > snap) {
            int point = mesh.addPoint(place.x(), place.y());
            if (new Stitching(mesh).insert(point)) {
                return point;
            }
        }
        Barycentric on = Barycentric.between(a, b, Planar.share(xy, a, b, place.x(), place.y()));
        if (on.isCopy() || Math.min(on.shareB(), 1 - on.shareB()) * Planar.distance(xy, a, b) < snap) {
            return on.nearest();
        }
        int point = mesh.addPoint(on.mix(end -> xy[2 * end]), on.mix(end -> xy[2 * end + 1]));
        mesh.splitEdge(edge, point);
        return point;
    }

    private Document laidOver(TriangleMesh mesh) {
        VertexOrder layout = VertexOrder.of(mesh, point -> false);
        Floats oldUvs = part.uvs();
        double[] oldPixels = Planar.widened(oldUvs);
        Arrays.setAll(oldPixels, i -> oldPixels[i] * (i % 2 == 0 ? image.width() : image.height()));
        TriangleLocator old = new TriangleLocator(oldPixels, part.triangles());
        List<Vec2> uvs = new ArrayList<>();
        List<Vec2> positions = new ArrayList<>();
        List<Barycentric> sources = new ArrayList<>();
        for (int point : layout.order()) {
            double x = window.x() + mesh.xy()[2 * point];
            double y = window.y() + window.height() - mesh.xy()[2 * point + 1];
            Vec2 uv = Vec2.of(x / image.width(), y / image.height());
            Barycentric source = old.nearest(x, y);
            // What the artist stretched stays stretched; the rest is placed exactly, so that rounding never builds up.
            Vec2 stretch =
                    source.mixPoints(vertex -> part.mesh().position(vertex).minus(frame.apply(oldUvs.point(vertex))));
            positions.add(
                    stretch.length() < 1e-5 * Math.sqrt(Math.abs(frame.determinant()))
                            ? frame.apply(uv)
                            : frame.apply(uv).plus(stretch));
            uvs.add(uv);
            sources.add(source);
        }
        Mesh shape = layout.shape().withPositions(Floats.ofPoints(positions)).withUvs(Floats.ofPoints(uvs));
        return VertexDataCarry.onto(
                part,
                frame.determinant() > 0 ? shape.withIndices(VertexOrder.reversed(shape.indices())) : shape,
                sources);
    }
}
