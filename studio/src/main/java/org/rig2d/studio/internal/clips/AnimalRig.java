package org.rig2d.studio.internal.clips;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.UniqueNames;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;
import org.rig2d.studio.style.MotionStyle;

/** An animal's skinned rig, with IK on its legs and a node for the root motion, ready for its clips. */
public final class AnimalRig {
    private static final float FADE = 0.2f;

    final int facing;
    /** By what their bones' names start with, such as {@code LeftHind}. */
    final Map<String, LegControl> legs = new LinkedHashMap<>();
    /** Tails, ears and the like, which only sway. */
    final List<List<NodeId>> chains;

    final MotionStyle style;
    final NodeId travel;
    final Document document;
    final Bounds bounds;

    private final Map<String, NodeId> bones;
    private final Placements pose;
    private final TextureSizes sizes;

    /**
     * @param bones by name, parents first
     * @param facing the direction along x that it faces
     */
    public AnimalRig(
            Document skinned,
            TextureSizes sizes,
            Map<String, NodeId> bones,
            Bounds bounds,
            int facing,
            List<List<NodeId>> chains,
            MotionStyle style) {
        this.style = style;
        this.sizes = sizes;
        this.bones = bones;
        this.bounds = bounds;
        this.facing = facing;
        this.chains = chains;
        Document rig = skinned;
        for (String name : bones.keySet()) {
            if (name.endsWith("UpperLeg")) {
                String leg = name.substring(0, name.length() - "UpperLeg".length());
                LegControl.Fitted fitted = LegControl.fit(rig, bones, leg, facing);
                rig = fitted.document();
                legs.put(leg, fitted.control());
            }
        }
        NodeEdits.Added added = NodeEdits.add(rig, rig.animatorNode().id(), "Travel");
        travel = added.id();
        document = added.document().withAnimator(rig.animator().withRootMotion(Ref.to(travel)));
        pose = Placements.setup(document);
    }

    @Nullable
    NodeId find(String bone) {
        return bones.get(bone);
    }

    NodeId bone(String name) {
        return Objects.requireNonNull(bones.get(name), name);
    }

    /** The bones whose names match, parents first. */
    List<NodeId> matching(String pattern) {
        return Lists.map(Lists.filter(bones.keySet(), name -> name.matches(pattern)), this::bone);
    }

    Vec2 head(NodeId bone) {
        return pose.world(bone).origin();
    }

    Vec2 tip(NodeId bone) {
        return pose.tip(bone);
    }

    /** The art that a bone moves. */
    List<Node> artOf(NodeId bone) {
        return Lists.filter(
                Shapes.art(document),
                art -> WeightEdits.bones(document, art.id()).contains(bone));
    }

    /** Whether what a bone moves is drawn apart from the body. */
    boolean isApart(NodeId bone) {
        return Collections.disjoint(artOf(bone), artOf(bone("Hips")));
    }

    /** With a clip for each act, as vigorous as the art can take, and a machine that starts in the first. */
    Document animated(List<Act> acts) {
        ClipDamping rehearsal = new ClipDamping(document, sizes, this::partOf);
        Animator animator = document.animator();
        List<StateMachine.State> states = new ArrayList<>();
        for (Act act : acts) {
            Animator before = animator;
            String name = UniqueNames.free(act.name(), taken -> before.findClip(taken) != null);
            animator = animator.withClip(rehearsal.calmed(MotionAmounts.FULL, vigour -> {
                Keying keys = new Keying(document, act.frames() / Clip.DEFAULT_FRAME_RATE, act.frames() * Act.FINENESS);
                boolean loops = act.ending() == Act.Ending.LOOPS;
                keys.sway(chains, 0.16 * vigour.of(Part.CHAINS), loops);
                act.keys().accept(keys, vigour);
                return keys.clip(name, loops).withEvents(act.events());
            }));
            states.add(new StateMachine.State(act.name(), name.equals(act.name()) ? "" : name, null));
        }
        MachineSetup machine = MachineSetup.of(StateMachine.of(acts.get(0).name(), states, transitions(acts)));
        return document.withAnimator(animator).update(document.animatorNode().id(), node -> node.withMachine(machine));
    }

    /** Loops lead to each other. What plays once starts from the first, and leads to any loop. */
    private static List<Transition> transitions(List<Act> acts) {
        List<Transition> all = new ArrayList<>();
        for (Act from : acts) {
            for (Act to : acts) {
                Transition way = Transition.of(from.name(), to.name())
                        .withAdvance(Transition.Advance.ENABLED)
                        .withBlendTime(from.ending() == Act.Ending.HOLDS ? 2 * FADE : FADE);
                if (from.ending() == Act.Ending.RETURNS && to == acts.get(0)) {
                    all.add(way.withAdvance(Transition.Advance.AUTO).withSwitchMode(Transition.Switch.AT_END));
                } else if (from != to && (to.ending() == Act.Ending.LOOPS || from == acts.get(0))) {
                    all.add(way);
                }
            }
        }
        return all;
    }

    /** Wings count as an arm. */
    private Part partOf(NodeId bone) {
        if (legs.values().stream().anyMatch(leg -> document.isWithin(bone, leg.upper()))) {
            return Part.LEGS;
        }
        if (matching(BirdClips.WING_BASE).stream().anyMatch(wing -> document.isWithin(bone, wing))) {
            return Part.LEFT_ARM;
        }
        return chains.stream().anyMatch(chain -> chain.contains(bone)) ? Part.CHAINS : Part.TRUNK;
    }
}
