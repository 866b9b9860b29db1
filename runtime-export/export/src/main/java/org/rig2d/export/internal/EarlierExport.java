package org.rig2d.export.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;

/** Tells an export's files from the user's by what they hold, so that no list of them need lie in a game's folder. */
public final class EarlierExport {
    private interface Test {
        boolean passes() throws IOException;
    }

    /** What an exported video has near its start or at its end. */
    public static final String MARK = "Exported by Rig2D";

    private static final int MARK_REACH = 1024;
    private static final String APP = "Rig2D";
    private static final String SIDECAR = ".import.toml";
    private static final Pattern PAGE = Pattern.compile(".*\\.atlas-([0-9a-f]{8})\\.png");
    private static final Pattern FRAME = Pattern.compile(".*_\\d{4,}\\.png");
    private static final long LARGEST_FILE = 1L << 28;

    private EarlierExport() {}

    /** Whether the file proves that an export wrote it, under this name and as it is. Only such a file is deleted. */
    public static boolean wrote(Path file) {
        String name = String.valueOf(file.getFileName());
        return holds(() -> {
            if (name.endsWith(SIDECAR)) {
                Path page = file.resolveSibling(name.substring(0, name.length() - SIDECAR.length()));
                return text(file).strip().equals("filter = \"nearest\"") && wrote(page);
            } else if (name.endsWith(".json")) {
                return TextSignature.isSigned(text(file)) || isSheetJson(file);
            } else if (name.endsWith(".toml")) {
                return isBundle(file);
            } else if (SoundCopies.isNamedAsCopy(name)) {
                return SoundCopies.isCopy(name, bytes(file));
            } else if (name.equals("rig2d.wasm")) {
                return latin(head(file, 4)).equals("\0asm") && wrote(file.resolveSibling("rig2d.js"));
            } else if (!name.endsWith(".png")) {
                return isGlb(file) || TextSignature.isSigned(text(file));
            }
            byte[] png = bytes(file);
            return PngSignature.isSigned(name, png) || (isBare(png) && (isSheet(file, png) || isPage(name, png)));
        });
    }

    /**
     * Whether the file may be replaced with no backup. That asks for less than proof, so as to take in files that a
     * build has compressed since, and frames with no signature.
     */
    static boolean isReplaceable(Path file) {
        String name = String.valueOf(file.getFileName());
        return PAGE.matcher(name).matches()
                || holds(() -> name.endsWith(".png") && isSheetJson(jsonOf(file)))
                || (FRAME.matcher(name).matches() && isPlainPng(file))
                || holds(() -> latin(head(file, 4)).equals("GIF8"))
                || holds(() -> isMarked(file))
                || wrote(file);
    }

    private static boolean isMarked(Path file) throws IOException {
        String start = latin(head(file, MARK_REACH));
        if (!start.startsWith("ftyp", 4)) {
            return start.contains(MARK) && (start.startsWith("PNG", 1) || start.startsWith("\u001aE"));
        }
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(Files.size(file) - MARK.length());
            return latin(in.readNBytes(MARK.length())).equals(MARK);
        }
    }

    /** Whether the file is a PNG of the plain kind that {@code render} and the exports write. */
    public static boolean isPlainPng(Path file) {
        return holds(
                () -> isBare(bytes(file)) || PngSignature.isSigned(String.valueOf(file.getFileName()), bytes(file)));
    }

    /** A rig that is spelt exactly as an export spells it. One that was saved or typed in since is not. */
    private static boolean isBundle(Path file) throws IOException {
        String text = text(file);
        Document document = RigFormat.load(file).document();
        return document.polygons().stream()
                        .allMatch(node -> node.texture().isEmpty()
                                || PAGE.matcher(node.texture()).matches())
                && Stream.of(SaveStyle.PACKED, SaveStyle.BALAUR)
                        .anyMatch(style -> RigFormat.write(document, style).equals(text));
    }

    private static boolean isSheetJson(Path file) throws IOException {
        JsonNode meta = meta(file);
        String image = meta.path("image").asText();
        return meta.path("app").asText().equals(APP)
                && (image.isEmpty() || describes(String.valueOf(file.getFileName()), image));
    }

    private static boolean isSheet(Path file, byte[] png) {
        return holds(() -> {
            JsonNode size = meta(jsonOf(file)).path("size");
            ByteBuffer header = ByteBuffer.wrap(png);
            return isSheetJson(jsonOf(file))
                    && size.path("w").asInt() == header.getInt(16)
                    && size.path("h").asInt() == header.getInt(20);
        });
    }

    /** A page is named after its filter, its width and its pixels. */
    private static boolean isPage(String name, byte[] png) throws IOException {
        Matcher parts = PAGE.matcher(name);
        BufferedImage image =
                parts.matches() ? ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) : null;
        if (image == null) {
            return false;
        }
        int width = image.getWidth();
        int[] pixels = new int[width];
        ByteBuffer row = ByteBuffer.allocate(Integer.BYTES * width);
        for (TextureFilter filter : TextureFilter.values()) {
            CRC32 sum = new CRC32();
            sum.update((filter + " " + width).getBytes(StandardCharsets.UTF_8));
            for (int y = 0; y < image.getHeight(); y++) {
                row.asIntBuffer().put(image.getRGB(0, y, width, 1, pixels, 0, width));
                sum.update(row.array());
            }
            if (sum.getValue() == Long.parseLong(parts.group(1), 16)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a PNG holds 8-bit RGBA pixels and nothing else, as ours do. Painting programs add chunks of their own. */
    private static boolean isBare(byte[] png) {
        if (png.length < PngSignature.HEADER || png[24] != 8 || png[25] != 6) {
            return false;
        }
        long at = PngSignature.HEADER;
        while (at + 12 <= png.length
                && List.of("IDAT", "IEND").contains(new String(png, (int) at + 4, 4, StandardCharsets.ISO_8859_1))) {
            at += 12 + Integer.toUnsignedLong(ByteBuffer.wrap(png).getInt((int) at));
        }
        return at == png.length;
    }

    private static boolean isGlb(Path file) throws IOException {
        byte[] header = head(file, 20);
        if (header.length < 20 || !latin(header).startsWith("glTF")) {
            return false;
        }
        int length = ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        if (length < 0 || length > Math.min(LARGEST_FILE, Files.size(file) - 20)) {
            return false;
        }
        return latin(head(file, 20 + length)).contains("\"generator\":\"" + APP + "\"");
    }

    private static JsonNode meta(Path json) throws IOException {
        return new ObjectMapper().readTree(bytes(json)).path("meta");
    }

    private static Path jsonOf(Path png) {
        String image = String.valueOf(png.getFileName());
        Path plain = png.resolveSibling(image.replaceFirst("\\.png$", ".json"));
        if (Files.exists(plain) || !image.contains("_") || FRAME.matcher(image).matches()) {
            return plain;
        }
        String[] names = png.toAbsolutePath().resolveSibling("").toFile().list();
        return Stream.of(Objects.requireNonNullElse(names, new String[0]))
                .filter(name -> describes(name, image))
                .findFirst()
                .map(png::resolveSibling)
                .orElse(plain);
    }

    /** An image is named as its JSON is, but for the characters that a URL can't hold. */
    private static boolean describes(String json, String image) {
        String wanted = image.replaceFirst("\\.png$", ".json");
        return json.equals(wanted) || json.replaceAll("[#%]", "_").equals(wanted);
    }

    /** With the line ends that it had before version control turned them. */
    private static String text(Path file) throws IOException {
        return new String(bytes(file), StandardCharsets.UTF_8).replace("\r\n", "\n");
    }

    private static String latin(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static byte[] bytes(Path file) throws IOException {
        return Files.size(file) > LARGEST_FILE ? new byte[0] : head(file, (int) Files.size(file));
    }

    private static byte[] head(Path file, int count) throws IOException {
        if (!Files.isRegularFile(file)) {
            return new byte[0];
        }
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(count);
        }
    }

    /** What can't be read, or is too large to be, proves nothing. */
    private static boolean holds(Test test) {
        try {
            return test.passes();
        } catch (IOException | RigException | OutOfMemoryError unreadable) {
            return false;
        }
    }
}
