package org.rig2d.core.internal.tree;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Ragdoll;

/** Pairs a ragdoll's bodies with its bones, for the solver and the editor alike. */
public final class BodyLinks {
    private BodyLinks() {}

    /**
     * The bone that each body of a node's ragdoll stands for. One with no link takes the nearest free bone of its name, so
     * repeated names don't collide. One whose bone is missing or taken is left out.
     */
    public static Map<NodeId, NodeId> bonesOfBodies(Document document, NodeId rig) {
        Ragdoll ragdoll = document.node(rig).ragdoll();
        Node container = ragdoll == null ? null : document.resolve(rig, ragdoll.bodies());
        List<Node> bodies = (container == null ? List.<Node>of() : document.children(container.id()))
                .stream()
                        .filter(node -> node.body() != null)
                        .sorted(Comparator.comparing(node ->
                                Objects.requireNonNull(node.body()).bone().isEmpty()))
                        .toList();
        Placements setup = Placements.setup(document);
        Map<String, List<Node>> named = document.bones(rig).stream().collect(Collectors.groupingBy(Node::name));
        Map<NodeId, NodeId> bones = new LinkedHashMap<>();
        Set<NodeId> taken = new HashSet<>();
        for (Node body : bodies) {
            Ref link = Objects.requireNonNull(body.body()).bone();
            Vec2 place = setup.world(body.id()).origin();
            Node bone = !link.isEmpty()
                    ? document.resolve(body.id(), link)
                    : named.getOrDefault(body.name(), List.of()).stream()
                            .filter(each -> !taken.contains(each.id()))
                            .min(Comparator.comparingDouble(
                                    each -> setup.world(each.id()).origin().distance(place)))
                            .orElse(null);
            if (bone != null && taken.add(bone.id())) {
                bones.put(body.id(), bone.id());
            }
        }
        return bones;
    }
}
