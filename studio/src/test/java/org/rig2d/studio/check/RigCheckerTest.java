package org.rig2d.studio.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.studio.check.Problem.Kind;

/** Each test spoils a sound arm in one way. The arm is a strip 3 long and 0.4 wide, with a bone for each third. */
class RigCheckerTest {
    private static final int RUNGS = 7;
    private static final Bitmap ART = new Bitmap(
            300, 40, IntStream.range(0, 300 * 40).map(i -> 0xff808080).toArray());
    private static final Textures TEXTURES = name -> name.equals("arm.png") ? ART : null;
    private static final Document ARM = arm();
    private static final NodeId SKIN = ARM.named("Skin").id();

    /** Vertex i is on the lower edge at x = -1.5 + i / 2, and vertex 13 - i is above it. */
    private static Document arm() {
        Document rig = Document.empty("Arm");
        NodeId parent = rig.root().id();
        float[][] shares = {{1, 1, 0.5f, 0, 0, 0, 0}, {0, 0, 0.5f, 1, 0.5f, 0, 0}, {0, 0, 0, 0, 0.5f, 1, 1}};
        List<SkinBone> bones = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            NodeEdits.Added added = BoneEdits.add(
                    rig,
                    parent,
                    List.of("Upper", "Lower", "Hand").get(i),
                    new Vec2(i - 1.5f, 0),
                    new Vec2(i - 0.5f, 0));
            rig = added.document();
            parent = added.id();
            float[] weights = new float[2 * RUNGS];
            for (int rung = 0; rung < RUNGS; rung++) {
                weights[rung] = shares[i][rung];
                weights[2 * RUNGS - 1 - rung] = shares[i][rung];
            }
            bones.add(SkinBone.of(Ref.to(parent), weights));
        }
        Mesh mesh = Mesh.of(Floats.ofPoints(IntStream.range(0, 2 * RUNGS)
                        .mapToObj(
                                i -> i < RUNGS ? new Vec2(i / 2f - 1.5f, -0.2f) : new Vec2((13 - i) / 2f - 1.5f, 0.2f))
                        .toList()))
                .withPolygons(IntStream.range(0, RUNGS - 1)
                        .mapToObj(i -> Ints.of(i, i + 1, 12 - i, 13 - i))
                        .toList())
                .withBones(bones);
        return NodeEdits.add(
                        rig,
                        rig.root().id(),
                        "Skin",
                        node -> node.withPolygon(Polygon.of("arm.png").withMesh(mesh)))
                .document();
    }

    private static Document playing(Document rig, LoopMode loop, Track... tracks) {
        return rig.withAnimator(rig.animator().withClip(Clip.of("move", 1, loop, List.of(tracks))));
    }

    private static Track track(Document rig, String node, Property property, Key... keys) {
        return Track.of(Ref.to(rig.named(node).id()), property, keys).withInterpolation(Interpolation.LINEAR);
    }

    private static Document withMesh(UnaryOperator<Mesh> change) {
        return ARM.update(SKIN, node -> node.withPolygon(node.polygon().withMesh(change.apply(node.mesh()))));
    }

    private static Document withWeight(int bone, int vertex, float weight) {
        return withMesh(mesh -> {
            List<SkinBone> bones = new ArrayList<>(mesh.bones());
            float[] dense = bones.get(bone).denseWeights(2 * RUNGS);
            dense[vertex] = weight;
            bones.set(bone, bones.get(bone).withDenseWeights(dense));
            return mesh.withBones(bones);
        });
    }

    private static void assertSound(Document rig) {
        assertEquals(List.of(), RigChecker.check(rig, TEXTURES));
    }

    /** The one problem, which its fix, if it has one, must remove. */
    private static Problem only(Kind kind, Document rig) {
        List<Problem> problems = RigChecker.check(rig, TEXTURES);
        assertEquals(List.of(kind), problems.stream().map(Problem::kind).toList(), problems.toString());
        Problem problem = problems.get(0);
        if (problem.fix() != null) {
            assertSound(problem.fix().edit().apply(rig));
        }
        return problem;
    }

    @Test
    void aBendAFullTurnAMirrorImageAndGrowthAreSound() {
        assertSound(playing(
                ARM,
                LoopMode.LINEAR,
                track(ARM, "Lower", Property.ANGLE, Key.of(0, 0f), Key.of(0.5f, 1f), Key.of(1, 0f)),
                track(ARM, "Upper", Property.ANGLE, Key.of(0, 0f), Key.of(1, (float) (2 * Math.PI)))));
        assertSound(playing(
                ARM, LoopMode.NONE, track(ARM, "Upper", Property.SCALE, Key.of(0, 1f, 1f), Key.of(1, -5f, 5f))));
    }

    @Test
    void flipsComeWithTheirClipAndTime() {
        // The hand's far half lands behind its wrist.
        Problem problem = only(
                Kind.FLIPPED_TRIANGLES,
                playing(
                        ARM,
                        LoopMode.NONE,
                        track(ARM, "Hand", Property.POSITION_X, Key.of(0, 1f), Key.of(0.35f, -0.5f), Key.of(1, 1f))));
        assertEquals("move", problem.clip());
        assertEquals(0.35, problem.time(), 0.15);
        assertEquals(Ints.of(3, 4, 5, 8, 9, 10), problem.vertices());
        assertFalse(problem.isError());
    }

    @Test
    void aDeformThatTurnsTheWholeMeshOverIsAFlip() {
        float[] offsets = new float[4 * RUNGS];
        IntStream.range(0, 2 * RUNGS).forEach(i -> offsets[2 * i + 1] = i < RUNGS ? 0.4f : -0.4f);
        Track over = track(ARM, "Skin", Property.DEFORM, Key.of(0, Value.Deform.of(offsets)));
        assertEquals(
                14,
                only(Kind.FLIPPED_TRIANGLES, playing(ARM, LoopMode.NONE, over))
                        .vertices()
                        .size());
    }

    @Test
    void findsOverstretchedTriangles() {
        // Half of the 3 extra units falls on each of two rungs 0.5 apart: four times their length.
        Problem problem = only(
                Kind.STRETCHED_TRIANGLES,
                playing(ARM, LoopMode.NONE, track(ARM, "Hand", Property.POSITION_X, Key.of(0, 1f), Key.of(1, 4f))));
        assertTrue(problem.message().contains("33%"), problem.message());
    }

    @Test
    void findsAndWeightsUnweightedVertices() {
        Problem problem = only(Kind.UNWEIGHTED_VERTICES, withWeight(2, 6, 0));
        assertEquals(Ints.of(6), problem.vertices());
        assertNotNull(problem.fix());
        assertEquals(
                14,
                only(Kind.UNWEIGHTED_VERTICES, withMesh(mesh -> mesh.withBones(List.of())))
                        .vertices()
                        .size());
    }

    @Test
    void findsAndRemovesFarWeights() {
        Problem problem = only(Kind.FAR_WEIGHTS, withWeight(2, 0, 0.4f));
        assertEquals(Ints.of(0), problem.vertices());
        assertNotNull(problem.fix());
        assertEquals(Ints.of(6), only(Kind.FAR_WEIGHTS, withWeight(0, 6, 0.4f)).vertices());
    }

    @Test
    void findsAndTracesArtOutsideItsMesh() {
        Document half = withMesh(mesh -> mesh.withPositions(Floats.ofPoints(IntStream.range(0, 2 * RUNGS)
                .mapToObj(i -> new Vec2(
                        mesh.position(i).x(), Math.min(0, mesh.position(i).y())))
                .toList())));
        Problem problem = only(Kind.ART_OUTSIDE_MESH, half);
        assertTrue(problem.message().matches("(4[5-9]|50)% .*"), problem.message());
        assertNotNull(problem.fix());
    }

    @Test
    void findsAndClosesALoopThatPops() {
        Track swing = track(ARM, "Lower", Property.ANGLE, Key.of(0, 0f), Key.of(1, 0.6f));
        assertNotNull(only(Kind.LOOP_POP, playing(ARM, LoopMode.LINEAR, swing)).fix());
        assertSound(playing(ARM, LoopMode.PINGPONG, swing));
        assertSound(playing(ARM, LoopMode.NONE, swing));
        Document travelling =
                playing(ARM, LoopMode.LINEAR, track(ARM, "Upper", Property.POSITION_X, Key.of(0, 0f), Key.of(1, 2f)));
        only(Kind.LOOP_POP, travelling);
        assertSound(travelling.withAnimator(
                travelling.animator().withRootMotion(Ref.to(ARM.named("Upper").id()))));
    }

    @Test
    void aLostTrackIsLinkedToItsNamesakeOrDeleted() {
        Document moved = playing(ARM, LoopMode.NONE, Track.of(Ref.path("Old/Hand"), Property.ANGLE, Key.of(0, 0.1f)));
        Document linked = only(Kind.TRACK_WITHOUT_TARGET, moved).fix().edit().apply(moved);
        assertNotNull(linked.animator().clip("move").findTrack(ARM.named("Hand").id(), Property.ANGLE));
        Document gone = playing(ARM, LoopMode.NONE, Track.of(Ref.path("Tail"), Property.ANGLE, Key.of(0, 0.1f)));
        assertEquals(
                List.of(),
                only(Kind.TRACK_WITHOUT_TARGET, gone)
                        .fix()
                        .edit()
                        .apply(gone)
                        .animator()
                        .clip("move")
                        .tracks());
    }

    @Test
    void findsATargetOutOfReach() {
        NodeEdits.Added ik = ModifierEdits.add(
                ARM,
                Modifier.Kind.TWO_BONE_IK,
                List.of(ARM.named("Upper").id(), ARM.named("Lower").id()));
        assertSound(ik.document());
        // The chain is 2 long and starts at -1.5, so a target at 1 is a quarter of its length too far.
        Track away = Track.of(Ref.to(ik.id()), Property.POSITION, Key.of(0, 0.5f, 0), Key.of(1, 1, 0));
        Problem problem = only(Kind.TARGET_OUT_OF_REACH, playing(ik.document(), LoopMode.NONE, away));
        assertTrue(problem.message().contains("25%"), problem.message());
        assertEquals(1, problem.time(), 1e-3);
        assertSound(
                playing(ik.document(), LoopMode.NONE, away, Track.of(Ref.to(ik.id()), Property.MIX, Key.of(0, 0f))));
    }

    @Test
    void onlyWhatCannotBePlayedIsAnError() {
        assertTrue(only(Kind.UNPLAYABLE, ARM.withAnimator(Animator.EMPTY.withAutoplay("dance")))
                .isError());
        assertTrue(only(
                        Kind.MISSING_TEXTURE,
                        ARM.update(SKIN, node -> node.withPolygon(node.polygon().withTexture("gone.png"))))
                .isError());
    }
}
