package org.rig2d.importers.internal.reimport;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.importers.internal.art.FrameNote;

/** Carries the slots and clips of art that has frames into a document, and keeps the user's own keys. */
final class FrameClips {
    private FrameClips() {}

    /**
     * A clip or slot is touched only if its frames have changed since {@code holder} last took them, so that one which the user
     * retimed, renamed or deleted stays so.
     *
     * @param matches the node of the document for each fresh one
     */
    static Document carried(Document document, Document fresh, Map<NodeId, Node> matches, NodeId holder) {
        Document changed = document;
        List<String> known = FrameNote.of(document.node(holder)).clips();
        for (Node layer : fresh.nodes()) {
            Node match = matches.get(layer.id());
            if (layer.slot() != null && match != null && !known.contains(FrameNote.digest(layer))) {
                Slot slot = new Slot(nameOf(layer.slot().active(), layer.id(), fresh, matches));
                changed = changed.update(match.id(), node -> node.withSlot(slot));
            }
        }
        for (Clip clip : fresh.animator().clips()) {
            if (!known.contains(FrameNote.digest(clip, fresh))) {
                changed = changed.withAnimator(changed.animator()
                        .withClip(merged(changed.animator().findClip(clip.name()), clip, fresh, matches)));
            }
        }
        return changed.update(holder, FrameNote.of(fresh.root())::on);
    }

    private static Clip merged(@Nullable Clip old, Clip clip, Document fresh, Map<NodeId, Node> matches) {
        List<Track> tracks = new ArrayList<>(old == null ? List.of() : old.tracks());
        List<Track> frames = new ArrayList<>();
        for (Track track : clip.tracks()) {
            NodeId slot = Objects.requireNonNull(track.target().id());
            Node match = matches.get(slot);
            if (match != null) {
                tracks.removeIf(
                        own -> own.target().is(match.id()) && own.property().equals(Property.SLOT));
                frames.add(track.withTarget(Ref.to(match.id()))
                        .withKeys(Lists.map(
                                track.keys(),
                                key -> key.withValue(
                                        Value.of(nameOf(((Value.Text) key.value()).text(), slot, fresh, matches))))));
            }
        }
        // Keys of the user's own are never cut off.
        Clip timed = old == null
                ? clip
                : tracks.isEmpty()
                        ? old.withLength(clip.length()).withLoopMode(clip.loopMode())
                        : old.withLength(Math.max(old.length(), clip.length()));
        tracks.addAll(frames);
        return timed.withTracks(tracks);
    }

    /** What the document calls a child of a fresh slot. */
    private static String nameOf(String child, NodeId slot, Document fresh, Map<NodeId, Node> matches) {
        Node layer = Lists.find(fresh.children(slot), node -> node.name().equals(child));
        Node match = layer == null ? null : matches.get(layer.id());
        return match == null ? "" : match.name();
    }
}
