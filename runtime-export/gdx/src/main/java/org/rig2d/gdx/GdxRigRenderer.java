package org.rig2d.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.glutils.GLVersion;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import org.rig2d.core.RigException;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.internal.draw.BoundRenderer;
import org.rig2d.runtime.internal.draw.Painter;

/**
 * Draws instances in a libGDX game, on its render thread, also in the middle of a {@code SpriteBatch}. All that comes
 * between a {@code begin} and {@link #end} is drawn in that order, as a rule in one draw call. The viewport, scissor,
 * stencil and framebuffer are the game's; any other state that it changes is put back.
 */
public final class GdxRigRenderer extends BoundRenderer implements Disposable {

    private final Matrix4 combined = new Matrix4();

    /** The game must have asked for {@code setOpenGLEmulation(GLEmulation.GL30, 3, 3)} or later. */
    public GdxRigRenderer() {
        super(newPainter());
    }

    private static Painter newPainter() {
        GLVersion version = Gdx.graphics.getGLVersion();
        if (Gdx.gl30 == null || version.getType() != GLVersion.Type.OpenGL || !version.isVersionEqualToOrHigher(3, 3)) {
            throw new RigException(
                    "the renderer needs desktop OpenGL 3.3; call setOpenGLEmulation(GLEmulation.GL30, 3, 3) on the game's configuration");
        }
        return new Painter(new GdxGl(), Pixmaps::decode);
    }

    /** Lets a manager load exports for this renderer, as in {@code assets.load("hero/hero.rig.toml", GdxRig.class)}. */
    public void register(AssetManager assets) {
        assets.setLoader(GdxRig.class, new GdxRigLoader(assets.getFileHandleResolver(), this));
    }

    /** Draws one instance over what the sprite batch has drawn so far, with that batch's matrices. */
    public void draw(Batch sprites, RigInstance instance) {
        begin(sprites);
        try {
            draw(instance);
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
        start(projection.val);
    }

    Painter painter() {
        return painter;
    }

    @Override
    public void dispose() {
        painter.close();
    }
}
