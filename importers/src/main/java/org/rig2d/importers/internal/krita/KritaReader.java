package org.rig2d.importers.internal.krita;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.art.ArtLayer;
import org.rig2d.importers.internal.art.Artwork;
import org.rig2d.importers.internal.art.Box;
import org.rig2d.importers.internal.art.Patch;
import org.rig2d.importers.internal.image.Pixels;
import org.w3c.dom.Element;

/** Reads a Krita document: a zip whose {@code maindoc.xml} lists the layers from the top down. */
public final class KritaReader {
    private static final Map<String, BlendMode> BLEND_MODES = Map.of(
            "",
            BlendMode.NORMAL,
            "normal",
            BlendMode.NORMAL,
            "erase",
            BlendMode.NORMAL,
            "destination-in",
            BlendMode.NORMAL,
            "add",
            BlendMode.ADDITIVE,
            "linear_dodge",
            BlendMode.ADDITIVE,
            "multiply",
            BlendMode.MULTIPLY,
            "screen",
            BlendMode.SCREEN);
    private static final Map<String, String> LEFT_OUT = Map.of(
            "shapelayer",
            "vector layers that are damaged, older than Krita 4 or in need of a font",
            "adjustmentlayer",
            "filter layers",
            "filelayer",
            "file layers",
            "generatorlayer",
            "fill layers of more than one RGB colour",
            "clonelayer",
            "clones of missing layers",
            "filtermask",
            "filter masks",
            "transformmask",
            "transform masks",
            "colorizemask",
            "colorize masks");

    private final RigBuilder rig;
    private final Element image;
    private final Box canvas;
    private final KraPaint paint;
    private final Map<String, Element> byId = new HashMap<>();
    private final Set<Element> underWay = new HashSet<>();
    private long bytesHeld;
    private int layerCount;

    private KritaReader(KraArchive archive, RigBuilder rig) {
        this.rig = rig;
        image = KraArchive.all(archive.xml("maindoc.xml"), "image").stream()
                .findFirst()
                .orElseThrow(() -> new RigException("its maindoc.xml does not describe an image"));
        canvas = new Box(0, 0, KraArchive.number(image, "width", 0), KraArchive.number(image, "height", 0));
        ImportLimits.checkSides(canvas.width(), canvas.height());
        int time = KraArchive.all(image, "animation", "currentTime").stream()
                .mapToInt(now -> KraArchive.number(now, "value", 0))
                .sum();
        paint = new KraPaint(archive, rig, canvas, time);
    }

    public static boolean matches(Path file, byte[] head) {
        return Input.spells(head, 0, "PK")
                && (ImportNames.hasExtension(file, List.of("kra", "krz"))
                        || new String(head, StandardCharsets.ISO_8859_1).contains("application/x-kr"));
    }

    public static Artwork read(Path file, RigBuilder rig) {
        try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            return new KritaReader(new KraArchive(zip), rig).artwork();
        } catch (IOException | IllegalArgumentException e) {
            throw new RigException("this Krita document is damaged or cut short: " + e.getMessage(), e);
        }
    }

    private Artwork artwork() {
        index(image);
        List<ArtLayer> layers = stack(image, 0, 0, 0);
        for (Element background : KraArchive.all(image, "ProjectionBackgroundColor")) {
            byte[] stored = Base64.getMimeDecoder().decode(background.getAttribute("ColorData"));
            if (stored.length == 4 && stored[3] != 0) {
                layers.add(
                        0,
                        ArtLayer.plain(
                                "Canvas colour",
                                paint.flat(KraColours.named("RGBA").of(stored, 1)[0]),
                                null,
                                null));
            }
        }
        return new Artwork(canvas.width(), canvas.height(), layers, false);
    }

    private void index(Element group) {
        for (Element layer : KraArchive.all(group, "layers", "layer")) {
            byId.put(layer.getAttribute("uuid"), layer);
            index(layer);
        }
    }

    /** A group's layers, bottom first. Those of a clone are moved by {@code dx} and {@code dy}. */
    private List<ArtLayer> stack(Element group, int depth, int dx, int dy) {
        List<Element> listed = new ArrayList<>(KraArchive.all(group, "layers", "layer"));
        Collections.reverse(listed);
        List<ArtLayer> layers = new ArrayList<>();
        for (Element element : listed) {
            ArtLayer layer = layer(element, depth, dx, dy);
            if (layer == null) {
                continue;
            }
            ArtLayer below = ArtLayer.plain("", null, List.copyOf(layers), null);
            String operation = element.getAttribute("compositeop");
            boolean erases = operation.equals("erase");
            if (erases || operation.equals("destination-in")) {
                if (layer.look().visible()) {
                    below.mask((x, y) -> erases ? 1 - layer.alpha(x, y) : layer.alpha(x, y));
                }
                rig.warn("layers that erase are applied to those below them", layer.name());
            } else if (!element.getAttribute("channelflags").endsWith("0")) {
                layers.add(layer);
            } else if (!layers.isEmpty() && layers.stream().skip(1).allMatch(ArtLayer::clipped)) {
                layers.add(new ArtLayer(
                        layer.name(),
                        layer.id(),
                        layer.look(),
                        true,
                        layer.isolated(),
                        layer.pixels(),
                        layer.children(),
                        null));
            } else {
                // It inherits the alpha of all that is below it in its group, where a clipping layer has one base.
                layer.mask(below::alpha);
                layers.add(layer);
            }
        }
        return layers;
    }

    private @Nullable ArtLayer layer(Element element, int depth, int dx, int dy) {
        Artwork.checkDepth(depth);
        String name = element.getAttribute("name");
        if (++layerCount > Limits.NODES) {
            throw new RigException("there are more than " + Limits.NODES + " layers, which is the limit");
        }
        if (!underWay.add(element)) {
            throw new RigException("layer '" + name + "' is a clone of itself; the file is damaged");
        }
        ArtLayer content = content(element, depth, dx, dy);
        underWay.remove(element);
        if (content == null) {
            leaveOut(element);
            return null;
        }
        for (Element mask : KraArchive.all(element, "masks", "mask")) {
            if (isVisible(mask) && kindOf(mask).equals("transparencymask")) {
                reading(mask, () -> cut(content, mask, dx, dy));
            } else if (isVisible(mask) && !kindOf(mask).equals("selectionmask")) {
                leaveOut(mask);
            }
        }
        if (element.hasAttribute("layerstyle")) {
            rig.warn("layer styles are left out; flatten the layer to keep them", name);
        }
        if (element.getAttribute("channelflags").matches(".*0.+")) {
            rig.warn("colour channels that are switched off are drawn all the same", name);
        }
        boolean passes = element.getAttribute("passthrough").equals("1");
        String operation = element.getAttribute("compositeop");
        BlendMode blend = passes ? BlendMode.NORMAL : BLEND_MODES.get(operation);
        ArtLayer.Look look = new ArtLayer.Look(
                isVisible(element),
                Pixels.toByte(KraArchive.number(element, "opacity", 255)) / 255f,
                blend != null ? blend : Artwork.unsupportedBlend(rig, operation, name));
        ArtLayer layer = new ArtLayer(
                        name,
                        element.getAttribute("uuid"),
                        look,
                        false,
                        content.children() != null && !passes,
                        content.pixels(),
                        content.children(),
                        null)
                .trimmed();
        bytesHeld += layer.pixels() == null ? 0 : 4 * layer.box().area();
        ImportLimits.checkMemory(bytesHeld, "holding all the layers");
        return layer;
    }

    /** Its pixels or its layers; null for a kind that Krita works out each time and does not store. */
    private @Nullable ArtLayer content(Element element, int depth, int dx, int dy) {
        String kind = kindOf(element);
        Element original = byId.get(element.getAttribute("clonefromuuid"));
        if (kind.equals("grouplayer")) {
            return ArtLayer.plain("", null, stack(element, depth + 1, dx, dy), null);
        }
        if (kind.equals("clonelayer") && original != null) {
            return layer(
                    original,
                    depth + 1,
                    dx + KraArchive.number(element, "x", 0),
                    dy + KraArchive.number(element, "y", 0));
        }
        return reading(element, () -> {
            boolean isPaint = kind.equals("paintlayer");
            boolean isVector = kind.equals("shapelayer");
            Patch pixels = isPaint
                    ? paint.pixels(element, image.getAttribute("colorspacename"))
                    : isVector ? paint.shapes(element) : paint.fill(element);
            ArtLayer layer = ArtLayer.plain("", pixels == null ? null : pixels.moved(dx, dy), null, null);
            return isPaint ? layer : pixels == null ? null : isVector ? layer : cut(layer, element, dx, dy);
        });
    }

    private ArtLayer cut(ArtLayer art, Element owner, int dx, int dy) {
        paint.cut(art, owner, dx, dy);
        return art;
    }

    /** Puts the layer's name on whatever goes wrong. */
    private static @Nullable ArtLayer reading(Element layer, Supplier<@Nullable ArtLayer> reader) {
        String place = "layer '" + layer.getAttribute("name") + "': ";
        try {
            return reader.get();
        } catch (RigException e) {
            throw new RigException(place + e.getMessage(), e);
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new RigException(place + "its pixels are damaged, or were saved before Krita 2.3", e);
        }
    }

    private void leaveOut(Element element) {
        rig.warn(
                LEFT_OUT.getOrDefault(kindOf(element), "layers of an unknown kind")
                        + " are left out; convert them to paint layers, or flatten their layer",
                element.getAttribute("name"));
    }

    private static String kindOf(Element element) {
        return element.getAttribute(element.hasAttribute("nodetype") ? "nodetype" : "layertype");
    }

    private static boolean isVisible(Element element) {
        return !element.getAttribute("visible").equals("0");
    }
}
