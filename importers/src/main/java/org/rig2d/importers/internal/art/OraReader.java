package org.rig2d.importers.internal.art;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.Unreadable;
import org.rig2d.importers.internal.image.StoredPicture;

/** Reads OpenRaster: a zip of PNG files with a {@code stack.xml} that lists them from the top down. */
public final class OraReader {
    private static final int STACK_BYTES = 16 << 20;
    private static final Map<String, BlendMode> BLEND_MODES = Map.of(
            "svg:src-over",
            BlendMode.NORMAL,
            "svg:plus",
            BlendMode.ADDITIVE,
            "svg:add",
            BlendMode.ADDITIVE,
            "svg:multiply",
            BlendMode.MULTIPLY,
            "svg:screen",
            BlendMode.SCREEN);

    private final ZipFile zip;
    private final RigBuilder rig;
    private long unpacked;
    private long decoded;
    private long bytesHeld;
    private int layerCount;

    private OraReader(ZipFile zip, RigBuilder rig) {
        this.zip = zip;
        this.rig = rig;
    }

    public static boolean matches(byte[] head) {
        return Input.spells(head, 0, "PK\3\4");
    }

    public static Artwork read(Path file, RigBuilder rig) {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (zip.getEntry("stack.xml") == null) {
                throw new RigException(
                        Unreadable.reason(file).orElse("this zip is not OpenRaster: it has no stack.xml"));
            }
            return new OraReader(zip, rig).image();
        } catch (IOException | IllegalArgumentException e) {
            throw new RigException(
                    Unreadable.reason(file).orElse("this OpenRaster file is damaged or cut short: " + e.getMessage()),
                    e);
        } catch (XMLStreamException e) {
            String line =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNumber();
            throw new RigException("its stack.xml is not valid XML" + line, e);
        }
    }

    private Artwork image() throws IOException, XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        String stack = Input.text(entry("stack.xml", STACK_BYTES));
        checkPixels(factory.createXMLStreamReader(new StringReader(stack)));
        XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(stack));
        if (!enter(xml) || !xml.getLocalName().equals("image")) {
            throw new RigException("its stack.xml does not describe an image");
        }
        long width = (long) number(xml, "w", 0);
        long height = (long) number(xml, "h", 0);
        ImportLimits.checkSides(width, height);
        List<ArtLayer> top = children(xml, 0);
        boolean isPlainRoot = top.size() == 1
                && top.get(0).children() != null
                && top.get(0).look().equals(ArtLayer.Look.PLAIN);
        return new Artwork((int) width, (int) height, isPlainRoot ? top.get(0).below() : top, false);
    }

    /** Adds up the sizes in the layers' PNG headers, since a small file can list a large, empty picture many times. */
    private void checkPixels(XMLStreamReader xml) throws IOException, XMLStreamException {
        double pixels = 0;
        for (int layers = 0; xml.hasNext() && layers <= Limits.NODES; ) {
            ZipEntry entry = xml.next() == XMLStreamConstants.START_ELEMENT ? zip.getEntry(source(xml)) : null;
            if (entry != null) {
                layers++;
                try (InputStream in = zip.getInputStream(entry)) {
                    ByteBuffer head = ByteBuffer.wrap(in.readNBytes(24));
                    boolean isPng = head.limit() == 24 && Input.spells(head.array(), 12, "IHDR");
                    pixels += isPng ? Math.abs((double) head.getInt(16) * head.getInt(20)) : 0;
                }
            }
        }
        if (pixels > ImportLimits.ARCHIVE_PIXELS) {
            throw tooManyPixels();
        }
    }

    private static RigException tooManyPixels() {
        return new RigException("its layers have more than " + ImportLimits.ARCHIVE_PIXELS
                + " pixels together, which is the limit; crop or merge some");
    }

    private static String source(XMLStreamReader xml) {
        return text(xml, "src", "").replace('\\', '/').replaceFirst("^\\.?/", "");
    }

    /** Moves to the next child element; false at the end of the current one. */
    private static boolean enter(XMLStreamReader xml) throws XMLStreamException {
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT || event == XMLStreamConstants.END_ELEMENT) {
                return event == XMLStreamConstants.START_ELEMENT;
            }
        }
        return false;
    }

    private List<ArtLayer> children(XMLStreamReader xml, int depth) throws IOException, XMLStreamException {
        Artwork.checkDepth(depth);
        List<ArtLayer> layers = new ArrayList<>();
        while (enter(xml)) {
            if (++layerCount > Limits.NODES) {
                throw new RigException("there are more than " + Limits.NODES + " layers, which is the limit");
            }
            String kind = xml.getLocalName();
            String name = text(xml, "name", "");
            String operation = text(xml, "composite-op", "svg:src-over");
            boolean clipped = operation.equals("svg:src-atop");
            BlendMode blend = clipped ? BlendMode.NORMAL : BLEND_MODES.get(operation);
            ArtLayer.Look look = new ArtLayer.Look(
                    !text(xml, "visibility", "").equals("hidden"),
                    (float) Math.max(0, Math.min(1, number(xml, "opacity", 1))),
                    blend != null ? blend : Artwork.unsupportedBlend(rig, operation.replaceFirst(".*:", ""), name));
            String id = text(xml, "uuid", "");
            boolean isolated = !text(xml, "isolation", "").equals("auto");
            Patch pixels = kind.equals("layer") ? pixels(xml, name) : null;
            List<ArtLayer> inside = children(xml, depth + 1);
            if (kind.equals("layer") || kind.equals("stack")) {
                List<ArtLayer> children = kind.equals("stack") ? inside : null;
                ArtLayer layer =
                        new ArtLayer(name, id, look, clipped, isolated && depth > 0, pixels, children, null).trimmed();
                bytesHeld += pixels == null ? 0 : 4 * layer.box().area();
                ImportLimits.checkMemory(bytesHeld, "holding all the layers");
                layers.add(layer);
            } else if (kind.equals("text") || kind.equals("filter")) {
                rig.warn("text and filter layers are left out; merge them into the art", name);
            }
        }
        Collections.reverse(layers);
        return layers;
    }

    private @Nullable Patch pixels(XMLStreamReader xml, String name) throws IOException {
        String source = source(xml);
        if (source.toLowerCase(Locale.ROOT).endsWith(".svg")) {
            rig.warn("vector layers are left out; rasterise them", name);
            return null;
        }
        byte[] bytes = entry(source, ImportLimits.ARCHIVE_BYTES - unpacked);
        try {
            Bitmap bitmap = StoredPicture.decode(bytes).checked(rig, name).shown();
            decoded += bitmap.argb().length;
            if (decoded > ImportLimits.ARCHIVE_PIXELS) {
                throw tooManyPixels();
            }
            Box box =
                    Box.checked((int) number(xml, "x", 0), (int) number(xml, "y", 0), bitmap.width(), bitmap.height());
            return new Patch(box.left(), box.top(), bitmap);
        } catch (RigException e) {
            throw new RigException(source + ": " + e.getMessage(), e);
        }
    }

    private byte[] entry(String name, long limit) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new RigException("its stack.xml names '" + name + "', which is not in the file");
        }
        if (entry.getSize() > limit) {
            throw new RigException("'" + name + "' unpacks to " + (entry.getSize() >> 20)
                    + " MB, which takes the file past its limit");
        }
        ImportLimits.checkMemory(bytesHeld + 2 * entry.getSize(), "unpacking '" + name + "'");
        unpacked += entry.getSize();
        try (InputStream in = zip.getInputStream(entry)) {
            // An entry that is longer than it claims is read only as far as it claims.
            return in.readNBytes((int) Math.max(0, entry.getSize()));
        }
    }

    private static String text(XMLStreamReader xml, String attribute, String fallback) {
        return Objects.requireNonNullElse(xml.getAttributeValue(null, attribute), fallback);
    }

    private static double number(XMLStreamReader xml, String attribute, double fallback) {
        String text = text(xml, attribute, "").strip().replace(',', '.');
        if (!text.isEmpty() && !text.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")) {
            throw new RigException("stack.xml:" + xml.getLocation().getLineNumber() + ": " + attribute + " is '" + text
                    + "', not a number");
        }
        return text.isEmpty() ? fallback : Double.parseDouble(text);
    }
}
