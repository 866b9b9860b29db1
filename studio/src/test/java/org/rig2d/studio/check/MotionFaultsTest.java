package org.rig2d.studio.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.studio.check.Problem.Kind;

/** A figure 4 tall on one leg of length 2, with an arm that hangs at the side of its trunk. */
class MotionFaultsTest {
    private Document rig = Document.empty("Figure");

    @BeforeEach
    void figure() {
        bone("Hips", "Figure", 0, 2, 1, 2);
        bone("Leg", "Hips", 0, 2, 0, 0);
        bone("Foot", "Leg", 0, 0, 0.5, 0);
        bone("Arm", "Hips", 0.6, 4, 0.6, 2);
        rig = NodeEdits.add(rig, rig.root().id(), "Travel").document();
        part("trunk", -0.5, 1.9, 0.5, 4, "Hips", "Hips");
        part("trouser", -0.2, 0.1, 0.2, 2, "Leg", "Leg");
        part("shoe", -0.2, 0, 0.5, 0.2, "Foot", "Foot");
        part("sleeve", 0.5, 2, 0.7, 4, "Arm", "Arm");
    }

    private NodeId id(String name) {
        return rig.named(name).id();
    }

    private void bone(String name, String parent, double x0, double y0, double x1, double y1) {
        rig = BoneEdits.add(rig, id(parent), name, Vec2.of(x0, y0), Vec2.of(x1, y1))
                .document();
    }

    /** A box whose left side follows one bone, and its right side another. */
    private void part(String name, double x0, double y0, double x1, double y1, String left, String right) {
        Mesh box = Mesh.of(Floats.ofPoints(List.of(Vec2.of(x0, y0), Vec2.of(x1, y0), Vec2.of(x1, y1), Vec2.of(x0, y1))))
                .withBones(
                        left.equals(right)
                                ? List.of(SkinBone.of(Ref.to(id(left)), 1, 1, 1, 1))
                                : List.of(
                                        SkinBone.of(Ref.to(id(left)), 1, 0, 0, 1),
                                        SkinBone.of(Ref.to(id(right)), 0, 1, 1, 0)));
        rig = NodeEdits.add(
                        rig,
                        rig.root().id(),
                        name,
                        node -> node.withPolygon(Polygon.of("").withMesh(box)))
                .document();
    }

    /** Moves a node evenly, in a second. */
    private Track moving(String node, float x, float y) {
        Vec2 from = rig.named(node).transform().position();
        return Track.of(
                Ref.to(id(node)),
                Property.POSITION,
                Key.of(0, Value.of(from)),
                Key.of(1, Value.of(from.plus(new Vec2(x, y)))));
    }

    private List<Problem> playing(String name, LoopMode mode, Track... tracks) {
        Animator animator =
                Animator.EMPTY.withClip(Clip.of(name, 1, mode, List.of(tracks))).withRootMotion(Ref.to(id("Travel")));
        return RigChecker.check(rig.withAnimator(animator), texture -> null);
    }

    private void assertOnly(Kind kind, String node, String words, List<Problem> problems) {
        assertEquals(List.of(kind), problems.stream().map(Problem::kind).toList(), problems::toString);
        assertEquals(id(node), problems.get(0).node());
        assertTrue(problems.get(0).message().contains(words), problems.get(0).message());
    }

    @Test
    void aFootSlidesByWhatItLacksOfTheTravel() {
        assertEquals(List.of(), playing("walk", LoopMode.NONE, moving("Travel", 1.5f, 0), moving("Hips", -1.5f, 0)));
        assertOnly(
                Kind.FOOT_SLIDES,
                "Foot",
                "by 25% of the rig's size in clip 'walk' at 1.00 s",
                playing("walk", LoopMode.NONE, moving("Travel", 1.5f, 0), moving("Hips", -0.5f, 0)));
    }

    @Test
    void aFootThatSwaysWithTheHipsSlides() {
        assertOnly(Kind.FOOT_SLIDES, "Foot", "by 15%", playing("idle", LoopMode.PINGPONG, moving("Hips", 0.6f, 0)));
        assertEquals(List.of(), playing("step", LoopMode.PINGPONG, moving("Hips", 0.5f, 0.5f)));
    }

    @Test
    void aFootSinksUnlessTheClipIsInTheAir() {
        assertOnly(Kind.FOOT_SINKS, "Foot", "by 15%", playing("crouch", LoopMode.NONE, moving("Hips", 0, -0.6f)));
        assertEquals(List.of(), playing("crouch", LoopMode.NONE, moving("Hips", 0, -0.1f)));
        assertEquals(List.of(), playing("ledge-hang", LoopMode.NONE, moving("Hips", 0, -0.5f)));
    }

    @Test
    void anArmMayShiftOnTheTrunkButNotOffIt() {
        assertEquals(List.of(), playing("shrug", LoopMode.NONE, moving("Arm", -0.4f, 0.3f)));
        assertOnly(
                Kind.JOINT_COMES_APART,
                "Arm",
                "from that of 'Hips', by 10%",
                playing("shrug", LoopMode.NONE, moving("Arm", 0.4f, 0)));
    }

    @Test
    void aSliverBetweenTrunkAndArmIsDrawnOut() {
        Track lift = Track.of(
                Ref.to(id("Arm")),
                Property.ANGLE,
                Key.of(0, rig.named("Arm").transform().angle()),
                Key.of(1, rig.named("Arm").transform().angle() + 1));
        Document whole = rig;
        part("film", 0.49, 2, 0.51, 2.3, "Hips", "Arm");
        assertOnly(Kind.WEB, "film", "web in clip 'wave'", playing("wave", LoopMode.NONE, lift));
        rig = whole;
        part("thread", 0.49, 2, 0.51, 2.01, "Hips", "Arm");
        assertOnly(Kind.SPIKE, "thread", "spike in clip 'wave'", playing("wave", LoopMode.NONE, lift));
    }
}
