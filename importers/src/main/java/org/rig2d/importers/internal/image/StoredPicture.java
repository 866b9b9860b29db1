package org.rig2d.importers.internal.image;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.Unreadable;

/**
 * A decoded PNG, JPEG or WebP, before its colour profile and orientation are applied.
 *
 * @param profile null if the file has one that can't be used
 * @param orientation as EXIF numbers them; 1 is upright
 * @param ordinary whether a game's decoder gives these same samples
 */
public record StoredPicture(Bitmap samples, @Nullable ColourProfile profile, int orientation, boolean ordinary) {
    private static final int SIGNATURE_BYTES = 12;

    /** Whether the file starts like one. */
    public static boolean isPicture(Path file) {
        byte[] head = Input.head(file, SIGNATURE_BYTES);
        return PngDecoder.matches(head) || PhotoDecoder.matches(head);
    }

    /** Whether the file starts like one or is named like one. */
    public static boolean isMeantAsPicture(Path file) {
        return isPicture(file) || ImportNames.hasExtension(file, List.of("png", "jpg", "jpeg", "webp"));
    }

    public static StoredPicture read(Path file) {
        return Input.within(file.toString(), () -> decode(Input.bytes(file, ImportLimits.FILE_BYTES)));
    }

    public static StoredPicture decode(byte[] bytes) {
        if (PngDecoder.matches(bytes)) {
            return PngDecoder.decode(bytes, true);
        }
        if (PhotoDecoder.matches(bytes)) {
            return PhotoDecoder.decode(bytes);
        }
        throw new RigException(Unreadable.reason(bytes)
                .orElse("this is not a PNG, JPEG or WebP picture, or its first bytes are damaged"));
    }

    /** The samples alone, whatever the file says about them. */
    public static Bitmap samplesOf(byte[] bytes) {
        return (PngDecoder.matches(bytes) ? PngDecoder.decode(bytes, false) : decode(bytes)).samples;
    }

    /** Whether a game shows the file as {@link #shown} does. It knows no profile, no orientation and no WebP. */
    public boolean suitsGames() {
        return ordinary && orientation == 1 && colours() == ColourProfile.SRGB;
    }

    public ColourProfile colours() {
        return Objects.requireNonNullElse(profile, ColourProfile.SRGB);
    }

    /** Upright and in sRGB. It uses up the samples. */
    public Bitmap shown() {
        return ExifOrientation.upright(colours().converted(samples), orientation);
    }

    /** This picture, once the import has been warned if its profile is of no use. */
    public StoredPicture checked(RigBuilder rig, String name) {
        if (profile == null) {
            rig.warn(IccProfiles.UNUSABLE, name);
        }
        return this;
    }
}
