package org.rig2d.app.editor.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.studio.internal.sound.SoundMix;
import org.rig2d.support.WavFiles;

/** Pip's line lasts about 4 s. The speaker here has a clock that the test moves. */
class SoundPreviewTest extends HeadlessEditor {
    private final List<String> calls = new ArrayList<>();
    private double position;
    private boolean unplugged;

    private final Speaker speaker = new Speaker() {
        @Override
        public void play(SoundMix mix, double from, double speed, double seconds) {
            calls.add(String.format(Locale.ROOT, "%s %.1f x%.1f", seconds < 1 ? "scrub" : "play", from, speed));
            position = from;
        }

        @Override
        public void stop() {
            calls.add("stop");
        }

        @Override
        public double position() {
            return position;
        }

        @Override
        public boolean lacksDevice() {
            return unplugged;
        }
    };

    @Override
    protected List<Feature> features() {
        return Lists.map(
                super.features(), feature -> feature instanceof SoundFeature ? new SoundFeature(speaker) : feature);
    }

    private void listen(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            position += editor.playback().speed().get() / 30;
            editor.playback().advance(1 / 30.0);
        }
    }

    @Test
    void soundFollowsScrubsLoopsStallsAndSpeed() {
        openPip();
        editor.workspace().set(Workspace.ANIMATE);
        editor.playback().setClip("hello");
        seek(90);
        editor.playback().setPlaying(true);
        listen(60);
        assertEquals(List.of("scrub 3.0 x1.0", "play 3.0 x1.0"), calls, "it goes round the loop without a break");

        seek(30);
        position += 0.5;
        listen(1);
        editor.playback().speed().set(0.5);
        editor.playback().setPlaying(false);
        assertEquals(
                List.of("play 1.0 x1.0", "play 1.0 x1.0", "play 1.0 x0.5", "stop"), calls.subList(2, calls.size()));

        unplugged = true;
        seek(3);
        assertNotice("no sound device");
        editor.notices().dismiss(editor.notices().shown().get(0));
        seek(4);
        assertEquals(List.of(), notices());
    }

    @Test
    void anAddedSoundIsCopiedBesideTheRigAndADamagedOneChangesNothing(@TempDir Path elsewhere) throws IOException {
        animate(puppet());
        Document before = document();
        dialogs.choose(Files.writeString(elsewhere.resolve("bad.ogg"), "OggS, and no more"));
        run("sound.add");
        assertNotice("bad.ogg: the sound is damaged");
        assertEquals(before, document());

        dialogs.choose(Files.write(elsewhere.resolve("Шаг.WAV"), WavFiles.of(8000, 1, new short[800])));
        seek(6);
        oneStep("Add sound", () -> run("sound.add"));
        Path saved = saveAs("hero.rig.toml");
        editor.undo();
        editor.redo();
        String copy = "hero.sounds/Шаг.WAV";
        assertEquals(List.of(copy), SoundPaths.of(document()));
        assertTrue(Files.readString(saved).contains("format_version = 2"));
        assertEquals(0.1, editor.sounds().get(copy).pcm().seconds());

        Files.delete(folder.resolve(copy));
        bench.polling().fire();
        assertNotice("the sound '" + copy + "' is missing");
    }
}
