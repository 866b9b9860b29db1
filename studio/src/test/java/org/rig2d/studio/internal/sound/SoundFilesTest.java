package org.rig2d.studio.internal.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.support.TestData;
import org.rig2d.support.WavFiles;

/** The fixtures are 0.3 s at 22,050 Hz, encoded by ffmpeg: 440 Hz at 0.5 on the left, and 660 Hz at 0.25 on the right. */
class SoundFilesTest {
    private static final int RATE = 22_050;
    private static final int FRAMES = 6615;

    private static double tone(int frame, int side) {
        return (side == 0 ? 0.5 : 0.25) * Math.sin(2 * Math.PI * (side == 0 ? 440 : 660) * frame / RATE);
    }

    private static byte[] tones(String kind) throws IOException {
        if (!kind.equals("wav")) {
            return Files.readAllBytes(TestData.project("studio/src/test/resources/sound/tones." + kind));
        }
        short[] samples = new short[2 * FRAMES];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = Pcm.sample(tone(i / 2, i % 2));
        }
        return WavFiles.of(RATE, 2, samples);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wav", "ogg", "mp3"})
    void eachKindGivesItsSamplesWithNoPadding(String kind) throws IOException {
        Pcm pcm = SoundFiles.decode("tones", tones(kind));
        assertEquals(List.of(RATE, FRAMES), List.of(pcm.rate(), pcm.frames()));
        // One frame out of step would be off by 0.06.
        for (int i = 2000; i < 2 * FRAMES - 2000; i++) {
            assertEquals(tone(i / 2, i % 2), pcm.at(i / 2, i % 2), 0.035);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"wav", "ogg", "mp3"})
    void damagedFilesAreReadOrRefusedByName(String kind) throws IOException {
        Random random = new Random(22);
        byte[] whole = tones(kind);
        int refused = 0;
        for (int round = 0; round < 60; round++) {
            byte[] bytes = Arrays.copyOf(whole, round % 3 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            for (int i = 0; i < 4; i++) {
                bytes[random.nextInt(round % 2 == 0 ? Math.min(48, bytes.length) : bytes.length)] =
                        (byte) random.nextInt();
            }
            try {
                assertTrue(SoundFiles.decode("tones", bytes).frames() > 0);
            } catch (RigException fault) {
                assertTrue(fault.getMessage().startsWith("tones: "), fault::getMessage);
                refused++;
            }
        }
        assertTrue(refused > 0);
    }

    @Test
    void aSoundPastTheLimitIsRefused() {
        byte[] endless = WavFiles.of(4000, 1, new short[4000 * 601]);
        assertEquals(
                "hum.wav: it lasts more than 600 s, which is the limit; cut it into parts",
                assertThrows(RigException.class, () -> SoundFiles.decode("hum.wav", endless))
                        .getMessage());
    }

    @Test
    void aMixPlacesEachPassAtItsVolumeAndBalance() {
        short[] half = new short[800];
        Arrays.fill(half, (short) 16384);
        Clip clip = Clip.of("walk", 1, LoopMode.PINGPONG, List.of())
                .withEvents(List.of(ClipEvent.of(0.25f, "step").withSound(new EventSound("step.wav", 0.5f, 0.5f))));
        short[] mixed = new short[2 * 3 * SoundMix.RATE];
        new SoundMix(clip, 3, file -> new Pcm(8000, 1, half)).read(0, 1, mixed);
        Pcm mix = new Pcm(SoundMix.RATE, 2, mixed);
        for (int tenth = 0; tenth < 30; tenth++) {
            // It lasts 0.1 s, from 0.25 s, from 1.75 s on the way back, and from 2.25 s.
            boolean heard = tenth == 3 || tenth == 18 || tenth == 23;
            assertEquals(heard ? 0.125 : 0, mix.at(4800 * tenth, 0), 1e-4);
            assertEquals(heard ? 0.25 : 0, mix.at(4800 * tenth, 1), 1e-4);
        }
    }
}
