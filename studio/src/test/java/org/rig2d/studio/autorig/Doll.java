package org.rig2d.studio.autorig;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;

/** Art made of round strokes, one layer after another, on a canvas four units square about the origin. */
final class Doll {
    private static final int SIDE = 400;

    final Map<String, Bitmap> images = new HashMap<>();
    final Textures textures = images::get;
    Document document = Document.empty("Doll");

    /** Each stroke is a radius, then x and y of each point. */
    Doll layer(String name, double[]... strokes) {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        paint(image, Color.WHITE, 0, strokes);
        return with(name, image);
    }

    /** One picture, in which each stroke has its colour and a black line round it. */
    Doll inked(List<Color> colours, double[]... strokes) {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < strokes.length; i++) {
            paint(image, Color.BLACK, 0.02, strokes[i]);
            paint(image, colours.get(i % colours.size()), 0, strokes[i]);
        }
        return with("drawing", image);
    }

    /** One picture, of strokes over an opaque grey one. */
    Doll onShadow(double[] shadow, double[]... strokes) {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        paint(image, Color.DARK_GRAY, 0, shadow);
        paint(image, Color.ORANGE, 0, strokes);
        return with("drawing", image);
    }

    private static void paint(BufferedImage image, Color colour, double wider, double[]... strokes) {
        Graphics2D pen = image.createGraphics();
        pen.setColor(colour);
        pen.translate(SIDE / 2, SIDE / 2);
        pen.scale(100, -100);
        for (double[] stroke : strokes) {
            pen.setStroke(
                    new BasicStroke((float) (2 * (stroke[0] + wider)), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            for (int i = 3; i < stroke.length; i += 2) {
                pen.draw(new Line2D.Double(stroke[i - 2], stroke[i - 1], stroke[i], stroke[i + 1]));
            }
        }
    }

    private Doll with(String name, BufferedImage image) {
        String texture = images.size() + ".png";
        images.put(texture, new Bitmap(SIDE, SIDE, image.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE)));
        document = NodeEdits.add(document, document.root().id(), name, node -> node.withPolygon(Polygon.of(texture)))
                .document();
        return this;
    }

    static double[] stroke(double... radiusThenPoints) {
        return radiusThenPoints;
    }

    static double[] head() {
        return stroke(0.4, 0, 1.4, 0, 1.41);
    }

    static double[] torso() {
        return stroke(0.33, 0, 0, 0, 0.75);
    }

    static double[] arm(int side) {
        return stroke(0.1, 0.25 * side, 0.75, 0.8 * side, 0.55, 1.35 * side, 0.3);
    }

    static double[] leg(int side) {
        return stroke(0.12, 0.2 * side, -0.1, 0.35 * side, -0.9, 0.45 * side, -1.7, 0.45 * side + 0.25, -1.7);
    }

    static Doll flat() {
        return new Doll().layer("drawing", head(), torso(), arm(1), arm(-1), leg(1), leg(-1));
    }

    AutoRig proposal() {
        return AutoRig.of(document, textures, AutoRig.Kind.AUTO);
    }

    RigAsset compiled(Document rig) {
        return RigAsset.of(Triangulation.of(rig), textures);
    }
}
