package org.rig2d.studio.internal.clips;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.CopySettings;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.studio.internal.shape.HumanoidJoints;

/**
 * The IK that plants one foot.
 *
 * @param target the node that moves the foot
 * @param ankle where the leg reaches to in the setup pose
 * @param dormant the modifiers that are off in the setup pose, which a clip must turn on
 */
record LegControl(
        NodeId upper, @Nullable NodeId lower, @Nullable NodeId foot, NodeId target, Vec2 ankle, List<NodeId> dormant) {
    private static final float HIP_LIMIT = (float) Math.toRadians(110);
    private static final float KNEE_LIMIT = (float) Math.toRadians(150);

    record Fitted(Document document, LegControl control) {}

    /**
     * Uses the IK that the leg has, or else adds some. In a rig that has clips already, what is added stays off except in
     * the starter clips, so that those others play as before.
     */
    static Fitted fit(Document document, Map<String, NodeId> bones, String side, int facing) {
        NodeId upper = bones.get(side + "UpperLeg");
        if (upper == null) {
            throw new RigException(
                    "the starter clips need two legs; choose a bone for %sUpperLeg in the bone map".formatted(side));
        }
        NodeId lower = below(document, bones.get(side + "LowerLeg"), upper);
        NodeId last = lower == null ? upper : lower;
        NodeId foot = below(document, bones.get(side + "Foot"), last);
        Placements pose = Placements.setup(document);
        Vec2 ankle = foot == null ? pose.tip(last) : pose.world(foot).origin();
        if (!(ankle.distance(pose.world(upper).origin()) > 1e-5)) {
            throw new RigException("the leg '%s' has no length; give it one, or choose its lower bones in the bone map"
                    .formatted(document.node(upper).name()));
        }
        float mix = document.animator().clips().isEmpty() ? 1 : 0;
        Document result = document;
        List<NodeId> modifiers = new ArrayList<>();
        Node solver = driver(document, upper);
        Node existing = solver == null
                ? null
                : document.resolve(solver.id(), modifierOf(solver).target());
        NodeId target;
        if (solver != null && existing != null) {
            target = control(
                    document, existing.id(), upper, bones.get((side.equals("Left") ? "Right" : "Left") + "UpperLeg"));
            ankle = pose.world(existing.id()).origin();
            modifiers.add(solver.id());
        } else {
            NodeId stand = stand(document, bones, upper);
            Transform place = Transform.at(pose.world(stand).inverse().apply(ankle), 0);
            NodeEdits.Added added =
                    NodeEdits.add(document, stand, side + "FootTarget", node -> node.withTransform(place));
            target = added.id();
            Modifier ik = ik(document, upper, lower, foot, ankle, facing, HIP_LIMIT)
                    .withTarget(Ref.to(target))
                    .withMix(mix);
            added = NodeEdits.add(added.document(), stand, side + "LegIK", node -> node.withModifier(ik));
            result = added.document();
            modifiers.add(added.id());
        }
        Node level = foot == null ? null : driver(result, foot);
        if (level != null) {
            modifiers.add(level.id());
        } else if (foot != null) {
            Placements now = Placements.setup(result);
            Affine inTarget = now.world(target).inverse().times(now.world(foot));
            CopySettings turnOnly = CopySettings.DEFAULT
                    .withPositionMix(Vec2.ZERO)
                    .withScaleMix(Vec2.ZERO)
                    .withSkewMix(0)
                    .withOffset(CopySettings.DEFAULT.offset().withAngle(inTarget.angle()));
            Modifier copy = Modifier.of(Modifier.Kind.COPY_TRANSFORM, Ref.to(foot), Ref.to(target))
                    .withCopy(turnOnly)
                    .withMix(mix)
                    .withOrder(modifierOf(result.node(modifiers.get(0))).order() + 1);
            NodeEdits.Added added = NodeEdits.add(
                    result, stand(result, bones, upper), side + "FootLevel", node -> node.withModifier(copy));
            result = added.document();
            modifiers.add(added.id());
        }
        Document done = result;
        modifiers.removeIf(id -> modifierOf(done.node(id)).mix() == 1);
        return new Fitted(result, new LegControl(upper, lower, foot, target, ankle, modifiers));
    }

    /** {@code swing} limits the upper bone, either way from its rest. */
    static Modifier ik(
            Document document,
            NodeId upper,
            @Nullable NodeId lower,
            @Nullable NodeId foot,
            Vec2 ankle,
            int facing,
            float swing) {
        Placements pose = Placements.setup(document);
        if (lower == null) {
            // A leg of one bone can only keep its foot down by changing its length.
            return Modifier.of(Modifier.Kind.LOOK_AT, Ref.to(upper), Ref.EMPTY)
                    .withIk(IkSettings.DEFAULT.withStretch(true).withCompress(true));
        }
        Vec2 hip = pose.world(upper).origin();
        Vec2 knee = pose.world(lower).origin();
        float bend = Biped.between(knee.minus(hip), ankle.minus(knee));
        if (Math.abs(bend) < 0.01f) {
            Vec2 toe = foot == null ? Vec2.ZERO : pose.tip(foot).minus(ankle);
            bend = -1e-4f * (facing != 0 ? facing : HumanoidJoints.facing(toe, toe));
        }
        bend *= (float) Math.signum(pose.world(upper).determinant());
        // A knee straightens, and folds only the way that it is bent. Limits count from the rest.
        float posed = document.node(lower).transform().angle()
                - Objects.requireNonNull(document.node(lower).bone()).restRotation();
        float straight = posed - bend;
        IkSettings.Limit hinge = bend < 0
                ? new IkSettings.Limit(Ref.to(lower), straight - KNEE_LIMIT, straight)
                : new IkSettings.Limit(Ref.to(lower), straight, straight + KNEE_LIMIT);
        return Modifier.of(Modifier.Kind.TWO_BONE_IK, Ref.to(upper), Ref.EMPTY)
                .withEnd(Ref.to(foot == null ? lower : foot))
                .withIk(IkSettings.DEFAULT
                        .withFlipBend(bend > 0)
                        .withLimits(List.of(new IkSettings.Limit(Ref.to(upper), -swing, swing), hinge)));
    }

    /** The highest node that carries this leg's target and no more: the foot control, where the target hangs from one. */
    private static NodeId control(Document document, NodeId target, NodeId leg, @Nullable NodeId otherLeg) {
        Node solver = otherLeg == null ? null : driver(document, otherLeg);
        Node other = solver == null
                ? null
                : document.resolve(solver.id(), modifierOf(solver).target());
        NodeId top = target;
        for (NodeId above = document.node(top).parent();
                above != null;
                above = document.node(top).parent()) {
            if (document.isWithin(leg, above) || (other != null && document.isWithin(other.id(), above))) {
                break;
            }
            top = above;
        }
        return top;
    }

    /** {@code bone} if it is a bone that hangs directly from {@code parent}. */
    private static @Nullable NodeId below(Document document, @Nullable NodeId bone, NodeId parent) {
        return bone != null
                        && document.node(bone).isBone()
                        && parent.equals(document.node(bone).parent())
                ? bone
                : null;
    }

    /** What stays on the ground when the hips move. */
    static NodeId stand(Document document, Map<String, NodeId> bones, NodeId leg) {
        NodeId root = bones.get("Root");
        NodeId hips = bones.get("Hips");
        return root != null
                        && hips != null
                        && !root.equals(hips)
                        && document.isWithin(hips, root)
                        && document.isWithin(leg, hips)
                ? root
                : document.animatorNode().id();
    }

    /** The modifier that aims a bone, or null. */
    private static @Nullable Node driver(Document document, NodeId bone) {
        for (Node node : document.nodes()) {
            Modifier modifier = node.modifier();
            if (modifier != null && modifier.enabled() && !modifier.target().isEmpty()) {
                Node driven = document.resolve(node.id(), modifier.bone());
                if (driven != null && driven.id().equals(bone)) {
                    return node;
                }
            }
        }
        return null;
    }

    private static Modifier modifierOf(Node node) {
        return Objects.requireNonNull(node.modifier());
    }
}
