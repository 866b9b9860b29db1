package org.rig2d.studio.internal.motion;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.posed.MotionTake;

/**
 * A take as a few marks on a body, in the body's own axes: x ahead, y up and z to its right, which is how a camera
 * sees it from the side. The axes turn with the figure. The unit is the length of its leg. The pelvis is at x = z = 0,
 * and how far that has gone is the mark {@link #TRAVEL}. A flat take keeps the axes that it was drawn in.
 */
final class Performer {
    static final int PELVIS = 0;
    static final int WAIST = 1;
    static final int CHEST = 2;
    static final int HEAD = 3;
    static final int CROWN = 4;
    /** Each limb has four marks: its three joints and its tip. The right one's follow the left one's. */
    static final int LEG = 5;

    static final int ARM = 13;
    static final int TRAVEL = 21;

    private static final int SURVEYED = 200;
    private static final double TURNING_SECONDS = 0.4;

    final boolean flat;
    final boolean hasArms;
    /** The marks of a flat take's setup pose. */
    final Vector3d[] rest;

    private final MotionTake take;
    private final JointTree tree;
    private final BodyPlan plan;
    private final double legLength;
    private final Vector3d up;
    private final List<Vector3d[]> survey = new ArrayList<>();
    private final int[] sides = {0, 0};

    Performer(MotionTake take) {
        this.take = take;
        List<List<Vector3dc>> samples = new ArrayList<>();
        int count = (int) Series.clamp(take.seconds() * 30, 1, SURVEYED);
        for (int i = 0; i <= count; i++) {
            samples.add(take.places().apply(take.seconds() * i / count));
        }
        List<Vector3dc> setup =
                take.joints().stream().map(MotionTake.Point::rest).toList();
        flat = isFlat(setup) && samples.stream().allMatch(Performer::isFlat);
        tree = new JointTree(take.joints(), flat ? setup : samples.get(0));
        plan = BodyPlan.of(tree, flat);
        if (plan.legs().isEmpty()) {
            throw new RigException("no two legs can be found in its skeleton, by their names or by their shape;"
                    + " only a humanoid's motion can be fitted");
        }
        hasArms = !plan.arms().isEmpty();
        legLength = plan.legs().stream()
                .mapToDouble(leg -> leg.middle() < 0
                        ? tree.distance(leg.upper(), leg.end())
                        : tree.distance(leg.upper(), leg.middle()) + tree.distance(leg.middle(), leg.end()))
                .average()
                .orElseThrow();
        samples.forEach(places -> survey.add(marks(places)));
        up = flat ? new Vector3d(0, 1, 0) : findUp();
        if (!flat) {
            findSides();

            survey.clear();
            samples.forEach(places -> survey.add(marks(places)));
        }
        rest = marks(setup);
    }

    private static boolean isFlat(List<Vector3dc> places) {
        double depth = extent(places, Vector3dc::z);
        return depth <= 1e-4 * extent(places, Vector3dc::y);
    }

    private static double extent(List<Vector3dc> places, ToDoubleFunction<Vector3dc> axis) {
        return places.stream().mapToDouble(axis).max().orElse(0)
                - places.stream().mapToDouble(axis).min().orElse(0);
    }

    /** The source's joint for each part, by the names of {@link MotionFit#PARTS}. */
    Map<String, String> joints() {
        Map<String, String> names = new LinkedHashMap<>();
        BodyPlan seen = new BodyPlan(ordered(plan.legs(), sides[0]), ordered(plan.arms(), sides[1]), plan.head());
        Puppet.parts(tree, seen)
                .forEach((part, joint) ->
                        names.put(part, take.joints().get(joint).name()));
        return names;
    }

    private static List<BodyPlan.Limb> ordered(List<BodyPlan.Limb> pair, int left) {
        return pair.isEmpty() ? pair : List.of(pair.get(left), pair.get(1 - left));
    }

    private Vector3d[] marks(List<Vector3dc> places) {
        Vector3d[] marks = new Vector3d[TRAVEL + 1];
        for (int limb = 0; limb < 4; limb++) {
            boolean arm = limb >= 2 && hasArms;
            BodyPlan.Limb joints = (arm ? plan.arms() : plan.legs()).get((limb % 2) ^ sides[arm ? 1 : 0]);
            int at = LEG + 4 * limb;
            marks[at] = new Vector3d(places.get(joints.upper()));
            marks[at + 2] = new Vector3d(places.get(joints.end()));
            marks[at + 1] =
                    joints.middle() < 0 ? half(marks[at], marks[at + 2]) : new Vector3d(places.get(joints.middle()));
            marks[at + 3] = new Vector3d(places.get(tree.tip(joints.end())));
        }
        marks[PELVIS] = half(marks[LEG], marks[LEG + 4]);
        int chest = hasArms
                ? tree.fork(plan.arms().get(0).upper(), plan.arms().get(1).upper())
                : -1;
        int top = plan.head() >= 0 ? plan.head() : chest;
        marks[HEAD] = top >= 0 ? new Vector3d(places.get(top)) : new Vector3d(marks[PELVIS]);
        // Shoulders rise and swing with the arms, so the trunk is measured to the neck where there is one.
        List<Integer> spine = top < 0
                ? List.of()
                : tree.path(tree.fork(top, plan.legs().get(0).upper()), top);
        int neck = plan.head() < 0
                ? -1
                : chest < 0 ? top : tree.path(tree.fork(chest, top), top).get(0);
        marks[CHEST] = neck >= 0 ? new Vector3d(places.get(neck)) : half(marks[ARM], marks[ARM + 4]);
        int hip = plan.legs().get(0).upper();
        marks[WAIST] = spine.stream()
                .filter(joint -> neck >= 0 && joint < neck)
                .max(Comparator.comparingDouble(
                        joint -> Math.min(tree.distance(joint, hip), tree.distance(joint, neck))))
                .map(joint -> new Vector3d(places.get(joint)))
                .orElseGet(() -> half(marks[PELVIS], marks[CHEST]));
        marks[CROWN] = plan.head() < 0 ? new Vector3d(marks[HEAD]) : new Vector3d(places.get(crown(hip)));
        marks[TRAVEL] = new Vector3d();
        for (Vector3d mark : marks) {
            if (!(mark.div(legLength).length() < 1e6)) {
                throw new RigException("its joints lie more than a million legs' lengths away; the file is damaged");
            }
        }
        return marks;
    }

    /** Of the joints that the head carries, the one that is most nearly straight on from the neck. */
    private int crown(int hip) {
        return tree.children(plan.head()).stream()
                .max(Comparator.comparingDouble(child -> (tree.distance(child, hip) - tree.distance(plan.head(), hip))
                        / (tree.distance(child, plan.head()) + 1e-3 * legLength)))
                .orElse(plan.head());
    }

    private static Vector3d half(Vector3dc one, Vector3dc other) {
        return one.lerp(other, 0.5, new Vector3d());
    }

    /** The direction from one mark to another; zero if they are in one place. */
    static Vector3d towards(Vector3d[] marks, int from, int to) {
        Vector3d way = new Vector3d(marks[to]).sub(marks[from]);
        return way.length() < 1e-4 ? way.zero() : way.normalize();
    }

    /** The axis that the figure mostly stands along. Y is usual, so a figure that lies down is not stood up. */
    private Vector3d findUp() {
        Vector3d standing = new Vector3d(0, 0.3, 0);
        for (int i = 0; i < survey.size(); i++) {
            Vector3d[] marks = survey.get(i);
            double weight = 1.0 / survey.size() + (i == 0 ? 0.3 : 0);
            standing.fma(weight / 2, towards(marks, LEG + 2, CHEST)).fma(weight / 2, towards(marks, LEG + 6, CHEST));
        }
        int axis = standing.maxComponent();
        return new Vector3d().setComponent(axis, Math.signum(standing.get(axis)));
    }

    /** Knees and toes point ahead, whatever the sides are called, and each arm is on the side of its leg. */
    private void findSides() {
        double ahead = 0;
        double together = 0;
        for (Vector3d[] marks : survey) {
            Vector3d right = towards(marks, LEG, LEG + 4);
            together += right.dot(towards(marks, ARM, ARM + 4));
            for (int leg = LEG; leg < ARM; leg += 4) {
                Vector3d knee = new Vector3d(marks[leg + 1]).sub(half(marks[leg], marks[leg + 2]));
                ahead += towards(marks, leg + 2, leg).cross(right).dot(knee);
                ahead += towards(marks, leg + 2, leg + 1)
                        .cross(right)
                        .dot(new Vector3d(marks[leg + 3]).sub(marks[leg + 2]));
            }
        }
        sides[0] = ahead < -0.02 * survey.size() ? 1 : 0;
        sides[1] = together < 0 ? 1 - sides[0] : sides[0];
    }

    /** The height of a foot's mark when it stands: 2 for the ankle and 3 for the toe. */
    double ground(int mark) {
        double[] heights = (flat ? Stream.<Vector3d[]>of(rest) : survey.stream())
                .mapToDouble(marks -> Math.min(marks[LEG + mark].dot(up), marks[LEG + 4 + mark].dot(up)))
                .toArray();
        return Series.percentile(heights, 0.1);
    }

    /** The marks at {@code steps + 1} even moments. */
    List<Vector3d[]> frames(double from, double to, int steps) {
        List<Vector3d[]> frames = new ArrayList<>();
        for (int i = 0; i <= steps; i++) {
            frames.add(marks(take.places().apply(from + (to - from) * i / steps)));
        }
        List<Vector3d> rights = rights(frames);
        Vector3d travel = new Vector3d();
        Vector3d before = new Vector3d(frames.get(0)[PELVIS]);
        for (int i = 0; i <= steps; i++) {
            Vector3d[] marks = frames.get(i);
            Vector3d right = rights.get(i);
            Vector3d ahead = new Vector3d(up).cross(right);
            Vector3d pelvis = new Vector3d(marks[PELVIS]);
            for (Vector3d mark : marks) {
                double height = mark.dot(up);
                mark.sub(pelvis);
                mark.set(mark.dot(ahead), height, mark.dot(right));
            }
            Vector3d step = new Vector3d(pelvis).sub(before);
            marks[TRAVEL].set(travel.add(step.dot(ahead), 0, step.dot(right)));
            before = pelvis;
        }
        return frames;
    }

    /** The level direction to the figure's right, without the twist of each step. It holds through a tumble. */
    private List<Vector3d> rights(List<Vector3d[]> frames) {
        List<Vector3d> rights = new ArrayList<>();
        for (Vector3d[] marks : frames) {
            Vector3d right = towards(marks, LEG, LEG + 4).add(towards(marks, ARM, ARM + 4));
            double upright = Math.max(0, towards(marks, PELVIS, CHEST).dot(up));
            rights.add(right.fma(-right.dot(up), up).mul(upright * upright + 1e-4));
        }
        double kept = Math.exp(-1 / (TURNING_SECONDS * MotionFit.RATE));
        List<Vector3d> result = new ArrayList<>();
        Vector3d sum = new Vector3d();
        rights.forEach(right -> result.add(new Vector3d(sum.mul(kept).add(right))));
        sum.zero();
        for (int i = rights.size() - 1; i >= 0; i--) {
            Vector3d right = result.get(i).add(sum.mul(kept));
            sum.add(rights.get(i));
            if (flat || right.length() < 1e-9) {
                right.set(up.z == 0 ? 0 : 1, 0, up.z == 0 ? 1 : 0);
            }
            right.normalize();
        }
        return result;
    }
}
