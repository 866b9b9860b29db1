package org.rig2d.polygon;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.playback.RigProgram;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.SolverFactory;
import org.rig2d.core.play.Pose;

/** Small rigs for tests. One unit is one pixel. */
final class Rigs {
    static final TextureSizes NONE = TextureSizes.NONE;
    static final NodeId SKIN = new NodeId("skin");
    static final NodeId UPPER = new NodeId("upper");
    static final NodeId LOWER = new NodeId("lower");

    private Rigs() {}

    static NodeId id(String name) {
        return new NodeId(name);
    }

    static Ints all() {
        return Ints.EMPTY;
    }

    /** Adds a bone between two points of the world; its id is its name. */
    static Document bone(Document document, String name, String parent, double x0, double y0, double x1, double y1) {
        NodeId above = parent == null ? document.root().id() : id(parent);
        Affine toParent = Placements.rest(document).world(above).inverse();
        Vec2 head = toParent.apply(Vec2.of(x0, y0));
        Vec2 reach = toParent.apply(Vec2.of(x1, y1)).minus(head);
        return document.with(Node.of(id(name), name, above).asBone(Bone.of(head, reach.angle(), reach.length())));
    }

    /** Bone upper at (0, 0) and its child lower at (100, 0), each 100 long along +x. */
    static Document arm() {
        return bone(bone(Document.empty("Rig"), "upper", null, 0, 0, 100, 0), "lower", "upper", 100, 0, 200, 0);
    }

    static Mesh box(float x0, float y0, float x1, float y1) {
        return Mesh.of(Floats.of(x0, y0, x1, y0, x1, y1, x0, y1)).withUvs(Floats.of(0, 1, 1, 1, 1, 0, 0, 0));
    }

    static Document with(Document document, String name, String texture, Mesh mesh) {
        return document.with(Node.of(id(name), name, document.root().id())
                .withPolygon(Polygon.of(texture).withPixelsPerUnit(1).withMesh(mesh)));
    }

    static Document skinned(Document document, Mesh mesh) {
        return with(document, "skin", "", mesh);
    }

    /** The arm in a bar 40 wide, meshed and weighted. */
    static Document bar() {
        return weighted(Meshing.refine(skinned(arm(), box(0, -20, 200, 20)), SKIN, NONE, 0.6f));
    }

    static Document weighted(Document document) {
        return Weights.auto(document, SKIN, List.of(), all(), Weights.Method.BIHARMONIC, NONE);
    }

    static Mesh mesh(Document document) {
        return document.node(SKIN).mesh();
    }

    static float weight(Document document, NodeId bone, int vertex) {
        return WeightEdits.weights(document, SKIN, bone)[vertex];
    }

    static int vertexAt(Document document, double x, double y) {
        Mesh mesh = mesh(document);
        return IntStream.range(0, mesh.vertexCount())
                .boxed()
                .min(Comparator.comparingDouble(vertex -> mesh.position(vertex).distance(Vec2.of(x, y))))
                .orElseThrow();
    }

    static Document turned(Document document, NodeId bone, double degrees) {
        return document.update(
                bone,
                node -> node.withTransform(
                        node.transform().withAngle(node.transform().angle() + (float) Math.toRadians(degrees))));
    }

    static Document keyed(Document document, String clip, Track... tracks) {
        return document.withAnimator(document.animator().withClip(Clip.of(clip, 1, LoopMode.NONE, List.of(tracks))));
    }

    static Pose setup(Document document) {
        return new CompiledRig(Triangulation.of(document), NONE, SolverFactory.NONE, null).setupPose();
    }

    static Pose played(Document document, String clip, double time) {
        Evaluator evaluator = new Evaluator(
                new RigProgram(new CompiledRig(Triangulation.of(document), NONE, SolverFactory.NONE, null)), false);
        evaluator.player().play(clip);
        evaluator.update(time);
        return evaluator.pose();
    }

    static Vec2 drawn(Document document, int vertex) {
        return Floats.of(setup(document).vertices(SKIN)).point(vertex);
    }

    static void near(Vec2 expected, Vec2 actual, double slack) {
        assertTrue(expected.distance(actual) <= slack, () -> "expected " + expected + " but was " + actual);
    }

    /** Opaque where the test holds for a pixel's column and row. */
    static Bitmap picture(int width, int height, java.util.function.BiPredicate<Integer, Integer> solid) {
        return new Bitmap(
                width,
                height,
                IntStream.range(0, width * height)
                        .map(i -> solid.test(i % width, i / width) ? -1 : 0)
                        .toArray());
    }
}
