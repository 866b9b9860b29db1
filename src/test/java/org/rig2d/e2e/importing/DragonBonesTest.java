package org.rig2d.e2e.importing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.rig2d.e2e.importing.Played.assertAt;
import static org.rig2d.e2e.importing.Sources.at;
import static org.rig2d.support.Texts.assertHas;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Floats;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;
import org.rig2d.importers.ImportOptions;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigInstance;
import org.rig2d.support.TestData;

/** What the format of DragonBones has and its sample rigs lack. Its y runs down; the file has 10 frames a second. */
class DragonBonesTest {
    @TempDir
    Path folder;

    private Played rig;

    @BeforeEach
    void importBot() throws IOException {
        Sources.copyTo(folder);
        rig = new Played(folder.resolve("bot_ske.json"));
    }

    @Test
    void armatureWithTheMostBonesIsTakenUnlessAnotherIsNamed() {
        Path file = folder.resolve("bot_ske.json");
        assertEquals(List.of("bot", "lamp"), Importers.armatures(file));
        assertEquals("turn", rig.asset.document().animator().autoplay());
        Document lamp =
                Importers.read(file, ImportOptions.DEFAULT.withArmature("lamp")).document();
        assertEquals(
                List.of("bulb"),
                lamp.bones(lamp.root().id()).stream().map(Node::name).toList());
        assertHas(
                "it has 'bot', 'lamp'",
                assertThrows(RigException.class, () -> Importers.read(file, ImportOptions.DEFAULT.withArmature("x")))
                        .getMessage());
    }

    @Test
    void regionsAreUprightAndPlacedByTheirPivotAndTheAtlasScale() {
        // Turned clockwise, the top row runs down the page's right column.
        assertArrayEquals(
                new int[] {at(1, 0), at(1, 1), at(1, 2), at(0, 0), at(0, 1), at(0, 2)}, rig.pixels("turned.png"));
        assertEquals(at(4, 4), rig.pixels("parts_trimmed.png")[13]);
        // 6×4 at half scale is 12×8, hung by its top left corner.
        assertAt(
                0.12,
                -0.08,
                Floats.of(rig.asset.setupPose().vertices(rig.node("trimmed").id()))
                        .point(1));
    }

    @Test
    void whatIsLeftOutIsNamed() {
        for (String part : List.of(
                "'overlay' is drawn as normal, in the slots: 'sleeve'",
                "offsets are left out of the slots: 'badge'",
                "type 50 are left out, for: 'cloth'")) {
            assertHas(part, rig.imported.warnings());
        }
    }

    @Test
    void boundingBoxesBecomeHitBoxes() {
        assertEquals(
                Area.of(Area.Shape.RECTANGLE, new Vec2(0.8f, 0.4f)),
                rig.node("hit box").component(Area.class));
        assertEquals(
                Area.of(Area.Shape.CIRCLE, new Vec2(0.6f, 0.2f)),
                rig.node("oval").component(Area.class));
        assertEquals(new Vec2(0, -0.3f), rig.node("wedge").mesh().position(2));
    }

    @Test
    void clockwiseTakesTheLongWay() {
        assertEquals(-135, rig.degrees(rig.at("turn", 0.5), "arm"), 1e-3);
    }

    @Test
    void skewIsSubtractedBeforeItIsWrapped() throws IOException {
        assertEquals(-85, skewHalfway(rig), 1e-3);
        Path file = Sources.edit(folder.resolve("bot_ske.json"), "190, \"skY\": 20", "200, \"skY\": 20");
        assertEquals(-90, skewHalfway(new Played(file)), 1e-3);
        assertEquals(-90, skewHalfway(new Played(Sources.edit(file, "200, \"skY\": 20", "-10, \"skY\": 170"))), 1e-3);
    }

    private static double skewHalfway(Played rig) {
        return Math.toDegrees(rig.at("skew", 0.5).local(rig.node("skewed").id()).skew());
    }

    @Test
    void easingsCurvesAndStepsAreKept() {
        assertAt(1.25, 1, rig.world(rig.at("ease", 0.5), "goal").origin());
        // The curve is two straight pieces that meet at (0.5, 0.9).
        assertAt(2.45, 1, rig.world(rig.at("ease", 1.25), "goal").origin());
        assertAt(2.95, 1, rig.world(rig.at("ease", 1.75), "goal").origin());
        assertAt(3, 1, rig.world(rig.at("ease", 2.4), "goal").origin());
    }

    @Test
    void slowedLoopRunsAheadByItsOffsetAndClosesOnItsFirstFrame() {
        double[] expected = {1.5, 2, 1.5, 1, 1.5};
        for (int i = 0; i < expected.length; i++) {
            assertAt(expected[i], 1, rig.world(rig.at("ahead", 0.5 * i), "goal").origin());
        }
    }

    @Test
    void numbersAndFlagsInQuotesReadTheSame() throws IOException {
        Path file =
                Sources.edit(folder.resolve("bot_ske.json"), "\"bendPositive\": false", "\"bendPositive\": \"false\"");
        Sources.edit(file, "\"tweenEasing\": -1", "\"tweenEasing\": \"-1\"");
        assertEquals(rig.imported.document(), Importers.read(file).document());
    }

    @Test
    void ikIsKeyed() {
        assertAt(0, 1, rig.world(rig.at("reach", 0.25), "hand").origin());
        assertAt(1, 0, rig.world(rig.at("reach", 0.75), "hand").origin());
    }

    @Test
    void deformOfVerticesThatAreGoneIsPassedOver() throws IOException {
        Path file = Sources.edit(folder.resolve("bot_ske.json"), "\"vertices\": [20]", "\"vertices\": [20, 0, 7, 7]");
        assertEquals(rig.imported.document(), Importers.read(file).document());
    }

    @Test
    void weightedMeshIsDeformedAndSharedWithAnotherSkin() {
        for (Pose pose : List.of(rig.at("bulge", 0.5), rig.at("bulge", 0.5, "gold"))) {
            Floats vertices = Floats.of(pose.vertices(pose.drawn()[0]));
            // Bound at (150, 0), the hand's quarter turn sends it to (100, 50); and (200 + 10, 50) to (50, 110).
            assertAt(1.25, 0.25, vertices.point(1));
            assertAt(0.5, 1.1, vertices.point(2));
        }
        assertEquals("gilt (gold)", rig.drawn(rig.at("bulge", 0.5, "gold")).get(0));
    }

    @Test
    void nestedArmatureStartsWhenShownLoopsAndTakesCues() {
        assertEquals(List.of("sleeve", "trimmed"), rig.drawn(rig.at("light", 0.2)));
        assertAt(0.5, 0, rig.world(rig.at("light", 0.4), "bulb").origin());
        assertAt(1, 0, rig.world(rig.at("light", 0.9), "bulb").origin());
        assertAt(0.75, 0, rig.world(rig.at("light", 1.35), "bulb").origin());
        assertAt(0, -3, rig.world(rig.at("light", 1.5), "bulb").origin());
        assertEquals(List.of("plain", "plain", "sleeve", "trimmed"), rig.drawn(rig.at("light", 0.5)));
        assertEquals(List.of("sleeve", "plain", "plain", "trimmed"), rig.drawn(rig.at("light", 1.5)));
    }

    @Test
    void nestedArmatureThatNothingRestartsRunsByItself() throws IOException {
        Path file = Sources.edit(folder.resolve("bot_ske.json"), "\"displayIndex\": -1", "\"displayIndex\": 0");
        Played free = new Played(Sources.edit(file, "\"displayFrame\"", "\"unused\""));
        RigInstance instance = free.asset.instantiate();
        instance.update(1.3);
        assertAt(0.5, 0, free.world(instance.pose(), "bulb").origin());
    }

    @Test
    void armatureThatHoldsItselfEnds() throws IOException {
        Path file = Sources.edit(
                folder.resolve("bot_ske.json"), "\"armature\", \"name\": \"lamp\"", "\"armature\", \"name\": \"bot\"");
        assertHas("hold themselves", Importers.read(file).warnings());
    }

    @Test
    void eventsSoundsAndNumberedTimelinesComeAlong() {
        assertEquals(
                List.of(
                        ClipEvent.of(0, "click").withArgs(List.of(7)),
                        ClipEvent.of(0.2f, "sound").withArgs(List.of("hum"))),
                rig.asset.document().animator().clip("light").events());
        assertAt(1, 0.5, rig.world(rig.at("numbered", 0.5), "goal").origin());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "effect/effect_ske.json",
                "knight/Knight.json",
                "replace_slot_display/main_ske.json",
                "replace_slot_display/replace_ske.json"
            })
    void everyArmatureOfTheSamplesWithoutReferencesPlaysWithAllItsTextures(String name) {
        Path file = TestData.shared("dragonbones/" + name);
        for (String armature : Importers.armatures(file)) {
            Played played = new Played(Importers.read(file, ImportOptions.DEFAULT.withArmature(armature)));
            played.asset
                    .document()
                    .polygons()
                    .forEach(node -> assertNotNull(
                            played.imported.images().get(node.polygon().texture())));
            played.asset
                    .document()
                    .animator()
                    .clips()
                    .forEach(clip -> assertNotNull(
                            played.at(clip.name(), clip.length() * 0.6).bounds(), armature + " " + clip.name()));
        }
    }
}
