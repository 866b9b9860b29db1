package org.rig2d.studio.bake;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier.Kind;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.KeyEdits;
import org.rig2d.core.edit.KeyReduction;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.edit.RagdollEdits;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** A baked clip plays as the live one did, with the modifiers off. */
class BakingTest {
    private static final KeyReduction.Tolerance FINE = KeyReduction.Tolerance.FINE;

    private Document document = Document.empty("Rig");
    private final NodeId root = document.root().id();
    private final NodeId upper = bone(root, "upper", 0, 2, 1, 2.2f);
    private final NodeId lower = bone(upper, "lower", 1, 2.2f, 2, 2);
    private final NodeId tail = bone(lower, "tail", 2, 2, 3, 2);

    private NodeId bone(NodeId parent, String name, float x, float y, float tipX, float tipY) {
        return take(BoneEdits.add(document, parent, name, new Vec2(x, y), new Vec2(tipX, tipY)));
    }

    private NodeId take(NodeEdits.Added added) {
        document = added.document();
        return added.id();
    }

    private void clip(String name, float length, LoopMode loop, Track... tracks) {
        document = document.withAnimator(document.animator().withClip(Clip.of(name, length, loop, List.of(tracks))));
    }

    private NodeId reaching(float length, LoopMode loop) {
        NodeId target = take(ModifierEdits.add(document, Kind.TWO_BONE_IK, List.of(upper, lower)));
        clip(
                "go",
                length,
                loop,
                Track.of(
                                Ref.to(target),
                                Property.POSITION,
                                Key.of(0, 1.8f, 2),
                                Key.of(length / 2, 0.5f, 3),
                                Key.of(length, 1.8f, 2))
                        .withInterpolation(Interpolation.BEZIER));
        return target;
    }

    private static RigInstance play(Document document, String clip) {
        RigInstance instance = RigAsset.of(document, TextureSizes.NONE).instantiateStopped();
        instance.player().play(clip);
        return instance;
    }

    private void assertAlike(RigInstance live, RigInstance baked, int ticks, double within) {
        for (int tick = 0; tick < ticks; tick++) {
            for (NodeId bone : List.of(upper, lower, tail)) {
                assertEquals(0, live.pose().tip(bone).distance(baked.pose().tip(bone)), within, "tick " + tick);
            }
            live.update(1 / 60.0);
            baked.update(1 / 60.0);
        }
    }

    private static Document stripped(Document document) {
        return document.mapNodes(node -> node.withModifier(null).withRagdoll(null));
    }

    @Test
    void ikBecomesAFewAngleKeysAndOtherClipsKeepIt() {
        NodeId ik = reaching(2, LoopMode.NONE);
        clip("other", 1, LoopMode.NONE, Track.of(Ref.to(ik), Property.POSITION, Key.of(0, 1, 1)));
        Document baked = Baking.bake(document, "go", List.of(ik), TextureSizes.NONE, FINE, share -> {});
        assertAlike(play(document, "go"), play(stripped(baked), "go"), 130, 0.012);
        assertAlike(play(document, "other"), play(baked, "other"), 1, 0);
        Clip clip = baked.animator().clip("go");
        assertEquals(
                List.of("position", "angle", "angle", "modifier2d/mix"),
                clip.tracks().stream().map(track -> track.property().name()).toList());
        assertTrue(clip.findTrack(lower, Property.ANGLE).keys().size() < 20);
        assertSame(baked, Baking.bake(baked, "go", List.of(ik), TextureSizes.NONE, FINE, share -> {}));
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, 1", "LINEAR, 0.75", "PINGPONG, 1"})
    void aLoopingSpringIsBakedOnceItRepeats(LoopMode loop, float length) {
        reaching(length, loop);
        NodeId spring = take(ModifierEdits.add(document, Kind.JIGGLE, List.of(tail)));
        Document baked = Baking.bake(document, "go", List.of(spring), TextureSizes.NONE, FINE, share -> {});
        RigInstance live = play(document, "go");
        live.update(12);
        assertAlike(live, play(baked, "go"), (int) (60 * length), 0.008);
        List<Key> keys =
                baked.animator().clip("go").findTrack(tail, Property.ANGLE).keys();
        assertTrue(loop != LoopMode.LINEAR
                || keys.get(0).value().equals(keys.get(keys.size() - 1).value()));
        assertNull(baked.animator().clip("go").findTrack(upper, Property.ANGLE));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoModifiersOnOneBoneAreEachAppliedOnce(boolean bakeTheLater) {
        NodeId ik = reaching(1, LoopMode.NONE);
        NodeId spring = take(ModifierEdits.add(document, Kind.JIGGLE, List.of(lower)));
        document = ModifierEdits.update(document, ik, modifier -> modifier.withMix(0.5f));
        Document baked =
                Baking.bake(document, "go", List.of(bakeTheLater ? spring : ik), TextureSizes.NONE, FINE, share -> {});
        assertNotEquals(document, baked);
        assertAlike(play(document, "go"), play(baked, "go"), 60, 0.02);
    }

    @Test
    void aDriverBakesWhateverItsClipKeys() {
        NodeId driver = take(ModifierEdits.add(document, Kind.DRIVER, List.of(upper)));
        float rest = document.node(upper).transform().angle();
        clip(
                "upper_driven",
                1,
                LoopMode.NONE,
                Track.of(Ref.to(tail), Property.TINT, Key.of(0, 1, 1, 1, 1), Key.of(1, 1, 0, 0, 1)));
        clip(
                "go",
                2,
                LoopMode.NONE,
                Track.of(Ref.to(upper), Property.ANGLE, Key.of(0, rest), Key.of(2, rest + (float) Math.PI / 2)));
        RigInstance baked = play(
                stripped(Baking.bake(document, "go", List.of(driver), TextureSizes.NONE, FINE, share -> {})), "go");
        baked.update(0.5);
        assertArrayEquals(
                new float[] {1, 0.75f, 0.75f, 1},
                baked.pose().value(tail, Property.TINT).numbers().toArray(),
                0.003f);
    }

    private void ragdoll() {
        take(RagdollEdits.build(document, root, TextureSizes.NONE));
        NodeId floor = take(RagdollEdits.addFloor(document, TextureSizes.NONE));
        document = document.update(floor, node -> node.withTransform(Transform.IDENTITY));
    }

    @Test
    void aKeyedRagdollBakesWithTheIkUnderIt() {
        reaching(2, LoopMode.NONE);
        ragdoll();
        document = KeyEdits.set(document, "go", root, Property.INFLUENCE, 0.4f, Value.of(0));
        document = KeyEdits.set(document, "go", root, Property.INFLUENCE, 0.6f, Value.of(1));
        Document baked = Baking.bake(document, "go", List.of(root), TextureSizes.NONE, FINE, share -> {});
        assertAlike(play(document, "go"), play(baked, "go"), 120, 0.02);
        assertAlike(play(document, "go"), play(stripped(baked), "go"), 120, 0.02);
    }

    @Test
    void aFallBecomesANewClipThatEndsOnTheFloor() {
        reaching(2, LoopMode.LINEAR);
        ragdoll();
        ClipEdits.Added added = Baking.fall(document, root, "go", 0.5f, TextureSizes.NONE, FINE, share -> {});
        RigInstance live = play(document, "go");
        live.update(0.5);
        RigInstance baked = play(added.document(), added.name());
        assertAlike(live, baked, 1, 0.002);
        float length = added.document().animator().clip(added.name()).length();
        assertTrue(length > 0.6 && length < 5, "" + length);
        baked.update(length);
        assertFalse(baked.ragdoll().isLimp());
        // It started 2 above the floor, and no capsule is thicker than 0.52.
        assertEquals(0.25, baked.pose().world(upper).y(), 0.27);
    }
}
