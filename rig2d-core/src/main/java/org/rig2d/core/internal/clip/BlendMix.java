package org.rig2d.core.internal.clip;

import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.internal.curve.StepSync;

/**
 * The clips of one blend space at their present weights. It is scratch that one playhead reuses: {@link #weigh} comes
 * before every use. A place in it is a tick of a pass that lasts {@code length} ticks, and each clip is at the same share
 * of its own length. A clip that does not key a channel counts as leaving it alone.
 */
public final class BlendMix {
    private CompiledSpace space;
    private float[] weights = {};

    /** The points that have any weight, and for each its clip's time and the row of that. */
    private int[] active = {};

    private float[] times = {};
    private int[] rows = {};
    private int count;

    /** Where it was last weighed. */
    private float atX = Float.NaN;

    private float atY;

    public BlendMix(CompiledSpace space) {
        this.space = space;
    }

    /** Takes the weights of a space at these values of its parameters. */
    public void weigh(CompiledSpace weighed, float x, float y) {
        if (space == weighed && x == atX && y == atY) {
            return;
        }
        atX = x;
        atY = y;
        space = weighed;
        int points = space.clips.length;
        if (weights.length < points) {
            weights = new float[points];
            active = new int[points];
            times = new float[points];
            rows = new int[points];
        }
        space.weigh(x, y, weights);
        count = 0;
        for (int point = 0; point < points; point++) {
            if (weights[point] != 0) {
                active[count++] = point;
            }
        }
    }

    /** How many clips have any weight. */
    public int count() {
        return count;
    }

    /** One of those that have weight. */
    public CompiledClip clip(int index) {
        return space.clips[active[index]];
    }

    public float weight(int index) {
        return weights[active[index]];
    }

    /** The clip of most weight, one that moves before its equals; null if none has any. */
    public @Nullable CompiledClip heaviest() {
        int best = -1;
        for (int i = 0; i < count; i++) {
            if (best < 0
                    || weight(i) > weight(best)
                    || (weight(i) == weight(best) && !clip(best).moves())) {
                best = i;
            }
        }
        return best < 0 ? null : clip(best);
    }

    /** In ticks, the mean length of the clips that move, by weight; {@code otherwise} if none of them has any. */
    public double length(double otherwise) {
        double total = 0;
        double mean = otherwise;
        for (int i = 0; i < count; i++) {
            if (clip(i).moves()) {
                double own = space.sync == null ? clip(i).length() : space.sync.ticksUpTo(active[i], space.steps());
                mean = total == 0 ? own : mean + (own - mean) * weight(i) / (total + weight(i));
                total += weight(i);
            }
        }
        return mean;
    }

    /** For clips that keep step, writes the share of the pass's time that has gone at each step and at its end. */
    public void shareOut(double[] shares) {
        StepSync sync = Objects.requireNonNull(space.sync);
        for (int step = 0; step <= sync.steps(); step++) {
            shares[step] = 0;
            for (int i = 0; i < count; i++) {
                shares[step] += clip(i).moves() ? weight(i) * sync.ticksUpTo(active[i], step) : 0;
            }
        }
        double whole = shares[sync.steps()];
        for (int step = 0; step <= sync.steps(); step++) {
            shares[step] = whole > 0 ? shares[step] / whole : (double) step / sync.steps();
        }
    }

    /** The weight of the clips that key a channel. */
    public float share(int channel) {
        float share = 0;
        for (int i = 0; i < count; i++) {
            share += clip(i).keysChannel(channel) ? weight(i) : 0;
        }
        return share;
    }

    /** One plain number's blended value, where it would otherwise be {@code below}. */
    public float valueOf(int channel, double tick, double length, float below) {
        float sum = 0;
        float share = 0;
        for (int i = 0; i < count; i++) {
            sum += weight(i) * clip(i).valueOf(channel, clip(i).secondsAt(tick, length), below);
            share += weight(i);
        }
        return sum + (1 - share) * below;
    }

    /**
     * Writes the blend to {@code out}, which may be {@code below} itself. The position whose x channel is {@code heldAt},
     * unless that is -1, stays as the clips begin it.
     */
    public void sample(double tick, double length, float[] below, float[] out, int heldAt) {
        seek(tick, length);
        for (CompiledSpace.Channel channel : space.channels) {
            float value = blended(channel, below[channel.at()], true, heldAt);
            if (!Float.isNaN(value)) {
                out[channel.at()] = value;
            }
        }
        for (CompiledSpace.Deform deform : space.deforms) {
            deform(deform, below, out, 1, false);
        }
    }

    /** Lays the blend over what {@code out} holds, as {@link CompiledClip#layer} does one clip. */
    public void layer(
            double tick,
            double length,
            float[] out,
            float weight,
            LayerMode mode,
            @Nullable BitSet mask,
            WayRound way,
            int heldAt) {
        seek(tick, length);
        boolean additive = mode == LayerMode.ADDITIVE;
        for (CompiledSpace.Channel channel : space.channels) {
            if (mask == null || mask.get(channel.node()) || channel.at() < space.parameterCount) {
                int at = channel.at();
                ChannelKind kind = channel.kind();
                float unchanged = additive && kind != ChannelKind.SWITCH ? channel.rest() : out[at];
                float value = blended(channel, unchanged, !additive, heldAt);
                if (!Float.isNaN(value)) {
                    float mixed = additive
                            ? kind.add(out[at], value, channel.rest(), weight, at, way)
                            : kind.blend(out[at], value, weight, at, way);
                    out[at] = weight == 0 ? out[at] : mixed;
                }
            }
        }
        if (additive && mask == null && weight != 0) {
            addDeforms(out, weight);
            return;
        }
        for (CompiledSpace.Deform deform : space.deforms) {
            if (weight != 0 && (mask == null || mask.get(deform.node()))) {
                deform(deform, out, out, additive ? weight : Math.min(1, weight), additive);
            }
        }
    }

    /** Clip by clip, where {@link #deform} goes mesh by mesh. Each channel gets the same sums in the same order. */
    private void addDeforms(float[] out, float weight) {
        for (int i = 0; i < count; i++) {
            StillDeforms still = space.stills[active[i]];
            float share = weight * weight(i);
            if (still != null && share > 0) {
                still.add(share, out);
            } else {
                for (DeformLane lane : clip(i).deforms) {
                    lane.apply(times[i], out, 1, share);
                }
            }
        }
    }

    private void seek(double tick, double length) {
        for (int i = 0; i < count; i++) {
            times[i] = clip(i).secondsAt(tick, length);
            rows[i] = clip(i).table.rowAt(times[i]);
        }
    }

    /** NaN where the blend leaves the channel alone. What steps goes to the heaviest clip, from half weight on. */
    private float blended(CompiledSpace.Channel channel, float unchanged, boolean turns, int heldAt) {
        boolean held = heldAt >= 0 && (channel.at() == heldAt || channel.at() == heldAt + 1);
        float sum = 0;
        float share = 0;
        float most = Float.NEGATIVE_INFINITY;
        float heaviest = Float.NaN;
        for (int i = 0; i < count; i++) {
            int lane = channel.lanes()[active[i]];
            if (lane >= 0) {
                LaneTable table = clip(i).table;
                float value = held
                        ? clip(i).valueOf(channel.at(), 0, 0)
                        : CubicPieces.value(table.data, table.cells[rows[i] + lane], times[i]);
                value += turns && channel.turns().length > 0 ? channel.turns()[active[i]] : 0;
                sum += weight(i) * value;
                share += weight(i);
                heaviest = weight(i) > most ? value : heaviest;
                most = Math.max(most, weight(i));
            }
        }
        if (channel.kind() == ChannelKind.STEP) {
            return share >= 0.5f || most >= 0.5f ? heaviest : Float.NaN;
        }
        return Float.isNaN(heaviest) ? Float.NaN : sum + (1 - share) * unchanged;
    }

    private void deform(CompiledSpace.Deform deform, float[] below, float[] out, float weight, boolean additive) {
        float share = 0;
        boolean keyed = false;
        for (int i = 0; i < count; i++) {
            keyed |= deform.lanes()[active[i]] != null;
            share += deform.lanes()[active[i]] == null ? 0 : weight(i);
        }
        if (keyed && below != out) {
            System.arraycopy(below, deform.at(), out, deform.at(), deform.width());
        }
        float kept = additive ? 1 : 1 - share * weight;
        for (int i = 0; i < count; i++) {
            DeformLane lane = deform.lanes()[active[i]];
            if (lane != null) {
                lane.apply(times[i], out, kept, weight * weight(i));
                kept = 1;
            }
        }
    }
}
