package org.rig2d.runtime.internal.codec;

import org.rig2d.core.Ref;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.runtime.internal.files.FilePaths;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** The {@code polygon} and {@code mask} components. */
final class PolygonCodec {
    private PolygonCodec() {}

    static Polygon read(Table table, ReferenceReader links) {
        LoadContext reading = links.reading();
        Cell spelt = table.find("texture");
        String texture = spelt == null ? "" : reading.texture(spelt);
        if (spelt != null && !texture.equals(FilePaths.normalise(spelt.text()))) {
            table.keep("texture", spelt.text());
        }
        Polygon start = Polygon.of(texture).withFilter(reading.locator.filterOf(texture, spelt));
        Polygon polygon = SettingsCodec.read(start, ComponentTypes.POLYGON.settings(), table, links);
        Cell mesh = table.find("mesh");
        return mesh == null || mesh.isBlank() ? polygon : polygon.withMesh(readMesh(mesh, links, polygon.skeleton()));
    }

    static void write(Polygon polygon, TableOut out, ReferenceWriter paths) {
        SaveContext writing = paths.writing();
        String texture = polygon.texture();
        // A path from the project's root, or an id, stays as it was spelt while it leads to the same file.
        boolean asSpelt = writing.keepsEditorData()
                && out.kept("texture") instanceof String spelt
                && writing.locator.locate(spelt, "").equals(texture);
        out.put("texture", asSpelt ? out.kept("texture") : texture, "");
        // The usual filter is the project's, not the description's.
        SettingsCodec.write(polygon.withFilter(TextureFilter.LINEAR), ComponentTypes.POLYGON.settings(), out, paths);
        out.put("filter", writing.isBalaur() ? null : polygon.filter(), writing.locator.filterOf(texture, null));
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

    static Mask readMask(Table table, ReferenceReader links) {
        return SettingsCodec.read(ComponentTypes.MASK, table, links).withClips(table.each("clips", links::ref));
    }

    static void writeMask(Mask mask, TableOut out, ReferenceWriter paths) {
        SettingsCodec.write(mask, ComponentTypes.MASK.settings(), out, paths);
        out.list("clips", paths.of(mask.clips()));
    }

    private static Mesh readMesh(Cell cell, ReferenceReader links, Ref skeleton) {
        return links.reading()
                .asset(cell, table -> MeshCodec.read(table, links, links.from(skeleton)), Mesh::withOrigin);
    }
}
