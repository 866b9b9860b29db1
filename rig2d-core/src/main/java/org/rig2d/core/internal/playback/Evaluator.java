package org.rig2d.core.internal.playback;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.Overflow;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.internal.rig.Stored;
import org.rig2d.core.internal.rig.StoredPose;
import org.rig2d.core.internal.rig.Wardrobe;
import org.rig2d.core.play.Machine;
import org.rig2d.core.play.Player;
import org.rig2d.core.play.RigEvent;
import org.rig2d.core.play.RigListener;

/**
 * One playing rig. A tick moves the clocks on and lets the sequence and the machines act. A pose is then: setup values,
 * base clips, layers, tweens, the game's own values, world matrices and solvers, draw order. A rig whose solvers keep no
 * state is posed only when asked.
 */
public final class Evaluator extends Changing {

    /** How often listeners may answer events with further events before the rest waits for the next tick. */
    private static final int MOST_ROUNDS = 16;

    private static final int MOST_WORN = 1_000;

    private final EventQueue events = new EventQueue();
    private final Overrides overrides = new Overrides(this);
    private final Placement placement = new Placement();
    private final Mixer mixer = new Mixer(this);
    private final ParameterValues parameters = new ParameterValues(this);

    private final boolean playing;
    private RigProgram program;
    private PoseBuffer pose;
    private ClipPlayer[] players = {};
    private MachineRunner[] machines = {};
    private @Nullable SolverState[] states;
    private boolean stateful;
    private boolean statesShowTicks;

    private long ticks;
    private FrameTicks frame = new FrameTicks();
    private int tickCap = Integer.MAX_VALUE;

    private boolean posed;
    private boolean updating;

    /** Whether some playhead may be fresh. */
    private boolean starting;

    /** If {@code playing}, it starts what the file starts. */
    public Evaluator(RigProgram program, boolean playing) {
        if (playing && !program.faults().isEmpty()) {
            throw new RigException(program.faults().get(0).message());
        }
        this.program = program;
        this.playing = playing;
        pose = new PoseBuffer(program.rig());
        states = program.rig().schedule().newStates();
        bind(program.rig().document());
        if (playing) {
            PlayerFactory.start(players, machines);
        }
    }

    private void bind(Document old) {
        stateful = Arrays.stream(states).anyMatch(Objects::nonNull);
        statesShowTicks = SolverState.showTicks(states);
        players = PlayerFactory.players(this, old, players);
        machines = PlayerFactory.machines(this, old, machines, playing);
    }

    /** Carries on in a new version of the rig. Clips, states and outfits are matched by name, and nodes by id. */
    public void reload(RigProgram changed) {
        PoseBuffer before = pose;
        dispose();
        program = changed;
        pose = new PoseBuffer(changed.rig());
        pose.takeLookOf(before);
        states = changed.rig().schedule().newStates();
        overrides.rebind(before.document(), before.layout());
        events.rebind(before.document(), document());
        bind(before.document());
        Arrays.stream(players).forEach(player -> player.carry(before.layout()));
        invalidate();
    }

    /** Takes back whatever its solvers have put into a game's own world. */
    public void dispose() {
        Arrays.stream(states).filter(Objects::nonNull).forEach(SolverState::dispose);
    }

    /** Runs the whole ticks that fit in the time passed, and keeps the rest for next time. */
    public void update(double seconds) {
        open(seconds, true, true);
        finishUpdate();
    }

    /**
     * Begins an update, and runs it for as long as no code of the game's is needed. Returns whether that was to its end;
     * if not, the game's thread must call {@link #finishUpdate}. Without {@code physics}, springs and bodies rest.
     * Unless it is to be {@code shown}, no tick finishes a pose.
     */
    public boolean startUpdate(double seconds, boolean physics, boolean shown) {
        open(seconds, physics, shown);
        if (needsGame()) {
            return false;
        }
        boolean waiting = false;
        try {
            while (!(waiting = fireStarts() && events.isHeard())) {
                events.clear();
                if (!tick()) {
                    break;
                }
            }
        } finally {
            updating = waiting;
        }
        return !waiting;
    }

    public void finishUpdate() {
        try {
            do {
                deliver();
            } while (tick());
        } finally {
            updating = false;
        }
    }

    public static void checkElapsed(double seconds) {
        if (!(seconds >= 0 && seconds <= Limits.UPDATE_SECONDS)) {
            throw new RigException(
                    "an update takes from 0 to %d seconds, not %s".formatted(Limits.UPDATE_SECONDS, seconds));
        }
    }

    private void open(double seconds, boolean physics, boolean shown) {
        checkElapsed(seconds);
        Checks.that(!updating, "an instance can't be updated from its own listener");
        updating = true;
        for (ClipPlayer player : players) {
            player.beginUpdate();
        }
        frame.open(seconds, physics ? tickCap : 0, shown);
    }

    /** Whether any tick may call on the game: for a check, or in a physics world of its own. */
    private boolean needsGame() {
        boolean needs = false;
        for (MachineRunner machine : machines) {
            needs |= machine.hasAnswers();
        }
        return needs || (stateful && SolverState.anyInGameWorld(states));
    }

    /** It may be called in the middle of an update, which then goes on with the ticks that it has left. */
    void replaySilently(double seconds) {
        checkElapsed(seconds);
        FrameTicks outer = frame;
        frame = new FrameTicks();
        frame.open(seconds, tickCap, false);
        do {
            fireStarts();
            events.clear();
        } while (tick());
        frame = updating ? outer : frame;
        for (ClipPlayer player : players) {
            player.root().endReplay(updating);
        }
    }

    /** Runs the frame's next tick. If there is none it ends the update, and returns false. */
    private boolean tick() {
        noteChange();
        if (!frame.next()) {
            posed &= frame.leftover == 0 && PoseSharing.showsLastTick(this);
            placement.settle();
            for (ClipPlayer player : players) {
                player.endUpdate((float) frame.leftover);
            }
            return false;
        }
        posed = false;
        parameters.retime(false);
        boolean simulates = frame.simulates() && (stateful || TurnTracking.isNeeded(this));
        if (simulates) {
            placement.writeAt(ticks == 0 || isPlacedFreely() ? 1 : frame.share(), pose.placementArray());
        }
        boolean starts = simulates && ticks == 0 && SolverState.start(states);
        if (starts || (simulates && rig().turnSlots() > 0 && !pose.turns().isFollowing())) {
            simulate(false);
        }
        for (ClipPlayer player : players) {
            if (player.looksAhead()) {
                leaveTick();
                break;
            }
        }
        ticks++;
        for (ClipPlayer player : players) {
            player.advance();
            mixer.invalidate();
        }
        for (MachineRunner machine : machines) {
            machine.step();
        }
        if (simulates) {
            simulate(true);
        } else {
            pose.forgetTurns();
        }
        return true;
    }

    /** Takes what must be known of the present tick before the clocks move on. */
    private void leaveTick() {
        for (ClipPlayer player : players) {
            player.root().addTick();
        }
        mixer.keepTurns();
    }

    /** Poses the present tick and keeps its modifiers' turns. Springs and bodies move on only if it {@code steps}. */
    private void simulate(boolean steps) {
        pose.turns().open();
        // A frame that ends on this tick shows this very pose.
        boolean shows = steps && frame.showsThisTick() && PoseSharing.showsLastTick(this);
        evaluate(steps, 0, shows || !steps);
        pose.turns().keep();
        if (shows && PoseSharing.showsLastTick(this)) {
            System.arraycopy(placement.matrix(), 0, pose.placementArray(), 0, 6);
            finishPose();
            posed = true;
        }
    }

    /** Whether the pose that any tick works out can be shown as it is, wherever the rig is put. */
    boolean showsTicks() {
        return statesShowTicks && overrides.isEmpty();
    }

    /** Only springs, bodies and pinned targets care where the rig stands. */
    private boolean isPlacedFreely() {
        return !stateful && overrides.isEmpty();
    }

    /** Queues the marks at the start of clips that have just begun. Returns whether any event is waiting. */
    private boolean fireStarts() {
        if (starting) {
            starting = parameters.retime(true);
            for (ClipPlayer player : players) {
                player.fireStarts();
            }
        }
        return events.isWaiting();
    }

    /** Says that a clip has been started, or put in another's place. */
    void noteStart() {
        starting = true;
    }

    private void deliver() {
        for (int round = 0; round < MOST_ROUNDS && fireStarts(); round++) {
            events.deliver();
        }
    }

    /** The pose for display, at the exact time. */
    public PoseBuffer pose() {
        if (!posed) {
            show((float) frame.leftover);
            posed = true;
        }
        return pose;
    }

    private void show(float alpha) {
        System.arraycopy(placement.matrix(), 0, pose.placementArray(), 0, 6);
        evaluate(false, alpha, true);
        finishPose();
    }

    private void finishPose() {
        if (!PoseSharing.staysFinite(this)) {
            Overflow.contain(pose);
        }
        pose.finish();
    }

    private void evaluate(boolean isTick, float alpha, boolean whole) {
        sampleChannels(alpha);
        if (!overrides.isEmpty()) {
            overrides.apply(Overrides.Stage.ADJUSTED, pose);
            overrides.apply(Overrides.Stage.PINNED, pose);
        }
        pose.setMoment(isTick, alpha);
        rig().schedule().run(pose, states, whole);
    }

    private void sampleChannels(float alpha) {
        posed = false;
        mixer.mix(pose, alpha);
        applyOverClips(pose, alpha);
    }

    /** Writes the tweens, and then what the game holds. */
    void applyOverClips(PoseBuffer onto, float alpha) {
        for (ClipPlayer player : players) {
            player.applyTweens(onto.channels(), alpha);
        }
        overrides.copy(Overrides.Stage.HELD, onto.channels());
        parameters.clamp(onto.channels());
    }

    /** The pose's channels, set to what they show while nothing keys them. */
    float[] restingChannels() {
        posed = false;
        pose.reset();
        overrides.copy(Overrides.Stage.RESTING, pose.channels());
        return pose.channels();
    }

    /** Where a property stands at this tick, before adjustments and modifiers. */
    float[] standing(NodeId node, Property property, Value like) {
        ChannelLayout.Run run = makeRoom(document().indexOf(node), property, like);
        sampleChannels(0);
        return Arrays.copyOfRange(pose.channels(), run.at(), run.at() + run.width());
    }

    /** Fills the buffer with one tick of a clip, and nothing else. */
    public void show(CompiledClip clip, int tick) {
        show(clip, tick, false);
    }

    void show(CompiledClip clip, int tick, boolean isTick) {
        clip.sample((float) Ticks.seconds(tick), restingChannels());
        parameters.clamp(pose.channels());
        pose.setMoment(isTick, 0);
        rig().schedule().run(pose, states, true);
        pose.finish();
    }

    /** Fills the buffer with a copy of a pose. */
    public void show(StoredPose stored) {
        posed = false;
        stored.giveTo(pose);
    }

    /** Whether its buffer holds the pose at the exact time. */
    public boolean isPosed() {
        return posed;
    }

    /** Whether it has springs or bodies. */
    public boolean isStateful() {
        return stateful;
    }

    public RigProgram program() {
        return program;
    }

    /** The pose as last worked out, however stale, but at the present placement. Posed now if it never was. */
    public PoseBuffer lastPose() {
        if (!pose.isFinished()) {
            return pose();
        }
        System.arraycopy(placement.matrix(), 0, pose.placementArray(), 0, 6);
        return pose;
    }

    /** The pose's arrays, whatever they hold. */
    public PoseBuffer buffer() {
        return pose;
    }

    public void invalidate() {
        noteChange();
        mixer.invalidate();
        posed = false;
    }

    public void setPlacement(float a, float b, float c, float d, float x, float y) {
        placement.set(a, b, c, d, x, y);
        if (ticks == 0) {
            placement.settle();
        }
        posed &= frame.leftover == 0 ? showsTicks() : isPlacedFreely();
        if (posed || isPlacedFreely()) {
            noteMove(placement.matrix());
        } else {
            noteChange();
        }
        System.arraycopy(placement.matrix(), 0, pose.placementArray(), 0, 6);
    }

    public Placement placement() {
        return placement;
    }

    /** Springs and bodies forget their motion, so the last move of the placement does not fling them. */
    public void teleport() {
        teleport(null);
    }

    /** The same for all but one. */
    public void teleport(@Nullable SolverState spared) {
        placement.settle();
        pose.forgetTurns();
        SolverState.resetAll(states, spared);
        invalidate();
    }

    /** The most ticks of one update that step springs and bodies. Clocks and events still get them all. */
    public void setTickCap(int cap) {
        tickCap = Math.max(0, cap);
    }

    public void wear(List<String> outfits) {
        outfits.forEach(name -> RigProgram.named("outfit", name, document().outfits(), Outfit::name));
        pose.setWardrobe(rig().wardrobe(outfits));
        invalidate();
    }

    /** A hash of the simulation and of the pose at the last tick. */
    public long digest() {
        StateTransfer state = StateTransfer.digesting();
        mixer.choose();
        transfer(state);
        show(0);
        posed = frame.leftover == 0;
        state.pass("world", pose.worldArray());
        state.pass("channels", pose.channels());
        return state.digest();
    }

    void transfer(StateTransfer state) {
        ticks = state.pass("ticks", ticks);
        state.check("ticks", ticks >= 0 && ticks < 1L << 53);
        pose.setLayout(state.pass(
                "channels",
                layout(),
                0,
                grown -> SnapshotBytes.of(grown, rig()),
                field -> SnapshotBytes.layout(field, rig())));
        pose.setWardrobe(state.pass(
                "outfits",
                pose.wardrobe(),
                pose.wardrobe().worn().hashCode(),
                Wardrobe::worn,
                field -> rig().wardrobe(field.list(MOST_WORN, Stored::text))));
        if (!state.isDigesting()) {
            frame.leftover = state.pass("leftover", frame.leftover);
            state.check("leftover", Math.abs(frame.leftover) <= 1);
            Snapshots.transferLook(this, state);
        }
        events.transfer(state);
        overrides.transfer(state);
        pose.turns().transfer(state);
        for (int i = 0; i < players.length; i++) {
            state.enter("players", i);
            players[i].transfer(state);
            state.leave();
        }
        for (int i = 0; i < machines.length; i++) {
            state.enter("machines", i);
            machines[i].transfer(state);
            state.leave();
        }
        int stored = 0;
        for (SolverState solver : states) {
            if (solver != null) {
                state.enter("solvers", stored++);
                solver.transfer(state);
                state.leave();
            }
        }
    }

    /** The first animator's. */
    public Player player() {
        return players[0];
    }

    public Player player(int node) {
        return PlayerFactory.playerOn(this, node);
    }

    /** The machine on a node, or the first of all for -1; null if there is none. */
    public @Nullable Machine machine(int node) {
        for (MachineRunner machine : machines) {
            if (node < 0 || machine.node() == node) {
                return machine;
            }
        }
        return null;
    }

    /** Each solver's state, in running order, for reading only. */
    public @Nullable SolverState[] solverStates() {
        return states;
    }

    public Overrides overrides() {
        return overrides;
    }

    public ParameterValues parameters() {
        return parameters;
    }

    public void listen(RigListener listener) {
        events.listen(Checks.given("the listener", listener));
    }

    public void unlisten(RigListener listener) {
        events.unlisten(listener);
    }

    /** Seconds since it was made, up to the last tick. */
    public double time() {
        return Ticks.seconds(ticks);
    }

    public CompiledRig rig() {
        return program.rig();
    }

    /** For reading only. */
    ClipPlayer[] players() {
        return players;
    }

    /** The share of a tick that has passed since the last one. */
    double leftover() {
        return frame.leftover;
    }

    long ticks() {
        return ticks;
    }

    Document document() {
        return rig().document();
    }

    ChannelLayout layout() {
        return pose.layout();
    }

    Mixer mixer() {
        return mixer;
    }

    EventQueue events() {
        return events;
    }

    /** Queues one of playback's own reports, at the present tick. */
    void report(RigEvent.Kind kind, String name, int node) {
        events.add(kind, name, "", ticks, node, List.of());
    }

    ChannelLayout.Run makeRoom(int node, Property property, Value like) {
        invalidate();
        return rig().makeRoom(pose, node, property, like);
    }

    CompiledClip compile(NodeId root, Clip clip, List<@Nullable CompiledClip> members) {
        invalidate();
        return rig().compile(pose, root, clip, members);
    }
}
