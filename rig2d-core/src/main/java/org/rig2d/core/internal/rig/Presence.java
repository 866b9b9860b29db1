package org.rig2d.core.internal.rig;

import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.rig2d.core.internal.clip.CompiledClip;

/** Which nodes exist. A node of an unworn outfit keeps its index. Wardrobes that leave out the same nodes share one. */
public final class Presence {
    private final BitSet absent;
    private final Map<CompiledClip, Object> keys = new ConcurrentHashMap<>();

    Presence(BitSet absent) {
        this.absent = absent;
    }

    public boolean has(int node) {
        return !absent.get(node);
    }

    /** Stands for a clip as it plays with these nodes, whose modifiers make its poses differ from others'. */
    public Object keyOf(CompiledClip clip) {
        if (absent.isEmpty()) {
            return clip;
        }
        Object known = keys.get(clip);
        return known != null ? known : keys.computeIfAbsent(clip, added -> new Object());
    }
}
