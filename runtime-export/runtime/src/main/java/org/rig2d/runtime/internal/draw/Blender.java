package org.rig2d.runtime.internal.draw;

import org.rig2d.core.doc.BlendMode;

/**
 * Says which blend modes share a draw call, and sets the blending for each of its rounds.
 *
 * <p>On the desktop the shader has two outputs, which carry all but one term: multiply shows its own colour as far as the
 * ground is clear. OpenGL ES has one output. There additive art shares the blending of normal art by giving an alpha of 0,
 * and on a clear ground a second round adds the alpha that was left out, which comes to the same in any order.
 */
final class Blender {
    private final Gl gl;
    private final boolean oneOutput;
    private boolean clearGround;

    Blender(Gl gl) {
        this.gl = gl;
        oneOutput = gl.isEmbedded();
    }

    /** Returns whether that is a change. */
    boolean setClearGround(boolean mayBeClear) {
        boolean changes = clearGround != mayBeClear;
        clearGround = mayBeClear;
        return changes;
    }

    /** Items share a call if this is the same for them. */
    BlendMode groupOf(BlendMode mode) {
        boolean apart = mode == BlendMode.MULTIPLY ? oneOutput || clearGround : mode == BlendMode.SCREEN && oneOutput;
        return apart ? mode : BlendMode.NORMAL;
    }

    /** Whether an item of that group must have both of its rounds before the next is drawn. */
    boolean standsAlone(BlendMode group) {
        return group == BlendMode.MULTIPLY && oneOutput && clearGround;
    }

    int roundsOf(DrawCall call) {
        return standsAlone(call.group()) || (call.hasAdditive() && oneOutput && clearGround) ? 2 : 1;
    }

    /** Returns whether the round makes up for a clear ground, which the shader is told. */
    boolean set(DrawCall call, int round) {
        BlendMode group = call.group();
        if (call.kind() == SkinProgram.Kind.SHEET) {
            gl.blendFuncSeparate(Gl.ONE, Gl.ONE, Gl.ONE, Gl.ONE);
        } else if (!oneOutput) {
            colors(group == BlendMode.MULTIPLY ? Gl.ONE_MINUS_DST_ALPHA : Gl.ONE, Gl.SRC1_COLOR);
            return group == BlendMode.MULTIPLY;
        } else if (round == 1) {
            colors(group == BlendMode.MULTIPLY ? Gl.ONE_MINUS_DST_ALPHA : Gl.ZERO, Gl.ONE);
            return group != BlendMode.MULTIPLY;
        } else if (group == BlendMode.MULTIPLY) {
            gl.blendFuncSeparate(Gl.DST_COLOR, Gl.ONE_MINUS_SRC_ALPHA, Gl.ZERO, Gl.ONE);
        } else {
            colors(Gl.ONE, group == BlendMode.SCREEN ? Gl.ONE_MINUS_SRC_COLOR : Gl.ONE_MINUS_SRC_ALPHA);
        }
        return false;
    }

    private void colors(int source, int target) {
        gl.blendFuncSeparate(source, target, Gl.ONE, Gl.ONE_MINUS_SRC_ALPHA);
    }
}
