package org.rig2d.ik.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;

/** Scrubs a clip by one local channel of a bone or by a parameter, and lays it over the pose. */
final class Driver extends ModifierSolver {
    /** The channels that can drive, in the order of a node's local channels. */
    static final List<Property> CHANNELS = List.of(
            Property.POSITION_X,
            Property.POSITION_Y,
            Property.ANGLE,
            Property.SCALE_X,
            Property.SCALE_Y,
            Property.SKEW);

    private final CompiledClip clip;
    private final DriverSettings settings;
    private final int sourceAt;
    private final boolean wraps;

    /** The rotations that the clip overrides, and the slot that keeps the way round of each. */
    private final int[] anglesAt;

    private final int[] turnSlots;

    Driver(ModifierSite site, CompiledClip clip) {
        super(site, IntStream.empty(), Arrays.stream(clip.keyedNodes()));
        this.clip = clip;
        settings = site.modifier().driver();
        sourceAt = settings.channel().parameterName().isEmpty()
                ? site.binder().local(site.first()) + partOf(settings.channel())
                : site.binder().channel(0, settings.channel());
        wraps = settings.channel().isRotation() && Math.abs(settings.to() - settings.from()) < Trig.TAU;
        anglesAt = settings.mode() == LayerMode.OVERRIDE ? clip.angleChannels() : new int[0];
        turnSlots = Arrays.stream(anglesAt)
                .map(at -> site.binder().turnSlot(site.channel("enabled"), site.channel("mix")))
                .toArray();
    }

    /** Which of a node's local channels that is, or -1. */
    static int partOf(Property channel) {
        return channel.isRotation() ? PoseBuffer.ANGLE : CHANNELS.indexOf(channel);
    }

    /** Whether the clip keys the very channel that scrubs it. */
    boolean drivesItself() {
        return !Float.isNaN(clip.valueOf(sourceAt, 0, Float.NaN));
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState state) {
        float[] channels = pose.channels();
        float mix = mix(channels);
        float off = channels[sourceAt] - (settings.from() + settings.to()) / 2;
        float range = settings.to() - settings.from();
        // An elbow at 370° is as bent as one at 10°.
        off = wraps ? Trig.wrap(off) : off;
        float share = range == 0 ? (off >= 0 ? 1 : 0) : Math.max(0, Math.min(1, 0.5f + off / range));
        if (mix > 0 && share >= 0) {
            float time = share * clip.source().length();
            for (int i = 0; i < anglesAt.length; i++) {
                float from = channels[anglesAt[i]];
                float to = clip.valueOf(anglesAt[i], time, from);
                channels[anglesAt[i]] = mix == 1 ? to : pose.turned(turnSlots[i], from, Trig.wrap(to - from), mix);
            }
            if (settings.mode() == LayerMode.OVERRIDE) {
                clip.overrideAllButAngles(time, channels, mix);
            } else {
                clip.layer(time, channels, mix, LayerMode.ADDITIVE, null);
            }
        }
    }
}
