package org.rig2d.core.internal.rig;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.clip.CurveCache;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.core.play.Retargeting;

/** One node's library. Each clip is compiled when it is first played, once for all instances. */
public final class CompiledAnimator {
    private final int node;
    private final Animator setup;
    private final LayoutBinding binding;
    private final CurveCache cache;
    /** As they play, which is through the animator's own bone map if it has one. */
    private final Map<String, Clip> clips = new LinkedHashMap<>();

    private final Map<String, CompiledClip> compiled = new ConcurrentHashMap<>();

    CompiledAnimator(int node, Animator setup, LayoutBinding binding, CurveCache cache) {
        this.node = node;
        this.setup = setup;
        this.binding = binding;
        this.cache = cache;
        BoneMap map = setup.retarget();
        setup.clips()
                .forEach(clip -> clips.put(
                        clip.name(),
                        map == null ? clip : Retargeting.apply(binding.document(), binding.root(), clip, map)));
    }

    /** The node that the paths of an animator's tracks start from. */
    public static NodeId rootOf(Document document, Node owner) {
        Node root = owner.animator() == null
                ? null
                : document.resolve(owner.id(), owner.animator().root());
        return (root == null ? owner : root).id();
    }

    public int node() {
        return node;
    }

    public NodeId root() {
        return binding.root();
    }

    public Animator setup() {
        return setup;
    }

    Collection<Clip> clips() {
        return clips.values();
    }

    /** Refuses a name that is no clip's. */
    public void require(String name) {
        if (!clips.containsKey(name)) {
            throw Spelling.unknown("clip", name, clips.keySet());
        }
    }

    public @Nullable CompiledClip clip(String name) {
        CompiledClip known = compiled.get(name);
        Clip source = clips.get(name);
        if (known != null || source == null) {
            return known;
        }
        List<@Nullable CompiledClip> members = membersOf(source, clips::get, this::clip);
        return compiled.computeIfAbsent(name, unused -> new CompiledClip(source, binding, cache, members));
    }

    /** The clip of each point of a blend space; null where that is missing, or a blend space itself. */
    public static List<@Nullable CompiledClip> membersOf(
            Clip clip, Function<String, @Nullable Clip> sources, Function<String, @Nullable CompiledClip> compile) {
        List<@Nullable CompiledClip> members = new ArrayList<>();
        if (clip.blendSpace() != null) {
            for (BlendSpace.Point point : clip.blendSpace().points()) {
                Clip source = sources.apply(point.clip());
                members.add(source == null || source.blendSpace() != null ? null : compile.apply(point.clip()));
            }
        }
        return members;
    }
}
