package org.rig2d.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.KeyReduction;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.bake.Baking;

/** The editor's Bake and an export record a spring alike. */
class BakeAndExportTest {
    /** A length between two ticks, and a spring that takes long to settle, are where ways of warming up differ. */
    @ParameterizedTest
    @CsvSource({"LINEAR, 1, 0.75", "LINEAR, 0.41, 0.75", "LINEAR, 0.5, 0.02", "PINGPONG, 0.41, 0.1", "NONE, 1, 0.75"})
    void aSpringMovesTheSameInBoth(LoopMode loop, float length, float damping) {
        Document empty = Document.empty("Rig");
        NodeEdits.Added arm = BoneEdits.add(empty, empty.root().id(), "arm", Vec2.ZERO, new Vec2(1, 0));
        NodeEdits.Added tail = BoneEdits.add(arm.document(), arm.id(), "tail", new Vec2(1, 0), new Vec2(2, 0));
        NodeEdits.Added spring = ModifierEdits.add(tail.document(), Modifier.Kind.JIGGLE, List.of(tail.id()));
        Track swing =
                Track.of(Ref.to(arm.id()), Property.ANGLE, Key.of(0, 0), Key.of(length / 2, 0.4f), Key.of(length, 0));
        // Balaur has no mix, so the export bakes the spring.
        Document rig = ModifierEdits.update(
                        spring.document(),
                        spring.id(),
                        modifier -> modifier.withMix(0.9f)
                                .withSpring(modifier.spring().withDamping(damping)))
                .withAnimator(Animator.EMPTY.withClip(Clip.of("go", length, loop, List.of(swing))));

        Document baked = Baking.bake(
                rig,
                "go",
                List.of(spring.id()),
                TextureSizes.NONE,
                KeyReduction.Tolerance.FINE.times(0.1f),
                share -> {});
        Export export = Export.of(rig, name -> null, "rig", ExportOptions.of(ExportFormat.BALAUR), Progress.NONE);

        RigInstance fromBake = playing(baked);
        RigInstance fromExport = playing(Rig.of(export).document());
        float swung = 0;
        for (int tick = 0; tick < 60 * length - 1; tick++) {
            float angle = fromExport.pose().local(tail.id()).angle();
            // Each may stray by 0.0002 radians from what was recorded.
            assertEquals(angle, fromBake.pose().local(tail.id()).angle(), 0.0005, "tick " + tick);
            swung = Math.max(swung, Math.abs(angle));
            fromBake.update(1 / 60.0);
            fromExport.update(1 / 60.0);
        }
        assertTrue(swung > 0.05, "the spring swings");
    }

    private static RigInstance playing(Document document) {
        RigInstance instance = RigAsset.of(document.mapNodes(node -> node.withModifier(null)), TextureSizes.NONE)
                .instantiateStopped();
        instance.player().play("go");
        return instance;
    }
}
