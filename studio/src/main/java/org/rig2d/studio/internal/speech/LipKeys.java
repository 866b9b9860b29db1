package org.rig2d.studio.internal.speech;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.KeyEdits;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.property.SoundPaths;

/** Keys a line of speech on a mouth, on whole frames. Keys before and after the line stay. */
public final class LipKeys {
    private LipKeys() {}

    /**
     * A clip that is missing is made, and one that is too short is lengthened.
     *
     * @param start when the line begins in the clip
     * @param sound the recording's path, for an event at the start; empty for none
     */
    public static Document apply(
            Document document, String name, Mouth mouth, Speech speech, float start, String sound) {
        Checks.that(
                !mouth.isSlot() || mouth.choices(document).size() > 1,
                "the slot '%s' needs two drawings or more to speak with".formatted(mouth.name(document)));
        Document keyed = document.animator().findClip(name) != null ? document : withClip(document, name);
        Clip clip = keyed.animator().clip(name);
        Checks.that(
                clip.blendSpace() == null, "'%s' is a blend space; give the line a clip of its own".formatted(name));
        double rate = clip.frameRate();
        long first = Math.round(start * rate);
        long last = first + (long) Math.ceil(speech.seconds() * rate - 1e-6);
        float from = (float) (first / rate);
        float to = (float) (last / rate);
        Map<MouthShape, Value> match = mouth.match(document);
        TreeMap<Long, Value> shown = new TreeMap<>();
        frames(speech, rate, last - first).forEach((frame, shape) -> shown.put(first + frame, match.get(shape)));
        List<Key> keys = keys(shown, rate, mouth.isSlot());

        // This makes the track, with the setup value before the line if it needs that.
        keyed = KeyEdits.set(
                keyed, name, mouth.node(), mouth.property(), from, keys.get(0).value());
        return ClipEdits.update(keyed, name, old -> {
            Track own = Objects.requireNonNull(old.findTrack(mouth.node(), mouth.property()));
            List<Key> all = Stream.concat(
                            own.keys().stream().filter(key -> key.time() < from - 1e-4 || key.time() > to + 1e-4),
                            keys.stream())
                    .sorted(Comparator.comparingDouble(Key::time))
                    .toList();
            Clip spoken = old.mapTracks(track -> track.equals(own) ? own.withKeys(all) : track)
                    .withLength(Math.max(old.length(), to));
            return sound.isEmpty() ? spoken : withSound(spoken, from, sound);
        });
    }

    /** A line is not what a rig should start with, even if it is its only clip. */
    private static Document withClip(Document document, String name) {
        Checks.that(name.equals(name.strip()), "a clip's name may not start or end with a space");
        Document added = ClipEdits.add(document, Clip.of(name, 1 / Clip.DEFAULT_FRAME_RATE, LoopMode.NONE, List.of()))
                .document();
        return added.withAnimator(
                added.animator().withAutoplay(document.animator().autoplay()));
    }

    /** Of cues on one frame the last wins, but lips that shut are always seen: they take the frame before. */
    private static Map<Long, MouthShape> frames(Speech speech, double rate, long last) {
        TreeMap<Long, MouthShape> frames = new TreeMap<>(Map.of(0L, MouthShape.REST));
        for (Speech.Cue cue : speech.cues()) {
            long frame = Math.min(last, Math.round(cue.time() * rate));
            if (frames.put(frame, cue.shape()) == MouthShape.CLOSED && frame > 0) {
                frames.putIfAbsent(frame - 1, MouthShape.CLOSED);
            }
        }
        frames.put(last, MouthShape.REST);
        return frames;
    }

    /** A parameter holds each value until just before the next, so that it is shut all through a pause. */
    private static List<Key> keys(Map<Long, Value> shown, double rate, boolean stepped) {
        List<Key> keys = new ArrayList<>();
        long before = 0;
        for (Map.Entry<Long, Value> entry : shown.entrySet()) {
            Value held = keys.isEmpty() ? null : keys.get(keys.size() - 1).value();
            long frame = entry.getKey();
            if (!entry.getValue().equals(held)) {
                if (!stepped && held != null && frame - before > 2) {
                    keys.add(Key.of((float) ((frame - 2) / rate), held));
                }
                keys.add(Key.of((float) (frame / rate), entry.getValue()));
                before = frame;
            }
        }
        return keys;
    }

    /** An event that already starts a sound of that name there is kept, with its volume. */
    private static Clip withSound(Clip clip, float time, String file) {
        String name = SoundPaths.stemOf(file);
        List<ClipEvent> events = new ArrayList<>(clip.events());
        for (int i = 0; i < events.size(); i++) {
            ClipEvent event = events.get(i);
            EventSound sound = event.sound();
            if (sound != null
                    && Math.abs(event.time() - time) * clip.frameRate() <= 0.5
                    && (event.name().equals(name)
                            || SoundPaths.stemOf(sound.file()).equals(name))) {
                events.set(i, event.withSound(sound.withFile(file)));
                return clip.withEvents(events);
            }
        }
        events.add(ClipEvent.of(time, name).withSound(EventSound.of(file)));
        return clip.withEvents(events);
    }
}
