package org.rig2d.core.internal.rig;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Slot;

/** Which meshes of one pose show, back to front. It is worked out again only when something that it depends on changes.
 * Poses that begin alike share one, until that first happens. */
final class DrawOrder {
    private static final int ALL = -2;

    private final CompiledRig rig;
    /** For each mesh that shows, its layer in the high half and its index in the low, so that sorting orders both. */
    private final long[] sorted;

    /** For each mask, the {@link #placeOf} after which it clips and the last that it clips. */
    private final long[] stretches;

    private final boolean[] masksOn;
    private final boolean shared;
    private int count;
    private long key;
    private float[] seen = new float[0];
    private @Nullable ChannelLayout seenLayout;
    private @Nullable Wardrobe seenWardrobe;

    DrawOrder(CompiledRig rig, boolean shared) {
        this.rig = rig;
        this.shared = shared;
        sorted = new long[rig.meshCount()];
        masksOn = new boolean[rig.masks().count()];
        stretches = new long[2 * masksOn.length];
    }

    int count() {
        return count;
    }

    int mesh(int place) {
        return (int) sorted[place];
    }

    long key() {
        return key;
    }

    int countBehind(int node, ChannelLayout layout, float[] channels) {
        long rearmost = Long.MAX_VALUE;
        for (int mesh = 0; mesh < sorted.length; mesh++) {
            int above = rig.mesh(mesh).node();
            while (above > node) {
                above = rig.parent(above);
            }
            if (above == node) {
                rearmost = Math.min(rearmost, placeOf(rig.mesh(mesh).node(), layout, channels));
            }
        }
        long place = rearmost == Long.MAX_VALUE ? placeOf(node, layout, channels) : rearmost;
        int behind = 0;
        while (behind < count && placeOf(rig.mesh(mesh(behind)).node(), layout, channels) < place) {
            behind++;
        }
        return behind;
    }

    /** One of a pose's own, which the next refresh works out afresh. */
    DrawOrder forgotten() {
        DrawOrder own = shared ? new DrawOrder(rig, false) : this;
        own.seenLayout = null;
        return own;
    }

    /** How many meshes lie behind the front, or the back, of the art of those nodes; with none, behind the first node. */
    int placeBeside(int from, int to, boolean inFront, ChannelLayout layout, float[] channels) {
        int layer = layerOf(from, layout.styles(), layout, channels);
        int behind = 0;
        int found = -1;
        for (int place = 0; place < count; place++) {
            int node = rig.mesh(mesh(place)).node();
            if (node >= from && node < to && (inFront || found < 0)) {
                found = inFront ? place + 1 : place;
            }
            int own = (int) (sorted[place] >> 32);
            behind += own < layer || (own == layer && node < from) ? 1 : 0;
        }
        return found >= 0 ? found : behind;
    }

    /** The order of those channels: this one, or another to keep in its place. */
    DrawOrder refreshed(ChannelLayout layout, float[] channels, Wardrobe wardrobe, @Nullable Equipment equipment) {
        if (isOf(layout, channels, wardrobe)) {
            return this;
        }
        if (!shared || seenLayout != null) {
            return forgotten().sort(layout, channels, wardrobe, equipment);
        }
        DrawOrder first = layout.firstOrder;
        if (first == null || !first.isOf(layout, channels, wardrobe)) {
            first = new DrawOrder(rig, true).sort(layout, channels, wardrobe, null);
            layout.firstOrder = first;
        }
        return first;
    }

    private boolean isOf(ChannelLayout layout, float[] channels, Wardrobe wardrobe) {
        int[] watched = layout.styles().orderChannels;
        if (layout != seenLayout || wardrobe != seenWardrobe) {
            return false;
        }
        for (int i = 0; i < watched.length; i++) {
            if (seen[i] != channels[watched[i]]) {
                return false;
            }
        }
        return true;
    }

    private DrawOrder sort(ChannelLayout layout, float[] channels, Wardrobe wardrobe, @Nullable Equipment equipment) {
        InheritedStyles styles = layout.styles();
        int[] watched = styles.orderChannels;
        if (seen.length != watched.length) {
            seen = new float[watched.length];
        }
        for (int i = 0; i < watched.length; i++) {
            seen[i] = channels[watched[i]];
        }

        seenLayout = layout;
        seenWardrobe = wardrobe;
        count = 0;
        int parent = -1;
        int chosen = ALL;
        for (int mesh = 0; mesh < sorted.length; mesh++) {
            int node = rig.mesh(mesh).node();
            // Most meshes are a slot's other choices, and one look at the slot rules them all out.
            if (rig.parent(node) != parent) {
                parent = rig.parent(node);
                chosen = chosenBy(parent, layout, channels, wardrobe);
            }
            if ((chosen == ALL || chosen == node)
                    && shows(node, styles, layout, channels, wardrobe)
                    && !(rig.mesh(mesh).isBlank()
                            && (equipment == null || equipment.mesh(mesh).isBlank()))) {
                sorted[count++] = (long) layerOf(node, styles, layout, channels) << 32 | mesh;
            }
        }
        Arrays.sort(sorted, 0, count);
        key = count;
        for (int place = 0; place < count; place++) {
            key = (key + mesh(place) + 1) * 0x9E3779B97F4A7C15L;
            key ^= key >>> 29;
        }
        for (int i = 0; i < masksOn.length; i++) {
            CompiledMask mask = rig.masks().get(i);
            masksOn[i] = shows(mask.node, styles, layout, channels, wardrobe);
            long from = placeOf(mask.node, layout, channels);
            long to = from;
            for (int end : mask.ends) {
                to = Math.max(to, placeOf(end, layout, channels));
            }
            stretches[2 * i] = from;
            stretches[2 * i + 1] = to > from ? to : Long.MAX_VALUE;
        }
        return this;
    }

    /** For one of the masks that may clip the mesh. */
    boolean isClipped(int mesh, CompiledMask mask, ChannelLayout layout, float[] channels) {
        if (!masksOn[mask.index] || mask.listed.get(mesh)) {
            return masksOn[mask.index];
        }
        long place = placeOf(rig.mesh(mesh).node(), layout, channels);
        return place > stretches[2 * mask.index] && place <= stretches[2 * mask.index + 1];
    }

    /** A number that grows toward the front, for any node. */
    private long placeOf(int node, ChannelLayout layout, float[] channels) {
        return (long) layerOf(node, layout.styles(), layout, channels) << 32 | node;
    }

    /** Whether a node and all above it exist, are visible, and are chosen by their slots. */
    boolean shows(int start, InheritedStyles styles, ChannelLayout layout, float[] channels, Wardrobe wardrobe) {
        if (!wardrobe.presence().has(start)) {
            return false;
        }
        for (int node = styles.hiding[start]; node >= 0; node = rig.above(styles.hiding, node)) {
            if (layout.visibleAt[node] >= 0
                    ? channels[layout.visibleAt[node]] == 0
                    : !rig.node(node).visible()) {
                return false;
            }
            int chosen = chosenBy(rig.parent(node), layout, channels, wardrobe);
            if (chosen != ALL && chosen != node) {
                return false;
            }
        }
        return true;
    }

    /** The child that a slot shows, or -1; {@link #ALL} for any other parent. */
    private int chosenBy(int parent, ChannelLayout layout, float[] channels, Wardrobe wardrobe) {
        Slot slot = parent < 0 ? null : rig.node(parent).slot();
        if (slot == null) {
            return ALL;
        }
        int at = layout.slotAt[parent];
        return wardrobe.childShown(parent, at >= 0 ? layout.text(channels[at]) : slot.active());
    }

    private int layerOf(int polygon, InheritedStyles styles, ChannelLayout layout, float[] channels) {
        long layer = 0;
        for (int node = styles.layering[polygon]; node >= 0; node = rig.above(styles.layering, node)) {
            layer += layout.zAt[node] >= 0
                    ? Math.round(channels[layout.zAt[node]])
                    : rig.node(node).zIndex();
            if (!rig.node(node).zRelative()) {
                break;
            }
        }
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, layer));
    }
}
