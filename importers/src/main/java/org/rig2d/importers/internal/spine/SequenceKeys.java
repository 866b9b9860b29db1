package org.rig2d.importers.internal.spine;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.TrackBuilder;

/** Spells out the keys that start an image sequence running, as one slot key for each frame that shows. */
final class SequenceKeys {
    private SequenceKeys() {}

    static Track track(Json timeline, SpineSkins.Part part, Timelines timelines, double end, RigBuilder rig) {
        String setup = Objects.requireNonNull(rig.node(part.node()).slot()).active();
        TrackBuilder keys = new TrackBuilder(rig).add(0, Value.of(setup));
        List<Json> items = timeline.items();
        int count = part.frames().size();
        double delay = 0;
        for (int i = 0; i < items.size(); i++) {
            Json key = items.get(i);
            double start = timelines.time(key);
            boolean last = i + 1 == items.size();
            double stop = last ? end : timelines.time(items.get(i + 1));
            delay = key.get("delay").number(delay);
            String mode = key.get("mode").text("hold").toLowerCase(Locale.ROOT);
            long first = key.get("index").count(0, Integer.MAX_VALUE);
            long steps = delay <= 0 || mode.equals("hold") || count == 1 ? 0 : (long) ((stop - start) / delay);
            steps = Math.max(0, Math.min(steps, mode.startsWith("once") ? count : ImportLimits.NUMBERS));
            rig.spend(steps);
            for (long step = 0; step <= steps; step++) {
                NodeId frame = part.frames().get(frame(key, mode, first + step, count));
                keys.change(
                        Math.min(stop, start + step * delay),
                        Value.of(rig.node(frame).name()));
            }
        }
        return keys.track(part.node(), Property.SLOT);
    }

    private static int frame(Json key, String mode, long index, int count) {
        int cycle = Math.max(1, 2 * count - 2);
        long forward =
                switch (mode.replaceFirst("reverse$", "")) {
                    case "hold", "once" -> Math.min(index, count - 1);
                    case "loop" -> index % count;
                    case "pingpong" -> Math.min(index % cycle, cycle - index % cycle);
                    default -> throw key.fault("a sequence has no mode '%s'".formatted(mode));
                };
        return (int) (mode.endsWith("reverse") ? count - 1 - forward : forward);
    }
}
