package org.rig2d.studio.internal.clips;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Transform;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;

/**
 * One moment of a starter clip, as changes from the setup pose, in the world's axes. Turns are radians,
 * counter-clockwise, each on top of its parent's. Arrays hold left, then right. A new one stands at ease.
 */
final class Posture {
    final Biped biped;
    final MotionAmounts vigour;
    Vec2 hips = Vec2.ZERO;
    final Vec2[] foot = {Vec2.ZERO, Vec2.ZERO};
    final double[] footTurn = new double[2];
    final boolean[] planted = {true, true};
    /** Whether the hand of a side does something with its prop, which is otherwise kept steady. */
    final boolean[] wielding = new boolean[2];

    /** The direction along x of a cut with a prop, or 0. */
    int cutting;

    private final Map<NodeId, Double> turns = new LinkedHashMap<>();

    Posture(Biped biped, MotionAmounts vigour) {
        this.biped = biped;
        this.vigour = vigour;
        double mood = biped.style().mood();
        double slump = Math.max(0, -mood);
        bend(0, 0.2 * slump - 0.07 * (mood + slump), 0.22 * slump - 0.08 * (mood + slump));
        hips = Vec2.of(0, -0.02 * slump * sinking());
        for (Biped.Arm arm : biped.arms()) {
            double share = arm.separate() ? 1 : vigour.of(arm);
            // Arms go on hanging when the back rounds.
            turn(arm.upper(), share * arm.lowering() - vigour.of(arm) * trunkTurn());
            turn(arm.lower(), share * arm.unbending());
        }
    }

    /** The length that a crouch is measured in. Legs that lie flat have no room for one. */
    double sinking() {
        return biped.legLength() * biped.uprightness() * vigour.of(Part.LEGS);
    }

    /** Moves the hips {@code ahead} and {@code up}, in shares of {@link #sinking}. */
    void shift(double ahead, double up) {
        hips = hips.plus(Vec2.of(biped.facing() * ahead, up).times(sinking()));
    }

    /** Bends forward at the hips, along the spine and at the neck. Less of that shows from the front. */
    void bend(double atHips, double alongSpine, double atNeck) {
        double seen = -biped.facing() * (1 - 0.55 * biped.frontal());
        sway(seen * atHips, seen * alongSpine, seen * atNeck);
    }

    /** As {@link #bend}, counter-clockwise and in full. */
    void sway(double atHips, double alongSpine, double atNeck) {
        double share = vigour.of(Part.TRUNK);
        turn(biped.hips(), share * atHips);
        biped.spine()
                .forEach(bone -> turn(bone, share * alongSpine / biped.spine().size()));
        turn(biped.head(), share * atNeck);
    }

    /** Swings an arm's three joints. One that carries something makes less of it. */
    void swing(Biped.Arm arm, double shoulder, double elbow, double wrist) {
        double share = freedom(arm);
        turn(arm.upper(), share * (shoulder + (arm.lower() == null ? 0.5 * elbow : 0)));
        turn(arm.lower(), share * elbow);
        turn(arm.hand(), share * wrist);
    }

    /**
     * Takes an arm {@code share} of the way from ease to a pose, whatever pose it was drawn in.
     *
     * @param upper the upper arm's angle from hanging along the trunk
     * @param elbow the forearm's from that
     */
    void reach(Biped.Arm arm, double upper, double elbow, double share) {
        swing(arm, share * (upper - arm.outward() * arm.raised()), share * (elbow - arm.outward() * arm.bent()), 0);
    }

    private double freedom(Biped.Arm arm) {
        Prop prop = arm.prop();
        double wielded = prop != null && prop.use() == Prop.Use.CARRIED ? 0.65 : 1;
        return vigour.of(arm) * (prop == null || wielding[arm.side()] ? wielded : 0.3);
    }

    /** Rolls a foot on its sole by {@code radians}, and then moves it by {@code offset}. */
    void step(int side, Vec2 offset, double radians) {
        Biped.Leg leg = biped.legs().get(side);
        footTurn[side] = leg.control().foot() == null ? 0 : radians;
        foot[side] = offset.plus(leg.sole().rolled(footTurn[side]));
        planted[side] = offset.y() <= 1e-6;
    }

    void turn(@Nullable NodeId node, double radians) {
        if (node != null) {
            turns.merge(node, radians, Double::sum);
        }
    }

    double turnOf(@Nullable NodeId node) {
        return node == null ? 0 : turns.getOrDefault(node, 0.0);
    }

    List<NodeId> turned() {
        return List.copyOf(turns.keySet());
    }

    /** Of the chest, in the world. */
    double trunkTurn() {
        return turnOf(biped.hips())
                + biped.spine().stream().mapToDouble(this::turnOf).sum();
    }

    /** Takes what a node carries from its place in the setup pose to its place in this one. IK is left out. */
    Affine motionOf(@Nullable NodeId node) {
        if (node == null) {
            return Affine.IDENTITY;
        }
        Affine above = motionOf(biped.document().node(node).parent());
        return turns.containsKey(node)
                ? above.times(about(biped.origin(node), turnOf(node), node.equals(biped.hips()) ? hips : Vec2.ZERO))
                : above;
    }

    static Affine about(Vec2 pivot, double radians, Vec2 shift) {
        return Transform.at(pivot.minus(pivot.rotated(radians)).plus(shift), (float) radians)
                .matrix();
    }

    /** Where some art is in this posture. */
    Stream<Vec2> placed(List<BodyArt.Patch> patches) {
        return patches.stream().flatMap(patch -> patch.rim().stream().map(motionOf(patch.carrier())::apply));
    }

    /** From the ankle up to the hip. */
    Vec2 span(int side) {
        Biped.Leg leg = biped.legs().get(side);
        return motionOf(biped.hips()).apply(leg.hip()).minus(leg.ankle().plus(foot[side]));
    }

    /** How much higher the hips could be with that foot still within {@code longest}. */
    double headroom(int side, double longest) {
        Vec2 span = span(side);
        return Math.sqrt(Math.max(0, longest * longest - span.x() * span.x())) - span.y();
    }
}
