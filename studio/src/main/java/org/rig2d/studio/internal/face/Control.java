package org.rig2d.studio.internal.face;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Parameter;

/**
 * A slider for one parameter, or a pad for the two of a blend space.
 *
 * @param y null for a slider
 * @param poses the blend space that a layer plays over every clip; null if the control has none
 */
public record Control(
        Parameter x, @Nullable Parameter y, @Nullable Clip poses) {
    /** The rig's controls, in the order of its parameters. Each parameter is in one of them. */
    public static List<Control> all(Document document) {
        List<Clip> spaces = Stream.concat(
                        document.animator().clips().stream().filter(clip -> isLayered(document, clip.name())),
                        document.animator().clips().stream())
                .filter(clip -> clip.blendSpace() != null)
                .toList();
        List<String> free = new ArrayList<>(
                document.parameters().stream().map(Parameter::name).toList());
        List<Control> controls = new ArrayList<>();
        while (!free.isEmpty()) {
            Control control = new Control(document.parameter(free.get(0)), null, null);
            for (Clip clip : spaces) {
                BlendSpace space = Objects.requireNonNull(clip.blendSpace());
                if (space.parameters().contains(free.get(0)) && free.containsAll(space.parameters())) {
                    control = new Control(
                            document.parameter(space.x()),
                            document.findParameter(space.y()),
                            isLayered(document, clip.name()) ? clip : null);
                    break;
                }
            }
            controls.add(control);
            control.parameters().forEach(parameter -> free.remove(parameter.name()));
        }
        return controls;
    }

    /** The control that has this parameter, or null. */
    public static @Nullable Control find(Document document, String parameter) {
        return all(document).stream()
                .filter(control -> control.parameters().stream()
                        .anyMatch(each -> each.name().equals(parameter)))
                .findFirst()
                .orElse(null);
    }

    private static boolean isLayered(Document document, String clip) {
        return document.animator().layers().stream().map(LayerSetup::clip).anyMatch(clip::equals);
    }

    /** A slider's parameter, or the stem of a pad's: {@code turn} for {@code turn_x}. */
    public String name() {
        return y == null ? x.name() : x.name().replaceFirst("(?<=.)_x$", "");
    }

    public List<Parameter> parameters() {
        return y == null ? List.of(x) : List.of(x, y);
    }

    /** Its poses' places. */
    public List<BlendSpace.Point> points() {
        return poses == null
                ? List.of()
                : Objects.requireNonNull(poses.blendSpace()).points();
    }

    /** Where it stands while nothing keys it. */
    public Vec2 rest() {
        return new Vec2(x.defaultValue(), y == null ? 0 : y.defaultValue());
    }

    /** A place as shares of its ranges, from 0 to 1. */
    public Vec2 toShares(Vec2 place) {
        return new Vec2(
                (place.x() - x.min()) / (x.max() - x.min()),
                y == null ? 0 : (place.y() - y.min()) / (y.max() - y.min()));
    }

    /** The place at some shares of its ranges, within them. */
    public Vec2 atShares(Vec2 shares) {
        return new Vec2(along(x, shares.x()), y == null ? 0 : along(y, shares.y()));
    }

    private static float along(Parameter parameter, float share) {
        double rounded = Math.round(share * 200) / 200.0;
        return parameter.clamp((float) (parameter.min() + rounded * (parameter.max() - parameter.min())));
    }

    /** Whether a clip is its blend space or one of its poses. */
    public boolean holds(String clip) {
        return poses != null
                && (poses.name().equals(clip)
                        || points().stream().anyMatch(point -> point.clip().equals(clip)));
    }
}
