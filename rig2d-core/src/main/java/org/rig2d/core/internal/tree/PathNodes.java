package org.rig2d.core.internal.tree;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierType;

/** Finds paths, and says what is wrong with one. */
public final class PathNodes {
    private PathNodes() {}

    public static boolean isPath(Node node) {
        return node.component(BezierPath.class) != null;
    }

    /** The node as an open path with these vertices, three to a point. */
    public static Node asPath(Document document, Node node, Floats vertices) {
        return node.withPolygon(Polygon.of("")
                        .withMesh(Mesh.of(vertices))
                        .withSkeleton(Ref.to(document.root().id())))
                .withComponent(BezierPath.class, BezierPath.DEFAULT);
    }

    /** The paths that a modifier's target stands for: itself, or those that it can show as a slot. */
    public static List<Node> behind(Document document, Node target) {
        if (isPath(target)) {
            return List.of(target);
        }
        return target.slot() == null ? List.of() : Lists.filter(document.children(target.id()), PathNodes::isPath);
    }

    /** The bones that follow a path, and all below them. */
    public static Set<NodeId> ledBy(Document document, NodeId path) {
        Set<NodeId> led = new HashSet<>();
        for (Node owner : document.nodes()) {
            if (followed(document, owner).contains(document.node(path))) {
                BoneChains.driven(document, owner.id())
                        .forEach(bone -> document.subtree(bone).forEach(node -> led.add(node.id())));
            }
        }
        return led;
    }

    /** The paths that a node's modifier may follow. */
    public static List<Node> followed(Document document, Node owner) {
        Modifier modifier = owner.modifier();
        Node target = modifier == null || !ModifierType.of(modifier).followsPath()
                ? null
                : document.resolve(owner.id(), modifier.target());
        return target == null ? List.of() : behind(document, target);
    }

    /** Why a path with that many vertices can't be followed, as the rest of a sentence about it; or null. */
    public static @Nullable String faultOf(int vertices) {
        if (vertices % 3 != 0) {
            return "has %d vertices; give each point three: a handle, the point and a handle".formatted(vertices);
        }
        return vertices < 6 ? "has %s; give it two or more".formatted(vertices == 0 ? "no points" : "one point") : null;
    }
}
