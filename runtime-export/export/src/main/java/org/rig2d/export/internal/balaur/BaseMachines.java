package org.rig2d.export.internal.balaur;

import java.util.List;
import java.util.stream.Stream;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.FormatVersions;
import org.rig2d.export.internal.ExportJob;

/** State machines as far as Balaur can say them. */
final class BaseMachines {
    private BaseMachines() {}

    /** The node with such a machine, and a warning if that loses anything. */
    static Node of(Node node, ExportJob job) {
        MachineSetup setup = node.machine();
        if (setup == null || FormatVersions.of(setup.machine()) == 1) {
            return node;
        }
        job.warn(
                node,
                "Balaur has no triggers, comparisons, inertial fades or any state, so in %s such transitions are"
                        + " taken only on travel, crossfade, and are repeated for each state");
        return node.withMachine(setup.withMachine(of(setup.machine())));
    }

    private static StateMachine of(StateMachine level) {
        return level.withTransitions(level.transitions().stream()
                        .flatMap(way -> level.leavesAnyState(way)
                                ? level.states().stream()
                                        .filter(state -> !state.name().equals(way.to()))
                                        .map(state -> way.withFrom(state.name()))
                                : Stream.of(way))
                        .map(BaseMachines::of)
                        .toList())
                .withStates(Lists.map(
                        level.states(),
                        state -> state.nested() == null
                                ? state
                                : new StateMachine.State(state.name(), state.clip(), of(state.nested()))));
    }

    private static Transition of(Transition way) {
        boolean asks = !way.trigger().isEmpty() || !way.comparisons().isEmpty();
        return way.withAdvance(
                        asks && way.advance() == Transition.Advance.AUTO ? Transition.Advance.ENABLED : way.advance())
                .withTrigger("")
                .withComparisons(List.of())
                .withFadeMode(FadeMode.CROSSFADE);
    }
}
