package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.core.Warning;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;

/** The examples in the runtime guide and the format's page work as they stand. */
class GuideExamplesTest {
    @TempDir
    Path folder;

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(TestData.project("docs/" + page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    void everyExampleOfTheRuntimeGuideCompilesAndRunsOnPip() throws Exception {
        StringWriter log = new StringWriter();
        String pip = TestData.project("samples/pip/pip.rig.toml").toString();
        assertEquals(
                0,
                Rig2dCommand.run(new PrintWriter(log), new PrintWriter(log), "export", pip, "-o", folder.toString()),
                log.toString());
        List<String> examples = new ArrayList<>(blocks("runtime.md", "java"));
        examples.addAll(blocks("playback.md", "java"));
        examples.addAll(blocks("crowds.md", "java"));
        examples.addAll(blocks("ragdolls.md", "java"));
        examples.addAll(blocks("snapshots.md", "java"));
        examples.addAll(blocks("equipment.md", "java"));
        String split = folder.resolve("split").toString();
        assertEquals(
                0,
                Rig2dCommand.run(
                        new PrintWriter(log),
                        new PrintWriter(log),
                        "export",
                        pip,
                        "-o",
                        split,
                        "--split-outfits",
                        "--scale",
                        "0.1"));
        assertTrue(examples.size() > 10);
        Path source = Files.writeString(folder.resolve("Guide.java"), """
                import java.nio.file.Path;
                import java.util.List;
                import org.joml.*;
                import org.rig2d.core.*;
                import org.rig2d.core.anim.*;
                import org.rig2d.core.doc.*;
                import org.rig2d.core.edit.*;
                import org.rig2d.core.play.*;
                import org.rig2d.ik.*;
                import org.rig2d.runtime.*;

                public class Guide {
                    public static void run(Path export) {
                        float seconds = 0.1f;
                        RigAsset asset = RigAsset.load(export);
                        RigInstance hero;
                        %s
                    }
                }
                """.formatted(examples.stream()
                .map(code -> "hero = asset.instantiate(); {\n%s} hero.update(2); hero.pose();\n"
                        .formatted(code.replace("Path.of(\"assets/pip.rig.toml\")", "export")
                                .replace("Path.of(\"assets\")", "export.resolveSibling(\"split\")")))
                .collect(Collectors.joining())));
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
        assertEquals(0, code, errors.toString(StandardCharsets.UTF_8));
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.setDefaultAssertionStatus(true);
            loader.loadClass("Guide").getMethod("run", Path.class).invoke(null, folder.resolve("pip.rig.toml"));
        }
    }

    @Test
    void everyExampleOfTheFormatReadsWithNoWarning() throws IOException {
        List<String> examples = new ArrayList<>(blocks("format.md", "toml"));
        examples.addAll(blocks("format-animation.md", "toml"));
        assertEquals(7, examples.size());
        RigFormat.parse(examples.get(2)).warnings().forEach(warning -> fail(warning.message()));
        Consumer<Warning> none = warning -> fail(warning.message());
        RigFormat.parse(examples.get(0)).warnings().forEach(none);
        RigFormat.parse(examples.get(1) + """
                [[nodes]]
                name = "r"
                [[nodes]]
                name = "Body"
                parent = "r"
                [[nodes]]
                name = "Hand"
                parent = "r/Body"
                [[nodes]]
                name = "mitten"
                parent = "r/Body/Hand"
                [[nodes]]
                name = "Head"
                parent = "r/Body"
                [[nodes]]
                name = "Bobble"
                parent = "r/Body/Head"
                [[nodes]]
                name = "Constraints"
                parent = "r"
                [[nodes]]
                name = "Bobble jiggle"
                parent = "r/Constraints"
                """).warnings().forEach(none);
        Path file = folder.resolve("example.anim.toml");
        assertEquals(
                "door_swing",
                RigFormat.loadClips(Files.writeString(file, examples.get(3)), none)
                        .get(0)
                        .name());
        assertEquals(
                2,
                RigFormat.loadMachine(Files.writeString(file, examples.get(4)), none)
                        .states()
                        .size());
        assertEquals(
                4,
                RigFormat.loadTween(Files.writeString(file, examples.get(5)), none)
                        .steps()
                        .size());
        assertEquals(
                1,
                RigFormat.loadBoneMap(Files.writeString(file, examples.get(6)), none)
                        .bones()
                        .size());
    }
}
