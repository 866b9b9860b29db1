package org.rig2d.core.internal.tree;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.SpringMotion;
import org.rig2d.core.doc.SpringSettings;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.ModifierTypes;

/** Tunes springs, and keys their resets. */
public final class SpringEdits {
    private static final Property RESET = ModifierTypes.setting("reset").property();

    /** A starting point for a spring's settings. */
    public enum Preset {
        /** Light and quick: it keeps its style, and droops a little. */
        HAIR(150, 0.2f, 0.3f, 12),
        /** Limp: it hangs by its weight, and trails. */
        CLOTH(25, 0.16f, 0.35f, 45),
        /** Carried by its own strength, with a long swing. */
        TAIL(100, 0.13f, 0.25f, 0);

        private final float stiffness;
        private final float damping;
        private final float inertia;

        /** In lengths of a bone, so that a chain droops alike however large it is drawn. */
        private final float gravity;

        Preset(float stiffness, float damping, float inertia, float gravity) {
            this.stiffness = stiffness;
            this.damping = damping;
            this.inertia = inertia;
            this.gravity = gravity;
        }
    }

    private SpringEdits() {}

    /** Gives a spring a preset's feel. Its bones, shares, wind, limits and bumpers stay. */
    public static Document tune(Document document, NodeId owner, Preset preset) {
        Placements setup = Placements.setup(document);
        double length = BoneChains.driven(document, owner).stream()
                .mapToDouble(bone -> setup.tip(bone).distance(setup.world(bone).origin()))
                .average()
                .orElse(0);
        boolean falls = preset.gravity * length > 0;
        Vec2 gravity =
                falls ? Vec2.of(0, -Math.rint(100 * preset.gravity * length) / 100) : SpringSettings.DEFAULT.gravity();
        return update(document, owner, modifier -> {
            SpringMotion motion = modifier.spring().motion().withInertia(preset.inertia);
            return modifier.withSpring(new SpringSettings(preset.stiffness, preset.damping, 1, falls, gravity, motion));
        });
    }

    /** Makes a spring forget its motion at one more moment of a clip. */
    public static Document keyReset(Document document, String clip, NodeId owner, float time) {
        Clip old = document.animator().clip(clip);
        List<Track> tracks = new ArrayList<>();
        List<Float> times = new ArrayList<>(List.of(time));
        for (Track track : old.tracks()) {
            if (!track.target().is(owner) || !track.property().equals(RESET)) {
                tracks.add(track);
                continue;
            }
            boolean wasOn = false;
            for (Key key : track.keys()) {
                boolean on = key.value().numbers().get(0) > 0;
                if (on && !wasOn) {
                    times.add(key.time());
                }
                wasOn = on;
            }
        }
        tracks.add(resets(owner, times, old.length()));
        return document.withAnimator(document.animator().withClip(old.withTracks(tracks)));
    }

    /**
     * A track that resets a spring at each of the times. It stays on for half the way to the next, so that fast play can't
     * step over it. A reset at the clip's end is at its start too, since a loop passes both at once.
     */
    public static Track resets(NodeId owner, Collection<Float> times, float length) {
        TreeSet<Float> sorted = new TreeSet<>(times);
        if (sorted.ceiling(length) != null) {
            sorted.add(0f);
        }
        List<Key> keys = new ArrayList<>();
        if (!sorted.contains(0f)) {
            keys.add(Key.of(0, Value.of(false)));
        }
        for (float time : sorted) {
            Float next = sorted.higher(time);
            float off = (time + (next == null ? length : next)) / 2;
            keys.add(Key.of(time, Value.of(true)));
            if (off > time) {
                keys.add(Key.of(off, Value.of(false)));
            }
        }
        return Track.of(Ref.to(owner), RESET, keys).withInterpolation(Interpolation.STEP);
    }

    /** Those of the springs that keep off no bumpers now keep off all. */
    public static Document keepOffBumpers(Document document, Collection<NodeId> springs) {
        Ref all = Ref.to(document.root().id());
        Document work = document;
        for (NodeId spring : springs) {
            work = update(work, spring, modifier -> keepingOff(modifier, all));
        }
        return work;
    }

    private static Modifier keepingOff(Modifier modifier, Ref bumpers) {
        SpringMotion motion = modifier.spring().motion();
        return motion.bumpers().isEmpty()
                ? modifier.withSpring(modifier.spring().withMotion(motion.withBumpers(bumpers)))
                : modifier;
    }

    private static Document update(Document document, NodeId owner, UnaryOperator<Modifier> change) {
        return document.with(ComponentTypes.MODIFIER.update(document.node(owner), change));
    }
}
