package org.rig2d.app.editor.animate.stage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.tool.Palette;
import org.rig2d.core.Rgba;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigInstance;

/** Ghosts of the frames or keys around the playhead: red before it and green after, fainter with distance. */
public final class OnionSkins {
    /** The most ghosts on either side. */
    public static final int MOST = 8;

    private static final int KEPT = 256;

    private final Editor editor;
    private final Supplier<Object> conditions;
    private final Setting<Boolean> shown;
    private final Setting<Boolean> onKeys;
    private final Setting<Integer> before;
    private final Setting<Integer> after;
    private final Setting<Integer> step;
    private final Map<Float, RigInstance> ghosts = new HashMap<>();
    private List<Object> ghostsOf = List.of();

    /** {@code conditions} gives whatever else the previewed pose depends on. */
    public OnionSkins(Editor editor, Supplier<Object> conditions) {
        this.editor = editor;
        this.conditions = conditions;
        shown = editor.remembered("animate.onion", false);
        onKeys = editor.remembered("animate.onion.keys", false);
        before = count("animate.onion.before", 2);
        after = count("animate.onion.after", 2);
        step = count("animate.onion.step", 3);
    }

    private Setting<Integer> count(String key, int initial) {
        Setting<Integer> setting = editor.setting((int)
                Math.max(0, Math.min(60, editor.preferences().number(key, initial))));
        setting.listen(() -> editor.preferences().put(key, setting.get()));
        return setting;
    }

    public Setting<Boolean> shown() {
        return shown;
    }

    /** Whether ghosts stand on keys, the selected nodes' if they have any, instead of every few frames. */
    public Setting<Boolean> onKeys() {
        return onKeys;
    }

    public Setting<Integer> before() {
        return before;
    }

    public Setting<Integer> after() {
        return after;
    }

    /** The frames from one ghost to the next. */
    public Setting<Integer> step() {
        return step;
    }

    /** Furthest first. */
    public List<Pose> poses() {
        Clip clip = editor.playback().shownClip();
        if (!shown.get() || !editor.isAnimating() || clip == null) {
            return List.of();
        }
        List<Object> inputs = List.of(editor.isolation().asset(), clip.name(), conditions.get());
        if (!inputs.equals(ghostsOf) || ghosts.size() > KEPT) {
            ghosts.clear();
            ghostsOf = inputs;
        }
        List<Pose> poses = new ArrayList<>();
        Set<Float> used =
                new HashSet<>(Set.of(editor.playback().snap(editor.playback().time())));
        for (int n = 1; n <= Math.max(before.get(), after.get()); n++) {
            for (int side : new int[] {-1, 1}) {
                int count = (side < 0 ? before : after).get();
                Float time = n > count ? null : onKeys.get() ? keyTime(clip, side * n) : frameTime(clip, side * n);
                if (time != null && used.add(time)) {
                    RigInstance ghost = ghosts.computeIfAbsent(time, editor.playback()::instanceAt);
                    Rgba tint = side < 0
                            ? Palette.of(editor).red()
                            : Palette.of(editor).green();
                    ghost.setTint(
                            pale(tint.r()), pale(tint.g()), pale(tint.b()), 0.15f + 0.4f * (count + 1 - n) / count);
                    poses.add(0, ghost.pose());
                }
            }
        }
        return poses;
    }

    /** A tint darkens the art, so it is thinned with white. */
    private static float pale(float level) {
        return 0.2f + 0.8f * level;
    }

    /** In a loop, ghosts go on round the seam. */
    private @Nullable Float frameTime(Clip clip, int ghost) {
        Playback playback = editor.playback();
        float time = playback.snap(playback.time() + ghost * Math.max(1, step.get()) / clip.frameRate());
        if (clip.loopMode() == LoopMode.LINEAR
                && playback.time() <= clip.length()
                && (time < 0 || time > clip.length())) {
            return playback.snap(time - clip.length() * Math.floor(time / clip.length()));
        }
        return time < 0 || time > clip.length() ? null : time;
    }

    private @Nullable Float keyTime(Clip clip, int ghost) {
        List<Track> own = clip.tracks().stream()
                .filter(track -> editor.selection().ids().stream().anyMatch(track.target()::is))
                .toList();
        double now = editor.playback().time();
        return (own.isEmpty() ? clip.tracks() : own)
                .stream()
                        .flatMap(track -> track.keys().stream().map(Key::time))
                        .filter(time -> (time - now) * ghost > 1e-3)
                        .distinct()
                        .sorted(Comparator.comparingDouble(time -> Math.abs(time - now)))
                        .skip(Math.abs(ghost) - 1L)
                        .findFirst()
                        .orElse(null);
    }
}
