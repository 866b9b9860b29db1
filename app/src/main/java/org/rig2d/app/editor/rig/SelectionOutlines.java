package org.rig2d.app.editor.rig;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;

/** Draws the border of a selected polygon. */
final class SelectionOutlines {
    private SelectionOutlines() {}

    static void draw(Sketch sketch, Pose pose, Node polygon) {
        int index = pose.document().indexOf(polygon.id());
        int[] triangles = pose.triangles(index);
        // An edge that two triangles share is inside.
        Set<Long> border = new HashSet<>();
        for (int i = 0; i < triangles.length; i++) {
            int a = triangles[i];
            int b = triangles[i % 3 == 2 ? i - 2 : i + 1];
            long edge = (long) Math.min(a, b) << 32 | Math.max(a, b);
            if (!border.remove(edge)) {
                border.add(edge);
            }
        }
        int[] ends = border.stream()
                .flatMapToInt(edge -> IntStream.of((int) (edge >> 32), edge.intValue()))
                .toArray();
        sketch.lines(pose.vertices(index), ends, Sketch.SELECTED, 1.5f);
    }
}
