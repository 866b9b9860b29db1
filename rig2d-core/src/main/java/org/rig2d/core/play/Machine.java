package org.rig2d.core.play;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A running state machine. It makes at most one change a tick. Nested states are named {@code group/state}. */
public interface Machine {
    /** Null before it starts and after it ends. */
    @Nullable
    String currentState();

    /** The names of its states. */
    List<String> states();

    /** The conditions that its transitions name. */
    List<String> conditions();

    /** The checks that its transitions name. */
    List<String> checks();

    /** The triggers that its transitions name. */
    default List<String> triggers() {
        return List.of();
    }

    /** Fires a trigger. It lapses on the next tick, unless a transition takes it up or is waiting to. */
    default void trigger(String name) {
        throw new UnsupportedOperationException();
    }

    /** Whether a condition is on. */
    boolean condition(String name);

    /** Turns a condition on or off. */
    void setCondition(String name, boolean on);

    /** Says how to answer a transition's {@code check}. It is asked at most once a tick; with no answer given it is false. */
    void setCheck(String name, BooleanSupplier answer);

    /** Goes to a state by the cheapest chain of transitions, or by a cut if there is none. */
    void travel(String state);

    /** Cuts to a state on the next tick. */
    void jump(String state);

    /** Whether a {@link #travel} is still under way. */
    boolean isTravelling();

    /** Whether it has taken a transition to {@code end}. A travel or a jump wakes it. */
    boolean hasEnded();

    /** Whether it runs. */
    boolean isEnabled();

    /** Lets it run, or halts it. */
    void setEnabled(boolean enabled);
}
