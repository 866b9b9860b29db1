package org.rig2d.ik.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import org.dyn4j.dynamics.Body;
import org.dyn4j.world.World;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.rig.SolverState;
import org.rig2d.ik.RagdollControl;

/** The ragdoll that a game holds. A reload or a cut replaces the solver's state, so each call finds the present one. */
public record RagdollHandle(Evaluator evaluator, NodeId owner) implements RagdollControl {
    /** The ragdoll on a node, or for -1 the first. It is {@code last} again if that stands for the same one. */
    public static RagdollHandle of(Evaluator evaluator, int node, @Nullable RagdollHandle last) {
        for (SolverState state : evaluator.solverStates()) {
            if (state instanceof RagdollControl control && (node < 0 || control.node() == node)) {
                NodeId owner = evaluator.rig().node(control.node()).id();
                return last != null && last.owner.equals(owner) ? last : new RagdollHandle(evaluator, owner);
            }
        }
        RagdollPhysics.require();
        throw new RigException("there is no ragdoll on " + (node < 0 ? "this rig" : "that node"));
    }

    /** Each ragdoll's state, by the node that has the component. */
    public static Map<NodeId, SolverState> statesByNode(Evaluator evaluator) {
        Map<NodeId, SolverState> states = new LinkedHashMap<>();
        for (SolverState state : evaluator.solverStates()) {
            if (state instanceof RagdollControl control) {
                states.put(evaluator.rig().node(control.node()).id(), state);
            }
        }
        return states;
    }

    private @Nullable RagdollControl find() {
        for (SolverState state : evaluator.solverStates()) {
            if (state instanceof RagdollControl control
                    && evaluator.rig().node(control.node()).id().equals(owner)) {
                return control;
            }
        }
        return null;
    }

    private RagdollControl current() {
        RagdollControl control = find();
        if (control == null) {
            throw new RigException("a reload has taken this ragdoll away");
        }
        return control;
    }

    @Override
    public int node() {
        return current().node();
    }

    @Override
    public boolean isLimp() {
        return find() != null && current().isLimp();
    }

    @Override
    public boolean isAtRest() {
        return find() != null && current().isAtRest();
    }

    @Override
    public void push(float velocityX, float velocityY) {
        current().push(velocityX, velocityY);
    }

    @Override
    public void push(int bone, float velocityX, float velocityY) {
        current().push(bone, velocityX, velocityY);
    }

    @Override
    public void pull(int bone, float x, float y) {
        current().pull(bone, x, y);
    }

    @Override
    public void release() {
        if (find() != null) {
            current().release();
        }
    }

    @Override
    public void setGravity(float x, float y) {
        current().setGravity(x, y);
    }

    @Override
    public void useWorld(@Nullable World<Body> world, float unitsPerMetre) {
        if (world != null || find() != null) {
            current().useWorld(world, unitsPerMetre);
            evaluator.invalidate();
        }
    }

    @Override
    public @Nullable Body body(int bone) {
        return current().body(bone);
    }
}
