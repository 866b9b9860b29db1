package org.rig2d.core.internal.playback;

import org.jspecify.annotations.Nullable;

/** Tells those who have noted something of an instance's pose or placement when that may no longer hold. */
public abstract class Changing {
    /** Knows many instances, each by an index, and is told of their changes so that it need not visit them. */
    public interface Watcher {
        /** It hears no more of that one, until it watches it again. */
        void changed(int index);

        /** The pose in rig space is as it was, at another placement. */
        void moved(Changing instance, int index, float[] placement);
    }

    private long changes;
    private @Nullable Watcher watcher;
    private int watchedAs;

    /** A number that grows whenever its pose or its placement may have changed. */
    public final long changes() {
        return changes;
    }

    /** It has one watcher at a time; the last is told of a change. */
    public final void watch(Watcher next, int index) {
        release();
        watcher = next;
        watchedAs = index;
    }

    final void noteChange() {
        changes++;
        release();
    }

    final void noteMove(float[] placement) {
        changes++;
        if (watcher != null) {
            watcher.moved(this, watchedAs, placement);
        }
    }

    private void release() {
        if (watcher != null) {
            watcher.changed(watchedAs);
            watcher = null;
        }
    }
}
