package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.runtime.Rigs.assertRefused;
import static org.rig2d.runtime.Rigs.parse;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.rig2d.core.RigException;
import org.rig2d.runtime.format.RigFiles;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;

/** Bad files are refused with their place and cause, and with nothing but a {@link RigException}. */
class BadInputTest {
    private static final String ROOT = "[[nodes]]\nname = 'r'\n";
    private static final String MESH = "polygon.mesh = { positions = [[0, 0], [1, 0], [0, 1]], ";
    private static final String TRACK = "animation.library.clips.c = { length = 1, tracks = [{ ";

    /** Each fault is on the line after the root's name. The place expected is marked with §. */
    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("z_index = §?", "not valid TOML"),
                Arguments.of("§name = 'again'", "not valid TOML"),
                Arguments.of("transform.position = [0, §nan]", "position needs a finite number"),
                Arguments.of("transform.scale = [§inf, 1]", "finite"),
                Arguments.of("transform.skew = §1e39", "finite"),
                Arguments.of("transform.position = §[1]", "2 or 3 numbers"),
                Arguments.of("bone2d.length = §-2", "length is -2.0"),
                Arguments.of("bone2d.inherit = §'no_scael'", "nearest: 'no_scale'"),
                Arguments.of("z_index = §'3'", "whole number"),
                Arguments.of("tint = §'#12'", "#rrggbb"),
                Arguments.of("parent = §'r'", "parent"),
                Arguments.of(MESH + "indices = [[0, 1, §3]] }", "names vertex 3, but there are 3"),
                Arguments.of(MESH + "polygons = [[0, §-1, 2]] }", "names vertex -1"),
                Arguments.of(MESH + "uvs = §[[0, 0]] }", "1 uvs for 3 vertices"),
                Arguments.of(MESH + "internal = §3 }", "internal is 3"),
                Arguments.of(MESH + "skin.bones = [{ path = '.', weights = §[1, 1] }] }", "2 weights for 3 vertices"),
                Arguments.of(MESH + "skin.bones = [{ path = '.', weights = §[1, -1, 1] }] }", "weight 2 is -1.0"),
                Arguments.of(MESH + "indices = §'AAABAAI=' }", "ends too soon"),
                Arguments.of(MESH + "indices = §'AAABAAkA' }", "names vertex 9"),
                Arguments.of("polygon.mesh.positions = §'AAAAAAAAwH8='", "NaN"),
                Arguments.of("polygon.mesh.positions = §'not base64!'", "base64"),
                Arguments.of("polygon.mesh = §'#none'", "no asset is named 'none'"),
                Arguments.of("animation.library = §'gone.toml'", "'gone.toml' is missing"),
                Arguments.of("animation.library.clips.c = { length = §0 }", "length above 0"),
                Arguments.of(
                        "animation.library.clips.c = { length = 1, loop_mode = §'loop' }",
                        "no loop_mode is named 'loop'"),
                Arguments.of("animation.library.clips.c = { length = 1, tracks = [§'BQ=='] }", "ends too soon"),
                Arguments.of(
                        TRACK + "property = 'angle', keys = [{ time = 0, value = 0, ease = §'in_qaud' }] }] }",
                        "nearest: 'in_quad'"),
                Arguments.of(TRACK + "property = 'angle', keys = [{ tim = §0, value = 0 }] }] }", "is 'tim' meant"),
                Arguments.of(
                        TRACK + "property = 'tint', keys = [§{ time = 0, value = [1, 1] }] }] }", "needs 4 numbers"),
                Arguments.of(TRACK + "property = 'angle', keys = [{ time = 0, call = §'f' }] }] }", "a call belongs"),
                Arguments.of(
                        TRACK + "property = 'polygon/deform', keys = [{ time = 0, vertices = [0], value = §[1] }] }] }",
                        "a dx and a dy"),
                Arguments.of("animation.autoplay = §'wlak'", "no clip is named 'wlak'"),
                Arguments.of("state_machine.machine = { start = §'idel', states = { idle = '' } }", "nearest: 'idle'"),
                Arguments.of("state_machine.machine.states = { end = §'' }", "can't be named 'end'"));
    }

    private static RigAsset load(String text) {
        return RigAsset.load(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), RigFiles.NONE);
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesThePlaceAndTheCause(String line, String cause) {
        assertRefused(() -> load(ROOT + line.replace("§", "")), "<stream>:3:" + (line.indexOf('§') + 1) + ": ", cause);
    }

    @Test
    void refusesWhatIsNoRigOfThisVersion() {
        assertRefused(() -> load("format_version = 3\n" + ROOT), ":1:18: format_version 3 is newer");
        assertRefused(() -> load(""), ":1:1: this is not a rig");
        assertRefused(
                () -> RigAsset.load(
                        new ByteArrayInputStream(new byte[] {'#', '\n', 'a', (byte) 0xE9, '='}), RigFiles.NONE),
                ":2:2: this is not UTF-8");
    }

    @Test
    void refusesCycles() {
        assertRefused(
                () -> load(
                        ROOT
                                + "[[nodes]]\nname = 'a'\nid = 'a'\nparent = 'b'\n[[nodes]]\nname = 'b'\nid = 'b'\nparent = 'a'"),
                ":6:10: ",
                "cycle");
        assertRefused(
                () -> load(ROOT
                        + "polygon.mesh.link = 'a'\n[[nodes]]\nname = 'a'\nparent = 'r'\npolygon.mesh.link = '..'"),
                ":1:1: ",
                "leads back to itself");
        assertRefused(
                () -> load(ROOT + "animation.library = '#l'\n[[assets]]\nid = 'l'\nclips.c = '#l'"),
                "this is a library");
    }

    @Test
    void aMisspeltKeyIsAWarningWithASuggestion() {
        assertEquals(
                "[<stream>:3:25: node 'r': unknown key 'rest_postion' is kept but has no effect; did you mean 'rest_position'?]",
                load(ROOT + "bone2d.rest_postion =   [1, 2]").warnings().toString());
    }

    @Test
    void aTransformKeyOnTheNodeItselfIsAWarning() {
        assertEquals(
                "[<stream>:3:12: node 'r': unknown key 'position' is kept but has no effect; did you mean 'transform.position'?]",
                load(ROOT + "position = [1, 2]").warnings().toString());
    }

    @Test
    void aStaticBodyIsNoCauseForAWarningButAKinematicOneIs() {
        assertEquals("[]", load(ROOT + "body2d.kind = 'static'").warnings().toString());
        assertTrue(
                load(ROOT + "body2d.kind = 'kinematic'").warnings().toString().contains("not simulated"));
    }

    private static String chain(int depth) {
        return ROOT + "id = '0'\n"
                + IntStream.range(1, depth)
                        .mapToObj(
                                i -> "[[nodes]]\nname = 'b'\nid = '%d'\nparent = '%d'\nbone2d.rest_position = [1, 0]\n"
                                        .formatted(i, i - 1))
                        .collect(Collectors.joining());
    }

    @Test
    void takesRigsUpToTheLimitsAndNoFurther() {
        assertEquals(999, load(chain(1000)).instantiate().pose().world(999).x());
        assertRefused(() -> load(chain(1001)), "nested more than 1000 deep");
        String mesh = ROOT + "polygon.mesh = { indices = [[0, 1, 65534]], positions = [%s] }";
        assertEquals(
                2 * 65_535,
                load(mesh.formatted("[0.5, 1],".repeat(65_535))).setupPose().vertices(0).length);
        assertRefused(() -> load(mesh.formatted("[0.5, 1],".repeat(65_536))), "the limit is 65535");
        assertEquals(
                10_001,
                load(ROOT + "[[nodes]]\nname = 'same'\nparent = 'r'\n".repeat(10_000))
                        .document()
                        .nodes()
                        .size());
    }

    @Test
    void refusesDeepNestingOfAnyKind() {
        for (String deep : List.of(
                "x = " + "[".repeat(5000),
                "x = " + "{ a = ".repeat(5000),
                "a.".repeat(5000) + "a = 1",
                "[" + "a.".repeat(5000) + "a]")) {
            assertRefused(() -> load(ROOT + deep), "<stream>:3:");
        }
    }

    @Test
    void refusesSmallFilesThatWouldExpandPastTheLimit() {
        String big =
                ROOT + "polygon.mesh = { indices = [[0, 1, 2]], positions = '%s' }\n".formatted("A".repeat(320_000));
        assertRefused(
                () -> load(big
                        + TRACK
                        + "property = 'polygon/deform', keys = [%s] }] }"
                                .formatted("{ time = 0, value = [] },".repeat(1000))),
                "more than the limit");
        assertRefused(
                () -> load(big + "[[nodes]]\nname = 'l'\nparent = 'r'\npolygon.mesh.link = '..'\n".repeat(400)),
                "more than the limit");
    }

    private static final String[] WORDS = {
        "0",
        "-1",
        "1",
        "2",
        "1e-30",
        "3e38",
        "-3e38",
        "65535",
        "2147483647",
        "0.5",
        "nan",
        "true",
        "''",
        "'.'",
        "'..'",
        "'/'",
        "'#'",
        "'end'",
        "'ramp'",
        "'#wedge'",
        "'clips.toml'",
        "'everything.rig.toml'",
        "'AAAA'",
        "'\u00e9'",
        "[]",
        "[[]]",
        "[0]",
        "[0, 0]",
        "[3e38, 3e38]",
        "{}",
        "[{}]"
    };
    private static final Pattern TOKEN =
            Pattern.compile("\"[^\"\n]*\"|'[^'\n]*'|\\[[^\\[\\]{}\n]*\\]|-?[\\d.]+|[a-z_2]+");

    /** Swaps a word for another of the file or a troublesome one, damages a packed string, or drops a line. */
    private static String mutated(String text, Random random) {
        List<java.util.regex.MatchResult> tokens = TOKEN.matcher(text).results().toList();
        var token = tokens.get(random.nextInt(tokens.size()));
        int kind = random.nextInt(10);
        if (kind == 0) {
            return text.substring(0, text.lastIndexOf('\n', token.start()) + 1)
                    + text.substring(Math.max(token.end(), text.indexOf('\n', token.end())));
        }
        List<java.util.regex.MatchResult> packed = tokens.stream()
                .filter(each -> each.group().matches("'[\\w+/=]{8,}'"))
                .toList();
        if (kind < 4 && !packed.isEmpty()) {
            token = packed.get(random.nextInt(packed.size()));
            int at = token.start() + 1 + random.nextInt(token.group().length() - 2);
            return text.substring(0, at) + "AB/fgQ".charAt(random.nextInt(6)) + text.substring(at + 1);
        }
        char first = token.group().charAt(0);
        List<String> alike = tokens.stream()
                .map(each -> each.group())
                .filter(each -> Character.getType(each.charAt(0)) == Character.getType(first))
                .toList();
        String word = kind < 6 || Character.isLetter(first)
                ? alike.get(random.nextInt(alike.size()))
                : WORDS[random.nextInt(Character.isDigit(first) ? 12 : WORDS.length)];
        return text.substring(0, token.start()) + word + text.substring(token.end());
    }

    /** {@code -Drig2d.fuzz=N} makes it N times as long. */
    @Test
    void aDamagedRigIsRefusedOrElsePlaysAndSaves() throws IOException {
        Map<String, String> clean = new TreeMap<>();
        try (Stream<Path> files = Files.list(Version1Test.FOLDER)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".toml") && !each.endsWith("poses.toml"))
                    .toList()) {
                clean.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        List<String> names = List.copyOf(clean.keySet());
        int rounds = 90 * Integer.getInteger("rig2d.fuzz", 1);
        int played = 0;
        for (int seed = Integer.getInteger("rig2d.seed", 0), end = seed + rounds; seed < end; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            String main = seed % 3 == 0 ? "packed.rig.toml" : "everything.rig.toml";
            String damaged = seed % 3 == 2 ? names.get(random.nextInt(names.size())) : main;
            Map<String, String> texts = new HashMap<>(clean);
            for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
                texts.compute(damaged, (name, text) -> TOKEN.matcher(text).find() ? mutated(text, random) : text);
            }
            RigFiles files = path -> texts.containsKey(path)
                    ? new ByteArrayInputStream(texts.get(path).getBytes(StandardCharsets.UTF_8))
                    : null;
            played += assertDoesNotThrow(() -> exercise(files, main), "seed " + seed) ? 1 : 0;
        }
        assertTrue(played > rounds / 5, played + " played");
    }

    private static boolean exercise(RigFiles files, String name) {
        RigAsset asset;
        try {
            asset = RigAsset.load(files, name).prepare();
        } catch (RigException refusal) {
            assertTrue(refusal.getMessage().matches("(?s)[\\w.]+:\\d+:\\d+: .*"), refusal.getMessage());
            return false;
        }
        RigInstance rig = asset.instantiate();
        rig.update(0.51);
        rig.restore(rig.snapshot());
        rig.update(0.1);
        rig.bounds();
        rig.digest();
        try {
            assertEquals(
                    asset.document().nodes().size(),
                    parse(RigFormat.write(asset.document(), SaveStyle.SNAPSHOT))
                            .nodes()
                            .size());
        } catch (RigException refusal) {
            // A key that one spelling of a track ignores may mean something in the other.
            assertTrue(refusal.getMessage().contains("node 'Door'"), refusal.getMessage());
        }
        return true;
    }

    @Test
    void refusesAFloodOfEvents() {
        RigInstance rig = load(ROOT
                        + "animation = { autoplay = 'c', library.clips.c = { length = 1e-9, loop_mode = 'linear', events = [%s] } }"
                                .formatted("{ time = 0, name = 'e' },".repeat(200)))
                .instantiate();
        assertRefused(() -> rig.update(1), "more than 100000 events");
    }

    @Test
    void anEmptyFileIsNoEmptyAsset() {
        InputStream rig =
                new ByteArrayInputStream((ROOT + "animation.library = 'clips.toml'").getBytes(StandardCharsets.UTF_8));
        assertRefused(
                () -> RigAsset.load(rig, path -> InputStream.nullInputStream()),
                "clips.toml:1:1: ",
                "the file is empty");
    }
}
