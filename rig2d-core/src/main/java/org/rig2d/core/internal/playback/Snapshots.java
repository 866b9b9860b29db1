package org.rig2d.core.internal.playback;

import java.util.Arrays;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.StateTransfer;
import org.rig2d.core.internal.rig.Wounds;
import org.rig2d.core.play.Snapshot;

/** Saves the whole state of an evaluator, and puts it back. */
public final class Snapshots {
    private record Saved(RigProgram program, StateTransfer state, double time) implements Snapshot {
        @Override
        public byte[] toBytes() {
            return SnapshotBytes.write(program, this);
        }
    }

    private Snapshots() {}

    public static Snapshot take(Evaluator evaluator) {
        StateTransfer state = StateTransfer.saving();
        evaluator.transfer(state);
        return new Saved(evaluator.program(), state, evaluator.time());
    }

    public static void restore(Evaluator evaluator, Snapshot snapshot) {
        if (!(snapshot instanceof Saved saved) || saved.program != evaluator.program()) {
            throw new RigException(
                    "the snapshot is of another asset; restore it to an instance of the one it was taken from");
        }
        evaluator.transfer(saved.state.restoring());
        evaluator.invalidate();
    }

    /** Restores all but what the game has made of its place and look. */
    static void restoreInPlace(Evaluator evaluator, Snapshot snapshot) {
        float[] then = evaluator.placement().matrix().clone();
        StateTransfer look = StateTransfer.saving();
        transferLook(evaluator, look);
        restore(evaluator, snapshot);
        boolean moved = !Arrays.equals(then, evaluator.placement().matrix());
        transferLook(evaluator, look.restoring());
        if (moved) {
            evaluator.teleport();
        }
    }

    /** Passes what the game has made of its place and look. */
    static void transferLook(Evaluator evaluator, StateTransfer state) {
        PoseBuffer pose = evaluator.buffer();
        evaluator.placement().transfer(state);
        pose.transferColors(state);
        pose.setWounds(state.pass("wounds", pose.wounds(), 0, Wounds::stored, field -> Wounds.read(field, pose.rig())));
    }
}
