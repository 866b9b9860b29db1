package org.rig2d.e2e.importing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.e2e.importing.Played.assertAt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.internal.tree.Ownership;
import org.rig2d.importers.ImportOptions;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.support.TestData;

/** The layouts of Spine's oldest and newest versions, what skins own, and where an atlas is found. */
class SpineVersionsTest {
    @TempDir
    Path folder;

    @Test
    void version37KeepsItsSkinsInAnObjectAndASteepCurveIsTenPieces() throws IOException {
        Played rig = read("""
                {"skeleton": {"spine": "3.7.94", "height": 100}, "bones": [{"name": "root"}],
                 "slots": [{"name": "hand", "bone": "root", "attachment": "tip"}],
                 "skins": {"default": {}, "red": {"hand": {"tip": {"type": "point", "x": 5}}}},
                 "animations": {"go": {"bones": {"root": {"translate": [
                   {"time": 0, "x": 0, "y": 0, "curve": [0.3333333, 0, 0.6666667, 0]}, {"time": 1, "x": 1000, "y": 0}]}}}}}
                """);
        assertEquals(List.of("red"), rig.asset.document().worn());
        // The curve is t cubed; half way along its last piece it is between 0.729 and 1.
        assertAt(8.645, 0, rig.world(rig.at("go", 0.95), "root").origin());
    }

    @Test
    void version43ListsItsConstraintsInOrderAndCopiesOnlyWhatItMaps() throws IOException {
        Played rig = read("""
                {"skeleton": {"spine": "4.3.13"},
                 "bones": [{"name": "root"}, {"name": "lead", "parent": "root", "x": 100, "y": 200},
                   {"name": "goal", "parent": "root", "y": 100}, {"name": "arm", "parent": "root", "length": 50},
                   {"name": "knob", "parent": "root", "rotation": 450}, {"name": "a", "parent": "root"}, {"name": "b", "parent": "root"}],
                 "constraints": [
                   {"type": "transform", "name": "copy", "bones": ["goal"], "source": "lead", "properties": {"x": {"to": {"x": {}}}}},
                   {"type": "ik", "name": "aim", "bones": ["arm"], "target": "goal"},
                   {"type": "slider", "name": "turn", "animation": "a", "bone": "knob", "property": "rotate", "scale": 0.005555556, "local": true, "loop": true},
                   {"type": "slider", "name": "by hand", "animation": "b", "time": 0.5}],
                 "animations": {
                   "a": {"bones": {"a": {"translate": [{}, {"time": 2, "x": 400}]}}},
                   "b": {"bones": {"b": {"translate": [{}, {"time": 2, "x": 400}]}}},
                   "go": {"slider": {"by hand": {"time": [{"value": 0}, {"time": 1, "value": 2}]}}}}}
                """);
        assertEquals(List.of(), rig.imported.warnings());
        assertAt(1, 1, rig.world(rig.at("go", 0), "goal").origin());
        assertEquals(45, rig.degrees(rig.at("go", 0), "arm"), 0.01);
        assertAt(1, 0, rig.world(rig.at("go", 0), "root/a").origin());
        assertAt(3, 0, rig.world(rig.at("go", 0.75), "root/b").origin());
    }

    @Test
    void aSkinHasItsConstraintsItsBonesAndThoseAboveThem() throws IOException {
        Played rig = read("""
                {"skeleton": {"spine": "4.2.40"},
                 "bones": [{"name": "root", "rotation": 90}, {"name": "arm", "parent": "root", "length": 50},
                   {"name": "pole", "parent": "root", "skin": true}, {"name": "goal", "parent": "pole", "y": 100, "skin": true}],
                 "ik": [{"name": "aim", "bones": ["arm"], "target": "goal", "skin": true}],
                 "skins": [{"name": "default"}, {"name": "armed", "bones": ["goal"], "ik": ["aim"]}],
                 "animations": {"go": {"bones": {"arm": {"inherit": [{"time": 0.5, "inherit": "onlyTranslation"}, {"time": 1}]}}}}}
                """);
        assertEquals(
                List.of("armed"),
                Ownership.owners(rig.asset.document(), rig.node("pole").id()));
        assertEquals(0, rig.degrees(rig.at("go", 0), "arm"), 0.01);
        assertEquals(90, rig.degrees(rig.at("go", 0, "armed"), "arm"), 0.01);
        assertEquals(Math.PI / 2, rig.world(rig.at("go", 0.4), "arm").angle(), 1e-3);
        assertEquals(0, rig.world(rig.at("go", 0.6), "arm").angle(), 1e-3);
    }

    @Test
    void aHatOnABoneOfAnUnwornSkinIsNotDrawn() {
        Played rig = new Played(TestData.cases("faults/skin-bone/s.json"));
        assertEquals(List.of("body"), rig.drawn(rig.asset.setupPose()));
    }

    @Test
    void anAtlasIsFoundNearbyAndNamedOrElseTakenAsGiven() throws IOException {
        Path textures = Files.createDirectories(folder.resolve("game/assets/textures"));
        Sources.copyTo(textures);
        Files.delete(textures.resolve("old.atlas"));
        for (List<String> pair :
                List.of(List.of("robot.json", "robot.atlas"), List.of("bot_ske.json", "bot_tex.json"))) {
            Path near =
                    Files.createDirectories(folder.resolve("game/assets/rigs")).resolve(pair.get(0));
            Path far = Files.createDirectories(folder.resolve("a/b/c/d")).resolve(pair.get(0));
            Imported beside = Importers.read(textures.resolve(pair.get(0)));
            Imported found = Importers.read(Files.copy(textures.resolve(pair.get(0)), near));
            assertEquals(beside.images().keySet(), found.images().keySet());
            assertTrue(found.warnings()
                    .contains(Warning.of("the images are taken from the atlas: '../textures/" + pair.get(1) + "'")));

            Files.copy(near, far);
            String refusal =
                    assertThrows(RigException.class, () -> Importers.read(far)).getMessage();
            assertTrue(refusal.contains("--atlas"), refusal);
            Imported named = Importers.read(far, ImportOptions.DEFAULT.withAtlas(textures.resolve(pair.get(1))));
            assertEquals(beside.images().keySet(), named.images().keySet());
        }
    }

    private Played read(String json) throws IOException {
        return new Played(Files.writeString(folder.resolve("rig.json"), json));
    }
}
