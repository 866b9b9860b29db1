package org.rig2d.core.internal.property;

import org.rig2d.core.anim.Value;

/** Which values a property takes. */
public enum ValueShape {
    CALL("a call"),
    NUMBER("one number"),
    /** A third number is ignored. */
    VECTOR("2 or 3 numbers"),
    EULER("3 numbers, or the angle alone"),
    FOUR_NUMBERS("4 numbers"),
    SWITCH("true, false or one number"),
    NAME("a name"),
    DEFORM("a dx and a dy for each vertex"),
    /** Whatever the track's first key holds. */
    LIKE_FIRST("numbers, text or true and false, the same on every key");

    final String wanted;

    ValueShape(String wanted) {
        this.wanted = wanted;
    }

    boolean takes(Value first, Value value) {
        int count = value instanceof Value.Numbers ? value.numbers().size() : 0;
        return switch (this) {
            case CALL -> value instanceof Value.Call;
            case NUMBER -> count == 1;
            case VECTOR -> count == 2 || count == 3;
            case EULER -> count == 1 || count == 3;
            case FOUR_NUMBERS -> count == 4;
            case SWITCH -> count == 1 || value instanceof Value.Flag;
            case NAME -> value instanceof Value.Text;
            case DEFORM -> value instanceof Value.Deform;
            case LIKE_FIRST ->
                !(value instanceof Value.Call || value instanceof Value.Deform)
                        && first.getClass() == value.getClass()
                        && first.numbers().size() == value.numbers().size();
        };
    }
}
