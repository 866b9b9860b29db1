package org.rig2d.app.editor.model;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.curve.TrackSampler;
import org.rig2d.core.internal.property.PropertyType;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.core.internal.property.TrackProperties;

/** Reads what a clip says of one property, whichever of the format's spellings its tracks use. */
public final class ClipValues {
    private ClipValues() {}

    /** The setup value where there is no clip or no track, and null where the node has no such property. */
    public static @Nullable Value of(Document document, @Nullable Clip clip, Node node, Property property, float time) {
        Value value = SetupValues.of(document, node, property);
        if (clip == null) {
            return value;
        }
        Node root = document.resolve(
                document.animatorNode().id(), document.animator().root());
        PropertyType asked = TrackProperties.typeOf(property);
        for (Track track : clip.tracks()) {
            Property keyed = track.property();
            PropertyType type = TrackProperties.typeOf(keyed);
            boolean isAxis = type.axis() >= 0 && type.part() == asked.part() && asked.axis() < 0;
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
                both[type.axis()] = TrackSampler.plot(track, time)[0];
                value = Value.of(both);
            } else {
                value = isTurn ? Value.of(TrackSampler.plot(track, time)[0]) : TrackSampler.sample(track, time);
            }
        }
        return value;
    }
}
