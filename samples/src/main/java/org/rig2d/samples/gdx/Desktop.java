package org.rig2d.samples.gdx;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.Screen;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import java.util.function.Supplier;

/** Starts a game in a window with the OpenGL 3.3 that the renderer needs. */
final class Desktop {
    private Desktop() {}

    static void run(String title, Supplier<Screen> screen) {
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setTitle(title);
        config.setWindowedMode(1280, 720);
        config.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        config.setForegroundFPS(240);
        allowOldShaders();
        new Lwjgl3Application(new OneScreen(screen), config);
    }

    /** macOS gives a core profile, which refuses the old GLSL of SpriteBatch's own shader. */
    static void allowOldShaders() {
        ShaderProgram.prependVertexCode = "#version 150\n#define attribute in\n#define varying out\n";
        ShaderProgram.prependFragmentCode =
                "#version 150\n#define varying in\n#define texture2D texture\n#define gl_FragColor fragColor\nout vec4 fragColor;\n";
    }

    /** Makes its screen once there is a context. Escape ends it. */
    private static final class OneScreen extends Game {
        private final Supplier<Screen> making;

        OneScreen(Supplier<Screen> making) {
            this.making = making;
        }

        @Override
        public void create() {
            setScreen(making.get());
        }

        @Override
        public void render() {
            super.render();
            if (Gdx.input.isKeyJustPressed(Input.Keys.ESCAPE)) {
                Gdx.app.exit();
            }
        }

        @Override
        public void dispose() {
            getScreen().dispose();
        }
    }
}
