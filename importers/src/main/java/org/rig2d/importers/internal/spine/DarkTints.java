package org.rig2d.importers.internal.spine;

import java.util.List;
import org.rig2d.core.Rgba;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.TrackBuilder;
import org.rig2d.importers.internal.spine.Timelines.Channel;

/** A slot's dark colour, which goes to each picture that the slot can show. */
final class DarkTints {
    private DarkTints() {}

    static Rgba color(Json hex) {
        Rgba dark = hex.exists() ? SpineSkeleton.color(hex) : Polygon.BLACK;
        return new Rgba(dark.r(), dark.g(), dark.b(), 1);
    }

    /** None for a timeline that has no dark colour, or leaves it as it is. */
    static List<Track> tracks(
            Json line, SpineSkeleton.Place slot, SpineSkins skins, Timelines timelines, RigBuilder rig) {
        if (!List.of("rgba2", "rgb2", "twoColor").contains(line.key())) {
            return List.of();
        }
        // The curves of the light colour come first.
        int first = line.key().equals("rgb2") ? 3 : 4;
        Value setup = Value.of(slot.dark());
        Channel[] channels = {channel(first, 0), channel(first, 1), channel(first, 2), Channel.fixed(1)};
        return skins.parts().stream()
                .filter(part -> part.attachment().slot().equals(slot.name()))
                .flatMap(part -> part.frames().stream())
                .filter(frame -> Shapes.isArt(rig.node(frame)))
                .map(frame -> timelines.numbers(line, setup, channels).track(frame, Property.DARK_COLOR))
                .filter(track -> TrackBuilder.moves(track, setup))
                .toList();
    }

    private static Channel channel(int firstCurve, int component) {
        return new Channel(
                firstCurve + component,
                key -> Value.of(color(key.get("dark"))).numbers().get(component),
                0,
                1);
    }
}
