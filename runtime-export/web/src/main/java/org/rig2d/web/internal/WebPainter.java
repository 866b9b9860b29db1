package org.rig2d.web.internal;

import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.internal.draw.Gl;
import org.rig2d.runtime.internal.draw.Painter;

/** The painter of one WebGL context, behind {@code RigRenderer} in {@code renderer.js}. */
public final class WebPainter {
    private final Painter painter;

    public WebPainter(Gl gl, Fetched.Pictures pictures) {
        painter = new Painter(gl, file -> Fetched.decode(file, pictures));
    }

    public void begin(float[] projection, boolean groundMayBeClear) {
        painter.begin(projection, groundMayBeClear);
    }

    public void draw(RigInstance instance) {
        painter.draw(instance);
    }

    public void draw(Crowd crowd) {
        painter.draw(crowd);
    }

    public void draw(RigInstance instance, int from, int to) {
        painter.draw(instance, from, to);
    }

    public void setShader(String source) {
        painter.setShader(source);
    }

    public void setShaderValues(float[] values) {
        painter.setShaderValues(values);
    }

    public void end() {
        painter.end();
    }

    public int drawCalls() {
        return painter.drawCalls();
    }

    public void prepare(RigAsset asset) {
        painter.prepare(asset);
    }

    public void release(RigAsset asset) {
        painter.release(asset);
    }

    public void close() {
        painter.close();
    }
}
