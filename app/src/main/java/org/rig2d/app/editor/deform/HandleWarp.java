package org.rig2d.app.editor.deform;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;

/**
 * A warp of the art by handles, which lasts from one drag to the next while nothing else changes that art. So a handle that is
 * dragged away and back leaves the art as it was.
 */
final class HandleWarp {
    private final Editor editor;
    private final Function<double[], float[]> warp;
    private JoinedArt left;
    private double[] handleMoves;
    private double @Nullable [] dragged;

    /** {@code warp} gives the moves of the art's points from those of the handles. */
    HandleWarp(Editor editor, JoinedArt art, int handles, Function<double[], float[]> warp) {
        this.editor = editor;
        this.warp = warp;
        left = art;
        handleMoves = new double[2 * handles];
    }

    /** Whether the art is as this left it. */
    boolean holds(JoinedArt art) {
        return dragged != null || left.matches(art);
    }

    /** The x and y of each handle's move. */
    double[] handleMoves() {
        return dragged != null ? dragged : handleMoves;
    }

    /** A drag that moves each handle by its multiple of the pointer's travel. */
    Gesture drag(String step, Pointer press, JoinedArt art, double[] multiples) {
        float[] before = warp.apply(handleMoves);
        Function<float[], Map<Channel, Value>> keying = art.keying(press.at());
        Function<double[], Map<Channel, Value>> values = to -> {
            float[] moves = warp.apply(to);
            for (int i = 0; i < moves.length; i++) {
                moves[i] -= before[i];
            }
            return keying.apply(moves);
        };
        return new Gesture() {
            @Override
            public void drag(Pointer pointer) {
                Vec2 travel = pointer.at().minus(press.at());
                double[] to = new double[handleMoves.length];
                Arrays.setAll(to, i -> handleMoves[i] + multiples[i / 2] * (i % 2 == 0 ? travel.x() : travel.y()));
                dragged = to;
                editor.posing().preview(values.apply(to));
            }

            @Override
            public void release(Pointer pointer) {
                double[] to = handleMoves();
                dragged = null;
                editor.posing().commit(step, values.apply(to));
                handleMoves = to;
                left = new JoinedArt(editor);
            }

            @Override
            public void cancel() {
                dragged = null;
            }
        };
    }
}
