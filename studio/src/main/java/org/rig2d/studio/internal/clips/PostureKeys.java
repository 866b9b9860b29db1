package org.rig2d.studio.internal.clips;

import java.util.List;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;

/** Keys a humanoid's motion. */
final class PostureKeys {
    /** How far keys may stray, in shares of a leg's length. */
    private static final double FOOT_SLACK = 0.002;

    private static final double HIP_SLACK = 0.004;

    private PostureKeys() {}

    /** {@code travel} is the node whose movement goes to the game. */
    static Clip of(String name, Biped biped, Motion motion, NodeId travel) {
        List<Posture> at = motion.postures();
        for (int i = 0; i < at.size(); i++) {
            trail(at.get(i), (double) i / (at.size() - 1), motion.loops());
            Clearance.keep(at.get(i));
        }
        Keying keys = new Keying(biped.document(), motion.seconds(), at.size() - 1);
        boolean carriesFeet = biped.legs().stream().anyMatch(leg -> isCarried(biped, leg));
        keys.move(biped.hips(), i -> at.get(i).hips, (carriesFeet ? FOOT_SLACK : HIP_SLACK) * biped.legLength());
        at.stream()
                .flatMap(posture -> posture.turned().stream())
                .distinct()
                .forEach(bone -> keys.turn(bone, i -> at.get(i).turnOf(bone)));
        if (carriesFeet || at.stream().anyMatch(posture -> Math.abs(posture.turnOf(biped.hips())) > 1)) {
            keys.turnExactly(biped.hips(), i -> at.get(i).turnOf(biped.hips()));
        }
        for (int side : new int[] {0, 1}) {
            Biped.Leg leg = biped.legs().get(side);
            NodeId target = leg.control().target();
            Vec2 place = biped.origin(target);
            List<Affine> moves = at.stream()
                    .map(posture -> posture.motionOf(target)
                            .inverse()
                            .times(Posture.about(leg.ankle(), posture.footTurn[side], posture.foot[side])))
                    .toList();
            keys.move(target, i -> moves.get(i).apply(place).minus(place), FOOT_SLACK * biped.legLength());
            keys.turnExactly(target, i -> moves.get(i).angle());
            leg.control().dormant().forEach(keys::switchOn);
        }
        if (motion.travel() != 0 && !travel.equals(biped.hips())) {
            keys.travel(travel, motion.travel());
        }
        return keys.clip(name, motion.loops()).withEvents(motion.events());
    }

    private static boolean isCarried(Biped biped, Biped.Leg leg) {
        return biped.document().isWithin(leg.control().target(), biped.hips());
    }

    /** Sends a wave down each tail and ear. They start out of step with each other. */
    private static void trail(Posture posture, double phase, boolean loops) {
        List<List<NodeId>> chains = posture.biped.chains();
        double radians = 0.12 * posture.vigour.of(MotionAmounts.Part.CHAINS) * (loops ? 1 : Motion.wave(phase / 2));
        for (int chain = 0; chain < chains.size(); chain++) {
            List<NodeId> bones = chains.get(chain);
            for (int link = 0; link < bones.size(); link++) {
                posture.turn(
                        bones.get(link),
                        radians / Math.sqrt(bones.size()) * Motion.wave(phase - 0.37 * chain - 0.13 * link));
            }
        }
    }
}
