package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.rig2d.runtime.Rigs.hear;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;
import org.tomlj.Toml;
import org.tomlj.TomlTable;

/** Files of format version 1 must open and play as they did, in every later version. Never change them to pass. */
class Version1Test {
    static final Path FOLDER = TestData.project("runtime-export/runtime/src/test/resources/version1");

    static void assertShowsTheExpectedPose(RigAsset asset) throws IOException {
        TomlTable expected = Toml.parse(FOLDER.resolve("poses.toml"));
        assertEquals(List.of(), asset.warnings());
        RigInstance rig = asset.instantiate();
        List<String> heard = hear(rig);
        rig.player(rig.node("Hopper")).tween("hop");
        rig.update(expected.getDouble("time"));
        Pose pose = rig.pose();
        assertEquals(expected.getArray("events").toList(), heard);
        ExpectedPose wanted = new ExpectedPose(expected, rig);
        wanted.assertPlaces();
        wanted.assertTable("vertices", pose::vertices);
        wanted.assertTable("uvs", pose::uvs);
        wanted.assertTable(
                "colors", node -> Value.of(pose.color(node)).numbers().toArray());
        for (String node : expected.getTable("values").keySet()) {
            expected.getTable(List.of("values", node))
                    .toMap()
                    .forEach((property, value) -> assertEquals(
                            (Double) value,
                            rig.get(rig.node(node), new Property(property))
                                    .numbers()
                                    .get(0),
                            1e-3));
        }
        assertEquals(0.5, rig.player(rig.node("Walker")).rootMotion(new Vector2f()).x, 1e-3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"everything.rig.toml", "packed.rig.toml"})
    void showsTheExpectedPose(String name) throws IOException {
        assertShowsTheExpectedPose(RigAsset.load(FOLDER.resolve(name)));
    }

    @Test
    void thePackedCodesStillMeanTheSameKeys() {
        Document plain = RigFormat.load(FOLDER.resolve("everything.rig.toml")).document();
        Document packed = RigFormat.load(FOLDER.resolve("packed.rig.toml")).document();
        for (Clip clip : plain.animator().clips()) {
            assertEquals(clip.tracks(), packed.animator().clip(clip.name()).tracks());
        }
    }

    @Test
    void holdsWhatDrawingNeeds() {
        Document rig = RigFormat.load(FOLDER.resolve("everything.rig.toml")).document();
        assertEquals(
                List.of("ADDITIVE NEAREST", "MULTIPLY LINEAR", "SCREEN LINEAR", "NORMAL LINEAR"),
                Stream.of("Quad", "Behind", "Hidden", "Blink")
                        .map(name -> rig.named(name).polygon())
                        .map(polygon -> polygon.blendMode() + " " + polygon.filter())
                        .toList());
    }
}
