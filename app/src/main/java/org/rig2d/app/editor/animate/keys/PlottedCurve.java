package org.rig2d.app.editor.animate.keys;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.property.Measure;
import org.rig2d.core.internal.property.TrackProperties;

/**
 * One plotted number of a track.
 *
 * @param unit what the artist's number is for a value of 1: degrees, pixels or per cent
 */
record PlottedCurve(String node, Track track, int component, TrackCurve plot, double unit) {
    /** What stays the same when the track is edited. */
    record Name(Ref target, Property property, int component) {}

    private static final double PIXELS_PER_UNIT = 100;

    static List<PlottedCurve> of(String node, Track track) {
        Property property = track.property();
        Value first = track.keys().get(0).value();
        if (TrackCurve.isStepped(property, first)) {
            return List.of();
        }
        double unit =
                TrackProperties.typeOf(property).measure() == Measure.DEGREES ? Math.toDegrees(1) : PIXELS_PER_UNIT;
        TrackCurve plot = TrackCurve.of(track);
        return IntStream.range(0, first instanceof Value.Deform ? 1 : TrackCurve.widthOf(property, first))
                .mapToObj(component -> new PlottedCurve(node, track, component, plot, unit))
                .toList();
    }

    Name name() {
        return new Name(track.target(), track.property(), component);
    }

    String title() {
        Value first = track.keys().get(0).value();
        int width = first instanceof Value.Deform ? 1 : TrackCurve.widthOf(track.property(), first);
        return Lane.titleOf(track.property())
                + (width == 1 ? "" : " " + (width == 4 ? "RGBA" : "XYZ").charAt(component));
    }

    String suffix() {
        return unit != PIXELS_PER_UNIT
                ? "°"
                : TrackProperties.typeOf(track.property()).measure() == Measure.PIXELS ? " px" : "%";
    }

    /** In the artist's unit. */
    double at(double time) {
        return plot.plot((float) time)[component] * unit;
    }

    /** A key's Bézier handle as an offset in seconds and the artist's unit; null if that side is no Bézier. */
    @Nullable
    Vec2 handle(int key, boolean out) {
        int segment = out ? key : key - 1;
        if (segment < 0
                || segment >= track.keys().size() - 1
                || track.interpolationAfter(segment) != Interpolation.BEZIER) {
            return null;
        }
        Vec2 offset = plot.handle(key, out).point(component);
        return Vec2.of(offset.x(), offset.y() * unit);
    }
}
