package org.rig2d.core.internal.tree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.text.UniqueNames;

/** Copies branches of the tree, with their keys and outfits. References among the branches lead into the copies. */
public final class Copying {
    private final Document source;
    private final Map<NodeId, NodeId> copies = new LinkedHashMap<>();

    /** For each clip that a copied driver plays, the name of the clip that its copy plays. */
    private final Map<String, String> drivenClips = new LinkedHashMap<>();

    private final Document result;

    /** The document's references are links. No one of {@code tops} is the root, or below another. */
    public Copying(Document document, List<NodeId> tops) {
        source = document;
        Set<NodeId> ids = new HashSet<>();
        Set<String> clips = document.nodes().stream()
                .map(Node::animator)
                .filter(Objects::nonNull)
                .flatMap(animator -> animator.clips().stream().map(Clip::name))
                .collect(Collectors.toCollection(HashSet::new));
        for (Node node :
                tops.stream().flatMap(top -> document.subtree(top).stream()).toList()) {
            NodeId copy = Document.newId(node.name(), each -> document.contains(each) || ids.contains(each));
            ids.add(copy);
            copies.put(node.id(), copy);
            String driven = drivenClip(node);
            if (driven != null && clips.contains(driven) && !drivenClips.containsKey(driven)) {
                String name = UniqueNames.free(driven, clips::contains);
                clips.add(name);
                drivenClips.put(driven, name);
            }
        }
        result = document.withNodes(nodes(tops))
                .withOutfits(document.outfits().stream().map(this::outfit).toList());
    }

    public Document document() {
        return result;
    }

    /** From each node that was copied to its copy, parents first. */
    public Map<NodeId, NodeId> copies() {
        return copies;
    }

    private static @Nullable String drivenClip(Node node) {
        Modifier modifier = node.modifier();
        return modifier != null && ModifierType.of(modifier).playsClip()
                ? modifier.driver().clip()
                : null;
    }

    private Ref inward(NodeId from, Ref ref) {
        NodeId copy = copies.get(ref.id());
        return copy == null ? ref : Ref.to(copy);
    }

    private List<Node> nodes(List<NodeId> tops) {
        // A slot tells its children apart by name, and so do the outfits that fill it.
        Set<String> names = Stream.concat(
                        source.nodes().stream().map(Node::name),
                        source.outfits().stream()
                                .flatMap(outfit -> outfit.pieces().stream().map(Outfit.Piece::name)))
                .collect(Collectors.toCollection(HashSet::new));
        List<Node> nodes = new ArrayList<>();
        for (Node node : source.nodes()) {
            Animator animator = node.animator();
            nodes.add(animator == null ? node : node.withAnimator(animator(animator)));
            if (tops.contains(node.id())) {
                String name = UniqueNames.free(node.name(), names::contains);
                names.add(name);
                nodes.add(copy(node).withName(name));
            } else if (copies.containsKey(node.id())) {
                nodes.add(copy(node).withParent(copies.get(node.parent())));
            }
        }
        return nodes;
    }

    private Node copy(Node node) {
        Node copy = References.map(source, node.withAnimator(null).withMachine(null), this::inward)
                .withId(Objects.requireNonNull(copies.get(node.id())));
        Polygon polygon = copy.polygon();
        Mesh mesh = copy.mesh();
        if (polygon != null && mesh != null) {
            copy = copy.withPolygon(polygon.withMesh(mesh.withOrigin("")));
        }
        Modifier modifier = copy.modifier();
        String clip = drivenClips.get(drivenClip(node));
        return modifier == null || clip == null
                ? copy
                : copy.withModifier(modifier.withDriver(modifier.driver().withClip(clip)));
    }

    private Animator animator(Animator animator) {
        List<Clip> clips = new ArrayList<>();
        List<Clip> added = new ArrayList<>();
        for (Clip clip : animator.clips()) {
            String own = drivenClips.get(clip.name());
            if (own != null) {
                added.add(clip.withName(own)
                        .withOrigin("")
                        .withEvents(List.of())
                        .withTracks(clip.tracks().stream().flatMap(this::copied).toList()));
            }
            // A driver that stays behind moves the copy as it moves the original.
            boolean shared = own == null
                    || source.nodes().stream()
                            .anyMatch(node -> !copies.containsKey(node.id())
                                    && clip.name().equals(drivenClip(node)));
            List<Track> tracks = clip.tracks().stream()
                    .flatMap(track -> Stream.concat(Stream.of(track), shared ? copied(track) : Stream.empty()))
                    .toList();
            clips.add(tracks.size() == clip.tracks().size() ? clip : clip.withTracks(tracks));
        }
        clips.addAll(added);
        return animator.withClips(clips)
                .withLayers(animator.layers().stream()
                        .map(layer -> layer.withMask(layer.mask().stream()
                                .flatMap(ref -> Stream.of(
                                                ref, inward(source.root().id(), ref))
                                        .distinct())
                                .toList()))
                        .toList());
    }

    private Stream<Track> copied(Track track) {
        return copies.containsKey(track.target().id())
                ? Stream.of(References.map(source, source.root().id(), track, this::inward))
                : Stream.empty();
    }

    private Outfit outfit(Outfit outfit) {
        NodeId root = source.root().id();
        List<Ref> owns = outfit.owns().stream()
                .flatMap(ref -> Stream.of(ref, inward(root, ref)))
                .distinct()
                .toList();
        return outfit.withOwns(owns)
                .withPieces(Stream.concat(
                                outfit.pieces().stream(),
                                outfit.pieces().stream()
                                        .filter(piece ->
                                                copies.containsKey(piece.slot().id()))
                                        .map(piece -> new Outfit.Piece(
                                                inward(root, piece.slot()), piece.name(), inward(root, piece.child()))))
                        .toList());
    }
}
