package org.rig2d.core.internal.property;

import org.rig2d.core.RigException;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;

/** Which values each property takes. */
public final class ValueShapes {
    private ValueShapes() {}

    /** Refuses a value that does not suit the property, or, for a property that we do not know, the track's first. */
    public static void check(Property property, Value first, Value value) {
        int count = value instanceof Value.Numbers ? value.numbers().size() : 0;
        String wanted =
                switch (property.name()) {
                    case "" -> value instanceof Value.Call ? null : "a call";
                    case "position", "scale" -> count == 2 || count == 3 ? null : "2 or 3 numbers";
                    case "rotation_euler" -> count == 1 || count == 3 ? null : "3 numbers, or the angle alone";
                    case "rotation", "tint", "polygon/color" -> count == 4 ? null : "4 numbers";
                    case "position/x", "position/y", "scale/x", "scale/y", "skew", "angle", "z_index" ->
                        count == 1 ? null : "one number";
                    case "visible" -> count == 1 || value instanceof Value.Flag ? null : "true, false or one number";
                    case "slot/active" -> value instanceof Value.Text ? null : "a name";
                    case "polygon/deform" -> value instanceof Value.Deform ? null : "a dx and a dy for each vertex";
                    default -> isLike(first, value) ? null : "numbers, text or true and false, the same on every key";
                };
        if (wanted != null) {
            String what = property.equals(Property.METHOD) ? "a track with no property" : "'" + property + "'";
            throw new RigException("a key of %s needs %s".formatted(what, wanted));
        }
    }

    private static boolean isLike(Value first, Value value) {
        return !(value instanceof Value.Call)
                && !(value instanceof Value.Deform)
                && first.getClass() == value.getClass()
                && first.numbers().size() == value.numbers().size();
    }
}
