package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.runtime.internal.toml.Base64Packer;
import org.rig2d.runtime.internal.toml.Base64Unpacker;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** The value of a deform key: an offset for every vertex, or only for those that move. */
final class DeformCodec {
    private DeformCodec() {}

    static Value.Deform read(Table key, ReferenceReader links) {
        Cell value = key.need("value");
        Floats offsets = Floats.of(value.floats());
        if (key.has("vertices")) {
            Ints vertices = key.indices("vertices", Limits.VERTICES);
            offsets = spread(
                    vertices,
                    offsets,
                    key.integer("vertex_count", vertices.stream().max().orElse(-1) + 1),
                    value);
        }
        return new Value.Deform(
                offsets,
                key.rows(
                        "corrections",
                        row -> new Value.Correction(
                                links.ref(row.need("bone")),
                                row.indices("vertices", Limits.VERTICES),
                                row.floats("offsets"))));
    }

    static void write(Value.Deform deform, TableOut key, ReferenceWriter paths) {
        int count = deform.numbers().size() / 2;
        Ints moved = moved(deform);
        boolean dense = paths.writing().isDense(moved.size(), count);
        if (!dense) {
            key.put("vertex_count", count).put("vertices", array(paths.writing().array(moved, 1)));
        }
        key.put("value", array(paths.writing().array(dense ? deform.numbers() : offsetsOf(deform, moved), 1)))
                .rows(
                        "corrections",
                        deform.corrections(),
                        (correction, row) -> row.put("bone", paths.of(correction.bone()))
                                .put("vertices", correction.vertices())
                                .put("offsets", correction.offsets()));
    }

    static void pack(Value.Deform deform, Base64Packer out, ReferenceWriter paths) {
        Ints moved = moved(deform);
        out.putCount(deform.numbers().size() / 2)
                .put(moved)
                .put(offsetsOf(deform, moved))
                .putCount(deform.corrections().size());
        deform.corrections()
                .forEach(correction -> out.put(paths.of(correction.bone()))
                        .put(correction.vertices())
                        .put(correction.offsets()));
    }

    static Value.Deform unpack(Base64Unpacker in, Cell cell, ReferenceReader links) {
        int count = in.nextCount();
        Floats offsets = spread(in.nextIndices(), in.nextFloats(), count, cell);
        List<Value.Correction> corrections = new ArrayList<>();
        for (int left = in.nextRecordCount(); left > 0; left--) {
            corrections.add(new Value.Correction(links.ref(in.nextText(), cell), in.nextIndices(), in.nextFloats()));
        }
        return new Value.Deform(offsets, corrections);
    }

    private static Object array(@Nullable Object written) {
        return written == null ? List.of() : written;
    }

    private static Ints moved(Value.Deform deform) {
        return Ints.of(IntStream.range(0, deform.numbers().size() / 2)
                .filter(vertex -> !deform.offsetOf(vertex).equals(Vec2.ZERO))
                .toArray());
    }

    private static Floats offsetsOf(Value.Deform deform, Ints vertices) {
        return Floats.ofPoints(vertices.stream().mapToObj(deform::offsetOf).toList());
    }

    private static Floats spread(Ints vertices, Floats offsets, int count, Cell at) {
        Checks.that(count >= 0 && count <= Limits.VERTICES, "vertex_count runs from 0 to " + Limits.VERTICES);
        Checks.vertices("vertices", vertices, count);
        if (offsets.size() != 2 * vertices.size()) {
            throw at.error("there are %d numbers for %d vertices; give a dx and a dy for each"
                    .formatted(offsets.size(), vertices.size()));
        }
        at.spend(2L * count);
        float[] all = new float[2 * count];
        for (int i = 0; i < vertices.size(); i++) {
            all[2 * vertices.get(i)] = offsets.get(2 * i);
            all[2 * vertices.get(i) + 1] = offsets.get(2 * i + 1);
        }
        return Floats.of(all);
    }
}
