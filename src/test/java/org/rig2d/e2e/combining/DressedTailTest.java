package org.rig2d.e2e.combining;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.tree.OutfitEdits;
import org.rig2d.core.play.Snapshot;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Mirror;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.AreaQuery;
import org.rig2d.runtime.Hit;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.support.TestData;

/** An outfit owns a tail with a path, a spring, a hit box and a masked stripe, all at once. */
class DressedTailTest {
    private static final Textures BLANK = name -> null;

    private final Document rig =
            Triangulation.of(RigFormat.load(TestData.project("src/test/resources/outfits/tail.rig.toml"))
                    .document());

    private static RigInstance swung(Document document, String... outfits) {
        RigAsset asset = RigAsset.of(document, BLANK);
        assertEquals(List.of(), asset.warnings());
        RigInstance instance = asset.instantiate();
        instance.wear(outfits);
        instance.update(3);
        return instance;
    }

    /** The stripe is wider than the fur that it is clipped to. Gravity has drawn both below their setup place. */
    private static void assertWhole(RigInstance instance, String tip) {
        Affine bone = instance.pose().world(instance.node(tip));
        Vec2 on = bone.apply(new Vec2(0.5f, 0));
        Vec2 beside = bone.apply(new Vec2(0.5f, 0.3f));
        assertTrue(on.y() < 0.9, on::toString);
        Hit hit = instance.hit(on.x(), on.y());
        assertNotNull(hit);
        assertTrue(instance.asset().document().nodes().get(hit.polygon()).name().startsWith("stripe"));
        assertNull(instance.hit(beside.x(), beside.y()));
        assertEquals(1, new AreaQuery().point(on.x(), on.y()).find(instance));
    }

    private static void assertBare(RigInstance instance) {
        assertEquals(0, instance.pose().drawn().length);
        assertEquals(0, new AreaQuery().circle(0, 0, 20).find(instance));
    }

    @Test
    void allOfItComesAndGoesWithTheOutfitAlsoAfterSaving() {
        for (Document each : List.of(
                rig, RigFormat.parse(RigFormat.write(rig, SaveStyle.EDITABLE)).document())) {
            assertWhole(swung(each, "fox"), "Tip_L");
            assertBare(swung(each));
        }
    }

    @Test
    void twinSwingsAsAMirrorImageAndBelongsToTheSameOutfit() {
        Document both = Mirror.makeTwin(rig, rig.named("Tail_L").id(), Axis.X, TextureSizes.NONE);
        RigInstance instance = swung(both, "fox");
        assertWhole(instance, "Tip_L");
        assertWhole(instance, "Tip_R");
        Vec2 left = instance.pose().world(instance.node("Tip_L")).origin();
        Vec2 right = instance.pose().world(instance.node("Tip_R")).origin();
        assertEquals(0, right.distance(new Vec2(-left.x(), left.y())), 1e-3);
        assertBare(swung(both));
    }

    @Test
    void mirroredRigKeepsAllOfIt() {
        Document mirrored = Mirror.character(rig, Axis.X, TextureSizes.NONE);
        assertWhole(
                swung(mirrored, "fox"), mirrored.node(rig.named("Tip_L").id()).name());
        assertBare(swung(mirrored));
    }

    @Test
    void copyOutlivesItsOriginal() {
        NodeId tail = rig.named("Tail_L").id();
        NodeEdits.Added copy = NodeEdits.duplicate(rig, tail);
        Document left = NodeEdits.delete(copy.document(), List.of(tail));
        String tip = left.subtree(copy.id()).stream()
                .map(Node::name)
                .filter(name -> name.startsWith("Tip"))
                .findFirst()
                .orElseThrow();
        assertWhole(swung(left, "fox"), tip);
        assertBare(swung(left));
    }

    @Test
    void unwornBodiesPassThroughTheFloorAndSnapshotsKeepThat() {
        RigAsset whole = PlayedRigs.pip();
        Document pip = whole.document();
        List<NodeId> tail =
                List.of(pip.nodes().get(whole.instantiate().node("Tail1")).id());
        RigAsset owned = whole.recompiled(OutfitEdits.give(pip, "winter", tail), whole.textureSizes());
        for (boolean worn : List.of(true, false)) {
            RigInstance falling = owned.instantiateStopped();
            falling.wear(worn ? new String[] {"winter"} : new String[0]);
            falling.player().play("fall");
            falling.update(0.5);
            Snapshot midway = falling.snapshot();
            falling.update(2);
            float lowest = falling.pose().world(falling.node("Tail4")).origin().y();
            assertEquals(worn, lowest > 0, "the tail's tip is at " + lowest);

            int body = falling.node("body");
            float[] lying = falling.pose().vertices(body);
            falling.restore(midway);
            falling.update(2);
            assertArrayEquals(lying, falling.pose().vertices(body), 0.2f);
        }
    }
}
