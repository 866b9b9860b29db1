package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.app.speech.SpokenLine;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.Value;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;
import org.rig2d.support.WavFiles;

/** {@code rig2d lipsync}, and the way of a sound through saving, importing and exporting. */
class LipsyncCommandTest {
    private static final String RIG = """
            [[parameters]]
            name = "jaw"
            min = 0.0
            max = 10.0
            [[nodes]]
            name = "Face"
            [[nodes]]
            name = "Mouth"
            parent = "Face"
            slot.active = "rest"
            """
            + Stream.of("rest", "MBP", "AI", "O", "shout")
                    .map("[[nodes]]\nname = '%s'\nparent = 'Face/Mouth'\n"::formatted)
                    .collect(Collectors.joining());

    /** Each shuts the lips at 0.5 s, opens wide at 1, rounds at 1.5 and rests at 2. */
    private static final Map<String, String> CUES = new TreeMap<>(Map.of(
            "tsv", "\ufeff0.00\tX\r\n0.50\tA\r\n1.00\tD\r\n1.50\tE\r\n2.00\tX\r\n",
            "json", """
                    {"metadata": {"soundFile": "C:\\\\takes\\\\line.wav"}, "mouthCues": [{"start": 0.5, "end": 1, "value": "A"},
                     {"start": 1, "end": 1.5, "value": "D"}, {"start": 1.5, "end": 2, "value": "E"}]}""",
            "xml", """
                    <?xml version="1.0" encoding="utf-8"?><rhubarbResult><mouthCues><mouthCue start="0.50" end="1.00">A</mouthCue>
                    <mouthCue start="1.00" end="1.50">D</mouthCue><mouthCue start="1.50" end="2.00">E</mouthCue></mouthCues></rhubarbResult>""",
            "dat", "MohoSwitch1\n1 rest\n13 MBP\n25 AI\n37 O\n49 rest\n",
            "pgo",
                    "lipsync version 1\nline.wav\n12\n24\n1\n\tVoice 1\n\tmao\n\t1\n\t\tmao\n\t\t6\n\t\t23\n\t\t1\n\t\t\tmao 6 23 3\n\t\t\t\t6 MBP\n\t\t\t\t12 AI\n\t\t\t\t18 O\n",
            "pg2", """
                    // take 2
                    {"fps": 10, "voices": [{"name": "V", "phrases": [{"words": [{"end_frame": 19, "phonemes":
                     [{"frame": 5, "text": "M"}, {"frame": 10, "text": "AA1"}, {"frame": 15, "text": "OW0"}]}]}]}]}"""));

    private static final Path HELLO = TestData.project("samples/pip/sounds/hello.ogg");

    @TempDir
    Path folder;

    private Path rig;
    private String errors = "";

    @BeforeEach
    void writeRig() throws IOException {
        rig = Files.writeString(folder.resolve("face.rig.toml"), RIG);
    }

    private int run(Object... args) {
        StringWriter err = new StringWriter();
        int code = Rig2dCommand.run(
                new PrintWriter(new StringWriter()),
                new PrintWriter(err),
                Stream.of(args).map(Object::toString).toArray(String[]::new));
        errors = err.toString();
        return code;
    }

    private Path cues(String kind) throws IOException {
        return Files.writeString(folder.resolve("line." + kind), CUES.get(kind));
    }

    private static Clip clipOf(Path file) {
        return RigFormat.load(file).document().animator().clip("say");
    }

    private String keys() {
        return clipOf(rig).tracks().get(0).keys().stream()
                .map(key -> Math.round(30 * key.time()) + ":"
                        + (key.value() instanceof Value.Text text
                                ? text.text()
                                : Math.round(key.value().numbers().get(0))))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tsv", "json", "xml", "dat", "pgo", "pg2"})
    void eachKindOfCuesGivesTheSameKeysAndFindsItsRecording(String kind) throws IOException {
        Files.write(folder.resolve("line.wav"), WavFiles.of(8000, 1, new short[16_000]));
        assertEquals(0, run("lipsync", rig, cues(kind), "-o", rig, "--slot", "Mouth", "--clip", "say"), () -> errors);
        assertEquals("0:rest 15:MBP 30:AI 45:O 60:rest", keys());
        assertEquals(
                List.of(ClipEvent.of(0, "line").withSound(EventSound.of("line.wav"))),
                clipOf(rig).events());
    }

    @Test
    void aCorrectionIsRememberedAndASecondLineLeavesTheFirst() throws IOException {
        assertEquals(0, run("lipsync", rig, cues("tsv"), "-o", rig, "--clip", "say", "--shape", "open=shout"));
        assertEquals(0, run("lipsync", rig, cues("tsv"), "-o", rig, "--clip", "say", "--at", 3));
        assertEquals("0:rest 15:MBP 30:shout 45:O 60:rest 90:rest 105:MBP 120:shout 135:O 150:rest", keys());
    }

    @Test
    void aParameterIsShutThroughAPause() throws IOException {
        assertEquals(0, run("lipsync", rig, cues("tsv"), "-o", rig, "--clip", "say", "--parameter", "jaw"));
        assertEquals("0:0 28:0 30:10 43:10 45:7 58:7 60:0", keys());
    }

    @Test
    void aRecordingGoesWithTheRigIntoExportsAndBackFromSpine() throws IOException {
        Path said = folder.resolve("out/said.rig.toml");
        assertEquals(0, run("lipsync", rig, HELLO, "-o", said, "--slot", "Mouth", "--clip", "say"), () -> errors);
        assertEquals(
                EventSound.of("said.sounds/hello.ogg"),
                clipOf(said).events().get(0).sound());
        Files.writeString(
                said, Files.readString(said).replace("hello.ogg\"", "hello.ogg\", volume = 0.5, balance = -0.25"));

        assertEquals(0, run("export", said, "-o", folder.resolve("spine"), "--format", "spine"), () -> errors);
        Path back = folder.resolve("back/back.rig.toml");
        assertEquals(0, run("import", folder.resolve("spine/said.json"), "-o", back), () -> errors);
        assertEquals(0, run("export", back, "-o", folder.resolve("game")), () -> errors);
        RigInstance face = RigAsset.load(folder.resolve("game/back.rig.toml")).instantiateStopped();
        List<EventSound> heard = new ArrayList<>();
        face.listen(event -> Stream.ofNullable(event.sound()).forEach(heard::add));
        face.player().play("say");
        face.update(0.1);
        assertEquals(List.of(new EventSound(heard.get(0).file(), 0.5f, -0.25f)), heard);
        assertEquals(
                -1,
                Files.mismatch(
                        HELLO, folder.resolve("game").resolve(heard.get(0).file())));

        Files.delete(back.resolveSibling(clipOf(back).events().get(0).sound().file()));
        assertEquals(0, run("export", back, "-o", folder.resolve("game")));
        assertTrue(errors.contains("is missing, so its events will be silent"), errors);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bad.tsv | 0.0 X/0.5 Zz | bad.tsv:2:1: 'Zz' is no mouth",
                "bad.tsv | 0.0 X/1e9 A | bad.tsv:2:1: a cue is at",
                "bad.pgo | lipsync version 1/a.wav/24/10/999999999 | bad.pgo:5:1: the file ends too soon",
                "bad.wav | not a sound | bad.wav: this is no WAV, Ogg or MP3 file"
            })
    void aBadSourceIsPlacedAndLeavesTheRig(String name, String text, String message) throws IOException {
        assertEquals(
                1, run("lipsync", rig, Files.writeString(folder.resolve(name), text.replace('/', '\n')), "-o", rig));
        assertTrue(errors.contains(message), errors);
        assertEquals(RIG, Files.readString(rig));
    }

    @Test
    void fuzzedCuesAreReadOrRefusedByName() throws IOException {
        Random random = new Random(22);
        List<String> scraps = List.of("", "-", "9999999999", "\n", "e99", "\"", "<", "[", "null", "\0", " ", ".");
        Path file = folder.resolve("fuzzed.txt");
        int refused = 0;
        for (String whole : CUES.values()) {
            for (int round = 0; round < 80; round++) {
                int at = random.nextInt(whole.length());
                String rest = whole.substring(Math.min(whole.length(), at + random.nextInt(round % 8 == 0 ? 400 : 4)));
                Files.deleteIfExists(file);
                Files.writeString(file, whole.substring(0, at) + scraps.get(random.nextInt(scraps.size())) + rest);
                try {
                    assertTrue(SpokenLine.read(file, 24, "").speech().seconds() <= 3600);
                } catch (RigException fault) {
                    assertTrue(fault.getMessage().startsWith(file.toString()), fault::getMessage);
                    refused++;
                }
            }
        }
        assertTrue(refused > 100 && refused < 470, "refused " + refused);
    }
}
