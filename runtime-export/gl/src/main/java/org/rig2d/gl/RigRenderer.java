package org.rig2d.gl;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.gl.internal.LwjglGl;
import org.rig2d.gl.internal.StbImages;
import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.internal.draw.DecodedTextures;
import org.rig2d.runtime.internal.draw.Painter;

/**
 * Draws instances with the OpenGL 3.3 context that is current, and only on its thread. All that comes between {@link
 * #begin} and {@link #end} is drawn in that order, back to front, as a rule in one draw call. The viewport, scissor,
 * stencil and framebuffer are the game's; any other state that it changes is put back.
 */
public final class RigRenderer implements AutoCloseable {
    private final Painter painter;
    private final Matrix4f view = new Matrix4f();
    private final float[] columns = new float[16];
    private boolean transparentTarget;

    /** Needs a current context of OpenGL 3.3 or later. */
    public RigRenderer() {
        if (!LwjglGl.isEnough()) {
            throw new RigException("the renderer needs a context of OpenGL 3.3 or newer");
        }
        painter = new Painter(new LwjglGl(), StbImages::decode);
    }

    /** Starts a batch that shows this rectangle of the game's world in the viewport. */
    public void begin(float left, float bottom, float right, float top) {
        begin(view.setOrtho2D(left, right, bottom, top));
    }

    /** Starts a batch. The matrix takes the game's world, at z = 0, to clip space. */
    public void begin(Matrix4fc projection) {
        painter.begin(projection.get(columns), transparentTarget);
    }

    /** The pose is copied, so the instance may be changed and drawn again in the same batch. */
    public void draw(RigInstance instance) {
        painter.draw(instance);
    }

    /** The members that are in view, back to front. */
    public void draw(Crowd crowd) {
        painter.draw(crowd);
    }

    /**
     * Draws a part of an instance, so that the game can draw between two: from the place of the node {@code from} in the draw
     * order, up to but without that of {@code to}. -1 stands for the back or the front.
     */
    public void draw(RigInstance instance, int from, int to) {
        painter.draw(instance, from, to);
    }

    /**
     * Runs the game's GLSL, which defines {@code vec4 shade(Fragment fragment)}, on what is drawn from now on. An empty string
     * runs none. Code that does not compile fails here, with a {@link RigException} that holds the driver's log.
     */
    public void setShader(String source) {
        painter.setShader(source);
    }

    /** Up to 128 numbers, which the present shader reads in fours as {@code values[0]} and so on. They are copied. */
    public void setShaderValues(float[] values) {
        painter.setShaderValues(values);
    }

    /** Draws what is still waiting, and ends the pass. */
    public void end() {
        painter.end();
    }

    /** Reads an asset's textures into memory, for {@link RigInstance#hit(float, float, Textures, float)}. Keep the result. */
    public static Textures pixelsOf(RigAsset asset) {
        return DecodedTextures.of(asset, StbImages::decode);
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

    /** Reads and uploads an asset's textures now, as on a loading screen. Otherwise the first draw does. */
    public void prepare(RigAsset asset) {
        painter.prepare(asset);
    }

    /** Frees the graphics memory that no other asset shares, without waiting for the asset to be garbage collected. */
    public void release(RigAsset asset) {
        painter.release(asset);
    }

    @Override
    public void close() {
        painter.close();
    }
}
