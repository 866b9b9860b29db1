package org.rig2d.polygon;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.polygon.Rigs.LOWER;
import static org.rig2d.polygon.Rigs.NONE;
import static org.rig2d.polygon.Rigs.SKIN;
import static org.rig2d.polygon.Rigs.UPPER;
import static org.rig2d.polygon.Rigs.all;
import static org.rig2d.polygon.Rigs.bone;
import static org.rig2d.polygon.Rigs.id;
import static org.rig2d.polygon.Rigs.mesh;
import static org.rig2d.polygon.Rigs.vertexAt;
import static org.rig2d.polygon.Rigs.weight;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.doc.Skinning;
import org.rig2d.core.doc.Transform;
import org.rig2d.polygon.internal.editing.VertexOrder;
import org.rig2d.polygon.internal.plane.Planar;
import org.rig2d.polygon.internal.plane.Refinement;
import org.rig2d.polygon.internal.plane.TriangleLocator;
import org.rig2d.polygon.internal.plane.TriangleMesh;

class WeightsTest {
    private static final Document BAR = Rigs.bar();

    private static void assertValid(Document document) {
        Mesh mesh = mesh(document);
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            int at = vertex;
            assertEquals(
                    1,
                    mesh.bones().stream().mapToDouble(bone -> bone.weightOf(at)).sum(),
                    1e-5);
            assertTrue(
                    mesh.bones().stream().filter(bone -> bone.weightOf(at) > 0).count() <= 4);
        }
    }

    /** Between held ends a beam with the least bending is the cubic 3t² − 2t³, and a bar's border is nearly a beam. */
    @ParameterizedTest
    @ValueSource(doubles = {10, 1.2})
    void aJointBlendsAsABentBeamDoesOnCoarseAndFineMeshes(double edge) {
        TriangleMesh bar =
                new TriangleMesh(new double[] {0, -20, 200, -20, 200, 20, 0, 20}, new int[] {0, 1, 2, 0, 2, 3});
        new Refinement(bar, (x, y) -> edge, 20, 9000).run();
        Document thin = Rigs.weighted(
                Rigs.skinned(Rigs.arm(), VertexOrder.of(bar, point -> false).shape()));
        assertValid(thin);
        for (int vertex = 0; vertex < mesh(thin).vertexCount(); vertex++) {
            Vec2 place = mesh(thin).position(vertex);
            // The held stretches end 0.9 of the half width from the joint, give or take half a cell of 3.4 at each end.
            double t = Math.max(0, Math.min(1, (place.x() - 82) / 36));
            double slack = Math.abs(place.x() - 100) > 60 ? 0.002 : Math.abs(place.y()) < 4 ? 0.1 : 0.2;
            assertEquals(3 * t * t - 2 * t * t * t, weight(thin, LOWER, vertex), slack, "at " + place);
        }
    }

    @Test
    void weightNeverCrossesAGapThoughDistanceDoes() {
        // A thin finger lies 2 from a thick one, whose own bone is 30 from that edge.
        Mesh fork = Mesh.of(Floats.of(0, 0, 300, 0, 300, 60, 40, 60, 40, 62, 300, 62, 300, 72, 0, 72));
        Document rig = bone(bone(Document.empty("Rig"), "thick", null, 50, 30, 290, 30), "thin", null, 50, 67, 290, 67);
        rig = Meshing.refine(Rigs.skinned(rig, fork), SKIN, NONE, 0.5f);
        int corner = vertexAt(rig, 300, 60);
        assertEquals(0, weight(Rigs.weighted(rig), id("thin"), corner), 1e-4);
        Document byDistance = Weights.auto(rig, SKIN, List.of(), all(), Weights.Method.DISTANCE, NONE);
        assertValid(byDistance);
        // The squared distances are 10² + 7² and 10² + 30².
        assertEquals(1 / (1 + 149 / 1000.0), weight(byDistance, id("thin"), corner), 1e-3);
    }

    @Test
    void bonesOutsideTheMeshShareIt() {
        Document rig =
                Rigs.weighted(Meshing.refine(Rigs.skinned(Rigs.arm(), Rigs.box(0, 30, 200, 60)), SKIN, NONE, 0.5f));
        assertValid(rig);
        assertEquals(1, weight(rig, UPPER, vertexAt(rig, 0, 60)), 0.01);
        assertEquals(1, weight(rig, LOWER, vertexAt(rig, 200, 60)), 0.01);
    }

    @Test
    void anIslandWithNoBoneMovesAsOnePiece() {
        Mesh two = Mesh.of(Floats.of(0, -20, 200, -20, 200, 20, 0, 20, 90, 30, 190, 25, 190, 50))
                .withIslands(Ints.of(4));
        Document rig = Rigs.weighted(Rigs.skinned(Rigs.arm(), two));
        assertValid(rig);
        IntStream.of(4, 5, 6).forEach(vertex -> assertEquals(1, weight(rig, LOWER, vertex), 1e-3));
    }

    @Test
    void sliversFlatTrianglesAndStrayPointsGetWeights() {
        Mesh slivers = Mesh.of(Floats.of(0, 0, 100, 0, 200, 0, 200, 1e-3f, 200, 9, 0, 1e-4f, 150, 80, 0, 0))
                .withIndices(Ints.of(0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 7, 5));
        Document rig = Rigs.weighted(Rigs.skinned(Rigs.arm(), slivers));
        assertValid(rig);
        assertTrue(weight(rig, UPPER, 0) > 0.95 && weight(rig, LOWER, 4) > 0.95 && weight(rig, LOWER, 6) > 0.9);
    }

    @Test
    void eightBonesAtOnePlaceLeaveNoSeam() {
        Document rig = Document.empty("Rig");
        for (int i = 0; i < 8; i++) {
            Vec2 way = Vec2.polar(1, i * Math.PI / 4);
            rig = bone(rig, "b" + i, null, 70 * way.x(), 70 * way.y(), 95 * way.x(), 95 * way.y());
        }
        rig = Rigs.weighted(Meshing.refine(Rigs.skinned(rig, Rigs.box(-100, -100, 100, 100)), SKIN, NONE, 1));
        assertValid(rig);
        Mesh mesh = mesh(rig);
        for (int e = 0; e < mesh.indices().size(); e++) {
            int a = mesh.indices().get(e);
            int b = mesh.indices().get(TriangleMesh.next(e));
            // All eight tie in the very middle, where no four can stand for them. Neighbours are 54 apart.
            for (SkinBone bone : mesh.position(a).length() < 30 ? List.<SkinBone>of() : mesh.bones()) {
                assertTrue(Math.abs(bone.weightOf(a) - bone.weightOf(b))
                        < 2.5 / 54 * mesh.position(a).distance(mesh.position(b)) + 0.02);
            }
        }
    }

    @Test
    void lockedBonesAndVerticesStayAsPainted() {
        int vertex = vertexAt(BAR, 20, 20);
        Document painted = WeightEdits.set(BAR, SKIN, Ints.of(vertex), LOWER, 0.6f, true, NONE);
        Document again = Rigs.weighted(WeightEdits.lockVertices(painted, SKIN, Ints.of(vertex), true, NONE));
        assertValid(again);
        assertEquals(0.6f, weight(again, LOWER, vertex), 1e-6);
        again = Rigs.weighted(WeightEdits.lockBone(painted, SKIN, LOWER, true, NONE));
        assertValid(again);
        assertArrayEquals(WeightEdits.weights(painted, SKIN, LOWER), WeightEdits.weights(again, SKIN, LOWER));
        assertEquals(0, weight(Rigs.weighted(painted), LOWER, vertex), 1e-3);
    }

    @Test
    void onlyPickedVerticesAreBound() {
        Document bare = Rigs.skinned(Rigs.arm(), Rigs.box(0, -20, 200, 20));
        Document rig = Weights.auto(bare, SKIN, List.of(LOWER), Ints.of(1), Weights.Method.BIHARMONIC, NONE);
        assertArrayEquals(new float[] {0, 1, 0, 0}, WeightEdits.weights(rig, SKIN, LOWER));
    }

    @Test
    void noBonesAndCrossedOutlinesSaySo() {
        Document boneless = Rigs.skinned(Document.empty("Rig"), Rigs.box(0, 0, 1, 1));
        assertTrue(assertThrows(RigException.class, () -> Rigs.weighted(boneless))
                .getMessage()
                .contains("no bones"));
        Document crossed = Rigs.skinned(Rigs.arm(), Mesh.of(Floats.of(0, 0, 3, 0, 0, 1, 1, 2)));
        assertTrue(assertThrows(RigException.class, () -> Rigs.weighted(crossed))
                .getMessage()
                .contains("crosses itself"));
    }

    @Test
    void bindGivesEachPartTheBonesThatSuitIt() {
        Document rig = bone(Document.empty("Rig"), "spine", null, 0, 0, 0, 200);
        rig = bone(bone(rig, "neck", "spine", 0, 200, 0, 280), "upper", "spine", 45, 190, 45, 100);
        rig = bone(rig, "lower", "upper", 45, 100, 45, 10);
        rig = Rigs.with(rig, "paper", "", Rigs.box(-400, -400, 400, 500));
        rig = Rigs.with(rig, "chest", "", Rigs.box(-70, -10, 70, 205));
        rig = Rigs.with(rig, "limb", "", Rigs.box(30, 5, 60, 200));
        rig = Rigs.with(rig, "face", "", Rigs.box(-45, 195, 45, 290));
        rig = Rigs.with(rig, "eye", "", Rigs.box(20, 240, 35, 250));
        Document bound = Weights.bind(
                rig,
                rig.polygons().stream().map(Node::id).toList(),
                name -> null,
                MeshSettings.DEFAULT,
                Weights.Method.BIHARMONIC);
        assertEquals(List.of(id("spine")), WeightEdits.bones(bound, id("chest")));
        assertEquals(List.of(UPPER, LOWER), WeightEdits.bones(bound, id("limb")));
        assertEquals(List.of(id("neck")), WeightEdits.bones(bound, id("face")));
        assertEquals(List.of(id("neck")), WeightEdits.bones(bound, id("eye")));
        assertEquals(List.of(), WeightEdits.bones(bound, id("paper")));
    }

    private static Document bound(Document rig) {
        return Weights.bind(
                rig,
                rig.polygons().stream().map(Node::id).toList(),
                name -> null,
                MeshSettings.DEFAULT,
                Weights.Method.BIHARMONIC);
    }

    /** By place alone, the far upper arm would go with the near forearm: the two limbs cross at the elbow. */
    @ParameterizedTest
    @CsvSource({"arm_L, forearm_L, arm_R, forearm_R", "one, two, three, four"})
    void limbsThatLieOnEachOtherEachKeepTheirOwnLayers(
            String farUpper, String farLower, String nearUpper, String nearLower) {
        Document rig = bone(Document.empty("Rig"), "spine", null, 0, -200, 0, 0);
        rig = bone(bone(rig, "a1", "spine", 0, 2, 100, 2), "a2", "a1", 100, 2, 200, -6);
        rig = bone(bone(rig, "b1", "spine", 0, -2, 100, -2), "b2", "b1", 100, -2, 200, 6);
        rig = Rigs.with(
                Rigs.with(rig, farUpper, "", Rigs.box(0, -9, 100, 15)), farLower, "", Rigs.box(100, -10, 200, 14));
        rig = Rigs.with(rig, "chest", "", Rigs.box(-40, -200, 40, 20));
        rig = Rigs.with(
                Rigs.with(rig, nearUpper, "", Rigs.box(0, -15, 100, 9)), nearLower, "", Rigs.box(100, -14, 200, 10));
        Document bound = bound(rig);
        assertEquals(
                Stream.of("a1", "a2", "b1", "b2", "spine")
                        .map(bone -> List.of(id(bone)))
                        .toList(),
                Stream.of(farUpper, farLower, nearUpper, nearLower, "chest")
                        .map(layer -> WeightEdits.bones(bound, id(layer)))
                        .toList());
    }

    @Test
    void aLayerStaysOnItsSideWhenOnlyTheOtherSidesBoneLiesOnIt() {
        Document rig = bone(Document.empty("Rig"), "spine", null, 0, -200, 0, 0);
        rig = bone(bone(rig, "a1", "spine", 0, 12, 100, 12), "a2", "a1", 100, 12, 200, 12);
        rig = bone(bone(rig, "b1", "spine", 0, 0, 100, 0), "b2", "b1", 100, 0, 200, 0);
        rig = Rigs.with(
                Rigs.with(rig, "arm_L", "", Rigs.box(-5, -1, 100, 7)), "forearm_L", "", Rigs.box(100, 2, 200, 22));
        rig = Rigs.with(
                Rigs.with(rig, "arm_R", "", Rigs.box(-5, -4, 100, 4)), "forearm_R", "", Rigs.box(100, -10, 200, 10));
        Document bound = bound(Rigs.with(rig, "chest", "", Rigs.box(-40, -200, 40, 20)));
        assertEquals(List.of(id("a1")), WeightEdits.bones(bound, id("arm_L")));
        assertEquals(List.of(id("b1")), WeightEdits.bones(bound, id("arm_R")));
    }

    @Test
    void aSkirtAndItsShadingBothKeepBothLegs() {
        Document rig = bone(Document.empty("Rig"), "hips", null, 0, 0, 0, 60);
        rig = bone(bone(rig, "a", "hips", -15, 0, -15, -200), "b", "hips", 15, 0, 15, -200);
        rig = Rigs.with(
                Rigs.with(rig, "skirt", "", Mesh.of(Floats.of(-70, -200, 70, -200, 45, 60, -45, 60))),
                "shade",
                "",
                Mesh.of(Floats.of(-65, -200, 65, -200, 45, 0, -45, 0)));
        Document bound = bound(rig);
        for (String layer : List.of("skirt", "shade")) {
            assertTrue(
                    WeightEdits.bones(bound, id(layer)).containsAll(List.of(id("a"), id("b"))),
                    layer + WeightEdits.bones(bound, id(layer)));
        }
    }

    @Test
    void aHiddenLayerGivesNoBonesToOneThatShows() {
        Document rig = Rigs.with(Rigs.arm(), "sketch", "", Rigs.box(0, -21, 200, 21))
                .update(id("sketch"), node -> node.withVisible(false));
        rig = bound(Rigs.with(
                Rigs.with(rig, "one", "", Rigs.box(0, -20, 100, 20)), "two", "", Rigs.box(100, -20, 200, 20)));
        assertEquals(List.of(UPPER), WeightEdits.bones(rig, id("one")));
        assertEquals(List.of(LOWER), WeightEdits.bones(rig, id("two")));
    }

    /** The arm's bone comes before the head's in the tree, and is in front all the same. */
    @Test
    void aLimbIsDrawnWhollyOverTheTrunkOfItsMesh() {
        Document rig = bone(Document.empty("Rig"), "body", null, 0, 0, 0, 100);
        rig = bone(bone(rig, "arm", "body", 40, 90, 160, 90), "head", "body", 0, 100, 0, 200);
        Mesh figure = Mesh.of(Floats.of(-40, 0, 40, 0, 40, 80, 160, 80, 160, 100, 40, 100, 40, 200, -40, 200));
        Document weighted = Rigs.weighted(Meshing.refine(Rigs.skinned(rig, figure), SKIN, NONE, 0.5f));
        for (Document each : List.of(weighted, Meshing.refine(weighted, SKIN, NONE, 0.8f))) {
            Mesh mesh = mesh(each);
            Function<Predicate<Vec2>, IntSummaryStatistics> places = region -> IntStream.range(
                            0, mesh.indices().size())
                    .filter(i -> region.test(mesh.position(mesh.indices().get(i))))
                    .summaryStatistics();
            assertTrue(places.apply(at -> at.y() < 30).getMax()
                    < places.apply(at -> at.y() > 170).getMin());
            assertTrue(places.apply(at -> at.y() > 170).getMax()
                    < places.apply(at -> at.x() > 80).getMin());
        }
    }

    @Test
    void shadingAndLineArtBendExactlyAsThePaintUnderThem() {
        Mesh frame = Mesh.of(Floats.of(-1, -21, 90, -21, 201, -21, 201, 21, -1, 21, 1, -19, 199, -19, 199, 19, 1, 19))
                .withHoles(Ints.of(5));
        Document rig = Meshing.refine(Rigs.skinned(Rigs.arm(), Rigs.box(0, -20, 200, 20)), SKIN, NONE, 0.6f);
        rig = Rigs.with(Rigs.with(rig, "shade", "", Rigs.box(105, -19, 199, 19)), "lines", "", frame);
        rig = Weights.bind(
                rig,
                List.of(id("lines"), id("shade"), SKIN),
                name -> null,
                MeshSettings.DEFAULT,
                Weights.Method.BIHARMONIC);
        TriangleLocator paint = new TriangleLocator(
                Planar.widened(mesh(rig).positions()), mesh(rig).indices().toArray());
        float[] under = WeightEdits.weights(rig, SKIN, LOWER);
        assertEquals(
                paint.nearest(105, -19).mix(vertex -> under[vertex]),
                WeightEdits.weights(rig, id("shade"), LOWER)[0],
                1e-3);
        assertEquals(
                paint.nearest(90, -21).mix(vertex -> under[vertex]),
                WeightEdits.weights(rig, id("lines"), LOWER)[1],
                1e-3);
        assertTrue(WeightEdits.weights(rig, id("shade"), UPPER)[0] > 0.1);
    }

    /** Halfway between turns of 0 and 120°, a mean of matrices scales by cos 60°, and a mean of turns by 1. */
    @ParameterizedTest
    @ValueSource(floats = {1, -1, 2.5f})
    void preserveWidthKeepsABentJointWide(float scale) {
        Mesh bar = Mesh.of(Floats.of(0, -20, 100, -20, 200, -20, 200, 20, 100, 20, 0, 20))
                .withBones(List.of(
                        SkinBone.of(Ref.to(UPPER), 1, 0.5f, 0, 0, 0.5f, 1),
                        SkinBone.of(Ref.to(LOWER), 0, 0.5f, 1, 1, 0.5f, 0)));
        Document linear = Rigs.turned(Rigs.skinned(Rigs.arm(), bar), LOWER, 120);
        linear = linear.update(
                linear.root().id(),
                root -> root.withTransform(Transform.IDENTITY.withScale(new Vec2(scale, Math.abs(scale)))));
        Document wide =
                linear.update(SKIN, node -> node.withPolygon(node.polygon().withSkinning(Skinning.PRESERVE_WIDTH)));
        assertEquals(20 * Math.abs(scale), Rigs.drawn(linear, 1).distance(Rigs.drawn(linear, 4)), 1e-3);
        assertEquals(40 * Math.abs(scale), Rigs.drawn(wide, 1).distance(Rigs.drawn(wide, 4)), 1e-3);
        Vec2 inner = new Vec2(100, 0).plus(new Vec2(0, 20).rotated(Math.PI / 3));
        Rigs.near(new Vec2(inner.x() * scale, inner.y() * Math.abs(scale)), Rigs.drawn(wide, 4), 1e-3);
        Rigs.near(Rigs.drawn(linear, 2), Rigs.drawn(wide, 2), 1e-3);
    }
}
