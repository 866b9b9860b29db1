package org.rig2d.importers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.rig2d.importers.Fixtures.BLUE;
import static org.rig2d.importers.Fixtures.GREEN;
import static org.rig2d.importers.Fixtures.RED;
import static org.rig2d.support.Texts.assertHas;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.importers.internal.reimport.Reimport;

class SheetsTest {
    @TempDir
    Path folder;

    private Imported cut(Bitmap sheet, String how) throws IOException {
        return Importers.read(Fixtures.png(folder.resolve("sheet.png"), sheet), ImportOptions.DEFAULT.withCut(how));
    }

    /** A ring round a dot, a diagonal line, and above them a dash if there is more. */
    private static Bitmap parts(boolean more) {
        return Fixtures.picture(40, 20, (x, y) -> {
            int out = Math.max(Math.abs(x - 10), Math.abs(y - 10));
            return out == 6
                    ? RED
                    : out < 2
                            ? GREEN
                            : x - 20 == y && y > 8 && y < 15 ? BLUE : more && y == 1 && x > 20 && x < 30 ? RED : 0;
        });
    }

    @Test
    void loosePartsKeepTheirPlacesAndNoneOfEachOthersPixels() throws IOException {
        Imported art = cut(parts(false), "parts");
        assertEquals(
                List.of(48L, 9L, 6L),
                Lists.map(
                        art.document().polygons(),
                        node -> Arrays.stream(art.images().get(node.texture()).argb())
                                .filter(pixel -> pixel != 0)
                                .count()));
        assertEquals(0, Flattening.shareOff(Flattening.of(art, 40, 20), parts(false), false));
    }

    @Test
    void aNewPartLeavesTheOthersOnTheirNodes() throws IOException {
        Document rig = cut(parts(false), "parts").writeBeside(folder.resolve("a.rig.toml"), saved -> {});
        Document again = Reimport.of(
                        rig, folder, Fixtures.png(folder.resolve("sheet.png"), parts(true)), new FolderTextures(folder))
                .document();
        assertEquals(4, again.polygons().size());
        for (Node part : rig.polygons()) {
            assertEquals(part.polygon(), again.node(part.id()).polygon());
            assertEquals(part.transform(), again.node(part.id()).transform());
        }
    }

    @ParameterizedTest
    @CsvSource({"frames", "12x10"})
    void aSpriteSheetIsASlotWithAClipForEachRow(String how) throws IOException {
        Imported art = cut(
                Fixtures.picture(
                        36,
                        20,
                        (x, y) -> x % 12 > 1 && x % 12 < 10 && y % 10 > 1 && (x < 24 || y < 10) ? RED + x / 12 : 0),
                how);
        Document document = art.document();
        assertEquals(5, document.polygons().size());
        assertEquals(
                List.of("animation", "row 1", "row 2"),
                Lists.map(document.animator().clips(), Clip::name));
        assertEquals(
                List.of(Value.of("sheet 4"), Value.of("sheet 5")),
                Lists.map(document.animator().findClip("row 2").tracks().get(0).keys(), Key::value));
        assertEquals(
                0,
                Flattening.shareOff(
                        Flattening.of(art, 12, 10),
                        Fixtures.picture(12, 10, (x, y) -> x > 1 && x < 10 && y > 1 ? RED : 0),
                        false));
    }

    @ParameterizedTest
    @CsvSource({
        "bits, give parts",
        "0x4, give parts",
        "999x999, no even grid",
        "1x1, the limit is 4096",
        "parts, no separate parts"
    })
    void saysWhatIsWrong(String how, String message) {
        assertHas(
                message,
                assertThrows(
                                RigException.class,
                                () -> cut(
                                        Fixtures.picture(
                                                70, 70, (x, y) -> x == 0 && y == 0 ? 0 : RED + 3 * x + 768 * y),
                                        how))
                        .getMessage());
    }
}
