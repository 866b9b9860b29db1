package org.rig2d.ik.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.internal.rig.Stored;
import org.rig2d.ik.RagdollControl;
import org.rig2d.ik.RagdollEngine;

/**
 * One instance's ragdoll. While it is not limp it only remembers the last poses, and allocates nothing. Its own world runs
 * one tick ahead, so that a frame between ticks lies between two known states.
 */
final class RagdollState implements RagdollHandle.Rising, RagdollControl {
    /** What the bodies were made from. Never changed, so snapshots share it. */
    private record Start(
            BoneFrames frames, BoneFrames carried, double[] obstacleScales, double unit, boolean mirrored) {}

    private record Hold(
            int part, double x, double y, @Nullable Vec2 grip) {}

    /** The local channels of each driven node as it went limp. */
    final float[] frozen;
    /** How far each driven node is turned from the clips' pose, without the jump at half a turn. */
    final float[] turned;

    private final RagdollPlan plan;
    /** The parts and then the obstacles, at this tick and the two before; {@code known} says how many are. */
    private final BoneFrames[] history;
    /** The x, y and angle of each body at this tick and the next. */
    private final double[] now;

    private final double[] next;
    private final float[] pushes;
    private final Settling settling = new Settling();
    private int known;
    private boolean touching;
    private @Nullable Start start;
    private @Nullable Hold hold;
    private @Nullable Vec2 gravity;
    private @Nullable RagdollBodies puppet;
    private @Nullable RagdollWorld own;
    private @Nullable World<Body> gameWorld;
    private @Nullable RagdollEngine engine;
    private float gameUnit = 1;
    private @Nullable RagdollMirror mirror;
    private @Nullable RagdollMotors motors;
    private @Nullable RagdollFloor floor;
    private boolean rising;
    private @Nullable BoneFrames measured;

    /** Where the power lies in that layout, or -1. A rig that never uses it has no channel for it. */
    private @Nullable ChannelLayout layout;

    private int powerAt;
    /** The rig's units to a metre. A severed piece keeps those of the whole figure, so that it falls as fast. */
    private double figureUnit;

    RagdollState(RagdollPlan plan) {
        this.plan = plan;
        figureUnit = plan.unit;
        int count = plan.parts.length + plan.obstacles.length;
        history = new BoneFrames[] {new BoneFrames(count), new BoneFrames(count), new BoneFrames(count)};
        frozen = new float[6 * plan.driven.length];
        turned = new float[plan.driven.length];
        now = new double[3 * plan.parts.length];
        next = new double[now.length];
        pushes = new float[2 * plan.parts.length];
    }

    /** Steps on. The matrices of the plan's nodes must hold the clips' pose. */
    void tick(PoseBuffer pose, float influence) {
        BoneFrames frames = history[2];
        history[2] = history[1];
        history[1] = history[0];
        history[0] = frames;
        for (int i = 0; i < plan.parts.length; i++) {
            frames.take(i, pose, plan.parts[i].bone().node);
        }
        for (int i = 0; i < plan.obstacles.length; i++) {
            frames.take(plan.parts.length + i, pose, plan.obstacles[i].node());
        }
        known = Math.min(3, known + 1);
        float[] m = pose.placementArray();
        float area = m[0] * m[3] - m[1] * m[2];
        if (start != null && start.mirrored != area < 0) {
            stop();
            known = 1;
        }
        if (influence > 0 && Math.abs(area) >= Link.TINY && frames.isFinite()) {
            RagdollBodies bodies = puppet != null ? puppet : begin(pose, area);
            bodies.dress(pose.wardrobe().presence());
            step(bodies, power(pose));
        } else {
            stop();
        }
        Arrays.fill(pushes, 0);
    }

    @Override
    public boolean showsItsLastTick() {
        return !isLimp() && plan.drivesItsPaths;
    }

    float power(PoseBuffer pose) {
        if (layout != pose.layout()) {
            layout = pose.layout();
            ChannelLayout.Run run = layout.find(plan.owner, Property.POWER);
            powerAt = run == null ? -1 : run.at();
        }
        float power = powerAt < 0 ? plan.power : pose.channels()[powerAt];
        return power > 0 ? Math.min(1, power) : 0;
    }

    private RagdollBodies begin(PoseBuffer pose, float area) {
        double scale = Math.sqrt(Math.abs(area));
        double[] scales = new double[2 * plan.obstacles.length];
        for (int i = 0; i < plan.obstacles.length; i++) {
            Affine world = pose.placement().times(pose.world(plan.obstacles[i].node()));
            scales[2 * i] = Math.max(1e-6, new Vec2(world.a(), world.b()).length());
            scales[2 * i + 1] = world.determinant() / scales[2 * i];
        }
        BoneFrames carried = new BoneFrames(plan.carried.length);
        for (int i = 0; i < plan.carried.length; i++) {
            carried.take(i, pose, plan.carried[i].bone().node);
        }
        RagdollBodies made = make(new Start(
                history[0].copy(), carried, scales, isInGameWorld() ? gameUnit : figureUnit * scale, area < 0));
        for (int i = 0; i < plan.driven.length; i++) {
            System.arraycopy(pose.channels(), plan.driven[i].at(), frozen, 6 * i, 6);
        }
        Arrays.fill(turned, 0);
        made.dress(pose.wardrobe().presence());
        // A game often cuts to another clip as it goes limp. The calmer of the last two steps leaves that jump out.
        int newest = known == 3 && history[1].distance(history[2]) * 2 < history[0].distance(history[1]) ? 1 : 0;
        if (known > 1 && history[newest + 1].isFinite() && history[newest].isFinite()) {
            made.launch(history[newest + 1], history[newest]);
        } else if (own != null) {
            made.read(next);
            own.tick(); // It was limp from the start, so this tick is already part of the fall.
        }
        made.read(next);
        return made;
    }

    private RagdollBodies make(Start from) {
        start = from;
        touching = false;
        settling.wake();
        if (isInGameWorld()) {
            return stand(gameWorld != null ? gameWorld : new World<>(), gameUnit, from);
        }
        double unit = from.unit;
        own = new RagdollWorld(plan, unit, from.obstacleScales);
        own.place(history[0], plan.parts.length);
        if (gravity != null) {
            own.setGravity(gravity.x(), gravity.y());
        }
        if (floor != null) {
            own.setFloor(floor, from.frames.x(0), up());
        }
        return stand(own.world, unit, from);
    }

    private RagdollBodies stand(World<Body> world, double unit, Start from) {
        puppet = new RagdollBodies(plan, world, unit, from.frames);
        motors = new RagdollMotors(plan, puppet);
        return puppet;
    }

    private void step(RagdollBodies bodies, float power) {
        if (mirror != null) {
            mirror.take();
        } else if (engine != null) {
            mirror = new RagdollMirror(plan, bodies, Objects.requireNonNull(start).frames, engine);
        }
        BoneFrames before = history[known > 1 ? 1 : 0];
        boolean stirred = bodies.steer(before, history[0]) || power > 0;
        Objects.requireNonNull(motors).drive(power, history, known);
        for (int i = 0; i < plan.parts.length; i++) {
            if (pushes[2 * i] != 0 || pushes[2 * i + 1] != 0) {
                bodies.push(i, pushes[2 * i], pushes[2 * i + 1]);
                stirred = true;
            }
        }
        Hold held = hold;
        if (held != null && plan.parts[held.part].limp()) {
            Vector2 within = bodies.within(held.part, held.x, held.y);
            Vec2 grip = held.grip != null ? held.grip : Vec2.of(within.x, within.y);
            hold = new Hold(held.part, held.x, held.y, grip);
            if (mirror != null) {
                mirror.pull(held.part, new Vector2(grip.x(), grip.y()), held.x / bodies.unit, held.y / bodies.unit);
            } else {
                bodies.pull(held.part, new Vector2(grip.x(), grip.y()), held.x, held.y);
            }
            stirred = true;
        }
        if (mirror != null) {
            mirror.give();
        }
        for (int i = plan.parts.length; floor == null && i < plan.parts.length + plan.obstacles.length; i++) {
            stirred |= before.x(i) != history[0].x(i)
                    || before.y(i) != history[0].y(i)
                    || before.angle(i) != history[0].angle(i);
        }
        // An engine does not tell of contacts, and there the count only says when a last creep is rest.
        double kept = settling.tick(stirred, touching || mirror != null, bodies.speed());
        System.arraycopy(next, 0, now, 0, now.length);
        if (own != null) {
            bodies.slow(kept);
            if (!settling.isAtRest()) {
                own.place(history[0], plan.parts.length);
                own.tick();
                touching = own.isTouched();
                bodies.read(next);
            }
        }
    }

    /** The x, y or angle (0, 1 or 2) of a body, {@code alpha} of a tick on. Call {@link #look} first. */
    double at(int part, int which, float alpha) {
        double way = next[3 * part + which] - now[3 * part + which];
        return now[3 * part + which] + (which == 2 ? Trig.wrap((float) way) : way) * alpha;
    }

    /** As {@link #at}, for a carried bone, which keeps the place beside its body that it went limp in. */
    double carriedAt(int index, int which, float alpha) {
        Start from = Objects.requireNonNull(start);
        int part = plan.carried[index].part();
        float turn = (float) at(part, 2, alpha) - from.frames.angle(part);
        if (which == 2) {
            return from.carried.angle(index) + turn;
        }
        double x = from.carried.x(index) - from.frames.x(part);
        double y = from.carried.y(index) - from.frames.y(part);
        return at(part, which, alpha)
                + (which == 0 ? x * Trig.cos(turn) - y * Trig.sin(turn) : x * Trig.sin(turn) + y * Trig.cos(turn));
    }

    /** A world of the game's shows as it stands, whenever the game last stepped it. */
    void look() {
        if (mirror != null) {
            mirror.take();
        }
        if (puppet != null && own == null) {
            puppet.read(now);
            puppet.read(next);
        }
    }

    private void stop() {
        if (puppet != null) {
            puppet.remove();
            hold = hold == null ? null : new Hold(hold.part, hold.x, hold.y, null);
        }
        puppet = null;
        own = null;
        start = null;
        motors = null;
        rising = false;
        RagdollMirror gone = mirror;
        mirror = null;
        if (gone != null) {
            gone.remove();
        }
    }

    /** The sign of y that gravity pulls away from. */
    int up() {
        return gravity != null && gravity.y() > 0 ? -1 : 1;
    }

    boolean isRising() {
        return rising;
    }

    /** How far above the floor the pose's colliders are. The matrices of the plan's nodes must be current. */
    double clearance(PoseBuffer pose) {
        if (measured == null) {
            measured = new BoneFrames(plan.parts.length);
        }
        for (int i = 0; i < plan.parts.length; i++) {
            measured.take(i, pose, plan.parts[i].bone().node);
        }
        return Footing.clearance(plan, measured, floor, up());
    }

    @Override
    public Vec2 rise(PoseBuffer pose) {
        if (puppet == null || known == 0 || !plan.isAllLimp()) {
            return Vec2.ZERO;
        }
        rising = true;
        int trunk = IntStream.range(0, plan.parts.length)
                .filter(part -> plan.parts[part].partner() < 0)
                .findFirst()
                .orElse(0);
        double lowest = up() * clearance(pose);
        double x = Objects.requireNonNull(measured).x(trunk) - history[0].x(trunk);
        Vec2 feet = pose.placement().apply(new Vec2(0, plan.ground));
        // The rig's own floor goes wherever the rig does. In a world of the game's, the floor is what the body lies on.
        double y = floor != null ? floor.heightAt(feet.x() + x) - feet.y() : own == null ? lowest - feet.y() : 0;
        float[] m = pose.placementArray();
        if (!Float.isFinite(m[4] + (float) x) || !Float.isFinite(m[5] + (float) y)) {
            return Vec2.ZERO;
        }
        for (BoneFrames frames : history) {
            frames.shift(x, y);
        }
        return Vec2.of(x, y);
    }

    @Override
    public void reset() {
        stop();
        known = 0;
    }

    @Override
    public void takeWorldOf(SolverState other) {
        if (other instanceof RagdollState whole) {
            gravity = whole.gravity;
            gameWorld = whole.gameWorld;
            gameUnit = whole.gameUnit;
            engine = whole.engine;
            floor = whole.floor;
        }
    }

    @Override
    public void takeSizeOf(SolverState other) {
        if (other instanceof RagdollState whole) {
            figureUnit = whole.figureUnit;
        }
    }

    @Override
    public void dispose() {
        stop();
    }

    @Override
    public boolean isInGameWorld() {
        return gameWorld != null || engine != null;
    }

    @Override
    public void transfer(StateTransfer state) {
        if (state.isRestoring()) {
            stop();
        } else if (mirror != null) {
            mirror.take();
        }
        known = state.count("history", known, history.length);
        for (int i = 0; i < known; i++) {
            state.enter("history", i);
            history[i].transfer(state);
            state.leave();
        }
        state.pass("pushes", pushes);
        gravity = state.passNullable(
                "gravity",
                gravity,
                gravity == null ? 0 : 31 * Float.floatToIntBits(gravity.x()) + Float.floatToIntBits(gravity.y()),
                RagdollState::stored,
                RagdollState::point);
        hold = state.passNullable(
                "hold",
                hold,
                hold == null ? 0 : hold.part + 31 * Double.hashCode(hold.x + 3 * hold.y),
                held -> Stored.group(
                        "bone",
                        held.part,
                        "x",
                        held.x,
                        "y",
                        held.y,
                        "at",
                        held.grip == null ? null : stored(held.grip)),
                field -> new Hold(
                        field.get("bone").whole(0, plan.parts.length - 1),
                        field.get("x").single(),
                        field.get("y").single(),
                        field.get("at").ifPresent(RagdollState::point)));
        if (!state.isDigesting()) {
            figureUnit = state.pass("unit", figureUnit);
            state.check("unit", figureUnit > 0);
        }
        if (floor != null || !state.isDigesting()) {
            floor = state.passNullable(
                    "floor",
                    floor,
                    Objects.hashCode(floor),
                    RagdollFloor::stored,
                    field -> new RagdollFloor(field.floats()));
        }
        Start from = state.passNullable(
                "start",
                start,
                1,
                same -> Stored.group(
                        "frames",
                        same.frames.stored(),
                        "others",
                        same.carried.stored(),
                        "value",
                        same.obstacleScales,
                        "unit",
                        same.unit,
                        "mirrored",
                        same.mirrored),
                this::start);
        if (from != null) {
            RagdollBodies bodies = puppet != null ? puppet : make(from);
            bodies.transfer(state);
            if (bodies.unit != from.unit) {
                bodies.convert(from.unit);
                start = new Start(from.frames, from.carried, from.obstacleScales, bodies.unit, from.mirrored);
            }
            if (rising || !state.isDigesting()) {
                rising = state.pass("rising", rising);
            }
            look();
            settling.transfer(state);
            touching = state.pass("touching", touching);
            state.pass("now", now);
            state.pass("next", next);
            state.pass("frozen", frozen);
            state.pass("turned", turned);
        }
    }

    private Start start(Stored stored) {
        double[] scales = stored.get("value").doubles();
        stored.check(
                scales.length == 2 * plan.obstacles.length && stored.get("unit").number() > 0);
        return new Start(
                BoneFrames.read(stored.get("frames"), plan.parts.length + plan.obstacles.length),
                BoneFrames.read(stored.get("others"), plan.carried.length),
                scales,
                stored.get("unit").number(),
                stored.get("mirrored").flag());
    }

    private static Object stored(Vec2 point) {
        return Stored.group("x", point.x(), "y", point.y());
    }

    private static Vec2 point(Stored stored) {
        return new Vec2(stored.get("x").single(), stored.get("y").single());
    }

    @Override
    public int node() {
        return plan.owner;
    }

    @Override
    public boolean isLimp() {
        return puppet != null;
    }

    @Override
    public boolean isAtRest() {
        return puppet != null && settling.isAtRest();
    }

    @Override
    public void push(float velocityX, float velocityY) {
        for (RagdollPlan.Part part : plan.parts) {
            push(part.bone().node, velocityX, velocityY);
        }
    }

    @Override
    public void push(int bone, float velocityX, float velocityY) {
        Checks.finite("a push", velocityX, velocityY);
        pushes[2 * partOf(bone)] = RagdollBodies.sum(pushes[2 * partOf(bone)], velocityX);
        pushes[2 * partOf(bone) + 1] = RagdollBodies.sum(pushes[2 * partOf(bone) + 1], velocityY);
    }

    @Override
    public void pull(int bone, float x, float y) {
        Checks.finite("a pull", x, y);
        int part = plan.solidOf(partOf(bone));
        if (hold != null && hold.part != part) {
            release();
        }
        Vec2 grip = hold == null ? null : hold.grip;
        if (grip == null && puppet != null) {
            Vector2 within = puppet.within(part, x, y);
            grip = Vec2.of(within.x, within.y);
        }
        hold = new Hold(part, x, y, grip);
    }

    @Override
    public void release() {
        hold = null;
        if (puppet != null) {
            puppet.release();
        }
    }

    @Override
    public void setGravity(float x, float y) {
        Checks.finite("gravity", x, y);
        Vec2 wanted = new Vec2(x, y);
        boolean changes = !wanted.equals(gravity);
        int was = up();
        gravity = wanted;
        if (own != null && changes) {
            own.setGravity(x, y);
            settling.wake();
        }
        if (floor != null && up() != was) {
            lay(floor);
        }
    }

    @Override
    public void setFloor(float y) {
        if (floor == null || floor.count() > 1 || floor.y(0) != y) {
            lay(new RagdollFloor(0, y));
        }
    }

    @Override
    public void setFloor(List<Vec2> outline) {
        float[] points =
                new float[2 * Checks.given("the floor's outline", outline).size()];
        for (int i = 0; i < outline.size(); i++) {
            points[2 * i] = Checks.given("a point of the floor", outline.get(i)).x();
            points[2 * i + 1] = outline.get(i).y();
        }
        RagdollFloor changed = outline.isEmpty() ? null : new RagdollFloor(points);
        if (!Objects.equals(changed, floor)) {
            lay(changed);
        }
    }

    private void lay(@Nullable RagdollFloor changed) {
        floor = changed;
        if (own != null) {
            own.setFloor(changed, next[0], up());
            settling.wake();
        }
    }

    @Override
    public void useWorld(@Nullable World<Body> world, float unitsPerMetre) {
        join(world, null, unitsPerMetre);
    }

    @Override
    public void useEngine(@Nullable RagdollEngine other, float unitsPerMetre) {
        join(null, other, unitsPerMetre);
    }

    private void join(@Nullable World<Body> world, @Nullable RagdollEngine other, float unitsPerMetre) {
        boolean joins = world != null || other != null;
        if (joins) {
            Checks.positive("units per metre", unitsPerMetre);
        }
        if (world != gameWorld || other != engine || (joins && unitsPerMetre != gameUnit)) {
            stop();
            gameWorld = world;
            engine = other;
            gameUnit = unitsPerMetre;
        }
    }

    @Override
    public @Nullable Body body(int bone) {
        int part = partOf(bone);
        return puppet == null || engine != null ? null : puppet.body(part);
    }

    private int partOf(int bone) {
        if (bone < 0 || bone >= plan.partOf.length || plan.partOf[bone] < 0) {
            throw new RigException("node %d has no ragdoll body at or above it".formatted(bone));
        }
        return plan.partOf[bone];
    }
}
