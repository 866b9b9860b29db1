package org.rig2d.app.editor.mesh;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Textures;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** Runs an edit on many polygons, skipping those that fail. */
final class PolygonBatch {
    /** A document, the polygons that were worked on, and why some were passed over. */
    record Meshed(Document document, List<NodeId> polygons, Map<NodeId, String> faults, List<Warning> warnings) {
        void report(Editor editor) {
            editor.notices()
                    .warn(Stream.concat(
                                    faults.entrySet().stream()
                                            .map(fault -> new Warning(fault.getKey(), fault.getValue())),
                                    warnings.stream())
                            .toList());
        }
    }

    private PolygonBatch() {}

    /** The polygons that hold the geometry of some nodes, but for locked ones and those with nothing to draw. */
    static List<NodeId> owners(Document document, List<Node> polygons) {
        return polygons.stream()
                .map(node -> EditablePolygon.ownerOf(document, node))
                .filter(Objects::nonNull)
                .filter(node -> node.polygon() != null
                        && !NodeNotes.isLocked(node)
                        && (node.mesh() != null || !node.polygon().texture().isEmpty()))
                .map(Node::id)
                .distinct()
                .toList();
    }

    static Meshed meshed(
            Document from, List<NodeId> polygons, Textures textures, MeshSettings settings, JobProgress progress) {
        Document document = from;
        Map<NodeId, String> faults = new LinkedHashMap<>();
        List<Warning> warnings = new ArrayList<>();
        for (int i = 0; i < polygons.size(); i++) {
            progress.report((double) i / polygons.size());
            try {
                document = Meshing.mesh(document, polygons.get(i), textures, settings, warnings::add);
            } catch (RigException fault) {
                faults.put(polygons.get(i), String.valueOf(fault.getMessage()));
            }
        }
        return new Meshed(document, polygons, faults, warnings);
    }

    /** Whether it is still a plain picture: with no mesh, or just the unweighted corners of its texture. */
    static boolean isPicture(Node node) {
        Mesh mesh = node.mesh();
        Polygon polygon = node.polygon();
        return polygon != null
                && !polygon.texture().isEmpty()
                && (mesh == null
                        || (mesh.bones().isEmpty()
                                && mesh.uvs()
                                        .equals(polygon.withMesh(null)
                                                .meshOrQuad(TextureSizes.NONE)
                                                .uvs())));
    }

    /** Whether no bone moves it, by weights or from above. */
    static boolean isLoose(Document document, Node node) {
        for (Node above = node; above != null; above = document.parent(above.id())) {
            if (above.isBone()) {
                return false;
            }
        }
        Mesh mesh = node.mesh();
        return mesh == null || (!mesh.isLinked() && mesh.bones().isEmpty());
    }
}
