package org.rig2d.core.internal.playback;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.rig.CompiledAnimator;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.internal.rig.Stored;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.core.play.Retargeting;

/**
 * The clips that one player can play: its animator's, those the game added, and a bone map over both. Its maps are
 * replaced, never changed, so a snapshot can keep them by reference.
 */
final class ClipLibrary {
    private static final int MOST_STORED = 4_000;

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
            CompiledClip own = animator.clip(name);
            if (own == null || own.space() == null || added.isEmpty()) {
                return own;
            }
        }
        CompiledClip known = compiled.get(name);
        if (known != null) {
            return known;
        }
        Clip source = sourceOf(name);
        if (source == null) {
            return null;
        }
        CompiledClip clip = evaluator.compile(
                animator.root(),
                retarget == null ? source : Retargeting.apply(evaluator.document(), animator.root(), source, retarget),
                CompiledAnimator.membersOf(source, this::sourceOf, this::find));
        compiled = plus(compiled, name, clip);
        return clip;
    }

    private @Nullable Clip sourceOf(String name) {
        return added.containsKey(name) ? added.get(name) : animator.setup().findClip(name);
    }

    void add(Clip clip) {
        Checks.given("the clip", clip);
        if (clip.blendSpace() != null) {
            Animator all = Animator.EMPTY.withClips(names().stream()
                    .map(name -> Objects.requireNonNull(sourceOf(name)))
                    .toList());
            BlendSpaces.check(evaluator.document(), all.withClip(clip), clip.blendSpace());
        }
        added = plus(added, clip.name(), clip);
        Map<String, CompiledClip> rest = new LinkedHashMap<>(compiled);
        rest.values().removeIf(each -> each.space() != null || each.name().equals(clip.name()));
        compiled = rest;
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
        added = state.pass(
                "clips",
                added,
                added.keySet().hashCode(),
                all -> all.values().stream().map(StoredMotion::of).toList(),
                ClipLibrary::read);
        compiled = state.keep(compiled, 0);
        BoneMap own = animator.setup().retarget();
        retarget = state.passNullable(
                "retarget", retarget, 0, map -> StoredMotion.of(map, own), field -> StoredMotion.boneMap(field, own));
        state.useClips(name -> {
            // Bytes list every channel that their clips need.
            int known = evaluator.layout().growth().size();
            CompiledClip clip = get(name);
            state.check("clip", evaluator.layout().growth().size() == known);
            return clip;
        });
    }

    /** A blend space among them may name what a reload has since taken away. */
    private static Map<String, Clip> read(Stored clips) {
        Map<String, Clip> read = new LinkedHashMap<>();
        clips.list(MOST_STORED, StoredMotion::clip).forEach(clip -> read.put(clip.name(), clip));
        return read;
    }
}
