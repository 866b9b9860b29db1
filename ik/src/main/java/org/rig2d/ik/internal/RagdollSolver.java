package org.rig2d.ik.internal;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.Solver;
import org.rig2d.core.internal.rig.SolverState;

/**
 * Blends from the clips' pose to the bodies'. The blend is of local channels, and a hinged bone takes only its angle from
 * its body, so joints stay together at any influence.
 */
final class RagdollSolver implements Solver {
    private final RagdollPlan plan;

    @SuppressWarnings("ThreadLocalUsage")
    private final ThreadLocal<float[]> clipPose;

    RagdollSolver(RagdollPlan plan) {
        this.plan = plan;
        int size = 6 * plan.driven.length;
        clipPose = ThreadLocal.withInitial(() -> new float[size]);
    }

    @Override
    public int[] reads() {
        return plan.nodes;
    }

    @Override
    public int[] leavesCurrent() {
        return Arrays.stream(plan.nodes)
                .filter(node -> Arrays.binarySearch(plan.onPaths, node) < 0)
                .toArray();
    }

    @Override
    public int[] writes() {
        return Arrays.stream(plan.driven).mapToInt(RagdollPlan.Driven::node).toArray();
    }

    @Override
    public SolverState newState() {
        return new RagdollState(plan);
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState state) {
        RagdollState ragdoll = (RagdollState) Objects.requireNonNull(state);
        float[] channels = pose.channels();
        float influence = Math.min(1, channels[plan.influenceAt]);
        if (pose.isTick()) {
            pose.updateWorld(plan.onPaths);
            ragdoll.tick(pose, influence);
        }
        if (!(influence > 0) || !ragdoll.isLimp()) {
            return;
        }
        ragdoll.look();
        boolean rising = ragdoll.isRising() && influence < 1;
        double standing = rising ? clearance(pose, ragdoll) : 0;
        float power = ragdoll.power(pose);
        float[] clip = clipPose.get();
        float alpha = pose.isTick() ? 0 : pose.alpha();
        int next = 0;
        for (int node : plan.nodes) {
            if (next < plan.driven.length && plan.driven[next].node() == node) {
                RagdollPlan.Driven driven = plan.driven[next];
                System.arraycopy(channels, driven.at(), clip, 6 * next, 6);
                for (int c = 0; c < 6; c++) {
                    // Bodies are rigid, so a powered figure takes its stretch and its shifts from the clips.
                    float frozen = ragdoll.frozen[6 * next + c];
                    channels[driven.at() + c] = power == 0 || (c == PoseBuffer.ANGLE && driven.part() >= 0)
                            ? frozen
                            : frozen + power * power * (clip[6 * next + c] - frozen);
                }
                next++;
                if (driven.part() >= 0) {
                    RagdollPlan.Part part = plan.parts[driven.part()];
                    follow(
                            pose,
                            part.bone(),
                            !part.hangs(),
                            ragdoll.at(driven.part(), 0, alpha),
                            ragdoll.at(driven.part(), 1, alpha),
                            (float) ragdoll.at(driven.part(), 2, alpha));
                } else if (driven.carried() >= 0) {
                    int i = driven.carried();
                    follow(
                            pose,
                            plan.carried[i].bone(),
                            true,
                            ragdoll.carriedAt(i, 0, alpha),
                            ragdoll.carriedAt(i, 1, alpha),
                            (float) ragdoll.carriedAt(i, 2, alpha));
                }
            }
            pose.updateWorld(node);
        }
        double lying = rising ? ragdoll.clearance(pose) : 0;
        for (int i = 0; i < plan.driven.length; i++) {
            blend(pose, ragdoll, i, clip, influence);
        }
        if (rising) {
            // Limbs that turn from one pose to the other sweep through the floor, or leave it.
            lift(pose, ragdoll.up() * (standing + (lying - standing) * influence - clearance(pose, ragdoll)));
        }
        pose.updateWorld(plan.nodes);
    }

    private double clearance(PoseBuffer pose, RagdollState ragdoll) {
        pose.updateWorld(plan.nodes);
        return ragdoll.clearance(pose);
    }

    /** Moves the whole figure along the game's y. */
    private void lift(PoseBuffer pose, double height) {
        float[] m = pose.placementArray();
        double share = height / ((double) m[0] * m[3] - (double) m[1] * m[2]);
        for (RagdollPlan.Driven driven : plan.driven) {
            int parent = pose.rig().parent(driven.node());
            if (Double.isFinite(share) && (parent < 0 || plan.partOf[parent] < 0)) {
                WorldToLocal.shift(
                        pose, parent < 0 ? -1 : pose.matrixAt(parent), driven.at(), -m[2] * share, m[0] * share);
            }
        }
    }

    /** Turns a bone to an angle of the game's world, and if it {@code moves}, puts it at a point there. */
    private static void follow(PoseBuffer pose, Link bone, boolean moves, double gameX, double gameY, float angle) {
        float[] m = pose.placementArray();
        float[] world = pose.palette();
        double determinant = (double) m[0] * m[3] - (double) m[1] * m[2];
        double x = gameX - m[4];
        double y = gameY - m[5];
        if (Math.abs(determinant) < Link.TINY || !Double.isFinite(x + y + angle)) {
            return;
        }
        bone.refresh(pose);
        int n = bone.matrix;
        if (moves) {
            WorldToLocal.shift(
                    pose,
                    bone.parentMatrix,
                    bone.at,
                    (m[3] * x - m[2] * y) / determinant - world[n + 4],
                    (m[0] * y - m[1] * x) / determinant - world[n + 5]);
        }
        float cos = Trig.cos(angle);
        float sin = Trig.sin(angle);
        float inverse = (float) (Math.signum(determinant) / Math.sqrt(Math.abs(determinant)));
        float turn = bone.turn(
                world,
                world[n],
                world[n + 1],
                (m[3] * cos - m[2] * sin) * inverse,
                (m[0] * sin - m[1] * cos) * inverse);
        bone.setAngle(pose.channels(), bone.angle(pose.channels()) + turn);
    }

    private void blend(PoseBuffer pose, RagdollState ragdoll, int index, float[] clip, float influence) {
        float[] channels = pose.channels();
        int at = plan.driven[index].at();
        float apart = Trig.wrap(channels[at + PoseBuffer.ANGLE] - clip[6 * index + PoseBuffer.ANGLE]);
        // Part of the way there, a body that rolls past half a turn must not pull its bone back round the other side.
        float turned = influence == 1 ? apart : ragdoll.turned[index] + Trig.wrap(apart - ragdoll.turned[index]);
        if (pose.isTick()) {
            ragdoll.turned[index] = turned;
        }
        for (int c = 0; c < 6 && influence < 1; c++) {
            float from = clip[6 * index + c];
            channels[at + c] = from + (c == PoseBuffer.ANGLE ? turned : channels[at + c] - from) * influence;
        }
    }
}
