package org.rig2d.export.internal.bundle;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Collectors;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.Output;
import org.rig2d.export.internal.TextSignature;

/** Writes the bundle, the web player, and a page that plays the one with the other. */
public final class WebPage {
    private static final String PLAYER = "/org/rig2d/web/player/";
    private static final String COMMENT = "// " + TextSignature.BLANK + "\n";

    private WebPage() {}

    public static void write(ExportJob job) {
        RuntimeBundle.write(job);
        Output output = job.output();
        output.add("rig2d.wasm", resource(PLAYER + "rig2d.wasm"));
        output.add("rig2d.js", TextSignature.signed(COMMENT + text(PLAYER + "rig2d.js")));
        // A page that is opened from a folder may run scripts there, but not fetch, so one script holds every file.
        ObjectNode files = JsonNodeFactory.instance.objectNode();
        output.files().forEach(files::put);
        output.add("offline.js", TextSignature.signed(COMMENT + "var rig2dFiles = " + files + ";\n"));
        output.add("rig2d.d.ts", TextSignature.signed(COMMENT + text(PLAYER + "rig2d.d.ts")));
        output.add(
                "rig2d-licences.txt",
                TextSignature.signed(text(PLAYER + "LICENSE") + "\n" + TextSignature.BLANK + "\n"));
        output.add("index.html", TextSignature.signed(text("index.html").replace("{{NAME}}", escaped(job.name()))));
    }

    private static String escaped(String text) {
        return text.codePoints()
                .mapToObj(c -> "&<>\"'".indexOf(c) < 0 ? Character.toString(c) : "&#" + c + ";")
                .collect(Collectors.joining());
    }

    private static String text(String name) {
        return new String(resource(name), StandardCharsets.UTF_8).replace("\r\n", "\n");
    }

    private static byte[] resource(String name) {
        try (InputStream in = Objects.requireNonNull(WebPage.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
