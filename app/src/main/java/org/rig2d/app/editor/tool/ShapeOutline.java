package org.rig2d.app.editor.tool;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.curve.PathLine;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.play.Pose;

/** The line by which something that is never drawn, such as a mask, a path or a hit box, is seen and picked. */
public record ShapeOutline(List<Vec2> points, boolean closed) {
    /** Where the pose has it, or null if the node is no such thing. A role whose line is not its ring of points says so here. */
    public static @Nullable ShapeOutline of(Pose pose, Node node) {
        if (node.component(Area.class) != null && !Shapes.isShape(node)) {
            return ring(PosedSkins.areaOutline(pose, node.id()));
        }
        int index = pose.document().indexOf(node.id());
        BezierPath path = node.component(BezierPath.class);
        if (path != null) {
            return new ShapeOutline(new PathLine(Floats.of(pose.vertices(index)), path.closed()).polyline(), false);
        }
        return Shapes.isShape(node) ? ring(pose.vertices(index)) : null;
    }

    private static ShapeOutline ring(float[] flat) {
        return new ShapeOutline(
                IntStream.range(0, flat.length / 2)
                        .mapToObj(Floats.of(flat)::point)
                        .toList(),
                true);
    }

    /** How far a place is from the line. */
    public float distance(Vec2 place) {
        float least = points.isEmpty() ? Float.POSITIVE_INFINITY : place.distance(points.get(0));
        for (int i = closed ? 0 : 1; i < points.size(); i++) {
            least = Math.min(
                    least, place.distanceToSegment(points.get(Math.floorMod(i - 1, points.size())), points.get(i)));
        }
        return least;
    }

    public void draw(Sketch sketch, Rgba color, float width) {
        if (points.size() == 1) {
            sketch.ring(points.get(0), 4, color, width);
        } else if (!points.isEmpty()) {
            sketch.path(points, closed, Sketch.faded(Sketch.SHADOW, color.a()), width + 2);
            sketch.path(points, closed, color, width);
        }
    }
}
