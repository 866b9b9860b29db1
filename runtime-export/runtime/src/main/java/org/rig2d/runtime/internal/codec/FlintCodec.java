package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Floats;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.text.Decimals;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.runtime.internal.files.FilePaths;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** Tracks as {@code *.anim.toml} files spell them: a typed target, {@code keyframes}, and rotations in degrees. */
final class FlintCodec {
    private static final List<String> TYPES = List.of("Position", "Rotation", "Scale", "CustomFloat");
    private static final List<Property> PROPERTIES = List.of(Property.POSITION, Property.ANGLE, Property.SCALE);
    private static final List<String> CURVE_NAMES = List.of("Step", "Linear", "CubicSpline");
    private static final List<Interpolation> CURVES =
            List.of(Interpolation.STEP, Interpolation.LINEAR, Interpolation.HERMITE);

    private record Aim(Ref node, Property property) {}

    private FlintCodec() {}

    static boolean isFlintFile(String file) {
        return FilePaths.endsWith(file, ".anim.toml");
    }

    static Track read(Table track, ReferenceReader links) {
        track.need("target");
        Aim aim = Objects.requireNonNull(track.child("target", target -> readAim(target, links)));
        Interpolation interpolation = track.get(
                "interpolation", cell -> CURVES.get(indexOf(cell, "interpolation", CURVE_NAMES)), Interpolation.LINEAR);
        List<Key> keys = track.each(
                "keyframes",
                cell -> cell.table()
                        .build(key -> Key.of(
                                        key.need("time").number(),
                                        new Value.Numbers(readNumbers(key, "value", aim.property)))
                                .withTangentIn(
                                        key.has("in_tangent")
                                                ? readNumbers(key, "in_tangent", aim.property)
                                                : Floats.EMPTY)
                                .withTangentOut(
                                        key.has("out_tangent")
                                                ? readNumbers(key, "out_tangent", aim.property)
                                                : Floats.EMPTY)
                                .withEase(key.choice("ease", Ease.LINEAR))
                                .withExtras(key.rest())));
        return new Track(aim.node, aim.property, interpolation, keys, track.rest());
    }

    /** Other tracks stand in the same file in the library's spelling. */
    static boolean canSpell(Track track) {
        boolean vector = PROPERTIES.contains(track.property());
        return (vector || track.property().name().matches("[^/]+/.+"))
                && CURVES.contains(track.interpolation())
                && track.keys().stream()
                        .allMatch(key -> key.value() instanceof Value.Numbers
                                && (vector || key.value().numbers().size() == 1)
                                && key.interpolation() == null
                                && key.handleIn().isEmpty()
                                && key.handleOut().isEmpty()
                                && Stream.of(key.tangentIn(), key.tangentOut())
                                        .allMatch(tangent -> tangent.isEmpty()
                                                || tangent.size()
                                                        == key.value().numbers().size()));
    }

    static TableOut write(Track track, ReferenceWriter paths) {
        Property property = track.property();
        TableOut out = new TableOut(track.extras())
                .put("interpolation", CURVE_NAMES.get(CURVES.indexOf(track.interpolation())));
        TableOut target = out.child("target");
        if (PROPERTIES.contains(property)) {
            target.put("type", TYPES.get(PROPERTIES.indexOf(property)));
        } else {
            String[] parts = property.name().split("/", 2);
            target.put("type", "CustomFloat").put("component", parts[0]).put("field", parts[1]);
        }
        target.text("node", paths.target(track.target()));
        return out.put(
                "keyframes",
                track.keys().stream()
                        .map(key -> {
                            TableOut row = new TableOut(key.extras()).put("time", key.time());
                            writeNumbers(row, "value", key.value().numbers(), property);
                            writeNumbers(row, "in_tangent", key.tangentIn(), property);
                            writeNumbers(row, "out_tangent", key.tangentOut(), property);
                            return row.put("ease", key.ease(), Ease.LINEAR);
                        })
                        .toList());
    }

    private static Aim readAim(Table target, ReferenceReader links) {
        int type = indexOf(target.need("type"), "target type", TYPES);
        Property property = type < PROPERTIES.size()
                ? PROPERTIES.get(type)
                : TrackCodec.property(target.need("component").text() + "/"
                        + target.need("field").text());
        return new Aim(links.target(target.text("node"), target.get("node", cell -> cell, target.cell())), property);
    }

    private static int indexOf(Cell cell, String what, List<String> names) {
        String name = cell.text().replace("_", "");
        return cell.guard(() -> IntStream.range(0, names.size())
                .filter(i -> names.get(i).equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown(what, cell.text(), names)));
    }

    private static Floats readNumbers(Table key, String name, Property property) {
        Cell cell = key.need(name);
        if (property.equals(Property.ANGLE)) {
            key.euler(name);
            List<Cell> angles = cell.oneOrMore();
            if (angles.size() == 3
                    && (angles.get(0).number() != 0 || angles.get(1).number() != 0)) {
                cell.warn("only the third angle turns a 2D rig; the first two are kept but have no effect");
            }
            return Floats.of(
                    (float) Math.toRadians(angles.get(angles.size() - 1).exactNumber()));
        }
        if (PROPERTIES.contains(property)) {
            return Floats.of(cell.vector(2, 3));
        }
        return Floats.of(cell.isList() ? cell.vector(1, 3)[0] : cell.number());
    }

    private static void writeNumbers(TableOut key, String name, Floats numbers, Property property) {
        if (numbers.isEmpty()) {
            return;
        }
        float first = numbers.get(0);
        if (property.equals(Property.ANGLE)) {
            List<Object> angles = new ArrayList<>(key.kept(name) instanceof List<?> tilt ? tilt : List.of(0f, 0f));
            angles.add(Decimals.shortest(Math.toDegrees(first), degrees -> (float) Math.toRadians(degrees) == first)
                    .doubleValue());
            key.put(name, angles);
        } else {
            key.put(name, PROPERTIES.contains(property) ? numbers : Floats.of(first, 0, 0));
        }
    }
}
