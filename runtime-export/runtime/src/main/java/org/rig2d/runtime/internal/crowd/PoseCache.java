package org.rig2d.runtime.internal.crowd;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.playback.PoseSharing;
import org.rig2d.core.internal.rig.StoredPose;

/**
 * The poses of clips at their whole ticks, shared by the members that play nothing else. An entry depends on its clip, its
 * tick and which nodes exist, so it does not matter which member or thread made it.
 */
public final class PoseCache {
    /** Ten minutes. */
    private static final int LONGEST_TICKS = 36_000;

    /** How many updates a clip's poses outlast their last use, while there is room and when there is none. */
    private static final int KEPT_IDLE = 3_600;

    private static final int KEPT_IDLE_WHEN_FULL = 60;

    private static final class Reel {
        /** Read with no lock: a pose has only final fields, so a thread that sees one sees all of it. */
        private final @Nullable StoredPose[] poses;

        private int count;
        private final long bytesEach;
        private final Object key;
        private volatile long lastUsed;

        Reel(Object key, CompiledClip clip, long bytesEach) {
            this.key = key;
            this.bytesEach = bytesEach;
            poses = new StoredPose[(int) clip.length() + 1];
        }

        /** Returns whether it was the first for that tick. */
        synchronized boolean offer(int tick, StoredPose pose) {
            if (poses[tick] != null) {
                return false;
            }
            poses[tick] = pose;
            count++;
            return true;
        }
    }

    private final long capacity;
    private final Map<Object, Reel> byClip = new ConcurrentHashMap<>();
    private final List<Reel> reels = new ArrayList<>();
    private final AtomicLong bytes = new AtomicLong();
    private volatile boolean full;
    private long updates;

    public PoseCache(long capacity) {
        this.capacity = capacity;
    }

    public long bytes() {
        return bytes.get();
    }

    /** Call between updates. It forgets the clips that nobody plays. */
    public void age() {
        updates++;
        for (int i = reels.size() - 1; i >= 0; i--) {
            Reel reel = reels.get(i);
            if (updates - reel.lastUsed > (full ? KEPT_IDLE_WHEN_FULL : KEPT_IDLE)) {
                byClip.remove(reels.remove(i).key);
                bytes.addAndGet(-reel.bytesEach * reel.count);
            }
        }
        full = false;
    }

    /** Poses an instance, through the cache if its pose is one that others may have too. */
    PoseOutcome show(Evaluator evaluator) {
        CompiledClip clip = capacity == 0 ? null : PoseSharing.soleClip(evaluator);
        if (clip == null || clip.length() > LONGEST_TICKS) {
            evaluator.pose();
            return PoseOutcome.POSED;
        }
        Object key = evaluator.buffer().wardrobe().presence().keyOf(clip);
        Reel reel = byClip.get(key);
        reel = reel != null ? reel : open(key, clip, StoredPose.bytesFor(evaluator.buffer()));
        if (reel.lastUsed != updates) {
            reel.lastUsed = updates;
        }
        int tick = PoseSharing.soleClipTick(evaluator);
        StoredPose known = reel.poses[tick];
        if (known != null) {
            evaluator.show(known);
            return PoseOutcome.CACHE_HIT;
        }
        evaluator.show(clip, tick);
        if (bytes.addAndGet(reel.bytesEach) > capacity) {
            full = true;
        } else if (reel.offer(tick, new StoredPose(evaluator.buffer()))) {

            return PoseOutcome.CACHE_MISS;
        }
        bytes.addAndGet(-reel.bytesEach);
        return PoseOutcome.CACHE_MISS;
    }

    private synchronized Reel open(Object key, CompiledClip clip, long bytesEach) {
        return byClip.computeIfAbsent(key, added -> {
            reels.add(new Reel(added, clip, bytesEach));
            return reels.get(reels.size() - 1);
        });
    }
}
