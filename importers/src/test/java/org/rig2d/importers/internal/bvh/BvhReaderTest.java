package org.rig2d.importers.internal.bvh;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.rig2d.support.Texts.assertHas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.posed.MotionTake;

class BvhReaderTest {
    private static final String STICK = """
            HIERARCHY
            ROOT Base
            {
              OFFSET 0 0 0
              CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
              JOINT Top
              {
                OFFSET 0 2 0
                CHANNELS 1 Zrotation
                End Site
                {
                  OFFSET 0 1 0
                }
              }
            }
            MOTION
            Frames: 2
            Frame Time: 0.5
            0 0 0 0 0 0 0
            10 20 30 90 90 0 0
            """;

    @TempDir
    private Path folder;

    private MotionTake read(String text) throws IOException {
        return BvhReader.read(Files.writeString(folder.resolve("stick.bvh"), text));
    }

    private static void assertAt(double x, double y, double z, Vector3dc place) {
        assertEquals(0, place.distance(x, y, z), 1e-6, place::toString);
    }

    /** The last channel turns first. About x, y goes to z, which z leaves; about z, y goes to -x, which x leaves. */
    @Test
    void channelsTurnInTheirOrder() throws IOException {
        MotionTake take = read(STICK);
        assertEquals(0.5, take.seconds());
        assertAt(10, 20, 33, take.places().apply(0.5).get(2));
        assertAt(5, 10, 15, take.places().apply(0.25).get(0));
        assertAt(
                7,
                20,
                30,
                read(STICK.replace("Zrotation Xrotation", "Xrotation Zrotation"))
                        .places()
                        .apply(0.5)
                        .get(2));
    }

    @Test
    void aFileAsWindowsSavesItReadsAlike() throws IOException {
        MotionTake take = read("\uFEFF"
                + STICK.replace("\n", " \r\n").replace(" 0.5", "\u00A00,5").replace("Top", "Bip01 頭") + "\r\n");
        assertEquals(
                List.of("Base", "Bip01 頭", ""),
                take.joints().stream().map(MotionTake.Point::name).toList());
        assertAt(10, 20, 33, take.places().apply(0.5).get(2));
    }

    @Test
    void aFirstFrameOfTPoseIsDropped() throws IOException {
        String moving = "10 20 30 0 0 0 1\n10 20 30 0 0 0 2\n".repeat(5);
        MotionTake take = read(STICK.replace("Frames: 2", "Frames: 11").replace("10 20 30 90 90 0 0\n", moving));
        assertEquals(4.5, take.seconds());
        assertAt(10, 20, 30, take.places().apply(0).get(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            HIERARCHY    | <html>        | 1:1:   | expected 'HIERARCHY'
            OFFSET 0 2 0 | OFFSET 0 x 0  | 8:14:  | a number for the offset of 'Top', but found 'x'
            1 Zrotation  | 1 Wrotation   | 9:16:  | found 'Wrotation'
            End Site     | Tip           | 10:5:  | the '}' that closes 'Top'
            Frames: 2    | Frames: 9     | 20:18: | ends after 2 of its 9 frames
            Frames: 2    | Frames: 2e9   | 17:9:  | from 1 to 1000000
            Time: 0.5    | Time: 0       | 18:13: | the frame time is 0
            30 90 90 0 0 | 30            | 20:7:  | frame 2 has 3 numbers, but the skeleton has 7 channels
            90 0 0       | 90 0 0 5      | 20:20: | frame 2 has more numbers
            10 20        | NaN 20        | 20:1:  | must be finite
            """)
    void aFaultGivesItsLineAndCause(String good, String bad, String place, String cause) {
        String message = assertThrows(RigException.class, () -> read(STICK.replace(good, bad)))
                .getMessage();
        assertHas("stick.bvh:" + place, message);
        assertHas(cause, message);
    }

    @Test
    void endlessNestingMeetsTheLimit() {
        String deep = "HIERARCHY\nROOT a\n{ OFFSET 0 0 0\n" + "JOINT a\n{ OFFSET 0 1 0\n".repeat(50_000);
        assertHas(
                "more than 1000 joints",
                assertThrows(RigException.class, () -> read(deep)).getMessage());
    }
}
