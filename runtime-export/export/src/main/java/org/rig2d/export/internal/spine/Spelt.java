package org.rig2d.export.internal.spine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.rig2d.core.Rgba;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.text.UniqueNames;

/** Numbers, colours and names as a Spine file has them. */
final class Spelt {
    static final double PIXELS = 100;
    static final double DEGREES = 180 / Math.PI;

    private Spelt() {}

    static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    static ArrayNode array() {
        return JsonNodeFactory.instance.arrayNode();
    }

    /** To so many decimals, and with no exponent. */
    static JsonNode number(double value, int decimals) {
        Checks.that(Double.isFinite(value), "a pose of this rig is too large to be written as numbers");
        BigDecimal rounded = BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .stripTrailingZeros();
        return DecimalNode.valueOf(rounded.setScale(Math.max(0, rounded.scale())));
    }

    static void put(ObjectNode json, String key, double value) {
        json.set(key, number(value, 5));
    }

    /** Leaves out what a reader takes for granted. */
    static void put(ObjectNode json, String key, double value, double unstated) {
        if (Math.abs(value - unstated) > 2e-5) {
            put(json, key, value);
        }
    }

    /** A new key. Its time is rounded down, so that it has taken effect on its own frame. */
    static ObjectNode key(ArrayNode timeline, double time) {
        ObjectNode key = timeline.addObject();
        put(key, "time", Math.floor(time * 1e5 + 0.05) / 1e5, 0);
        return key;
    }

    /** Puts a timeline or a group of them under a path of keys, unless it is empty. */
    static void nest(ObjectNode json, JsonNode value, String... path) {
        if (!value.isEmpty()) {
            ObjectNode group = json;
            for (int i = 0; i < path.length - 1; i++) {
                group = group.get(path[i]) instanceof ObjectNode inner ? inner : group.putObject(path[i]);
            }
            group.set(path[path.length - 1], value);
        }
    }

    static String hex(double... channels) {
        return Arrays.stream(channels)
                .mapToObj(channel -> "%02x".formatted(Math.round(255 * Math.max(0, Math.min(1, channel)))))
                .collect(Collectors.joining());
    }

    static String hex(Rgba color) {
        return hex(color.r(), color.g(), color.b(), color.a());
    }

    /** {@code NO_SCALE} as {@code noScale}. */
    static String camel(Enum<?> constant) {
        return Pattern.compile("_(.)")
                .matcher(constant.name().toLowerCase(Locale.ROOT))
                .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
    }

    /** The names of one kind of thing, of which no two may be alike. */
    static final class Names {
        private final Set<String> taken = new HashSet<>();

        /** Spine's readers take no empty name, C's end one at a NUL, and JavaScript's can't store {@code __proto__}. */
        String add(String wanted) {
            String valid = wanted.replaceAll("[\\p{Cc}\\p{Cs}]", "_");
            String name = UniqueNames.free(
                    valid.isBlank() || valid.equals("__proto__") ? "_" + valid : valid, taken::contains);
            taken.add(name);
            return name;
        }
    }
}
