package org.rig2d.core.internal.clip;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.curve.StepSync;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.tree.BlendSpaces;

/** A clip bound to one rig's channels. Immutable, and shared by every instance. A lane is one keyed channel. */
public final class CompiledClip {
    private record Lane(int node, int channel, float[] pieces) {}

    private final Clip source;
    private final double length;
    final int[] channels;
    final int[] nodes;
    final ChannelKind[] kinds;
    final float[] rests;
    final LaneTable table;
    final DeformLane[] deforms;
    private final TimedEvent[] marks;
    private final BitSet keyedNodes;
    private final BitSet keyedChannels;
    private final BitSet shortWay;
    private final boolean spins;
    private final boolean moves;
    private final int parameterCount;
    private final @Nullable CompiledSpace space;

    /** How it goes through the pass of a blend space that keeps step; otherwise null. */
    private final StepSync.@Nullable Timing timing;

    /** {@code members} has the clip of each point of its blend space, or null for a point that keys nothing. */
    public CompiledClip(Clip source, TrackBinding binding, CurveCache cache, List<@Nullable CompiledClip> members) {
        this.source = source;
        keyedNodes = new BitSet();
        keyedChannels = new BitSet();
        shortWay = new BitSet();
        timing = null;
        length = Ticks.of(source.length());
        parameterCount = binding.parameters().size();
        // Keyed by channel, so that a later track replaces an earlier one and lanes write in address order.
        Map<Integer, Lane> lanes = new TreeMap<>();
        Map<Integer, DeformLane> deformLanes = new TreeMap<>();
        List<TimedEvent> found = new ArrayList<>();
        for (Track track : source.tracks()) {
            int node = binding.nodeOf(track);
            if (node >= 0 && track.property().equals(Property.METHOD)) {
                for (Key key : track.keys()) {
                    Value.Call call = (Value.Call) key.value();
                    found.add(new TimedEvent(Ticks.of(key.time()), call.method(), call.args(), node, null));
                }
                continue;
            }
            int channel = node < 0 ? -1 : binding.channelOf(track);
            if (channel < 0) {
                continue;
            }
            keyedNodes.set(node);
            if (track.property().equals(Property.DEFORM)) {
                deformLanes.put(channel, new DeformLane(track, node, channel, binding));
                continue;
            }
            shortWay.set(channel, TrackCurve.turnsShortWay(track.property()));
            float[][] pieces = piecesOf(track, channel, binding, cache);
            for (int c = 0; c < pieces.length; c++) {
                lanes.put(channel + c, new Lane(node, channel + c, pieces[c]));
            }
        }
        source.events()
                .forEach(event -> found.add(
                        new TimedEvent(Ticks.of(event.time()), event.name(), event.args(), -1, event.sound())));
        marks = found.stream()
                .filter(mark -> mark.tick() >= 0 && mark.tick() <= length)
                .sorted(Comparator.comparingDouble(TimedEvent::tick))
                .toArray(TimedEvent[]::new);
        channels = lanes.values().stream().mapToInt(Lane::channel).toArray();
        nodes = lanes.values().stream().mapToInt(Lane::node).toArray();
        kinds = Arrays.stream(channels).mapToObj(binding::kindOf).toArray(ChannelKind[]::new);
        rests = new float[channels.length];
        for (int lane = 0; lane < rests.length; lane++) {
            rests[lane] = binding.restOf(channels[lane]);
        }
        table = new LaneTable(lanes.values().stream().map(Lane::pieces).toList());
        cache.allowance().spend(table.cells.length);
        deforms = deformLanes.values().toArray(DeformLane[]::new);
        moves = !BlendSpaces.isPose(source);
        List<CompiledClip> blended = members.stream()
                .map(member -> member != null
                        ? member
                        : new CompiledClip(Clip.of("", 1, LoopMode.NONE, List.of()), binding, cache, List.of()))
                .toList();
        space = source.blendSpace() == null
                ? null
                : new CompiledSpace(source.blendSpace(), blended, binding.parameters());
        if (space != null) {
            cache.allowance().spend(2L * space.channels.length * blended.size());
        }
        blended.forEach(member -> keyedNodes.or(member.keyedNodes));
        blended.forEach(member -> member.addChannelsTo(keyedChannels));
        Arrays.stream(channels).forEach(keyedChannels::set);
        Arrays.stream(deforms).forEach(lane -> keyedChannels.set(lane.channel, lane.channel + lane.width()));
        spins = blended.stream().anyMatch(CompiledClip::spins)
                || lanes.values().stream()
                        .anyMatch(lane -> binding.kindOf(lane.channel) == ChannelKind.ANGLE
                                && CubicPieces.range(lane.pieces) > 1.5 * Math.PI);
    }

    /** A clip as a blend space that keeps step plays it. Its length and its marks count steps, in place of ticks. */
    CompiledClip(CompiledClip clip, StepSync.Timing timing, int steps) {
        this.timing = timing;
        length = steps;
        marks = Arrays.stream(clip.marks)
                .flatMap(mark -> IntStream.range(0, timing.laps())
                        .mapToObj(lap -> new TimedEvent(
                                timing.stepAt(mark.tick(), lap), mark.name(), mark.args(), mark.node(), mark.sound())))
                .sorted(Comparator.comparingDouble(TimedEvent::tick))
                .toArray(TimedEvent[]::new);
        source = clip.source;
        channels = clip.channels;
        nodes = clip.nodes;
        kinds = clip.kinds;
        rests = clip.rests;
        table = clip.table;
        deforms = clip.deforms;
        keyedNodes = clip.keyedNodes;
        keyedChannels = clip.keyedChannels;
        shortWay = clip.shortWay;
        spins = clip.spins;
        moves = clip.moves;
        parameterCount = clip.parameterCount;
        space = clip.space;
    }

    private static float[][] piecesOf(Track track, int channel, TrackBinding binding, CurveCache cache) {
        if (track.keys().get(0).value() instanceof Value.Text) {
            return new float[][] {
                CubicPieces.steps(
                        track.keys(), key -> binding.numberOf(((Value.Text) key.value()).text()), cache.allowance())
            };
        }
        float[][] pieces = cache.piecesOf(track);
        if (!TrackCurve.turnsShortWay(track.property())) {
            return pieces;
        }
        // Start within half a turn of the rest, so that an additive layer's difference is the short one.
        double turns = Math.rint((binding.restOf(channel) - pieces[0][2]) / (2 * Math.PI));
        return turns == 0 ? pieces : new float[][] {CubicPieces.raised(pieces[0], turns * 2 * Math.PI)};
    }

    public Clip source() {
        return source;
    }

    public String name() {
        return source.name();
    }

    /** In ticks. */
    public double length() {
        return length;
    }

    /** Sorted by time; for reading only. */
    public TimedEvent[] marks() {
        return marks;
    }

    /** Whether some angle goes most of the way round, so that a loop's seam or a step may take a whole turn off it. */
    public boolean spins() {
        return spins;
    }

    public boolean keysChannel(int channel) {
        return keysItself(channel) || (space != null && space.keysChannel(channel));
    }

    /** Whether a track of its own keys the channel, whatever its blend space does. */
    public boolean keysItself(int channel) {
        return Arrays.binarySearch(channels, channel) >= 0;
    }

    boolean turnsShortWay(int channel) {
        return shortWay.get(channel);
    }

    /** Whether it or its blend space keys any deform. */
    public boolean deforms() {
        return deforms.length > 0 || (space != null && space.deforms.length > 0);
    }

    /** Whether it is more than a pose. */
    public boolean moves() {
        return moves;
    }

    /** The clips that it blends, or null. The methods that sample it read only its own tracks. */
    public @Nullable CompiledSpace space() {
        return space;
    }

    /** The time at which it is as far through as {@code tick} is through {@code of} ticks. */
    public float secondsAt(double tick, double of) {
        double own = of == length ? tick : tick / of * length;
        return timing == null ? (float) Ticks.seconds(own) : timing.secondsAt(own);
    }

    /** How often it has looped by then, after so many whole passes. */
    public double lapsAt(double passes, double tick, double of) {
        return timing == null
                ? passes
                : passes * timing.laps() + timing.lapAt(of == length ? tick : tick / of * length);
    }

    /** Adds every channel that it or its blend space keys. */
    public void addChannelsTo(BitSet all) {
        all.or(keyedChannels);
    }

    public boolean keys(int node) {
        return keyedNodes.get(node);
    }

    /** The nodes that it changes, ascending. */
    public int[] keyedNodes() {
        return keyedNodes.stream().toArray();
    }

    /** The channels of the rotations and skews that it keys. */
    public int[] angleChannels() {
        return IntStream.range(0, channels.length)
                .filter(lane -> kinds[lane] == ChannelKind.ANGLE)
                .map(lane -> channels[lane])
                .toArray();
    }

    /** Writes every keyed channel's value at a time in seconds, and leaves the others alone. */
    public void sample(float time, float[] out) {
        table.sample(time, channels, out);
        for (DeformLane deform : deforms) {
            deform.apply(time, out, 0, 1);
        }
    }

    /** Lays the clip over what {@code out} holds. {@code mask} has the nodes that it may change, besides any parameter; null is all. */
    public void layer(float time, float[] out, float weight, LayerMode mode, @Nullable BitSet mask) {
        layer(time, out, weight, mode, mask, WayRound.DIRECT, -1);
    }

    /** The same, with the position whose x channel is {@code heldAt}, unless that is -1, as the clip begins it. */
    public void layer(
            float time, float[] out, float weight, LayerMode mode, @Nullable BitSet mask, WayRound way, int heldAt) {
        boolean additive = mode == LayerMode.ADDITIVE;
        int row = table.rowAt(time);
        for (int lane = 0; lane < channels.length; lane++) {
            if (mask == null || mask.get(nodes[lane]) || channels[lane] < parameterCount) {
                int channel = channels[lane];
                float value = heldAt >= 0 && (channel == heldAt || channel == heldAt + 1)
                        ? valueOf(channel, 0, 0)
                        : CubicPieces.value(table.data, table.cells[row + lane], time);
                float below = out[channel];
                float mixed = additive
                        ? kinds[lane].add(below, value, rests[lane], weight, channel, way)
                        : kinds[lane].blend(below, value, weight, channel, way);
                out[channel] = weight == 0 ? below : mixed;
            }
        }
        float share = additive ? weight : Math.min(1, weight);
        for (DeformLane deform : deforms) {
            if (weight != 0 && (mask == null || mask.get(deform.node))) {
                deform.apply(time, out, additive ? 1 : 1 - share, share);
            }
        }
    }

    /** Blends toward the clip in all but its {@link #angleChannels}, whose way round the caller keeps. */
    public void overrideAllButAngles(float time, float[] out, float weight) {
        int row = table.rowAt(time);
        for (int lane = 0; lane < channels.length; lane++) {
            if (kinds[lane] != ChannelKind.ANGLE) {
                float value = CubicPieces.value(table.data, table.cells[row + lane], time);
                out[channels[lane]] =
                        kinds[lane].blend(out[channels[lane]], value, weight, channels[lane], WayRound.DIRECT);
            }
        }
        for (DeformLane deform : deforms) {
            deform.apply(time, out, 1 - weight, weight);
        }
    }

    /** One channel's value at a time, or {@code otherwise} if the clip does not key it. */
    public float valueOf(int channel, float time, float otherwise) {
        int lane = Arrays.binarySearch(channels, channel);
        return lane < 0 ? otherwise : CubicPieces.value(table.data, table.cells[table.rowAt(time) + lane], time);
    }
}
