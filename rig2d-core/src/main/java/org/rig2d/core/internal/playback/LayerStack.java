package org.rig2d.core.internal.playback;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.rig.ChannelLayout;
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

    /** Whether no layer has been made yet. */
    boolean isEmpty() {
        return layers.length == 0;
    }

    boolean isActive() {
        boolean active = false;
        for (LayerPlayer layer : layers) {
            active |= layer.isActive();
        }
        return active;
    }

    boolean mayExceed() {
        boolean exceeds = false;
        for (LayerPlayer layer : layers) {
            exceeds |= layer.mayExceed();
        }
        return exceeds;
    }

    boolean mayMove(int node) {
        boolean moves = false;
        for (LayerPlayer layer : layers) {
            moves |= layer.mayMove(node);
        }
        return moves;
    }

    int countUpToLastMix() {
        int count = layers.length;
        while (count > 0 && !layers[count - 1].mixesAngles()) {
            count--;
        }
        return count;
    }

    /** Says that the base clip has been cut to another pose. */
    void noteCut() {
        for (LayerPlayer layer : layers) {
            layer.noteCut();
        }
    }

    void keepTurns() {
        for (LayerPlayer layer : layers) {
            layer.keepTurns();
        }
    }

    void fireStart() {
        for (LayerPlayer layer : layers) {
            layer.fireStart();
        }
    }

    void advance() {
        for (LayerPlayer layer : layers) {
            layer.advance();
        }
    }

    void face() {
        for (LayerPlayer layer : layers) {
            layer.face();
        }
    }

    void rebind() {
        for (LayerPlayer layer : layers) {
            layer.rebind();
        }
    }

    void carry(ChannelLayout old) {
        for (LayerPlayer layer : layers) {
            layer.carry(old);
        }
    }

    /** The playhead of that number among all of theirs, or null past the last. */
    @Nullable
    Playhead head(int number) {
        int left = number;
        for (LayerPlayer layer : layers) {
            if (left < layer.fades().count()) {
                return layer.fades().get(left).head;
            }
            left -= layer.fades().count();
        }
        return null;
    }

    boolean mayDeform() {
        boolean may = false;
        for (LayerPlayer layer : layers) {
            may |= layer.mayDeform();
        }
        return may;
    }

    /** Lays the first {@code count} over the channels. */
    void apply(int count, float[] channels, float ahead, boolean choose, int rootChannel) {
        for (int i = 0; i < Math.min(count, layers.length); i++) {
            layers[i].apply(channels, ahead, choose, rootChannel);
        }
    }

    /** How far the first {@code count} take the root's x or y, if the base clips take it {@code base}. */
    double travel(int count, int node, int channel, boolean alongX, float ahead, double base) {
        double travel = base;
        for (int i = 0; i < Math.min(count, layers.length); i++) {
            travel = layers[i].travel(node, channel, alongX, ahead, travel);
        }
        return travel;
    }

    /** Where they put a parameter that would otherwise be {@code below}. */
    float parameter(int channel, float ahead, float below) {
        float value = below;
        for (LayerPlayer layer : layers) {
            value = layer.parameter(channel, ahead, value);
        }
        return value;
    }

    int lastWriter(int node, int otherwise) {
        for (int i = layers.length - 1; i >= 0; i--) {
            if (layers[i].influence(node) != 0) {
                return i;
            }
        }
        return otherwise;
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
