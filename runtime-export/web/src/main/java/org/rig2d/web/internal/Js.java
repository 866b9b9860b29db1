package org.rig2d.web.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Value;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.typedarrays.Uint8Array;

/** The conversions between JavaScript's values and Java's, which the generated bindings call. */
public final class Js {
    /** The classes that stand for Java's objects, which live in {@code handles.js}. */
    public interface Handles extends JSObject {
        /** The one JavaScript object for a Java one, made on first use. */
        JSObject wrap(int type, Object java);

        /** The Java object that a JavaScript one stands for or was adapted to, or null. */
        @Nullable
        Object unwrap(JSObject script);

        void adapt(JSObject script, Object java);
    }

    @SuppressWarnings("NullAway.Init")
    private static Handles handles;

    private Js() {}

    public static void start(Handles given) {
        handles = given;
    }

    @JSBody(params = "value", script = "return value === null || value === undefined;")
    public static native boolean isAbsent(@Nullable JSObject value);

    @JSBody(script = "return {};")
    public static native JSObject object();

    @JSBody(
            params = {"object", "key"},
            script = "return object[key];")
    public static native JSObject get(JSObject object, String key);

    @JSBody(
            params = {"object", "key", "value"},
            script = "object[key] = value; return object;")
    public static native JSObject with(JSObject object, String key, @Nullable JSObject value);

    /** A function stands for an interface of one method. */
    @JSBody(
            params = {"value", "method"},
            script = "if (typeof value !== 'function') return value; var o = {}; o[method] = value; return o;")
    public static native JSObject callable(JSObject value, String method);

    @JSBody(params = "value", script = "return Array.isArray(value) || ArrayBuffer.isView(value);")
    private static native boolean isList(JSObject value);

    public static @Nullable JSObject wrap(int type, @Nullable Object java) {
        return java == null ? null : handles.wrap(type, java);
    }

    public static <T> T unwrap(JSObject script, Class<T> type, String name) {
        Object java = isAbsent(script) ? null : handles.unwrap(script);
        require(type.isInstance(java), name);
        return type.cast(Objects.requireNonNull(java));
    }

    /** The same Java object each time, so that a listener can be taken off again. */
    public static <T> T adapter(JSObject script, Class<T> type, Function<JSObject, T> adapt) {
        Object known = handles.unwrap(script);
        if (known != null && type.isInstance(known)) {
            return type.cast(known);
        }
        T made = adapt.apply(script);
        handles.adapt(script, made);
        return made;
    }

    public static double number(JSObject value) {
        require(is(value, "number"), "a number");
        return ((JSNumber) value).doubleValue();
    }

    public static boolean flag(JSObject value) {
        require(is(value, "boolean"), "true or false");
        return ((JSBoolean) value).booleanValue();
    }

    public static String text(JSObject value) {
        require(is(value, "string"), "a string");
        return ((JSString) value).stringValue();
    }

    public static @Nullable JSObject of(@Nullable String text) {
        return text == null ? null : JSString.valueOf(text);
    }

    public static JSObject of(double number) {
        return JSNumber.valueOf(number);
    }

    public static JSObject of(boolean flag) {
        return JSBoolean.valueOf(flag);
    }

    /** An enum's constant is its name in lower case, as in a file. */
    public static <E extends Enum<E>> E constant(JSObject value, E[] constants) {
        String name = text(value);
        List<String> names = new ArrayList<>();
        for (E constant : constants) {
            if (nameOf(constant).equals(name)) {
                return constant;
            }
            names.add(nameOf(constant));
        }
        throw new RigException("'" + name + "' is not one of " + String.join(", ", names));
    }

    public static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static <T> List<T> list(JSObject value, Function<JSObject, T> item) {
        require(isList(value), "an array");
        JSArray<JSObject> array = value.cast();
        List<T> items = new ArrayList<>();
        for (int i = 0; i < array.getLength(); i++) {
            items.add(item.apply(array.get(i)));
        }
        return items;
    }

    public static <T> JSObject array(Collection<? extends T> items, Function<T, @Nullable JSObject> item) {
        JSArray<@Nullable JSObject> array = new JSArray<>();
        items.forEach(each -> array.push(item.apply(each)));
        return array;
    }

    public static float[] floats(JSObject value) {
        require(isList(value), "an array of numbers");
        return typedFloats(value).copyToJavaArray();
    }

    @JSBody(params = "value", script = "return value instanceof Float32Array ? value : Float32Array.from(value);")
    private static native Float32Array typedFloats(JSObject value);

    public static byte[] bytes(JSObject value) {
        Uint8Array given = value.cast();
        return new Int8Array(given.getBuffer(), given.getByteOffset(), given.getByteLength()).copyToJavaArray();
    }

    public static JSObject of(byte[] bytes) {
        return new Uint8Array(Int8Array.copyFromJavaArray(bytes).getBuffer());
    }

    /** A string, true or false, a number, or an array of numbers. */
    public static Value value(JSObject value) {
        if (is(value, "string")) {
            return Value.of(text(value));
        }
        if (is(value, "boolean")) {
            return Value.of(flag(value));
        }
        return is(value, "number") ? Value.of((float) number(value)) : Value.of(floats(value));
    }

    public static JSObject of(Value value) {
        if (value instanceof Value.Text text) {
            return JSString.valueOf(text.text());
        }
        if (value instanceof Value.Flag flag) {
            return of(flag.on());
        }
        float[] numbers = value.numbers().toArray();
        return numbers.length == 1 ? of(numbers[0]) : Float32Array.copyFromJavaArray(numbers);
    }

    /** An argument of an event, as a file holds it. */
    public static @Nullable JSObject plain(@Nullable Object value) {
        if (value instanceof Number number) {
            return of(number.doubleValue());
        }
        if (value instanceof Boolean flag) {
            return of(flag.booleanValue());
        }
        if (value instanceof List<?> items) {
            return Js.<Object>array(items, Js::plain);
        }
        if (value instanceof Extras table) {
            JSObject object = object();
            table.entries().forEach((key, each) -> with(object, key, plain(each)));
            return object;
        }
        return value == null ? null : of(value.toString());
    }

    /** A direct buffer from its position to its limit, which JavaScript must not keep. */
    public static JSObject view(ByteBuffer buffer) {
        Uint8Array all = Uint8Array.fromJavaBuffer(buffer);
        return new Uint8Array(all.getBuffer(), all.getByteOffset() + buffer.position(), buffer.remaining());
    }

    @JSBody(
            params = {"order", "a", "b"},
            script = "return Math.sign(order(a, b));")
    public static native int compare(JSObject order, JSObject a, JSObject b);

    /** Sixteen digits, as the command line prints a digest. */
    public static String hex(long bits) {
        String digits = Long.toHexString(bits);
        return "0".repeat(16 - digits.length()) + digits;
    }

    private static boolean is(JSObject value, String type) {
        return JSObjects.typeOf(value).equals(type);
    }

    private static void require(boolean holds, String wanted) {
        if (!holds) {
            throw new RigException("a value of the wrong type stands where " + wanted + " is needed");
        }
    }
}
