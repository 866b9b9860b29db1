package org.rig2d.importers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.rig2d.importers.Fixtures.BLUE;
import static org.rig2d.importers.Fixtures.GREEN;
import static org.rig2d.support.Texts.assertHas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.internal.reimport.Reimport;
import org.rig2d.support.TestData;

class KritaTest {
    static final String STACK = """
        <layer nodetype='shapelayer' name='ink' filename='v'/>
        <layer nodetype='paintlayer' name='shade' filename='big' compositeop='multiply' opacity='51' channelflags='1110' x='0'/>
        <layer nodetype='grouplayer' name='body' uuid='g'><layers>
          <layer nodetype='paintlayer' name='skin' uuid='s' filename='red' x='1' y='2' colorspacename='RGBA'>
            <masks><mask nodetype='transparencymask' name='m' filename='m' visible='1'/></masks>
          </layer>
        </layers></layer>
        <layer nodetype='clonelayer' name='twin' clonefromuuid='s' x='4' y='0' visible='1'/>
        <layer nodetype='paintlayer' name='sketch' filename='big' visible='0'/>
        """;
    static final Map<String, byte[]> FILES = Map.of(
            "red", KraFile.square(4, 0, 0, 255, 255),
            "big", KraFile.square(8, 0, 0, 0, 255),
            "m.pixelselection", KraFile.square(3, 255),
            "v.shapelayer/content.svg",
                    KraFile.text(
                            "<svg xmlns='http://www.w3.org/2000/svg' width='2pt' height='2pt' viewBox='0 0 2 2'><rect x='0' y='1.75' width='0.5' height='0.25' fill='#00ff00'/></svg>"));

    @TempDir
    Path folder;

    @Test
    void looksLikeItsMergedImageWhateverItIsCalled() throws IOException {
        Path file = TestData.shared("kra-libkra/example_RGBA.kra");
        try (ZipFile zip = new ZipFile(file.toFile())) {
            Bitmap merged = Images.read(Files.write(
                    folder.resolve("merged.png"),
                    zip.getInputStream(zip.getEntry("mergedimage.png")).readAllBytes()));
            Imported art = Importers.read(Files.copy(file, folder.resolve("a.bin")));
            assertEquals(0, Flattening.shareOff(Flattening.of(art, merged.width(), merged.height()), merged, false));
        }
    }

    @Test
    void keepsGroupsMasksClonesInheritedAlphaAndVectors() throws IOException {
        Imported art = Importers.read(KraFile.write(folder.resolve("a.KRA"), STACK, FILES));
        // The mask leaves two pixels of the skin, and black multiplies a fifth of their red away.
        Bitmap expected = Fixtures.picture(
                8, 8, (x, y) -> y == 2 && x % 4 >= 1 && x % 4 <= 2 ? 0xffcc0000 : y == 7 && x < 2 ? GREEN : 0);
        assertEquals(0, Flattening.shareOff(Flattening.of(art, 8, 8), expected, false));
        Document document = art.document();
        assertEquals(document.named("body").id(), document.named("skin").parent());
        assertEquals(BlendMode.MULTIPLY, document.named("shade").polygon().blendMode());
        assertFalse(document.named("sketch").visible());
        assertEquals(List.of(), art.warnings());
    }

    @Test
    void aVectorLayerThatIsNoPictureIsLeftOutByName() throws IOException {
        Map<String, byte[]> files = new HashMap<>(FILES);
        files.put("v.shapelayer/content.svg", KraFile.text("<other/>"));
        assertHas(
                "'ink'",
                Importers.read(KraFile.write(folder.resolve("a.kra"), STACK, files))
                        .warnings());
    }

    @Test
    void aRenamedAndRepaintedLayerKeepsItsNode() throws IOException {
        Path file = KraFile.write(folder.resolve("a.kra"), STACK, FILES);
        Document rig = Importers.read(file).writeBeside(folder.resolve("a.rig.toml"), saved -> {});
        assertSame(
                rig, Reimport.of(rig, folder, file, new FolderTextures(folder)).document());

        Map<String, byte[]> blue = new HashMap<>(FILES);
        blue.put("red", KraFile.square(4, 255, 0, 0, 255));
        KraFile.write(file, STACK.replace("'skin'", "'fur'"), blue);
        Imported again = Reimport.of(rig, folder, file, new FolderTextures(folder));
        String texture = again.document().node(rig.named("skin").id()).texture();
        assertEquals(
                2,
                Arrays.stream(again.images().get(texture).argb())
                        .filter(pixel -> pixel == BLUE)
                        .count());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "<layer nodetype='paintlayer' name='a' filename='gone'/>|layer 'a': 'layers/gone' is not in the file",
                "<layer nodetype='paintlayer' name='a' filename='m.pixelselection'/>|layer 'a': its pixels are damaged",
                "<layer nodetype='paintlayer' name='a' colorspacename='LABA'/>|convert it to RGB",
                "<layer nodetype='clonelayer' name='a' uuid='u' clonefromuuid='u'/>|a clone of itself",
                "<layer>|not valid XML"
            })
    void saysWhatIsWrong(String layers, String message) throws IOException {
        assertHas(message, Fixtures.refusal(KraFile.write(folder.resolve("a.kra"), layers, FILES)));
    }
}
