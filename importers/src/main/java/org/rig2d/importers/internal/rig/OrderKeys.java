package org.rig2d.importers.internal.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.importers.internal.RigBuilder;

/** Turns keys that move a few slots in the draw order into {@code z_index} tracks for the slots that change place. */
public final class OrderKeys {
    private final RigBuilder rig;
    private final List<NodeId> slots;
    private final int[] depths;
    private final TrackBuilder[] keys;

    /**
     * @param slots back to front in the setup pose
     * @param depths how many layers each slot takes up
     */
    public OrderKeys(RigBuilder rig, List<NodeId> slots, int[] depths) {
        this.rig = rig;
        this.slots = slots;
        this.depths = depths.clone();
        keys = new TrackBuilder[slots.size()];
        Arrays.setAll(keys, slot -> new TrackBuilder(rig));
        add(0, Map.of());
    }

    /** @param moves how many places some slots, by index, are from their setup places; the others keep their order */
    public void add(double time, Map<Integer, Integer> moves) {
        rig.spend(slots.size());
        int[] order = new int[slots.size()];
        Arrays.fill(order, -1);
        moves.forEach((slot, offset) -> {
            long place = (long) slot + offset;
            if (place < 0 || place >= order.length || order[(int) place] >= 0) {
                throw new RigException("the draw order moves slot '%s' to place %d, which is taken or past the %d slots"
                        .formatted(rig.node(slots.get(slot)).name(), place, order.length));
            }
            order[(int) place] = slot;
        });
        int unmoved = 0;
        int layer = 0;
        for (int placed : order) {
            while (placed < 0 && moves.containsKey(unmoved)) {
                unmoved++;
            }
            int slot = placed < 0 ? unmoved++ : placed;
            keys[slot].change(time, Value.of((float) layer));
            layer += depths[slot];
        }
    }

    public List<Track> tracks() {
        List<Track> tracks = new ArrayList<>();
        for (int slot = 0; slot < keys.length; slot++) {
            Track track = keys[slot].track(slots.get(slot), Property.Z_INDEX);
            Value setup = Value.of((float) rig.node(slots.get(slot)).zIndex());
            if (TrackBuilder.moves(track, setup)) {
                tracks.add(track.withInterpolation(Interpolation.STEP));
            }
        }
        return tracks;
    }
}
