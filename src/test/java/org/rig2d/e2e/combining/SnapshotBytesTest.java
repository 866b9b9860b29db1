package org.rig2d.e2e.combining;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.play.RigListener;
import org.rig2d.core.play.Snapshot;
import org.rig2d.export.Export;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.importers.FolderTextures;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.Allocations;
import org.rig2d.support.TestData;

/** Snapshots as bytes: on another load, in another process, from an earlier release, and from a forger. */
class SnapshotBytesTest {
    private static final RigAsset DOLL = SavedScene.doll();
    private static RigAsset source;
    private static Path export;

    @BeforeAll
    static void exportPip(@TempDir Path folder) {
        Path file = TestData.project("samples/pip/pip.rig.toml");
        Document pip = Triangulation.of(RigFormat.load(file).document());
        source = RigAsset.of(pip, FolderTextures.beside(file));
        Export.of(
                        source.document(),
                        FolderTextures.beside(file),
                        "pip",
                        ExportOptions.of(ExportFormat.RUNTIME),
                        Progress.NONE)
                .write(folder, List.of());
        export = folder.resolve("pip.rig.toml");
    }

    /** The other process: restores each file, and prints how it plays on. */
    static final class Peer {
        private Peer() {}

        public static void main(String[] args) throws IOException {
            RigInstance hero = RigAsset.load(Path.of(args[0])).instantiate();
            for (String file : Arrays.asList(args).subList(1, args.length)) {
                hero.restore(Files.readAllBytes(Path.of(file)));
                System.out.println(future(hero).hashCode());
            }
        }

        /** Its digest and art now, and its digests and events for a second. */
        static List<Object> future(RigInstance hero) {
            List<Object> seen = new ArrayList<>(List.of(hero.digest(), hero.x(), hero.isFlippedX(), hero.worn()));
            Arrays.stream(hero.pose().drawn())
                    .forEach(node -> seen.add(Arrays.hashCode(hero.pose().vertices(node))));
            RigListener listener = event -> seen.add(event.toString() + event.args());
            hero.listen(listener);
            for (int frame = 0; frame < 10; frame++) {
                hero.update(0.1);
                seen.add(hero.digest());
            }
            hero.unlisten(listener);
            return seen;
        }
    }

    private static void assertPosedAlike(RigInstance expected, RigInstance actual, double tolerance) {
        assertEquals(expected.time(), actual.time());
        assertEquals(expected.pose().placement(), actual.pose().placement());
        assertEquals(expected.pose().drawn().length, actual.pose().drawn().length);
        Document rig = expected.asset().document();
        for (Node bone : rig.bones(rig.root().id())) {
            assertEquals(
                    0,
                    expected.pose()
                            .world(bone.id())
                            .origin()
                            .distance(actual.pose().world(bone.id()).origin()),
                    tolerance,
                    bone.name());
            assertEquals(
                    expected.pose().world(bone.id()).a(),
                    actual.pose().world(bone.id()).a(),
                    tolerance,
                    bone.name());
        }
    }

    @Test
    void everyScenePlaysOnAlikeInAnotherProcess(@TempDir Path folder) throws IOException, InterruptedException {
        RigAsset pip = RigAsset.load(export);
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Peer.class.getName(),
                export.toString()));
        List<String> expected = new ArrayList<>();
        for (SavedScene scene : SavedScene.values()) {
            RigInstance hero = scene.play(pip);
            Snapshot snapshot = hero.snapshot();
            command.add(Files.write(folder.resolve(scene.name()), snapshot.toBytes())
                    .toString());
            if (hero.ragdoll().isLimp()) {
                // dyn4j keeps its impulses to itself, so it is replays that agree.
                hero.restore(snapshot);
            }
            expected.add(String.valueOf(Peer.future(hero).hashCode()));
        }
        Process other = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(other.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, other.waitFor(), printed);
        assertEquals(
                expected, printed.lines().filter(line -> line.matches("-?\\d+")).toList());
    }

    @Test
    void bytesOfASourceRestoreOnItsExport() {
        RigInstance played = RigAsset.load(export).instantiateStopped();
        for (SavedScene scene : SavedScene.values()) {
            RigInstance edited = scene.play(source);
            played.restore(edited.snapshot().toBytes());
            assertPosedAlike(edited, played, 1e-5);
            if (scene != SavedScene.PIECE) {
                assertEquals(edited.digest(), played.digest(), scene.name());
            }
        }
    }

    /** The tolerance leaves room for springs and bodies to be tuned. */
    @ParameterizedTest
    @EnumSource
    void storedBytesKeepRestoring(SavedScene scene) throws IOException {
        RigInstance expected = scene.play(DOLL);
        RigInstance restored = DOLL.instantiateStopped();
        restored.restore(Files.readAllBytes(scene.file()));
        assertEquals(expected.worn(), restored.worn());
        assertEquals(expected.player().currentClip(), restored.player().currentClip());
        assertPosedAlike(expected, restored, 0.01);
        expected.update(0.4);
        restored.update(0.4);
        assertPosedAlike(expected, restored, 0.05);
    }

    @Test
    void aRestoredSequenceCanBeSoughtAndACutUndone() {
        RigInstance hero = SavedScene.MADE_IN_CODE.play(DOLL);
        RigInstance other = SavedScene.MAIMED.play(DOLL);
        other.restore(hero.snapshot().toBytes());
        assertSame(DOLL, other.asset());
        hero.player().seekSequence(0.6);
        other.player().seekSequence(0.6);
        assertEquals(Peer.future(hero), Peer.future(other));
    }

    private static String refusal(RigInstance hero, byte[] bytes) {
        byte[] before = hero.snapshot().toBytes();
        String message =
                assertThrows(RigException.class, () -> hero.restore(bytes)).getMessage();
        assertArrayEquals(before, hero.snapshot().toBytes());
        return message;
    }

    @Test
    void bytesOfAnotherRigOrWithAnyDamageAreRefused() {
        RigInstance hero = SavedScene.HELD.play(DOLL);
        byte[] bytes = SavedScene.TRAVELLING.play(DOLL).snapshot().toBytes();
        assertTrue(refusal(source.instantiate(), bytes).contains("another rig"));
        Document slower = ClipEdits.update(DOLL.document(), "walk", clip -> clip.withLength(2));
        assertTrue(refusal(DOLL.recompiled(slower, TextureSizes.NONE).instantiate(), bytes)
                .contains("another rig"));
        assertTrue(refusal(hero, Arrays.copyOf(bytes, bytes.length + 1)).contains("cut short or changed"));
        long digest = hero.digest();
        for (int at = 0; at < bytes.length; at++) {
            byte[] cut = Arrays.copyOf(bytes, at);
            byte[] changed = bytes.clone();
            changed[at] ^= (byte) (1 << at % 8);
            assertThrows(RigException.class, () -> hero.restore(cut));
            assertThrows(RigException.class, () -> hero.restore(changed));
        }
        assertEquals(digest, hero.digest());
    }

    /** With the checksum that its other bytes call for. */
    private static byte[] sealed(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, bytes.length - 4);
        return ByteBuffer.wrap(bytes)
                .putInt(bytes.length - 4, (int) sum.getValue())
                .array();
    }

    /** A huge list, group, text and array; a run past its array's end; endless lists; and a later version. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0107ffffffff07",
                "0108ffffffff07",
                "010600ffffffff07",
                "0109ffffffff07",
                "010902f87f",
                "01(0701)",
                "0200"
            })
    void hostileSizesAreRefusedWithoutBeingBelieved(String body) {
        byte[] bytes =
                sealed(HexFormat.of().parseHex("52324453" + body.replace("(0701)", "0701".repeat(5000)) + "00000000"));
        RigInstance hero = DOLL.instantiate();
        assertTrue(refusal(hero, bytes).matches(".*(size|at most|newer).*"));
        assertTrue(
                Allocations.allocatedBy(() -> assertThrows(RigException.class, () -> hero.restore(bytes))) < 200_000);
    }

    /** Written by hand from the manual: a group of the rig, and a state of 90 ticks and a field of the future. */
    @Test
    void missingFieldsAreAsInANewInstanceAndUnknownOnesArePassedOver() {
        String saved = HexFormat.of().formatHex(DOLL.instantiate().snapshot().toBytes());
        String rig = saved.replaceAll("^(523244530108020103([89a-f].)*..).*", "$1");
        RigInstance hero = SavedScene.HELD.play(DOLL);
        hero.restore(sealed(HexFormat.of().parseHex(rig + "020802" + "056a" + "00036e657702" + "00000000")));
        assertEquals(1.5, hero.time());
        assertEquals(DOLL.instantiateStopped().bounds(), hero.bounds());
    }

    /** {@code -Drig2d.steps} gives longer runs. */
    @ParameterizedTest
    @EnumSource
    void forgedBytesAreRefusedOrPlayable(SavedScene scene) {
        byte[] bytes = scene.play(DOLL).snapshot().toBytes();
        Random random = new Random(scene.ordinal());
        for (int step = 0; step < Integer.getInteger("rig2d.steps", 80); step++) {
            byte[] forged = bytes.clone();
            for (int left = random.nextInt(3); left >= 0; left--) {
                int at = 5 + random.nextInt(bytes.length - 9);
                forged[at] = (byte) (random.nextBoolean() ? random.nextInt(256) : forged[at] + random.nextInt(5) - 2);
            }
            RigInstance hero = DOLL.instantiate();
            long before = hero.digest();
            try {
                hero.restore(sealed(forged));
            } catch (RigException refused) {
                assertEquals(before, hero.digest());
                continue;
            }
            hero.update(0.3);
            hero.digest();
            hero.bounds();
            hero.restore(hero.snapshot());
        }
    }
}
