package org.rig2d.core.internal.rig;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;

/** Finds the areas of a document that can be hit, and warns of the others. */
final class AreaNodes {
    private AreaNodes() {}

    static int[] of(Document document, List<@Nullable CompiledMesh> meshOf, List<Warning> warnings) {
        IntStream.Builder sound = IntStream.builder();
        for (int index = 0; index < meshOf.size(); index++) {
            Node node = document.nodes().get(index);
            Area area = node.component(Area.class);
            String lack = area == null ? null : lackOf(area, meshOf.get(index));
            if (lack != null) {
                warnings.add(new Warning(
                        node.id(),
                        "area '%s' has no shape, so nothing hits it; %s".formatted(document.path(node.id()), lack)));
            } else if (area != null) {
                sound.add(index);
            }
        }
        return sound.build().toArray();
    }

    private static @Nullable String lackOf(Area area, @Nullable CompiledMesh mesh) {
        if (area.shape() != Area.Shape.POLYGON) {
            return area.size().x() > 0 && area.size().y() > 0 ? null : "give it a width and a height above 0";
        }
        return mesh != null && ringOf(mesh) >= 3
                ? null
                : "give its polygon 3 points or more, or make it a circle, a capsule or a rectangle";
    }

    /** How many of a mesh's vertices are its first outline. */
    static int ringOf(CompiledMesh mesh) {
        return IntStream.concat(mesh.source().islands().stream(), mesh.source().holes().stream())
                .filter(start -> start > 0)
                .min()
                .orElse(mesh.source().vertexCount() - mesh.source().internal());
    }
}
