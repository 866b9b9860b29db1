package org.rig2d.web.internal.build;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;

/** Makes the npm package. Its arguments are the checkout, a folder to work in, the package's folder and the version. */
public final class WebBuild {
    private static final String MODULE = "runtime-export/web";
    private static final String SHADERS = "runtime-export/runtime/src/main/resources";
    private static final List<String> SOURCES = List.of("rig2d-core", "ik", "runtime-export/runtime", MODULE);

    /** They become one module, in this order, so that a page can load it from a file too. */
    private static final List<String> SCRIPTS =
            List.of("handles.js", "loading.js", "webgl.js", "renderer.js", "sounds.js", "player.js");

    private static final String CLASS_PATH = System.getProperty("java.class.path");

    private final Path root;
    private final Path work;
    private final Path folder;

    private WebBuild(Path root, Path work, Path folder) throws IOException {
        this.root = root;
        this.work = Files.createDirectories(work);
        this.folder = Files.createDirectories(folder);
    }

    public static void main(String[] args) throws IOException, TeaVMToolException {
        WebBuild build = new WebBuild(Path.of(args[0]), Path.of(args[1]), Path.of(args[2]));
        Surface surface = build.surface();
        build.writeScripts(surface, args[3]);
        // TeaVM is slow, so it runs only when a source has changed.
        Path stamp = build.work.resolve("stamp");
        String sources = build.fingerprint();
        if (!Files.exists(stamp)
                || !Files.readString(stamp).equals(sources)
                || !Files.exists(build.folder.resolve("rig2d.wasm"))) {
            Files.deleteIfExists(stamp);
            build.compile(JavaBindings.of(surface));
            Files.writeString(stamp, sources);
        }
    }

    private Stream<Path> sourceFolders() {
        return SOURCES.stream().map(module -> root.resolve(module).resolve("src/main/java"));
    }

    private String fingerprint() throws IOException {
        long hash = CLASS_PATH.hashCode();
        for (Path sources :
                Stream.concat(sourceFolders(), Stream.of(root.resolve(SHADERS))).toList()) {
            try (Stream<Path> files = Files.walk(sources)) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    hash = 1_000_003 * hash + Files.readString(file).hashCode();
                }
            }
        }
        return Long.toString(hash);
    }

    /** Read from source, which has the comments and the arguments' names. Bodies are not compiled. */
    private Surface surface() {
        List<String> options = List.of(
                "-proc:none",
                "-Xprefer:source",
                "-encoding",
                "UTF-8",
                "-classpath",
                CLASS_PATH,
                "-sourcepath",
                sourceFolders().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(Writer.nullWriter(), null, null, options, List.of("java.lang.Object"), null);
        return new Surface(task.getElements());
    }

    private void writeScripts(Surface surface, String version) throws IOException {
        StringBuilder module = new StringBuilder(teavmLoader()).append(ScriptClasses.of(surface));
        for (String script : SCRIPTS) {
            module.append('\n').append(script(script));
        }
        Files.writeString(folder.resolve("rig2d.js"), module);
        Files.writeString(folder.resolve("rig2d.d.ts"), script("rig2d.d.ts") + Declarations.of(surface));
        Files.writeString(folder.resolve("package.json"), script("package.json").replace("VERSION", version));
        Files.writeString(
                folder.resolve("LICENSE"), Files.readString(root.resolve("LICENSE")) + "\n" + script("NOTICE"));
    }

    private String script(String name) throws IOException {
        return Files.readString(root.resolve(MODULE).resolve("src/main/js").resolve(name));
    }

    /** TeaVM's own module, as the one function {@code loadWasm}. Its import of Node's files would trouble bundlers. */
    private static String teavmLoader() throws IOException {
        try (InputStream in =
                TeaVMTool.class.getResourceAsStream("/org/teavm/backend/wasm/wasm-gc-module-runtime.min.js")) {
            String module = new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
            Matcher exports =
                    Pattern.compile("export\\{.*?(\\w+) as load\\b.*}").matcher(module);
            if (!exports.find()) {
                throw new IllegalStateException("TeaVM's loader no longer exports 'load'");
            }
            return "/*! Rig2D, MIT licence. loadWasm is TeaVM's, Apache License 2.0. */\nconst loadWasm = (() => {"
                    + module.substring(0, exports.start()).replaceAll("import\\([^()]*\\)", "Promise.reject()")
                    + "\nreturn " + exports.group(1) + ";})();\n";
        }
    }

    private void compile(String bindings) throws IOException, TeaVMToolException {
        Path source = Files.writeString(work.resolve(JavaBindings.CLASS + ".java"), bindings);
        if (ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-nowarn",
                                "--release",
                                "17",
                                "-cp",
                                CLASS_PATH,
                                source.toString())
                != 0) {
            throw new IllegalStateException("the generated bindings do not compile");
        }
        System.setProperty(Shaders.RESOURCES, root.resolve(SHADERS).toString());
        WasmCompiler.compile(work, folder.resolve("rig2d.wasm"));
    }
}
