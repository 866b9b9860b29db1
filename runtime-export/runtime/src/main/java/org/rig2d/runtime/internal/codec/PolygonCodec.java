package org.rig2d.runtime.internal.codec;

import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Skinning;
import org.rig2d.runtime.internal.files.FilePaths;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** The {@code polygon} component. */
final class PolygonCodec {
    private PolygonCodec() {}

    static Polygon read(Table table, ReferenceReader links) {
        LoadContext reading = links.reading();
        Cell spelt = table.find("texture");
        String texture = spelt == null ? "" : reading.texture(spelt);
        if (spelt != null && !texture.equals(FilePaths.normalise(spelt.text()))) {
            table.keep("texture", spelt.text());
        }
        Ref skeleton = links.ref(table, "skeleton");
        Cell mesh = table.find("mesh");
        return new Polygon(
                texture,
                mesh == null || mesh.isBlank() ? null : readMesh(mesh, links, skeleton),
                table.get("color", Cell::color, Rgba.WHITE),
                skeleton,
                table.number("pixels_per_unit", Polygon.DEFAULT_PIXELS_PER_UNIT),
                table.choice("skinning", Skinning.LINEAR),
                table.choice("blend_mode", BlendMode.NORMAL),
                table.choice("filter", reading.locator.filterOf(texture, spelt)));
    }

    static void write(Polygon polygon, TableOut out, ReferenceWriter paths) {
        SaveContext writing = paths.writing();
        String texture = polygon.texture();
        // A path from the project's root, or an id, stays as it was spelt while it leads to the same file.
        boolean asSpelt = writing.keepsEditorData()
                && out.kept("texture") instanceof String spelt
                && writing.locator.locate(spelt, "").equals(texture);
        out.put("texture", asSpelt ? out.kept("texture") : texture, "")
                .put("color", polygon.color(), Rgba.WHITE)
                .text("skeleton", paths.of(polygon.skeleton()))
                .put("pixels_per_unit", polygon.pixelsPerUnit(), Polygon.DEFAULT_PIXELS_PER_UNIT)
                .put("skinning", polygon.skinning(), Skinning.LINEAR)
                .put("blend_mode", polygon.blendMode(), BlendMode.NORMAL)
                .put("filter", writing.isBalaur() ? null : polygon.filter(), writing.locator.filterOf(texture, null));
        Mesh mesh = polygon.mesh();
        if (mesh != null) {
            out.put(
                    "mesh",
                    writing.asset(
                            mesh.origin(),
                            file -> MeshCodec.write(mesh, paths, paths.from(polygon.skeleton())),
                            (disk, stored) -> readMesh(stored, paths.linker(disk), polygon.skeleton())
                                    .withOrigin(mesh.origin())
                                    .equals(mesh)));
        }
    }

    private static Mesh readMesh(Cell cell, ReferenceReader links, Ref skeleton) {
        return links.reading()
                .asset(cell, table -> MeshCodec.read(table, links, links.from(skeleton)), Mesh::withOrigin);
    }
}
