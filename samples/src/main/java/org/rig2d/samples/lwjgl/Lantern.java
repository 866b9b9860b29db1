package org.rig2d.samples.lwjgl;

import java.nio.file.Path;
import org.lwjgl.glfw.GLFW;
import org.rig2d.gl.RigRenderer;
import org.rig2d.gl.RigWindow;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** Two Pips at night, lit through normal maps by a lamp that follows the pointer. Space flashes one and outlines the other. */
public final class Lantern {
    private static final String LIT = """
            vec4 shade(Fragment f) {
                vec3 toLamp = values[0].xyz - vec3(f.position, 0);
                float light = max(dot(f.normal, normalize(toLamp)), 0.0) / (1.0 + 0.02 * dot(toLamp, toLamp));
                return vec4(f.color.rgb * (vec3(0.16, 0.19, 0.32) + vec3(1.6, 1.35, 0.95) * light), f.color.a);
            }
            """;
    private static final float LAMP_HEIGHT = 2;

    public static void main(String[] args) {
        RigAsset loaded = RigAsset.load(Path.of(args[0]));
        RigAsset asset = RigAsset.of(loaded.document(), new Rounded(RigRenderer.pixelsOf(loaded)));
        RigInstance left = asset.instantiate();
        RigInstance right = asset.instantiate();
        left.setPosition(-2.5f, 0);
        right.setPosition(2.5f, 0);
        right.setFlip(true, false);
        right.machine().travel("run");
        try (RigWindow window = new RigWindow("Move the lamp with the pointer. Space: flash and outline", 900, 600);
                RigRenderer renderer = new RigRenderer()) {
            renderer.setShader(LIT);
            float flash = 0;
            while (window.nextFrame()) {
                boolean pressed = GLFW.glfwGetKey(window.handle(), GLFW.GLFW_KEY_SPACE) == GLFW.GLFW_PRESS;
                flash = pressed ? 0.6f : Math.max(0, flash - 3 * (float) window.elapsed());
                left.setFlash(1, 1, 1, flash);
                right.setOutline(1, 0.8f, 0.2f, pressed ? 0.06f : 0);
                left.update(window.elapsed());
                right.update(window.elapsed());
                renderer.setShaderValues(lamp(window));
                renderer.begin(-4 * window.aspect(), -1, 4 * window.aspect(), 7);
                renderer.draw(left);
                renderer.draw(right);
                renderer.end();
            }
        }
    }

    private static float[] lamp(RigWindow window) {
        double[] x = new double[1];
        double[] y = new double[1];
        int[] width = new int[1];
        int[] height = new int[1];
        GLFW.glfwGetCursorPos(window.handle(), x, y);
        GLFW.glfwGetWindowSize(window.handle(), width, height);
        float unit = 8f / Math.max(1, height[0]);
        return new float[] {((float) x[0] - width[0] / 2f) * unit, 7 - (float) y[0] * unit, LAMP_HEIGHT};
    }
}
