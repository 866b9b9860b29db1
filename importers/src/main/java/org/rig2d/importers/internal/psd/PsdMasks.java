package org.rig2d.importers.internal.psd;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.importers.internal.art.Box;
import org.rig2d.importers.internal.art.Coverage;

/** Reads a layer's painted mask and its vector mask. */
final class PsdMasks {
    private static final int DISABLED = 2;
    private static final int FROM_VECTOR = 8;
    private static final int HAS_PARAMETERS = 16;

    private final LayerRecord layer;
    private final Header header;
    private final List<Coverage> masks = new ArrayList<>();
    private double paintedDensity = 1;
    private double vectorDensity = 1;
    private boolean feathered;

    /** {@code shapeIsDrawn}: the layer's pixels already have the outline of its vector mask. */
    PsdMasks(LayerRecord layer, Header header, boolean shapeIsDrawn) {
        this.layer = layer;
        this.header = header;
        PsdSection data = layer.maskData.copy();
        boolean vectorDone = shapeIsDrawn;
        if (data.left() >= 18) {
            Box box = LayerRecord.readBox(data);
            int outside = data.u8();
            int flags = data.u8();
            // With both kinds of mask, the painted one is the "real" mask, and the first is what Photoshop drew.
            boolean hasReal = layer.hasChannel(LayerRecord.REAL_MASK) && data.left() >= 18;
            int realFlags = hasReal ? data.u8() : DISABLED;
            int realOutside = hasReal ? data.u8() : 255;
            Box realBox = hasReal ? LayerRecord.readBox(data) : Box.EMPTY;
            if ((flags & HAS_PARAMETERS) != 0) {
                readParameters(data);
            }
            if ((realFlags & DISABLED) == 0) {
                masks.add(coverage(layer.plane(LayerRecord.REAL_MASK, realBox), realBox, realOutside, paintedDensity));
            }
            boolean fromVector = (flags & FROM_VECTOR) != 0;
            if ((flags & DISABLED) == 0 && !hasReal && !(fromVector && vectorDone)) {
                masks.add(coverage(
                        layer.plane(LayerRecord.MASK, box), box, outside, fromVector ? vectorDensity : paintedDensity));
                vectorDone |= fromVector;
            }
        }
        PsdSection path = layer.blocks.get("vmsk", "vsms");
        if (path != null && !vectorDone) {
            drawVector(path);
        }
    }

    List<Coverage> all() {
        return masks;
    }

    boolean isFeathered() {
        return feathered;
    }

    private void readParameters(PsdSection data) {
        int present = data.u8();
        paintedDensity = (present & 1) == 0 ? 1 : data.u8() / 255.0;
        feathered = (present & 2) != 0 && data.f64() > 0;
        vectorDensity = (present & 4) == 0 ? 1 : data.u8() / 255.0;
        feathered |= (present & 8) != 0 && data.f64() > 0;
    }

    private static Coverage coverage(byte @Nullable [] plane, Box box, int outside, double density) {
        return (x, y) -> 1
                - density
                        * (1
                                - (plane != null && box.contains(x, y) ? plane[box.indexOf(x, y)] & 0xff : outside)
                                        / 255.0);
    }

    private void drawVector(PsdSection path) {
        path.skip(4);
        int flags = path.i32();
        if ((flags & 4) != 0) {
            return;
        }
        Box box = layer.box.isEmpty() ? new Box(0, 0, header.width(), header.height()) : layer.box;
        byte[] plane = new VectorMask(path, header).draw(box);
        boolean inverted = (flags & 1) != 0;
        for (int i = 0; inverted && i < plane.length; i++) {
            plane[i] = (byte) ~plane[i];
        }
        masks.add(coverage(plane, box, inverted ? 255 : 0, vectorDensity));
    }
}
