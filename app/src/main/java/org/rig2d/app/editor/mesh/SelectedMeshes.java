package org.rig2d.app.editor.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.polygon.internal.plane.IntList;

/** The meshes that the selection stands for, back to front, where the viewport showed them when this was made. */
public record SelectedMeshes(List<PosedMesh> meshes) {
    /** Those of {@code Selection.art} that are not locked. */
    public static SelectedMeshes of(Editor editor) {
        return new SelectedMeshes(editor.selection().art().stream()
                .filter(polygon -> !NodeNotes.isLocked(editor.shown().node(polygon)))
                .map(polygon -> PosedMesh.of(editor, polygon))
                .toList());
    }

    /** Why a tool has nothing to work on, for when {@link #of} gives none. */
    public static String whyNone(Editor editor) {
        return whyNone(editor, editor.selection().ids());
    }

    static String whyNone(Editor editor, List<NodeId> parts) {
        if (parts.isEmpty()) {
            return "Select a picture or a group first";
        }
        if (!editor.selection().artOf(parts).isEmpty()) {
            return "The selected art is locked. Unlock it in the tree";
        }
        return parts.stream()
                        .flatMap(part -> editor.shown().subtree(part).stream())
                        .allMatch(node -> node.polygon() == null)
                ? "The selection holds no art. Select a picture or a group"
                : "All the art in the selection is hidden. Show it in the tree";
    }

    /** The nearest vertex within reach of the pointer; of equally near ones, the front layer's. */
    @Nullable
    MeshVertex vertexAt(Pointer pointer) {
        MeshVertex nearest = null;
        float reach = PosedMesh.REACH * pointer.pixel();
        for (PosedMesh mesh : meshes) {
            int vertex = mesh.vertexNear(pointer.at(), reach);
            if (vertex >= 0) {
                nearest = new MeshVertex(mesh, vertex);
                reach = nearest.point().distance(pointer.at());
            }
        }
        return nearest;
    }

    /** Shades them between the 0xAARRGGBB colours of their vertices, no thicker where layers overlap. */
    public void shade(Sketch sketch, Function<PosedMesh, int[]> coloursOf) {
        float[] points =
                new float[meshes.stream().mapToInt(mesh -> mesh.points().length).sum()];
        IntList triangles = new IntList();
        IntList colours = new IntList();
        for (PosedMesh mesh : meshes) {
            int first = colours.size();
            System.arraycopy(mesh.points(), 0, points, 2 * first, mesh.points().length);
            Arrays.stream(mesh.triangles()).forEach(vertex -> triangles.add(first + vertex));
            colours.addAll(coloursOf.apply(mesh));
        }
        sketch.shade(points, triangles.toArray(), colours.toArray());
    }

    /** The picked vertices are lit, and the others as far as {@code pull} says. */
    void drawVertices(Sketch sketch, Map<NodeId, Ints> picked, Map<NodeId, float[]> pull) {
        Pointer pointer = sketch.pointer();
        MeshVertex hovered = pointer == null ? null : vertexAt(pointer);
        for (PosedMesh mesh : meshes) {
            mesh.drawVertices(
                    sketch,
                    picked.getOrDefault(mesh.polygon(), Ints.EMPTY),
                    pull.getOrDefault(mesh.polygon(), new float[0]),
                    hovered != null && hovered.mesh() == mesh ? hovered.index() : -1);
        }
    }

    public boolean isEmpty() {
        return meshes.isEmpty();
    }

    public List<NodeId> polygons() {
        return meshes.stream().map(PosedMesh::polygon).toList();
    }
}
