package org.rig2d.gdx;

import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.GLOnlyTextureData;

/** A texture of one pixel. libGDX tells of a lost context only by loading its managed textures again, and this is one. */
final class ContextWatch extends Texture {
    private final Runnable renewed;

    ContextWatch(Runnable renewed) {
        super(new GLOnlyTextureData(1, 1, 0, GL30.GL_RGBA, GL30.GL_RGBA, GL30.GL_UNSIGNED_BYTE) {
            @Override
            public boolean isManaged() {
                return true;
            }
        });
        this.renewed = renewed;
    }

    @Override
    protected void reload() {
        super.reload();
        renewed.run();
    }
}
