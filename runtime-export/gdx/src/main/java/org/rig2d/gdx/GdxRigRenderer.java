package org.rig2d.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.internal.draw.DecodedTextures;
import org.rig2d.runtime.internal.draw.Painter;

/**
 * Draws instances in a libGDX game, on its render thread, also in the middle of a {@code SpriteBatch}. All that comes
 * between a {@code begin} and {@link #end} is drawn in that order, as a rule in one draw call. The viewport, scissor,
 * stencil and framebuffer are the game's; any other state that it changes is put back.
 */
public final class GdxRigRenderer implements Disposable {
    private final Painter painter;
    private final ContextWatch watch;
    private final Matrix4 combined = new Matrix4();
    private boolean transparentTarget;

    /** The game must have asked for desktop OpenGL 3.3 or OpenGL ES 3.0. It carries on by itself after a lost context. */
    public GdxRigRenderer() {
        GdxGl gl = new GdxGl();
        if (Gdx.gl30 == null || !(gl.isEmbedded() || Gdx.graphics.getGLVersion().isVersionEqualToOrHigher(3, 3))) {
            throw new RigException(
                    "the renderer needs OpenGL 3.3 or OpenGL ES 3.0; on the game's configuration, call setOpenGLEmulation(GLEmulation.GL30, 3, 3), or on a phone set useGL30");
        }
        painter = new Painter(gl, Pixmaps::decode);
        watch = new ContextWatch(painter::forgetContext);
    }

    /** Lets a manager load exports for this renderer, as in {@code assets.load("hero/hero.rig.toml", GdxRig.class)}. */
    public void register(AssetManager assets) {
        assets.setLoader(GdxRig.class, new GdxRigLoader(assets.getFileHandleResolver(), this));
    }

    /**
     * Loads again each of a manager's rigs whose files have changed, and {@linkplain RigInstance#reload reloads} every
     * instance that {@link GdxRig#instantiate} has made of it. A broken file is logged, and the old version plays on. It looks
     * at the files, so call it a few times a second at most. Returns whether any has changed: then look nodes up again.
     */
    public boolean hotReload(AssetManager assets) {
        boolean changed = false;
        for (GdxRig rig : assets.getAll(GdxRig.class, new Array<>())) {
            try {
                changed |= rig.hotReload();
            } catch (RigException broken) {
                Gdx.app.error("Rig2D", String.valueOf(broken.getMessage()));
            }
        }
        return changed;
    }

    /** Draws one instance over what the sprite batch has drawn so far, with that batch's matrices. */
    public void draw(Batch sprites, RigInstance instance) {
        draw(sprites, instance, -1, -1);
    }

    /** As {@link #draw(Batch, RigInstance)}, for the part that {@link #draw(RigInstance, int, int)} draws. */
    public void draw(Batch sprites, RigInstance instance, int from, int to) {
        begin(sprites);
        try {
            draw(instance, from, to);
        } finally {
            end();
        }
    }

    /** Starts a batch of rigs over what the sprite batch has drawn so far, with that batch's matrices. */
    public void begin(Batch sprites) {
        sprites.flush();
        begin(combined.set(sprites.getProjectionMatrix()).mul(sprites.getTransformMatrix()));
    }

    /** Starts a pass that is seen through a camera. */
    public void begin(Camera camera) {
        begin(camera.combined);
    }

    /** The matrix takes the game's world, at z = 0, to clip space. */
    public void begin(Matrix4 projection) {
        painter.begin(projection.val, transparentTarget);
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
        return DecodedTextures.of(asset, Pixmaps::decode);
    }

    /** How many draw calls the last batch took. */
    public int drawCalls() {
        return painter.drawCalls();
    }

    /**
     * Say so before drawing into a frame buffer whose alpha matters. Polygons that multiply then show their own colour
     * where nothing lies behind them, at the price of draw calls of their own.
     */
    public void setTransparentTarget(boolean transparent) {
        transparentTarget = transparent;
    }

    /** Frees the graphics memory that no other asset shares, without waiting for it to be unloaded or garbage collected. */
    public void release(RigAsset asset) {
        painter.release(asset);
    }

    Painter painter() {
        return painter;
    }

    @Override
    public void dispose() {
        painter.close();
        watch.dispose();
    }
}
