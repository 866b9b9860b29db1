package org.rig2d.importers.internal.psd;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.Unreadable;
import org.rig2d.importers.internal.art.ArtLayer;
import org.rig2d.importers.internal.art.Artwork;
import org.rig2d.importers.internal.art.Patch;
import org.rig2d.importers.internal.image.ColourProfile;
import org.rig2d.importers.internal.image.IccProfiles;
import org.rig2d.importers.internal.image.Pixels;

/** Reads a PSD or PSB into layers. */
public final class PsdReader {
    private static final Map<String, BlendMode> BLEND_MODES = Map.of(
            "norm",
            BlendMode.NORMAL,
            "pass",
            BlendMode.NORMAL,
            "lddg",
            BlendMode.ADDITIVE,
            "mul ",
            BlendMode.MULTIPLY,
            "scrn",
            BlendMode.SCREEN);
    private static final Map<String, String> OTHER_MODES = Map.ofEntries(
            Map.entry("diss", "dissolve"),
            Map.entry("dark", "darken"),
            Map.entry("idiv", "colour burn"),
            Map.entry("lbrn", "linear burn"),
            Map.entry("dkCl", "darker colour"),
            Map.entry("lite", "lighten"),
            Map.entry("div ", "colour dodge"),
            Map.entry("lgCl", "lighter colour"),
            Map.entry("over", "overlay"),
            Map.entry("sLit", "soft light"),
            Map.entry("hLit", "hard light"),
            Map.entry("vLit", "vivid light"),
            Map.entry("lLit", "linear light"),
            Map.entry("pLit", "pin light"),
            Map.entry("hMix", "hard mix"),
            Map.entry("diff", "difference"),
            Map.entry("smud", "exclusion"),
            Map.entry("fsub", "subtract"),
            Map.entry("fdiv", "divide"),
            Map.entry("hue ", "hue"),
            Map.entry("sat ", "saturation"),
            Map.entry("colr", "colour"),
            Map.entry("lum ", "luminosity"));
    private static final String[] ADJUSTMENTS = {
        "brit", "levl", "curv", "expA", "vibA", "hue ", "hue2", "blnc", "blwh", "phfl", "mixr", "clrL", "nvrt", "post",
        "thrs", "grdm", "selc"
    };
    private static final String[] FILLS = {"SoCo", "GdFl", "PtFl", "vscg"};

    private final Header header;
    private final ColourProfile colours;
    private final RigBuilder rig;
    private final List<LayerRecord> records = new ArrayList<>();
    private final PsdSection mergedData;
    private boolean mergedHasAlpha;
    private long bytesHeld;

    /** Reads the file's structure; pixels are unpacked when they are asked for. */
    public PsdReader(byte[] bytes, RigBuilder rig) {
        this.rig = rig;
        bytesHeld = bytes.length;
        if (!matches(bytes)) {
            Unreadable.reason(bytes).ifPresent(reason -> {
                throw new RigException(reason);
            });
        }
        PsdSection file = new PsdSection(ByteBuffer.wrap(bytes), "the file");
        header = Header.read(file);
        colours = header.depth() > 8 ? header.colours().narrowed() : header.colours();
        PsdSection layers = file.take(file.length(header.large()), "the layer section");
        if (layers.left() > 0) {
            readRecords(layers);
        }
        mergedData = file;
        if (file.left() > 0) {
            // Opening the planes checks that the file is whole.
            mergedPlanes();
        }
    }

    public static boolean matches(byte[] head) {
        return Input.spells(head, 0, "8BPS");
    }

    public Artwork artwork(String name) {
        if (header.profile() == null) {
            rig.warn(
                    header.mode() == ColourMode.CMYK
                            ? "the CMYK colours have no usable profile, so they may be off; convert the file to RGB"
                            : IccProfiles.UNUSABLE);
        }
        Deque<List<ArtLayer>> open = new ArrayDeque<>();
        List<ArtLayer> current = new ArrayList<>();
        for (LayerRecord record : records) {
            if (record.divider == 3) {
                open.push(current);
                current = new ArrayList<>();
                Artwork.checkDepth(open.size());
            } else if (record.divider == 0) {
                current.add(layer(record, null));
            } else {
                List<ArtLayer> children = open.isEmpty() ? List.of() : current;
                current = open.isEmpty() ? current : open.pop();
                current.add(layer(record, children));
            }
        }
        if (!open.isEmpty()) {
            throw PsdSection.damaged("a group of layers has no end");
        }
        if (records.isEmpty()) {
            current.add(ArtLayer.plain(name, new Patch(0, 0, merged()), null, null));
        }
        return new Artwork(header.width(), header.height(), current, false);
    }

    /** The flattened picture that the file carries beside its layers. */
    public Bitmap merged() {
        int count = header.mode().channels;
        if (header.channels() < count) {
            throw PsdSection.damaged("it has too few channels for its colour mode");
        }
        ImportLimits.checkMemory(9L * header.width() * header.height(), "the image");
        Planes planes = mergedPlanes();
        byte[][] colour = new byte[count][];
        Arrays.setAll(colour, planes::next);
        boolean hasAlpha =
                header.channels() > count && (mergedHasAlpha || (records.isEmpty() && !header.extraIsSelection()));
        Bitmap bitmap = combine(colour, hasAlpha ? planes.next(LayerRecord.ALPHA) : null, header.width());
        if (hasAlpha) {
            // Photoshop blends the merged colours with white.
            int[] argb = bitmap.argb();
            Arrays.setAll(argb, i -> Pixels.unblended(argb[i], 0xffffff, argb[i] >>> 24));
        }
        return inSrgb(bitmap);
    }

    private Planes mergedPlanes() {
        return new Planes(mergedData.copy(), header, header.width(), header.height(), header.channels());
    }

    private void readRecords(PsdSection section) {
        PsdSection list = section.take(section.length(header.large()), "the list of layers");
        if (list.left() == 0 && section.left() >= 4) {
            // Files of 16 and 32 bits keep their layers in a block of their own.
            Blocks blocks = new Blocks(section, header);
            list = Objects.requireNonNullElse(blocks.get("Lr16", "Lr32", "Layr"), list);
            mergedHasAlpha = blocks.has("Mt16", "Mt32", "Mtrn");
        }
        int count = list.left() == 0 ? 0 : list.i16();
        mergedHasAlpha |= count < 0;
        for (int i = 0; i < Math.abs(count); i++) {
            records.add(new LayerRecord(list, header));
        }
        for (LayerRecord record : records) {
            record.takeChannels(list);
        }
    }

    private ArtLayer layer(LayerRecord record, @Nullable List<ArtLayer> children) {
        Blocks blocks = record.blocks;
        boolean isAdjustment = blocks.has(ADJUSTMENTS);
        if (isAdjustment) {
            rig.warn("adjustment layers are left out; merge them into the art", record.name);
        }
        warnOfEffects(record);
        Patch pixels = children != null || isAdjustment ? null : pixels(record);
        PsdMasks masks = new PsdMasks(record, header, pixels != null && blocks.has(FILLS));
        if (masks.isFeathered()) {
            rig.warn("the feathering of masks is left out", record.name);
        }
        if (pixels == null && children == null && blocks.has(FILLS)) {
            pixels = fill(record);
        }
        PsdSection fillOpacity = blocks.get("iOpa");
        PsdSection id = blocks.get("lyid");
        PsdSection asGroup = blocks.get("clbl");
        ArtLayer.Look look = new ArtLayer.Look(
                record.visible,
                record.opacity / 255f * (fillOpacity == null ? 1 : fillOpacity.u8() / 255f),
                blendMode(record));
        String number = id == null ? "" : String.valueOf(id.i32());
        boolean isolated = children == null ? asGroup == null || asGroup.u8() != 0 : !record.blendKey.equals("pass");
        ArtLayer layer = new ArtLayer(record.name, number, look, record.clipped, isolated, pixels, children, null);
        masks.all().forEach(layer::mask);
        layer = layer.trimmed();
        bytesHeld += children != null ? 0 : 4 * layer.box().area();
        return layer;
    }

    private void warnOfEffects(LayerRecord record) {
        PsdSection effects = record.blocks.get("lfx2", "lmfx", "lfxs");
        boolean isOn = effects == null
                ? record.blocks.has("lrFX")
                : Blocks.after(effects, "enabbool\1") != null && Blocks.after(effects, "masterFXSwitchbool\0") == null;
        if (isOn) {
            rig.warn("layer effects are left out; rasterise the layer style to keep them", record.name);
        }
    }

    private BlendMode blendMode(LayerRecord record) {
        BlendMode kept = BLEND_MODES.get(record.blendKey);
        String other = OTHER_MODES.get(record.blendKey);
        if (kept == null && other == null) {
            throw PsdSection.damaged(
                    "layer '" + record.name + "' has the blend mode '" + record.blendKey + "', which does not exist");
        }
        return kept != null ? kept : Artwork.unsupportedBlend(rig, Objects.requireNonNull(other), record.name);
    }

    private @Nullable Patch pixels(LayerRecord record) {
        if (record.box.isEmpty()) {
            return null;
        }
        ImportLimits.checkMemory(bytesHeld + 9 * record.box.area(), "unpacking layer '" + record.name + "'");
        byte[][] colour = new byte[header.mode().channels][];
        for (int i = 0; i < colour.length; i++) {
            byte[] plane = record.plane(i, record.box);
            if (plane == null) {
                throw PsdSection.damaged("layer '" + record.name + "' lacks a colour channel");
            }
            colour[i] = plane;
        }
        Bitmap bitmap = combine(colour, record.plane(LayerRecord.ALPHA, record.box), record.box.width());
        return new Patch(record.box.left(), record.box.top(), inSrgb(bitmap));
    }

    /** A fill layer that was saved with no pixels. */
    private @Nullable Patch fill(LayerRecord record) {
        int colour = 0xff;
        for (String key : List.of("Rd  doub", "Grn doub", "Bl  doub")) {
            PsdSection value = Blocks.after(record.blocks.get("SoCo"), key);
            if (value == null) {
                rig.warn("fill layers with no saved pixels are left out; rasterise them", record.name);
                return null;
            }
            colour = colour << 8 | Pixels.toByte(value.f64());
        }
        ImportLimits.checkMemory(
                bytesHeld + 9L * header.width() * header.height(), "filling layer '" + record.name + "'");
        int[] argb = new int[header.width() * header.height()];
        int[] shown = {colour};
        if (header.depth() != 32) {
            header.colours().convert(shown);
        }
        Arrays.fill(argb, shown[0]);
        return new Patch(0, 0, new Bitmap(header.width(), header.height(), argb));
    }

    /** Inks are already converted, since four of them don't fit beside an alpha. */
    private Bitmap inSrgb(Bitmap combined) {
        return header.mode() == ColourMode.CMYK ? combined : colours.converted(combined);
    }

    private Bitmap combine(byte[][] colour, byte @Nullable [] alpha, int width) {
        int[] argb = new int[colour[0].length];
        if (header.mode() == ColourMode.CMYK && header.profile() != null) {
            // Inks are stored inverted.
            Arrays.setAll(
                    argb,
                    i -> ~Pixels.pack(
                            colour[3][i] & 0xff, colour[0][i] & 0xff, colour[1][i] & 0xff, colour[2][i] & 0xff));
            colours.convert(argb);
        } else {
            Arrays.setAll(argb, i -> header.mode().rgb(colour, i, header.palette()));
        }
        Arrays.setAll(argb, i -> Pixels.withAlpha(argb[i], alpha == null ? 255 : alpha[i] & 0xff));
        return new Bitmap(width, argb.length / width, argb);
    }
}
