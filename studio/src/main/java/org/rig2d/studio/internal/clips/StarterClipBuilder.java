package org.rig2d.studio.internal.clips;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.text.UniqueNames;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;

/** Adds the starter clips to a rig. It replaces no clip and no state machine that the rig has. */
public final class StarterClipBuilder {
    /** The share of the motion that a limb makes when it is drawn against the body. */
    private static final double FUSED_ARM = 0.08;

    private static final double LADEN_ARM = 0.25;
    private static final double FUSED_LEGS = 0.6;
    private static final float FADE = 0.2f;

    private StarterClipBuilder() {}

    /**
     * Idle, walk, run, jump and wave, with the IK that they need and a state machine.
     *
     * @param bones by the humanoid profile's names
     * @param facing the direction along x that it walks in; 0 leaves it to the feet
     * @param fused the names of those that can hardly move
     * @param laden the names of those that carry something, and so swing little
     * @param chains further limbs, which sway
     */
    public static Document humanoid(
            Document document,
            TextureSizes sizes,
            Map<String, NodeId> bones,
            int facing,
            Set<String> fused,
            Set<String> laden,
            List<List<NodeId>> chains) {
        LegControl.Fitted left = LegControl.fit(document, bones, "Left", facing);
        LegControl.Fitted right = LegControl.fit(left.document(), bones, "Right", facing);
        if (left.control().upper().equals(right.control().upper())) {
            throw new RigException("the bone map has '%s' as both legs"
                    .formatted(document.node(left.control().upper()).name()));
        }
        Document rig = withTravel(right.document());
        NodeId travel = Objects.requireNonNull(
                        rig.resolve(rig.animatorNode().id(), rig.animator().rootMotion()))
                .id();
        Biped biped = Biped.of(rig, bones, List.of(left.control(), right.control()), facing, laden);
        MotionAmounts most = MotionAmounts.FULL
                .times(Part.LEFT_ARM, fused.contains("LeftUpperArm") ? FUSED_ARM : 1)
                .times(Part.RIGHT_ARM, fused.contains("RightUpperArm") ? FUSED_ARM : 1)
                .times(Part.LEFT_ARM, laden.contains("LeftUpperArm") ? LADEN_ARM : 1)
                .times(Part.RIGHT_ARM, laden.contains("RightUpperArm") ? LADEN_ARM : 1)
                .times(Part.LEGS, fused.contains("LeftUpperLeg") || fused.contains("RightUpperLeg") ? FUSED_LEGS : 1);
        ClipDamping rehearsal = new ClipDamping(rig, sizes, bone -> partOf(rig, biped, chains, bone));
        // The freer arm waves; of two alike, the one that is higher already, or else the near one.
        Biped.Arm waving = biped.arms().stream()
                .max(Comparator.comparingDouble(arm -> 10 * most.of(arm)
                        + arm.raised()
                        - 0.3
                                * biped.facing()
                                * Math.signum(
                                        arm.shoulder().x() - biped.pelvis().x())))
                .orElse(null);
        Map<String, Function<MotionAmounts, Motion>> motions = new LinkedHashMap<>();
        motions.put("idle", vigour -> Gestures.idle(biped, vigour));
        motions.put("walk", vigour -> Gait.WALK.of(biped, vigour, rehearsal.height()));
        motions.put("run", vigour -> Gait.RUN.of(biped, vigour, rehearsal.height()));
        motions.put("jump", vigour -> Gestures.jump(biped, vigour, rehearsal.height()));
        motions.put("wave", vigour -> Gestures.waveHand(biped, vigour, waving));
        Animator animator = rig.animator();
        List<StateMachine.State> states = new ArrayList<>();
        for (Map.Entry<String, Function<MotionAmounts, Motion>> entry : motions.entrySet()) {
            String name = freeName(animator, entry.getKey());
            animator = animator.withClip(rehearsal.calmed(most, vigour -> {
                Motion motion = entry.getValue().apply(vigour);
                motion.postures().forEach(posture -> biped.ease(posture, vigour));
                Keying keys = Keying.of(rig, biped, motion, travel);
                keys.sway(chains, 0.12 * vigour.of(Part.CHAINS), motion.loops());
                return keys.clip(name, motion.loops()).withEvents(motion.events());
            }));
            states.add(new StateMachine.State(entry.getKey(), name.equals(entry.getKey()) ? "" : name, null));
        }
        Document animated = rig.withAnimator(animator);
        if (rig.nodes().stream().anyMatch(node -> node.machine() != null)) {
            return animated;
        }
        // A rig that starts a clip or a sequence by itself goes on doing so.
        MachineSetup machine = MachineSetup.of(machine(states))
                .withEnabled(
                        animator.autoplay().isEmpty() && animator.sequence().isEmpty());
        return animated.update(animated.animatorNode().id(), node -> node.withMachine(machine));
    }

    /**
     * An idle for any shape: it breathes, and its limbs sway.
     *
     * @param stand the bone on the ground that carries it all
     * @param body its bones that may bend
     * @param chains its limbs, but for those that it stands on
     */
    public static Document creature(
            Document document, TextureSizes sizes, NodeId stand, List<NodeId> body, List<List<NodeId>> chains) {
        int steps = 12;
        String name = freeName(document.animator(), "idle");
        Clip idle = new ClipDamping(document, sizes, bone -> body.contains(bone) ? Part.TRUNK : Part.CHAINS)
                .calmed(MotionAmounts.FULL, vigour -> {
                    Keying keys = new Keying(document, 2.4f, steps);
                    keys.stretchUp(stand, i -> 1 + 0.02 * Motion.wave((double) i / steps));
                    keys.sway(List.of(body), 0.05 * vigour.of(Part.TRUNK), true);
                    keys.sway(chains, 0.17 * vigour.of(Part.CHAINS), true);
                    return keys.clip(name, true);
                });
        return document.withAnimator(document.animator().withClip(idle).withAutoplay(name));
    }

    /** The clips play on the spot, and a node of its own tells the game how far they went. */
    private static Document withTravel(Document document) {
        Ref motion = document.animator().rootMotion();
        if (!motion.isEmpty() && document.resolve(document.animatorNode().id(), motion) != null) {
            return document;
        }
        NodeEdits.Added added = NodeEdits.add(document, document.animatorNode().id(), "Travel");
        return added.document().withAnimator(document.animator().withRootMotion(Ref.to(added.id())));
    }

    private static Part partOf(Document rig, Biped biped, List<List<NodeId>> chains, NodeId bone) {
        if (!rig.contains(bone)) {
            return Part.TRUNK;
        }
        for (Biped.Arm arm : biped.arms()) {
            if (rig.isWithin(bone, arm.upper())) {
                return arm.side() == 0 ? Part.LEFT_ARM : Part.RIGHT_ARM;
            }
        }
        if (biped.legs().stream()
                .anyMatch(leg -> rig.isWithin(bone, leg.control().upper()))) {
            return Part.LEGS;
        }
        return chains.stream().anyMatch(chain -> chain.contains(bone)) ? Part.CHAINS : Part.TRUNK;
    }

    private static String freeName(Animator animator, String name) {
        return UniqueNames.free(name, taken -> animator.findClip(taken) != null);
    }

    /** The game travels to a state. A jump and a wave go back to idle by themselves. */
    private static StateMachine machine(List<StateMachine.State> states) {
        List<Transition> transitions = new ArrayList<>();
        List<String> loops = List.of("idle", "walk", "run");
        for (String from : loops) {
            for (String to : List.of("idle", "walk", "run", "jump")) {
                if (!from.equals(to)) {
                    transitions.add(travelled(from, to).withBlendTime(to.equals("jump") ? FADE / 2 : FADE));
                }
            }
        }
        transitions.add(travelled("idle", "wave"));
        for (String once : List.of("jump", "wave")) {
            transitions.add(travelled(once, "idle")
                    .withAdvance(Transition.Advance.AUTO)
                    .withSwitchMode(Transition.Switch.AT_END));
            for (String to : List.of("walk", "run")) {
                transitions.add(travelled(once, to)
                        .withSwitchMode(once.equals("jump") ? Transition.Switch.AT_END : Transition.Switch.IMMEDIATE));
            }
        }
        return StateMachine.of("idle", states, transitions);
    }

    private static Transition travelled(String from, String to) {
        return Transition.of(from, to).withAdvance(Transition.Advance.ENABLED).withBlendTime(FADE);
    }
}
