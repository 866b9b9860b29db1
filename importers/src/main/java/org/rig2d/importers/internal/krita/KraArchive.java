package org.rig2d.importers.internal.krita;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.ImportLimits;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** The entries of a Krita document's zip, read within the limits. */
final class KraArchive {
    private static final int XML_BYTES = 16 << 20;

    private final ZipFile zip;
    private final Map<String, ZipEntry> entries = new HashMap<>();
    private long unpacked;

    KraArchive(ZipFile zip) {
        this.zip = zip;
        // The folder of the layers has the image's name, in whichever encoding its system had.
        zip.stream().forEach(entry -> entries.put(entry.getName().replaceFirst("(?s).*/layers/", "layers/"), entry));
    }

    boolean has(String name) {
        return entries.containsKey(name);
    }

    byte[] bytes(String name) {
        return bytes(name, ImportLimits.ARCHIVE_BYTES);
    }

    private byte[] bytes(String name, long limit) {
        ZipEntry entry = entries.get(name);
        if (entry == null) {
            throw new RigException("'" + name + "' is not in the file; it is damaged");
        }
        unpacked += Math.max(0, entry.getSize());
        if (entry.getSize() > limit || unpacked > ImportLimits.ARCHIVE_BYTES) {
            throw new RigException("'" + name + "' unpacks to " + (entry.getSize() >> 20)
                    + " MB, which takes the file past its limit");
        }
        ImportLimits.checkMemory(2 * entry.getSize(), "unpacking '" + name + "'");
        try (InputStream in = zip.getInputStream(entry)) {
            return in.readNBytes((int) Math.max(0, entry.getSize()));
        } catch (IOException e) {
            throw new RigException("'" + name + "' is damaged or cut short", e);
        }
    }

    /** The root of an XML entry. Its DTD is not fetched. */
    Element xml(String name) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setAttribute("jdk.xml.maxElementDepth", "1100");
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return builder.parse(new ByteArrayInputStream(bytes(name, XML_BYTES)))
                    .getDocumentElement();
        } catch (SAXException | IOException | ParserConfigurationException e) {
            String line = e instanceof SAXParseException place ? " at line " + place.getLineNumber() : "";
            throw new RigException("its " + name + " is not valid XML, or is nested too deep," + line, e);
        }
    }

    /** The elements that a path of tags leads to, in any case. */
    static List<Element> all(Element parent, String... path) {
        List<Element> found = List.of(parent);
        for (String tag : path) {
            List<Element> next = new ArrayList<>();
            for (Element outer : found) {
                for (Node child = outer.getFirstChild(); child != null; child = child.getNextSibling()) {
                    if (child instanceof Element element && element.getTagName().equalsIgnoreCase(tag)) {
                        next.add(element);
                    }
                }
            }
            found = next;
        }
        return found;
    }

    static int number(Element element, String attribute, int fallback) {
        String text = element.getAttribute(attribute).strip();
        if (!text.matches("(-?\\d{1,9})?")) {
            throw new RigException(attribute + " is '" + text + "', not a whole number");
        }
        return text.isEmpty() ? fallback : Integer.parseInt(text);
    }
}
