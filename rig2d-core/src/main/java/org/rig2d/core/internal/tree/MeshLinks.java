package org.rig2d.core.internal.tree;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.check.Limits;

/** Follows and cuts the links by which a polygon uses the mesh of another. */
public final class MeshLinks {
    private MeshLinks() {}

    /** The mesh at the end of a node's links; null if there is none, or they run in a circle. */
    public static @Nullable Mesh geometry(Document document, Node node) {
        Mesh mesh = sourceOf(document, node).mesh();
        return mesh == null || mesh.isLinked() ? null : mesh;
    }

    private static Node sourceOf(Document document, Node node) {
        Node at = node;
        for (int hops = 0; hops < Limits.DEPTH; hops++) {
            Mesh mesh = at.mesh();
            Node next = mesh == null ? null : document.find(mesh.link().id());
            if (next == null) {
                break;
            }
            at = next;
        }
        return at;
    }

    /** Whether a skin has binds or offsets, and does not take its place from the rest pose alone. */
    public static boolean hasOwnBinds(Mesh mesh) {
        return mesh.bones().stream()
                .anyMatch(bone -> bone.bind() != null || !bone.offsets().isEmpty());
    }

    /**
     * The polygons that use a source's mesh but stand elsewhere. Each derives its binds from its own place, so it would jump
     * if the source got binds or offsets of its own.
     */
    public static List<NodeId> displaced(Document document, NodeId source) {
        Mesh mesh = document.node(source).mesh();
        List<Node> users = document.polygons().stream()
                .filter(node -> sourceOf(document, node).id().equals(source)
                        && !node.id().equals(source))
                .toList();
        if (users.isEmpty()
                || mesh == null
                || (!mesh.bones().isEmpty() && mesh.bones().stream().allMatch(bone -> bone.bind() != null))) {
            return List.of();
        }
        Placements rest = Placements.rest(document);
        return users.stream()
                .map(Node::id)
                .filter(user -> !LocalTransforms.isNear(rest.world(user), rest.world(source)))
                .toList();
    }

    /** With a linked polygon given its own copy of the mesh at the end of its links. */
    public static Document cutAll(Document document, NodeId id) {
        Document work = document;
        for (Mesh mesh = work.node(id).mesh();
                mesh != null && mesh.isLinked();
                mesh = work.node(id).mesh()) {
            work = cut(work, id);
        }
        return work;
    }

    /** With a linked polygon given its source's mesh, which may be a link in turn, and the deform keys that it followed. */
    public static Document cut(Document document, NodeId id) {
        Mesh mesh = Objects.requireNonNull(document.node(id).mesh());
        Node source = document.node(Objects.requireNonNull(mesh.link().id()));
        Mesh theirs = source.mesh();
        Document work = !mesh.linkDeform()
                ? document
                : document.mapClips(clip -> {
                    Track keys = clip.findTrack(source.id(), Property.DEFORM);
                    return keys == null || clip.findTrack(id, Property.DEFORM) != null
                            ? clip
                            : clip.withTracks(
                                    Stream.concat(clip.tracks().stream(), Stream.of(keys.withTarget(Ref.to(id))))
                                            .toList());
                });
        boolean ownUvs = theirs != null
                && !mesh.uvs().isEmpty()
                && (theirs.isLinked() || mesh.uvs().size() == theirs.positions().size());
        Mesh own = theirs == null
                ? null
                : theirs.withUvs(ownUvs ? mesh.uvs() : theirs.uvs())
                        .withOrigin("")
                        .withLinkDeform(!theirs.isLinked() || (mesh.linkDeform() && theirs.linkDeform()));
        return work.update(
                id,
                node -> node.withPolygon(Objects.requireNonNull(node.polygon()).withMesh(own)));
    }
}
