package org.rig2d.runtime.internal.toml;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rig2d.support.TestData;

/** Holds the short cut to tomlj: whatever it reads, tomlj reads too, to the same values at the same places. */
class PlainTomlTest {
    private static final String[] KEYS = {
        "a", "b", "a.b", "b . a", "a.b.c", "'a'", "\"b\".c", "\"\"", "1", "-_", "\"😀\""
    };
    private static final String[] VALUES = {
        "0",
        "-0",
        "17",
        "-0.0",
        "0.1",
        "123456.789012345",
        "0.30000000000000004",
        "1e3",
        "1.5E-7",
        "0e0",
        "1e+02",
        "1e999",
        "1e-999",
        "999999999999999999",
        "9223372036854775808",
        "01",
        "1.",
        ".5",
        "+1",
        "1_0",
        "0x1F",
        "nan",
        "true",
        "false",
        "1979-05-27",
        "07:32:00",
        "''",
        "\"\"",
        "'c:\\x'",
        "\"\\u00e9\\n\\\"\\\\\"",
        "\"\\ud800\"",
        "\"\\q\"",
        "'é😀\t'",
        "'''a'''",
        "\"\"\"a\"\"\"",
        "'#'",
        "[]",
        "{}"
    };
    private static final String MARKS = "[]{}=,.#'\"\\ \t\n-e0\u0001\u007f\u0085";

    private static String value(Random random, int depth) {
        int kind = depth > 2 ? 9 : random.nextInt(8);
        if (kind > 1) {
            return VALUES[random.nextInt(random.nextBoolean() ? 8 : VALUES.length)];
        }
        return IntStream.range(0, random.nextInt(4))
                .mapToObj(i -> (kind == 0 ? "" : KEYS[random.nextInt(KEYS.length)] + " = ") + value(random, depth + 1))
                .collect(Collectors.joining(
                        random.nextInt(5) == 0 ? ", # c\n " : ", ", kind == 0 ? "[" : "{ ", kind == 0 ? "]" : " }"));
    }

    private static String text(Random random) {
        StringBuilder text = new StringBuilder();
        for (int lines = 1 + random.nextInt(5); lines > 0; lines--) {
            String key = KEYS[random.nextInt(random.nextBoolean() ? 5 : KEYS.length)];
            int kind = random.nextInt(5);
            text.append(kind == 0 ? "[" + key + "]" : kind == 1 ? " [[" + key + "]]" : key + " = " + value(random, 0))
                    .append('\n');
        }
        if (random.nextInt(3) == 0) {
            int at = text.offsetByCodePoints(0, random.nextInt(text.codePointCount(0, text.length())));
            text.replace(
                    at,
                    random.nextBoolean() ? at : text.offsetByCodePoints(at, 1),
                    "" + MARKS.charAt(random.nextInt(MARKS.length())));
        }
        return text.toString();
    }

    private static String dump(Cell cell) {
        if (cell.value instanceof TomlFields fields) {
            return cell.place()
                    + fields.cells.entrySet().stream()
                            .map(each -> each.getKey() + "=" + dump(each.getValue()))
                            .toList();
        }
        return cell.place()
                + (cell.isList()
                        ? "list" + cell.list().stream().map(PlainTomlTest::dump).toList()
                        : cell.value.getClass().getSimpleName() + cell.value);
    }

    private static boolean agrees(String text) {
        Cell quick = new PlainToml(new TomlFile("", "", new ReadLog()), text).read();
        if (quick != null) {
            assertEquals(
                    assertDoesNotThrow(() -> dump(FullToml.read(new TomlFile("", "", new ReadLog()), text)), text),
                    dump(quick),
                    text);
        }
        return quick != null;
    }

    @Test
    void agreesWithTomljOnRandomTexts() {
        Random random = new Random(11);
        int rounds = Integer.getInteger("rig2d.fuzz", 1) * 10_000;
        long read =
                IntStream.range(0, rounds).filter(round -> agrees(text(random))).count();
        assertTrue(read > rounds / 5 && read < rounds * 4L / 5, read + " were plain");
    }

    /** A save writes these for unknown keys, and must be able to read them back however large the rig is. */
    @Test
    void readsDatesAndRareNumbersItself() {
        assertTrue(agrees("a = [1979-05-27, 07:32:00, 1979-05-27T07:32:00.5, 1979-05-27T07:32:00-08:00]"));
        assertTrue(agrees("a = { b = nan, c = -inf, d = 9223372036854775807, e = +1_000, f = 0x1F}"));
    }

    @Test
    void readsOurSampleItself() throws IOException {
        assertTrue(agrees(Files.readString(TestData.project("samples/pip/pip.rig.toml"))));
    }
}
