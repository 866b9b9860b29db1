package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.core.Bitmap;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.Images;
import org.rig2d.importers.internal.reimport.Reimport;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.studio.autorig.StarterClips;
import org.rig2d.support.TestData;

/** No command destroys a file that it does not own, and reruns keep working. */
class KeptFilesTest {
    private static final String RIG = """
            [[nodes]]
            name = "A"
            animation.library = "lib.toml"
            [[nodes]]
            name = "Pole"
            parent = "A"
            bone2d = { length = 2.0, angle = 1.5708 }
            [[nodes]]
            name = "Cloth"
            parent = "A"
            [nodes.polygon]
            texture = "t.png"
            skeleton = ".."
            [nodes.polygon.mesh]
            positions = [[-0.1, -0.1], [0.1, -0.1], [0.1, 0.1], [-0.1, 0.1]]
            skin.bones = [{ path = "Pole", weights = [1, 1, 1, 1] }]
            """;
    private static final String LIBRARY = """
            # my notes
            [clips.wave]
            length = 1.0
            [[clips.wave.tracks]]
            target = "Pole"
            property = "angle"
            keys = [{ time = 0, value = 0 }, { time = 1, value = 0.8 }]
            [[clips.wave.tracks]]
            target = "Cloth"
            property = "polygon/deform"
            keys = [{ time = 0, value = [0, 0, 0, 0, 0, 0, 0, 0] }, { time = 1, value = [0, 0, 0.05, 0, 0.05, 0, 0, 0] }]
            """;

    @TempDir
    Path folder;

    private String said;

    @BeforeEach
    void writeRigAndLibrary() throws IOException {
        write("a.rig.toml", RIG);
        write("lib.toml", LIBRARY);
        paint("t.png", 24, 0xffff0000);
    }

    private Path at(String name) {
        return folder.resolve(name);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(at(name).getParent());
        return Files.writeString(at(name), text);
    }

    private Path paint(String name, int side, int colour) throws IOException {
        int[] pixels = new int[side * side];
        Arrays.fill(pixels, colour);
        Files.createDirectories(at(name).getParent());
        return Files.write(at(name), Images.png(new Bitmap(side, side, pixels)));
    }

    /** A dark cross on white paper, which is cut out, so that the drawing is not the rig's texture. */
    private void drawOnPaper(String name) throws IOException {
        int[] pixels = new int[80 * 80];
        Arrays.setAll(pixels, i -> {
            int x = Math.abs(i % 80 - 40);
            int y = Math.abs(i / 80 - 40);
            return Math.min(x, y) < 4 && Math.max(x, y) < 34 ? 0xff203040 : -1;
        });
        Files.createDirectories(at(name).getParent());
        Files.write(at(name), Images.png(new Bitmap(80, 80, pixels)));
    }

    /** A word that starts with {@code @} is a path in the test's folder. */
    private int run(String line) {
        StringWriter err = new StringWriter();
        int code = Rig2dCommand.run(
                new PrintWriter(new StringWriter()),
                new PrintWriter(err),
                Stream.of(line.split(" "))
                        .map(word ->
                                word.startsWith("@") ? at(word.substring(1)).toString() : word)
                        .toArray(String[]::new));
        said = err.toString();
        return code;
    }

    private void succeeds(String line) {
        assertEquals(0, run(line), () -> said);
    }

    private void refused(String line, String file) throws IOException {
        Map<Path, String> before = contents();
        assertEquals(1, run(line), () -> said);
        assertTrue(said.contains(file) && said.contains("not replaced"), said);
        assertEquals(before, contents());
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> all = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                all.put(file, Base64.getEncoder().encodeToString(Files.readAllBytes(file)));
            }
        }
        return all;
    }

    private Set<String> listing(String name) {
        return new TreeSet<>(List.of(at(name).toFile().list()));
    }

    /** Where the last command said that it kept a file. */
    private Path keptCopyOf(String name) {
        Matcher place =
                Pattern.compile("(?m)kept as (.*" + Pattern.quote(name) + ")$").matcher(said);
        assertTrue(place.find(), said);
        return Path.of(place.group(1));
    }

    @Test
    void drawingOnPaperOutlivesItsSheet() throws IOException {
        drawOnPaper("hero.png");
        succeeds("autorig @hero.png -o @hero.rig.toml");
        refused("export @hero.rig.toml -o @. --format sheet --fps 1", "hero.png");
        refused("render @hero.rig.toml -o @hero.png", "hero.png");
    }

    @Test
    void sourcesAreStillKnownToACopyInAnotherFolder() throws IOException {
        drawOnPaper("hero.png");
        succeeds("import @hero.png -o @first.rig.toml --remove-background");
        succeeds("mesh @first.rig.toml -o @deep/er/hero.rig.toml");
        refused("export @deep/er/hero.rig.toml -o @. --format sheet", "hero.png");
        assertEquals(
                List.of(at("hero.png")),
                Reimport.sources(RigFormat.load(at("deep/er/hero.rig.toml")).document(), at("deep/er")));
    }

    @Test
    void nameOfASourceThatHasMovedAwayIsFree() throws IOException {
        drawOnPaper("hero.png");
        succeeds("import @hero.png -o @hero.rig.toml --remove-background");
        Files.move(at("hero.png"), at("old.png"));
        succeeds("export @hero.rig.toml -o @. --format sheet");
        succeeds("export @hero.rig.toml -o @. --format sheet --scale 2");
    }

    @Test
    void partsOfAFolderAreKeptButTheFolderIsNotClosed() throws IOException {
        paint("parts/arms/left.png", 8, 0xff00ff00);
        succeeds("import @parts -o @rigs/hero.rig.toml");
        refused("render @rigs/hero.rig.toml -o @parts/arms/left.png", "left.png");
        succeeds("render @rigs/hero.rig.toml -o @parts/preview.png");
        succeeds("render @rigs/hero.rig.toml -o @parts/preview.png --size 4x4");
    }

    @Test
    void spineSkeletonAtlasAndPageAreKept() throws IOException {
        write("spine/hero.json", """
                {"skeleton": {"spine": "4.1.00"}, "bones": [{"name": "root"}],
                 "slots": [{"name": "s", "bone": "root", "attachment": "p"}],
                 "skins": [{"name": "default", "attachments": {"s": {"p": {"width": 4, "height": 4}}}}]}
                """);
        write("spine/hero.atlas", "page.png\nsize:8,8\np\nbounds:0,0,4,4\n");
        paint("spine/page.png", 8, 0xff00ff00);
        succeeds("import @spine/hero.json -o @hero.rig.toml");
        refused("export @hero.rig.toml -o @spine --format sheet", "hero.json");
        refused("render @hero.rig.toml -o @spine/page.png", "page.png");
        refused("mirror @hero.rig.toml -o @spine/hero.atlas", "hero.atlas");
        refused("import @spine/hero.json -o @spine/hero.atlas", "hero.atlas");
    }

    @Test
    void dragonBonesAtlasAndPageAreKept() throws IOException {
        write("db/hero_ske.json", """
                {"version": "5.5", "armature": [{"name": "a", "bone": [{"name": "root"}],
                 "slot": [{"name": "s", "parent": "root"}], "skin": [{"slot": [{"name": "s", "display": [{"name": "p"}]}]}]}]}
                """);
        write("db/hero_tex.json", """
                {"imagePath": "hero_tex.png", "SubTexture": [{"name": "p", "x": 0, "y": 0, "width": 4, "height": 4}]}
                """);
        paint("db/hero_tex.png", 8, 0xff00ff00);
        succeeds("import @db/hero_ske.json -o @hero.rig.toml");
        for (String source : listing("db")) {
            refused("render @hero.rig.toml -o @db/" + source, source);
        }
    }

    @Test
    void importedGlbAndGltfBufferAreKept() throws IOException {
        succeeds("export @a.rig.toml -o @model.glb");
        succeeds("import @model.glb -o @model.rig.toml");
        refused("export @model.rig.toml -o @model.glb", "model.glb");

        ByteBuffer triangle = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
        Files.write(
                at("data.bin"), triangle.putFloat(12, 0.1f).putFloat(28, 0.1f).array());
        write("scene.gltf", """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "data.bin", "byteLength": 36}]}
                """);
        succeeds("import @scene.gltf -o @scene.rig.toml");
        refused("export @scene.rig.toml -o @data.bin --format glb", "data.bin");
    }

    @ParameterizedTest
    @ValueSource(strings = {"render", "export --format gif", "export --format glb", "mesh", "weights", "mirror"})
    void libraryAndSidecarAreNoOutput(String command) throws IOException {
        write("t.png.import.toml", "filter = \"nearest\"");
        refused(command + " @a.rig.toml -o @lib.toml", "lib.toml");
        refused(command + " @a.rig.toml -o @t.png.import.toml", "t.png.import.toml");
    }

    @Test
    void everyOtherNameOfASourceIsRefusedToo() throws IOException {
        Files.createSymbolicLink(at("soft.png"), at("t.png"));
        Files.createLink(at("hard.png"), at("t.png"));
        Files.createSymbolicLink(at("here"), folder);
        for (String name : List.of("soft.png", "hard.png", "here/t.png", "not-yet/../t.png")) {
            refused("render @a.rig.toml -o @" + name, "t.png");
        }
        // The rig finds T.PNG for t.png, and would draw a new t.png instead.
        Files.move(at("t.png"), at("T.PNG"));
        refused("render @a.rig.toml -o @T.PNG", "T.PNG");
        refused("render @a.rig.toml -o @t.png", "t.png");
    }

    @Test
    void filesThatTheRunReadsAreNoOutput() throws IOException {
        write("more.toml", "clips.bow = \"bow.toml\"");
        write("bow.toml", "length = 1.0");
        write("s.sequence.toml", "events = []");
        write("tw.toml", "steps = [{ interval = 1.0 }]");
        write("map.toml", "type = \"bone_map\"\nbones = { Hips = \"Pole\" }");
        refused("render @a.rig.toml --clip @more.toml -o @more.toml", "more.toml");
        refused("render @a.rig.toml --clip @more.toml -o @bow.toml", "bow.toml");
        refused("render @a.rig.toml --layer @bow.toml -o @bow.toml", "bow.toml");
        refused("render @a.rig.toml --sequence @s.sequence.toml -o @s.sequence.toml", "s.sequence.toml");
        refused("render @a.rig.toml --tween @tw.toml -o @tw.toml", "tw.toml");
        refused("render @a.rig.toml --retarget @map.toml -o @map.toml", "map.toml");
    }

    @Test
    void boneMapOfAnAutorigIsNoOutput() throws IOException {
        Path pip = TestData.project("samples/pip/pip.rig.toml");
        Document rig = RigFormat.load(pip).document();
        RigFormat.saveAs(rig, pip, at("pip.rig.toml"));
        RigFormat.saveBoneMap(StarterClips.guessMap(rig), rig, at("map.toml"));
        refused("autorig @pip.rig.toml --map @map.toml -o @map.toml", "map.toml");
    }

    @ParameterizedTest
    @ValueSource(strings = {"import", "autorig"})
    void rigThatIsReplacedCanBeHadBackWithItsLibrary(String command) throws IOException {
        drawOnPaper("hero.png");
        succeeds(command + " @hero.png -o @a.rig.toml");
        Path kept = keptCopyOf("a.rig.toml");
        assertEquals(RIG, Files.readString(kept));
        assertEquals(LIBRARY, Files.readString(kept.resolveSibling("lib.toml")));

        Map<Path, String> before = contents();
        succeeds(command + " @hero.png -o @a.rig.toml");
        assertEquals(before, contents());
    }

    @Test
    void rerunsNeitherPileUpNorPushOutHandWork() throws IOException {
        succeeds("import @t.png -o @a.rig.toml");
        Path first = keptCopyOf("a.rig.toml");
        String edited = Files.readString(at("a.rig.toml")) + "# an afternoon's work\n";
        write("a.rig.toml", edited);
        succeeds("import @t.png -o @a.rig.toml");
        Path second = keptCopyOf("a.rig.toml");
        for (int side = 4; side < 24; side++) {
            paint("t.png", side, 0xffff0000);
            succeeds("import @t.png -o @a.rig.toml");
        }
        assertEquals(RIG, Files.readString(first));
        assertEquals(edited, Files.readString(second));
        // Five reruns, and the first of each day that the test may have run into.
        long reruns = listing(".rig2d-backups/a.rig.toml").stream()
                .filter(name -> name.endsWith("rerun"))
                .count();
        assertTrue(reruns == 6 || reruns == 7, () -> reruns + " reruns are kept");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mesh", "mirror"})
    void sharedLibraryThatChangesIsNamedAndKept(String command) throws IOException {
        succeeds(command + " @a.rig.toml -o @copy.rig.toml");
        assertEquals(LIBRARY, Files.readString(at("lib.toml")));
        succeeds(command + " @a.rig.toml -o @a.rig.toml");
        assertNotEquals(LIBRARY, Files.readString(at("lib.toml")));
        assertTrue(said.contains("warning: " + at("lib.toml") + " was changed too"), said);
        assertEquals(LIBRARY, Files.readString(keptCopyOf("lib.toml")));
        assertEquals(RIG, Files.readString(keptCopyOf("a.rig.toml")));
    }

    @Test
    void nothingIsReplacedWhereNoBackupCanBeMade() throws IOException {
        write(".rig2d-backups", "in the way");
        refused("mirror @a.rig.toml -o @a.rig.toml", "a.rig.toml");
    }

    @Test
    void savingThroughALinkLeavesTheRigsPathsAlone() throws IOException {
        Files.createSymbolicLink(Files.createDirectory(at("sub")).resolve("link.rig.toml"), at("a.rig.toml"));
        succeeds("mirror @a.rig.toml -o @sub/link.rig.toml");
        assertEquals(List.of(), RigFormat.load(at("a.rig.toml")).warnings());
    }

    @Test
    void exportOverAnotherRigOrAStrangersFileKeepsIt() throws IOException {
        write("other/a.rig.toml", "[[nodes]]\nname = \"Mine\"\n");
        succeeds("export @a.rig.toml -o @other");
        assertEquals("[[nodes]]\nname = \"Mine\"\n", Files.readString(keptCopyOf("a.rig.toml")));
        write("other/a.json", "{\"mine\": 1}");
        succeeds("export @a.rig.toml -o @other --format sheet --fps 1");
        assertEquals("{\"mine\": 1}", Files.readString(keptCopyOf("a.json")));
        ImageIO.write(
                new BufferedImage(3, 3, BufferedImage.TYPE_INT_RGB),
                "png",
                at("scan.png").toFile());
        succeeds("render @a.rig.toml -o @scan.png");
        assertEquals(3, Images.read(keptCopyOf("scan.png")).width());
        succeeds("render @a.rig.toml -o @scan.png --size 5x5");
        assertEquals("", said);
        write("notes.toml", LIBRARY);
        succeeds("render @a.rig.toml -o @notes.toml");
        assertEquals(LIBRARY, Files.readString(keptCopyOf("notes.toml")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"runtime", "balaur", "sheet --page-size 32", "frames", "glb", "gif"})
    void rerunLeavesWhatAFirstRunWould(String format) throws IOException {
        String file = format.startsWith("g") ? "/a." + format : "";
        succeeds("export @a.rig.toml -o @game" + file + " --fps 9 --nearest --format " + format);
        write("lib.toml", LIBRARY.replace("0.8", "0.1"));
        succeeds("export @a.rig.toml -o @game" + file + " --fps 1 --scale 0.5 --format " + format);
        assertFalse(said.contains("kept") || said.contains("stays"), said);
        succeeds("export @a.rig.toml -o @fresh" + file + " --fps 1 --scale 0.5 --format " + format);
        assertEquals(listing("fresh"), listing("game"));
        for (String name : listing("fresh")) {
            assertArrayEquals(Files.readAllBytes(at("fresh/" + name)), Files.readAllBytes(at("game/" + name)));
        }
    }

    @Test
    void sheetWhoseImageIsRenamedForUrlsIsStillOurs() throws IOException {
        write("a#1.rig.toml", RIG);
        succeeds("export @a#1.rig.toml -o @game --format sheet --fps 1");
        succeeds("export @a#1.rig.toml -o @game --format sheet --fps 2");
        assertEquals(Set.of("a_1.json", "a_1.png"), listing("game"));
    }

    @Test
    void onlyWhatAnExportWroteIsDeleted() throws IOException {
        succeeds("export @a.rig.toml -o @game --format frames --fps 6");
        succeeds("export @a.rig.toml -o @game");
        String page = listing("game").stream()
                .filter(name -> name.contains(".atlas-"))
                .findFirst()
                .orElseThrow();
        Bitmap retouched = Images.read(at("game/wave_0005.png"));
        retouched.argb()[0] = -1;
        List<Path> mine = List.of(
                Files.write(at("game/wave_0005.png"), Images.png(retouched)),
                Files.copy(at("game/wave_0001.png"), at("game/wave_0007.png")),
                Files.copy(at("game/" + page), at("game/a.atlas-0123abcd.png")),
                paint("game/a.atlas-x.png", 4, -1),
                paint("game/a.sheet-2.png", 4, -1),
                write("game/a.sheet-2.json", "{}"),
                Files.copy(at("game/a.rig.toml"), at("game/a-last-week.rig.toml")),
                at("game/" + page));
        succeeds("export @a.rig.toml -o @game --format frames --fps 1");
        assertTrue(said.contains("wave_0005.png"), said);
        succeeds("export @a.rig.toml -o @game --format sheet --fps 1");
        succeeds("export @a.rig.toml -o @game --scale 0.5");
        mine.forEach(file -> assertTrue(Files.exists(file), file::toString));
        assertFalse(Files.exists(at("game/wave_0004.png")));
    }
}
