package org.rig2d.app.editor.animate.stage;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.KeyEdits;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.polygon.Symmetry;

/** Copies, pastes, flips and resets the pose of the selected nodes, or of the whole rig if none is selected. */
public final class PoseClipboard {
    private final Editor editor;
    private Map<NodeId, Transform> copied = Map.of();

    public PoseClipboard(Editor editor) {
        this.editor = editor;
    }

    public boolean canPaste() {
        return copied.keySet().stream().anyMatch(editor.document()::contains);
    }

    public void copy() {
        copied = pose(nodes());
    }

    public void paste() {
        apply("Paste pose", present());
    }

    public void paste(Symmetry symmetry) {
        apply("Paste pose flipped", symmetry.pose(present()));
    }

    /** Each node and its twin exchange their poses. */
    public void flip(Symmetry symmetry) {
        apply("Flip pose", symmetry.pose(pose(nodes().flatMap(node -> Stream.of(node, symmetry.other(node))))));
    }

    public void reset() {
        Map<NodeId, Transform> setup = new LinkedHashMap<>();
        nodes().forEach(node -> setup.put(node, editor.document().node(node).transform()));
        apply("Reset pose", setup);
    }

    private Stream<NodeId> nodes() {
        return editor.selection().isEmpty()
                ? editor.document().nodes().stream().map(Node::id)
                : editor.selection().ids().stream();
    }

    private Map<NodeId, Transform> pose(Stream<NodeId> nodes) {
        Map<NodeId, Transform> pose = new LinkedHashMap<>();
        nodes.forEach(node -> pose.put(node, editor.posing().local(node)));
        return pose;
    }

    private Map<NodeId, Transform> present() {
        Map<NodeId, Transform> present = new LinkedHashMap<>(copied);
        present.keySet().removeIf(node -> !editor.document().contains(node));
        return present;
    }

    /** Sets what differs, and what is animated: without a key here, that would drift when its neighbours change. */
    private void apply(String step, Map<NodeId, Transform> pose) {
        Clip clip = editor.playback().clip();
        Map<Channel, Value> values = new LinkedHashMap<>();
        pose.forEach((node, to) -> {
            Node placed = editor.document().node(node).withTransform(to);
            for (Property property : List.of(Property.POSITION, Property.ANGLE, Property.SCALE, Property.SKEW)) {
                Channel channel = new Channel(node, property);
                Value value = Objects.requireNonNull(SetupValues.of(placed, property));
                Floats now =
                        Objects.requireNonNull(editor.posing().value(channel)).numbers();
                boolean differs = IntStream.range(0, value.numbers().size())
                        .anyMatch(i -> Math.abs(value.numbers().get(i) - now.get(i)) > 1e-5f);
                if (differs || (clip != null && KeyEdits.hasTrack(clip, node, property))) {
                    values.put(channel, value);
                }
            }
        });
        editor.posing().commit(step, values);
    }
}
