package org.rig2d.app.play;

import java.util.function.UnaryOperator;
import org.joml.Matrix4f;
import org.lwjgl.glfw.GLFW;
import org.rig2d.core.Bounds;
import org.rig2d.gl.RigWindow;
import org.rig2d.gl.internal.LwjglGl;
import org.rig2d.gl.internal.StbImages;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.internal.draw.Painter;

/** The window, its keys and its loop. */
public final class PlayWindow {
    private static final double SECONDS_BETWEEN_RELOADS = 0.5;
    /** Where the driver does not wait for the screen, this keeps the loop from taking a whole core. */
    private static final double SHORTEST_FRAME = 1.0 / 240;

    private PlayWindow() {}

    /** Returns when the window is closed. {@code refresh} gives the asset as its files now stand, or the same one. */
    public static void show(PlaySession showing, UnaryOperator<RigAsset> refresh) {
        String title = showing.title();
        try (RigWindow window = new RigWindow(title, 960, 720)) {
            Painter renderer = new Painter(new LwjglGl(), StbImages::decode).pageByPage();
            GLFW.glfwSetKeyCallback(window.handle(), (handle, key, code, action, modifiers) -> {
                if (action == GLFW.GLFW_PRESS) {
                    press(handle, key, showing);
                }
            });
            GLFW.glfwSetScrollCallback(window.handle(), (handle, across, down) -> showing.zoom(down));
            renderer.prepare(showing.instance().asset());
            double sinceReload = 0;
            while (window.nextFrame()) {
                sinceReload += window.elapsed();
                if (sinceReload > SECONDS_BETWEEN_RELOADS) {
                    sinceReload = 0;
                    RigAsset now = refresh.apply(showing.instance().asset());
                    if (now != showing.instance().asset()) {
                        showing.reload(now);
                    }
                }
                showing.update(window.elapsed());
                Bounds view = showing.view(window.aspect());
                renderer.begin(
                        new Matrix4f()
                                .setOrtho2D(view.minX(), view.maxX(), view.minY(), view.maxY())
                                .get(new float[16]),
                        false);
                renderer.draw(showing.instance().pose(), showing.instance().asset());
                renderer.end();
                if (!title.equals(showing.title())) {
                    title = showing.title();
                    GLFW.glfwSetWindowTitle(window.handle(), title);
                }
                if (window.elapsed() < SHORTEST_FRAME) {
                    GLFW.glfwWaitEventsTimeout(SHORTEST_FRAME);
                }
            }
        }
    }

    private static void press(long window, int key, PlaySession showing) {
        switch (key) {
            case GLFW.GLFW_KEY_RIGHT -> showing.stepClip(1);
            case GLFW.GLFW_KEY_LEFT -> showing.stepClip(-1);
            case GLFW.GLFW_KEY_SPACE -> showing.togglePause();
            case GLFW.GLFW_KEY_R -> showing.restart();
            case GLFW.GLFW_KEY_F -> showing.flip();
            case GLFW.GLFW_KEY_ESCAPE -> GLFW.glfwSetWindowShouldClose(window, true);
            default -> {}
        }
    }
}
