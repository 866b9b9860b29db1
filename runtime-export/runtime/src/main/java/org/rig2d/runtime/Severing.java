package org.rig2d.runtime;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.playback.SnapshotBytes;
import org.rig2d.core.internal.playback.Snapshots;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.play.Snapshot;
import org.rig2d.runtime.internal.damage.SeveredBody;
import org.rig2d.runtime.internal.damage.SeveredPiece;

/** Parts one instance into a body and a piece. */
final class Severing {
    private Severing() {}

    /** Returns the piece. Nothing changes if it fails. */
    static RigInstance sever(RigInstance body, int bone) {
        RigAsset asset = body.asset();
        for (String outfit : body.worn()) {
            if (!OutfitBundles.fileOf(asset.document(), outfit).isEmpty()) {
                throw new RigException(
                        "the art of '%s' is in a bundle of its own, which can't be severed; export the rig whole"
                                .formatted(outfit));
            }
        }
        PoseBuffer pose = PoseBuffer.of(body.pose());
        RigInstance piece = untintedPiece(asset, pose, bone, body.snapshot()).instantiate();
        float[] tint = pose.tintArray();
        piece.setTint(tint[0], tint[1], tint[2], tint[3]);
        piece.setPlacement(pose.placement());
        piece.evaluator().buffer().setWounds(pose.wounds().on(piece.evaluator().rig()));
        for (SolverState ragdoll : states(piece)) {
            states(body).forEach(ragdoll::takeWorldOf);
            states(body).forEach(ragdoll::takeSizeOf);
        }
        RigAsset rest = bodyOf(asset, bone);
        Gear gear = Gear.find(body);
        if (gear != null) {
            gear.handOver(piece);
        }
        reloadInMotion(body, rest);
        return piece;
    }

    private static RigAsset bodyOf(RigAsset asset, int bone) {
        return asset.severed(SeveredBody.of(asset.program().rig(), bone), bone, null);
    }

    /** The body or the piece that a snapshot's bytes are of. */
    static RigAsset again(RigAsset whole, SnapshotBytes stored) {
        RigAsset[] part = {whole};
        stored.cut(whole.program(), (bone, body) -> {
            if (body == null) {
                part[0] = bodyOf(part[0], bone);
            } else {
                Evaluator then = new Evaluator(part[0].program(), false);
                Snapshots.restore(then, body);
                part[0] = untintedPiece(part[0], then.pose(), bone, body);
            }
            return part[0].program();
        });
        return part[0];
    }

    /** The instance's tint stays out of the piece's colours, or a flash at the moment of the cut would last for ever. */
    private static RigAsset untintedPiece(RigAsset asset, PoseBuffer pose, int bone, Snapshot body) {
        float[] tint = pose.tintArray().clone();
        Arrays.fill(pose.tintArray(), 1);
        try {
            return asset.severed(SeveredPiece.of(pose, bone, asset.textureSizes()), bone, body);
        } finally {
            System.arraycopy(tint, 0, pose.tintArray(), 0, tint.length);
        }
    }

    /** A reload starts springs and bodies afresh. Here the solvers are the same, so a fallen body can stay down. */
    private static void reloadInMotion(RigInstance instance, RigAsset changed) {
        List<SolverState> before = states(instance);
        StateTransfer saved = StateTransfer.saving();
        before.forEach(state -> state.transfer(saved));
        instance.reload(changed);
        List<SolverState> after = states(instance);
        StateTransfer restoring = saved.restoring();
        for (int i = 0; i < after.size(); i++) {
            after.get(i).takeSizeOf(before.get(i));
            after.get(i).transfer(restoring);
        }
    }

    private static List<SolverState> states(RigInstance instance) {
        return Arrays.stream(instance.evaluator().solverStates())
                .filter(Objects::nonNull)
                .toList();
    }
}
