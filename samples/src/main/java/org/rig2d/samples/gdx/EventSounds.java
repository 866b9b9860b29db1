package org.rig2d.samples.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.play.RigEvent;
import org.rig2d.core.play.RigListener;
import org.rig2d.runtime.RigAsset;

/** Plays the sounds that a rig's events report. The runtime itself makes none. */
final class EventSounds implements RigListener, Disposable {
    private final FileHandle folder;
    private final Map<String, Optional<Sound>> loaded = new HashMap<>();

    /** Loads them all now, so that none starts late. */
    EventSounds(RigAsset asset, FileHandle export) {
        folder = export.parent();
        asset.document().animator().clips().stream()
                .flatMap(clip -> clip.events().stream())
                .flatMap(event -> Stream.ofNullable(event.sound()))
                .forEach(sound -> loaded.computeIfAbsent(sound.file(), this::load));
    }

    @Override
    public void on(RigEvent event) {
        EventSound sound = event.sound();
        if (sound != null) {
            loaded.computeIfAbsent(sound.file(), this::load)
                    .ifPresent(each -> each.play(sound.volume(), 1, sound.balance()));
        }
    }

    private Optional<Sound> load(String file) {
        try {
            return Optional.of(Gdx.audio.newSound(folder.child(file)));
        } catch (GdxRuntimeException unreadable) {
            Gdx.app.error("Sound", file + " stays silent: " + unreadable.getMessage());
            return Optional.empty();
        }
    }

    @Override
    public void dispose() {
        loaded.values().forEach(sound -> sound.ifPresent(Sound::dispose));
    }
}
