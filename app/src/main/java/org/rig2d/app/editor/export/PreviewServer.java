package org.rig2d.app.editor.export;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLConnection;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;

/**
 * Serves a web export from memory, to this machine alone. Its folder has a name that can't be guessed, so that neither
 * another user nor another site in the browser can read the art.
 */
final class PreviewServer {
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8", "js", "text/javascript; charset=utf-8", "wasm", "application/wasm");

    private final String folder = "/" + UUID.randomUUID() + "/";
    private volatile Map<String, byte[]> files = Map.of();
    private @Nullable HttpServer server;

    /** Serves these in place of the last, and gives the page's address. It listens only from the first call on. */
    synchronized URI show(Map<String, byte[]> export) {
        files = Map.copyOf(export);
        if (server == null) {
            server = listen();
        }
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + folder);
    }

    private HttpServer listen() {
        try {
            HttpServer made = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
            made.createContext(folder, this::answer);
            // Its thread is a daemon, which lets the editor close, only if the one that starts it is.
            Thread starter = new Thread(made::start);
            starter.setDaemon(true);
            starter.start();
            return made;
        } catch (IOException refused) {
            throw new RigException(
                    "the preview can't be served: " + refused.getMessage() + ". Export it, and open its index.html",
                    refused);
        }
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String asked = exchange.getRequestURI().getPath().substring(folder.length());
            String name = asked.isEmpty() ? "index.html" : asked;
            byte[] file = exchange.getRequestMethod().equals("GET") ? files.get(name) : null;
            if (file == null) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            String type = TYPES.getOrDefault(
                    name.substring(name.lastIndexOf('.') + 1),
                    Objects.requireNonNullElse(
                            URLConnection.guessContentTypeFromName(name), "application/octet-stream"));
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.sendResponseHeaders(200, file.length);
            exchange.getResponseBody().write(file);
        }
    }
}
