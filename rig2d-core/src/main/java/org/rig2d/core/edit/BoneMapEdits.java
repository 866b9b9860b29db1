package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.SkeletonProfile;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.play.Retargeting;

/** Builds the bone maps that play another skeleton's clips on a rig. */
public final class BoneMapEdits {
    /** What people call the same part; the first word of each stands for the rest. */
    private static final List<List<String>> SYNONYMS = List.of(
            List.of("thigh", "upperleg", "upleg", "legupper"),
            List.of("shin", "lowerleg", "leglower", "calf", "leg"),
            List.of("forearm", "lowerarm", "armlower", "bracer"),
            List.of("hand", "fist", "wrist"),
            List.of("arm", "upperarm", "armupper"),
            List.of("hips", "hip", "pelvis"),
            List.of("spine", "torso", "body"),
            List.of("shoulder", "clavicle"),
            List.of("toes", "toe", "toebase"));

    private static final Set<String> LEFT = Set.of("l", "left", "back", "rear", "far");
    private static final Set<String> RIGHT = Set.of("r", "right", "front", "near");

    private BoneMapEdits() {}

    /** The skeleton of a rig as a profile: each bone under the path that the rig's clips call it by, with its rest. */
    public static SkeletonProfile profileOf(Document source) {
        NodeId root = rootOf(source);
        List<SkeletonProfile.Entry> entries = new ArrayList<>();
        for (Node node : source.subtree(root)) {
            Bone bone = node.bone();
            if (bone != null) {
                entries.add(new SkeletonProfile.Entry(
                        source.pathBetween(root, node.id()), bone.restPosition(), bone.restRotation()));
            }
        }
        return SkeletonProfile.of(entries);
    }

    /** A clip of a rig, with those paths for its targets. */
    public static Clip unlinked(Document source, Clip clip) {
        NodeId root = rootOf(source);
        return clip.mapTracks(track -> {
            Node node = source.find(track.target().id());
            return node == null ? track : track.withTarget(Ref.path(source.pathBetween(root, node.id())));
        });
    }

    /** The node that the paths of the document's clips start from. */
    public static NodeId rootOf(Document document) {
        Node root = document.resolve(
                document.animatorNode().id(), document.animator().root());
        return (root == null ? document.root() : root).id();
    }

    /**
     * Pairs what is still unpaired, by name: first by path, then by side and part, so
     * that {@code LeftLowerLeg} finds {@code shin.L}, then as {@link Retargeting#matchByName} does. No bone is paired twice.
     */
    public static BoneMap fill(Document document, BoneMap map) {
        NodeId root = rootOf(document);
        Map<String, Ref> pairs = new LinkedHashMap<>(map.bones());
        List<String> names = Lists.map(map.profile().bones(), SkeletonProfile.Entry::name);
        SkeletonProfile leaves =
                SkeletonProfile.of(Lists.map(names, name -> new SkeletonProfile.Entry(leaf(name), Vec2.ZERO, 0)));
        Map<String, Ref> matched =
                Retargeting.matchByName(document, root, leaves).bones();
        List<Function<String, Stream<Ref>>> passes = List.of(
                name -> Stream.ofNullable(document.resolve(root, Ref.path(name)))
                        .filter(Node::isBone)
                        .map(bone -> Ref.to(bone.id())),
                name -> document.bones(root).stream()
                        .filter(bone -> meaning(bone.name()).equals(meaning(leaf(name))))
                        .map(bone -> Ref.to(bone.id())),
                name -> Stream.ofNullable(matched.get(leaf(name))));
        for (Function<String, Stream<Ref>> pass : passes) {
            for (String name : names) {
                pass.apply(name)
                        .filter(bone -> !pairs.containsValue(bone))
                        .findFirst()
                        .ifPresent(bone -> pairs.putIfAbsent(name, bone));
            }
        }
        return map.withBones(pairs);
    }

    /** Pairs a name with a node, or with nothing. */
    public static BoneMap pair(BoneMap map, String name, @Nullable NodeId node) {
        Map<String, Ref> pairs = new LinkedHashMap<>(map.bones());
        pairs.compute(name, (unused, old) -> node == null ? null : Ref.to(node));
        return map.withBones(pairs);
    }

    /**
     * Another skeleton's clip as one of this rig's: retargeted, and without the tracks that the map does not pair. A
     * modifier that would hold a keyed bone to a target, which the clip does not move, is keyed off.
     */
    public static Clip convert(Document document, Clip clip, BoneMap map) {
        Clip paired = clip.withTracks(Lists.filter(
                clip.tracks(), track -> map.bones().containsKey(track.target().path())));
        Clip converted = Retargeting.apply(document, rootOf(document), paired, map);
        List<Track> tracks = new ArrayList<>(converted.tracks());
        for (Node node : document.nodes()) {
            Modifier modifier = node.modifier();
            Node target = modifier == null || modifier.target().isEmpty()
                    ? null
                    : document.resolve(node.id(), modifier.target());
            if (target != null
                    && !KeyEdits.hasTrack(converted, target.id(), Property.POSITION)
                    && BoneChains.of(document, node).stream()
                            .anyMatch(bone -> KeyEdits.hasTrack(converted, bone.id(), Property.ANGLE))) {
                tracks.add(Track.of(Ref.to(node.id()), Property.MIX, Key.of(0, 0)));
            }
        }
        return converted.withTracks(tracks);
    }

    private static String leaf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** A name's side and part, however they are spelt and ordered. */
    private static String meaning(String name) {
        String bare = name.substring(name.lastIndexOf(':') + 1).replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ");
        String side = "";
        StringBuilder part = new StringBuilder();
        for (String word : bare.toLowerCase(Locale.ROOT).split("[ _.-]+", -1)) {
            if (LEFT.contains(word) || RIGHT.contains(word)) {
                side = LEFT.contains(word) ? "left " : "right ";
            } else {
                part.append(word);
            }
        }
        String spelt = part.toString();
        List<String> group = Lists.find(SYNONYMS, each -> each.contains(spelt));
        return side + (group == null ? spelt : group.get(0));
    }
}
