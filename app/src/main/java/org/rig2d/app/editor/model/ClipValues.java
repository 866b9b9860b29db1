package org.rig2d.app.editor.model;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.clip.TrackSampler;
import org.rig2d.core.internal.rig.SetupValues;

/** Reads what a clip says of one property, whichever of the format's spellings its tracks use. */
public final class ClipValues {
    private ClipValues() {}

    /** The setup value where there is no clip or no track, and null where the node has no such property. */
    public static @Nullable Value of(Document document, @Nullable Clip clip, Node node, Property property, float time) {
        Value value = SetupValues.of(node, property);
        if (clip == null) {
            return value;
        }
        Node root = document.resolve(
                document.animatorNode().id(), document.animator().root());
        for (Track track : clip.tracks()) {
            Property keyed = track.property();
            boolean isAxis = keyed.name().startsWith(property.name() + "/")
                    && (property.equals(Property.POSITION) || property.equals(Property.SCALE));
            boolean isTurn = property.equals(Property.ANGLE) && keyed.isRotation();
            if (root == null || !(isAxis || isTurn || keyed.equals(property))) {
                continue;
            }
            Node target = document.resolve(root.id(), track.target());
            if (target == null || !target.id().equals(node.id())) {
                continue;
            }
            if (isAxis && value != null) {
                float[] both = value.numbers().toArray();
                both[keyed.name().endsWith("x") ? 0 : 1] = TrackSampler.plot(track, time)[0];
                value = Value.of(both);
            } else {
                value = isTurn ? Value.of(TrackSampler.plot(track, time)[0]) : TrackSampler.sample(track, time);
            }
        }
        return value;
    }
}
