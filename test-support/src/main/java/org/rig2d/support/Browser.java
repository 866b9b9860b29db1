package org.rig2d.support;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Headless Chromium on a page that runs what it is sent. The page sees the files of one folder, served on loopback. */
public final class Browser implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 180;
    private static final Map<String, String> TYPES = Map.of("html", "text/html", "js", "text/javascript");
    private static final String PAGE = """
            <!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body><script type="module">
            const AsyncFunction = (async () => {}).constructor;
            for (let answer = ""; ; ) {
              const script = await (await fetch("/next", { method: "POST", body: answer })).text();
              const late = new Promise((done) => setTimeout(done, 150000, "-the script did not finish"));
              const ran = (async () => "+" + await new AsyncFunction(script)())().catch((e) => "-" + (e.stack ?? e));
              answer = await Promise.race([ran, late]);
            }
            </script>""";

    private final BlockingQueue<String> scripts = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Path folder;
    private final HttpServer server;
    private final Process process;

    /** {@code profile} is an empty folder for Chromium's own files. */
    public Browser(Path folder, Path profile) throws IOException {
        this.folder = folder;
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
        process = start(profile, "http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    /** From the environment's {@code CHROMIUM}, or else from the path. */
    public static Optional<Path> program() {
        return Stream.concat(
                        Stream.ofNullable(System.getenv("CHROMIUM")).map(Path::of),
                        Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .flatMap(bin -> Stream.of("chromium", "chromium-browser", "google-chrome")
                                        .map(Path.of(bin)::resolve)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Starts Chromium with no window and no use of the network. What it prints goes to {@code output.txt} in the profile. */
    public static Process start(Path profile, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                program().orElseThrow().toString(),
                "--headless",
                "--disable-gpu",
                "--enable-unsafe-swiftshader",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--user-data-dir=" + profile));
        if (System.getProperty("user.name").equals("root")) {
            // It refuses to start as root otherwise.
            command.add("--no-sandbox");
        }
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .redirectOutput(
                        Files.createDirectories(profile).resolve("output.txt").toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    /** Runs the body of an async function, and gives what it returns as text. */
    public String run(String script) throws InterruptedException {
        scripts.add(script);
        String answer = answers.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        if (answer == null || answer.startsWith("-")) {
            throw new AssertionError(answer == null ? "the browser did not answer" : answer.substring(1));
        }
        return answer.substring(1);
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            Path file = folder.resolve(path.substring(1)).normalize();
            if (path.equals("/")) {
                send(exchange, "html", PAGE.getBytes(StandardCharsets.UTF_8));
            } else if (path.equals("/next")) {
                String answer = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
                if (!answer.isEmpty()) {
                    answers.add(answer);
                }
                send(exchange, "", scripts.take().getBytes(StandardCharsets.UTF_8));
            } else if (file.startsWith(folder) && Files.isRegularFile(file)) {
                send(exchange, path.substring(path.lastIndexOf('.') + 1), Files.readAllBytes(file));
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private static void send(HttpExchange exchange, String ending, byte[] bytes) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", TYPES.getOrDefault(ending, "application/octet-stream"));
        exchange.sendResponseHeaders(200, bytes.length);
        exchange.getResponseBody().write(bytes);
    }

    @Override
    public void close() {
        List<ProcessHandle> all = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        threads.shutdownNow();
        server.stop(0);
    }
}
