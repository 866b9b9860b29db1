package org.rig2d.e2e.importing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.e2e.importing.Played.assertAt;
import static org.rig2d.e2e.importing.Sources.at;
import static org.rig2d.support.Texts.assertHas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Rgba;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.play.Pose;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.support.TestData;

/** What Spine's format documents and its sample rigs lack. 100 pixels are a unit. */
class SpineTest {
    @TempDir
    Path folder;

    private Played rig;

    @BeforeEach
    void importRobot() throws IOException {
        Sources.copyTo(folder);
        rig = new Played(folder.resolve("robot.json"));
    }

    @Test
    void regionsComeOutUprightUntrimmedAndStraight() {
        assertArrayEquals(
                new int[] {at(0, 0), at(1, 0), at(2, 0), at(0, 1), at(1, 1), at(2, 1)}, rig.pixels("plain.png"));
        // Turned counter-clockwise, the top row runs up the page's left column.
        assertArrayEquals(
                new int[] {at(0, 2), at(0, 1), at(0, 0), at(1, 2), at(1, 1), at(1, 0)}, rig.pixels("turned.png"));
        assertArrayEquals(
                new int[] {at(2, 1), at(1, 1), at(0, 1), at(2, 0), at(1, 0), at(0, 0)}, rig.pixels("half.png"));
        assertArrayEquals(
                new int[] {at(1, 0), at(1, 1), at(1, 2), at(0, 0), at(0, 1), at(0, 2)}, rig.pixels("back.png"));
        // One column was trimmed on the left and no row at the bottom, so of 6×4 it starts at column 1 of row 2.
        assertEquals(
                List.of(24, 0, at(4, 4)),
                List.of(
                        rig.pixels("trimmed.png").length,
                        rig.pixels("trimmed.png")[12],
                        rig.pixels("trimmed.png")[13]));
        assertArrayEquals(new int[] {0x33ff0055}, rig.pixels("soft.png"));
    }

    @Test
    void weightALittleBelowZeroIsOrdinary() throws IOException {
        Path file = Sources.edit(
                folder.resolve("robot.json"), "1, 150, 0, 0.5, 2, 60, 0, 0.5", "1, 150, 0, 1, 2, 60, 0, 0");
        Played rigid = new Played(file);
        Played smoothed =
                new Played(Sources.edit(file, "150, 0, 1, 2, 60, 0, 0", "150, 0, 1.00135, 2, 60, 0, -0.00135"));
        assertEquals(rigid.imported.warnings(), smoothed.imported.warnings());
        // Spine's sum is off the first bone's point by 0.00135 of the way to the second's, which is under 1 unit.
        int sleeve = rigid.asset.document().indexOf(rigid.node("sleeve").id());
        for (Clip clip : rigid.asset.document().animator().clips()) {
            assertArrayEquals(
                    rigid.at(clip.name(), 0.5).vertices(sleeve),
                    smoothed.at(clip.name(), 0.5).vertices(sleeve),
                    0.00135f);
        }
    }

    @Test
    void regionHasItsStatedSizeWhateverItsPixels() {
        Node badge = rig.node("root/badge/badge");
        // The corner (-6, -4), turned a quarter and moved 10 along x.
        assertAt(
                0.14,
                -0.06,
                Floats.of(rig.asset.setupPose().vertices(badge.id())).point(0));
        assertEquals(
                List.of(BlendMode.ADDITIVE, TextureFilter.NEAREST),
                List.of(badge.polygon().blendMode(), badge.polygon().filter()));
        assertAt(0.3, 0, rig.world(rig.asset.setupPose(), "muzzle").origin());
    }

    @Test
    void boneKeepsItsNameAndTheSlotBesideItGivesWay() {
        assertTrue(rig.node("root/arm").isBone());
        assertNotNull(rig.node("root/arm_2").slot());
    }

    @Test
    void whatIsLeftOutIsNamed() {
        for (String part : List.of("no path in any skin, do nothing and are left out", "'rail'")) {
            assertHas(part, rig.imported.warnings());
        }
    }

    @Test
    void setupShowsUntilTheFirstKeyAndAStepHolds() {
        assertAt(1, 1, rig.world(rig.at("late", 0.4), "goal").origin());
        assertAt(1.5, 1, rig.world(rig.at("late", 0.9), "goal").origin());
        assertAt(1.8, 1, rig.world(rig.at("late", 3), "goal").origin());
    }

    @Test
    void wholeTurnFollowsItsCurveAndLoops() {
        // Handles at thirds of the time, and level with the keys, give 3u² - 2u³.
        assertEquals(360 * 0.84375, rig.degrees(rig.at("spin", 0.75), "arm"), 0.02);
        assertEquals(360 * 0.15625, rig.degrees(rig.at("spin", 1.25), "arm"), 0.02);
    }

    @Test
    void shearTurnsEachAxisOnTopOfTheRotation() {
        Pose pose = rig.at("lean", 0.25);
        double rotation = 20 + 40 * 0.15625;
        Affine leaner = rig.world(pose, "leaner");
        assertEquals(rotation + 10 + 10, Math.toDegrees(leaner.angle()), 0.05);
        assertEquals(rotation + 90 + 40 - 5, Math.toDegrees(Math.atan2(leaner.d(), leaner.c())), 0.05);
        assertEquals(3, Math.hypot(leaner.a(), leaner.b()), 1e-5);
        assertEquals(0, rig.world(pose, "level").angle(), 1e-6);
    }

    @Test
    void positiveBendTurnsTheLowerBoneCounterClockwise() {
        assertAt(1, 0, rig.world(rig.at("reach", 0.25), "hand").origin());
        assertAt(0, 1, rig.world(rig.at("reach", 0.75), "hand").origin());
    }

    @Test
    void transformMixIsKeyedAndYFollowsX() {
        assertAt(0.6, 0.5, rig.world(rig.at("copy", 0.5), "follower").origin());
    }

    @Test
    void colourAndAlphaKeyedApartBothPlay() {
        Rgba color = rig.at("fade", 0.25)
                .color(rig.asset.document().indexOf(rig.node("root/badge/badge").id()));
        assertArrayEquals(
                new float[] {0, 0.25f, 0, 0.6f}, Value.of(color).numbers().toArray(), 1e-4f);
    }

    @Test
    void sequenceRunsAsASlot() {
        assertEquals("flame02", rig.drawn(rig.asset.setupPose()).get(2));
        assertEquals(
                "1232123211",
                IntStream.range(0, 10)
                        .mapToObj(i ->
                                rig.drawn(rig.at("burn", 0.05 + 0.1 * i)).get(2).substring(6))
                        .collect(Collectors.joining()));
    }

    @Test
    void eachInfluenceHasItsOwnPositionAndDeformAndALinkedMeshFollows() {
        // By the arm, vertex 1 is at (150, 0) + (0, 20); by the hand, turned a quarter, at (100, 60).
        assertAt(
                1.25,
                0.4,
                Floats.of(rig.at("bulge", 0.5).vertices(rig.node("sleeve").id()))
                        .point(1));
        Pose gold = rig.at("bulge", 0.5, "gold");
        assertEquals("sleeve (gold)", rig.drawn(gold).get(0));
        assertAt(1.25, 0.4, Floats.of(gold.vertices(gold.drawn()[0])).point(1));
    }

    @Test
    void drawOrderAttachmentsAndEventsAreKeyed() {
        assertEquals(List.of("sleeve", "badge", "flame02"), rig.drawn(rig.at("shuffle", 0.1)));
        assertEquals(List.of("badge", "flame02", "sleeve"), rig.drawn(rig.at("shuffle", 0.3)));
        assertEquals(List.of("sleeve", "badge"), rig.drawn(rig.at("shuffle", 0.7)));
        assertEquals(
                List.of(ClipEvent.of(0.1f, "shot").withArgs(List.of(3, 0.5, "left")), ClipEvent.of(1, "step")),
                rig.asset.document().animator().clip("shuffle").events());
    }

    @Test
    void physicsBecomesASpringThatTrailsAndSettles() {
        assertTrue(rig.degrees(rig.at("slide", 0.2), "tail") < -100);
        assertEquals(-90, rig.degrees(rig.at("slide", 5), "tail"), 0.5);
    }

    @Test
    void version38HasItsOwnNamesCurvesAndAtlas() {
        Played old = new Played(folder.resolve("old.json"));
        Pose pose = old.at("all", 0.25);
        // Spine plays 3t² − 2t³ as ten straight pieces: midway from 0.104 at 0.2 s to 0.216 at 0.3 s.
        double x = (0.104 + 0.216) / 2;
        assertAt(x, 0, old.world(pose, "root").origin());
        assertEquals(0, old.degrees(pose, "arm"), 1e-3, "from 10 to 330 the short way");
        assertEquals(0, old.world(old.at("all", 0.9), "level").angle(), 1e-6);
        assertAt(x, 0.75, old.world(pose, "follower").origin());
        assertAt(1 - x, 0, old.world(old.at("all", 0.75), "follower").origin());
        assertAt(x + 1, 0.1, Floats.of(pose.vertices(pose.drawn()[0])).point(1));
        assertEquals(0.75, pose.color(pose.drawn()[0]).a(), 1e-4);
        assertEquals(at(2, 3), old.pixels("patch.png")[5]);
        assertArrayEquals(new int[] {0x33ff0055}, old.pixels("glow.png"));
    }

    @Test
    void version40KeysDeformsWithoutTheAttachmentsLevel() throws IOException {
        Path file = Sources.edit(folder.resolve("old.json"), "3.8.99", "4.0.64");
        Sources.edit(
                file, "\"curve\": 0.3333, \"c3\": 0.6667", "\"curve\": [0.3333, 0, 0.6667, 100, 0.3333, 0, 0.6667, 0]");
        Pose pose = new Played(file).at("all", 0.25);
        assertAt(
                1 + (0.104 + 0.216) / 2,
                0.1,
                Floats.of(pose.vertices(pose.drawn()[0])).point(1));
    }

    @Test
    void looseImagesStandInForAnAtlas() throws IOException {
        Files.delete(folder.resolve("old.atlas"));
        Files.copy(
                folder.resolve("page.png"),
                Files.createDirectory(folder.resolve("images")).resolve("patch.png"));
        Imported imported = Importers.read(folder.resolve("old.json"));
        assertEquals(64, imported.images().get("patch.png").argb().length);
        assertHas("need relinking: 'glow'", imported.warnings());
    }

    @Test
    void sampleRigsLoopTheirCyclesOpenDressedAndLoseNothing() {
        Animator spineboy = Importers.read(TestData.shared("spine/spineboy/spineboy-pro.json"))
                .document()
                .animator();
        Stream.of("walk", "run", "idle", "hoverboard")
                .forEach(clip ->
                        assertEquals(LoopMode.LINEAR, spineboy.clip(clip).loopMode(), clip));
        assertEquals(LoopMode.NONE, spineboy.clip("death").loopMode());
        assertEquals(
                LoopMode.LINEAR,
                Importers.read(TestData.shared("spine/raptor/raptor-pro.json"))
                        .document()
                        .animator()
                        .clip("walk")
                        .loopMode());
        assertEquals(
                List.of("goblin"),
                Importers.read(TestData.shared("spine/goblins/goblins-pro.json"))
                        .document()
                        .worn());
        assertEquals(
                List.of(),
                Importers.read(TestData.shared("spine/stretchyman/stretchyman-pro.json"))
                        .warnings());
    }
}
