package org.rig2d.studio.internal.clips;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Transition;

/** Joins a humanoid's starter clips. The game travels to a state, and a clip that plays once goes back to idle by itself. */
final class StarterMachine {
    private static final float FADE = 0.2f;
    private static final float QUICK = 0.07f;
    /** The cost of a way that no travel should merely pass through. */
    private static final int DETOUR = 5;

    private StarterMachine() {}

    static StateMachine of(List<StateMachine.State> states) {
        List<Transition> transitions = new ArrayList<>();
        List<String> grounded = List.of("idle", "walk", "run", "crouch");
        for (String from : grounded) {
            grounded.stream().filter(to -> !to.equals(from)).forEach(to -> transitions.add(travelled(from, to, FADE)));
            transitions.add(travelled(from, "jump", FADE / 2));
            transitions.add(travelled(from, "attack", FADE / 2));
        }
        transitions.add(travelled("idle", "wave", FADE));
        transitions.add(travelled("fall", "land", QUICK));
        transitions.add(travelled("die", "idle", 0));
        for (String sudden : List.of("fall", "hit", "die")) {
            transitions.add(travelled(StateMachine.ANY, sudden, sudden.equals("fall") ? FADE : QUICK)
                    .withPriority(DETOUR));
        }
        for (String once : List.of("jump", "wave", "attack", "hit", "land")) {
            float fade = once.equals("wave") ? FADE : FADE / 2;
            transitions.add(travelled(once, "idle", fade)
                    .withAdvance(Transition.Advance.AUTO)
                    .withSwitchMode(Transition.Switch.AT_END));
            for (String to : List.of("walk", "run")) {
                transitions.add(travelled(once, to, FADE)
                        .withSwitchMode(once.equals("wave") ? Transition.Switch.IMMEDIATE : Transition.Switch.AT_END));
            }
        }
        return StateMachine.of("idle", states, transitions);
    }

    private static Transition travelled(String from, String to, float fade) {
        return Transition.of(from, to).withAdvance(Transition.Advance.ENABLED).withBlendTime(fade);
    }
}
