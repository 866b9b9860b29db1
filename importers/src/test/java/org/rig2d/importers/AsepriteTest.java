package org.rig2d.importers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.importers.Fixtures.BLUE;
import static org.rig2d.importers.Fixtures.GREEN;
import static org.rig2d.importers.Fixtures.RED;
import static org.rig2d.support.Texts.assertHas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.importers.internal.PixelArt;
import org.rig2d.importers.internal.reimport.Reimport;
import org.rig2d.support.TestData;

class AsepriteTest {
    @TempDir
    Path folder;

    static AseFile hero() throws IOException {
        return new AseFile(100, 200, 50, 50)
                .layer("shadow", 0, 1, 51)
                .group("figure", true)
                .layer("body", 1, 0, 255)
                .cel(0, 0, 1, 7, BLUE)
                .link(1, 0, 0)
                .link(2, 0, 0)
                .link(3, 0, 0)
                .cel(0, 2, 1, 1, RED)
                .cel(1, 2, 2, 1, GREEN)
                .cel(3, 2, 1, 1, RED);
    }

    private Document read(AseFile file) throws IOException {
        return Importers.read(file.write(folder.resolve("hero.ase"))).document();
    }

    private static String keys(Clip clip) {
        return String.join(
                ";",
                Lists.map(
                        clip.tracks().get(0).keys(),
                        key -> Math.round(1000 * key.time()) + "=" + ((Value.Text) key.value()).text()));
    }

    @Test
    void aLayerThatChangesIsASlotOfItsDifferentCels() throws IOException {
        Document document = read(hero());
        Node shadow = document.named("shadow");
        assertEquals(BlendMode.MULTIPLY, shadow.polygon().blendMode());
        assertEquals(0.2f, shadow.tint().a(), 1e-6);
        assertEquals(document.named("figure").id(), document.named("body").parent());
        assertEquals(
                List.of("body 1", "body 2"),
                Lists.map(document.children(document.named("body").id()), Node::name));
        assertTrue(PixelArt.isSharp(document));
        assertEquals(
                "0=body 1;100=body 2;300=;350=body 1", keys(document.animator().findClip("animation")));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0.35, LINEAR, 0=body 1;100=body 2;300=",
        "1, 1, 0.35, NONE, 0=;50=body 2;250=body 1",
        "2, 0, 0.55, LINEAR, 0=body 1;100=body 2;300=;350=body 2",
        "3, 2, 0.6, NONE, 0=;50=body 2;250=body 1;350=body 2;550="
    })
    void aTagIsAClipInItsDirection(int direction, int repeats, float length, LoopMode loop, String keys)
            throws IOException {
        Clip clip = read(hero().tag("走る", 0, 2, direction, repeats)).animator().findClip("走る");
        assertEquals(keys, keys(clip));
        assertEquals(length, clip.length(), 1e-6);
        assertEquals(loop, clip.loopMode());
    }

    @Test
    void aRealDocumentIsReadWhateverItIsCalled() throws IOException {
        Document document = Importers.read(
                        Files.copy(TestData.cases("art/aseprite/player.aseprite"), folder.resolve("a.bin")))
                .document();
        assertTrue(PixelArt.isSharp(document));
        assertFalse(document.animator().clips().isEmpty());
    }

    @Test
    void reimportLeavesAClipThatTheUserRetimedAndSnapsNewCels() throws IOException {
        Path file = hero().tag("idle", 0, 1, 0, 0).write(folder.resolve("hero.ase"));
        Document rig =
                PixelArt.snapped(Importers.read(file).writeBeside(folder.resolve("a.rig.toml"), saved -> {}), true);
        Clip slow = rig.animator().findClip("idle").withLength(9);
        rig = rig.withAnimator(rig.animator().withClip(slow));
        hero().tag("idle", 0, 1, 0, 0)
                .cel(2, 2, 5, 5, BLUE)
                .tag("hit", 2, 2, 0, 1)
                .write(file);
        Document again =
                Reimport.of(rig, folder, file, new FolderTextures(folder)).document();
        assertEquals(slow, again.animator().findClip("idle"));
        assertEquals("0=body 3", keys(again.animator().findClip("hit")));
        assertTrue(PixelArt.isSnapped(again));
    }

    /** Frames come and go, and layers are renamed and start and stop changing. Each layer paints its own row. */
    @Test
    void afterAnyReimportEachFrameShowsWhatWasPainted() throws IOException {
        for (int seed = 8; seed < 8 + Integer.getInteger("rig2d.fuzz", 6); seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Path file = Files.createDirectory(folder.resolve("s" + seed)).resolve("a.ase");
            Document rig = null;
            for (int edit = 0; edit < 4; edit++) {
                int frames = random.nextInt(2, 5);
                AseFile sprite =
                        new AseFile(IntStream.range(0, frames).map(i -> 100).toArray());
                int[][] painted = new int[frames][64];
                for (int layer = 0; layer < 3; layer++) {
                    sprite.layer((random.nextInt(4) > 0 ? "L" : "M") + layer, 0, 0, 255);
                    boolean still = layer > 0 && random.nextBoolean();
                    int x = random.nextInt(3);
                    for (int frame = 0; frame < frames; frame++) {
                        x = still ? x : layer == 0 ? frame : random.nextInt(-1, 3);
                        if (x >= 0) {
                            int y = (layer + edit) % 3;
                            painted[frame][8 * y + x] = 0xff000000 | 200 << 8 * layer;
                            sprite.cel(frame, layer, x, y, painted[frame][8 * y + x]);
                        }
                    }
                }
                sprite.write(file);
                Imported art = rig == null
                        ? Importers.read(file)
                        : Reimport.of(rig, file.getParent(), file, new FolderTextures(file.getParent()));
                rig = art.writeBeside(file.resolveSibling("a.rig.toml"), saved -> {});
                for (int frame = -1; frame < frames; frame++) {
                    float[] shown =
                            Flattening.of(at(rig, 0.1f * frame + 0.05f), new FolderTextures(file.getParent()), 8, 8);
                    assertEquals(
                            0,
                            Flattening.shareOff(shown, new Bitmap(8, 8, painted[Math.max(0, frame)]), false),
                            "seed " + seed + ", edit " + edit + ", frame " + frame);
                }
            }
        }
    }

    /** With its slots as its clip has them; before 0, as they are set up. */
    private static Document at(Document rig, float time) {
        Document posed = rig;
        for (Track track : rig.animator().findClip("animation").tracks()) {
            for (Key key : Lists.filter(track.keys(), each -> each.time() <= time)) {
                posed = posed.update(
                        track.target().id(), node -> node.withSlot(new Slot(((Value.Text) key.value()).text())));
            }
        }
        return posed;
    }

    @Test
    void saysWhatIsWrong() throws IOException {
        byte[] whole = hero().bytes();
        Path file = folder.resolve("a.ase");
        assertHas("cut short in frame 4", Fixtures.refusal(Files.write(file, Arrays.copyOf(whole, whole.length - 3))));
        assertHas("an Adobe swatch file", Fixtures.refusal(Files.writeString(file, "ASEF and so on")));
        whole[9] = 0x7f;
        assertHas("the limit is 16384", Fixtures.refusal(Files.write(file, whole)));
    }
}
