package org.rig2d.core.doc;

import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.math.Trig;

/** Which of its parent's rotation, scale and reflection a bone takes on. Its position always follows the parent. */
public enum Inherit {
    /** All three. */
    NORMAL,
    /** None of them. */
    ONLY_TRANSLATION,
    /** The scale alone. */
    NO_ROTATION_OR_REFLECTION,
    /** The rotation and the reflection. */
    NO_SCALE,
    /** The rotation, but neither scale nor reflection. */
    NO_SCALE_OR_REFLECTION,
    /** As {@link #NO_SCALE}, but an uneven scale or a skew above it does not turn it either: the angles add up. */
    ONLY_ROTATION;

    private static final float TINY = 1e-12f;

    /** The world matrix of a bone that inherits in this way. */
    public Affine compose(Affine parent, Transform local) {
        if (this == NORMAL) {
            return parent.times(local.matrix());
        }
        float[] frame = new float[6];
        parent.write(frame, 0);
        frame(frame, 0, Trig.cos(local.angle()), Trig.sin(local.angle()), frame, 0);
        Vec2 origin = parent.apply(local.position());
        Affine turned = Affine.read(frame, 0).times(local.matrix());
        return new Affine(turned.a(), turned.b(), turned.c(), turned.d(), origin.x(), origin.y());
    }

    /**
     * Writes the 2×2 matrix that stands in for the parent's when a bone's own rotation, scale and skew are applied, given
     * the cosine and sine of its local angle. Both are laid out as {@link Affine#write} does, and may overlay each other.
     */
    public void frame(float[] parent, int p, float cos, float sin, float[] out, int o) {
        float a = parent[p];
        float b = parent[p + 1];
        float c = parent[p + 2];
        float d = parent[p + 3];
        float determinant = a * d - b * c;
        switch (this) {
            case NORMAL -> set(out, o, a, b, c, d);
            case ONLY_TRANSLATION -> set(out, o, 1, 0, 0, 1);
            case ONLY_ROTATION -> {
                float length = (float) Math.sqrt(a * a + b * b);
                float x = length > TINY ? a / length : 1;
                float y = length > TINY ? b / length : 0;
                float side = determinant < 0 ? -1 : 1;
                set(out, o, x, y, -side * y, side * x);
            }
            case NO_ROTATION_OR_REFLECTION -> {
                // The parent's scale acts along the parent's own axes: R · diag(sx, sy) · R⁻¹, with sy from its area.
                float squared = a * a + b * b;
                float scaleX = (float) Math.sqrt(squared);
                float scaleY = squared > TINY ? Math.abs(determinant) / scaleX : (float) Math.sqrt(c * c + d * d);
                float x = squared > TINY ? a / scaleX : 1;
                float y = squared > TINY ? b / scaleX : 0;
                float mixed = (scaleX - scaleY) * x * y;
                set(out, o, scaleX * x * x + scaleY * y * y, mixed, mixed, scaleX * y * y + scaleY * x * x);
            }
            case NO_SCALE, NO_SCALE_OR_REFLECTION -> {
                // The bone points where the parent would send it, on unit axes at right angles; then its own turn is
                // undone.
                float x = a * cos + c * sin;
                float y = b * cos + d * sin;
                float length = (float) Math.sqrt(x * x + y * y);
                x = length > TINY ? x / length : cos;
                y = length > TINY ? y / length : sin;
                float side = this == NO_SCALE && determinant < 0 ? -1 : 1;
                set(
                        out,
                        o,
                        x * cos + side * y * sin,
                        y * cos - side * x * sin,
                        x * sin - side * y * cos,
                        y * sin + side * x * cos);
            }
        }
    }

    private static void set(float[] out, int o, float a, float b, float c, float d) {
        out[o] = a;
        out[o + 1] = b;
        out[o + 2] = c;
        out[o + 3] = d;
    }
}
