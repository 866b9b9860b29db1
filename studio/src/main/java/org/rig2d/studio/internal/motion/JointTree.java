package org.rig2d.studio.internal.motion;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.rig2d.core.internal.posed.MotionTake;
import org.rig2d.studio.internal.figure.JointName;

/** A skeleton in one pose. Joints go by their indices, and -1 is none, or what the roots hang from. */
final class JointTree {
    static final Pattern CONTROL =
            Pattern.compile("(?<![A-Z])IK|(?<![A-Za-z])ik(?![a-z])|Ik(?![a-z])|(?i:target|pole|control|ctrl)");

    private final List<MotionTake.Point> joints;
    private final List<Vector3dc> places;
    private final List<JointName> names = new ArrayList<>();
    private final List<List<Integer>> children = new ArrayList<>();
    private final double[] reach;

    JointTree(List<MotionTake.Point> joints, List<Vector3dc> places) {
        this.joints = joints;
        this.places = places;
        children.add(new ArrayList<>());
        for (int i = 0; i < joints.size(); i++) {
            JointName name = JointName.of(joints.get(i).name());
            names.add(
                    isControl(i) ? new JointName(JointName.Kind.UNKNOWN, JointName.Stretch.UNSAID, name.side()) : name);
            children.add(new ArrayList<>());
            children(parent(i)).add(i);
        }
        reach = new double[joints.size()];
        for (int i = joints.size() - 1; i >= 0; i--) {
            if (parent(i) >= 0) {
                reach[parent(i)] = Math.max(reach[parent(i)], reach[i] + distance(i, parent(i)));
            }
        }
    }

    IntStream all() {
        return IntStream.range(0, joints.size());
    }

    int parent(int joint) {
        return joints.get(joint).parent();
    }

    List<Integer> children(int joint) {
        return children.get(joint + 1);
    }

    JointName name(int joint) {
        return names.get(joint);
    }

    /** Whether it is named as a handle for the animator, and so is no part of the body. */
    boolean isControl(int joint) {
        return CONTROL.matcher(joints.get(joint).name()).find();
    }

    /** Whether it only marks where its parent ends. */
    boolean isEnd(int joint) {
        return joints.get(joint).name().isEmpty();
    }

    Vector3dc place(int joint) {
        return places.get(joint);
    }

    double distance(int one, int other) {
        return place(one).distance(place(other));
    }

    /** The length of the longest chain that starts at it. */
    double reach(int joint) {
        return reach[joint];
    }

    /** Its own side, or else that of the nearest joint above it that has one. */
    int side(int joint) {
        int at = joint;
        while (at >= 0 && name(at).side() == 0) {
            at = parent(at);
        }
        return at < 0 ? 0 : name(at).side();
    }

    boolean isWithin(int joint, int top) {
        int at = joint;
        while (at > top) {
            at = parent(at);
        }
        return at == top;
    }

    /** The lowest joint that both hang from. */
    int fork(int one, int other) {
        int a = one;
        int b = other;
        while (a != b) {
            if (a > b) {
                a = parent(a);
            } else {
                b = parent(b);
            }
        }
        return a;
    }

    /** The joints below {@code top}, down to and with {@code bottom}. */
    List<Integer> path(int top, int bottom) {
        List<Integer> path = new ArrayList<>();
        for (int at = bottom; at > top; at = parent(at)) {
            path.add(0, at);
        }
        return path;
    }

    /** The longest chain from a joint, which is its first. */
    List<Integer> chain(int top) {
        List<Integer> chain = new ArrayList<>();
        for (int at = top; at >= 0; ) {
            int from = at;
            chain.add(at);
            at = children(at).stream()
                    .max(Comparator.comparingDouble(child -> reach[child] + distance(child, from)))
                    .orElse(-1);
        }
        return chain;
    }

    int tip(int top) {
        List<Integer> chain = chain(top);
        return chain.get(chain.size() - 1);
    }
}
