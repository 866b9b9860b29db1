package org.rig2d.importers.internal.gltf;

import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.json.Json;

/** The JSON of a glTF or GLB file, and the bytes that it refers to. */
public final class GltfFile {
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;

    final Json json;
    /** The buffers and images that were read from files of their own. */
    final List<Path> filesRead = new ArrayList<>();

    private final Path folder;
    private final @Nullable ByteBuffer binary;
    private final Map<Json, ByteBuffer> buffers = new IdentityHashMap<>();

    public GltfFile(Path file, Json json) {
        this(file, json, null);
    }

    private GltfFile(Path file, Json json, @Nullable ByteBuffer binary) {
        this.json = json;
        this.binary = binary;
        folder = Input.folderOf(file);
    }

    public static boolean isBinary(byte[] head) {
        return Input.spells(head, 0, "glTF");
    }

    public static boolean matches(Json json) {
        return json.isObject() && (json.has("asset") || json.has("nodes"));
    }

    public static GltfFile binary(Path file) {
        ByteBuffer bytes =
                ByteBuffer.wrap(Input.bytes(file, ImportLimits.FILE_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.limit() >= 8 && bytes.getInt(4) != 2) {
            throw new RigException("this is GLB version " + bytes.getInt(4) + "; export it again as glTF 2.0");
        }
        if (bytes.limit() < 20 || Integer.toUnsignedLong(bytes.getInt(8)) > bytes.limit()) {
            throw cutShort();
        }
        Map<Integer, ByteBuffer> chunks = new HashMap<>();
        for (int at = 12; at <= bytes.getInt(8) - 8 && chunks.size() < 2; ) {
            int length = bytes.getInt(at);
            if (length < 0 || length > bytes.limit() - at - 8) {
                throw cutShort();
            }
            chunks.putIfAbsent(bytes.getInt(at + 4), bytes.slice(at + 8, length));
            at += 8 + length;
        }
        ByteBuffer text = chunks.get(JSON_CHUNK);
        if (text == null || text.limit() > ImportLimits.TEXT_BYTES) {
            throw new RigException(
                    "the GLB has no JSON of at most " + (ImportLimits.TEXT_BYTES >> 20) + " MB; export it again");
        }
        // Some writers pad with zeros instead of spaces.
        return new GltfFile(
                file, Json.parse(Input.text(array(text)).trim(), file.toString()), chunks.get(BINARY_CHUNK));
    }

    private static RigException cutShort() {
        return new RigException("the file ends in the middle; it was cut short, so copy or export it again");
    }

    static byte[] array(ByteBuffer bytes) {
        byte[] array = new byte[bytes.limit()];
        bytes.get(0, array);
        return array;
    }

    /** The entry of a top-level list that an index names. */
    Json entry(String list, Json index) {
        return index.pick(json.get(list).items());
    }

    ByteBuffer view(Json view) {
        ByteBuffer buffer = buffers.computeIfAbsent(entry("buffers", view.get("buffer")), this::buffer);
        int offset = view.get("byteOffset").count(0, Integer.MAX_VALUE);
        int length = view.get("byteLength").count(0, Integer.MAX_VALUE);
        if ((long) offset + length > buffer.limit()) {
            throw view.fault(
                    "the view ends at byte %d of a buffer that has %d; that was cut short, so copy or export it again"
                            .formatted((long) offset + length, buffer.limit()));
        }
        return buffer.slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer buffer(Json buffer) {
        Json uri = buffer.get("uri");
        if (!uri.exists() && binary != null) {
            return binary;
        }
        byte[] bytes = bytes(uri);
        if (bytes == null) {
            throw uri.fault("the buffer '%s' is missing; put it beside this file".formatted(uri.text()));
        }
        return ByteBuffer.wrap(bytes);
    }

    /** What a URI holds, or what the file has that it names by a relative path. Null if there is no such file. */
    byte @Nullable [] bytes(Json uri) {
        String text = uri.text();
        if (text.startsWith("data:")) {
            try {
                return Base64.getMimeDecoder().decode(text.substring(text.indexOf(',') + 1));
            } catch (IllegalArgumentException e) {
                throw uri.fault("the embedded data is not valid base64; export the file again");
            }
        }
        if (text.matches("(?s)([A-Za-z][\\w+.-]*:|[/\\\\]).*")) {
            throw uri.fault(
                    "'%s' is not a relative path, and nothing else is followed; embed it, or put it beside this file"
                            .formatted(text));
        }
        Path file = Input.find(folder, text, unescaped(text));
        if (file == null) {
            return null;
        }
        filesRead.add(file);
        return Input.within(file.toString(), () -> Input.bytes(file, ImportLimits.FILE_BYTES));
    }

    private static String unescaped(String uri) {
        try {
            return URLDecoder.decode(uri.replace("+", "%2B"), StandardCharsets.UTF_8)
                    .replaceFirst("^[/\\\\]+", "");
        } catch (IllegalArgumentException e) {
            return uri;
        }
    }
}
