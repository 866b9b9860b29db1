package org.rig2d.runtime.internal.draw;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.runtime.internal.texture.Mipmaps;

/** One image as an OpenGL texture: premultiplied, with its smaller levels. It is uploaded when first bound. */
final class Page {
    private @Nullable Bitmap waiting;
    private int name;
    private int width;
    private int height;
    private int lastLevel = -1;

    Page(Bitmap bitmap) {
        waiting = bitmap;
    }

    /** A texture of the game's, which must never be {@link #delete}d. */
    Page(int name, int width, int height) {
        this.name = name;
        this.width = width;
        this.height = height;
        lastLevel = 0;
    }

    boolean is(int texture, int across, int down) {
        return name == texture && width == across && height == down;
    }

    /** Binds it to the active unit. */
    void bind(Gl gl, UploadBuffer staging) {
        if (name == 0) {
            name = gl.genTexture();
        }
        gl.bindTexture(name);
        if (waiting != null) {
            upload(gl, staging, waiting);
            waiting = null;
        }
    }

    /** Writes its width, height and last level. */
    void describe(float[] out, int at) {
        out[at] = width;
        out[at + 1] = height;
        out[at + 2] = lastLevel;
    }

    void delete(Gl gl) {
        gl.deleteTexture(name);
        name = 0;
    }

    private void upload(Gl gl, UploadBuffer staging, Bitmap bitmap) {
        gl.texParameteri(Gl.TEXTURE_MIN_FILTER, Gl.LINEAR_MIPMAP_NEAREST);
        gl.texParameteri(Gl.TEXTURE_MAG_FILTER, Gl.LINEAR);
        gl.texParameteri(Gl.TEXTURE_WRAP_S, Gl.CLAMP_TO_EDGE);
        gl.texParameteri(Gl.TEXTURE_WRAP_T, Gl.CLAMP_TO_EDGE);
        int largest = gl.getInteger(Gl.MAX_TEXTURE_SIZE);
        Mipmaps.Level level = Mipmaps.premultiplied(bitmap);
        // An image too large for the driver is shown softer, which beats not at all.
        while (Math.max(level.width(), level.height()) > largest) {
            level = Mipmaps.halved(level);
        }
        width = level.width();
        height = level.height();
        lastLevel = 0;
        send(gl, staging, level);
        while (level.width() > 1 || level.height() > 1) {
            level = Mipmaps.halved(level);
            lastLevel++;
            send(gl, staging, level);
        }
    }

    private void send(Gl gl, UploadBuffer staging, Mipmaps.Level level) {
        int across = level.width();
        gl.texImage2D(lastLevel, Gl.RGBA8, across, level.height(), Gl.RGBA, Gl.UNSIGNED_BYTE);
        for (int row = 0; row < level.height(); row += UploadBuffer.SIZE / across) {
            int rows = Math.min(level.height() - row, UploadBuffer.SIZE / across);
            ByteBuffer strip = staging.ofPixels(level.argb(), row * across, rows * across);
            gl.texSubImage2D(lastLevel, row, across, rows, Gl.RGBA, Gl.UNSIGNED_BYTE, strip);
        }
    }
}
