package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.runtime.internal.toml.Base64Packer;
import org.rig2d.runtime.internal.toml.Base64Unpacker;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** A mesh's {@code skin}: dense or sparse weights for each bone, or all of them packed. */
final class SkinCodec {
    private SkinCodec() {}

    static List<SkinBone> read(Table skin, int count, ReferenceReader links) {
        Cell bones = skin.find("bones");
        if (bones != null && bones.isText()) {
            return bones.guard(() -> unpack(bones, links));
        }
        return skin.each("bones", cell -> cell.table().build(table -> readBone(table, count, links)));
    }

    static void write(Mesh mesh, TableOut out, ReferenceWriter paths) {
        if (paths.writing().isPacked()
                && mesh.bones().stream().allMatch(bone -> bone.extras().isEmpty())) {
            out.put("bones", pack(mesh.bones(), paths));
        } else {
            out.put(
                    "bones",
                    mesh.bones().stream()
                            .map(bone -> writeBone(bone, mesh.vertexCount(), paths))
                            .toList());
        }
    }

    private static SkinBone readBone(Table table, int count, ReferenceReader links) {
        Ref bone = links.suggesting(table.need("path"));
        Cell cell = table.need("weights");
        float[] weights = cell.floats();
        for (int i = 0; i < weights.length; i++) {
            if (weights[i] < 0) {
                throw cell.error("weight %d is %s; use 0 or more".formatted(i + 1, weights[i]));
            }
        }
        Ints vertices = table.indices("vertices", count);
        Floats offsets = table.floats("offsets");
        if (!table.has("vertices")) {
            if (weights.length != count) {
                throw cell.error("there are %d weights for %d vertices; give one each, or list their vertices"
                        .formatted(weights.length, count));
            }
            int[] used = IntStream.range(0, count)
                    .filter(vertex -> weights[vertex] != 0 || !offsets.isEmpty())
                    .toArray();
            vertices = Ints.of(used);
            IntStream.range(0, used.length).forEach(i -> weights[i] = weights[used[i]]);
        }
        return new SkinBone(
                bone,
                vertices,
                Floats.of(table.has("vertices") ? weights : Arrays.copyOf(weights, vertices.size())),
                table.optional("bind", bind -> Affine.read(bind.vector(6, 6), 0)),
                offsets,
                table.flag("locked", false),
                table.rest());
    }

    private static TableOut writeBone(SkinBone bone, int count, ReferenceWriter paths) {
        SaveContext writing = paths.writing();
        TableOut out = new TableOut(bone.extras()).put("path", paths.of(bone.bone()));
        boolean plain = bone.offsets().isEmpty()
                && IntStream.range(0, bone.weights().size())
                        .allMatch(i -> bone.weights().get(i) != 0);
        boolean dense =
                writing.isBalaur() || (plain && writing.isDense(bone.vertices().size(), count));
        if (!dense) {
            out.put("vertices", Objects.requireNonNullElse(writing.array(bone.vertices(), 1), List.of()));
        }
        return out.put(
                        "weights",
                        Objects.requireNonNullElse(
                                writing.array(dense ? Floats.of(bone.denseWeights(count)) : bone.weights(), 1),
                                List.of()))
                .put("bind", bindOf(bone), Floats.EMPTY)
                .put("offsets", dense ? null : writing.array(bone.offsets(), 1), null)
                .put("locked", bone.locked() && writing.keepsEditorData(), false);
    }

    private static Floats bindOf(SkinBone bone) {
        Affine bind = bone.bind();
        return bind == null ? Floats.EMPTY : Floats.of(bind.a(), bind.b(), bind.c(), bind.d(), bind.x(), bind.y());
    }

    private static Base64Packer.Packed pack(List<SkinBone> bones, ReferenceWriter paths) {
        Base64Packer out = new Base64Packer().putCount(bones.size());
        bones.forEach(bone -> out.put(paths.of(bone.bone()))
                .put(bone.vertices())
                .put(bone.weights())
                .put(bindOf(bone))
                .put(bone.offsets()));
        return out.packed();
    }

    private static List<SkinBone> unpack(Cell cell, ReferenceReader links) {
        Base64Unpacker in = cell.unpack();
        List<SkinBone> bones = new ArrayList<>();
        for (int left = in.nextRecordCount(); left > 0; left--) {
            Ref bone = links.ref(in.nextText(), cell);
            Ints vertices = in.nextIndices();
            Floats weights = in.nextFloats();
            Floats bind = in.nextFloats();
            Checks.that(bind.isEmpty() || bind.size() == 6, "bind needs 6 numbers");
            bones.add(new SkinBone(
                    bone,
                    vertices,
                    weights,
                    bind.isEmpty() ? null : Affine.read(bind.toArray(), 0),
                    in.nextFloats(),
                    false,
                    Extras.EMPTY));
        }
        in.end();
        return bones;
    }
}
