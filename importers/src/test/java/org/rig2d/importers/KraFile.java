package org.rig2d.importers;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a small Krita document of 8×8 pixels. */
final class KraFile {
    private KraFile() {}

    /** One unpacked tile, whose top left square of that side has these bytes in each pixel. */
    static byte[] square(int side, int... pixel) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(text("VERSION 2\nTILEWIDTH 64\nTILEHEIGHT 64\nPIXELSIZE " + pixel.length + "\nDATA 1\n0,0,LZF,"
                + (4096 * pixel.length + 1) + "\n\0"));
        for (int i = 0; i < 4096; i++) {
            for (int value : pixel) {
                out.write(i % 64 < side && i / 64 < side ? value : 0);
            }
        }
        return out.toByteArray();
    }

    static byte[] text(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** {@code layers} are top first, and name their {@code files}. */
    static Path write(Path file, String layers, Map<String, byte[]> files) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("maindoc.xml"));
            zip.write(text("<DOC><IMAGE width='8' height='8' colorspacename='RGBA'><layers>" + layers
                    + "</layers></IMAGE></DOC>"));
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(files).entrySet()) {
                zip.putNextEntry(new ZipEntry("Unnamed/layers/" + entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return file;
    }
}
