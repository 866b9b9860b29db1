import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Builds Rig2D for people who have no checkout: {@code java packaging/Distribution.java [PLATFORM... | all]}, from the
 * root. Each platform gets an archive in {@code target/dist}, and this machine's also gets an app image with its own Java.
 */
public final class Distribution {
    private static final Path OUT = Path.of("target", "dist").toAbsolutePath();

    /** What JavaFX and the format libraries use of Java, and the encodings that names in old art files come in. */
    private static final String MODULES =
            "java.desktop,java.logging,java.management,java.sql,jdk.charsets,jdk.httpserver,jdk.jfr,jdk.unsupported";

    private static final Pattern NOTICE =
            Pattern.compile("(?i)(.*/)?[^/]*(licen[cs]e|notice|copying)[^/.]*(\\.txt|\\.md)?");

    /** A target, and the classifiers of its natives. */
    private enum Platform {
        LINUX_X64("linux", "natives-linux"),
        WINDOWS_X64("win", "natives-windows"),
        MACOS_X64("mac", "natives-macos"),
        MACOS_ARM64("mac-aarch64", "natives-macos-arm64");

        final String javafx;
        final String lwjgl;

        Platform(String javafx, String lwjgl) {
            this.javafx = javafx;
            this.lwjgl = lwjgl;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private final Platform platform;
    private final Path stage;

    private Distribution(Platform platform) {
        this.platform = platform;
        stage = OUT.resolve("stage").resolve(platform.toString());
    }

    public static void main(String[] args) throws InterruptedException {
        List<String> asked = args.length == 0 ? List.of(host()) : List.of(args);
        List<String> known = Stream.of(Platform.values()).map(String::valueOf).toList();
        if (!Files.isDirectory(Path.of("packaging", "bin"))
                || !(asked.equals(List.of("all")) || known.containsAll(asked))) {
            System.err.println("Run it from the root of the checkout, with 'all' or any of " + known);
            System.exit(2);
        }
        try {
            for (Platform platform : Platform.values()) {
                if (asked.contains("all") || asked.contains(platform.toString())) {
                    new Distribution(platform).build();
                }
            }
            System.out.println(checksums());
        } catch (IOException | NoSuchAlgorithmException failure) {
            System.err.println("The package can't be built: " + failure.getMessage());
            System.exit(1);
        }
    }

    private static String host() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String name = system.startsWith("mac") ? "macos" : system.startsWith("windows") ? "windows" : system;
        return name + (System.getProperty("os.arch").equals("aarch64") ? "-arm64" : "-x64");
    }

    private void build() throws IOException, InterruptedException {
        System.err.println("Building for " + platform + "...");
        delete(stage);
        run(List.of(
                host().startsWith("windows") ? "mvn.cmd" : "mvn",
                "--batch-mode",
                "--quiet",
                "-Dquick",
                "-Dmaven.test.skip",
                "-Dbuild.folder=target/package",
                "-Djavafx.platform=" + platform.javafx,
                "-Dlwjgl.natives=" + platform.lwjgl,
                "-Dapp.libraries=" + stage.resolve("lib"),
                "-Dapp.notices=" + stage,
                "--projects",
                "app,runtime-export/gdx",
                "--also-make",
                "package"));
        for (String kept : List.of("LICENSE", "README.md", "CONTRIBUTING.md", "docs", "samples/pip")) {
            if (Files.exists(Path.of(kept))) {
                copy(Path.of(kept), stage.resolve(kept));
            }
        }
        String version = version();
        String adapter = "rig2d-gdx-" + version + ".jar";
        Files.copy(
                Path.of("runtime-export/gdx/target/package", adapter),
                stage.resolve("lib").resolve(adapter));
        appendCarriedNotices();
        System.out.println(archive(version));
        if (platform.toString().equals(host())) {
            System.out.println(image(version));
        }
        delete(OUT.resolve("stage"));
    }

    private String version() throws IOException {
        try (JarFile jar = new JarFile(stage.resolve("lib/rig2d-app.jar").toFile())) {
            return jar.getManifest().getMainAttributes().getValue("Implementation-Version");
        }
    }

    /** Adds the licence and notice files inside the libraries' jars to the list that the build has made. */
    private void appendCarriedNotices() throws IOException {
        Map<String, Set<String>> carriers = new LinkedHashMap<>();
        for (Path library : filesIn(stage.resolve("lib"), ".jar")) {
            try (JarFile jar = new JarFile(library.toFile())) {
                for (JarEntry entry : Collections.list(jar.entries())) {
                    if (NOTICE.matcher(entry.getName()).matches()) {
                        String text = new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
                        carriers.computeIfAbsent(text.strip(), unseen -> new TreeSet<>())
                                .add(library.getFileName().toString());
                    }
                }
            }
        }
        StringBuilder notices = new StringBuilder();
        carriers.forEach((text, jars) ->
                notices.append("\n\n%s\nFrom %s:\n\n%s\n".formatted("=".repeat(78), String.join(", ", jars), text)));
        Files.writeString(stage.resolve("THIRD-PARTY.txt"), notices, StandardOpenOption.APPEND);
    }

    /** Lists every archive in the folder as {@code sha256sum} does. */
    private static Path checksums() throws IOException, NoSuchAlgorithmException {
        StringBuilder lines = new StringBuilder();
        for (Path archive : filesIn(OUT, ".zip")) {
            byte[] sum = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(archive));
            lines.append("%s  %s\n".formatted(HexFormat.of().formatHex(sum), archive.getFileName()));
        }
        return Files.writeString(OUT.resolve("SHA256SUMS"), lines);
    }

    private static List<Path> filesIn(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    private Path archive(String version) throws IOException {
        Path archive = OUT.resolve("rig2d-%s-%s.zip".formatted(version, platform));
        Files.deleteIfExists(archive);
        try (FileSystem zip =
                FileSystems.newFileSystem(archive, Map.of("create", true, "enablePosixFileAttributes", true))) {
            Path top = zip.getPath("rig2d-" + version);
            String script = platform == Platform.WINDOWS_X64 ? "rig2d.cmd" : "rig2d";
            Path launcher = top.resolve("bin").resolve(script);
            copy(stage, top);
            copy(Path.of("packaging", "bin", script), launcher);
            Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwxr-xr-x"));
        }
        return archive;
    }

    /** Only this machine's platform can have one, since jpackage builds for no other. */
    private Path image(String version) throws IOException, InterruptedException {
        Path image = OUT.resolve("rig2d-%s-%s-app".formatted(version, platform));
        delete(image);
        String options = "-Xlog:disable -XX:MaxRAMPercentage=50 -Dfile.encoding=UTF-8 -Drig2d.root=$APPDIR";
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "jpackage").toString(),
                "--type",
                "app-image",
                "--name",
                "rig2d",
                "--app-version",
                version.replaceFirst("-.*", ""),
                "--input",
                stage.toString(),
                "--main-jar",
                Path.of("lib", "rig2d-app.jar").toString(),
                "--main-class",
                "org.rig2d.app.Main",
                "--java-options",
                options,
                "--add-modules",
                MODULES,
                "--jlink-options",
                "--strip-native-commands --no-header-files --no-man-pages --compress=2",
                "--dest",
                image.toString()));
        // A Windows program has either a console or none; on macOS GLFW must own the first thread, and JavaFX must not.
        if (platform == Platform.WINDOWS_X64) {
            command.addAll(launcher("rig2d-cli", "win-console=true"));
        } else if (platform != Platform.LINUX_X64) {
            command.addAll(launcher("rig2d-play", "java-options=-Drig2d.command=play -XstartOnFirstThread " + options));
            command.addAll(
                    List.of("--resource-dir", Path.of("packaging", "macos").toString()));
        }
        run(command);
        shareClasses(image);
        return image;
    }

    /**
     * Gives the image's Java the archive of its own classes that an installed one has. One of Rig2D's classes would be void as soon as
     * the image was moved. It is fine to have none.
     */
    private void shareClasses(Path image) throws IOException, InterruptedException {
        if (platform == Platform.LINUX_X64) {
            ProcessBuilder dump =
                    new ProcessBuilder(image.resolve("rig2d/bin/rig2d").toString());
            dump.environment().put("JAVA_TOOL_OPTIONS", "-Xshare:dump");
            dump.redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .waitFor();
        }
    }

    private List<String> launcher(String name, String properties) throws IOException {
        return List.of("--add-launcher", name + "=" + Files.writeString(stage.resolveSibling(name), properties));
    }

    private static void run(List<String> command) throws IOException, InterruptedException {
        int code = new ProcessBuilder(command).inheritIO().start().waitFor();
        if (code != 0) {
            throw new IOException(command.get(0) + " ended with " + code);
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> tree = Files.walk(from)) {
            for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
                Path copy = to.resolve(from.relativize(file).toString().replace('\\', '/'));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> tree = Files.walk(folder)) {
                for (Path file : tree.sorted(Comparator.reverseOrder()).toList()) {
                    // Windows deletes no read-only file, and an app image has some.
                    if (!Files.isSymbolicLink(file)) {
                        file.toFile().setWritable(true);
                    }
                    Files.delete(file);
                }
            }
        }
    }
}
