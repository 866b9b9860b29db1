package org.rig2d.app.editor.animate.keys;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.BoneMapEdits;
import org.rig2d.core.edit.KeyId;
import org.rig2d.core.internal.property.TrackProperties;

/** The rows that a clip makes: a summary, its events, and each node in the tree's order with its tracks below it. */
final class Lanes {
    static final Lanes NONE = new Lanes();

    private final List<Lane> rows = new ArrayList<>();
    private final List<Lane> tracks = new ArrayList<>();
    private final IdentityHashMap<Track, SortedTimes> times = new IdentityHashMap<>();

    private Lanes() {}

    /**
     * @param only the nodes to show; empty shows all
     * @param earlier lends the times of the tracks that are still the same
     */
    Lanes(Document document, Clip clip, Set<NodeId> only, Set<Ref> folded, Lanes earlier) {
        NodeId root = BoneMapEdits.rootOf(document);
        Map<Ref, List<Track>> byTarget = new LinkedHashMap<>();
        clip.tracks()
                .forEach(track -> byTarget.computeIfAbsent(track.target(), target -> new ArrayList<>())
                        .add(track));
        List<Ref> targets = new ArrayList<>(byTarget.keySet());
        targets.sort(Comparator.comparingInt(target -> {
            Node node = document.resolve(root, target);
            return node == null ? Integer.MAX_VALUE : document.indexOf(node.id());
        }));
        for (Ref target : targets) {
            Node node = document.resolve(root, target);
            if (only.isEmpty() || (node != null && only.contains(node.id()))) {
                addNode(
                        node == null ? target + " (missing)" : node.name(),
                        target,
                        byTarget.getOrDefault(target, List.of()),
                        folded.contains(target),
                        earlier);
            }
        }
        SortedTimes events = SortedTimes.of(clip.events().stream().mapToDouble(ClipEvent::time));
        List<ClipEvent> summed = only.isEmpty() ? clip.events() : List.of();
        SortedTimes all = SortedTimes.union(Stream.concat(
                rows.stream().filter(row -> row.kind() == Lane.Kind.NODE).map(Lane::times),
                Stream.of(only.isEmpty() ? events : SortedTimes.NONE)));
        if (!clip.events().isEmpty()) {
            rows.add(0, new Lane(Lane.Kind.EVENTS, "Events", Ref.EMPTY, List.of(), clip.events(), events));
        }
        rows.add(
                0,
                new Lane(
                        Lane.Kind.SUMMARY,
                        only.isEmpty() ? "All keys" : "Keys of the selection",
                        Ref.EMPTY,
                        tracks.stream().map(lane -> lane.tracks().get(0)).toList(),
                        summed,
                        all));
    }

    private void addNode(String name, Ref target, List<Track> own, boolean folded, Lanes earlier) {
        List<Lane> lanes = new ArrayList<>();
        for (Track track : own.stream()
                .sorted(Comparator.comparingInt(Lanes::rank)
                        .thenComparing(track -> track.property().name()))
                .toList()) {
            SortedTimes known = earlier.times.get(track);
            SortedTimes keyed =
                    known != null ? known : SortedTimes.of(track.keys().stream().mapToDouble(Key::time));
            times.put(track, keyed);
            lanes.add(new Lane(
                    Lane.Kind.TRACK, Lane.titleOf(track.property()), target, List.of(track), List.of(), keyed));
        }
        tracks.addAll(lanes);
        rows.add(new Lane(
                Lane.Kind.NODE,
                name,
                target,
                own,
                List.of(),
                SortedTimes.union(lanes.stream().map(Lane::times))));
        if (!folded) {
            rows.addAll(lanes);
        }
    }

    /** Position, rotation and scale come first, and each family has its own colour. */
    static int rank(Track track) {
        Property property = track.property();
        if (TrackProperties.isTransform(property)) {
            return TrackProperties.isPosition(property) ? 0 : TrackProperties.isScale(property) ? 2 : 1;
        }
        return property.equals(Property.DEFORM) ? 3 : property.equals(Property.METHOD) ? 5 : 4;
    }

    List<Lane> rows() {
        return rows;
    }

    /** One lane for each track that the filter lets through, folded or not. */
    List<Lane> tracks() {
        return tracks;
    }

    /** Every key that shows. */
    Set<KeyId> keys() {
        return rows.isEmpty() ? Set.of() : rows.get(0).keys();
    }

    SortedTimes times() {
        return rows.isEmpty() ? SortedTimes.NONE : rows.get(0).times();
    }
}
