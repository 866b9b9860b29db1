package org.rig2d.core.internal.rig;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Slot;

/** Which meshes of one pose show, back to front. It is worked out again only when something that it depends on changes. */
final class DrawOrder {
    private final CompiledRig rig;
    /** For each mesh that shows, its layer in the high half and its index in the low, so that sorting orders both. */
    private final long[] sorted;

    private int count;
    private float[] seen = new float[0];
    private @Nullable ChannelLayout seenLayout;
    private @Nullable Wardrobe seenWardrobe;

    DrawOrder(CompiledRig rig) {
        this.rig = rig;
        sorted = new long[rig.meshCount()];
    }

    int count() {
        return count;
    }

    int mesh(int place) {
        return (int) sorted[place];
    }

    void refresh(ChannelLayout layout, float[] channels, Wardrobe wardrobe) {
        InheritedStyles styles = layout.styles();
        int[] watched = styles.orderChannels;
        boolean same = layout == seenLayout && wardrobe == seenWardrobe;
        if (seen.length != watched.length) {
            seen = new float[watched.length];
        }
        for (int i = 0; i < watched.length; i++) {
            same &= seen[i] == channels[watched[i]];
            seen[i] = channels[watched[i]];
        }
        if (same) {
            return;
        }
        seenLayout = layout;
        seenWardrobe = wardrobe;
        count = 0;
        for (int mesh = 0; mesh < sorted.length; mesh++) {
            int node = rig.mesh(mesh).node();
            if (shows(node, styles, layout, channels, wardrobe)) {
                sorted[count++] = (long) layerOf(node, styles, layout, channels) << 32 | mesh;
            }
        }
        Arrays.sort(sorted, 0, count);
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
            int parent = rig.parent(node);
            Slot slot = parent < 0 ? null : rig.node(parent).slot();
            if (slot != null) {
                String active =
                        layout.slotAt[parent] >= 0 ? layout.text(channels[layout.slotAt[parent]]) : slot.active();
                if (wardrobe.childShown(parent, active) != node) {
                    return false;
                }
            }
        }
        return true;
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
