package org.rig2d.core.internal.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;

/** Numbers by channel as a snapshot's bytes hold them: by node and property, so that they do not depend on the layout. */
final class StoredChannels {
    private static final int LOCAL = PoseBuffer.SKEW + 1;

    private StoredChannels() {}

    static Object write(float[] values, ChannelLayout layout, CompiledRig rig) {
        float[] all = unset(layout.size());
        System.arraycopy(values, 0, all, 0, Math.min(values.length, all.length));
        int[] bones = bones(rig);
        float[] ofBones = new float[LOCAL * bones.length];
        for (int i = 0; i < bones.length; i++) {
            System.arraycopy(all, layout.localAt[bones[i]], ofBones, LOCAL * i, LOCAL);
        }
        List<Object> others = new ArrayList<>();
        for (int node = 0; node < rig.nodeCount(); node++) {
            int at = layout.localAt[node];
            if (at >= 0 && !rig.node(node).isBone() && isSet(all, at, LOCAL)) {
                others.add(Stored.group(
                        "node", rig.node(node).id().text(), "value", Arrays.copyOfRange(all, at, at + LOCAL)));
            }
        }
        layout.forEachRun((address, run) -> {
            if (isSet(all, run.at(), run.width())) {
                others.add(Stored.group(
                        "node",
                        rig.node(address.node()).id().text(),
                        "property",
                        address.property().name(),
                        "value",
                        run.like() instanceof Value.Text && layout.isText(all[run.at()])
                                ? layout.text(all[run.at()])
                                : Arrays.copyOfRange(all, run.at(), run.at() + run.width())));
            }
        });
        // A digest tells how many channels have been added since the numbers were taken.
        return Stored.group(
                "bones",
                ofBones,
                "others",
                others,
                "left",
                values.length < all.length ? all.length - values.length : null);
    }

    /** What has no channel of that shape here is passed over, as an export may have left out or trimmed its art. */
    static float[] read(Stored stored, ChannelLayout layout, CompiledRig rig) {
        float[] all = unset(layout.size());
        int[] bones = bones(rig);
        float[] ofBones = stored.get("bones").floats();
        stored.check(ofBones.length == LOCAL * bones.length);
        for (int i = 0; i < bones.length; i++) {
            System.arraycopy(ofBones, LOCAL * i, all, layout.localAt[bones[i]], LOCAL);
        }
        for (Stored other : stored.get("others").list(same -> same)) {
            int node = rig.document().indexOf(new NodeId(other.get("node").text()));
            Stored value = other.get("value");
            if (node >= 0 && other.get("property").isAbsent()) {
                place(value.floats(), all, layout.localAt[node], LOCAL);
            } else if (node >= 0) {
                ChannelLayout.Run run =
                        layout.find(node, new Property(other.get("property").text()));
                if (run != null && run.like() instanceof Value.Text) {
                    int number = value.raw() instanceof String text ? layout.numberOf(text) : -1;
                    all[run.at()] = number < 0 ? Float.NaN : number;
                } else if (run != null) {
                    place(value.floats(), all, run.at(), run.width());
                }
            }
        }
        int later = stored.get("left").isAbsent() ? 0 : stored.get("left").whole(0, all.length);
        return isSet(all, all.length - later, later) ? all : Arrays.copyOf(all, all.length - later);
    }

    private static void place(float[] values, float[] all, int at, int width) {
        if (at >= 0 && values.length == width) {
            System.arraycopy(values, 0, all, at, width);
        }
    }

    private static int[] bones(CompiledRig rig) {
        return IntStream.range(0, rig.nodeCount())
                .filter(node -> rig.node(node).isBone())
                .toArray();
    }

    private static boolean isSet(float[] all, int at, int width) {
        return IntStream.range(at, at + width).anyMatch(c -> !Float.isNaN(all[c]));
    }

    private static float[] unset(int length) {
        float[] all = new float[length];
        Arrays.fill(all, Float.NaN);
        return all;
    }
}
