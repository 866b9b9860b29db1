package org.rig2d.e2e.combining;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dyn4j.dynamics.Body;
import org.dyn4j.world.World;
import org.joml.Matrix3x2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.ik.RagdollControl;
import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** Calls that are each fine, in the combinations that games make of them. */
class CombinedCallsTest {
    private static final RigAsset PIP = PlayedRigs.pip();

    private final RigInstance pip = PIP.instantiate();

    private static RigAsset pipWithout(String node) {
        Document whole = PIP.document();
        return PIP.recompiled(NodeEdits.delete(whole, List.of(whole.named(node).id())), PIP.textureSizes());
    }

    private static void goLimp(RigInstance instance) {
        instance.set(instance.ragdoll().node(), Property.INFLUENCE, 1);
    }

    private static Affine world(RigInstance instance, String node) {
        return instance.pose().world(instance.node(node));
    }

    private void assertHurtPlaysThrough(Runnable interruption) {
        List<String> heard = new ArrayList<>();
        pip.listen(event -> heard.add(event.kind() + " " + event.name()));
        pip.player().tween(PlayedRigs.HURT);
        pip.update(0.05);
        interruption.run();
        assertEquals(0.3, pip.get(pip.node(""), Property.TINT).numbers().get(1), 1e-5);
        pip.update(0.5);
        assertEquals(Value.of(1, 1, 1, 1), pip.get(pip.node(""), Property.TINT));
        assertTrue(heard.containsAll(List.of("CALL recovered", "TWEEN_FINISHED hurt")), heard::toString);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Head", "Chest", "Root"})
    void aTweenGoesOnThroughACut(String bone) {
        assertHurtPlaysThrough(() -> pip.sever(pip.node(bone)).update(0.5));
    }

    @Test
    void aTweenGoesOnThroughTheReloadOfASmallerRig() {
        assertHurtPlaysThrough(() -> pip.reload(pipWithout("Chest")));
    }

    @Test
    void tweensWhoseTargetAReloadTakesAwayEnd() {
        Tween nod = Tween.of("nod", TweenStep.by(Ref.path("Head"), Property.ANGLE, 1, Ease.LINEAR, 1));
        pip.player().tween(PlayedRigs.HURT);
        pip.player().tween(nod);
        pip.player().tween(nod.withName("later").withThen("hurt"));
        pip.reload(pipWithout("Chest"));
        assertFalse(pip.player().isTweenRunning("nod"));
        pip.update(0.5);
        assertFalse(pip.player().isTweenRunning("later"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Head", "Chest", "RightUpperArm", "LeftUpperLeg", "Tail1"})
    void whatIsLeftAfterACutFallsAndComesToRest(String bone) {
        float height = pip.bounds().height();
        pip.sever(pip.node(bone));
        goLimp(pip);
        pip.ragdoll().push(-1.5f, 1);
        for (int frame = 0; frame < 80; frame++) {
            pip.update(0.1);
            assertTrue(pip.bounds().center().length() < 2 * height, pip.bounds()::toString);
        }
        assertTrue(pip.ragdoll().isAtRest());
        assertEquals(0, pip.bounds().minY(), 0.05 * height);
        assertTrue(world(pip, "Hips").y() < 0.2 * height);
    }

    @ParameterizedTest
    @ValueSource(strings = {"spine/spineboy/spineboy-pro.json", "spine/goblins/goblins-pro.json"})
    void aHipWithNoBodyLiesWithTheTorsoAndGetsUpAgain(String file) {
        RigInstance hero = PlayedRigs.imported(file).instantiateStopped();
        hero.setPlacement(3, 0, 0, 2);
        hero.setFlip(true, false);
        Affine standing = world(hero, "hip");
        Vec2 onTorso = world(hero, "torso").inverse().apply(standing.origin());
        goLimp(hero);
        hero.ragdoll().push(hero.node("hip"), -3, 1);
        hero.update(5);
        assertEquals(
                0,
                world(hero, "torso").apply(onTorso).distance(world(hero, "hip").origin()),
                1e-3);
        assertTrue(world(hero, "hip").y() < standing.y() / 2);
        assertEquals(Vec2.ZERO, world(hero, "root").origin());
        hero.release(hero.ragdoll().node(), Property.INFLUENCE);
        assertEquals(standing, world(hero, "hip"));
    }

    @Test
    void aHeldRagdollKeepsWorkingInTheGamesWorldAfterACutAndAReload() {
        World<Body> world = new World<>();
        RagdollControl ragdoll = pip.ragdoll();
        ragdoll.useWorld(world, 2);
        goLimp(pip);
        pip.update(0.1);
        int bodies = world.getBodyCount();
        pip.sever(pip.node("Head")).ragdoll().useWorld(null, 0);
        assertTrue(world.containsBody(ragdoll.body(pip.node("Hips"))));
        pip.reload(PIP);
        pip.update(0.1);
        assertEquals(bodies, world.getBodyCount());
        ragdoll.useWorld(null, 0);
        assertEquals(0, world.getBodyCount());
    }

    @Test
    void badArgumentsAreRefusedAndChangeNothing() {
        pip.player().play("wave");
        pip.player().queue("idle");
        pip.player().playSequence("greeting");
        pip.update(0.2);
        long digest = pip.digest();
        Stream.<Executable>of(
                        () -> pip.worldTransform(-1, new Matrix3x2f()),
                        () -> pip.setSlot(9999, "open"),
                        () -> pip.player().layer(0).setWeight(3e38f),
                        () -> pip.player().fadeOut(Float.NaN),
                        () -> pip.player().seekSequence(1e9),
                        () -> pip.set(pip.node("Head"), Property.MIX, 1),
                        () -> pip.listen(null))
                .forEach(call -> assertThrows(RigException.class, call));
        assertEquals(digest, pip.digest());
    }

    @ParameterizedTest
    @ValueSource(floats = {1e6f, 1e14f, 3e38f})
    void springsRecoverFromNumbersThatOverflowTogether(float huge) {
        RigInstance calm = PIP.instantiate();
        List<String> bones = List.of("Root", "Hips", "Spine", "Chest", "Tail1", "Tail2", "Tail3");
        bones.forEach(bone -> pip.adjust(pip.node(bone), huge, huge, huge, huge, huge));
        pip.update(0.5);
        assertTrue(Float.isFinite(pip.bounds().width()));
        bones.forEach(bone -> pip.clearAdjust(pip.node(bone)));
        pip.update(60);
        calm.update(60.5);
        assertEquals(
                0, world(calm, "Tail4").origin().distance(world(pip, "Tail4").origin()), 0.01);
    }

    @Test
    void everySlotOfSpineboyIsFoundByItsName() {
        RigInstance boy = PlayedRigs.spineboy().instantiateStopped();
        Document document = boy.asset().document();
        List<Node> slots =
                document.nodes().stream().filter(node -> node.slot() != null).toList();
        assertEquals(52, slots.size());
        for (Node slot : slots) {
            assertEquals(document.indexOf(slot.id()), boy.slot(slot.name()));
            boy.setSlot(boy.node(slot.name()), "");
        }
        assertEquals(0, boy.pose().drawn().length);

        int bone = boy.node("front-fist");
        assertNotEquals(boy.slot("front-fist"), bone);
        boy.setSlot(bone, "front-fist-open");
        assertEquals(
                "front-fist-open", document.nodes().get(boy.pose().drawn()[0]).name());
        boy.release(bone, Property.SLOT);
        assertEquals(Value.of("front-fist-closed"), boy.get(bone, Property.SLOT));
        assertTrue(assertThrows(RigException.class, () -> boy.slot("front-fits"))
                .getMessage()
                .contains("nearest: 'front-fist'"));
    }

    @Test
    void aCrowdGoesOnAfterItsComparatorHasThrown() {
        Crowd crowd = new Crowd();
        crowd.add(pip);
        crowd.add(PIP.instantiate());
        crowd.setOrder((a, b) -> {
            throw new IllegalStateException("the game's own");
        });
        assertThrows(IllegalStateException.class, () -> crowd.update(0.5));
        crowd.setOrder(null);
        crowd.update(0.5);
        assertEquals(1, pip.time());
    }

    @Test
    void oneMembersRefusalLeavesTheOthersPlaying() {
        Crowd crowd = new Crowd();
        RigInstance heard = crowd.add(PIP.instantiate());
        heard.listen(event -> {});
        crowd.add(pip).listen(event -> assertThrows(RigException.class, () -> crowd.update(0.5)));
        pip.update(0);
        double before = heard.time();
        heard.update(0.5);
        assertEquals(before + 0.5, heard.time());
    }

    @Test
    void theWidestViewCullsNobody() {
        Crowd crowd = new Crowd();
        crowd.add(pip);
        Bounds all = new Bounds(-Float.MAX_VALUE, -Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE);
        crowd.setView(all.minX(), all.minY(), all.maxX(), all.maxY());
        crowd.update(0);
        assertSame(pip, crowd.visible(0));
    }
}
