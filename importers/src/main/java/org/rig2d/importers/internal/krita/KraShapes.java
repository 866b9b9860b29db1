package org.rig2d.importers.internal.krita;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.w3c.dom.Element;

/** Draws a vector layer, which Krita stores only as SVG of the canvas's size. Nothing that it links to is read. */
final class KraShapes {
    /** JSVG would print stack traces for what the import warns of. A logger keeps its level only while it is held. */
    private static final Logger LOG = Logger.getLogger("com.github.weisj.jsvg");

    private KraShapes() {}

    /** Null if it can't be drawn, as text can't on a machine with no fonts. */
    static @Nullable Bitmap drawn(Element svg, int width, int height) {
        LOG.setLevel(Level.OFF);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        try {
            svg.setAttribute("width", String.valueOf(width));
            svg.setAttribute("height", String.valueOf(height));
            svg.setAttribute("preserveAspectRatio", "none");
            StringWriter text = new StringWriter();
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(svg), new StreamResult(text));
            // Krita writes a size adjustment for text that it does not draw.
            byte[] plain = text.toString()
                    .replaceAll(" font-size-adjust=\"[^\"]*\"", "")
                    .getBytes(StandardCharsets.UTF_8);
            SVGDocument shapes = new SVGLoader()
                    .load(
                            new ByteArrayInputStream(plain),
                            null,
                            LoaderContext.builder()
                                    .externalResourcePolicy(ResourcePolicy.DENY_ALL)
                                    .build());
            if (shapes == null) {
                return null;
            }
            Graphics2D pen = image.createGraphics();
            pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            shapes.render(null, pen, new ViewBox(width, height));
            pen.dispose();
        } catch (TransformerException | RuntimeException | InternalError | LinkageError | StackOverflowError e) {
            return null;
        }
        return new Bitmap(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    }
}
