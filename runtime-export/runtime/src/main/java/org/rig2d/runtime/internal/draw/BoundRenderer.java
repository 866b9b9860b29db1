package org.rig2d.runtime.internal.draw;

import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** What the renderer of every binding offers a game. They inherit its public methods, so those are public API. */
public abstract class BoundRenderer {
    protected final Painter painter;
    private boolean transparentTarget;

    protected BoundRenderer(Painter painter) {
        this.painter = painter;
    }

    /** {@code projection} is 16 floats, column by column. */
    protected final void start(float[] projection) {
        painter.begin(projection, transparentTarget);
    }

    /** The pose is copied, so the instance may be changed and drawn again in the same batch. */
    public void draw(RigInstance instance) {
        painter.draw(instance);
    }

    /** The members that are in view, back to front. */
    public void draw(Crowd crowd) {
        painter.draw(crowd);
    }

    /** Draws what is still waiting, and ends the pass. */
    public void end() {
        painter.end();
    }

    /** How many draw calls the last batch took. */
    public int drawCalls() {
        return painter.drawCalls();
    }

    /**
     * Say so before drawing into a framebuffer whose alpha matters. Polygons that multiply then show their own colour
     * where nothing lies behind them, at the price of draw calls of their own.
     */
    public void setTransparentTarget(boolean transparent) {
        transparentTarget = transparent;
    }

    /** Frees the graphics memory that no other asset shares, without waiting for the asset to be garbage collected. */
    public void release(RigAsset asset) {
        painter.release(asset);
    }
}
