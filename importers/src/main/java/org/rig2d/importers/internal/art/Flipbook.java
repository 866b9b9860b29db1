package org.rig2d.importers.internal.art;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Slot;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.RigBuilder;

/**
 * The frames of art that is animated by swapping pictures.
 *
 * @param slots for each group that shows one of its layers at a time, that layer's name in each frame, or an empty one.
 *     The groups are told apart by identity.
 * @param millis how long each frame shows
 */
public record Flipbook(Map<ArtLayer, List<String>> slots, List<Integer> millis, List<Take> takes) {
    public static final Flipbook NONE = new Flipbook(new IdentityHashMap<>(), List.of(), List.of());

    /** The id of each picture in a slot, which a re-import matches within that slot alone. */
    public static final String CEL = "cel";

    /** A picture for a slot. */
    public static ArtLayer cel(String name, float opacity, Patch pixels) {
        return new ArtLayer(
                name, CEL, new ArtLayer.Look(true, opacity, BlendMode.NORMAL), false, false, pixels, null, null);
    }

    /** The frames that one clip shows, in order. */
    public record Take(String name, List<Integer> frames, boolean loops) {}

    /** Gives the nodes that were made of its groups their slots, and the root a clip for each take. */
    void addTo(RigBuilder rig, Map<NodeId, List<String>> shown) {
        shown.forEach((id, names) -> rig.put(rig.node(id).withSlot(new Slot(names.get(0)))));
        ImportNames names = new ImportNames("_", false);
        List<Clip> clips = new ArrayList<>();
        for (Take take : shown.isEmpty() ? List.<Take>of() : takes) {
            rig.spend(16L * take.frames().size() * shown.size());
            List<Track> tracks = new ArrayList<>();
            shown.forEach((id, pictures) -> tracks.add(track(id, pictures, take)));
            long length = take.frames().stream().mapToLong(millis::get).sum();
            String name = names.claim(take.name().isBlank() ? "tag" : take.name());
            clips.add(Clip.of(name, length / 1000f, take.loops() ? LoopMode.LINEAR : LoopMode.NONE, tracks)
                    .withFrameRate(frameRate(take)));
        }
        if (!clips.isEmpty()) {
            rig.put(rig.node(rig.root()).withAnimator(Animator.EMPTY.withClips(clips)));
        }
    }

    private Track track(NodeId slot, List<String> pictures, Take take) {
        List<Key> keys = new ArrayList<>();
        long time = 0;
        for (int frame : take.frames()) {
            Value picture = Value.of(pictures.get(frame));
            if (keys.isEmpty() || !keys.get(keys.size() - 1).value().equals(picture)) {
                keys.add(Key.of(time / 1000f, picture));
            }
            time += millis.get(frame);
        }
        return Track.of(Ref.to(slot), Property.SLOT, keys).withInterpolation(Interpolation.STEP);
    }

    /** The lowest rate that has every key on a frame, so that the editor snaps to them. */
    private float frameRate(Take take) {
        int step = 0;
        for (int frame : take.frames()) {
            for (int other = millis.get(frame); other > 0; ) {
                int rest = step % other;
                step = other;
                other = rest;
            }
        }
        return step < 10 || step > 1000 ? Clip.DEFAULT_FRAME_RATE : 1000f / step;
    }
}
