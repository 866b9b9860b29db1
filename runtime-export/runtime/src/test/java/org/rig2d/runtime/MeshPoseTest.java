package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.runtime.Rigs.LOWER;
import static org.rig2d.runtime.Rigs.assertRefused;
import static org.rig2d.runtime.Rigs.asset;
import static org.rig2d.runtime.Rigs.loop;
import static org.rig2d.runtime.Rigs.once;
import static org.rig2d.runtime.Rigs.parse;
import static org.rig2d.runtime.Rigs.playing;
import static org.rig2d.runtime.Rigs.track;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.play.Pose;

/** Skinning, deforms, draw order, slots and outfits, and the game's questions about them. */
class MeshPoseTest {
    private static final String TRIANGLE = "positions = [[0, 0], [1, 0], [0, 1]], indices = [[0, 1, 2]]";

    private static final String WARDROBE = """
            [[nodes]]
            name = "r"
            [[nodes]]
            name = "hand"
            parent = "r"
            slot = { active = "open" }
            [[nodes]]
            name = "hat"
            parent = "r"
            slot = { active = "" }
            """ + quad("open", "r/hand") + quad("fist", "r/hand")
            + quad("glove", "r/hand") + quad("cap", "r/hat") + quad("crown", "r/hat") + """
            [[outfits]]
            name = "winter"
            pieces = [{ slot = "hand", name = "fist", child = "glove" }, { slot = "hat", child = "cap" }]
            [[outfits]]
            name = "royal"
            pieces = [{ slot = "hat", child = "crown" }]
            """;

    private static String quad(String name, String parent) {
        return "[[nodes]]\nname = '%s'\nparent = '%s'\npolygon = { texture = 'none.png' }\n".formatted(name, parent);
    }

    /** Hip rests at (0, 1) and Thigh 1 below it; the first vertex is 1 below that, and the last has no weight. */
    private static RigInstance leg(String rigTransform, String skinPlace) {
        return asset(parse("""
                [[nodes]]
                name = "scene"
                [[nodes]]
                name = "rig"
                parent = "scene"
                transform = { %s }
                [[nodes]]
                name = "Hip"
                parent = "n_rig"
                bone2d = { rest_position = [0, 1] }
                [[nodes]]
                name = "Thigh"
                parent = "n_hip"
                bone2d = { rest_position = [0, -1] }
                [[nodes]]
                name = "skin"
                %s
                [nodes.polygon]
                skeleton = "/scene/rig"
                [nodes.polygon.mesh]
                positions = [[0, -1], [1, 0], [-1, 0]]
                indices = [[0, 1, 2]]
                skin.bones = [{ path = "Hip", weights = [0, 1, 0] }, { path = "Hip/Thigh", weights = [1, 1, 0] }]
                """.formatted(rigTransform, skinPlace))).instantiate();
    }

    private static float[] skin(RigInstance rig) {
        return rig.pose().vertices(rig.node("skin"));
    }

    private static List<String> drawn(RigInstance rig) {
        return Arrays.stream(rig.pose().drawn())
                .mapToObj(node -> rig.asset().document().nodes().get(node).name())
                .toList();
    }

    private static void bend(RigInstance rig) {
        rig.adjust(rig.node("Thigh"), 0, 0, (float) Math.PI / 2, 1, 1);
    }

    @Test
    void atRestASkinIsWhereItWasDrawnAlsoWhenMirrored() {
        assertArrayEquals(new float[] {0, -1, 1, 0, -1, 0}, skin(leg("", "parent = 'n_rig'")), 1e-4f);
        assertArrayEquals(new float[] {0, -1, -1, 0, 1, 0}, skin(leg("scale = [-1, 1]", "parent = 'n_rig'")), 1e-4f);
    }

    @Test
    void aTurnedBoneTakesItsShareOfEachVertex() {
        RigInstance rig = leg("", "parent = 'n_rig'");
        bend(rig);
        assertArrayEquals(new float[] {1, 0, 0.5f, 0.5f, -1, 0}, skin(rig), 1e-4f);
    }

    @Test
    void aPolygonOutsideTheRigIsPlacedByItsBones() {
        RigInstance rig = leg("", "parent = 'scene'\ntransform = { position = [10, 0] }");
        bend(rig);
        // (−9, 10) in the polygon's own space.
        assertArrayEquals(new float[] {1, 10}, Arrays.copyOf(skin(rig), 2), 1e-4f);
    }

    @Test
    void aPolygonUnderItsBoneGetsThatMotionOnce() {
        RigInstance rig = leg("", "parent = 'n_thigh'");
        bend(rig);
        assertArrayEquals(new float[] {1, 0, 0.5f, 0.5f, 0, -1}, skin(rig), 1e-4f);
    }

    @Test
    void transformsAreTrueMatrixProducts() {
        RigInstance rig =
                leg("position = [1, 2], rotation_euler = [0, 0, 1.5707964], scale = [2, 3, 1]", "parent = 'n_rig'");
        Vec2 mapped = rig.pose().world(rig.node("rig")).apply(new Vec2(1, 0));
        assertArrayEquals(new float[] {1, 4}, new float[] {mapped.x(), mapped.y()}, 1e-4f);
        bend(rig);
        // The child's x axis lies along the parent's y, which is 3 long and points along −x.
        assertEquals(-3, rig.pose().world(rig.node("Thigh")).a(), 1e-4);
    }

    @Test
    void worldMatricesAgreeWithExactProductsForAnyTransformAndInheritance() {
        Random random = new Random(5);
        for (int round = 0; round < 60; round++) {
            List<Node> nodes = new ArrayList<>(List.of(Node.of(new NodeId("0"), "0", null)));
            List<Track> tracks = new ArrayList<>();
            for (int i = 1; i < 12; i++) {
                Transform local = new Transform(
                        Vec2.of(random.nextGaussian(), random.nextGaussian()),
                        (float) random.nextGaussian() * 9,
                        random.nextBoolean()
                                ? Vec2.ONE
                                : Vec2.of(random.nextBoolean() ? -1.2 : 0.8, 0.7 + random.nextDouble() / 2),
                        random.nextInt(4) == 0 ? random.nextFloat() : 0);
                Bone bone = Bone.of(Vec2.ZERO, 0, 1).withInherit(Inherit.values()[Math.max(0, random.nextInt(10) - 5)]);
                Node node = Node.of(new NodeId("" + i), "" + i, new NodeId("" + random.nextInt(i)));
                nodes.add(node.withTransform(random.nextInt(6) == 0 ? Transform.IDENTITY : local)
                        .withBone(random.nextInt(3) == 0 ? null : bone));
                if (random.nextBoolean()) {
                    tracks.add(Track.of(
                            Ref.to(node.id()),
                            Property.ANGLE,
                            Key.of(0, nodes.get(i).transform().angle())));
                }
            }
            Document document = Document.of(nodes)
                    .withAnimator(Animator.EMPTY
                            .withClip(Clip.of("c", 1, LoopMode.NONE, tracks))
                            .withAutoplay("c"));
            Pose pose = asset(document).instantiate().pose();
            for (Node node : nodes) {
                float[] expected = new float[6];
                float[] actual = new float[6];
                Placements.setup(document).world(node.id()).write(expected, 0);
                pose.world(node.id()).write(actual, 0);
                assertArrayEquals(expected, actual, 5e-5f);
            }
        }
    }

    @Test
    void keepsTheHeaviestInfluencesAndNormalisesThem() {
        Mesh mesh = Mesh.of(Floats.of(0, 0))
                .withBones(IntStream.rangeClosed(1, 6)
                        .mapToObj(i -> SkinBone.of(Ref.EMPTY, i / 10f))
                        .toList());
        MeshGeometry four = new MeshGeometry(mesh, Floats.of(0, 0), 4);
        assertArrayEquals(new int[] {5, 4, 3, 2}, four.influenceJoint);
        assertArrayEquals(new float[] {6 / 18f, 5 / 18f, 4 / 18f, 3 / 18f}, four.influenceWeight, 1e-6f);
    }

    @Test
    void aDeformIsAddedBeforeSkinningAndGoesWithItsClip() {
        RigInstance rig = leg("", "parent = 'n_rig'");
        rig.player()
                .addClip(once(
                        "d",
                        Track.of(
                                Ref.path("rig/skin"),
                                Property.DEFORM,
                                Key.of(0, Value.Deform.of()),
                                Key.of(1, Value.Deform.of(0, -2)))));
        rig.player().addClip(once("none"));
        rig.player().play("d");
        bend(rig);
        rig.update(0.5);
        assertArrayEquals(new float[] {2, 0, 0.5f, 0.5f, -1, 0}, skin(rig), 1e-4f);
        rig.player().play("none", 1);
        rig.update(0.75);
        assertEquals(1.5, skin(rig)[0], 1e-4);
        rig.update(1);
        assertEquals(1, skin(rig)[0], 1e-4);
    }

    @Test
    void aDeformGoesWithTheLayerOrTheGameThatSetIt() {
        RigInstance rig = leg("", "parent = 'n_rig'");
        rig.player()
                .addClip(once("d", Track.of(Ref.path("rig/skin"), Property.DEFORM, Key.of(0, Value.Deform.of(3, 0)))));
        float rest = skin(rig)[0];
        rig.player().layer(0).setClip("d");
        assertEquals(rest + 3, skin(rig)[0], 1e-4);
        rig.player().layer(0).setClip(null);
        assertEquals(rest, skin(rig)[0], 1e-4);
        rig.set(rig.node("skin"), Property.DEFORM, Value.Deform.of(5, 0));
        assertEquals(rest + 5, skin(rig)[0], 1e-4);
        rig.release(rig.node("skin"), Property.DEFORM);
        assertEquals(rest, skin(rig)[0], 1e-4);
    }

    @Test
    void aLinkedMeshSharesWeightsAndByChoiceDeforms() {
        RigInstance rig = asset(parse("""
                [[nodes]]
                name = "r"
                animation.autoplay = "d"
                animation.library.clips.d = { length = 1, tracks = [
                  { target = "own", property = "polygon/deform", keys = [{ time = 0, value = [3, 0] }] },
                  { target = "b", property = "position/y", keys = [{ time = 0, value = 5 }] }] }
                [[nodes]]
                name = "b"
                parent = "r"
                bone2d = {}
                [[nodes]]
                name = "own"
                parent = "r"
                polygon = { skeleton = "..", mesh = { %s, skin.bones = [{ path = "b", weights = [1, 1, 1] }] } }
                [[nodes]]
                name = "linked"
                parent = "r"
                polygon.mesh = { link = "../own" }
                [[nodes]]
                name = "stiff"
                parent = "r"
                polygon.mesh = { link = "../own", link_deform = false }
                """.formatted(TRIANGLE))).instantiate();
        assertArrayEquals(new float[] {3, 5, 1, 5, 0, 6}, rig.pose().vertices(rig.node("linked")), 1e-6f);
        assertArrayEquals(new float[] {0, 5, 1, 5, 0, 6}, rig.pose().vertices(rig.node("stiff")), 1e-6f);
    }

    @Test
    void visibilityTintAndLayerPassDownTheTreeAndCanBeKeyed() {
        RigInstance rig = asset(parse("[[nodes]]\nname = 'r'\n" + quad("a", "r") + "tint = [0.5, 1, 1, 0.5]\n"
                        + quad("b", "r/a") + "z_index = -1\n" + quad("c", "r")))
                .instantiate();
        assertEquals(List.of("b", "a", "c"), drawn(rig));
        rig.player()
                .addClip(once(
                        "k",
                        track("a", Property.Z_INDEX, 0, 0, 0.25f, 5),
                        track("a", Property.VISIBLE, 0, 1, 0.5f, 0),
                        Track.of(Ref.path("a/b"), Property.TINT, Key.of(0, 1, 1, 1, 1), Key.of(0.5f, 0, 0, 1, 1))));
        rig.player().play("k");
        rig.setTint(1, 1, 0.25f, 1);
        rig.update(0.25);
        assertEquals(List.of("c", "b", "a"), drawn(rig));
        assertEquals(new Rgba(0.25f, 0.5f, 0.25f, 0.5f), rig.pose().color(rig.node("b")));
        rig.update(0.25);
        assertEquals(List.of("c"), drawn(rig));
    }

    @Test
    void slotsSwapByKeyOrByCall() {
        RigInstance rig = asset(parse(WARDROBE)).instantiate();
        assertEquals(List.of("open"), drawn(rig));
        rig.player()
                .addClip(once(
                        "k",
                        Track.of(
                                Ref.path("hand"),
                                Property.SLOT,
                                Key.of(0, Value.of("fist")),
                                Key.of(0.5f, Value.of("")))));
        rig.player().play("k");
        assertEquals(List.of("fist"), drawn(rig));
        rig.update(0.5);
        assertEquals(List.of(), drawn(rig));
        rig.setSlot(rig.node("hand"), "glove");
        assertEquals(List.of("glove"), drawn(rig));
        rig.release(rig.node("hand"), Property.SLOT);
        assertEquals(List.of(), drawn(rig));
        assertRefused(() -> rig.setSlot(rig.node("hand"), "fits"), "nearest: 'fist'");
    }

    @Test
    void outfitsCombineAndTheLaterWins() {
        RigInstance rig = asset(parse(WARDROBE)).instantiate();
        rig.setSlot(rig.node("hand"), "fist");
        rig.wear("winter", "royal");
        assertEquals(List.of("glove", "crown"), drawn(rig));
        rig.wear("royal", "winter");
        assertEquals(List.of("glove", "cap"), drawn(rig));
        rig.wear();
        assertEquals(List.of("fist"), drawn(rig));
        assertRefused(() -> rig.wear("wintr"), "nearest: 'winter'");
    }

    @Test
    void boundsHitsAndAttachmentsAreInTheGamesWorld() {
        RigInstance rig = leg("", "parent = 'n_rig'");
        bend(rig);
        rig.setPlacement(100, 50, 0, 2);
        rig.setFlip(true, false);
        // The bent triangle (1, 0), (0.5, 0.5), (−1, 0), doubled and mirrored.
        Bounds bounds = rig.bounds();
        assertArrayEquals(
                new float[] {98, 50, 102, 51},
                new float[] {bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY()},
                1e-4f);
        assertNull(rig.hit(101.5f, 50.5f));
        Hit hit = rig.hit(98.5f, 50.25f);
        assertEquals(rig.node("Thigh"), hit.bone());
        // That point is 0.6875, 0.25 and 0.0625 of the three corners.
        assertArrayEquals(
                new float[] {0.1875f, -0.6875f},
                new float[] {hit.restPoint().x(), hit.restPoint().y()},
                1e-4f);
        Matrix3x2f hip = rig.worldTransform(rig.node("Hip"), new Matrix3x2f());
        assertTrue(hip.equals(new Matrix3x2f(-2, 0, 0, 2, 100, 52), 1e-5f), hip.toString());
    }

    @Test
    void aTargetStaysAtItsPointOfTheGamesWorld() {
        RigInstance rig = playing(loop("a", track("upper", Property.ANGLE, 0, 0, 1, 3)));
        rig.setTarget(LOWER, 7, 8);
        rig.update(0.4);
        rig.setPlacement(3, 1, 0.7f, 2);
        Matrix3x2f world = rig.worldTransform(LOWER, new Matrix3x2f());
        assertArrayEquals(new float[] {7, 8}, new float[] {world.m20, world.m21}, 1e-5f);
        rig.clearTarget(LOWER);
        assertEquals(new Vec2(1, 0), rig.pose().local(LOWER).position());
    }
}
