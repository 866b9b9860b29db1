package org.rig2d.runtime.internal.codec;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Parameter;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** A rig's {@code [[parameters]]}, and a clip's {@code blend_space}. */
final class ParameterCodec {
    static final String BLEND_SPACE = "blend_space";

    private ParameterCodec() {}

    /** The document with the file's parameters. In a version 1 file, a list of any other shape is some game's own. */
    static Document read(Table top, Document document) {
        Cell list = top.entries().get("parameters");
        Cell version = top.entries().get("format_version");
        if (list == null || ((version == null || version.integer() == 1) && !looksLikeOurs(list))) {
            return document;
        }
        Document read = document;
        for (Cell cell : top.need("parameters").list()) {
            Document before = read;
            read = cell.table()
                    .build(table ->
                            before.withParameters(Stream.concat(before.parameters().stream(), Stream.of(read(table)))
                                    .toList()));
        }
        return read;
    }

    private static boolean looksLikeOurs(Cell list) {
        return list.isList()
                && !list.list().isEmpty()
                && list.list().stream()
                        .allMatch(cell -> cell.isTable()
                                && Stream.of("name", "min", "max").allMatch(cell.table()::has));
    }

    private static Parameter read(Table table) {
        String name = table.need("name").text();
        float min = table.number("min", 0);
        float max = table.number("max", 1);
        return new Parameter(
                name,
                min,
                max,
                table.number("default", Math.max(min, Math.min(max, 0))),
                table.flag("flips", false),
                table.rest());
    }

    static TableOut write(Parameter parameter) {
        return new TableOut(parameter.extras())
                .put("name", parameter.name())
                .put("min", parameter.min())
                .put("max", parameter.max())
                .put("default", parameter.defaultValue())
                .put("flips", parameter.flips(), false);
    }

    /** A clip's blend space, or null. A key of that name that lists no parameters or points is some game's own. */
    static @Nullable BlendSpace readSpace(Table clip, ReferenceReader links) {
        Cell cell = clip.entries().get(BLEND_SPACE);
        if (cell == null
                || !cell.isTable()
                || !(cell.table().has("points") || cell.table().has("parameters"))) {
            return null;
        }
        return clip.need(BLEND_SPACE).table().build(table -> {
            Cell named = table.need("parameters");
            List<String> names = named.oneOrMore().stream().map(links::name).toList();
            if (names.isEmpty() || names.size() > 2) {
                throw named.error("a blend space takes one or two parameters, not " + names.size());
            }
            List<BlendSpace.Point> points = table.rows("points", row -> readPoint(row, names.size(), links));
            return new BlendSpace(
                    names.get(0), names.size() == 1 ? "" : names.get(1), points, table.text("sync"), table.rest());
        });
    }

    private static BlendSpace.Point readPoint(Table row, int axes, ReferenceReader links) {
        String clip = row.get("clip", links::name, "");
        Cell at = row.need("at");
        float[] numbers = at.isList() ? at.floats() : new float[] {at.number()};
        if (numbers.length != axes) {
            throw at.error("'at' needs %s, one for each parameter".formatted(axes == 1 ? "1 number" : "2 numbers"));
        }
        return new BlendSpace.Point(clip, numbers[0], axes == 1 ? 0 : numbers[1]);
    }

    static TableOut write(BlendSpace space) {
        return new TableOut(space.extras())
                .put("parameters", space.parameters())
                .text("sync", space.sync())
                .rows(
                        "points",
                        space.points(),
                        (point, row) -> row.text("clip", point.clip())
                                .put("at", space.y().isEmpty() ? point.x() : List.of(point.x(), point.y())));
    }
}
