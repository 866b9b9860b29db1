package org.rig2d.runtime;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.internal.areas.CrowdBoxes;
import org.rig2d.runtime.internal.areas.LooseBox;
import org.rig2d.runtime.internal.areas.Probe;
import org.rig2d.runtime.internal.crowd.CrowdView;
import org.rig2d.runtime.internal.crowd.Member;
import org.rig2d.runtime.internal.crowd.PoseCache;
import org.rig2d.runtime.internal.crowd.PoseOutcome;
import org.rig2d.runtime.internal.crowd.Roster;
import org.rig2d.runtime.internal.crowd.Workers;

/**
 * Updates many instances, of any assets, and lists those to draw. Every member's clocks run and its events fire, however
 * far or hidden it is; only the work of posing is saved. A new crowd saves none: it poses everyone on one thread. Call it
 * from one thread, on which every listener and check is called too.
 */
public final class Crowd implements AutoCloseable {
    /** How many members a thread takes at a time, and poses between two looks at the clock. */
    private static final int BATCH = 16;

    private final Map<RigInstance, Member<RigInstance>> byInstance = new IdentityHashMap<>();
    private final CrowdView view = new CrowdView();
    private final LongSupplier nanoClock;
    private final Roster<RigInstance> roster = new Roster<>();
    private PoseCache cache = new PoseCache(0);
    /** Null on one thread, so that a game that asks for no more needs no threads of its platform. */
    private @Nullable Workers workers;

    private @Nullable Comparator<? super RigInstance> order;
    /** Null until its areas are asked about. */
    private @Nullable CrowdBoxes boxes;

    private boolean followsView = true;
    private long budgetNanos = Long.MAX_VALUE;
    private int added;
    private boolean updating;

    /** Whether the running update has met a member with equipment. */
    private volatile boolean metRiders;

    /** Of the update that is running. */
    private double seconds;

    private long startNanos;
    private int batches;

    /** The batch that goes first: the one at which the budget last ran out, so that everyone gets a turn. */
    private int firstBatch;

    private final AtomicInteger firstStarved = new AtomicInteger();

    /** An empty crowd. */
    public Crowd() {
        this(System::nanoTime);
    }

    Crowd(LongSupplier nanoClock) {
        this.nanoClock = nanoClock;
    }

    /** Adds an instance in front of the others, and returns it. From now on only the crowd should update it. */
    public RigInstance add(RigInstance instance) {
        Checks.given("the instance", instance);
        if (!byInstance.containsKey(instance)) {
            Member<RigInstance> member = new Member<>(instance, instance.evaluator(), added++);
            byInstance.put(instance, member);
            roster.add(member);
        }
        return instance;
    }

    /** Returns whether it was a member. Listeners may add and remove members. */
    public boolean remove(RigInstance instance) {
        Member<RigInstance> member = byInstance.remove(instance);
        if (member != null) {
            roster.remove(member);
        }
        return member != null;
    }

    /** How many members it has. */
    public int size() {
        return byInstance.size();
    }

    /** The members in the order that they were added, as a copy. */
    public List<RigInstance> members() {
        return roster.instances();
    }

    /** Culls whoever is wholly outside this rectangle of the game's world. Its centre is the focus until one is set. */
    public void setView(float minX, float minY, float maxX, float maxY) {
        Checks.finite("the view", minX, minY);
        Checks.finite("the view", maxX, maxY);
        view.culls = true;
        view.minX = Math.min(minX, maxX);
        view.minY = Math.min(minY, maxY);
        view.maxX = Math.max(minX, maxX);
        view.maxY = Math.max(minY, maxY);
        if (followsView) {
            view.focusX = minX / 2 + maxX / 2;
            view.focusY = minY / 2 + maxY / 2;
        }
    }

    /** Culls nobody. */
    public void clearView() {
        view.culls = false;
    }

    /** The point that distances are measured from, to each member's origin. */
    public void setFocus(float x, float y) {
        Checks.finite("the focus", x, y);
        followsView = false;
        view.focusX = x;
        view.focusY = y;
    }

    /**
     * Members within {@code near} are posed on every update, and the others {@code farRate} times a second. Beyond {@code
     * freeze} they keep their pose, and their springs and bodies rest. Either distance may be infinite.
     */
    public void setDetail(float near, float farRate, float freeze) {
        Checks.that(near >= 0 && freeze >= near, "distances need 0 <= near <= freeze");
        Checks.positive("the far rate", farRate);
        view.near = near;
        view.farRate = farRate;
        view.freeze = freeze;
    }

    /** Once an update has taken this long, the rest keep their last pose and go first next time. It may be infinite. */
    public void setBudget(double budgetSeconds) {
        Checks.that(budgetSeconds >= 0, "a budget needs 0 seconds or more");
        budgetNanos = (long) (budgetSeconds * 1e9);
    }

    /**
     * Lets members that play one clip and nothing else share poses, in up to this much memory; 0, the default, is off.
     * They then show that clip's nearest whole tick.
     */
    public void setPoseCache(long bytes) {
        Checks.that(bytes >= 0, "a cache needs 0 bytes or more");
        cache = new PoseCache(bytes);
    }

    /** How many threads share an update, the caller's included. Digests and events are the same for any number. */
    public void setThreads(int count) {
        Checks.that(count >= 1 && count <= 256, "a crowd takes 1 to 256 threads");
        close();
        workers = count == 1 ? null : new Workers(count, this::runBatch);
    }

    /** Sorts what is drawn, least at the back. Equals, and all for null, stand in the order that they were added. */
    public void setOrder(@Nullable Comparator<? super RigInstance> backToFront) {
        order = backToFront;
    }

    /** Updates every member, and poses those that need it. */
    public void update(double elapsed) {
        Checks.that(!updating, "a crowd can't be updated from a listener of its own members");
        Evaluator.checkElapsed(elapsed);
        updating = true;
        try {
            seconds = elapsed;
            startNanos = nanoClock.getAsLong();
            cache.age();
            metRiders = false;
            batches = (roster.openUpdate() + BATCH - 1) / BATCH;
            firstStarved.set(batches);
            if (boxes != null) {
                boxes.hold(roster.size());
                boxes.forget();
            }
            try {
                runBatches();
            } finally {
                finishOnThisThread();
            }
            updateRiders();
        } finally {
            firstBatch = batches == 0 ? 0 : (firstBatch + firstStarved.get()) % batches;
            listVisible();
        }
    }

    /** The game's comparator may throw. */
    private void listVisible() {
        try {
            roster.listVisible(order);
        } finally {
            updating = false;
        }
    }

    /** A batch that throws does not keep the others from running. */
    private void runBatches() {
        if (workers != null) {
            workers.run(batches);
            return;
        }
        RuntimeException failure = null;
        for (int turn = 0; turn < batches; turn++) {
            try {
                runBatch(turn);
            } catch (RuntimeException thrown) {
                failure = failure == null ? thrown : failure;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void runBatch(int turn) {
        boolean overBudget =
                budgetNanos != Long.MAX_VALUE && turn > 0 && nanoClock.getAsLong() - startNanos > budgetNanos;
        if (overBudget && turn < firstStarved.get()) {
            firstStarved.accumulateAndGet(turn, Math::min);
        }
        int from = (firstBatch + turn) % batches * BATCH;
        int to = Math.min(from + BATCH, roster.updated());

        // Clocks first: that work is short, so the processor fetches several members from memory at once.
        for (int i = from; i < to; i++) {
            roster.get(i).advance(seconds, view);
            if (!metRiders && Gear.find(roster.get(i).instance()) != null) {
                metRiders = true;
            }
        }
        for (int i = from; i < to; i++) {
            Member<RigInstance> member = roster.get(i);
            if (!member.waitsForGame()) {
                member.pose(view, cache, overBudget);
                noteBox(i);
            }
            roster.note(i);
        }
    }

    /** Finishes the members that stopped at a listener. One that throws does not keep the others from finishing. */
    private void finishOnThisThread() {
        RuntimeException failure = null;
        for (int i = roster.nextWaiting(0); i >= 0; i = roster.nextWaiting(i + 1)) {
            Member<RigInstance> member = roster.get(i);
            try {
                member.finishAdvance();
                member.pose(view, cache, false);
                noteBox(i);
            } catch (RuntimeException thrown) {
                failure = failure == null ? thrown : failure;
            }
            roster.note(i);
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** On this thread, since they may have listeners of their own. */
    private void updateRiders() {
        for (int i = 0; metRiders && i < roster.updated(); i++) {
            Member<RigInstance> member = roster.get(i);
            if (member.instance().host() == null && !roster.isRemoved(member)) {
                member.instance().updateRiders(seconds);
            }
        }
    }

    void search(AreaQuery query, Probe probe) {
        CrowdBoxes known = boxes == null ? new CrowdBoxes() : boxes;
        boxes = known;
        int count = roster.size();
        known.hold(count);
        for (int i = 0; i < count; i++) {
            if (known.isStale(i)) {
                RigInstance instance = roster.get(i).instance();
                known.note(i, instance.evaluator(), instance.looseBox());
            }
            if (!known.isClearOf(i, probe)
                    && !roster.isRemoved(roster.get(i))
                    && roster.get(i).instance().host() == null) {
                query.search(roster.get(i).instance());
            }
        }
    }

    private void noteBox(int index) {
        if (boxes != null
                && roster.get(index).instance().host() == null
                && LooseBox.isFree(roster.get(index).instance().evaluator())) {
            RigInstance instance = roster.get(index).instance();
            boxes.note(index, instance.evaluator(), instance.looseBox());
        }
    }

    /** How many members the last update left to draw. */
    public int visibleCount() {
        return roster.visibleCount();
    }

    /** The member at that place from the back. */
    public RigInstance visible(int place) {
        return roster.visible(place).instance();
    }

    /** Its pose to draw, which may be an old one at its present placement. Its own {@code pose()} is always exact. */
    public Pose visiblePose(int place) {
        return roster.visible(place).shown();
    }

    /** What the last update did with the members. */
    public CrowdStats stats() {
        int hits = roster.count(PoseOutcome.CACHE_HIT);
        int misses = roster.count(PoseOutcome.CACHE_MISS);
        return new CrowdStats(
                roster.count(PoseOutcome.POSED) + hits + misses,
                roster.count(PoseOutcome.WAITING),
                roster.count(PoseOutcome.FROZEN),
                roster.count(PoseOutcome.OVER_BUDGET),
                roster.count(PoseOutcome.CULLED),
                hits,
                misses,
                cache.bytes());
    }

    /** Ends its threads. It can still be used, on the caller's. */
    @Override
    public void close() {
        if (workers != null) {
            workers.close();
            workers = null;
        }
    }
}
