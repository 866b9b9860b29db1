package org.rig2d.studio.internal.clips;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.NodeEdits;

/** IK for a humanoid's arms, with limits at shoulder and elbow. Its mix is 0, because the starter clips turn the bones. */
public final class ArmControl {
    private static final float SHOULDER_LIMIT = (float) Math.toRadians(160);

    private ArmControl() {}

    /** Requires every bone of both arms. An arm that is drawn straight bends against the knees. */
    public static Document added(Document document, Map<String, NodeId> bones, int facing) {
        Placements pose = Placements.setup(document);
        Document result = document;
        for (String side : List.of("Left", "Right")) {
            NodeId upper = Objects.requireNonNull(bones.get(side + "UpperArm"));
            NodeId hand = Objects.requireNonNull(bones.get(side + "Hand"));
            NodeId stand = LegControl.stand(document, bones, upper);
            Vec2 wrist = pose.world(hand).origin();
            Transform place = Transform.at(pose.world(stand).inverse().apply(wrist), 0);
            NodeEdits.Added target =
                    NodeEdits.add(result, stand, side + "HandTarget", node -> node.withTransform(place));
            NodeId lower = bones.get(side + "LowerArm");
            Modifier ik = LegControl.ik(document, upper, lower, hand, wrist, facing < 0 ? 1 : -1, SHOULDER_LIMIT)
                    .withTarget(Ref.to(target.id()))
                    .withMix(0);
            result = NodeEdits.add(target.document(), stand, side + "ArmIK", node -> node.withModifier(ik))
                    .document();
        }
        return result;
    }
}
