package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.StateMachine.State;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.core.internal.text.UniqueNames;

/**
 * Edits to a state machine. A state is named by its path, as {@code group/state}; the empty path is the top level. No
 * edit leaves a start or a transition that leads nowhere.
 */
public final class MachineEdits {
    private static final StateMachine NONE = StateMachine.of("", List.of(), List.of());

    private MachineEdits() {}

    /** The node whose machine drives the document's animator, or else the node that would get one. */
    public static Node nodeOf(Document document) {
        return document.nodes().stream()
                .filter(node -> drivesMainAnimator(document, node))
                .findFirst()
                .orElse(document.animatorNode());
    }

    /** That node's machine; an empty one if it has none. */
    public static StateMachine of(Document document) {
        MachineSetup setup = nodeOf(document).machine();
        return setup == null ? NONE : setup.machine();
    }

    /** Changes that machine. It is saved where it came from: in the rig, or in its own file. */
    public static Document update(Document document, UnaryOperator<StateMachine> change) {
        Node node = nodeOf(document);
        StateMachine changed = change.apply(of(document));
        if (changed.equals(of(document))) {
            return document;
        }
        MachineSetup setup = node.machine() == null
                ? MachineSetup.of(changed)
                : node.machine().withMachine(changed);
        return document.with(node.withMachine(changed.equals(NONE) ? null : setup));
    }

    /** With every transition of every machine changed. */
    static Document mapTransitions(Document document, UnaryOperator<Transition> change) {
        return document.mapNodes(node -> {
            MachineSetup setup = node.machine();
            return setup == null ? node : node.withMachine(setup.withMachine(mapTransitions(setup.machine(), change)));
        });
    }

    private static StateMachine mapTransitions(StateMachine level, UnaryOperator<Transition> change) {
        return level.withTransitions(Lists.map(level.transitions(), change))
                .withStates(Lists.map(
                        level.states(),
                        state -> state.nested() == null
                                ? state
                                : new State(state.name(), state.clip(), mapTransitions(state.nested(), change))));
    }

    static boolean drivesMainAnimator(Document document, Node node) {
        if (node.machine() == null) {
            return false;
        }
        Node player = document.resolve(node.id(), node.machine().player());
        return player == null
                || player.animator() == null
                || player.id().equals(document.animatorNode().id());
    }

    /** The state at a path, or null. */
    public static @Nullable State find(StateMachine machine, String path) {
        String[] parts = path.split("/", 2);
        State state = Lists.find(machine.states(), each -> each.name().equals(parts[0]));
        if (state == null || parts.length == 1) {
            return state;
        }
        return state.nested() == null ? null : find(state.nested(), parts[1]);
    }

    /** The machine of a group. */
    public static StateMachine level(StateMachine machine, String group) {
        StateMachine nested =
                group.isEmpty() ? machine : existing(machine, group).nested();
        if (nested == null) {
            throw new RigException("the state '%s' is not a group".formatted(group));
        }
        return nested;
    }

    /** Changes the machine of a group. */
    public static StateMachine within(StateMachine machine, String group, UnaryOperator<StateMachine> change) {
        if (group.isEmpty()) {
            return change.apply(machine);
        }
        StateMachine nested = change.apply(level(machine, group));
        return replace(machine, group, state -> new State(state.name(), state.clip(), nested));
    }

    /** A name, made from the wanted one, that a new state of the group may have. */
    public static String freeName(StateMachine machine, String group, String wanted) {
        StateMachine level = level(machine, group);
        return UniqueNames.free(
                UniqueNames.required("state", wanted).replace('/', '_'),
                name -> name.equals(StateMachine.END) || name.equals(StateMachine.ANY) || find(level, name) != null);
    }

    /** Adds a state to a group. The first is where the group starts. */
    public static StateMachine addState(StateMachine machine, String group, State state) {
        return within(
                machine,
                group,
                level -> level.withStates(Lists.plus(level.states(), state))
                        .withStart(level.states().isEmpty() ? state.name() : level.start()));
    }

    /** Renames a state, which keeps its clip. Starts and transitions at every level follow. */
    public static StateMachine rename(StateMachine machine, String path, String newName) {
        String name = UniqueNames.required("state", newName);
        Checks.that(!name.equals(StateMachine.ANY), "'*' stands for any state; choose another name");
        String to = path.substring(0, path.lastIndexOf('/') + 1) + name;
        StateMachine renamed = replace(
                machine,
                path,
                state -> state.name().equals(name)
                        ? state
                        : new State(name, state.nested() == null ? state.clipName() : "", state.nested()));
        return relinked(renamed, "", each -> isWithin(each, path) ? to + each.substring(path.length()) : each);
    }

    /** Has a state play another clip. */
    public static StateMachine setClip(StateMachine machine, String path, String clip) {
        return replace(
                machine, path, state -> new State(state.name(), clip.equals(state.name()) ? "" : clip, state.nested()));
    }

    /** Turns a state into a group of that name, which starts in a state that plays its clip. */
    public static StateMachine nest(StateMachine machine, String path) {
        return replace(
                machine,
                path,
                state -> state.nested() != null
                        ? state
                        : new State(state.name(), "", StateMachine.of(state.name(), List.of(state), List.of())));
    }

    /** Adds a transition to a group's own; its ends are paths from there. */
    public static StateMachine addTransition(StateMachine machine, String group, Transition transition) {
        check(machine, group, transition);
        return within(machine, group, level -> level.withTransitions(Lists.plus(level.transitions(), transition)));
    }

    /** Replaces a group's transition, or removes it if the new one is null. */
    public static StateMachine setTransition(
            StateMachine machine, String group, int index, @Nullable Transition transition) {
        List<Transition> transitions = new ArrayList<>(level(machine, group).transitions());
        Checks.that(index >= 0 && index < transitions.size(), "there is no transition " + index);
        transitions.remove(index);
        if (transition != null) {
            check(machine, group, transition);
            transitions.add(index, transition);
        }
        return within(machine, group, level -> level.withTransitions(transitions));
    }

    private static void check(StateMachine machine, String group, Transition transition) {
        if (!transition.from().equals(StateMachine.ANY)) {
            existing(level(machine, group), transition.from());
        }
        if (!group.isEmpty() || !transition.to().equals(StateMachine.END)) {
            existing(level(machine, group), transition.to());
        }
    }

    /** Removes a state, its transitions, and any group that this leaves empty. */
    public static StateMachine remove(StateMachine machine, String path) {
        existing(machine, path);
        return without(machine, (each, state) -> each.equals(path), effect -> {});
    }

    /** What else {@link #remove} would change. */
    public static List<String> removalEffects(StateMachine machine, String path) {
        List<String> effects = new ArrayList<>();
        StateMachine nested = existing(machine, path).nested();
        if (nested != null) {
            effects.add(Plurals.count(nested.states().size(), "state") + " inside will go too.");
        }
        without(machine, (each, state) -> each.equals(path), effects::add);
        effects.remove(removed(path));
        return effects;
    }

    static StateMachine without(StateMachine machine, BiPredicate<String, State> doomed, Consumer<String> effects) {
        return without(machine, "", doomed, effects);
    }

    private static StateMachine without(
            StateMachine level, String prefix, BiPredicate<String, State> doomed, Consumer<String> effects) {
        List<State> states = new ArrayList<>();
        for (State state : level.states()) {
            String path = prefix + state.name();
            boolean goes = doomed.test(path, state);
            StateMachine nested =
                    goes || state.nested() == null ? null : without(state.nested(), path + "/", doomed, effects);
            if (goes || (nested != null && nested.states().isEmpty())) {
                effects.accept(removed(path));
            } else {
                states.add(new State(state.name(), state.clip(), nested));
            }
        }
        StateMachine pruned = level.withStates(states);
        Predicate<String> gone = path -> find(level, path) != null && find(pruned, path) == null;
        List<Transition> transitions = new ArrayList<>();
        for (Transition transition : level.transitions()) {
            if (gone.test(transition.from()) || gone.test(transition.to())) {
                effects.accept("The transition from '%s' to '%s' is removed."
                        .formatted(prefix + transition.from(), prefix + transition.to()));
            } else {
                transitions.add(transition);
            }
        }
        String start = level.start();
        if (gone.test(start)) {
            start = states.isEmpty() ? "" : states.get(0).name();
            if (!start.isEmpty()) {
                effects.accept(
                        "%s starts in '%s' instead.".formatted(prefix.isEmpty() ? "The machine" : "Its group", start));
            }
        }
        return pruned.withTransitions(transitions).withStart(start);
    }

    private static String removed(String path) {
        return "State '%s' is removed.".formatted(path);
    }

    private static boolean isWithin(String path, String top) {
        return path.equals(top) || path.startsWith(top + "/");
    }

    /** With each start and each end of a transition changed, as a full path. */
    private static StateMachine relinked(StateMachine level, String prefix, UnaryOperator<String> change) {
        UnaryOperator<String> local = path -> {
            String changed = change.apply(prefix + path);
            return path.isEmpty() || !changed.startsWith(prefix) ? path : changed.substring(prefix.length());
        };
        UnaryOperator<State> inside = state -> state.nested() == null
                ? state
                : new State(state.name(), state.clip(), relinked(state.nested(), prefix + state.name() + "/", change));
        return level.withStart(local.apply(level.start()))
                .withTransitions(Lists.map(
                        level.transitions(),
                        each -> each.withFrom(local.apply(each.from())).withTo(local.apply(each.to()))))
                .withStates(Lists.map(level.states(), inside));
    }

    private static StateMachine replace(StateMachine machine, String path, UnaryOperator<State> change) {
        existing(machine, path);
        int slash = path.lastIndexOf('/');
        String name = path.substring(slash + 1);
        return within(
                machine,
                path.substring(0, Math.max(0, slash)),
                level -> level.withStates(
                        Lists.map(level.states(), state -> state.name().equals(name) ? change.apply(state) : state)));
    }

    private static State existing(StateMachine machine, String path) {
        State state = find(machine, path);
        if (state == null) {
            throw Spelling.unknown("state", path, Lists.map(machine.states(), State::name));
        }
        return state;
    }
}
