package org.rig2d.export.internal;

import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** A mark in a text file that shows that an export wrote it, and that nobody has changed it since. */
public final class TextSignature {
    /** Put it once near the start of the text, in a comment or a field. */
    public static final String BLANK = "Rig2D export 00000000";

    private static final Pattern MARK = Pattern.compile("Rig2D export [0-9a-f]{8}");

    private TextSignature() {}

    /** The text in UTF-8, with its checksum in place of the first {@link #BLANK}. */
    public static byte[] signed(String text) {
        CRC32 sum = new CRC32();
        sum.update(text.getBytes(StandardCharsets.UTF_8));
        return text.replaceFirst(BLANK, "Rig2D export %08x".formatted(sum.getValue()))
                .getBytes(StandardCharsets.UTF_8);
    }

    static boolean isSigned(String text) {
        Matcher mark = MARK.matcher(text);
        return mark.find() && text.equals(new String(signed(mark.replaceFirst(BLANK)), StandardCharsets.UTF_8));
    }
}
