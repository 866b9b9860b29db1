package org.rig2d.importers.internal.psd;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.art.Box;

/** Draws the paths of a vector mask, each combined with those before it by its operation. */
final class VectorMask {
    private static final int RECORD_BYTES = 26;
    private static final int CONTINUES = -1;
    private static final int EXCLUDE = 0;
    private static final int SUBTRACT = 2;
    private static final int INTERSECT = 3;
    private static final int NON_ZERO = 2;

    private record Shape(int operation, Path2D outline) {}

    private final Header header;
    private final List<Shape> shapes = new ArrayList<>();
    private boolean startsFull;

    VectorMask(PsdSection records, Header header) {
        this.header = header;
        while (records.left() >= RECORD_BYTES) {
            PsdSection entry = records.take(RECORD_BYTES, "a vector mask");
            int kind = entry.u16();
            int knots = entry.u16();
            int operation = entry.i16();
            if (kind == 8) {
                startsFull = knots == 1;
            } else if ((kind == 0 || kind == 3) && knots > 0) {
                if (operation != CONTINUES || shapes.isEmpty()) {
                    int rule = entry.u16() == NON_ZERO ? Path2D.WIND_NON_ZERO : Path2D.WIND_EVEN_ODD;
                    shapes.add(new Shape(operation, new Path2D.Double(rule)));
                }
                addSubpath(
                        records.take((long) knots * RECORD_BYTES, "a vector mask"),
                        knots,
                        shapes.get(shapes.size() - 1).outline());
            }
        }
        // The file's own flag counts only for a mask with no path. A first path that takes away needs something to.
        if (!shapes.isEmpty()) {
            startsFull = shapes.get(0).operation() == SUBTRACT || shapes.get(0).operation() == INTERSECT;
        }
    }

    /** How much of each pixel of the box shows, from 0 to 255. */
    byte[] draw(Box box) {
        ImportLimits.checkImage(box.width(), box.height());
        BufferedImage image = new BufferedImage(box.width(), box.height(), BufferedImage.TYPE_BYTE_GRAY);
        byte[] drawn = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        byte[] plane = new byte[drawn.length];
        Arrays.fill(plane, (byte) (startsFull ? 255 : 0));
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.translate(-box.left(), -box.top());
        pen.setColor(Color.WHITE);
        for (Shape shape : shapes) {
            pen.fill(shape.outline());
            Box changed = shape.operation() == INTERSECT ? box : within(box, shape.outline());
            for (int y = changed.top(); y < changed.bottom() && !changed.isEmpty(); y++) {
                int start = box.indexOf(changed.left(), y);
                for (int i = start; i < start + changed.width(); i++) {
                    plane[i] = (byte) combined(shape.operation(), plane[i] & 0xff, drawn[i] & 0xff);
                    drawn[i] = 0;
                }
            }
        }
        pen.dispose();
        return plane;
    }

    private static Box within(Box box, Path2D outline) {
        var bounds = outline.getBounds();
        return box.intersection(new Box(bounds.x, bounds.y, bounds.width, bounds.height));
    }

    private static int combined(int operation, int before, int shape) {
        int both = (before * shape + 127) / 255;
        return switch (operation) {
            case EXCLUDE -> before + shape - 2 * both;
            case SUBTRACT -> before - both;
            case INTERSECT -> both;
            default -> before + shape - both;
        };
    }

    /** A knot is the handle before it, itself and the handle after it: y then x, as 8.24 shares of the canvas. */
    private void addSubpath(PsdSection records, int count, Path2D shape) {
        double[][] knots = new double[count][6];
        for (double[] knot : knots) {
            records.skip(2);
            for (int i = 0; i < 6; i += 2) {
                knot[i + 1] = Math.scalb((double) records.i32(), -24) * header.height();
                knot[i] = Math.scalb((double) records.i32(), -24) * header.width();
            }
        }
        shape.moveTo(knots[0][2], knots[0][3]);
        for (int i = 0; i < count; i++) {
            double[] next = knots[(i + 1) % count];
            shape.curveTo(knots[i][4], knots[i][5], next[0], next[1], next[2], next[3]);
        }
        shape.closePath();
    }
}
