package org.rig2d.core.internal.clip;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.internal.curve.BlendWeights;
import org.rig2d.core.internal.curve.StepSync;
import org.rig2d.core.internal.math.Trig;

/** A blend space bound to one rig's channels. Immutable, and shared; a {@link BlendMix} plays it. */
public final class CompiledSpace {
    /** Stands in for a parameter that the rig lacks, which is among its faults. */
    private static final Parameter MISSING = Parameter.of("missing", 0, 1, 0);

    /**
     * One channel that some of the clips key.
     *
     * @param lanes for each point, its clip's lane of the channel, or -1
     * @param turns for each point, the whole turns that bring its rotation near its neighbour's; empty for other channels
     */
    record Channel(int at, int node, ChannelKind kind, float rest, int[] lanes, float[] turns) {}

    /** One mesh that some of the clips deform, with each point's lane or null. */
    record Deform(int at, int width, int node, @Nullable DeformLane[] lanes) {}

    /** For each point; one that names no clip has an empty one. */
    final CompiledClip[] clips;

    final @Nullable StepSync sync;
    final BlendWeights weights;
    final Channel[] channels;
    final Deform[] deforms;

    /** The same deforms by point, where they are of that kind. */
    final @Nullable StillDeforms[] stills;

    final int parameterCount;

    private final Parameter x;
    private final Parameter y;
    private final int channelX;
    private final int channelY;

    /** The parameters' channels are their places in {@code parameters}. */
    CompiledSpace(BlendSpace space, List<CompiledClip> members, List<Parameter> parameters) {
        clips = members.toArray(CompiledClip[]::new);
        sync = StepSync.of(
                space.sync(), members.stream().map(CompiledClip::source).toList());
        for (int point = 0; sync != null && point < clips.length; point++) {
            StepSync.Timing timing = sync.timing(point);
            clips[point] = timing == null ? clips[point] : new CompiledClip(clips[point], timing, sync.steps());
        }
        List<String> names = parameters.stream().map(Parameter::name).toList();
        channelX = names.indexOf(space.x());
        channelY = names.indexOf(space.y());
        x = channelX < 0 ? MISSING : parameters.get(channelX);
        y = channelY < 0 ? MISSING : parameters.get(channelY);
        weights = new BlendWeights(
                space, x, space.y().isEmpty() ? null : y, members.stream().noneMatch(CompiledClip::moves));
        Map<Integer, Channel> byChannel = new TreeMap<>();
        Map<Integer, Deform> byMesh = new TreeMap<>();
        for (int point = 0; point < clips.length; point++) {
            CompiledClip clip = clips[point];
            for (int lane = 0; lane < clip.channels.length; lane++) {
                if (!byChannel.containsKey(clip.channels[lane])) {
                    byChannel.put(clip.channels[lane], channel(space, clip, lane));
                }
            }
            for (DeformLane lane : clip.deforms) {
                byMesh.computeIfAbsent(
                                lane.channel,
                                at -> new Deform(at, lane.width(), lane.node, new DeformLane[clips.length]))
                        .lanes[point] = lane;
            }
        }
        channels = byChannel.values().toArray(Channel[]::new);
        deforms = byMesh.values().toArray(Deform[]::new);
        stills = Arrays.stream(clips).map(clip -> StillDeforms.of(clip.deforms)).toArray(StillDeforms[]::new);
        parameterCount = parameters.size();
    }

    private Channel channel(BlendSpace space, CompiledClip first, int lane) {
        int at = first.channels[lane];
        int[] lanes = Arrays.stream(clips)
                .mapToInt(clip -> Math.max(-1, Arrays.binarySearch(clip.channels, at)))
                .toArray();
        float[] turns = first.kinds[lane] == ChannelKind.ANGLE ? turns(space, at, first.rests[lane]) : new float[0];
        return new Channel(at, first.nodes[lane], first.kinds[lane], first.rests[lane], lanes, turns);
    }

    /**
     * Chooses the way round once, so that it can't flip as the parameters move. Outward from the clip nearest to rest,
     * each short-way rotation starts within half a turn of the nearest point that is settled.
     */
    private float[] turns(BlendSpace space, int channel, float rest) {
        float[] turns = new float[clips.length];
        float[] starts = new float[clips.length];
        int next = 0;
        for (int i = 0; i < clips.length; i++) {
            starts[i] = clips[i].valueOf(channel, clips[i].secondsAt(0, 1), rest);
            next = Math.abs(starts[i] - rest) < Math.abs(starts[next] - rest) ? i : next;
        }
        boolean[] settled = new boolean[clips.length];
        double[] distance = new double[clips.length];
        Arrays.fill(distance, Double.POSITIVE_INFINITY);
        while (next >= 0) {
            int from = next;
            settled[from] = true;
            next = -1;
            for (int i = 0; i < clips.length; i++) {
                if (settled[i]) {
                    continue;
                }
                double alongX =
                        (space.points().get(i).x() - space.points().get(from).x()) / (double) (x.max() - x.min());
                double alongY =
                        (space.points().get(i).y() - space.points().get(from).y()) / (double) (y.max() - y.min());
                if (alongX * alongX + alongY * alongY < distance[i]) {
                    distance[i] = alongX * alongX + alongY * alongY;
                    double whole = Math.rint((starts[from] + turns[from] - starts[i]) / Trig.TAU);
                    turns[i] = clips[i].turnsShortWay(channel) ? (float) (whole * Trig.TAU) : 0;
                }
                next = next < 0 || distance[i] < distance[next] ? i : next;
            }
        }
        return turns;
    }

    /** The channel of its first parameter, or -1. */
    public int channelX() {
        return channelX;
    }

    /** The channel of its second parameter, or -1. */
    public int channelY() {
        return channelY;
    }

    /** Whether any of its clips keys a parameter. */
    public boolean keysParameters() {
        return channels.length > 0 && channels[0].at < parameterCount;
    }

    /** How many steps a pass has, if its clips keep step; otherwise 0. */
    public int steps() {
        return sync == null ? 0 : sync.steps();
    }

    /** Whether it can go further than any one of its clips. */
    public boolean addsUp() {
        return weights.addsUp();
    }

    void weigh(float atX, float atY, float[] out) {
        weights.weigh(x.clamp(atX), y.clamp(atY), out);
    }

    boolean keysChannel(int channel) {
        for (CompiledClip clip : clips) {
            if (clip.keysChannel(channel)) {
                return true;
            }
        }
        return false;
    }

    /** The clip of each point. */
    public List<CompiledClip> members() {
        return List.of(clips);
    }
}
