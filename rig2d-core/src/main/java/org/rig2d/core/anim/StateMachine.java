package org.rig2d.core.anim;

import java.util.List;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;

/**
 * States, each a clip or a machine of its own, and the transitions between them.
 *
 * @param start the first state; empty makes a top-level machine wait
 * @param origin the asset reference that it is stored under; empty if inline
 */
@With
public record StateMachine(
        String start, List<State> states, List<Transition> transitions, String origin, Extras extras) {
    /** Where a top-level transition goes to stop the machine. */
    public static final String END = "end";

    /** Where a transition comes from to leave any state of its level, unless one of them has this name. */
    public static final String ANY = "*";

    /** A state plays {@code clip}, or the clip of its own name if that is empty, unless it is a {@code nested} machine. */
    public record State(String name, String clip, @Nullable StateMachine nested) {
        public State {
            if (name.isEmpty() || name.equals(END) || name.contains("/")) {
                throw new RigException("a state can't be named '%s': not empty, not 'end', and no '/'".formatted(name));
            }
        }

        /** A state that plays the clip of its own name. */
        public static State of(String name) {
            return new State(name, "", null);
        }

        /** The clip that it plays: {@code clip}, or its own name if that is empty. */
        public String clipName() {
            return clip.isEmpty() ? name : clip;
        }
    }

    public StateMachine {
        states = List.copyOf(states);
        transitions = List.copyOf(transitions);
        Checks.that(
                states.stream().map(State::name).distinct().count() == states.size(),
                "two states share a name; rename one");
    }

    /** Whether one of its transitions comes from {@link #ANY}. */
    public boolean leavesAnyState(Transition transition) {
        return transition.from().equals(ANY)
                && states.stream().noneMatch(state -> state.name().equals(ANY));
    }

    /** A machine stored in no file of its own. */
    public static StateMachine of(String start, List<State> states, List<Transition> transitions) {
        return new StateMachine(start, states, transitions, "", Extras.EMPTY);
    }
}
