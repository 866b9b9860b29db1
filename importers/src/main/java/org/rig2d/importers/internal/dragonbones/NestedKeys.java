package org.rig2d.importers.internal.dragonbones;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.rig.Splice;
import org.rig2d.importers.internal.rig.TrackBuilder;

/** Lays the clips of a nested armature into a clip of the armature that holds it. */
final class NestedKeys {
    private record Channel(Ref target, Property property) {}

    private NestedKeys() {}

    /** @param schedule the name of the nested clip that starts at each time */
    static Clip laidInto(Clip outer, NavigableMap<Double, String> schedule, Map<String, Clip> nested, RigBuilder rig) {
        Map<Channel, Track> channels = new LinkedHashMap<>();
        Map<String, Map<Channel, Track>> tracksByClip = new HashMap<>();
        for (String name : new LinkedHashSet<>(schedule.values())) {
            Map<Channel, Track> own = new LinkedHashMap<>();
            Objects.requireNonNull(nested.get(name))
                    .tracks()
                    .forEach(track -> own.put(new Channel(track.target(), track.property()), track));
            tracksByClip.put(name, own);
            channels.putAll(own);
        }
        List<Track> tracks = new ArrayList<>(outer.tracks());
        channels.forEach((channel, like) -> {
            Splice splice = new Splice(rig);
            schedule.forEach((start, name) -> {
                Track track = tracksByClip.getOrDefault(name, Map.of()).get(channel);
                if (track == null) {
                    Node node = rig.node(Objects.requireNonNull(channel.target().id()));
                    splice.hold(start, setup(node, channel.property()));
                } else {
                    double period = period(Objects.requireNonNull(nested.get(name)));
                    splice.play(track, start, stop(schedule, start, outer), 0, period);
                }
            });
            tracks.add(splice.track(like));
        });
        List<ClipEvent> events = new ArrayList<>(outer.events());
        schedule.forEach((start, name) -> {
            Clip clip = Objects.requireNonNull(nested.get(name));
            double stop = stop(schedule, start, outer);
            for (ClipEvent event : clip.events()) {
                for (double time = start + event.time(); time < stop; time += period(clip)) {
                    rig.spend(TrackBuilder.OVERHEAD);
                    events.add(event.withTime((float) time));
                }
            }
        });
        return outer.withTracks(tracks).withEvents(events);
    }

    private static double stop(NavigableMap<Double, String> schedule, double start, Clip outer) {
        return Math.max(start, Objects.requireNonNullElse(schedule.higherKey(start), (double) outer.length()));
    }

    private static double period(Clip clip) {
        return clip.loopMode() == LoopMode.NONE ? Double.POSITIVE_INFINITY : clip.length();
    }

    static Value setup(Node node, Property property) {
        return Objects.requireNonNullElse(
                TrackProperties.typeOf(property).setup().apply(node), Value.Deform.of());
    }
}
