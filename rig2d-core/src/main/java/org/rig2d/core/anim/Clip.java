package org.rig2d.core.anim;

import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.internal.check.Checks;

/**
 * One animation. Of two tracks on the same channel, the later wins.
 *
 * @param frameRate the frames a second that the editor snaps to; playback ignores it
 * @param origin the file that it is stored in; empty if it is in its library
 * @param blendSpace the clips that it blends, under any tracks of its own; null for a plain clip
 */
@With
public record Clip(
        String name,
        float length,
        LoopMode loopMode,
        List<Track> tracks,
        List<ClipEvent> events,
        float frameRate,
        String origin,
        Extras extras,
        @Nullable BlendSpace blendSpace) {
    /** The frames a second of a clip that states none. */
    public static final float DEFAULT_FRAME_RATE = 30;

    public Clip {
        Checks.positive("a clip's length", length);
        Checks.positive("frame_rate", frameRate);
        tracks = List.copyOf(tracks);
        events = events.stream()
                .sorted(Comparator.comparingDouble(ClipEvent::time))
                .toList();
    }

    /** A plain clip. */
    public Clip(
            String name,
            float length,
            LoopMode loopMode,
            List<Track> tracks,
            List<ClipEvent> events,
            float frameRate,
            String origin,
            Extras extras) {
        this(name, length, loopMode, tracks, events, frameRate, origin, extras, null);
    }

    /** A looping blend space, with no tracks of its own. */
    public static Clip of(String name, BlendSpace blendSpace) {
        return of(name, 1, LoopMode.LINEAR, List.of()).withBlendSpace(blendSpace);
    }

    /** A clip with no events, at the default frame rate. */
    public static Clip of(String name, float length, LoopMode loopMode, List<Track> tracks) {
        return new Clip(name, length, loopMode, tracks, List.of(), DEFAULT_FRAME_RATE, "", Extras.EMPTY);
    }

    /** The track that is linked to that node and keys that property, or null. */
    public @Nullable Track findTrack(NodeId target, Property property) {
        for (int i = tracks.size() - 1; i >= 0; i--) {
            if (tracks.get(i).target().is(target) && tracks.get(i).property().equals(property)) {
                return tracks.get(i);
            }
        }
        return null;
    }

    /** With every track changed; this very clip if none did. */
    public Clip mapTracks(UnaryOperator<Track> change) {
        List<Track> changed = tracks.stream().map(change).toList();
        return changed.equals(tracks) ? this : withTracks(changed);
    }
}
