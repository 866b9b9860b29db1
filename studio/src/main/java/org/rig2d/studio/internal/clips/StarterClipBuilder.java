package org.rig2d.studio.internal.clips;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.text.UniqueNames;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;
import org.rig2d.studio.style.MotionStyle;

/** Adds the starter clips to a rig. It replaces no clip and no state machine that the rig has. */
public final class StarterClipBuilder {
    /** The share of the motion that a limb makes when it is drawn against the body. */
    private static final double FUSED_ARM = 0.08;

    private static final double FUSED_LEGS = 0.6;

    private static final List<Map.Entry<String, BiFunction<Biped, MotionAmounts, Motion>>> CLIPS = List.of(
            Map.entry("idle", Gestures::idle),
            Map.entry("walk", Gait.WALK::of),
            Map.entry("run", Gait.RUN::of),
            Map.entry("jump", Leaps::jump),
            Map.entry("wave", Gestures::waveHand),
            Map.entry("attack", Combat::attack),
            Map.entry("hit", Combat::hit),
            Map.entry("die", Death::die),
            Map.entry("crouch", Gestures::crouch),
            Map.entry("fall", Leaps::fall),
            Map.entry("land", Leaps::land));

    private StarterClipBuilder() {}

    public static List<String> names() {
        return CLIPS.stream().map(Map.Entry::getKey).toList();
    }

    /**
     * A humanoid's clips, with the IK that they need and a state machine.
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
            List<List<NodeId>> chains,
            MotionStyle style) {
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
        List<LegControl> legs = List.of(left.control(), right.control());
        ClipDamping rehearsal = new ClipDamping(rig, sizes, bone -> partOf(rig, bones, chains, bone));
        Biped biped = Biped.of(rig, new BodyArt(rehearsal.setupPose()), bones, legs, facing, laden, chains, style);
        MotionAmounts most = MotionAmounts.FULL
                .times(Part.LEFT_ARM, fused.contains("LeftUpperArm") ? FUSED_ARM : 1)
                .times(Part.RIGHT_ARM, fused.contains("RightUpperArm") ? FUSED_ARM : 1)
                .times(Part.LEGS, fused.contains("LeftUpperLeg") || fused.contains("RightUpperLeg") ? FUSED_LEGS : 1);
        Animator animator = rig.animator();
        List<StateMachine.State> states = new ArrayList<>();
        for (Map.Entry<String, BiFunction<Biped, MotionAmounts, Motion>> entry : CLIPS) {
            String name = freeName(animator, entry.getKey());
            animator = animator.withClip(rehearsal.calmed(
                    most, vigour -> PostureKeys.of(name, biped, entry.getValue().apply(biped, vigour), travel)));
            states.add(new StateMachine.State(entry.getKey(), name.equals(entry.getKey()) ? "" : name, null));
        }
        Document animated = rig.withAnimator(animator);
        if (rig.nodes().stream().anyMatch(node -> node.machine() != null)) {
            return animated;
        }
        // A rig that starts a clip or a sequence by itself goes on doing so.
        MachineSetup machine = MachineSetup.of(StarterMachine.of(states))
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

    private static Part partOf(Document rig, Map<String, NodeId> bones, List<List<NodeId>> chains, NodeId bone) {
        if (!rig.contains(bone)) {
            return Part.TRUNK;
        }
        Predicate<String> isIn = limb -> bones.containsKey(limb) && rig.isWithin(bone, bones.get(limb));
        if (isIn.test("LeftUpperArm") || isIn.test("RightUpperArm")) {
            return isIn.test("LeftUpperArm") ? Part.LEFT_ARM : Part.RIGHT_ARM;
        }
        if (isIn.test("LeftUpperLeg") || isIn.test("RightUpperLeg")) {
            return Part.LEGS;
        }
        return chains.stream().anyMatch(chain -> chain.contains(bone)) ? Part.CHAINS : Part.TRUNK;
    }

    private static String freeName(Animator animator, String name) {
        return UniqueNames.free(name, taken -> animator.findClip(taken) != null);
    }
}
