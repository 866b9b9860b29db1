package org.rig2d.e2e.combining;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Textures;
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
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.property.FormatVersions;
import org.rig2d.core.internal.tree.OutfitEdits;
import org.rig2d.core.internal.tree.Ownership;
import org.rig2d.core.play.Pose;
import org.rig2d.core.play.Snapshot;
import org.rig2d.export.Export;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.studio.check.Problem;
import org.rig2d.studio.check.RigChecker;
import org.rig2d.support.TestData;

/** Outfits that own nodes, and inherit keys. The rig's file says how it stands. */
class OwningOutfitsTest {
    private static final Textures BLANK = name -> null;
    private static final NodeId HEAD = new NodeId("head");
    private static final NodeId BRIM = new NodeId("brim");
    private static final NodeId FEATHER = new NodeId("feather");
    private static final NodeId SKY = new NodeId("sky");

    private final Document rig =
            Triangulation.of(RigFormat.load(TestData.project("src/test/resources/outfits/hat.rig.toml"))
                    .document());

    @Test
    void aBoneAndAModifierExistOnlyWhileAnOutfitOfTheirsIsWorn() {
        RigInstance instance = RigAsset.of(rig, BLANK).instantiate();
        assertFalse(instance.pose().exists(rig.indexOf(FEATHER)));
        assertLook(instance.pose(), 0, 0);
        instance.wear("cap");
        assertLook(instance.pose(), 1, 0);
        instance.wear("cap", "hat");
        assertLook(instance.pose(), 1, 90);
        Snapshot dressed = instance.snapshot();
        instance.wear();
        assertLook(instance.pose(), 0, 0);
        instance.restore(dressed);
        assertLook(instance.pose(), 1, 90);
    }

    @Test
    void aModifierStopsWithItsTarget() {
        Document aimed = OutfitEdits.release(rig, "hat", List.of(SKY)).update(SKY, node -> node.withModifier(null));
        aimed = aimed.update(
                HEAD, node -> node.withModifier(Modifier.of(Modifier.Kind.LOOK_AT, Ref.EMPTY, Ref.to(SKY))));
        assertLook(RigAsset.of(aimed, BLANK).instantiate().pose(), 0, 90);
        assertLook(
                RigAsset.of(OutfitEdits.give(aimed, "cap", List.of(SKY)), BLANK)
                        .instantiate()
                        .pose(),
                0,
                0);
    }

    @Test
    void aCrowdSharesNoPoseBetweenOutfitsWithOtherModifiers() {
        RigAsset asset = RigAsset.of(playing(rig, Track.of(Ref.to(BRIM), Property.ANGLE, Key.of(0, 0f))), BLANK);
        try (Crowd crowd = new Crowd()) {
            crowd.setPoseCache(1 << 20);
            for (String outfit : List.of("cap", "hat", "cap", "hat")) {
                crowd.add(asset.instantiate()).wear(outfit);
            }
            crowd.update(0.1);
            assertEquals(4, crowd.visibleCount());
            for (int place = 0; place < 4; place++) {
                Pose pose = crowd.visiblePose(place);
                assertLook(pose, 1, pose.exists(rig.indexOf(SKY)) ? 90 : 0);
            }
        }
    }

    @Test
    void editsAndSavingKeepWhatIsOwned() {
        Document renamed = NodeEdits.rename(rig, BRIM, "Peak");
        Document saved =
                RigFormat.parse(RigFormat.write(renamed, SaveStyle.EDITABLE)).document();
        assertEquals(
                List.of("hat", "cap"),
                Ownership.owners(saved, saved.named("Peak").id()));
        assertEquals(2, FormatVersions.of(saved));
        Document bare = NodeEdits.delete(rig, List.of(BRIM, SKY));
        assertEquals(List.of(), bare.outfits().get(0).owns());
        assertEquals(1, FormatVersions.of(bare));
    }

    @Test
    void aBalaurSceneIsTheRigAsItIsDressed(@TempDir Path folder) {
        for (List<String> worn : List.of(List.<String>of(), List.of("hat"))) {
            Path out = folder.resolve("as" + worn.size());
            Export.of(rig, BLANK, "hat", ExportOptions.of(ExportFormat.BALAUR).withOutfits(worn), Progress.NONE)
                    .write(out, List.of());
            assertLook(
                    RigAsset.of(
                                    Triangulation.of(RigFormat.load(out.resolve("hat.rig.toml"))
                                            .document()),
                                    BLANK)
                            .instantiate()
                            .pose(),
                    worn.size(),
                    90 * worn.size());
        }
    }

    @Test
    void theCheckerFindsArtThatIsLeftBehindByItsBones() {
        Node feather = rig.node(FEATHER);
        Mesh mesh = feather.mesh().withBones(List.of(SkinBone.of(Ref.to(BRIM), new float[] {1, 1, 1})));
        Document stranded = rig.withNodes(rig.nodes().stream()
                .map(node -> node == feather
                        ? node.withParent(rig.root().id())
                                .withPolygon(node.polygon()
                                        .withMesh(mesh)
                                        .withSkeleton(Ref.to(rig.root().id())))
                        : node)
                .toList());
        Problem found = RigChecker.check(stranded, BLANK).stream()
                .filter(problem -> problem.kind() == Problem.Kind.ART_WITHOUT_ITS_OUTFIT)
                .findFirst()
                .orElseThrow();
        assertEquals(List.of("hat", "cap"), Ownership.owners(found.fix().edit().apply(stranded), FEATHER));
    }

    @Test
    void aKeyChangesWhatABoneInheritsAndItsModifierStillAims() {
        Track keys = Track.of(
                Ref.to(BRIM),
                Property.INHERIT,
                Key.of(0, Value.of("normal")),
                Key.of(0.5f, Value.of("only_translation")));
        Document keyed = playing(rig.withWorn(List.of("hat")), keys);
        RigInstance instance = RigAsset.of(keyed, BLANK).instantiate();
        assertEquals(Math.PI / 2, instance.pose().world(BRIM).angle(), 1e-3);
        instance.update(0.6);
        assertEquals(0, instance.pose().world(BRIM).angle(), 1e-3);

        // The head is scaled unevenly, so a solver that took the wrong mode would miss. From (2, 0), the sky is at (-2,
        // 5).
        Document aiming = keyed.update(
                        HEAD, node -> node.withTransform(node.transform().withScale(new Vec2(2, 1))))
                .update(SKY, node -> node.withModifier(node.modifier().withBone(Ref.to(BRIM))));
        instance = RigAsset.of(aiming, BLANK).instantiate();
        for (int step = 0; step < 2; step++) {
            assertEquals(Math.atan2(5, -2), instance.pose().world(BRIM).angle(), 1e-3);
            instance.update(0.6);
        }
    }

    @Test
    void aKeyOfNoModeIsNamed() {
        Track keys = Track.of(Ref.to(BRIM), Property.INHERIT, Key.of(0, Value.of("no_scal")));
        String message =
                RigAsset.of(playing(rig, keys), BLANK).warnings().get(0).message();
        assertTrue(message.contains("no_scale"), message);
    }

    private static Document playing(Document document, Track track) {
        return document.withAnimator(Animator.EMPTY
                .withClips(List.of(Clip.of("clip", 1, LoopMode.NONE, List.of(track))))
                .withAutoplay("clip"));
    }

    private static void assertLook(Pose pose, int polygons, double headDegrees) {
        assertEquals(polygons, pose.drawn().length);
        assertEquals(
                headDegrees,
                Math.toDegrees(pose.world(pose.document().named("Head").id()).angle()),
                0.1);
    }
}
