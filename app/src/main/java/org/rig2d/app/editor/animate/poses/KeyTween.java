package org.rig2d.app.editor.animate.poses;

import java.util.HashSet;
import java.util.Set;
import org.rig2d.app.editor.model.ClipValues;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;

/** The pose a share of the way from each channel's key before the playhead to its key after it. */
final class KeyTween {
    /** A key this many seconds from the playhead stands on it. */
    private static final float SAME_TIME = 1e-3f;

    private KeyTween() {}

    /** Of the selected nodes and the art in them, or else of all. Refuses where nothing has keys on both sides. */
    static PoseBlend of(Editor editor) {
        Document document = editor.document();
        Clip clip = editor.playback().clip();
        if (clip == null) {
            throw new RigException("There is no clip yet; key two poses to tween between");
        }
        Set<NodeId> chosen = new HashSet<>(editor.selection().ids());
        editor.selection().nodes().stream()
                .filter(node -> !node.isBone())
                .forEach(group -> document.subtree(group.id()).forEach(node -> chosen.add(node.id())));
        float now = editor.playback().snap(editor.playback().time());
        PoseBlend blend = new PoseBlend(editor, "Tween");
        PoseBlend.keyed(document, clip).forEach((channel, times) -> {
            Float before = times.lower(now - SAME_TIME);
            Float after = times.higher(now + SAME_TIME);
            if (before != null && after != null && (chosen.isEmpty() || chosen.contains(channel.node()))) {
                Node node = document.node(channel.node());
                Value from = ClipValues.of(document, clip, node, channel.property(), before);
                Value to = ClipValues.of(document, clip, node, channel.property(), after);
                if (from != null && to != null && !PoseBlend.steps(channel.property(), from)) {
                    blend.add(channel, from, to);
                }
            }
        });
        if (blend.isEmpty()) {
            throw new RigException(
                    chosen.isEmpty()
                            ? "Put the playhead between two keys to tween"
                            : "Nothing selected has keys on both sides of the playhead; deselect to tween the whole rig");
        }
        return blend;
    }
}
