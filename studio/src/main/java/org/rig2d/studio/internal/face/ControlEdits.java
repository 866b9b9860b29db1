package org.rig2d.studio.internal.face;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.BlendSpaceEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.LayerEdits;
import org.rig2d.core.edit.ParameterEdits;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.text.UniqueNames;
import org.rig2d.polygon.internal.editing.Triangulator;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** Edits to controls: their parameters, and the clips of one key that a blend space adds to whatever plays. */
public final class ControlEdits {
    /** A place this near to a pose, as a share of the range, is that pose. */
    private static final float NEAR = 0.1f;

    private ControlEdits() {}

    /** Adds a slider from 0 to 1, and gives its parameter's name. */
    public static ClipEdits.Added addSlider(Document document, String name) {
        return ParameterEdits.add(document, Parameter.of(name, 0, 1, 0));
    }

    /** Adds a pad from -1 to 1 each way, and gives its first parameter's name. */
    public static ClipEdits.Added addPad(Document document, String name) {
        String stem = UniqueNames.free(
                UniqueNames.required("pad", name),
                taken -> document.findParameter(taken + "_x") != null || document.findParameter(taken + "_y") != null);
        Parameter x = Parameter.of(stem + "_x", -1, 1, 0).withFlips(true);
        Parameter y = Parameter.of(stem + "_y", -1, 1, 0);
        Document both = ParameterEdits.add(ParameterEdits.add(document, x).document(), y)
                .document();
        return new ClipEdits.Added(layered(both, new Control(x, y, null)), x.name());
    }

    /** Renames its parameters, and the clips whose names start with its own. */
    public static Document rename(Document document, Control control, String name) {
        String stem = UniqueNames.required("control", name);
        Parameter y = control.y();
        Document renamed = ParameterEdits.rename(document, control.x().name(), y == null ? stem : stem + "_x");
        if (y != null) {
            renamed = ParameterEdits.rename(renamed, y.name(), stem + "_y");
        }
        for (String clip : document.animator().clipNames()) {
            if (control.holds(clip) && (clip + "_").startsWith(control.name() + "_")) {
                String to = stem + clip.substring(control.name().length());
                renamed = renamed.animator().findClip(to) == null ? ClipEdits.rename(renamed, clip, to) : renamed;
            }
        }
        return renamed;
    }

    /** Removes it with its keys, and those of its poses that nothing else plays. {@code effects} hears what else goes. */
    public static Document remove(Document document, Control control, Consumer<String> effects) {
        Document left = document;
        Clip poses = control.poses();
        if (poses != null) {
            left = ClipEdits.delete(left, poses.name());
            for (BlendSpace.Point point : control.points()) {
                if (left.animator().findClip(point.clip()) != null
                        && (point.clip() + "_").startsWith(control.name() + "_")
                        && ClipEdits.deletionEffects(left, point.clip()).isEmpty()) {
                    left = ClipEdits.delete(left, point.clip());
                }
            }
        }
        for (Parameter parameter : control.parameters()) {
            ParameterEdits.removalEffects(left, parameter.name()).forEach(effects);
            left = ParameterEdits.remove(left, parameter.name());
        }
        return left;
    }

    /**
     * Gives the clip of the pose at a place, or near it. Where there is none, one is added that holds what the control
     * shows there already.
     */
    public static ClipEdits.Added poseAt(Document document, Control control, Vec2 place, TextureSizes sizes) {
        Document work = layered(document, control);
        Control ready = named(work, control.x().name());
        BlendSpace.Point near = nearest(ready, place);
        if (near != null && !near.clip().isEmpty()) {
            return new ClipEdits.Added(document, near.clip());
        }
        return near == null
                ? added(work, ready, place, blended(work, ready, place, sizes))
                : added(work, ready, new Vec2(near.x(), near.y()), List.of());
    }

    /** The point that a place counts as, or null. */
    public static BlendSpace.@Nullable Point nearest(Control control, Vec2 place) {
        Function<BlendSpace.Point, Float> away =
                point -> control.toShares(new Vec2(point.x(), point.y())).distance(control.toShares(place));
        return control.points().stream()
                .filter(point -> away.apply(point) <= NEAR)
                .min(Comparator.comparing(away))
                .orElse(null);
    }

    /** Puts poses at the eight ends of the pad of that name, which is added if need be. */
    static Document withPad(Document document, String name, Function<Vec2, List<Track>> pose) {
        Control control = Control.find(document, name + "_x");
        Checks.that(
                control == null ? document.findParameter(name + "_y") == null : control.y() != null,
                "a slider has the name '%s_x' or '%s_y'; rename it first".formatted(name, name));
        Document work = control == null ? addPad(document, name).document() : document;
        for (int y = 1; y >= -1; y--) {
            for (int x = -1; x <= 1; x++) {
                if (x != 0 || y != 0) {
                    work = withPose(
                            work, name + "_x", new Vec2((x + 1) / 2f, (y + 1) / 2f), pose.apply(new Vec2(x, y)));
                }
            }
        }
        return work;
    }

    /** Puts tracks into the pose at some shares of a control's ranges. Its other tracks stay. */
    static Document withPose(Document document, String parameter, Vec2 shares, List<Track> tracks) {
        Document work = layered(document, named(document, parameter));
        Control control = named(work, parameter);
        Vec2 place = control.atShares(shares);
        for (BlendSpace.Point point : control.points()) {
            if (point.isAt(place.x(), place.y()) && !point.clip().isEmpty()) {
                return ClipEdits.update(
                        work,
                        point.clip(),
                        clip -> clip.withTracks(Stream.concat(
                                        clip.tracks().stream()
                                                .filter(old -> tracks.stream()
                                                        .noneMatch(track ->
                                                                track.target().equals(old.target())
                                                                        && track.property()
                                                                                .equals(old.property()))),
                                        tracks.stream())
                                .toList()));
            }
        }
        return added(work, control, place, tracks).document();
    }

    private static Control named(Document document, String parameter) {
        return Objects.requireNonNull(Control.find(document, parameter));
    }

    /** With a blend space for the control, played by an additive layer. A rig with no clip gets one to key it in. */
    private static Document layered(Document document, Control control) {
        if (control.poses() != null) {
            return document;
        }
        Document work = document.animator().clips().isEmpty()
                ? ClipEdits.add(document, "animation").document()
                : document;
        Parameter y = control.y();
        BlendSpace.Point rest =
                new BlendSpace.Point("", control.rest().x(), control.rest().y());
        ClipEdits.Added space = BlendSpaceEdits.add(
                work, control.name(), BlendSpace.of(control.x().name(), y == null ? "" : y.name(), List.of(rest)));
        return LayerEdits.add(space.document(), LayerSetup.of(space.name()));
    }

    private static ClipEdits.Added added(Document document, Control control, Vec2 place, List<Track> tracks) {
        ClipEdits.Added clip = ClipEdits.add(
                document, Clip.of(poseName(control, place), 1 / Clip.DEFAULT_FRAME_RATE, LoopMode.NONE, tracks));
        return new ClipEdits.Added(
                BlendSpaceEdits.put(
                        clip.document(),
                        Objects.requireNonNull(control.poses()).name(),
                        new BlendSpace.Point(clip.name(), place.x(), place.y())),
                clip.name());
    }

    /** Such as {@code turn_up_left}, or {@code smile_50} half way along a slider. */
    private static String poseName(Control control, Vec2 place) {
        if (control.y() == null) {
            return control.name() + "_"
                    + Math.round(100 * control.toShares(place).x());
        }
        Vec2 way = place.minus(control.rest());
        String words = (way.y() > 0 ? "_up" : way.y() < 0 ? "_down" : "")
                + (way.x() > 0 ? "_right" : way.x() < 0 ? "_left" : "");
        return control.name() + (words.isEmpty() ? "_middle" : words);
    }

    /** One key for each channel that the control's poses key, at what the blend gives it. Modifiers are left out. */
    private static List<Track> blended(Document document, Control control, Vec2 place, TextureSizes sizes) {
        Document plain = new Triangulator()
                .apply(document)
                .mapNodes(node -> node.modifier() == null
                        ? node
                        : node.withModifier(node.modifier().withEnabled(false)));
        RigInstance rig = RigAsset.of(plain, sizes).instantiateStopped();
        rig.player().play(Objects.requireNonNull(control.poses()).name());
        rig.set(0, control.x().property(), place.x());
        Parameter y = control.y();
        if (y != null) {
            rig.set(0, y.property(), place.y());
        }
        rig.update(0);
        List<Track> tracks = new ArrayList<>();
        for (BlendSpace.Point point : control.points()) {
            Clip clip = document.animator().findClip(point.clip());
            for (Track track : clip == null ? List.<Track>of() : clip.tracks()) {
                Ref target = track.target();
                Value value = target.id() == null ? null : rig.pose().value(target.id(), track.property());
                if (value != null
                        && tracks.stream()
                                .noneMatch(known -> known.target().equals(target)
                                        && known.property().equals(track.property()))) {
                    tracks.add(Track.of(target, track.property(), Key.of(0, value)));
                }
            }
        }
        return tracks;
    }
}
