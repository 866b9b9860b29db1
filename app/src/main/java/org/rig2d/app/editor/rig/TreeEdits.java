package org.rig2d.app.editor.rig;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.runtime.RigAsset;

/** Commits edits to the shape of the tree, and tells the artist what they did to the clips. */
public final class TreeEdits {
    private final Editor editor;
    private final SetupEdits rigging;

    public TreeEdits(Editor editor, SetupEdits rigging) {
        this.editor = editor;
        this.rigging = rigging;
    }

    /**
     * Moves nodes under a parent, in front of one of its children or, for null, to the end. Nodes with keys of their own play
     * where they did; others go along with the parent, which is why one hangs a sword from a hand. A notice offers the other way.
     */
    public void move(String step, List<NodeId> ids, NodeId parent, @Nullable NodeId before) {
        editor.attempt(() -> {
            Document start = editor.document();
            boolean following = ids.stream().noneMatch(id -> isKeyed(start, id));
            move(step, way -> rigging.move(start, ids, parent, before, way), following);
        });
    }

    private void move(String step, Function<Boolean, Document> edit, boolean following) {
        Document chosen = edit.apply(following);
        if (chosen.equals(edit.apply(!following))) {
            commit(step, chosen);
            return;
        }
        Notices.Action other = new Notices.Action(
                following ? "Keep the motion" : "Follow the parent",
                () -> {
                    if (editor.document().equals(chosen)) {
                        editor.undo();
                        move(step, edit, !following);
                    }
                },
                () -> editor.document().equals(chosen));
        commit(
                step,
                chosen,
                following ? "It goes along with its new parent." : "It has new keys, to play where it did.",
                List.of(other));
    }

    /** Commits an edit that is not meant to change any clip, and says by how much it does. */
    void commit(String step, Document changed) {
        commit(step, changed, "", List.of());
    }

    private void commit(String step, Document changed, String news, List<Notices.Action> actions) {
        RigAsset before = editor.asset();
        editor.commit(step, changed);
        RigAsset after = editor.asset();
        Document committed = editor.document();
        if (before.document().animator().clips().isEmpty()) {
            return;
        }
        editor.jobs().latest("Comparing clips", progress -> new ClipDrift(before, after, progress).summary(), drift -> {
            if (editor.document() != committed || (drift.isEmpty() && news.isEmpty())) {
                return;
            }
            Notices.Action[] offers = Stream.concat(actions.stream(), Stream.of(editor.offerUndo()))
                    .toArray(Notices.Action[]::new);
            if (drift.isEmpty()) {
                editor.notices().tell(news, offers);
            } else {
                editor.notices().warn((news + " " + drift).strip(), offers);
            }
        });
    }

    private static boolean isKeyed(Document document, NodeId id) {
        return document.animator().clips().stream()
                .flatMap(clip -> clip.tracks().stream())
                .anyMatch(track -> track.target().is(id) && TrackProperties.isTransform(track.property()));
    }
}
