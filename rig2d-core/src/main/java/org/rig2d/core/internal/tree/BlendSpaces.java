package org.rig2d.core.internal.tree;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;

/** What a blend space needs of the rig that it stands in. */
public final class BlendSpaces {
    private BlendSpaces() {}

    /** Refuses a blend space that names a parameter or a clip which is not there, or another blend space. */
    public static void check(Document document, Animator animator, BlendSpace space) {
        space.parameters().forEach(document::parameter);
        for (BlendSpace.Point point : space.points()) {
            if (!point.clip().isEmpty() && animator.clip(point.clip()).blendSpace() != null) {
                throw new RigException(
                        "a point needs a plain clip, but a blend space is named '%s'; play that as a layer"
                                .formatted(point.clip()));
            }
        }
    }

    /** As {@link #check(Document, Animator, BlendSpace)}, naming the clip. A plain clip passes. */
    public static void check(Document document, Animator animator, Clip clip) {
        try {
            if (clip.blendSpace() != null) {
                check(document, animator, clip.blendSpace());
            }
        } catch (RigException fault) {
            throw new RigException("in blend space '%s', %s".formatted(clip.name(), fault.getMessage()));
        }
    }

    /** The names of the events and calls of these clips, by any of which they can keep step. */
    public static Set<String> marks(Animator animator, List<String> clips) {
        Set<String> names = new LinkedHashSet<>();
        for (String name : clips) {
            Clip clip = animator.findClip(name);
            if (clip == null) {
                continue;
            }
            for (ClipEvent event : clip.events()) {
                names.add(event.name());
            }
            for (Track track : clip.tracks()) {
                for (Key key : track.property().equals(Property.METHOD) ? track.keys() : List.<Key>of()) {
                    if (key.value() instanceof Value.Call call) {
                        names.add(call.method());
                    }
                }
            }
        }
        return names;
    }

    /** The layers that play a blend space of poses. They pose the rig by its parameters, whichever clip plays under them, unless that is their own. */
    public static List<LayerSetup> controlLayers(Animator animator, String under) {
        return animator.layers().stream()
                .filter(layer -> !layer.clip().equals(under))
                .filter(layer -> isOfPoses(animator, animator.findClip(layer.clip())))
                .toList();
    }

    /** The clips that are no animations: the blend spaces of {@link #controlLayers} and their poses, but for one that the rig starts. */
    public static Set<String> controlClips(Animator animator) {
        return controlLayers(animator, "").stream()
                .flatMap(layer -> Stream.concat(
                        Stream.of(layer.clip()),
                        Objects.requireNonNull(animator.clip(layer.clip()).blendSpace()).points().stream()
                                .map(BlendSpace.Point::clip)))
                .filter(clip -> !clip.equals(animator.autoplay()))
                .collect(Collectors.toSet());
    }

    private static boolean isOfPoses(Animator animator, @Nullable Clip clip) {
        return clip != null
                && clip.blendSpace() != null
                && isPose(clip)
                && clip.blendSpace().points().stream()
                        .map(point -> animator.findClip(point.clip()))
                        .allMatch(member -> member == null || isPose(member));
    }

    /** Whether a clip's own tracks hold still, and it has no events. */
    public static boolean isPose(Clip clip) {
        return clip.events().isEmpty()
                && clip.tracks().stream()
                        .allMatch(track ->
                                track.keys().size() == 1 && !track.property().equals(Property.METHOD));
    }

    /** The clip, with each point of its blend space replaced by any number of points. */
    public static Clip flatMapPoints(Clip clip, Function<BlendSpace.Point, Stream<BlendSpace.Point>> change) {
        BlendSpace space = clip.blendSpace();
        List<BlendSpace.Point> points = space == null
                ? List.of()
                : space.points().stream().flatMap(change).toList();
        return space == null || points.equals(space.points()) ? clip : clip.withBlendSpace(space.withPoints(points));
    }
}
