package org.rig2d.app.editor.animate.stage;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/**
 * A chain of bones, lifted out of a pose into a rig of its own so that the runtime's solvers can bend it. The rig
 * itself gains no modifier.
 */
final class PosableChain {
    private static final NodeId BASE = new NodeId("base");
    private static final NodeId TARGET = new NodeId("target");

    private final List<NodeId> bones;
    private final List<Transform> locals;
    private final Vec2 tip;

    /** Whether the last bone keeps its direction in the world, as a planted foot does, while the others reach. */
    private final boolean level;

    private final int bent;
    private final Vec2 lead;
    private final float endAngle;
    private final List<RigInstance> solvers = new ArrayList<>();

    /** {@code bones} runs from the top down, each the child of the one before. */
    PosableChain(Pose pose, List<NodeId> bones, boolean keepsAngle) {
        this.bones = bones;
        NodeId end = bones.get(bones.size() - 1);
        level = keepsAngle && bones.size() > 2;
        tip = pose.tip(end);
        lead = level ? tip.minus(pose.world(end).origin()) : Vec2.ZERO;
        endAngle = pose.world(end).angle();
        locals = bones.stream().map(pose::local).toList();
        Node parent = pose.document().parent(bones.get(0));
        List<Node> nodes = new ArrayList<>(List.of(Node.of(new NodeId("root"), "root", null)));
        nodes.add(Node.of(BASE, "base", nodes.get(0).id())
                .withTransform(Transform.of(parent == null ? Affine.IDENTITY : pose.world(parent.id()))));
        // An arm bends at the shoulder and the elbow: its hand goes along as part of the forearm.
        bent = bones.size() - (level || bones.size() == 3 ? 1 : 0);
        for (int i = 0; i < bones.size(); i++) {
            Vec2 reach = i + 1 < bent
                    ? locals.get(i + 1).position()
                    : pose.world(bones.get(i)).inverse().apply(i < bent ? tip.minus(lead) : tip);
            Bone own = pose.document().node(bones.get(i)).bone();
            Bone bone = new Bone(
                    locals.get(i).position(),
                    locals.get(i).angle(),
                    reach.length(),
                    reach.angle(),
                    own == null ? Inherit.NORMAL : own.inherit());
            nodes.add(Node.of(link(i), "link", i == 0 ? BASE : link(i - 1))
                    .withBone(bone)
                    .withTransform(locals.get(i)));
        }

        Modifier.Kind kind =
                bent == 1 ? Modifier.Kind.LOOK_AT : bent == 2 ? Modifier.Kind.TWO_BONE_IK : Modifier.Kind.FABRIK;
        for (boolean flip : bent == 2 ? List.of(false, true) : List.of(false)) {
            Modifier modifier = Modifier.of(kind, Ref.to(link(0)), Ref.to(TARGET))
                    .withEnd(Ref.to(link(bent - 1)))
                    .withIk(IkSettings.DEFAULT
                            .withFlipBend(flip)
                            .withIterations(64)
                            .withTolerance(1e-4f));
            Document rig = Document.of(nodes)
                    .with(Node.of(TARGET, "target", nodes.get(0).id()).withModifier(modifier));
            solvers.add(RigAsset.of(rig, new ArtStore(Path.of(""))).instantiateStopped());
        }
        keepBend(pose);
    }

    /** Of the two ways that two bones can reach a point, keeps the one that they are bent in now. */
    private void keepBend(Pose pose) {
        if (bent == 2) {
            Vec2 head = pose.world(bones.get(0)).origin();
            Vec2 joint = pose.world(bones.get(1)).origin();
            Vec2 nearer = head.lerp(tip.minus(lead), 0.95);
            solvers.sort(Comparator.comparingDouble(
                    solver -> solved(solver, nearer).world(link(1)).origin().distance(joint)));
        }
    }

    private static NodeId link(int index) {
        return new NodeId("link" + index);
    }

    private static Pose solved(RigInstance solver, Vec2 goal) {
        solver.setTarget(solver.asset().document().indexOf(TARGET), goal.x(), goal.y());
        return solver.pose();
    }

    /** The bone and those above it: {@code count} in all or, if that is 0, up to where the skeleton forks. */
    static List<NodeId> chainOf(Document document, NodeId end, int count) {
        Deque<NodeId> chain = new ArrayDeque<>(List.of(end));
        for (Node above = document.parent(end);
                above != null && above.isBone() && chain.size() < (count > 0 ? count : BoneChains.LONGEST);
                above = document.parent(above.id())) {
            if (NodeNotes.isLocked(above)
                    || (count == 0
                            && document.children(above.id()).stream()
                                            .filter(Node::isBone)
                                            .count()
                                    > 1)) {
                break;
            }
            chain.push(above.id());
        }
        return List.copyOf(chain);
    }

    /** The target of the modifier that makes a bone reach, which is then what to move; otherwise null. */
    static @Nullable Node targetOf(Pose pose, NodeId bone) {
        Document document = pose.document();
        for (Node node : document.nodes()) {
            Modifier modifier = node.modifier();
            boolean reaches = modifier != null && ModifierType.of(modifier).reaches();
            if (modifier != null && reaches && isOn(pose, node, Property.ENABLED) && isOn(pose, node, Property.MIX)) {
                List<Node> chain = BoneChains.of(document, node);
                Node last = chain.isEmpty() ? null : BoneChains.tipOf(document, modifier, chain.get(chain.size() - 1));
                if (chain.stream().anyMatch(each -> each.id().equals(bone))
                        || (last != null && last.id().equals(bone))) {
                    return document.resolve(node.id(), modifier.target());
                }
            }
        }
        return null;
    }

    private static boolean isOn(Pose pose, Node node, Property property) {
        Value value = pose.value(node.id(), property);
        return value == null || value.numbers().get(0) >= 0.5f;
    }

    Vec2 tip() {
        return tip;
    }

    /** How far each bone must turn for the chain's tip to be at a point, or as near as it gets. */
    Map<NodeId, Float> turns(Vec2 goal) {
        Pose solved = solved(solvers.get(0), goal.minus(lead));
        Map<NodeId, Float> turns = new LinkedHashMap<>();
        for (int i = 0; i < bent; i++) {
            turns.put(
                    bones.get(i),
                    Trig.wrap(solved.local(link(i)).angle() - locals.get(i).angle()));
        }
        if (level) {
            int last = bones.size() - 1;
            float sense = solved.world(link(last - 1)).determinant() < 0 ? -1 : 1;
            turns.put(
                    bones.get(last),
                    sense * Trig.wrap(endAngle - solved.world(link(last)).angle()));
        }
        return turns;
    }
}
