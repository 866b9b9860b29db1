package org.rig2d.core.internal.playback;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.rig.Stored;
import org.rig2d.core.internal.text.Spelling;

/** A state machine with its nesting flattened to {@code group/state}. Immutable and shared. */
final class FlatMachine {
    /** Where an edge to {@code end} leads. */
    static final int END = -2;

    /**
     * A transition between two states, with the indices of its condition, check and trigger, or -1.
     *
     * @param urgent whether it breaks into a fade, where others wait for its end
     */
    record Edge(int from, int to, Transition how, int condition, int check, int trigger, boolean urgent) {}

    private record Route(@Nullable List<Edge> edges) {}

    final int node;
    final MachineSetup setup;
    final List<String> states = new ArrayList<>();
    final List<String> clips = new ArrayList<>();
    final List<String> conditions = new ArrayList<>();
    final List<String> checks = new ArrayList<>();
    final List<String> triggers = new ArrayList<>();

    /** The parameters that its transitions compare. */
    final Set<String> compared = new LinkedHashSet<>();
    /** -1 if it waits to be told. */
    final int start;
    /** For each state, the edges out of it that are not disabled: inner ones first, then in file order. */
    final Edge[][] leaving;

    /** By where they start and end, as far as they have been asked for. Threads that race find the same. */
    private final @Nullable Route[] @Nullable [] routes;

    /** The state that each name of a state or a group lands on. */
    private final Map<String, Integer> landings = new LinkedHashMap<>();

    /** For the same names, the first state and one past the last: a group's states lie together. */
    private final Map<String, int[]> ranges = new HashMap<>();

    private final Map<String, Integer> conditionNumbers = new HashMap<>();
    private final Map<String, Integer> checkNumbers = new HashMap<>();
    private final Map<String, Integer> triggerNumbers = new HashMap<>();
    private int edgeCount;

    FlatMachine(int node, MachineSetup setup) {
        this.node = node;
        this.setup = setup;
        addStates(setup.machine(), "");
        ranges.put("", new int[] {0, states.size()});
        start = setup.machine().start().isEmpty() ? -1 : landing(setup.machine().start());
        List<List<Edge>> edges =
                states.stream().<List<Edge>>map(state -> new ArrayList<>()).toList();
        addEdges(setup.machine(), "", edges);
        routes = new Route[states.size()][];
        leaving = edges.stream().map(list -> list.toArray(Edge[]::new)).toArray(Edge[][]::new);
    }

    private void addStates(StateMachine machine, String prefix) {
        for (StateMachine.State state : machine.states()) {
            String name = prefix + state.name();
            int first = states.size();
            if (state.nested() == null) {
                landings.put(name, states.size());
                states.add(name);
                clips.add(state.clipName());
            } else if (state.nested().start().isEmpty()) {
                throw new RigException("the nested machine '%s' needs a start".formatted(name));
            } else {
                addStates(state.nested(), name + "/");
                landings.put(name, landing(name + "/" + state.nested().start()));
            }
            ranges.put(name, new int[] {first, states.size()});
        }
    }

    private void addEdges(StateMachine machine, String prefix, List<List<Edge>> edges) {
        for (StateMachine.State state : machine.states()) {
            if (state.nested() != null) {
                addEdges(state.nested(), prefix + state.name() + "/", edges);
            }
        }
        for (Transition how : machine.transitions()) {
            boolean any = machine.leavesAnyState(how);
            String from = any ? prefix.substring(0, Math.max(0, prefix.length() - 1)) : prefix + how.from();
            if (!any) {
                landing(from);
            }
            int to = prefix.isEmpty() && how.to().equals(StateMachine.END) ? END : landing(prefix + how.to());
            int condition = numbered(conditions, conditionNumbers, how.condition());
            int check = numbered(checks, checkNumbers, how.check());
            int trigger = numbered(triggers, triggerNumbers, how.trigger());
            how.comparisons().forEach(test -> compared.add(test.parameter()));
            boolean urgent = any || trigger >= 0 || how.fadeMode() == FadeMode.INERTIAL;
            // Without a trigger, it would enter its own end again on every tick.
            int[] spared = any && trigger < 0 && to != END
                    ? Objects.requireNonNull(ranges.get(prefix + how.to()))
                    : new int[2];
            int[] range = Objects.requireNonNull(ranges.get(from));
            edgeCount += range[1] - range[0];
            Checks.that(
                    edgeCount <= Limits.TRANSITIONS,
                    "counting each state of a group, there are more transitions than the limit of "
                            + Limits.TRANSITIONS);
            for (int state = range[0]; state < range[1] && how.advance() != Transition.Advance.DISABLED; state++) {
                if (state < spared[0] || state >= spared[1]) {
                    edges.get(state).add(new Edge(state, to, how, condition, check, trigger, urgent));
                }
            }
        }
    }

    private static int numbered(List<String> names, Map<String, Integer> numbers, String name) {
        return name.isEmpty()
                ? -1
                : numbers.computeIfAbsent(name, added -> {
                    names.add(added);
                    return names.size() - 1;
                });
    }

    /** A state as a snapshot's bytes hold it: its name, or the number of what is no state. */
    Object storedState(int state) {
        return state < 0 ? state : states.get(state);
    }

    int state(Stored stored) {
        return stored.raw() instanceof String name ? landing(name) : stored.whole(END, -1);
    }

    /** An edge as a snapshot's bytes hold it: its ends, and its place among the edges between those. */
    Object storedEdge(Edge edge) {
        return Stored.group(
                "from",
                storedState(edge.from),
                "to",
                storedState(edge.to),
                "at",
                between(edge.from, edge.to).indexOf(edge));
    }

    Edge edge(Stored stored) {
        List<Edge> edges = between(landing(stored.get("from").text()), state(stored.get("to")));
        return edges.get(stored.get("at").whole(0, edges.size() - 1));
    }

    private List<Edge> between(int from, int to) {
        return Arrays.stream(leaving[from]).filter(edge -> edge.to == to).toList();
    }

    /** The state of that name, or the one that a group of that name starts in. */
    int landing(String name) {
        Integer state = landings.get(name);
        if (state == null) {
            throw Spelling.unknown("state", name, landings.keySet());
        }
        return state;
    }

    /** The cheapest chain of edges, earlier ones winning ties, or null if there is none. {@code to} may be {@link #END}. */
    @Nullable
    List<Edge> route(int from, int to) {
        @Nullable Route[] known = routes[from];
        if (known == null) {
            known = new Route[states.size() + 1];
            routes[from] = known;
        }
        int last = to == END ? states.size() : to;
        Route route = known[last];
        if (route == null) {
            route = new Route(search(from, to));
            known[last] = route;
        }
        return route.edges;
    }

    private @Nullable List<Edge> search(int from, int to) {
        int end = states.size();
        long[] costs = new long[end + 1];
        @Nullable Edge[] arrivals = new Edge[end + 1];
        Arrays.fill(costs, Long.MAX_VALUE);
        costs[from] = 0;
        // Each entry is {cost, the order it was found in, state}.
        PriorityQueue<long[]> open = new PriorityQueue<>(Arrays::compare);
        open.add(new long[] {0, 0, from});
        for (long found = 1; !open.isEmpty(); ) {
            long[] next = open.remove();
            int state = (int) next[2];
            for (Edge edge : state == end || next[0] > costs[state] ? new Edge[0] : leaving[state]) {
                int reached = edge.to == END ? end : edge.to;
                if (next[0] + edge.how.priority() < costs[reached]) {
                    costs[reached] = next[0] + edge.how.priority();
                    arrivals[reached] = edge;
                    open.add(new long[] {costs[reached], found++, reached});
                }
            }
        }
        Deque<Edge> route = new ArrayDeque<>();
        for (int state = to == END ? end : to; state != from; state = route.element().from) {
            Edge arrival = arrivals[state];
            if (arrival == null) {
                return null;
            }
            route.push(arrival);
        }
        return List.copyOf(route);
    }
}
