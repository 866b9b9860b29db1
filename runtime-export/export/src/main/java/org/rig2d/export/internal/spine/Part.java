package org.rig2d.export.internal.spine;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Skinning;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.rig.PoseBuffer;

/** What one node gives a slot to show: an attachment. Its points are in pixels, in the space of each bone that weighs on them. */
final class Part {
    /** Named as the attachment's type. */
    enum Kind {
        MESH,
        PATH,
        CLIPPING,
        BOUNDINGBOX,
        POINT
    }

    /** The corners of each round end of an area. */
    private static final int ROUND = 12;

    /** In pixels. */
    private static final double BRIDGE = 0.1;

    private static final Property SIZE = new Property("area2d/size");

    final int node;
    final Kind kind;

    private final SourceRig rig;
    private final WrittenBones bones;
    /** Null for a point, and for an area that is no polygon. */
    private final @Nullable CompiledMesh mesh;
    /** For each joint, from the mesh's space to its bone's. */
    private final Affine[] binds;

    Part(SourceRig rig, WrittenBones bones, int node, Kind kind) {
        this.rig = rig;
        this.bones = bones;
        this.node = node;
        this.kind = kind;
        CompiledMesh own =
                kind == Kind.BOUNDINGBOX && !Shapes.isShape(rig.node(node)) ? null : rig.compiled.meshOf(node);
        mesh = own;
        binds = own == null
                ? new Affine[0]
                : IntStream.range(0, own.jointNodes().length)
                        .mapToObj(joint ->
                                bones.into(own.jointNodes()[joint]).times(Affine.read(own.jointBinds(), 6 * joint)))
                        .toArray(Affine[]::new);
    }

    /** What a node is written as. Art may be an area too. */
    static List<Kind> kindsOf(SourceRig rig, int index) {
        Node node = rig.node(index);
        CompiledMesh mesh = rig.compiled.meshOf(index);
        int points = mesh == null ? 0 : mesh.geometry().vertexCount;
        Mask mask = node.component(Mask.class);
        List<Kind> kinds = new ArrayList<>();
        if (mesh != null && Shapes.isArt(node) && mesh.geometry().triangles.length > 0) {
            kinds.add(Kind.MESH);
        }
        if (node.component(BezierPath.class) != null && points >= 6 && points % 3 == 0) {
            kinds.add(Kind.PATH);
        }
        if (mask != null && mask.art().isEmpty() && !mask.inverted() && points >= 3) {
            kinds.add(Kind.CLIPPING);
        }
        if (Arrays.binarySearch(rig.compiled.areaNodes(), index) >= 0) {
            kinds.add(Kind.BOUNDINGBOX);
        }
        boolean inSlot = index > 0 && rig.node(rig.compiled.parent(index)).slot() != null;
        return inSlot
                        && node.components().isEmpty()
                        && rig.document.children(node.id()).isEmpty()
                ? List.of(Kind.POINT)
                : kinds;
    }

    /** The bones that place it. */
    IntStream joints() {
        CompiledMesh own = mesh;
        return (own == null
                        ? IntStream.of(node)
                        : IntStream.of(own.geometry().influenceJoint).distinct().map(joint -> own.jointNodes()[joint]))
                .map(bones::of);
    }

    /** {@code color} is what its slot's colour leaves to it. */
    ObjectNode json(Regions regions, Rgba color) {
        ObjectNode json = Spelt.object().put("type", kind.name().toLowerCase(Locale.ROOT));
        if (kind == Kind.POINT) {
            Affine place = bones.into(node);
            WrittenBones.place(json, Transform.at(place.origin(), place.angle()), 1);
            return json;
        } else if (mesh == null) {
            float[] outline = outline(rig.pose());
            json.put("vertexCount", outline.length / 2);
            addAll(json.putArray("vertices"), outline, 0, outline.length, 3);
            return json;
        }
        MeshGeometry geometry = mesh.geometry();
        float[] points = inBones(mesh, geometry.influencePosition, true);
        boolean weighted =
                points.length > 2 * geometry.vertexCount || joints().anyMatch(joint -> joint != bones.of(node));
        int[] order = order(mesh);
        if (kind == Kind.MESH) {
            Regions.Cut cut = regions.cut(rig.node(node), geometry.uvs);
            json.put("path", cut.name());
            if (!color.equals(Rgba.WHITE)) {
                json.put("color", Spelt.hex(color));
            }
            if (!weighted && !mayDeform() && asRegion(json, points, cut)) {
                return json;
            }
            addAll(json.putArray("uvs"), cut.uvs(), 0, cut.uvs().length, 6);
            ArrayNode triangles = json.putArray("triangles");
            IntStream.of(geometry.triangles).forEach(triangles::add);
            json.put("hull", ringEnd(mesh.source(), 0))
                    .put("width", cut.width())
                    .put("height", cut.height());
        } else {
            json.put("vertexCount", order.length);
        }
        BezierPath path = rig.node(node).component(BezierPath.class);
        if (kind == Kind.PATH && path != null) {
            json.put("closed", path.closed())
                    .put("constantSpeed", path.constantSpeed())
                    .set("lengths", lengths());
        }
        ArrayNode vertices = json.putArray("vertices");
        int[] numbers = IntStream.of(mesh.jointNodes()).map(bones::number).toArray();
        for (int place = 0; place < order.length; place++) {
            int vertex = order[place];
            Vec2 aside = kind == Kind.MESH ? Vec2.ZERO : besideBridge(mesh.source(), order, place);
            if (weighted) {
                vertices.add(geometry.influenceStart[vertex + 1] - geometry.influenceStart[vertex]);
            }
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                if (weighted) {
                    vertices.add(numbers[geometry.influenceJoint[i]]);
                }
                Vec2 shift = binds[geometry.influenceJoint[i]].applyToVector(aside);
                vertices.add(Spelt.number(points[2 * i] + shift.x(), 3))
                        .add(Spelt.number(points[2 * i + 1] + shift.y(), 3));
                if (weighted) {
                    vertices.add(Spelt.number(geometry.influenceWeight[i], 6));
                }
            }
        }
        return json;
    }

    /** The vertices that are written. A shape has one outline in Spine, so its islands are joined by thin bridges. */
    private int[] order(CompiledMesh own) {
        Mesh source = own.source();
        if (kind == Kind.MESH || kind == Kind.PATH) {
            return IntStream.range(0, source.vertexCount()).toArray();
        }
        List<Integer> outline =
                new ArrayList<>(IntStream.range(0, ringEnd(source, 0)).boxed().toList());
        for (int start : source.islands().toArray()) {
            int size = ringEnd(source, start) - start;
            int from = 0;
            int to = start;
            for (int place = 0; place < outline.size(); place++) {
                for (int vertex = start; vertex < start + size; vertex++) {
                    if (source.position(outline.get(place)).distance(source.position(vertex))
                            < source.position(outline.get(from)).distance(source.position(to))) {
                        from = place;
                        to = vertex;
                    }
                }
            }
            int first = to - start;
            outline.add(from, outline.get(from));
            outline.addAll(
                    from + 1,
                    IntStream.rangeClosed(0, size)
                            .mapToObj(step -> start + (first + step) % size)
                            .toList());
        }
        return outline.stream().mapToInt(vertex -> vertex).toArray();
    }

    /** In pixels, how far the end of a bridge moves along its island's edge, as Spine can't clip to sides that touch. */
    private static Vec2 besideBridge(Mesh source, int[] order, int place) {
        IntPredicate isEnd =
                at -> IntStream.of(order).filter(vertex -> vertex == order[at]).count() > 1;
        int next = (place + 1) % order.length;
        Vec2 edge = source.position(order[isEnd.test(next) ? (place + order.length - 1) % order.length : next])
                .minus(source.position(order[place]));
        return isEnd.test(place) && edge.length() > 0 ? edge.times(BRIDGE / 2 / edge.length()) : Vec2.ZERO;
    }

    private static int ringEnd(Mesh mesh, int start) {
        return Stream.of(mesh.islands(), mesh.holes())
                .flatMapToInt(starts -> IntStream.of(starts.toArray()))
                .filter(next -> next > start)
                .reduce(mesh.vertexCount() - mesh.internal(), Math::min);
    }

    /** Writes a rectangle that shows all of its region as a plain picture, and says whether it is one. */
    private static boolean asRegion(ObjectNode json, float[] points, Regions.Cut cut) {
        Map<Vec2, Vec2> corners = new HashMap<>();
        for (int i = 0; points.length == 8 && i < 8; i += 2) {
            Vec2 uv = new Vec2(cut.uvs()[i], cut.uvs()[i + 1]);
            Vec2 corner = new Vec2(uv.x() < 0.5 ? 0 : 1, uv.y() < 0.5 ? 0 : 1);
            if (uv.minus(corner).length() * Math.max(cut.width(), cut.height()) < 0.05) {
                corners.put(corner, new Vec2(points[i], points[i + 1]));
            }
        }
        if (corners.size() < 4) {
            return false;
        }
        Vec2 low = Objects.requireNonNull(corners.get(new Vec2(0, 1)));
        Vec2 right = Objects.requireNonNull(corners.get(new Vec2(1, 1))).minus(low);
        Vec2 up = Objects.requireNonNull(corners.get(new Vec2(0, 0))).minus(low);
        double tall = right.cross(up) / right.length();
        if (!(Math.abs(right.dot(up)) < 0.02 * right.length())
                || low.plus(right)
                                .plus(up)
                                .minus(Objects.requireNonNull(corners.get(new Vec2(1, 0))))
                                .length()
                        > 0.02) {
            return false;
        }
        Vec2 middle = low.plus(right.plus(up).times(0.5)).times(1 / Spelt.PIXELS);
        WrittenBones.place(
                json,
                new Transform(
                        middle,
                        (float) StrictMath.atan2(right.y(), right.x()),
                        Vec2.of(right.length() / cut.width(), tall / cut.height()),
                        0),
                1);
        json.put("width", cut.width()).put("height", cut.height()).remove("type");
        return true;
    }

    /** How long the path is in the setup pose, up to the end of each stretch. */
    private ArrayNode lengths() {
        Floats points = Floats.of(rig.compiled.setupPose().vertices(node));
        int count = points.size() / 2;
        ArrayNode lengths = Spelt.array();
        double sum = 0;
        for (int first = 1; first < count; first += 3) {
            Vec2 last = points.point(first);
            for (int step = 1; step <= 64; step++) {
                double t = step / 64.0;
                double s = 1 - t;
                Vec2 next = points.point(first)
                        .times(s * s * s)
                        .plus(points.point(first + 1).times(3 * s * s * t))
                        .plus(points.point((first + 2) % count).times(3 * s * t * t))
                        .plus(points.point((first + 3) % count).times(t * t * t));
                sum += next.minus(last).length();
                last = next;
            }
            lengths.add(Spelt.number(sum * Spelt.PIXELS, 3));
        }
        return lengths;
    }

    private float[] outline(PoseBuffer pose) {
        Area.Shape shape =
                Objects.requireNonNull(rig.node(node).component(Area.class)).shape();
        double x = Math.abs(Take.number(pose, node, SIZE, 0)) / 2;
        double y = Math.abs(Take.number(pose, node, SIZE, 1)) / 2;
        double radius = shape == Area.Shape.RECTANGLE ? 0 : Math.min(x, y);
        Vec2 radii = shape == Area.Shape.CIRCLE ? Vec2.of(x, y) : Vec2.of(radius, radius);
        int steps = shape == Area.Shape.RECTANGLE ? 0 : ROUND / 2;
        List<Vec2> points = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            Vec2 centre =
                    Vec2.of((corner % 3 == 0 ? 1 : -1) * (x - radii.x()), (corner < 2 ? 1 : -1) * (y - radii.y()));
            for (int step = shape == Area.Shape.CIRCLE ? 1 : 0; step <= steps; step++) {
                double angle = Math.PI / 2 * (corner + step / (ROUND / 2.0));
                points.add(bones.into(node)
                        .apply(centre.plus(
                                Vec2.of(radii.x() * StrictMath.cos(angle), radii.y() * StrictMath.sin(angle))))
                        .times(Spelt.PIXELS));
            }
        }
        return Floats.ofPoints(points).toArray();
    }

    /** A point or a vector for each influence, from the mesh's space. */
    private float[] inBones(CompiledMesh own, float[] numbers, boolean points) {
        int[] joints = own.geometry().influenceJoint;
        float[] result = new float[numbers.length];
        for (int i = 0; i < joints.length; i++) {
            Vec2 given = new Vec2(numbers[2 * i], numbers[2 * i + 1]);
            Vec2 moved = (points ? binds[joints[i]].apply(given) : binds[joints[i]].applyToVector(given))
                    .times(Spelt.PIXELS);
            result[2 * i] = moved.x();
            result[2 * i + 1] = moved.y();
        }
        return result;
    }

    private float[] offsets(CompiledMesh own, float[] channels, int at) {
        MeshGeometry geometry = own.geometry();
        float[] spread = new float[geometry.influencePosition.length];
        for (int vertex = 0; at >= 0 && vertex < geometry.vertexCount; vertex++) {
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                System.arraycopy(channels, at + 2 * (own.deformPerInfluence() ? i : vertex), spread, 2 * i, 2);
            }
        }
        return inBones(own, spread, false);
    }

    private boolean keepsWidth() {
        return mesh != null && mesh.polygon().skinning() == Skinning.PRESERVE_WIDTH && binds.length > 2;
    }

    private boolean mayDeform() {
        return mesh == null
                ? rig.isKeyed(node, SIZE)
                : keepsWidth() || rig.pose().deformAt(mesh) >= 0;
    }

    /** What Spine must add to each point for its linear skinning to give the pose. */
    private float[] offsets(PoseBuffer pose) {
        if (mesh == null) {
            float[] outline = outline(pose);
            float[] setup = outline(rig.pose());
            IntStream.range(0, outline.length).forEach(i -> outline[i] -= setup[i]);
            return outline;
        }
        CompiledMesh posed = Objects.requireNonNull(pose.rig().meshOf(node));
        float[] offsets = offsets(posed, pose.channels(), pose.deformAt(posed));
        if (keepsWidth()) {
            widen(posed, pose, offsets);
        }
        return offsets;
    }

    private void widen(CompiledMesh own, PoseBuffer pose, float[] offsets) {
        MeshGeometry geometry = own.geometry();
        float[] points = inBones(own, geometry.influencePosition, true);
        Floats wanted = Floats.of(pose.vertices(node));
        Affine[] worlds = IntStream.of(own.jointNodes())
                .mapToObj(joint -> pose.world(bones.of(joint)))
                .toArray(Affine[]::new);
        for (int vertex = 0; vertex < geometry.vertexCount; vertex++) {
            Vec2 gap = wanted.point(vertex);
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                Vec2 point = Vec2.of(points[2 * i] + offsets[2 * i], points[2 * i + 1] + offsets[2 * i + 1])
                        .times(1 / Spelt.PIXELS);
                gap = gap.minus(worlds[geometry.influenceJoint[i]].apply(point).times(geometry.influenceWeight[i]));
            }
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                Affine world = worlds[geometry.influenceJoint[i]];
                Vec2 more = Math.abs(world.determinant()) < 1e-4
                        ? Vec2.ZERO
                        : world.inverse().applyToVector(gap).times(Spelt.PIXELS);
                offsets[2 * i] += more.x();
                offsets[2 * i + 1] += more.y();
            }
        }
    }

    /** Its deform timeline, which is empty if it needs none. */
    ArrayNode deform(Take take) {
        CompiledMesh own = mesh;
        if (!mayDeform()) {
            return Spelt.array();
        }
        List<float[]> samples = take.poses.stream().map(this::offsets).toList();
        List<Track> tracks = own == null ? List.of() : take.tracks(rig.node(own.deformNode()), Property.DEFORM);
        if (tracks.isEmpty() && samples.stream().allMatch(row -> Take.distance(row, new float[0]) < 0.01)) {
            return Spelt.array();
        }
        if (keepsWidth()) {
            rig.job.warn(
                    rig.node(node),
                    "Spine has no skinning that preserves width, so that of %s will be baked into deform keys");
        }
        TimelineLane lane = take.deform(
                samples,
                tracks,
                value -> own == null ? value : Value.Deform.of(offsets(own, own.offsetsOf((Value.Deform) value), 0)),
                rig.tolerance() * Spelt.PIXELS);
        List<Key> keys = lane.curve().keys();
        int[] written = own == null
                ? IntStream.range(0, samples.get(0).length).toArray()
                : IntStream.of(order(own))
                        .flatMap(vertex -> IntStream.range(
                                2 * own.geometry().influenceStart[vertex],
                                2 * own.geometry().influenceStart[vertex + 1]))
                        .toArray();
        int size = written.length;
        return TimelineKeys.ofShares(lane, (key, values, inside) -> {
            int segment = Math.max(0, lane.segmentAt(inside));
            Floats from = keys.get(segment).value().numbers();
            Floats to = keys.get(Math.min(keys.size() - 1, segment + 1)).value().numbers();
            float[] offsets = new float[size];
            IntStream.range(0, size)
                    .forEach(i -> offsets[i] = (float) (from.get(written[i])
                            + (values[0] - segment) * (to.get(written[i]) - from.get(written[i]))));
            int[] moved = IntStream.range(0, size)
                    .filter(i -> Math.abs(offsets[i]) >= 0.005)
                    .toArray();
            if (moved.length > 0) {
                Spelt.put(key, "offset", moved[0], 0);
                addAll(key.putArray("vertices"), offsets, moved[0], moved[moved.length - 1] + 1, 2);
            }
        });
    }

    private static void addAll(ArrayNode list, float[] numbers, int from, int to, int decimals) {
        IntStream.range(from, to).forEach(i -> list.add(Spelt.number(numbers[i], decimals)));
    }
}
