package org.rig2d.importers.internal.image;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.TreeMap;
import org.rig2d.importers.internal.Input;

/** What a JPEG or WebP says about its pixels: their colour profile, and which way is up. */
final class PhotoTags {
    private static final int APP1 = 0xe1;
    private static final int APP2 = 0xe2;
    private static final int START_OF_SCAN = 0xda;
    private static final int WEBP_HAS_PROFILE = 0x20;

    /** The file with its profile hidden, so that a decoder gives the samples as they are stored. */
    final byte[] untagged;

    int orientation = 1;
    /** Of a JPEG: 1 for grey, 3 for colour and 4 for inks. */
    int channels = 3;

    private final Map<Integer, ByteBuffer> profileParts = new TreeMap<>();

    PhotoTags(byte[] bytes, boolean jpeg) {
        untagged = bytes.clone();
        if (jpeg) {
            readSegments(ByteBuffer.wrap(bytes));
        } else {
            readChunks(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
        }
    }

    /** Empty if there is none. */
    byte[] profile() {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        profileParts.values().forEach(part -> whole.write(part.array(), part.arrayOffset(), part.limit()));
        return whole.toByteArray();
    }

    private void readSegments(ByteBuffer file) {
        int at = 2;
        while (at + 4 <= file.limit() && (file.get(at + 1) & 0xff) != START_OF_SCAN) {
            int marker = file.get(at + 1) & 0xff;
            if (marker == 0xff) {
                at++;
                continue;
            }
            int length = Math.min(file.getChar(at + 2), file.limit() - at - 2) - 2;
            if (marker == APP1 && length >= 6 && Input.spells(untagged, at + 4, "Exif\0\0")) {
                orientation = ExifOrientation.of(file.slice(at + 10, length - 6));
            } else if (marker == APP2 && length >= 14 && Input.spells(untagged, at + 4, "ICC_PROFILE\0")) {
                profileParts.put(file.get(at + 16) & 0xff, file.slice(at + 18, length - 14));
                untagged[at + 4] = '-';
            } else if (marker >= 0xc0 && marker <= 0xc2 && length >= 6) {
                channels = file.get(at + 9);
            }
            at += 2 + file.getChar(at + 2);
        }
    }

    private void readChunks(ByteBuffer file) {
        int at = 12;
        while (at + 8 < file.limit()) {
            int length = file.getInt(at + 4);
            if (length < 0 || length > file.limit() - at - 8) {
                return;
            }
            if (Input.spells(untagged, at, "VP8X")) {
                untagged[at + 8] = (byte) (untagged[at + 8] & ~WEBP_HAS_PROFILE);
            } else if (Input.spells(untagged, at, "ICCP")) {
                profileParts.put(0, file.slice(at + 8, length));
            } else if (Input.spells(untagged, at, "EXIF")) {
                int prefix = length >= 6 && Input.spells(untagged, at + 8, "Exif\0\0") ? 6 : 0;
                orientation = ExifOrientation.of(file.slice(at + 8 + prefix, length - prefix));
            }
            at += 8 + length + length % 2;
        }
    }
}
