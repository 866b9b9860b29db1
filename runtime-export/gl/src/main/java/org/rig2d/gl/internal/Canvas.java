package org.rig2d.gl.internal;

import java.nio.ByteBuffer;
import java.util.List;
import org.joml.Matrix4f;
import org.lwjgl.opengl.GL33C;
import org.rig2d.core.Bounds;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.internal.draw.Painter;

/** An off-screen picture that rigs are drawn into, on the context that is current. Pixels are premultiplied. */
public final class Canvas {
    private final Painter painter = new Painter(new LwjglGl(), StbImages::decode).pageByPage();
    private final int framebuffer = GL33C.glGenFramebuffers();
    private final int storage = GL33C.glGenRenderbuffers();
    private int width;
    private int height;

    /** The name of the graphics card, as its driver gives it. */
    public static String device() {
        return String.valueOf(GL33C.glGetString(GL33C.GL_RENDERER));
    }

    /** Draws poses back to front, and frees whatever their rigs have no use for. The top row is the framebuffer's first. */
    public void draw(List<Pose> poses, Textures textures, Bounds view, int across, int down) {
        clear(across, down);
        painter.begin(
                new Matrix4f()
                        .setOrtho2D(view.minX(), view.maxX(), view.maxY(), view.minY())
                        .get(new float[16]),
                true);
        try {
            for (Pose pose : poses) {
                painter.draw(pose, textures);
                painter.keep(pose, textures);
            }
        } finally {
            painter.end();
        }
        painter.freeUnused();
    }

    /** Binds it, at that size and transparent. */
    public void clear(int across, int down) {
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, framebuffer);
        if (across != width || down != height) {
            resize(across, down);
        }
        GL33C.glViewport(0, 0, width, height);
        GL33C.glClearColor(0, 0, 0, 0);
        GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
    }

    private void resize(int across, int down) {
        int most = GL33C.glGetInteger(GL33C.GL_MAX_RENDERBUFFER_SIZE);
        if (across < 1 || down < 1 || across > most || down > most) {
            throw new RigException(
                    "OpenGL can't draw %d×%d pixels; a side may be from 1 to %d".formatted(across, down, most));
        }
        width = 0;
        GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, storage);
        GL33C.glRenderbufferStorage(GL33C.GL_RENDERBUFFER, GL33C.GL_RGBA8, across, down);
        GL33C.glFramebufferRenderbuffer(
                GL33C.GL_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, GL33C.GL_RENDERBUFFER, storage);
        if (GL33C.glCheckFramebufferStatus(GL33C.GL_FRAMEBUFFER) != GL33C.GL_FRAMEBUFFER_COMPLETE) {
            throw new RigException("OpenGL has no room for %d×%d pixels".formatted(across, down));
        }
        width = across;
        height = down;
    }

    /** As 0xAARRGGBB, from the top left. */
    public int[] read() {
        int[] pixels = new int[width * height];
        GL33C.glReadPixels(0, 0, width, height, GL33C.GL_RGBA, GL33C.GL_UNSIGNED_BYTE, pixels);
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Integer.rotateRight(Integer.reverseBytes(pixels[i]), 8);
        }
        return pixels;
    }

    /** As blue, green, red and alpha bytes, from the top left, into a direct buffer whose rows are that many pixels long. */
    public void read(ByteBuffer pixels, int rowLength) {
        if (rowLength < width || pixels.remaining() < 4L * rowLength * height) {
            throw new IllegalArgumentException("the buffer is smaller than the picture");
        }
        GL33C.glPixelStorei(GL33C.GL_PACK_ROW_LENGTH, rowLength);
        GL33C.glReadPixels(0, 0, width, height, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_BYTE, pixels);
        GL33C.glPixelStorei(GL33C.GL_PACK_ROW_LENGTH, 0);
    }

    /** Copies it into a texture of its size, bottom row first, as OpenGL usually has it. */
    public void copyTo(int texture) {
        int target = GL33C.glGenFramebuffers();
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, target);
        GL33C.glFramebufferTexture(GL33C.GL_DRAW_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, texture, 0);
        GL33C.glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, GL33C.GL_COLOR_BUFFER_BIT, GL33C.GL_NEAREST);
        GL33C.glBindFramebuffer(GL33C.GL_DRAW_FRAMEBUFFER, framebuffer);
        GL33C.glDeleteFramebuffers(target);
    }
}
