package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.edit.RagdollEdits;
import org.rig2d.core.internal.tree.BodyLinks;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.support.TestData;

/** IK, springs and ragdolls on our sample and on other people's rigs, as a game plays them. */
class PhysicsOnRealRigsTest {
    private static final double TICK = 1 / 60.0;

    private static Document load(Path file) {
        return Triangulation.of(RigFormat.load(file).document());
    }

    private static RigAsset pip() {
        Path file = TestData.project("samples/pip/pip.rig.toml");
        return RigAsset.of(load(file), FolderTextures.beside(file));
    }

    private static RigInstance balaur() {
        return RigAsset.of(load(TestData.shared("balaur/rig/scenes/main.toml")), TextureSizes.NONE)
                .instantiate();
    }

    private static Vec2 at(RigInstance instance, String name) {
        return instance.pose().world(instance.node(name)).origin();
    }

    /** At rest within five seconds, with every bone on its body and none under the floor. */
    private static void assertFalls(RigInstance instance, float floor) {
        float height = instance.pose().bounds().maxY() - floor;
        instance.update(5);
        assertTrue(instance.ragdoll().isAtRest());
        Document document = instance.asset().document();
        Map<NodeId, NodeId> bones = BodyLinks.bonesOfBodies(document, RagdollEdits.rigOf(document));
        float lowest = Float.MAX_VALUE;
        for (Map.Entry<NodeId, NodeId> pair : bones.entrySet()) {
            Affine world = instance.pose().world(pair.getValue());
            Collider capsule = document.node(pair.getKey()).collider();
            Vec2 half = new Vec2(0, (capsule.size().y() - capsule.size().x()) / 2).rotated(capsule.offsetRotation());
            for (Vec2 end :
                    List.of(capsule.offset().plus(half), capsule.offset().minus(half))) {
                lowest = Math.min(
                        lowest,
                        world.y()
                                + end.rotated(world.angle()).y()
                                - capsule.size().x() / 2);
            }
        }
        assertEquals(floor, lowest, 0.01 * height);
        assertTrue(instance.pose().bounds().maxY() - floor < 0.8 * height);
    }

    @Test
    void balaursArmIsOnItsTargetAndItsPlumeSwings() {
        RigInstance hero = balaur();
        int reached = 0;
        float widest = 0;
        for (int tick = 0; tick < 240; tick++) {
            hero.update(TICK);
            // Both bones are 0.7 long: the hand is on the target, or as near as 1.4 gets it.
            float beyond = at(hero, "Shoulder").distance(at(hero, "Target")) - 1.4f;
            assertEquals(Math.max(0, beyond), at(hero, "Hand").distance(at(hero, "Target")), 1e-3);
            reached += beyond < 0 ? 1 : 0;
            widest = Math.max(
                    widest, Math.abs(hero.pose().local(hero.node("Plume")).angle()));
        }
        assertTrue(reached > 60 && widest > 0.2, reached + " " + widest);
        assertFalse(hero.ragdoll().isLimp());
    }

    @Test
    void balaurFallsOntoItsGround() {
        RigInstance hero = balaur();
        hero.update(0.5);
        hero.set(hero.ragdoll().node(), Property.INFLUENCE, 1);
        assertFalls(hero, -1.25f);
        assertEquals(0.85, at(hero, "Thigh").distance(at(hero, "Shin")), 1e-4);
    }

    @Test
    void pipsFeetStayPlantedWhileHeBreathesAndHisTailSwings() {
        RigInstance pip = pip().instantiateStopped();
        pip.player().play("idle");
        List<Vec2> start = Stream.of("LeftFoot", "RightFoot", "Hips")
                .map(name -> at(pip, name))
                .toList();
        float bob = 0;
        for (int tick = 0; tick < 180; tick++) {
            pip.update(TICK);
            assertEquals(0, at(pip, "LeftFoot").distance(start.get(0)), 1e-3);
            assertEquals(0, at(pip, "RightFoot").distance(start.get(1)), 1e-3);
            bob = Math.max(bob, at(pip, "Hips").distance(start.get(2)));
        }
        assertTrue(bob > 0.01);
        RigInstance moved = pip.asset().instantiateStopped();
        moved.restore(pip.snapshot());
        moved.setPosition(0, 0.4f);
        moved.update(TICK);
        pip.update(TICK);
        assertTrue(at(moved, "Tail4").distance(at(pip, "Tail4")) > 0.05);
    }

    @Test
    void pipFallsInHisClip() {
        RigAsset asset = pip();
        assertEquals(List.of(), asset.warnings());
        RigInstance pip = asset.instantiateStopped();
        pip.player().play("fall");
        assertFalls(pip, asset.document().named("Floor").transform().position().y());
    }

    @ParameterizedTest
    @ValueSource(strings = {"spine/goblins/goblins-pro.json", "spine/spineboy/spineboy-pro.json"})
    void anImportedRigGetsARagdollThatSurvivesASaveAndFalls(String file) {
        Imported imported = Importers.read(TestData.shared(file));
        NodeId rig = RagdollEdits.rigOf(imported.document());
        NodeEdits.Added floor = RagdollEdits.addFloor(
                RagdollEdits.build(imported.document(), rig, imported.textures())
                        .document(),
                imported.textures());
        Document saved = RigFormat.parse(RigFormat.write(floor.document(), SaveStyle.EDITABLE))
                .document();
        assertEquals(
                floor.document()
                        .children(floor.document()
                                .named(saved.node(rig).name() + "_ragdoll")
                                .id()),
                saved.children(saved.named(saved.node(rig).name() + "_ragdoll").id()));
        RigInstance instance = RigAsset.of(saved, imported.textures()).instantiateStopped();
        instance.set(saved.indexOf(rig), Property.INFLUENCE, 1);
        instance.ragdoll().push(-2, 3);
        assertFalls(instance, saved.node(floor.id()).transform().position().y());
    }
}
