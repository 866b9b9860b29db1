package org.rig2d.core.internal.clip;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.EventSound;

/** A method key or a clip event, at a tick of its clip. {@code node} is the target of a call, and -1 for an event. */
public record TimedEvent(
        double tick,
        String name,
        List<Object> args,
        int node,
        @Nullable EventSound sound) {}
