package org.rig2d.e2e.drawing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.RigException;
import org.rig2d.gl.RigRenderer;
import org.rig2d.gl.internal.GlThread;
import org.rig2d.support.TestData;

/** The examples of the manual's pages on drawing and effects compile. */
class DrawingGuideTest {
    private static List<String> between(String start, String end) throws IOException {
        return Pattern.compile(start + "(.*?)" + end, Pattern.DOTALL)
                .matcher(Files.readString(TestData.project("docs/drawing.md"))
                        + Files.readString(TestData.project("docs/effects.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    void javaExamples(@TempDir Path folder) throws IOException {
        List<String> examples = between("```java\n", "```");
        Path source = Files.writeString(folder.resolve("Guide.java"), """
                import com.badlogic.gdx.Gdx;
                import java.nio.file.Path;
                import org.rig2d.core.*;
                import org.rig2d.core.play.*;
                import org.rig2d.gdx.*;
                import org.rig2d.gl.*;
                import org.rig2d.runtime.*;

                class Guide {
                    com.badlogic.gdx.assets.AssetManager assets;
                    com.badlogic.gdx.graphics.g2d.Batch batch;
                    com.badlogic.gdx.graphics.Texture background, foreground, collar;
                    org.joml.Matrix4f projection;
                    GdxRigRenderer rigs;
                    RigRenderer renderer;
                    RigInstance pip, enemy;
                    Crowd crowd;
                    float x, y, seconds;
                %s}
                """.formatted(
                        examples.stream().map(code -> "{\n" + code + "}\n").collect(Collectors.joining())));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int code = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        errors,
                        errors,
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString());

        assertTrue(examples.size() >= 7);
        assertEquals(0, code, errors.toString(StandardCharsets.UTF_8));
    }

    @Test
    void shaderExample() throws IOException {
        String shader = between("setShader\\(\"{3}", "\"{3}").get(0);
        GlThread opened;
        try {
            opened = new GlThread();
        } catch (RigException none) {
            opened = Assumptions.abort(none.getMessage());
        }
        try (GlThread gpu = opened) {
            gpu.run(() -> new RigRenderer().setShader(shader));
        }
    }
}
