package org.rig2d.app.play;

import java.util.List;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.play.Snapshot;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** The state of the play window, and the actions of its keys. */
public final class PlaySession {
    private static final float FADE_SECONDS = 0.15f;
    private static final int SECONDS_TO_FRAME = 2;
    private static final int LOOKS_A_SECOND = 8;
    private static final float MARGIN = 1.15f;

    private final String name;
    private final RigInstance instance;
    private Snapshot beginning;
    private Bounds reach;
    private float zoom = 1;
    private boolean paused;
    private boolean flipped;

    public PlaySession(String name, RigInstance instance) {
        this.name = name;
        this.instance = instance;
        beginning = instance.snapshot();
        reach = lookAhead();
    }

    RigInstance instance() {
        return instance;
    }

    void update(double seconds) {
        if (!paused) {
            instance.update(seconds);
        }
    }

    void togglePause() {
        paused = !paused;
    }

    void flip() {
        flipped = !flipped;
        instance.setFlip(flipped, false);
        instance.teleport();
    }

    void restart() {
        instance.restore(beginning);
        instance.setFlip(flipped, false);
        instance.teleport();
        paused = false;
    }

    /** Goes that many clips on, or back. The state machine would take over again, so it is turned off. */
    void stepClip(int by) {
        List<String> clips = instance.player().clips();
        if (clips.isEmpty()) {
            return;
        }
        if (instance.hasMachine()) {
            instance.machine().setEnabled(false);
        }
        String current = instance.player().currentClip();
        int from = current != null ? clips.indexOf(current) : by > 0 ? -1 : 0;
        instance.player().stopSequence();
        instance.player().play(clips.get(Math.floorMod(from + by, clips.size())), FADE_SECONDS);
        paused = false;
        beginning = instance.snapshot();
        reach = lookAhead();
    }

    void zoom(double steps) {
        zoom = (float) Math.max(0.05, Math.min(50, zoom * Math.pow(1.15, steps)));
    }

    void reload(RigAsset asset) {
        instance.reload(asset);
        beginning = instance.snapshot();
    }

    /** The world rectangle for a window of that width over height. */
    Bounds view(float aspect) {
        float halfHeight = Math.max(1e-3f, Math.max(reach.height(), reach.width() / aspect)) * MARGIN / 2 / zoom;
        Vec2 centre = reach.center();
        float x = flipped ? -centre.x() : centre.x();
        return new Bounds(
                x - halfHeight * aspect, centre.y() - halfHeight, x + halfHeight * aspect, centre.y() + halfHeight);
    }

    String title() {
        String clip = instance.player().currentClip();
        return name + (clip == null ? "" : ": " + clip) + (paused ? " (paused)" : "")
                + "  |  Left/Right: clip, Space: pause, R: restart, F: flip, wheel: zoom";
    }

    /** The box around the next seconds of play, unflipped, so that the camera can stand still. */
    private Bounds lookAhead() {
        Bounds all = null;
        for (int look = 0; look <= SECONDS_TO_FRAME * LOOKS_A_SECOND; look++) {
            Bounds now = instance.pose().bounds();
            all = now == null ? all : now.union(all);
            instance.update(1.0 / LOOKS_A_SECOND);
        }
        instance.restore(beginning);
        return all == null ? new Bounds(-1, -1, 1, 1) : all;
    }
}
