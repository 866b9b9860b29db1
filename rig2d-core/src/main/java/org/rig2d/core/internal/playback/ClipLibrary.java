package org.rig2d.core.internal.playback;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.rig.CompiledAnimator;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.core.play.Retargeting;

/**
 * The clips that one player can play: its animator's, those the game added, and a bone map over both. Its maps are
 * replaced, never changed, so a snapshot can keep them by reference.
 */
final class ClipLibrary {
    private final Evaluator evaluator;
    private CompiledAnimator animator;
    private Map<String, Clip> added = Map.of();
    private Map<String, CompiledClip> compiled = Map.of();
    private @Nullable BoneMap retarget;

    ClipLibrary(Evaluator evaluator, CompiledAnimator animator) {
        this.evaluator = evaluator;
        this.animator = animator;
        retarget = animator.setup().retarget();
    }

    CompiledAnimator animator() {
        return animator;
    }

    boolean isUntouched() {
        return added.isEmpty() && retarget == animator.setup().retarget();
    }

    List<String> names() {
        return Stream.concat(animator.setup().clips().stream().map(Clip::name), added.keySet().stream())
                .distinct()
                .toList();
    }

    CompiledClip get(String name) {
        Checks.given("the name of the clip", name);
        CompiledClip clip = find(name);
        if (clip == null) {
            throw Spelling.unknown("clip", name, names());
        }
        return clip;
    }

    @Nullable
    CompiledClip find(String name) {
        if (!added.containsKey(name) && retarget == animator.setup().retarget()) {
            return animator.clip(name);
        }
        CompiledClip known = compiled.get(name);
        if (known != null) {
            return known;
        }
        Clip source =
                added.containsKey(name) ? added.get(name) : animator.setup().findClip(name);
        if (source == null) {
            return null;
        }
        CompiledClip clip = evaluator.compile(
                animator.root(),
                retarget == null ? source : Retargeting.apply(evaluator.document(), animator.root(), source, retarget));
        compiled = plus(compiled, name, clip);
        return clip;
    }

    void add(Clip clip) {
        Checks.given("the clip", clip);
        added = plus(added, clip.name(), clip);
        if (compiled.containsKey(clip.name())) {
            Map<String, CompiledClip> rest = new LinkedHashMap<>(compiled);
            rest.remove(clip.name());
            compiled = rest;
        }
    }

    void setRetarget(@Nullable BoneMap map) {
        retarget = map;
        compiled = Map.of();
    }

    void rebind(CompiledAnimator changed) {
        setRetarget(retarget == animator.setup().retarget() ? changed.setup().retarget() : retarget);
        animator = changed;
    }

    private static <T> Map<String, T> plus(Map<String, T> map, String name, T value) {
        Map<String, T> copy = new LinkedHashMap<>(map);
        copy.put(name, value);
        return copy;
    }

    void transfer(StateTransfer state) {
        added = state.pass(added, added.keySet().hashCode());
        compiled = state.pass(compiled, 0);
        retarget = state.passNullable(retarget, 0);
    }
}
