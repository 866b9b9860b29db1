package org.rig2d.runtime.internal.draw;

import java.util.Arrays;
import org.rig2d.core.internal.check.Checks;

/** The game's fragment code, which is empty for none, and the numbers that it reads. */
final class GameShader {
    static final int VECTORS = 32;

    final String source;
    final float[] values = new float[4 * VECTORS];
    private final boolean normals;

    GameShader(String source) {
        this.source = source;
        boolean named = false;
        for (int at = source.indexOf("normal"); at >= 0; at = source.indexOf("normal", at + 1)) {
            named |= !source.startsWith("normalize", at);
        }
        normals = named;
    }

    /** Normal maps are read only for code that names them. */
    boolean needsNormals() {
        return normals;
    }

    void setValues(float[] numbers) {
        Checks.that(Checks.given("the values", numbers).length <= values.length, "a shader takes at most 128 values");
        System.arraycopy(numbers, 0, values, 0, numbers.length);
        Arrays.fill(values, numbers.length, values.length, 0);
    }
}
