package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.rig2d.app.editor.paths.Bendy;
import org.rig2d.core.NodeId;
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
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.play.Pose;
import org.rig2d.export.Export;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Mirror;
import org.rig2d.polygon.internal.editing.PathEdits;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.studio.check.RigChecker;
import org.rig2d.support.TestData;

/** Paths together with the rest: bendy chains, mirroring, files, imports and exports. */
class PathsTest {
    private static final List<Vec2> JOINTS = List.of(
            Vec2.of(1, 1),
            Vec2.of(1.6, 1.1),
            Vec2.of(2, 1.5),
            Vec2.of(2.9, 1.4),
            Vec2.of(3.2, 1.9),
            Vec2.of(3.9, 2),
            Vec2.of(4.2, 2.6));

    @TempDir
    Path folder;

    /** A crooked chain, from arm0_L to arm5_L, on a body. */
    private static Document chain() {
        NodeId root = new NodeId("rig");
        NodeEdits.Added last =
                BoneEdits.add(Document.of(List.of(Node.of(root, "rig", null))), root, "body", Vec2.ZERO, Vec2.of(0, 1));
        for (int i = 0; i + 1 < JOINTS.size(); i++) {
            last = BoneEdits.add(last.document(), last.id(), "arm" + i + "_L", JOINTS.get(i), JOINTS.get(i + 1));
        }
        return last.document();
    }

    /** With a clip that turns the first control and moves the last. */
    private static Document bent(Bendy kind) {
        NodeEdits.Added path = ModifierEdits.add(
                chain(),
                Modifier.Kind.FOLLOW_PATH,
                List.of(chain().named("arm0_L").id()));
        Document rig = kind.control(path.document(), path.id());
        Node last = rig.named("arm0_L_bend3");
        Vec2 to = last.transform().position().plus(Vec2.of(0.3, 0.5));
        float angle = rig.named("arm0_L_bend1").transform().angle();
        return rig.withAnimator(Animator.EMPTY.withClip(Clip.of(
                "bend",
                1,
                LoopMode.NONE,
                List.of(
                        Track.of(
                                Ref.to(rig.named("arm0_L_bend1").id()),
                                Property.ANGLE,
                                Key.of(0, angle),
                                Key.of(1, angle + 0.8f)),
                        Track.of(Ref.to(last.id()), Property.POSITION, Key.of(1, to.x(), to.y()))))));
    }

    private static Pose pose(Document rig, String clip, double time) {
        RigAsset asset = RigAsset.of(
                RigFormat.parse(RigFormat.write(rig, SaveStyle.EDITABLE)).document(), TextureSizes.NONE);
        assertEquals(List.of(), asset.warnings());
        RigInstance instance = asset.instantiateStopped();
        if (!clip.isEmpty()) {
            instance.player().play(clip);
        }
        instance.update(time);
        return instance.pose();
    }

    private static Vec2 tip(Pose pose, String bone) {
        return pose.tip(pose.document().named(bone).id());
    }

    private static Vec2 head(Pose pose, String bone) {
        return pose.world(pose.document().named(bone).id()).origin();
    }

    private static void assertNear(Vec2 expected, Vec2 found, double within) {
        assertEquals(0, expected.distance(found), within, () -> expected + " against " + found);
    }

    @ParameterizedTest
    @EnumSource
    void aBendyChainStandsStillUntilItsControlsMove(Bendy kind) {
        Pose still = pose(bent(kind), "", 0);
        Pose moved = pose(bent(kind), "bend", 1);
        for (int i = 0; i < 6; i++) {
            String bone = "arm" + i + "_L";
            assertNear(JOINTS.get(i + 1), tip(still, bone), 1e-4);
            if (kind == Bendy.TAIL) {
                assertEquals(
                        JOINTS.get(i).distance(JOINTS.get(i + 1)),
                        head(moved, bone).distance(tip(moved, bone)),
                        1e-4);
            }
        }
        assertNear(JOINTS.get(0), head(moved, "arm0_L"), 1e-4);
        assertNear(head(moved, "arm0_L_bend3"), tip(moved, "arm5_L"), kind == Bendy.TAIL ? 0.7 : 1e-3);
        assertTrue(tip(moved, "arm5_L").distance(JOINTS.get(6)) > 0.4);
        assertEquals(List.of(), RigChecker.check(bent(kind), texture -> null));
    }

    @Test
    void aLimbsControlsTakeIk() {
        Document limb = bent(Bendy.LIMB);
        NodeEdits.Added ik = ModifierEdits.add(
                limb,
                Modifier.Kind.TWO_BONE_IK,
                List.of(limb.named("arm0_L_bend1").id()));
        Document reaching = ik.document()
                .update(ik.id(), node -> node.withTransform(node.transform().withPosition(Vec2.of(3, 0))));
        assertNear(Vec2.of(3, 0), tip(pose(reaching, "", 0), "arm5_L"), 1e-3);
    }

    @ParameterizedTest
    @EnumSource
    void aTwinAndAMirrorImageBendTheOtherWay(Bendy kind) {
        Document rig = bent(kind);
        Pose own = pose(rig, "bend", 0.7);
        Pose twinned = pose(Mirror.makeTwin(rig, rig.named("arm0_L").id(), Axis.X, TextureSizes.NONE), "bend", 0.7);
        Pose image = pose(Mirror.character(rig, Axis.X, TextureSizes.NONE), "bend", 0.7);
        for (int i = 0; i < 6; i++) {
            Vec2 at = tip(own, "arm" + i + "_L");
            assertNear(at, tip(twinned, "arm" + i + "_L"), 1e-4);
            assertNear(new Vec2(-at.x(), at.y()), tip(twinned, "arm" + i + "_R"), 1e-3);
            assertNear(new Vec2(-at.x(), at.y()), tip(image, "arm" + i + "_L"), 1e-3);
        }
    }

    @Test
    void aCopyOfTheBodyBendsOnAPathOfItsOwn() {
        Document rig = bent(Bendy.ROPE);
        NodeEdits.Added copy = NodeEdits.duplicate(rig, rig.named("body").id());
        Pose pose =
                pose(NodeEdits.delete(copy.document(), List.of(rig.named("body").id())), "bend", 1);
        assertNear(tip(pose(rig, "bend", 1), "arm5_L"), tip(pose, "arm5_L"), 1e-4);
    }

    @Test
    void balaurGetsTheMotionAndNoPath() {
        Document rig = bent(Bendy.ROPE);
        Export export = Export.of(rig, texture -> null, "rig", ExportOptions.of(ExportFormat.BALAUR), Progress.NONE);
        String text = new String(export.files().get("rig.rig.toml"), StandardCharsets.UTF_8);
        assertFalse(text.contains("path2d") || text.contains("follow_path") || text.contains("polygon"));
        assertNear(
                tip(pose(rig, "bend", 0.5), "arm5_L"),
                tip(pose(RigFormat.parse(text).document(), "bend", 0.5), "arm5_L"),
                0.01);
    }

    @Test
    void theCheckerNamesAPathOfOnePointThatNothingFollows() {
        Document rig = PathEdits.add(chain(), chain().root().id(), "dot", List.of(Vec2.ZERO, Vec2.ZERO, Vec2.ZERO))
                .document();
        assertEquals(
                List.of("path 'rig/dot' is skipped: it has one point; give it two or more"),
                RigChecker.check(rig, texture -> null).stream()
                        .map(problem -> problem.message())
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"vine/vine-pro, grow", "stretchyman/stretchyman-pro, sneak", "tank/tank-pro, drive"})
    void aRealRigPlaysAlikeInTheMirror(String file, String clip) {
        Imported imported = Importers.read(TestData.cases("spine/" + file + ".json"));
        Pose own = pose(imported.document(), clip, 1.3);
        Pose image = pose(Mirror.character(imported.document(), Axis.X, imported.textures()), clip, 1.3);
        for (Node bone : own.document().bones(own.document().root().id())) {
            Vec2 at = own.world(bone.id()).origin();
            assertNear(new Vec2(-at.x(), at.y()), image.world(bone.id()).origin(), 0.01);
        }
    }

    private Document imported(String name, String json) throws IOException {
        Imported imported = Importers.read(Files.writeString(folder.resolve(name), json));
        assertEquals(List.of(), imported.warnings());
        return imported.document();
    }

    /** In both spellings the position runs from 100 to 300 pixels, and the second second fades the mix out. */
    @ParameterizedTest
    @CsvSource({"3.8.99, paths, position, translateMix", "4.2.22, path, value, mixX"})
    void spinesTimelinesAreRead(String version, String group, String value, String mix) throws IOException {
        Document rig = imported("rail.json", """
                {"skeleton": {"spine": "%s"}, "bones": [{"name": "root"}, {"name": "car", "parent": "root", "length": 50}],
                 "slots": [{"name": "rail", "bone": "root", "attachment": "up"}],
                 "path": [{"name": "ride", "bones": ["car"], "target": "rail", "positionMode": "fixed", "rotation": 90}],
                 "skins": [{"name": "default", "attachments": {"rail": {"up":
                   {"type": "path", "vertexCount": 6, "vertices": [0, 0, 0, 0, 0, 300, 0, 600, 0, 900, 0, 900]}}}}],
                 "animations": {"go": {"%s": {"ride": {"position": [{"%3$s": 100}, {"time": 1, "%3$s": 300}],
                   "mix": [{"time": 1}, {"time": 2, "%4$s": 0}]}}}}}
                """.formatted(version, group, value, mix));
        assertNear(Vec2.of(-0.5, 2), tip(pose(rig, "go", 0.5), "car"), 1e-3);
        assertNear(Vec2.of(0, 1.5), head(pose(rig, "go", 1.5), "car"), 1e-3);
    }

    @Test
    void dragonBonesPathsRunWithYDown() throws IOException {
        Document rig = imported("rail_ske.json", """
                {"version": "5.5", "armature": [{"name": "rail",
                 "bone": [{"name": "root"}, {"name": "car", "parent": "root", "length": 50}, {"name": "post", "parent": "root", "transform": {"x": 200}}],
                 "slot": [{"name": "line", "parent": "root"}],
                 "path": [{"name": "ride", "bones": ["car"], "target": "line", "position": 0.5, "rotateOffset": 90}],
                 "skin": [{"slot": [{"name": "line", "display": [{"type": "path", "name": "line", "lengths": [900],
                   "vertices": [100, 0, 100, 0, 100, 300, 100, 600, 100, 900, 100, 900], "bonePose": [2, 1, 0, 0, 1, 100, 0],
                   "weights": [1, 2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1]}]}]}]}]}
                """);
        assertNear(Vec2.of(1.5, -4.5), tip(pose(rig, "", 0), "car"), 1e-3);
    }
}
