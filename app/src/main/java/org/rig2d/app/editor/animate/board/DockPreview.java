package org.rig2d.app.editor.animate.board;

import java.util.function.Consumer;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.runtime.RigInstance;

/** A preview, such as a machine or a sequence, that a dock plays in the viewport in place of the current clip. */
public final class DockPreview {
    private final Playback playback;
    private final Playback.Script script;

    /** {@code start} sets a fresh instance going, and is run again for every seek. */
    public DockPreview(Editor editor, String name, Consumer<RigInstance> start) {
        playback = editor.playback();
        script = new Playback.Script(name, start);
    }

    public boolean isShown() {
        return script.equals(playback.script());
    }

    public boolean isPlaying() {
        return isShown() && playback.isPlaying();
    }

    /** Seconds since it started; 0 while it is not shown. */
    public double time() {
        return isShown() ? playback.time() : 0;
    }

    public void setPlaying(boolean on) {
        if (on && !isShown()) {
            playback.setScript(script);
        }
        if (isShown()) {
            playback.setPlaying(on);
        }
    }

    public void restart() {
        playback.setScript(script);
        playback.setPlaying(true);
    }

    /** Starts it, or stops it if it is showing. */
    public void toggle() {
        if (isShown()) {
            stop();
        } else {
            restart();
        }
    }

    /** Shows what playing to that time shows. */
    public void seek(double seconds) {
        if (!isShown()) {
            playback.setScript(script);
        }
        playback.setPlaying(false);
        playback.seek(seconds);
    }

    /** Plays it afresh to where it is, as when what it plays has been edited. */
    public void refresh() {
        if (isShown()) {
            playback.restart();
        }
    }

    /** Goes back to the current clip. */
    public void stop() {
        if (isShown()) {
            playback.setPlaying(false);
            playback.setScript(null);
        }
    }
}
