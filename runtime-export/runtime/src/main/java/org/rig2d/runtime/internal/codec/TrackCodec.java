package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** A track and its keys. */
final class TrackCodec {
    private TrackCodec() {}

    static Track read(Table table, ReferenceReader links) {
        Property property = property(table.text("property"));
        Ref target = target(table.text("target"), table.get("target", cell -> cell, table.cell()), property, links);
        List<Key> keys = new ArrayList<>();
        for (Cell cell : table.need("keys").list()) {
            keys.add(cell.table().build(row -> {
                Key key = readKey(row, property, links);
                TrackProperties.check(property, (keys.isEmpty() ? key : keys.get(0)).value(), key.value());
                return key;
            }));
        }
        return new Track(target, property, table.choice("interpolation", Interpolation.LINEAR), keys, table.rest());
    }

    static TableOut write(Track track, ReferenceWriter paths) {
        return new TableOut(track.extras())
                .text("target", target(track, paths))
                .text(
                        "property",
                        paths.writing().isBalaur() && track.property().equals(Property.SKEW)
                                ? "transform/skew"
                                : track.property().name())
                .put("interpolation", track.interpolation(), Interpolation.LINEAR)
                .put(
                        "keys",
                        track.keys().stream()
                                .map(key -> writeKey(key, track.property(), paths))
                                .toList());
    }

    /** The transform's properties may be spelt like any other component's, as {@code transform/skew}. */
    static Property property(String name) {
        return new Property(
                name.startsWith("transform/") && name.length() > "transform/".length()
                        ? name.substring("transform/".length())
                        : name);
    }

    /** A track of values is always linked, so that edits find it; a call needs no node. */
    static Ref target(String path, Cell at, Property property, ReferenceReader links) {
        return property.equals(Property.METHOD) ? links.ref(path, at) : links.target(path, at);
    }

    static String target(Track track, ReferenceWriter paths) {
        return track.property().equals(Property.METHOD) ? paths.of(track.target()) : paths.target(track.target());
    }

    static Value.Call readCall(Table table) {
        return new Value.Call(table.need("call").text(), table.each("args", Cell::plain));
    }

    static TableOut writeCall(Value.Call call, TableOut out) {
        return out.put("call", call.method()).list("args", call.args());
    }

    static @Nullable Object oneOrMore(Floats numbers) {
        return numbers.isEmpty() ? null : numbers.size() == 1 ? (Object) numbers.get(0) : numbers;
    }

    private static Key readKey(Table table, Property property, ReferenceReader links) {
        return new Key(
                table.need("time").number(),
                readValue(table, property, links),
                table.choice("ease", Ease.LINEAR),
                table.optional("interpolation", cell -> cell.choice(Interpolation.class)),
                table.floats("handle_in"),
                table.floats("handle_out"),
                table.floats("tangent_in"),
                table.floats("tangent_out"),
                table.rest());
    }

    private static Value readValue(Table table, Property property, ReferenceReader links) {
        if (property.equals(Property.METHOD)) {
            if (table.has("value") && !table.has("call")) {
                throw table.need("value").error("this key has a value, but its track has no 'property'");
            }
            return readCall(table);
        }
        if (table.has("call")) {
            throw table.need("call")
                    .error("a call belongs in a track with no property, not in one of '%s'".formatted(property));
        }
        if (property.equals(Property.DEFORM)) {
            return DeformCodec.read(table, links);
        }
        Cell value = table.need("value");
        if (value.isText()) {
            return property.equals(Property.TINT)
                            || property.equals(Property.COLOR)
                            || property.equals(Property.DARK_COLOR)
                    ? Value.of(value.color())
                    : Value.of(value.text());
        }
        return value.isFlag() ? Value.of(value.flag()) : Value.of(value.floats());
    }

    private static TableOut writeKey(Key key, Property property, ReferenceWriter paths) {
        TableOut out = new TableOut(key.extras()).inline().put("time", key.time());
        Value value = key.value();
        if (value instanceof Value.Call call) {
            writeCall(call, out);
        } else if (value instanceof Value.Deform deform) {
            DeformCodec.write(deform, out, paths);
        } else if (value instanceof Value.Text text) {
            out.put("value", text.text());
        } else if (value instanceof Value.Flag flag
                && !(paths.writing().isBalaur() && property.equals(Property.VISIBLE))) {
            out.put("value", flag.on());
        } else {
            out.put(
                    "value",
                    oneOrMore(paths.writing().isBalaur() ? threeWide(property, value.numbers()) : value.numbers()),
                    null);
        }
        return out.put("ease", key.ease(), Ease.LINEAR)
                .put("interpolation", key.interpolation(), null)
                .put("handle_in", key.handleIn(), Floats.EMPTY)
                .put("handle_out", key.handleOut(), Floats.EMPTY)
                .put("tangent_in", oneOrMore(key.tangentIn()), null)
                .put("tangent_out", oneOrMore(key.tangentOut()), null);
    }

    /** A transform's vectors as engines with a third axis need them. */
    private static Floats threeWide(Property property, Floats numbers) {
        if (numbers.size() == 2 && (property.equals(Property.POSITION) || property.equals(Property.SCALE))) {
            return Floats.of(numbers.get(0), numbers.get(1), property.equals(Property.SCALE) ? 1 : 0);
        }
        return numbers.size() == 1 && property.equals(Property.ROTATION_EULER)
                ? Floats.of(0, 0, numbers.get(0))
                : numbers;
    }
}
