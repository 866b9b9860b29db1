package org.rig2d.runtime.internal.codec;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** The {@code mesh} asset. Its link starts from the polygon's node, and its bones from the skeleton. */
final class MeshCodec {
    private MeshCodec() {}

    static Mesh read(Table table, ReferenceReader links, ReferenceReader skeleton) {
        LoadContext.expect(table, "mesh");
        Ref link = links.ref(table, "link");
        Floats positions = link.isEmpty() || table.has("positions") ? readPositions(table) : Floats.EMPTY;
        int count = positions.size() / 2;
        if (count > Limits.VERTICES) {
            throw table.need("positions")
                    .error("the mesh has %d vertices; the limit is %d".formatted(count, Limits.VERTICES));
        }
        table.optional("uvs", cell -> cell.rowWidth(2, 2));
        table.optional("indices", cell -> cell.rowWidth(3, 3));
        List<SkinBone> bones = table.child("skin", skin -> SkinCodec.read(skin, count, skeleton));
        return new Mesh(
                positions,
                table.integer("internal", 0),
                table.indices("islands", count),
                table.indices("holes", count),
                table.each("polygons", loop -> readLoop(loop, count)),
                table.indices("indices", count),
                table.indices("edges", count),
                table.floats("uvs"),
                bones == null ? List.of() : bones,
                table.indices("locked", count),
                link,
                table.flag("link_deform", true),
                "",
                table.rest());
    }

    static TableOut write(Mesh mesh, ReferenceWriter paths, ReferenceWriter skeleton) {
        SaveContext writing = paths.writing();
        TableOut out = new TableOut(mesh.extras());
        if (!mesh.origin().isEmpty() && writing.keepsEditorData()) {
            out.put("type", "mesh");
        }
        out.text("link", paths.of(mesh.link())).put("link_deform", mesh.linkDeform(), true);
        if (!mesh.isLinked() || mesh.vertexCount() > 0) {
            out.put("positions", positions(mesh, out, writing));
        }
        boolean triangles =
                writing.isPacked() && mesh.isTriangulated() && mesh.indices().isEmpty();
        Ints indices = triangles
                ? Ints.of(mesh.polygons().stream().flatMapToInt(Ints::stream).toArray())
                : mesh.indices();
        out.put("internal", mesh.internal(), 0)
                .put("islands", mesh.islands(), Ints.EMPTY)
                .put("holes", mesh.holes(), Ints.EMPTY)
                .list("polygons", triangles ? List.of() : mesh.polygons())
                .put("indices", writing.array(indices, 3), null)
                .put("uvs", writing.array(mesh.uvs(), 2), null);
        if (writing.keepsEditorData()) {
            out.put("edges", writing.array(mesh.edges(), 2), null).put("locked", writing.array(mesh.locked(), 1), null);
        }
        if (!mesh.bones().isEmpty()) {
            SkinCodec.write(mesh, out.child("skin"), skeleton);
        }
        return out;
    }

    private static Ints readLoop(Cell loop, int count) {
        if (!loop.isList() && !loop.isText()) {
            throw loop.error("polygons needs a list of loops, such as [[0, 1, 2, 3]]");
        }
        return Ints.of(loop.indices(count));
    }

    private static Floats readPositions(Table table) {
        Cell cell = table.need("positions");
        int width = cell.rowWidth(2, 3);
        if (width == 2 || cell.isText() || cell.list().stream().noneMatch(Cell::isList)) {
            return Floats.of(cell.floats());
        }
        List<float[]> points =
                cell.list().stream().map(point -> point.vector(2, 3)).toList();
        List<Float> depths =
                points.stream().map(point -> point.length == 3 ? point[2] : 0f).toList();
        if (depths.stream().anyMatch(depth -> depth != 0)) {
            table.keep("positions", depths);
        }
        return Floats.ofPoints(
                points.stream().map(point -> new Vec2(point[0], point[1])).toList());
    }

    private static Object positions(Mesh mesh, TableOut out, SaveContext writing) {
        if (!writing.isPacked() && out.kept("positions") instanceof List<?> depths) {
            return IntStream.range(0, mesh.vertexCount())
                    .mapToObj(i ->
                            List.of(mesh.position(i).x(), mesh.position(i).y(), i < depths.size() ? depths.get(i) : 0f))
                    .toList();
        }
        return Objects.requireNonNullElse(writing.array(mesh.positions(), 2), List.of());
    }
}
