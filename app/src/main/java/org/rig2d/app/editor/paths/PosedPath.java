package org.rig2d.app.editor.paths;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.curve.PathLine;
import org.rig2d.core.play.Pose;

/** A path as the viewport shows it, in the world. */
record PosedPath(NodeId id, PathLine line, boolean constantSpeed) {
    static final float REACH = 8;

    /** Null if the node is no path, or one with no whole point. */
    static @Nullable PosedPath of(Pose pose, @Nullable Node node) {
        BezierPath path = node == null ? null : node.component(BezierPath.class);
        if (node == null || path == null) {
            return null;
        }
        PathLine line = new PathLine(Floats.of(pose.vertices(pose.document().indexOf(node.id()))), path.closed());
        return line.points() == 0 ? null : new PosedPath(node.id(), line, path.constantSpeed());
    }

    static boolean isHandle(int vertex) {
        return vertex % 3 != 1;
    }

    Vec2 vertex(int vertex) {
        return line.vertices().point(vertex);
    }

    /** From a handle's point to the handle. */
    Vec2 arm(int handle) {
        return vertex(handle).minus(line.point(handle / 3));
    }

    /** The nearest vertex within reach, or -1. A handle that lies on its point is not there to be grabbed. */
    int vertexAt(Pointer pointer) {
        return IntStream.range(0, 3 * line.points())
                .filter(vertex ->
                        pointer.isNear(vertex(vertex), REACH) && (!isHandle(vertex) || shows(vertex, pointer.pixel())))
                .boxed()
                .min(Comparator.comparingDouble(vertex -> pointer.at().distance(vertex(vertex))))
                .orElse(-1);
    }

    /** The outer handles of an open path shape nothing. */
    boolean shows(int handle, float pixel) {
        return arm(handle).length() > 2 * pixel && (line.closed() || (handle > 0 && handle < 3 * line.points() - 1));
    }

    /** The place on the curve within reach, or -1. */
    double placeAt(Pointer pointer) {
        double place = line.segments() == 0 ? -1 : line.nearest(pointer.at());
        return place >= 0 && pointer.isNear(line.at(place), 0.7f * REACH) ? place : -1;
    }

    /** An arrowhead that says which way it runs. */
    void drawArrow(Sketch sketch, Rgba color) {
        if (line.segments() > 0) {
            Vec2 tip = line.at(0.5);
            Vec2 back = Vec2.polar(9 * sketch.pixel(), line.at(0.48).minus(tip).angle());
            List<Vec2> head = List.of(tip.plus(back.rotated(0.5)), tip, tip.plus(back.rotated(-0.5)));
            sketch.path(head, false, Sketch.faded(Sketch.SHADOW, color.a()), 4);
            sketch.path(head, false, color, 2);
        }
    }
}
