package org.rig2d.importers.internal.dragonbones;

import java.util.stream.Stream;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Transform;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.ImportedTexture;

/** Turns the file's placements and colours into ours. */
final class AxisConversion {
    private AxisConversion() {}

    /** x, y, angle, skew, scale x and scale y, in units and radians, with y up. */
    static double[] numbers(Json transform) {
        boolean split = transform.has("rotate") || transform.has("skew");
        double angle = transform.get(split ? "rotate" : "skY").number(0);
        // The skew is the difference of the two axes' angles, which must be taken before either is wrapped.
        double skew =
                split ? transform.get("skew").number(0) : transform.get("skX").number(0) - angle;
        return new double[] {
            transform.get("x").number(0) / ImportedTexture.PIXELS_A_UNIT,
            -transform.get("y").number(0) / ImportedTexture.PIXELS_A_UNIT,
            radians(wrapped(angle)),
            radians(wrapped(skew)),
            transform.get("scX").number(1),
            transform.get("scY").number(1)
        };
    }

    static Transform transform(Json transform) {
        double[] n = numbers(transform);
        return new Transform(Vec2.of(n[0], n[1]), (float) n[2], Vec2.of(n[4], n[5]), (float) n[3]);
    }

    /** Six numbers of a list, as a matrix between spaces whose y runs up. */
    static Affine matrix(double[] numbers, int at) {
        return Affine.of(
                numbers[at],
                -numbers[at + 1],
                -numbers[at + 2],
                numbers[at + 3],
                numbers[at + 4] / ImportedTexture.PIXELS_A_UNIT,
                -numbers[at + 5] / ImportedTexture.PIXELS_A_UNIT);
    }

    static double radians(double clockwiseDegrees) {
        return -Math.toRadians(clockwiseDegrees);
    }

    /** Above -180, and up to 180. */
    static double wrapped(double degrees) {
        return degrees - 360 * Math.ceil((degrees - 180 - 1e-9) / 360);
    }

    /** Red, green, blue and alpha. Offsets, which a tint can't add, get a warning. */
    static double[] color(Json color, String slot, RigBuilder rig) {
        if (Stream.of("rO", "gO", "bO", "aO").anyMatch(key -> color.get(key).number(0) != 0)) {
            rig.warn("colour offsets are left out of the slots", slot);
        }
        return Stream.of("rM", "gM", "bM", "aM")
                .mapToDouble(key -> color.get(key).number(100) / 100)
                .toArray();
    }
}
