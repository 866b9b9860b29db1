package org.rig2d.importers.internal.psd;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ints;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.image.ColourProfile;
import org.rig2d.importers.internal.image.IccProfiles;

/**
 * The header of a PSD file.
 *
 * @param large whether it is a PSB
 * @param palette the reds, greens and blues of an indexed image
 * @param profile null for inks that have none, and for one that can't be used
 * @param extraIsSelection whether the channel after the colours is a saved selection or a spot ink, not transparency
 */
record Header(
        boolean large,
        int channels,
        int width,
        int height,
        int depth,
        ColourMode mode,
        Ints palette,
        @Nullable ColourProfile profile,
        boolean extraIsSelection) {
    private static final int MOST_CHANNELS = 56;
    private static final int ICC_RESOURCE = 1039;
    private static final int CHANNEL_IDS_RESOURCE = 1053;

    static Header read(PsdSection file) {
        if (!file.isAt("8BPS")) {
            throw PsdSection.damaged("it does not start with the signature 8BPS");
        }
        file.skip(4);
        int version = file.u16();
        if (version != 1 && version != 2) {
            throw PsdSection.damaged("its version is " + version + ", not 1 or 2");
        }
        if ((file.i32() | file.u16()) != 0) {
            throw PsdSection.damaged("the reserved bytes of its header are not zero");
        }
        int channels = file.u16();
        if (channels < 1 || channels > MOST_CHANNELS) {
            throw PsdSection.damaged("it claims " + channels + " channels; a PSD has 1 to " + MOST_CHANNELS);
        }
        int height = file.i32();
        int width = file.i32();
        ImportLimits.checkSides(width, height);
        int depth = file.u16();
        if (!List.of(1, 8, 16, 32).contains(depth)) {
            throw PsdSection.damaged("its bit depth is " + depth + ", not 1, 8, 16 or 32");
        }
        ColourMode mode = ColourMode.of(file.u16());
        PsdSection table = file.take(file.length(false), "the colour table");
        int[] palette = new int[mode == ColourMode.INDEXED ? 768 : 0];
        Arrays.setAll(palette, i -> table.u8());
        PsdSection resources = file.take(file.length(false), "the list of resources");
        PsdSection ids = resource(resources.copy(), CHANNEL_IDS_RESOURCE);
        ColourProfile profile = profile(resource(resources, ICC_RESOURCE), mode);
        boolean selection = ids != null && ids.left() >= 4 && ids.i32() != 0;
        return new Header(version == 2, channels, width, height, depth, mode, Ints.of(palette), profile, selection);
    }

    ColourProfile colours() {
        return profile == null ? ColourProfile.SRGB : profile;
    }

    private static @Nullable ColourProfile profile(@Nullable PsdSection icc, ColourMode mode) {
        if (icc == null || mode == ColourMode.LAB) {
            return mode == ColourMode.CMYK ? null : ColourProfile.SRGB;
        }
        return IccProfiles.read(icc.read(icc.left()), mode == ColourMode.INDEXED ? 3 : mode.channels);
    }

    /** A resource is a signature, a number, a name and its data, the last two padded to even lengths. */
    private static @Nullable PsdSection resource(PsdSection resources, int wanted) {
        while (resources.left() >= 12) {
            resources.skip(4);
            int number = resources.u16();
            resources.skip(Math.min(resources.u8() | 1, resources.left() - 4));
            long length = Math.min(resources.length(false), resources.left());
            if (number == wanted) {
                return resources.take(length, "a resource");
            }
            resources.skip(Math.min(length + length % 2, resources.left()));
        }
        return null;
    }
}
