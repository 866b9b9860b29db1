package org.rig2d.export.internal.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.Ownership;
import org.rig2d.core.internal.tree.References;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.godot.SceneFile.SceneNode;

/**
 * Lets a scene change outfits. The rig is recorded with every outfit's art showing at once, and the root's script then hides
 * what is not worn. That is no way to keep an outfit whose modifiers bend the rest of the body, or which changes a mask.
 */
final class LiveOutfits {
    /** A name that a slot is set to. */
    private record Place(NodeId slot, String name) {}

    private final Document source;
    private final List<Outfit> live;
    private final Map<Place, Set<NodeId>> candidates = new LinkedHashMap<>();

    /**
     * What each node asks, as the script reads it: some outfits, those of them that show it, and whether it shows if none is
     * worn. Of those that are worn, the last decides.
     */
    private final Map<NodeId, List<List<Object>>> rules = new HashMap<>();

    private final Map<String, Object> switches = new LinkedHashMap<>();

    private LiveOutfits(Document source, List<Outfit> live) {
        this.source = source;
        this.live = live;
        Map<Place, Map<String, Optional<NodeId>>> fillers = new LinkedHashMap<>();
        for (Outfit outfit : live) {
            outfit.pieces().forEach(piece -> note(outfit, piece, fillers));
        }
        Set<Place> used = usedPlaces();
        fillers.keySet().retainAll(used);
        fillers.forEach(this::share);
        live.stream()
                .flatMap(outfit -> Ownership.owned(source, outfit))
                .map(Node::id)
                .distinct()
                .forEach(node -> {
                    List<String> owners = Ownership.owners(source, node).stream()
                            .filter(this::holds)
                            .toList();
                    rules.computeIfAbsent(node, first -> new ArrayList<>()).add(List.of(owners, owners, false));
                });
    }

    static LiveOutfits of(ExportJob job) {
        Document source = job.document();
        LiveOutfits all = new LiveOutfits(
                source,
                source.outfits().stream()
                        .filter(outfit -> keepsToItself(source, outfit))
                        .toList());
        return source.worn().stream().allMatch(all::holds)
                        && all.isSeparable(
                                PoseBuffer.of(job.asset().setupPose()).rig())
                ? all
                : new LiveOutfits(source, List.of());
    }

    boolean holds(String outfit) {
        return live.stream().anyMatch(one -> one.name().equals(outfit));
    }

    /** A version of the job's rig in which a slot's name stands for a group of all that may fill it. */
    Document allAtOnce(Document version) {
        if (live.isEmpty()) {
            return version;
        }
        Map<NodeId, NodeId> groupOf = new HashMap<>();
        Set<NodeId> made = new HashSet<>();
        List<Node> nodes = new ArrayList<>();
        for (Node node : version.nodes()) {
            nodes.add(groupOf.containsKey(node.id()) ? node.withParent(groupOf.get(node.id())) : node);
            candidates.forEach((place, children) -> {
                if (place.slot.equals(node.id())) {
                    NodeId group = Document.newId(place.name, id -> version.contains(id) || made.contains(id));
                    made.add(group);
                    nodes.add(Node.of(group, place.name, node.id()));
                    children.forEach(child -> groupOf.put(child, group));
                }
            });
        }
        return version.withWorn(live.stream().map(Outfit::name).toList())
                .withOutfits(source.outfits().stream()
                        .map(outfit -> outfit.withPieces(List.of()))
                        .toList())
                .withNodes(nodes);
    }

    boolean switches(NodeId node) {
        return !rulesOf(node).isEmpty();
    }

    /** Has the script show a part of the scene only while the outfits would show that node of the rig. */
    void link(SceneNode part, NodeId node) {
        if (switches(node)) {
            switches.put(part.path(), rulesOf(node));
            part.put("visible", rulesOf(node).stream().allMatch(this::holdsAsWorn));
        }
    }

    void write(SceneFile file) {
        if (!live.isEmpty()) {
            file.root().put("worn", Literals.data(source.worn())).put("wardrobe", Literals.data(switches));
        }
    }

    private boolean holdsAsWorn(List<Object> rule) {
        return source.worn().stream()
                .filter(((List<?>) rule.get(0))::contains)
                .reduce((earlier, later) -> later)
                .map(((List<?>) rule.get(1))::contains)
                .orElse((Boolean) rule.get(2));
    }

    private List<List<Object>> rulesOf(NodeId node) {
        List<List<Object>> all = new ArrayList<>();
        for (Node at = source.find(node); at != null; at = source.parent(at.id())) {
            all.addAll(rules.getOrDefault(at.id(), List.of()));
        }
        return all;
    }

    private void note(Outfit outfit, Outfit.Piece piece, Map<Place, Map<String, Optional<NodeId>>> fillers) {
        Node node = source.resolve(source.root().id(), piece.slot());
        if (node != null && node.slot() != null) {
            Node child = piece.child().isEmpty() ? null : source.resolve(node.id(), piece.child());
            fillers.computeIfAbsent(
                            new Place(
                                    node.id(),
                                    piece.name().isEmpty() ? node.slot().active() : piece.name()),
                            first -> new LinkedHashMap<>())
                    .put(
                            outfit.name(),
                            Optional.ofNullable(child)
                                    .filter(found -> node.id().equals(found.parent()))
                                    .map(Node::id));
        }
    }

    private void share(Place place, Map<String, Optional<NodeId>> fillers) {
        Optional<NodeId> usual = usualChild(place);
        Set<NodeId> children = Stream.concat(
                        usual.stream(), fillers.values().stream().flatMap(Optional::stream))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        candidates.put(place, children);
        for (NodeId child : children) {
            List<String> showing = fillers.keySet().stream()
                    .filter(outfit -> Optional.of(child).equals(fillers.get(outfit)))
                    .toList();
            rules.computeIfAbsent(child, first -> new ArrayList<>())
                    .add(List.of(List.copyOf(fillers.keySet()), showing, usual.equals(Optional.of(child))));
        }
    }

    private Optional<NodeId> usualChild(Place place) {
        return source.children(place.slot).stream()
                .filter(child -> child.name().equals(place.name))
                .map(Node::id)
                .findFirst();
    }

    private Set<Place> usedPlaces() {
        Set<Place> used = new HashSet<>();
        for (Node node : source.nodes()) {
            if (node.slot() != null) {
                used.add(new Place(node.id(), node.slot().active()));
            }
        }
        References.tracks(source)
                .forEach(track -> track.keys().forEach(key -> {
                    NodeId target = track.target().id();
                    if (target != null && source.contains(target) && key.value() instanceof Value.Text name) {
                        used.add(new Place(target, name.text()));
                    }
                }));
        return used;
    }

    /** Whether no child stands for two names or for an empty one, and no mask depends on what is worn. */
    private boolean isSeparable(CompiledRig rig) {
        List<NodeId> shown = usedPlaces().stream()
                .flatMap(place ->
                        candidates.containsKey(place) ? candidates.get(place).stream() : usualChild(place).stream())
                .toList();
        return Set.copyOf(shown).size() == shown.size()
                && candidates.keySet().stream().noneMatch(place -> place.name.isEmpty())
                && IntStream.range(0, rig.masks().count())
                        .mapToObj(rig.masks()::get)
                        .flatMapToInt(mask -> IntStream.concat(
                                IntStream.of(mask.node),
                                IntStream.of(mask.art)
                                        .map(mesh -> rig.mesh(mesh).node())))
                        .noneMatch(node -> switches(rig.node(node).id()));
    }

    private static List<String> ownersOf(Document document, NodeId id) {
        List<String> owners = List.of();
        for (Node at = document.node(id); at != null && owners.isEmpty(); at = document.parent(at.id())) {
            owners = Ownership.owners(document, at.id());
        }
        return owners;
    }

    /** Whether its modifiers move only what it owns, and what no outfit without them has too. */
    private static boolean keepsToItself(Document document, Outfit outfit) {
        Set<NodeId> owned = Ownership.owned(document, outfit)
                .flatMap(node -> document.subtree(node.id()).stream())
                .map(Node::id)
                .collect(Collectors.toSet());
        return owned.isEmpty()
                || document.nodes().stream().allMatch(node -> {
                    Modifier modifier = node.modifier();
                    Node target = modifier == null ? null : document.resolve(node.id(), modifier.target());
                    return modifier == null
                            || !(owned.contains(node.id()) || (target != null && owned.contains(target.id())))
                            || BoneChains.driven(document, node.id()).stream()
                                    .allMatch(bone -> owned.contains(bone)
                                            && (!owned.contains(node.id())
                                                    || ownersOf(document, node.id())
                                                            .containsAll(ownersOf(document, bone))));
                });
    }
}
