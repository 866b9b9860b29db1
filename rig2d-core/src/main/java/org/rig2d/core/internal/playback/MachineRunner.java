package org.rig2d.core.internal.playback;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Comparison;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.core.play.Machine;
import org.rig2d.core.play.RigEvent;

/** One instance's place in a state machine. */
final class MachineRunner implements Machine {
    private static final int NONE = -1;

    private final Evaluator evaluator;
    private final Map<String, BooleanSupplier> answers = new HashMap<>(0);
    private FlatMachine machine;
    private ClipPlayer player;
    private boolean[] conditions;

    /** The triggers that have been fired, and those that a transition is waiting to take up. */
    private boolean[] fired;

    private boolean[] awaited;
    /** For each check: 0 until it is asked in this tick, then 1 for yes and -1 for no. */
    private byte[] asked;
    /** The playhead that each state was last left at. */
    private double[] leftAt;

    private boolean enabled;
    private boolean ended;
    private int state = NONE;
    private int jump = NONE;
    private List<FlatMachine.Edge> route = List.of();
    private int hop;

    MachineRunner(Evaluator evaluator, FlatMachine machine, ClipPlayer player, boolean enabled) {
        this.evaluator = evaluator;
        this.machine = machine;
        this.player = player;
        this.enabled = enabled;
        conditions = new boolean[machine.conditions.size()];
        fired = new boolean[machine.triggers.size()];
        awaited = new boolean[fired.length];
        asked = new byte[machine.checks.size()];
        leftAt = new double[machine.states.size()];
    }

    int node() {
        return machine.node;
    }

    boolean hasAnswers() {
        return !answers.isEmpty();
    }

    /** Makes at most one change. */
    void step() {
        if (!enabled) {
            Arrays.fill(fired, false);
            return;
        }
        if (jump != NONE) {
            enter(jump, null);
            jump = NONE;
        } else if (state == NONE) {
            if (!ended && machine.start != NONE) {
                enter(machine.start, null);
            }
            if (state == NONE) {
                Arrays.fill(fired, false);
            }
        } else if (!takeAutomatic() && isTravelling() && isReady(route.get(hop))) {
            FlatMachine.Edge edge = route.get(hop++);
            enter(edge.to(), edge.how());
        }
    }

    /** Only a trigger breaks off a travel. Returns whether a transition is due, even if it has to wait. */
    private boolean takeAutomatic() {
        Arrays.fill(asked, (byte) 0);
        Arrays.fill(awaited, false);
        FlatMachine.Edge best = null;
        for (FlatMachine.Edge edge : machine.leaving[state]) {
            boolean better = best == null || outranks(edge, best);
            boolean triggered = edge.trigger() >= 0;
            if ((triggered ? fired[edge.trigger()] : better && !isTravelling()) && holds(edge)) {
                best = better ? edge : best;
                if (triggered) {
                    awaited[edge.trigger()] = true;
                }
            }
        }
        System.arraycopy(awaited, 0, fired, 0, fired.length);
        if (best != null && isReady(best)) {
            if (best.trigger() >= 0) {
                fired[best.trigger()] = false;
                route = List.of();
                hop = 0;
            }
            enter(best.to(), best.how());
        }
        return best != null;
    }

    private boolean outranks(FlatMachine.Edge edge, FlatMachine.Edge other) {
        if (edge.how().priority() != other.how().priority()) {
            return edge.how().priority() < other.how().priority();
        }
        return isReady(edge) == isReady(other) ? edge.trigger() >= 0 && other.trigger() < 0 : isReady(edge);
    }

    private boolean holds(FlatMachine.Edge edge) {
        List<Comparison> tests = edge.how().comparisons();
        boolean holds = edge.how().advance() == Transition.Advance.AUTO
                && (edge.condition() < 0 || conditions[edge.condition()]);
        for (int i = 0; holds && i < tests.size(); i++) {
            holds = tests.get(i).holds(evaluator.parameters().at(tests.get(i).parameter(), 0));
        }
        return holds && holds(edge.check());
    }

    private boolean holds(int check) {
        if (check >= 0 && asked[check] == 0) {
            BooleanSupplier answer = answers.get(machine.checks.get(check));
            asked[check] = (byte) (answer != null && answer.getAsBoolean() ? 1 : -1);
        }
        return check < 0 || asked[check] > 0;
    }

    private boolean isReady(FlatMachine.Edge edge) {
        Transition how = edge.how();
        if (how.switchMode() != Transition.Switch.AT_END) {
            return edge.urgent() || !player.isCrossfading();
        }
        Playhead head = player.head();
        if (head == null || head.finished || player.hasWrapped()) {
            return true;
        }
        double into = head.timeAt(head.at) - head.pass(head.at) * head.length();
        double left = player.speed() < 0 ? into : head.length() - into;
        return how.blendTime() > 0 && player.isPlaying() && left <= Ticks.of(how.blendTime());
    }

    /** {@code how} is null for a cut. */
    private void enter(int next, @Nullable Transition how) {
        Playhead old = player.head();
        double oldAt = old == null ? 0 : old.at;
        if (state != NONE) {
            leftAt[state] = oldAt;
            evaluator.report(RigEvent.Kind.STATE_FINISHED, machine.states.get(state), node());
        }
        ended = next == FlatMachine.END;
        state = ended ? NONE : next;
        boolean atEnd = how != null && how.switchMode() == Transition.Switch.AT_END && player.hasWrapped();
        if (atEnd) {
            player.withdrawNextPass(evaluator.ticks() - 1);
        }
        if (ended) {
            if (atEnd) {
                player.finishPass();
            }
            player.stop();
            return;
        }
        if (how == null) {
            player.begin(machine.clips.get(next), 0, Ease.LINEAR, Floats.EMPTY);
        } else {
            handOver(old, oldAt, how);
        }
        evaluator.report(RigEvent.Kind.STATE_STARTED, machine.states.get(next), node());
    }

    private void handOver(@Nullable Playhead old, double oldAt, Transition how) {
        double oldInClip = old == null ? 0 : old.inClip(oldAt);
        player.library().get(machine.clips.get(state));
        float crossfade = player.inertia().leave(how.fadeMode(), how.blendTime());
        if (old != null && how.breakLoopAtEnd() && old.loop != LoopMode.NONE) {
            player.finishPass();
        }
        Playhead head = player.begin(machine.clips.get(state), crossfade, how.ease(), how.blendCurve());
        double from = how.reset() ? 0 : leftAt[state];
        if (how.switchMode() == Transition.Switch.SYNC) {
            // A clip that plays once would be over at once if it took on every pass of a loop.
            from = head.loop == LoopMode.NONE ? oldInClip : oldAt;
        }
        if (from != 0) {
            evaluator.parameters().retime(head);
            head.seek(from);
        }
        player.inertia().arrive();
    }

    @Override
    public @Nullable String currentState() {
        return state == NONE ? null : machine.states.get(state);
    }

    @Override
    public List<String> states() {
        return List.copyOf(machine.states);
    }

    @Override
    public List<String> conditions() {
        return List.copyOf(machine.conditions);
    }

    @Override
    public List<String> checks() {
        return List.copyOf(machine.checks);
    }

    @Override
    public List<String> triggers() {
        return List.copyOf(machine.triggers);
    }

    @Override
    public void trigger(String name) {
        fired[indexOf("trigger", name, machine.triggers)] = true;
    }

    @Override
    public boolean condition(String name) {
        return conditions[indexOf("condition", name, machine.conditions)];
    }

    @Override
    public void setCondition(String name, boolean on) {
        conditions[indexOf("condition", name, machine.conditions)] = on;
    }

    @Override
    public void setCheck(String name, BooleanSupplier answer) {
        indexOf("check", name, machine.checks);
        answers.put(name, answer);
    }

    private static int indexOf(String what, String name, List<String> names) {
        if (name == null) {
            throw new RigException("the name of the %s is null".formatted(what));
        }
        int index = names.indexOf(name);
        if (index < 0) {
            throw Spelling.unknown(what, name, names);
        }
        return index;
    }

    @Override
    public void travel(String name) {
        int to = destination(name);
        int from = jump != NONE ? jump : state != NONE || ended ? state : machine.start;
        if (isTravelling() && route.get(route.size() - 1).to() == to) {
            return;
        }
        List<FlatMachine.Edge> found = from < 0 ? null : from == to ? List.of() : machine.route(from, to);
        if (found == null) {
            jump(name);
        } else {
            route = found;
            hop = 0;
        }
    }

    @Override
    public void jump(String name) {
        jump = destination(name);
        route = List.of();
        hop = 0;
    }

    private int destination(String name) {
        Checks.given("the name of the state", name);
        return name.equals(StateMachine.END) ? FlatMachine.END : machine.landing(name);
    }

    @Override
    public boolean isTravelling() {
        return hop < route.size();
    }

    @Override
    public boolean hasEnded() {
        return ended;
    }

    @Override
    public boolean isEnabled() {
        return enabled;
    }

    @Override
    public void setEnabled(boolean changed) {
        enabled = changed;
    }

    /** Carries its state, conditions and destination into a new version of the machine, by name. */
    void rebind(FlatMachine changed, ClipPlayer driven) {
        FlatMachine old = machine;
        int destination = isTravelling() ? route.get(route.size() - 1).to() : NONE;
        machine = changed;
        player = driven;
        conditions = carried(conditions, old.conditions, changed.conditions);
        fired = carried(fired, old.triggers, changed.triggers);
        awaited = new boolean[fired.length];
        asked = new byte[changed.checks.size()];
        leftAt = new double[changed.states.size()];
        state = carried(old, state);
        jump = carried(old, jump);
        route = List.of();
        hop = 0;
        destination = carried(old, destination);
        if (destination != NONE) {
            travel(destination == FlatMachine.END ? StateMachine.END : changed.states.get(destination));
        }
    }

    private static boolean[] carried(boolean[] flags, List<String> oldNames, List<String> names) {
        boolean[] carried = new boolean[names.size()];
        for (int i = 0; i < carried.length; i++) {
            int before = oldNames.indexOf(names.get(i));
            carried[i] = before >= 0 && flags[before];
        }
        return carried;
    }

    private int carried(FlatMachine old, int oldState) {
        return oldState < 0 ? oldState : machine.states.indexOf(old.states.get(oldState));
    }

    private static void transfer(StateTransfer transfer, String group, List<String> names, boolean[] flags) {
        transfer.enter(group);
        for (int i = 0; i < flags.length; i++) {
            if (flags[i] || transfer.isReading() || !transfer.isStored()) {
                flags[i] = transfer.pass(names.get(i), flags[i]);
            }
        }
        transfer.leave();
    }

    void transfer(StateTransfer transfer) {
        transfer(transfer, "conditions", machine.conditions, conditions);
        transfer(transfer, "triggers", machine.triggers, fired);
        transfer.enter("left");
        for (int i = 0; i < leftAt.length; i++) {
            if (leftAt[i] != 0 || transfer.isReading() || !transfer.isStored()) {
                leftAt[i] = transfer.pass(machine.states.get(i), leftAt[i]);
            }
        }
        transfer.leave();
        enabled = transfer.pass("enabled", enabled);
        ended = transfer.pass("ended", ended);
        state = transfer.pass("state", state, state, machine::storedState, machine::state);
        transfer.check("state", state >= NONE);
        jump = transfer.pass("jump", jump, jump, machine::storedState, machine::state);
        route = transfer.pass(
                "route",
                route,
                isTravelling() ? route.get(route.size() - 1).to() : NONE,
                all -> Lists.map(all, machine::storedEdge),
                field -> field.list(machine::edge));
        hop = transfer.pass("hop", hop, 0, route.size());
    }
}
