package org.rig2d.app.editor.mesh;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;

/** The weight brush's settings, and the bone that it paints. */
final class WeightBrush {
    /** What a drag does. */
    enum Mode {
        ADD,
        SUBTRACT,
        SET,
        SMOOTH,
        /** Picks vertices, for the Weights dock. */
        PICK
    }

    final Setting<Mode> mode;
    /** Whether every bone shows in its colour, and not one as a heat map. */
    final Setting<Boolean> allBones;
    /** The radius, in screen pixels. */
    final Setting<Float> size;

    final Setting<Float> strength;
    /** The share of the radius over which it fades. */
    final Setting<Float> falloff;
    /** What {@link Mode#SET} paints. */
    final Setting<Float> value;

    final Setting<Boolean> normalize;

    private final Editor editor;
    private final ActivePolygon subject;
    private @Nullable NodeId chosen;

    WeightBrush(Editor editor, ActivePolygon subject) {
        this.editor = editor;
        this.subject = subject;
        mode = editor.setting(Mode.ADD);
        allBones = editor.setting(false);
        size = editor.setting(40f);
        strength = editor.setting(0.35f);
        falloff = editor.setting(0.8f);
        value = editor.setting(1f);
        normalize = editor.remembered("weights.normalize", true);
        editor.selection().changed().listen(() -> {
            Node node = editor.selection().lastBone();
            if (node != null) {
                chosen = node.id();
            } else if (chosen != null
                    && !subject.polygons().isEmpty()
                    && !subject.bones().contains(chosen)) {
                chosen = null;
            }
        });
    }

    /** The bone selected last, or else the art's first, or else the rig's. */
    @Nullable
    NodeId bone() {
        Document document = editor.shown();
        if (chosen != null && document.contains(chosen)) {
            return chosen;
        }
        return Stream.concat(
                        subject.bones().stream(),
                        document.nodes().stream().filter(Node::isBone).map(Node::id))
                .findFirst()
                .orElse(null);
    }

    void choose(NodeId bone) {
        chosen = bone;
        editor.selection()
                .set(Stream.concat(Stream.of(bone), subject.parts().stream()).toList());
    }

    /** How strongly it touches a point this share of its radius from its centre. */
    float amount(float distance) {
        float inside = distance >= 1 ? 0 : Math.min(1, (1 - distance) / Math.max(1e-3f, falloff.get()));
        return strength.get() * inside * inside * (3 - 2 * inside);
    }
}
