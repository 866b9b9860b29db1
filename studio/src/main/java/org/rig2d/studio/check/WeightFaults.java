package org.rig2d.studio.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.Weights;
import org.rig2d.polygon.internal.editing.BindPose;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.plane.TriangleLocator;
import org.rig2d.polygon.internal.weights.BoneHandle;

/** Finds vertices that no bone moves, and vertices that a far bone does. */
final class WeightFaults {
    /** A smaller share of a vertex is not seen. */
    private static final float FELT = 0.05f;
    /** Of the rig's size. */
    private static final float FAR = 0.15f;
    /** Times the distance to the nearest bone of the skin. */
    private static final float FARTHER = 3;

    private final Document document;
    private final TextureSizes sizes;
    private final float size;

    WeightFaults(Document document, TextureSizes sizes, float size) {
        this.document = document;
        this.sizes = sizes;
        this.size = size;
    }

    List<Problem> find(Runnable checkpoint) {
        List<Problem> problems = new ArrayList<>();
        for (Node node : Shapes.art(document)) {
            checkpoint.run();
            Mesh mesh = node.mesh();
            if (mesh == null || mesh.isLinked()) {
                continue;
            }
            EditablePolygon part = EditablePolygon.of(document, node.id(), sizes);
            if (mesh.bones().isEmpty()) {
                unbound(part, node, problems);
                continue;
            }
            float[] totals = new float[part.count()];
            for (SkinBone bone : mesh.bones()) {
                for (int i = 0; i < bone.vertices().size(); i++) {
                    totals[bone.vertices().get(i)] += bone.weights().get(i);
                }
            }
            int[] triangles = part.triangles();
            BitSet bare = new BitSet();
            Arrays.stream(triangles).filter(vertex -> totals[vertex] <= 0).forEach(bare::set);
            if (!bare.isEmpty()) {
                problems.add(unweighted(node, bare));
            }
            far(part, triangles, totals, problems);
        }
        return problems;
    }

    /** A mesh with a skeleton's bones in it that hangs from none of them and has no keys was never bound. */
    private void unbound(EditablePolygon part, Node node, List<Problem> problems) {
        List<Node> bones = document.bones(part.skeleton());
        boolean moves = bones.stream().anyMatch(bone -> document.isWithin(node.id(), bone.id()))
                || document.animator().clips().stream()
                        .flatMap(clip -> clip.tracks().stream())
                        .anyMatch(track -> {
                            NodeId target = track.target().id();
                            return target != null && document.contains(target) && document.isWithin(node.id(), target);
                        });
        if (moves || !node.visible() || part.triangles().length == 0) {
            return;
        }
        BindPose binding = new BindPose(part);
        TriangleLocator shape = new TriangleLocator(binding.points(), part.triangles());
        long inside = bones.stream()
                .map(bone -> binding.pose()
                        .world(bone.id())
                        .origin()
                        .lerp(binding.pose().tip(bone.id()), 0.5))
                .filter(middle -> shape.inside(middle.x(), middle.y()) != null)
                .count();
        // Four corners about several bones are a backdrop, unless the polygon names its skeleton.
        if (inside > 0 && (!part.polygon().skeleton().isEmpty() || (inside > 1 && part.count() > 4))) {
            BitSet all = new BitSet();
            all.set(0, part.count());
            problems.add(unweighted(node, all));
        }
    }

    private Problem unweighted(Node node, BitSet bare) {
        String message = "polygon '%s' has %s, which no bone moves"
                .formatted(node.name(), Plurals.count(bare.cardinality(), "unweighted vertex", "unweighted vertices"));
        return Problem.of(Problem.Kind.UNWEIGHTED_VERTICES, node.id(), message)
                .at(bare)
                .fixedBy("Weight them", rig -> weighted(rig, node.id(), WeightEdits.bones(rig, node.id()), bare));
    }

    private Document weighted(Document rig, NodeId polygon, List<NodeId> bones, BitSet vertices) {
        Ints chosen = Ints.of(vertices.stream().toArray());
        return Weights.auto(
                WeightEdits.lockVertices(rig, polygon, chosen, false, sizes),
                polygon,
                bones,
                chosen,
                Weights.Method.BIHARMONIC,
                sizes);
    }

    /**
     * A bone's weight may run far along the art, as down a held sword. A stray one is a patch that is far from the bone
     * everywhere, while another bone of the skin is near.
     */
    private void far(EditablePolygon part, int[] triangles, float[] totals, List<Problem> problems) {
        BindPose binding = new BindPose(part);
        double[] xy = binding.points();
        List<NodeId> bones = WeightEdits.bones(document, part.owner());
        Map<NodeId, BoneHandle> handles = new LinkedHashMap<>();
        bones.forEach(bone -> handles.put(bone, BoneHandle.of(document, binding.pose(), bone)));
        for (SkinBone skin : part.mesh().bones()) {
            NodeId bone = part.resolve(skin.bone());
            BoneHandle handle = handles.get(bone);
            if (bone == null || handle == null) {
                continue;
            }
            BitSet stray = new BitSet();
            BitSet sound = new BitSet();
            for (int i = 0; i < skin.vertices().size(); i++) {
                int vertex = skin.vertices().get(i);
                if (skin.weights().get(i) > FELT * totals[vertex]) {
                    boolean isFar = isFar(handle, handles.values(), Vec2.of(xy[2 * vertex], xy[2 * vertex + 1]));
                    (isFar ? stray : sound).set(vertex);
                }
            }
            IntFunction<Vec2> place = vertex -> Vec2.of(xy[2 * vertex], xy[2 * vertex + 1]);
            spread(sound, stray, triangles, (from, to) -> place.apply(from).distance(place.apply(to)) < 2 * FAR * size);
            if (!stray.isEmpty()) {
                problems.add(farProblem(part.owner(), bone, stray));
            }
        }
    }

    private boolean isFar(BoneHandle bone, Collection<BoneHandle> skin, Vec2 place) {
        double distance = distance(bone, place);
        if (distance < FAR * size) {
            return false;
        }
        BoneHandle nearest = skin.stream()
                .min(Comparator.comparingDouble(other -> distance(other, place)))
                .orElseThrow();
        double nearer = distance(nearest, place);
        // What the root holds clear of the other bones is meant to stay on the ground.
        boolean grounded = !bone.hinged()
                && bone.bone().name().toLowerCase(Locale.ROOT).endsWith("root")
                && nearer > 0.25 * FAR * size;
        return distance > FARTHER * nearer && !grounded;
    }

    private static double distance(BoneHandle bone, Vec2 place) {
        return bone.tips().stream()
                .mapToDouble(tip -> place.distanceToSegment(bone.head(), tip))
                .min()
                .orElseThrow();
    }

    /** Clears the stray vertices that a chain of {@code isStep} edges joins to sound ones. */
    private static void spread(BitSet sound, BitSet stray, int[] triangles, BiPredicate<Integer, Integer> isStep) {
        for (boolean changed = true; changed && !stray.isEmpty(); ) {
            changed = false;
            for (int i = 0; i < triangles.length; i++) {
                int first = i - i % 3;
                int vertex = triangles[i];
                if (stray.get(vertex)
                        && Arrays.stream(triangles, first, first + 3)
                                .anyMatch(from -> sound.get(from) && isStep.test(from, vertex))) {
                    stray.clear(triangles[i]);
                    sound.set(triangles[i]);
                    changed = true;
                }
            }
        }
    }

    private Problem farProblem(NodeId polygon, NodeId bone, BitSet stray) {
        String message = "polygon '%s' has %s weighted to the far bone '%s'"
                .formatted(
                        document.node(polygon).name(),
                        Plurals.count(stray.cardinality(), "vertex", "vertices"),
                        document.node(bone).name());
        return Problem.of(Problem.Kind.FAR_WEIGHTS, polygon, message).at(stray).fixedBy("Remove weights", rig -> {
            List<NodeId> others = WeightEdits.bones(rig, polygon).stream()
                    .filter(other -> !other.equals(bone))
                    .toList();
            Ints vertices = Ints.of(stray.stream().toArray());
            Document free = WeightEdits.lockVertices(
                    WeightEdits.lockBone(rig, polygon, bone, false, sizes), polygon, vertices, false, sizes);
            Document unbound = WeightEdits.unbind(free, polygon, vertices, List.of(bone), sizes);
            BitSet bare = (BitSet) stray.clone();
            Objects.requireNonNull(unbound.node(polygon).mesh())
                    .bones()
                    .forEach(skin -> skin.vertices().stream().forEach(bare::clear));
            return bare.isEmpty() ? unbound : weighted(unbound, polygon, others, bare);
        });
    }
}
