package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.runtime.format.RigFormat;

/** Small rigs and clips for tests. The arm is {@code upper} at the origin and {@code lower} at (1, 0), each 1 long. */
final class Rigs {
    static final int UPPER = 1;
    static final int LOWER = 2;
    static final int OTHER = 3;

    private Rigs() {}

    static Document parse(String toml) {
        return RigFormat.parse(toml).document();
    }

    /** The arm, and a bone {@code other} that rests at (0, 2) turned by 0.5. {@code onRoot} is TOML for the root. */
    static Document arm(String onRoot, Clip... clips) {
        Document arm = parse("[[nodes]]\nname = 'root'\n" + onRoot + """

                [[nodes]]
                name = "upper"
                parent = "root"
                bone2d = { length = 1 }
                [[nodes]]
                name = "lower"
                parent = "root/upper"
                bone2d = { rest_position = [1, 0], length = 1 }
                [[nodes]]
                name = "other"
                parent = "root"
                bone2d = { rest_position = [0, 2], rest_rotation = 0.5, length = 1 }
                """);
        Animator animator = arm.animator();
        for (Clip clip : clips) {
            animator = animator.withClip(clip);
        }
        return arm.withAnimator(animator);
    }

    static RigAsset asset(Document document) {
        return RigAsset.of(document, TextureSizes.NONE);
    }

    static RigAsset motionCase(String name) {
        return RigAsset.load(Version1Test.FOLDER.resolveSibling("motion").resolve(name + ".rig.toml"));
    }

    static RigInstance start(String onRoot, Clip... clips) {
        return asset(arm(onRoot, clips)).instantiate();
    }

    /** The arm, playing the first clip. */
    static RigInstance playing(Clip... clips) {
        RigInstance rig = start("", clips);
        rig.player().play(clips[0].name());
        return rig;
    }

    /** One number for each key: time, value, time, value. */
    static Track track(String target, Property property, float... keys) {
        return Track.of(
                Ref.path(target),
                property,
                IntStream.range(0, keys.length / 2)
                        .mapToObj(i -> Key.of(keys[2 * i], keys[2 * i + 1]))
                        .toList());
    }

    static Track calls(String method, float... times) {
        return Track.of(
                Ref.EMPTY,
                Property.METHOD,
                IntStream.range(0, times.length)
                        .mapToObj(i -> Key.of(times[i], new Value.Call(method, List.of())))
                        .toList());
    }

    /** One second long. */
    static Clip loop(String name, Track... tracks) {
        return Clip.of(name, 1, LoopMode.LINEAR, List.of(tracks));
    }

    /** One second long. */
    static Clip once(String name, Track... tracks) {
        return Clip.of(name, 1, LoopMode.NONE, List.of(tracks));
    }

    /** A loop that keeps {@code upper} at one x. */
    static Clip standing(String name, float x) {
        return loop(name, track("upper", Property.POSITION_X, 0, x));
    }

    /** A track that takes {@code upper} from x = 0 to 1 in a second, so that its x tells the clip's time. */
    static Track ramp() {
        return track("upper", Property.POSITION_X, 0, 0, 1, 1);
    }

    static void tick(RigInstance rig, int ticks) {
        rig.update(ticks / 60.0);
    }

    static float x(RigInstance rig) {
        return rig.pose().local(UPPER).position().x();
    }

    static float angle(RigInstance rig, int node) {
        return rig.pose().local(node).angle();
    }

    /** Collects the authored events as {@code name@seconds}. */
    static List<String> hear(RigInstance rig) {
        List<String> heard = new ArrayList<>();
        rig.listen(event -> {
            if (event.kind().isAuthored()) {
                heard.add(String.format(Locale.ROOT, "%s@%.2f", event.name(), event.time()));
            }
        });
        return heard;
    }

    /** Collects the events whose kind starts so, as {@code KIND name}. */
    static List<String> hear(RigInstance rig, String kind) {
        List<String> heard = new ArrayList<>();
        rig.listen(event -> {
            if (event.kind().name().startsWith(kind)) {
                heard.add(event.kind().name().replaceFirst(".*_", "") + " " + event.name());
            }
        });
        return heard;
    }

    static void assertRefused(Runnable call, String... parts) {
        String message = assertThrows(RigException.class, call::run).getMessage();
        for (String part : parts) {
            assertTrue(message.contains(part), message);
        }
    }
}
