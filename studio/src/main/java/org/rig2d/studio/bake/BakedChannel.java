package org.rig2d.studio.bake;

import java.util.List;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.rig.CompiledAnimator;

/** One property of one node. Position, angle and scale each go by one name here, whichever a track spells. */
record BakedChannel(NodeId node, Property property) {
    static List<BakedChannel> transform(NodeId node) {
        return Stream.of(Property.POSITION, Property.ANGLE, Property.SCALE, Property.SKEW)
                .map(property -> new BakedChannel(node, property))
                .toList();
    }

    /** What a track of the document's animator writes; empty if it leads nowhere or only calls methods. */
    static List<BakedChannel> of(Document document, Track track) {
        Node node = document.resolve(CompiledAnimator.rootOf(document, document.animatorNode()), track.target());
        Property property = track.property();
        if (node == null || property.equals(Property.METHOD)) {
            return List.of();
        }
        Property whole = TrackProperties.isPosition(property)
                ? Property.POSITION
                : TrackProperties.isScale(property) ? Property.SCALE : property;
        return List.of(new BakedChannel(node.id(), property.isRotation() ? Property.ANGLE : whole));
    }

    boolean isAngle() {
        return property.equals(Property.ANGLE) || property.equals(Property.SKEW);
    }
}
