package org.rig2d.studio.internal.clips;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;
import org.rig2d.studio.internal.strain.Carriers;

/** Where the art that each node carries lies in the setup pose. */
final class BodyArt {
    private static final int DIRECTIONS = 32;

    /** The outermost points of what {@code carrier} has most of in the polygon called {@code name}. */
    record Patch(String name, NodeId carrier, List<Vec2> rim) {}

    private final Document document;
    private final List<Patch> patches = new ArrayList<>();

    BodyArt(Pose setup) {
        document = setup.document();
        for (int index : setup.drawn()) {
            Node node = document.nodes().get(index);
            float[] xy = setup.vertices(index);
            NodeId[] carriers = Carriers.of(setup, index);
            Map<NodeId, List<Vec2>> points = new LinkedHashMap<>();
            for (int i = 0; i < carriers.length && setup.color(index).a() > 0.1f; i++) {
                points.computeIfAbsent(carriers[i], unused -> new ArrayList<>())
                        .add(new Vec2(xy[2 * i], xy[2 * i + 1]));
            }
            points.forEach((carrier, all) -> patches.add(new Patch(node.name(), carrier, rimOf(all))));
        }
    }

    private static List<Vec2> rimOf(List<Vec2> points) {
        return IntStream.range(0, DIRECTIONS)
                .mapToObj(i -> Vec2.polar(1, 2 * Math.PI * i / DIRECTIONS))
                .map(way -> Collections.max(points, Comparator.comparingDouble(way::dot)))
                .distinct()
                .toList();
    }

    /** Of the nodes that are {@code wanted}. */
    List<Patch> of(Predicate<NodeId> wanted) {
        return patches.stream().filter(patch -> wanted.test(patch.carrier())).toList();
    }

    /** Of a node and all below it. */
    List<Patch> below(NodeId node) {
        return of(carrier -> document.isWithin(carrier, node));
    }

    static List<Vec2> points(List<Patch> patches) {
        return patches.stream().flatMap(patch -> patch.rim().stream()).toList();
    }
}
