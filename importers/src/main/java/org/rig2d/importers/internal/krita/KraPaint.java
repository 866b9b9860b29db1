package org.rig2d.importers.internal.krita;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.art.ArtLayer;
import org.rig2d.importers.internal.art.Box;
import org.rig2d.importers.internal.art.Patch;
import org.rig2d.importers.internal.image.ColourProfile;
import org.rig2d.importers.internal.image.IccProfiles;
import org.rig2d.importers.internal.image.Pixels;
import org.w3c.dom.Element;

/** Reads what the layers and masks of a Krita document hold. */
final class KraPaint {
    private static final Pattern FILL = Pattern.compile("<s?RGB\\b[^>]*>");

    private final KraArchive archive;
    private final RigBuilder rig;
    private final Box canvas;
    private final int time;
    private long decoded;

    /** {@code time} is the frame that the document was saved at. */
    KraPaint(KraArchive archive, RigBuilder rig, Box canvas, int time) {
        this.archive = archive;
        this.rig = rig;
        this.canvas = canvas;
        this.time = time;
    }

    /** Of a paint layer; null if it is empty. */
    @Nullable
    Patch pixels(Element layer, String imageSpace) {
        KraColours colours = KraColours.named(
                layer.hasAttribute("colorspacename") ? layer.getAttribute("colorspacename") : imageSpace);
        String icc = entryOf(layer) + ".icc";
        ColourProfile profile =
                archive.has(icc) ? IccProfiles.read(archive.bytes(icc), colours.channels()) : ColourProfile.SRGB;
        if (profile == null) {
            rig.warn(IccProfiles.UNUSABLE, layer.getAttribute("name"));
        }
        String entry = shownFrame(layer);
        KraColours seen = profile == null ? colours : colours.with(profile);
        int fill = seen.of(defaultPixel(entry, colours.pixelSize()), 1)[0];
        KraTiles tiles = tiles(layer, entry, colours.pixelSize());
        Box box = fill >>> 24 == 0 ? tiles.box() : canvas;
        if (Math.max(box.width(), box.height()) > Limits.IMAGE_SIDE) {
            rig.warn("paint far outside the canvas is cut off", layer.getAttribute("name"));
            box = box.intersection(canvas);
        }
        return box.isEmpty() ? null : tiles.patch(counted(box), fill, seen);
    }

    /** Of a fill layer; null unless it is of one RGB colour. */
    @Nullable
    Patch fill(Element layer) {
        String entry = entryOf(layer) + ".filterconfig";
        boolean isPlain = layer.getAttribute("generatorname").equals("color") && archive.has(entry);
        Matcher colour = FILL.matcher(isPlain ? archive.xml(entry).getTextContent() : "");
        if (!colour.find()) {
            return null;
        }
        int rgb = 0;
        for (String channel : List.of("r", "g", "b")) {
            Matcher value = Pattern.compile("\\b" + channel + "=\"([^\"]*)").matcher(colour.group());
            double amount = value.find() ? Double.parseDouble(value.group(1).replace(',', '.')) : 0;
            rgb = rgb << 8 | (colour.group().contains("g10") ? Pixels.encoded(amount) : Pixels.toByte(255 * amount));
        }
        return flat(Pixels.withAlpha(rgb, 255));
    }

    /** Of a vector layer, within the canvas; null if it can't be drawn. */
    @Nullable
    Patch shapes(Element layer) {
        String entry = entryOf(layer) + ".shapelayer/content.svg";
        if (!archive.has(entry)) {
            return null;
        }
        Element svg = archive.xml(entry);
        Bitmap drawn = KraShapes.drawn(svg, counted(canvas).width(), canvas.height());
        if (drawn != null && svg.getElementsByTagName("text").getLength() > 0) {
            rig.warn(
                    "text is set anew in this machine's fonts; convert it to a paint layer to keep its look",
                    layer.getAttribute("name"));
        }
        return drawn == null
                ? null
                : new Patch(0, 0, drawn).moved(KraArchive.number(layer, "x", 0), KraArchive.number(layer, "y", 0));
    }

    Patch flat(int colour) {
        int[] argb = new int[(int) counted(canvas).area()];
        Arrays.fill(argb, colour);
        return new Patch(0, 0, new Bitmap(canvas.width(), canvas.height(), argb));
    }

    /** Cuts art to the selection that a mask or a fill layer holds, moved by {@code dx} and {@code dy}. */
    void cut(ArtLayer art, Element owner, int dx, int dy) {
        String entry = entryOf(owner) + ".pixelselection";
        if (!archive.has(entry)) {
            rig.warn("masks that are vector shapes are left out; convert them to raster", owner.getAttribute("name"));
        } else if (!art.box().isEmpty()) {
            int fill = defaultPixel(entry, 1)[0] & 0xff;
            KraTiles tiles = tiles(owner, entry, 1);
            Patch mask = tiles.patch(
                    counted(art.box().moved(-dx, -dy)),
                    fill,
                    (stored, count) ->
                            IntStream.range(0, count).map(i -> stored[i] & 0xff).toArray());
            art.mask((x, y) -> mask.pixel(x - dx, y - dy) / 255.0);
        }
    }

    private static String entryOf(Element layer) {
        return "layers/" + layer.getAttribute("filename");
    }

    private String shownFrame(Element layer) {
        String entry = entryOf(layer);
        if (layer.hasAttribute("keyframes")) {
            int latest = Integer.MIN_VALUE;
            List<Element> keys =
                    KraArchive.all(archive.xml("layers/" + layer.getAttribute("keyframes")), "channel", "keyframe");
            for (Element key : keys) {
                int at = KraArchive.number(key, "time", 0);
                if (key.hasAttribute("frame") && at <= time && at > latest) {
                    latest = at;
                    entry = "layers/" + key.getAttribute("frame");
                }
            }
            if (keys.size() > 1) {
                rig.warn(
                        "animation is left out, but for the frame that the document was saved at",
                        layer.getAttribute("name"));
            }
        }
        return entry;
    }

    private KraTiles tiles(Element layer, String entry, int pixelSize) {
        return new KraTiles(
                archive.bytes(entry), pixelSize, KraArchive.number(layer, "x", 0), KraArchive.number(layer, "y", 0));
    }

    private byte[] defaultPixel(String entry, int size) {
        return Arrays.copyOf(
                archive.has(entry + ".defaultpixel") ? archive.bytes(entry + ".defaultpixel") : new byte[0], size);
    }

    private Box counted(Box box) {
        ImportLimits.checkImage(box.width(), box.height());
        decoded += box.area();
        if (decoded > ImportLimits.ARCHIVE_PIXELS) {
            throw new RigException("the layers have more than " + ImportLimits.ARCHIVE_PIXELS
                    + " pixels together, which is the limit; crop or merge some");
        }
        return box;
    }
}
