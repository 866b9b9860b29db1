package org.rig2d.studio.internal.speech;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.sound.Pcm;

/** Vowels are made here from a buzz and three resonators, at the frequencies that Peterson and Barney measured. */
class SpeechAnalysisTest {
    private static final int RATE = 16_000;

    private static void addVowel(double[] out, double from, double pitch, double... resonances) {
        double[] sound = new double[(int) (0.3 * RATE)];
        for (double at = 0; at < sound.length; at += RATE / pitch) {
            sound[(int) at] = 1;
        }
        for (int i = 1; i < sound.length; i++) {
            sound[i] += 0.95 * sound[i - 1];
        }
        for (double hertz : resonances) {
            double radius = Math.exp(-Math.PI * 80 / RATE);
            for (int i = 2; i < sound.length; i++) {
                sound[i] += 2 * radius * Math.cos(2 * Math.PI * hertz / RATE) * sound[i - 1]
                        - radius * radius * sound[i - 2];
            }
        }
        double mean = Arrays.stream(sound).average().orElseThrow();
        double peak =
                Arrays.stream(sound).map(each -> Math.abs(each - mean)).max().orElseThrow();
        for (int i = 0; i < sound.length; i++) {
            out[(int) (from * RATE) + i] = (sound[i] - mean) / peak;
        }
    }

    @ParameterizedTest
    @CsvSource({"130, 730, 1090, 270, 2290, 300, 870, 20000", "220, 850, 1220, 310, 2790, 370, 950, 900"})
    void vowelsGetTheirShapesAndPausesRest(
            double pitch, double a1, double a2, double i1, double i2, double u1, double u2, double loudness) {
        double[] voice = new double[2 * RATE];
        addVowel(voice, 0.2, pitch, a1, a2, 2600, 3700);
        addVowel(voice, 0.8, pitch, i1, i2, 3200, 3900);
        addVowel(voice, 1.4, pitch, u1, u2, 2400, 3700);
        Random room = new Random(1);
        short[] samples = new short[voice.length];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) (loudness * (voice[i] + 0.001 * room.nextGaussian()));
        }
        List<Speech.Cue> cues = SpeechAnalysis.of(new Pcm(RATE, 1, samples)).cues();
        assertEquals(
                List.of(
                        MouthShape.OPEN,
                        MouthShape.REST,
                        MouthShape.SPREAD,
                        MouthShape.REST,
                        MouthShape.PUCKER,
                        MouthShape.REST),
                Lists.map(cues, Speech.Cue::shape));
        for (int i = 0; i < cues.size(); i++) {
            assertEquals(0.2 + 0.3 * i, cues.get(i).time(), 1 / 30.0);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "mouth_A mouth_B mouth_C mouth_D mouth_E mouth_F mouth_X, mouth_X mouth_D mouth_B mouth_E",
        "AI E etc FV L MBP O rest U WQ, rest AI E O",
        "closed a i u e o, closed a i o",
        "viseme_sil viseme_PP viseme_aa viseme_E viseme_ih viseme_oh viseme_ou, viseme_sil viseme_aa viseme_ih viseme_oh",
        "Neutral Aa D Ee F L M Oh R S Uh W-Oo, Neutral Aa Ee Oh",
        "BobMouthClosed BobMouthOpen BobMouthWide BobMouthRound, BobMouthClosed BobMouthOpen BobMouthWide BobMouthRound",
        "shut talk, shut talk talk talk",
        "mouth1 mouth2, mouth1 mouth2 mouth2 mouth2"
    })
    void drawingsAreMatchedByTheUsualNames(String drawings, String restOpenSpreadRound) {
        Document rig = Document.empty("Mouth");
        NodeId slot = rig.root().id();
        for (String name : drawings.split(" ")) {
            rig = rig.with(Node.of(rig.newId(name), name, slot));
        }
        rig = rig.update(slot, node -> node.withSlot(new Slot(drawings.split(" ")[0])));
        Map<MouthShape, Value> match = Mouth.ofSlot(rig, "Mouth").match(rig);
        assertEquals(
                Stream.of(restOpenSpreadRound.split(" ")).map(Value::of).toList(),
                Lists.map(List.of(MouthShape.REST, MouthShape.OPEN, MouthShape.SPREAD, MouthShape.ROUND), match::get));
    }
}
