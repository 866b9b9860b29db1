package org.rig2d.ik.internal;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dyn4j.dynamics.Body;
import org.dyn4j.world.World;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;
import org.rig2d.ik.RagdollControl;
import org.rig2d.ik.RagdollEngine;

/** The ragdoll that a game holds. A reload or a cut replaces the solver's state, so each call finds the present one. */
public record RagdollHandle(Evaluator evaluator, NodeId owner) implements RagdollControl {
    /** A ragdoll's state, as getting up needs it. */
    interface Rising extends SolverState {
        /** Begins to get up, and returns how far the placement must move for the clips' pose to stand where the bodies lie. */
        Vec2 rise(PoseBuffer pose);
    }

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
    public void useEngine(@Nullable RagdollEngine engine, float unitsPerMetre) {
        if (engine != null || find() != null) {
            current().useEngine(engine, unitsPerMetre);
            evaluator.invalidate();
        }
    }

    @Override
    public void setFloor(float y) {
        current().setFloor(y);
    }

    @Override
    public void setFloor(List<Vec2> outline) {
        current().setFloor(outline);
    }

    @Override
    public void getUp(float seconds) {
        Rising ragdoll = (Rising) current();
        Checks.factor("the time to get up", seconds);
        Tween fade = Tween.of("get_up", TweenStep.to(Ref.to(owner), Property.INFLUENCE, seconds, Ease.IN_OUT_SINE, 0));
        Vec2 move = ragdoll.rise(evaluator.pose());
        evaluator.player().tween(fade);
        float[] m = evaluator.placement().matrix();
        if (!move.equals(Vec2.ZERO) && Float.isFinite(m[4] + move.x()) && Float.isFinite(m[5] + move.y())) {
            evaluator.setPlacement(m[0], m[1], m[2], m[3], m[4] + move.x(), m[5] + move.y());
            evaluator.teleport(ragdoll);
        }
        evaluator.invalidate();
    }

    @Override
    public @Nullable Body body(int bone) {
        return current().body(bone);
    }
}
