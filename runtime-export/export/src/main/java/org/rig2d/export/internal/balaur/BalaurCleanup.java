package org.rig2d.export.internal.balaur;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.tree.References;
import org.rig2d.polygon.Triangulation;

/** Removes Rig2D's own keys from a baked rig, and works around what Balaur reads differently. */
final class BalaurCleanup {
    /** Balaur multiplies matrices only for a node with some skew; without, uneven scale above it would act otherwise. */
    private static final float LEAST_SKEW = 1e-5f;

    private BalaurCleanup() {}

    static Document of(Document document) {
        Set<NodeId> uneven = unevenlyScaled(document);
        Set<List<String>> taken = new HashSet<>();
        List<Node> nodes = new ArrayList<>();
        for (Node node : document.nodes()) {
            Transform setup = node.transform();
            nodes.add(node.withName(pathName(node, taken))
                    .withTransform(
                            uneven.contains(node.parent()) && setup.skew() == 0 ? setup.withSkew(LEAST_SKEW) : setup)
                    .withPolygon(node.polygon() == null || Shapes.isShape(node) ? null : plain(node.polygon()))
                    .withComponent(BezierPath.class, null)
                    .withModifier(
                            node.modifier() == null ? null : node.modifier().withOrder(0))
                    .withRagdoll(node.ragdoll() == null ? null : node.ragdoll().withPower(0))
                    .withBody(node.body() == null ? null : node.body().withBone(Ref.EMPTY))
                    .withAnimator(node.animator() == null ? null : plain(node.animator())));
        }
        return document.withNodes(nodes)
                .withOutfits(List.of())
                .withWorn(List.of())
                .withParameters(List.of());
    }

    /** The nodes that have, or are below one that has, a scale that differs between its axes. */
    private static Set<NodeId> unevenlyScaled(Document document) {
        Set<NodeId> uneven = new HashSet<>();
        References.tracks(document)
                .filter(track -> track.property().equals(Property.SCALE)
                        && track.target().id() != null)
                .filter(track -> track.keys().stream()
                        .anyMatch(key -> isUneven(key.value().numbers().point(0))))
                .forEach(track -> uneven.add(track.target().id()));
        for (Node node : document.nodes()) {
            if (uneven.contains(node.parent()) || isUneven(node.transform().scale())) {
                uneven.add(node.id());
            }
        }
        return uneven;
    }

    private static boolean isUneven(Vec2 scale) {
        return Math.abs(scale.x() - scale.y()) > 1e-4;
    }

    /** A name that a path can spell and tell from its siblings': Balaur's paths know no ids. */
    private static String pathName(Node node, Set<List<String>> taken) {
        String stem = node.name().replace('/', '_');
        stem = stem.matches("(?s)\\.{0,2}|#.*") ? "_" + stem : stem;
        String name = stem;
        for (int n = 2; !taken.add(List.of(String.valueOf(node.parent()), name)); n++) {
            name = stem + " " + n;
        }
        return name;
    }

    /** With a loop for each triangle, which Balaur's tools keep. A flat triangle would make it refuse the mesh. */
    private static Polygon plain(Polygon polygon) {
        Mesh mesh = polygon.mesh();
        if (mesh == null) {
            return polygon.withBlendMode(BlendMode.NORMAL);
        }
        int[] triangles = Triangulation.triangles(mesh);
        List<Ints> loops = new ArrayList<>();
        for (int t = 0; t < triangles.length; t += 3) {
            Vec2 first = mesh.position(triangles[t]);
            float area = mesh.position(triangles[t + 1])
                    .minus(first)
                    .cross(mesh.position(triangles[t + 2]).minus(first));
            if (Math.abs(area) > 1e-9) {
                loops.add(Ints.of(Arrays.copyOfRange(triangles, t, t + 3)));
            }
        }
        Mesh plain = Mesh.of(mesh.positions())
                .withPolygons(loops)
                .withUvs(mesh.uvs())
                .withBones(mesh.bones())
                .withExtras(mesh.extras());
        return loops.isEmpty()
                ? Polygon.of("")
                : polygon.withBlendMode(BlendMode.NORMAL).withMesh(plain);
    }

    private static Animator plain(Animator animator) {
        return Animator.EMPTY
                .withClips(Lists.map(
                        animator.clips(),
                        clip -> plain(
                                clip.withLoopMode(Objects.requireNonNullElse(animator.loopMode(), clip.loopMode())))))
                .withAutoplay(animator.autoplay())
                .withSpeed(animator.speed())
                .withRoot(animator.root())
                .withExtras(animator.extras());
    }

    /** Its events become calls. */
    private static Clip plain(Clip clip) {
        List<Track> tracks = new ArrayList<>(clip.tracks());
        if (!clip.events().isEmpty()) {
            List<Key> calls =
                    Lists.map(clip.events(), event -> Key.of(event.time(), new Value.Call(event.name(), event.args())));
            tracks.add(Track.of(Ref.EMPTY, Property.METHOD, calls));
        }
        return Clip.of(clip.name(), clip.length(), clip.loopMode(), Lists.map(tracks, BalaurCleanup::plain))
                .withExtras(clip.extras());
    }

    private static Track plain(Track track) {
        int width = track.keys().stream()
                .mapToInt(key -> key.value().numbers().size())
                .max()
                .orElseThrow();
        return track.withKeys(Lists.map(
                track.keys(),
                key -> Key.of(timeOf(key), valueOf(key.value(), track.property(), width))
                        .withEase(key.ease())
                        .withExtras(key.extras())));
    }

    /** Balaur never makes a call at time 0. */
    private static float timeOf(Key key) {
        return key.value() instanceof Value.Call ? Math.max(1 / 4096f, key.time()) : key.time();
    }

    private static Value valueOf(Value value, Property property, int width) {
        Floats numbers = value.numbers();
        if (property.equals(Property.DEFORM)) {
            return Value.Deform.of(Arrays.copyOf(numbers.toArray(), Math.max(2, width)));
        }
        return property.equals(Property.SKEW) && numbers.get(0) == 0 ? Value.of(LEAST_SKEW) : value;
    }
}
