package org.rig2d.core.anim;

import java.util.List;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/** What a key holds. */
public sealed interface Value {
    /** Any count of numbers. */
    static Numbers of(float... numbers) {
        return new Numbers(Floats.of(numbers));
    }

    /** Two numbers: x and y. */
    static Numbers of(Vec2 vector) {
        return of(vector.x(), vector.y());
    }

    /** Four numbers: red, green, blue and alpha. */
    static Numbers of(Rgba color) {
        return of(color.r(), color.g(), color.b(), color.a());
    }

    /** Text, such as a slot's choice. */
    static Text of(String text) {
        return new Text(text);
    }

    /** On or off. */
    static Flag of(boolean on) {
        return new Flag(on);
    }

    /** Its numbers: a flag is 0 or 1, a deform its offsets; text and calls have none. */
    default Floats numbers() {
        return Floats.EMPTY;
    }

    /** One to four numbers. */
    record Numbers(Floats numbers) implements Value {
        public Numbers {
            if (numbers.isEmpty() || numbers.size() > 4) {
                throw new RigException("a value has %d numbers; use 1 to 4".formatted(numbers.size()));
            }
        }
    }

    /** Text, which is always stepped. */
    record Text(String text) implements Value {}

    /** On or off, which is always stepped. */
    record Flag(boolean on) implements Value {
        @Override
        public Floats numbers() {
            return Floats.of(on ? 1 : 0);
        }
    }

    /** A method key. Arguments are values as {@link org.rig2d.core.Extras} holds them. */
    record Call(String method, List<Object> args) implements Value {
        public Call {
            args = args.stream().map(Extras::normalise).toList();
        }
    }

    /**
     * Offsets that are added to a mesh's positions before skinning.
     *
     * @param numbers dx and dy of each vertex; vertices past the end stay put
     * @param corrections further offsets that hold for one bone's influence alone, as imported rigs have them
     */
    record Deform(Floats numbers, List<Correction> corrections) implements Value {
        public Deform {
            corrections = List.copyOf(corrections);
            Checks.that(numbers.size() % 2 == 0, "a deform needs a dx and a dy for each vertex");
        }

        /** A deform of a dx and a dy for each vertex, with no corrections. */
        public static Deform of(float... offsets) {
            return new Deform(Floats.of(offsets), List.of());
        }

        /** How far a vertex is moved; zero past the end of the numbers. */
        public Vec2 offsetOf(int vertex) {
            return 2 * vertex < numbers.size() ? numbers.point(vertex) : Vec2.ZERO;
        }
    }

    /** One bone's extra dx and dy for each of the ascending {@code vertices}. */
    record Correction(Ref bone, Ints vertices, Floats offsets) {
        public Correction {
            Checks.ascending("vertices", vertices);
            Checks.that(offsets.size() == 2 * vertices.size(), "offsets need a dx and a dy for each vertex");
        }

        /** How far a vertex is moved; zero if it is not listed. */
        public Vec2 offsetOf(int vertex) {
            int at = vertices.search(vertex);
            return at < 0 ? Vec2.ZERO : offsets.point(at);
        }
    }
}
