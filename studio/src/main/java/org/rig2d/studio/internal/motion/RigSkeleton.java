package org.rig2d.studio.internal.motion;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.posed.MotionTake;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.internal.figure.JointName;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/** A rig's bones as a skeleton like any other, and its clips as takes. */
public final class RigSkeleton {
    final List<MotionTake.Point> joints = new ArrayList<>();
    /** The bone of each joint; for an end, the bone that ends there. */
    final List<NodeId> bones = new ArrayList<>();

    /** A bendy limb's many bones follow a path, which a few others shape. Those few are the limb, if they can be found. */
    static RigSkeleton of(Document rig) {
        Set<NodeId> followers = driven(rig, ModifierType::followsPath);
        RigSkeleton lean = new RigSkeleton(rig, followers);
        JointTree tree = lean.tree();
        boolean hasLegs = BodyPlan.of(tree, true).legs().stream()
                .anyMatch(leg -> tree.name(leg.upper()).kind() == JointName.Kind.LEG);
        return hasLegs || followers.isEmpty() ? lean : new RigSkeleton(rig, Set.of());
    }

    private static Set<NodeId> driven(Document rig, Predicate<ModifierType> kind) {
        Set<NodeId> driven = new HashSet<>();
        for (Node node : rig.nodes()) {
            Modifier modifier = node.modifier();
            if (modifier != null && modifier.enabled() && modifier.mix() != 0 && kind.test(ModifierType.of(modifier))) {
                driven.addAll(BoneChains.driven(rig, node.id()));
            }
        }
        return driven;
    }

    private RigSkeleton(Document rig, Set<NodeId> skipped) {
        Set<NodeId> solved = driven(rig, ModifierType::reaches);
        Placements pose = Placements.setup(rig);
        Map<NodeId, Integer> nearest = new HashMap<>();
        for (Node node : rig.nodes()) {
            int parent = nearest.getOrDefault(node.parent(), -1);
            boolean counts = node.isBone() && !skipped.contains(node.id());
            nearest.put(node.id(), counts ? joints.size() : parent);
            if (counts) {
                // With IK in its name it would be taken for a target.
                String name = solved.contains(node.id())
                        ? JointTree.CONTROL.matcher(node.name()).replaceAll(" ")
                        : node.name();
                add(name, parent, node.id(), pose.world(node.id()).origin());
                if (rig.children(node.id()).stream().noneMatch(Node::isBone)) {
                    add("", joints.size() - 1, node.id(), pose.tip(node.id()));
                }
            }
        }
    }

    private void add(String name, int parent, NodeId bone, Vec2 place) {
        joints.add(new MotionTake.Point(name, parent, new Vector3d(place.x(), place.y(), 0)));
        bones.add(bone);
    }

    JointTree tree() {
        return new JointTree(joints, joints.stream().map(MotionTake.Point::rest).toList());
    }

    /** Each plain clip as it plays, with its IK and its travel. */
    public static List<MotionTake> takes(Document rig) {
        RigSkeleton skeleton = of(rig);
        Document still = rig.mapNodes(node -> node.withMachine(null))
                .withAnimator(rig.animator().withRootMotion(Ref.EMPTY).withLayers(List.of()));
        RigAsset asset = RigAsset.of(Triangulation.of(still), TextureSizes.NONE);
        List<MotionTake> takes = new ArrayList<>();
        for (Clip clip : rig.animator().clips()) {
            if (clip.blendSpace() == null) {
                boolean loops = clip.loopMode() == LoopMode.LINEAR;
                takes.add(new MotionTake(clip.name(), skeleton.joints, clip.length(), loops, time -> {
                    RigInstance instance =
                            ClipRecorder.started(asset, rig.animatorNode().id(), clip);
                    instance.player().seek(time);
                    return skeleton.places(instance.pose());
                }));
            }
        }
        return takes;
    }

    private List<Vector3dc> places(Pose pose) {
        List<Vector3dc> places = new ArrayList<>();
        for (int i = 0; i < joints.size(); i++) {
            Vec2 place = joints.get(i).name().isEmpty()
                    ? pose.tip(bones.get(i))
                    : pose.world(bones.get(i)).origin();
            places.add(new Vector3d(place.x(), place.y(), 0));
        }
        return places;
    }
}
