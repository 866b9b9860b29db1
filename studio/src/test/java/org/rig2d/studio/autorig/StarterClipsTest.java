package org.rig2d.studio.autorig;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.style.MotionStyle;

class StarterClipsTest {
    private static final double TICK = 1 / 60.0;

    /** Hips, a spine, an arm and two legs of {@code length}, whose knees are {@code knee} to the right of straight. */
    private static Document skeleton(float length, float knee, float splay) {
        Document rig = Document.empty("Hero");
        rig = bone(rig, "Hero", "pelvis", 0, length, 0, length + 0.2f);
        rig = bone(rig, "pelvis", "torso", 0, length + 0.2f, 0, length + 1);
        rig = bone(rig, "torso", "upper_arm.R", -0.2f, length + 0.9f, -0.5f, length + 0.5f);
        rig = bone(rig, "upper_arm.R", "forearm.R", -0.5f, length + 0.5f, -0.6f, length);
        for (int side : new int[] {1, -1}) {
            String suffix = side > 0 ? ".L" : ".R";
            float hip = 0.15f * side;
            float ankle = hip + splay * side;
            rig = bone(rig, "pelvis", "thigh" + suffix, hip, length, (hip + ankle) / 2 + knee, length / 2);
            rig = bone(rig, "thigh" + suffix, "shin" + suffix, (hip + ankle) / 2 + knee, length / 2, ankle, 0);
            rig = bone(rig, "shin" + suffix, "foot" + suffix, ankle, 0, ankle + 0.2f * length, 0);
        }
        return rig;
    }

    private static Document bone(Document rig, String parent, String name, float x, float y, float tipX, float tipY) {
        return BoneEdits.add(rig, rig.named(parent).id(), name, new Vec2(x, y), new Vec2(tipX, tipY))
                .document();
    }

    private static RigAsset animated(Document rig, Facing facing) {
        return RigAsset.of(
                StarterClips.addTo(rig, StarterClips.guessMap(rig), facing, TextureSizes.NONE), TextureSizes.NONE);
    }

    /** Plays a clip as a game does, moving the character by its root motion. Gives how far it went. */
    private static float assertFeetStick(RigAsset asset, String clip, double leastShareDown) {
        RigInstance game = asset.instantiate();
        game.machine().setEnabled(false);
        game.player().play(clip);
        int ticks = (int) Math.round(asset.document().animator().clip(clip).length() / TICK);
        float travelled = 0;
        Map<String, Vec2> before = new HashMap<>();
        int down = 0;
        // A sixth of what the ground moves in a tick of the walk.
        float slack = 0.007f * asset.setupPose().world(game.node("thigh.L")).y();
        for (int tick = 0; tick < 2 * ticks; tick++) {
            game.update(TICK);
            travelled += game.player().rootMotion(new Vector2f()).x;
            for (String foot : List.of("foot.L", "foot.R")) {
                Map<String, Vec2> ends = Map.of(
                        foot + "'s toe", game.pose().tip(game.node(foot)),
                        foot + "'s heel", game.pose().world(game.node(foot)).origin());
                boolean stands = false;
                for (String end : ends.keySet()) {
                    Vec2 place = ends.get(end).plus(new Vec2(travelled, 0));
                    assertTrue(place.y() > -slack, clip + ": " + end + " is under the ground at tick " + tick);
                    Vec2 was = place.y() < slack / 2 ? before.put(end, place) : before.remove(end);
                    if (was != null && before.containsKey(end)) {
                        assertEquals(0, place.distance(was), slack, clip + ": " + end + " slides at tick " + tick);
                        stands = true;
                    }
                }
                down += stands ? 1 : 0;
            }
        }
        assertTrue(down > leastShareDown * 4 * ticks, clip + ": the feet are down for only " + down + " ticks");
        return travelled;
    }

    @Test
    void aPlantedFootStandsStillWhateverTheProportions() {
        for (Document rig : List.of(
                skeleton(2, 0, 0), skeleton(0.6f, 0.05f, 0.3f), skeleton(1.5f, -0.4f, 0), skeleton(1, 0.02f, 1))) {
            RigAsset asset = animated(rig, Facing.AUTO);
            float walked = assertFeetStick(asset, "walk", 0.5);
            assertTrue(walked > 0 && assertFeetStick(asset, "run", 0.25) > walked);
            for (String clip : List.of("idle", "wave", "jump", "attack", "hit", "crouch", "land")) {
                assertEquals(0, assertFeetStick(asset, clip, 0.5));
            }
        }
    }

    @Test
    void theStrideGrowsWithTheLegsAndFollowsTheFacing() {
        float small = assertFeetStick(animated(skeleton(2.5f, 0, 0), Facing.AUTO), "walk", 0.5);
        assertEquals(3 * small, assertFeetStick(animated(skeleton(7.5f, 0, 0), Facing.AUTO), "walk", 0.5), 1e-3);
        // Hips that are far apart for the legs shorten the step.
        assertTrue(assertFeetStick(animated(skeleton(1, 0, 0), Facing.AUTO), "walk", 0.5) < 0.9f * small / 2.5f);
        // Backwards, the foot rolls the other way round.
        assertEquals(-small, assertFeetStick(animated(skeleton(2.5f, 0, 0), Facing.LEFT), "walk", 0.5), 0.1 * small);
    }

    @Test
    void worksUnderAMirroredAndScaledRoot() {
        Document rig = skeleton(2, 0.1f, 0);
        rig = rig.with(rig.root().withTransform(Transform.IDENTITY.withScale(new Vec2(-2, 2))));
        assertTrue(assertFeetStick(animated(rig, Facing.AUTO), "walk", 0.5) < 0, "its toes point left");
    }

    @Test
    void usesTheIkThatALegHas() {
        Document rig = skeleton(2, 0.1f, 0);
        for (String side : List.of(".L", ".R")) {
            rig = ModifierEdits.add(
                            rig,
                            Modifier.Kind.TWO_BONE_IK,
                            List.of(
                                    rig.named("thigh" + side).id(),
                                    rig.named("shin" + side).id(),
                                    rig.named("foot" + side).id()))
                    .document();
        }
        RigAsset asset = animated(rig, Facing.AUTO);
        assertEquals(rig.nodes().size() + 1, asset.document().nodes().size(), "only the node for root motion is new");
        assertFeetStick(asset, "walk", 0.5);
    }

    @Test
    void theRigsOwnClipsPlayAsBefore() {
        Document rig = skeleton(2, 0, 0);
        Clip own = Clip.of(
                "walk",
                1,
                LoopMode.NONE,
                List.of(Track.of(Ref.to(rig.named("thigh.L").id()), Property.ANGLE, Key.of(0, -1.6f))));
        rig = rig.withAnimator(Animator.EMPTY.withClip(own).withAutoplay("walk"));
        RigAsset after = animated(rig, Facing.AUTO);
        NodeId foot = rig.named("foot.L").id();
        assertEquals(own, after.document().animator().clip("walk"));
        assertEquals(
                RigAsset.of(rig, TextureSizes.NONE).instantiate().pose().world(foot),
                after.instantiate().pose().world(foot));
        assertFeetStick(after, "walk_2", 0.5);
    }

    @Test
    void theMachineJoinsTheClipsAndTheHandGoesUp() {
        RigInstance game = animated(skeleton(2, 0, 0), Facing.AUTO).instantiate();
        game.update(0.1);
        assertEquals("idle", game.machine().currentState());
        for (String state : List.of("run", "walk", "jump")) {
            game.machine().travel(state);
            game.update(0.5);
            assertEquals(state, game.machine().currentState());
        }
        game.update(1.5);
        assertEquals("idle", game.machine().currentState());
        game.machine().travel("wave");
        game.update(1);
        assertTrue(game.pose().tip(game.node("forearm.R")).y()
                > game.pose().world(game.node("upper_arm.R")).y());
        game.update(2);
        assertEquals("idle", game.machine().currentState());
    }

    @Test
    void aFightBreaksInAndAFallEndsInALanding() {
        RigInstance game = animated(skeleton(2, 0, 0), Facing.AUTO).instantiate();
        game.update(0.1);
        for (String state : List.of("crouch", "attack", "hit", "fall")) {
            game.machine().travel(state);
            game.update(0.3);
            assertEquals(state, game.machine().currentState());
        }
        game.machine().travel("idle");
        game.update(0.1);
        assertEquals("land", game.machine().currentState());
        game.machine().travel("die");
        game.update(4);
        assertEquals("die", game.machine().currentState());
        assertEquals(
                0.4, game.pose().tip(game.node("torso")).y(), 0.4, "the neck, which stood at 3, lies on the ground");
    }

    private static RigAsset styled(MotionStyle style) {
        Document rig = skeleton(2, 0, 0);
        return RigAsset.of(
                StarterClips.addTo(rig, StarterClips.guessMap(rig), Facing.AUTO, TextureSizes.NONE, style),
                TextureSizes.NONE);
    }

    private static DoubleSummaryStatistics inWalk(RigAsset asset, String bone, ToDoubleFunction<Vec2> ofTip) {
        RigInstance game = asset.instantiateStopped();
        game.player().play("walk");
        return IntStream.range(0, 90)
                .mapToDouble(tick -> {
                    game.update(TICK);
                    return ofTip.applyAsDouble(game.pose().tip(game.node(bone)));
                })
                .summaryStatistics();
    }

    @Test
    void eachSliderDoesItsJobAndTheFeetStillStick() {
        RigAsset plain = styled(MotionStyle.PLAIN);
        RigAsset striding =
                styled(MotionStyle.PLAIN.withStride(1.5f).withLean(1).withBounce(0));
        assertEquals(1.5, assertFeetStick(striding, "walk", 0.5) / assertFeetStick(plain, "walk", 0.5), 0.01);
        assertTrue(inWalk(striding, "torso", Vec2::x).getMin()
                > inWalk(plain, "torso", Vec2::x).getMax());
        DoubleSummaryStatistics level = inWalk(striding, "pelvis", Vec2::y);
        assertEquals(level.getMin(), level.getMax(), 0.01);
        RigAsset glum = styled(MotionStyle.PLAIN.withMood(-1).withBounce(2));
        assertTrue(glum.document().animator().clip("walk").length()
                > 1.2 * plain.document().animator().clip("walk").length());
        assertFeetStick(glum, "walk", 0.5);
        assertTrue(assertThrows(RigException.class, () -> MotionStyle.PLAIN.withMood(Float.NaN))
                .getMessage()
                .contains("mood"));
    }

    @Test
    void aFootLandsOnItsHeelAndLeavesFromItsToe() {
        RigInstance game = styled(MotionStyle.PLAIN).instantiateStopped();
        game.player().play("walk");
        game.update(0);
        assertEquals(0, game.pose().world(game.node("foot.L")).y(), 0.01);
        assertTrue(game.pose().tip(game.node("foot.L")).y() > 0.08);
        assertEquals(0, game.pose().tip(game.node("foot.R")).y(), 0.01);
        assertTrue(game.pose().world(game.node("foot.R")).y() > 0.08);
    }

    @Test
    void aSwordStaysOffTheFaceAndOutOfTheGroundAndCutsForward() {
        Doll doll = new Doll()
                .layer("left leg", Doll.leg(1))
                .layer("right leg", Doll.leg(-1))
                .layer("body", Doll.torso())
                .layer("head", Doll.head())
                .layer("right arm", Doll.arm(-1))
                .layer("left arm", Doll.stroke(0.1, 0.25, 0.75, 0.9, 0))
                .layer("sword", Doll.stroke(0.04, 0.85, -0.1, 1.2, 1.9));
        Document rig = doll.proposal().build();
        RigAsset asset = doll.compiled(rig);
        NodeId hand = rig.named("LeftHand").id();
        NodeId head = rig.named("Head").id();
        Vec2 point = asset.setupPose().world(hand).inverse().apply(new Vec2(1.2f, 1.9f));
        float ground = asset.setupPose().bounds().minY();
        float furthest = 0;
        for (Clip clip : rig.animator().clips()) {
            RigInstance game = asset.instantiateStopped();
            game.player().play(clip.name());
            for (int frame = 0; frame < 30 * clip.length(); frame++) {
                game.update(1 / 30.0);
                Vec2 tip = game.pose().world(hand).apply(point);
                Vec2 face = game.pose().world(head).origin().lerp(game.pose().tip(head), 0.5);
                assertTrue(tip.y() > ground - 0.1, clip.name() + ": in the ground");
                assertTrue(
                        face.distanceToSegment(game.pose().world(hand).origin(), tip) > 0.25,
                        clip.name() + ": across the face");
                furthest = clip.name().equals("attack") ? Math.max(furthest, tip.x()) : furthest;
            }
        }
        assertTrue(furthest > 3, "an arm of 1 and a blade of 2 reach " + furthest);
    }

    @Test
    void aMapWithoutLegsIsRefused() {
        Document rig = skeleton(2, 0, 0);
        BoneMap map = BoneMap.of(Map.of("LeftUpperLeg", Ref.path("pelvis/thigh.L")));
        assertTrue(assertThrows(RigException.class, () -> StarterClips.addTo(rig, map, Facing.AUTO, TextureSizes.NONE))
                .getMessage()
                .contains("RightUpperLeg"));
    }
}
