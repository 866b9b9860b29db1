package org.rig2d.core.internal.playback;

import java.util.Arrays;
import java.util.List;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.rig.StateTransfer;

/** A player's layers, in order. A layer that a game holds stays the same object for good. */
final class LayerStack {
    private static final LayerPlayer[] NONE = {};

    private final Evaluator evaluator;
    private final ClipPlayer player;
    private LayerPlayer[] layers = NONE;

    LayerStack(Evaluator evaluator, ClipPlayer player) {
        this.evaluator = evaluator;
        this.player = player;
    }

    LayerPlayer get(int index) {
        if (index < 0 || index >= Limits.LAYERS) {
            return new LayerPlayer(evaluator, player, -1);
        }
        while (layers.length <= index) {
            layers = Arrays.copyOf(layers, layers.length + 1);
            layers[layers.length - 1] = new LayerPlayer(evaluator, player, layers.length - 1);
        }
        return layers[index];
    }

    /** Every layer made so far, for reading only. */
    LayerPlayer[] all() {
        return layers;
    }

    boolean mayMove(int node) {
        boolean moves = false;
        for (LayerPlayer layer : layers) {
            moves |= layer.mayMove(node);
        }
        return moves;
    }

    boolean mixesAngles() {
        boolean mixes = false;
        for (LayerPlayer layer : layers) {
            mixes |= layer.mixesAngles();
        }
        return mixes;
    }

    /** Says that the base clip has been cut to another pose. */
    void noteCut() {
        for (LayerPlayer layer : layers) {
            layer.noteCut();
        }
    }

    int countInUse() {
        int count = layers.length;
        while (count > 0 && layers[count - 1].isUntouched()) {
            count--;
        }
        return count;
    }

    void start(List<LayerSetup> setups, NodeId root) {
        for (int i = 0; i < setups.size(); i++) {
            LayerSetup setup = setups.get(i);
            get(i).setMask(setup.mask().stream()
                            .map(ref -> RigProgram.bone(evaluator.document(), root, ref)
                                    .id())
                            .toList())
                    .setClip(setup.clip().isEmpty() ? null : setup.clip())
                    .setWeight(setup.weight())
                    .setMode(setup.mode());
        }
    }

    void transfer(StateTransfer state) {
        int count = state.count("layers", countInUse(), Limits.LAYERS);
        for (int i = 0; i < count; i++) {
            state.enter("layers", i);
            get(i).transfer(state);
            state.leave();
        }
        for (int i = count; state.isRestoring() && i < layers.length; i++) {
            layers[i].reset();
        }
    }
}
