package org.rig2d.core.doc;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.text.Spelling;

/**
 * The {@code animation} component: a library of clips, and how they start. It holds no playback state.
 *
 * @param libraryOrigin the asset reference that the library is stored under; empty if inline
 * @param root the node that the paths of tracks start from; empty is the animator's own
 * @param sequence the name of the sequence to start, or empty
 * @param loopMode overrides the clips' own, unless null
 * @param rootMotion the bone whose travel goes to the game, or empty
 * @param retarget the bone map that clips play through, or null
 * @param extras the library's unknown keys
 */
@With
public record Animator(
        List<Clip> clips,
        String libraryOrigin,
        String autoplay,
        float speed,
        Ref root,
        List<LayerSetup> layers,
        List<Sequence> sequences,
        String sequence,
        List<Tween> tweens,
        @Nullable LoopMode loopMode,
        Ref rootMotion,
        @Nullable BoneMap retarget,
        Extras extras) {
    /** No clips, and nothing that starts by itself. */
    public static final Animator EMPTY = new Animator(
            List.of(), "", "", 1, Ref.EMPTY, List.of(), List.of(), "", List.of(), null, Ref.EMPTY, null, Extras.EMPTY);

    public Animator {
        clips = List.copyOf(clips);
        layers = List.copyOf(layers);
        sequences = List.copyOf(sequences);
        tweens = List.copyOf(tweens);
        Checks.finite("speed_scale", speed);
        Checks.that(layers.size() <= Limits.LAYERS, "there are more than " + Limits.LAYERS + " layers");
        Set<String> names = new HashSet<>();
        for (Clip clip : clips) {
            if (!names.add(clip.name())) {
                throw new RigException("two clips are named '%s'; rename one".formatted(clip.name()));
            }
        }
    }

    /** The names of its clips, in order. */
    public List<String> clipNames() {
        return clips.stream().map(Clip::name).toList();
    }

    /** The clip of that name, or null. */
    public @Nullable Clip findClip(String name) {
        return clips.stream()
                .filter(clip -> clip.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    /** The clip of that name; an error lists the nearest names. */
    public Clip clip(String name) {
        Clip clip = findClip(name);
        if (clip == null) {
            throw Spelling.unknown("clip", name, clips.stream().map(Clip::name).toList());
        }
        return clip;
    }

    /** With the clip added, or put in place of the one of its name. */
    public Animator withClip(Clip clip) {
        List<Clip> changed = new ArrayList<>(clips);
        changed.replaceAll(old -> old.name().equals(clip.name()) ? clip : old);
        if (findClip(clip.name()) == null) {
            changed.add(clip);
        }
        return withClips(changed);
    }
}
