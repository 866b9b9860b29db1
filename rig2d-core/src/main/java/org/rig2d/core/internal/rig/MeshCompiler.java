package org.rig2d.core.internal.rig;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.clip.MemoryBudget;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.tree.BundledArt;

/** Compiles the polygons of a document, reusing the geometry of those that an earlier version had too. */
final class MeshCompiler {
    /** For a blank polygon whose mesh nothing in the rig needs. */
    private static final Mesh POINT =
            Mesh.of(Floats.of(0, 0)).withUvs(Floats.of(0, 0)).withIndices(Ints.of(0, 0, 0));

    private final Document document;
    private final Set<NodeId> blanks;
    private final TextureSizes sizes;
    private final Placements rest;
    private final MemoryBudget allowance;
    private final List<Warning> warnings;
    private final Map<NodeId, CompiledMesh> earlier = new HashMap<>();
    private final Set<NodeId> corrected = new HashSet<>();

    MeshCompiler(
            Document document,
            TextureSizes sizes,
            @Nullable CompiledRig previous,
            MemoryBudget allowance,
            List<Warning> warnings) {
        this.allowance = allowance;
        this.document = document;
        this.sizes = sizes;
        this.warnings = warnings;
        rest = Placements.rest(document);
        blanks = BundledArt.blanks(document);
        for (int i = 0; previous != null && i < previous.nodeCount(); i++) {
            CompiledMesh mesh = previous.meshOf(i);
            if (mesh != null) {
                earlier.put(previous.node(i).id(), mesh);
            }
        }
        for (Node node : document.nodes()) {
            if (node.animator() != null) {
                node.animator().clips().forEach(clip -> noteCorrections(CompiledAnimator.rootOf(document, node), clip));
            }
        }
    }

    private void noteCorrections(NodeId root, Clip clip) {
        for (Track track : clip.tracks()) {
            if (track.property().equals(Property.DEFORM)
                    && track.keys().stream()
                            .anyMatch(key ->
                                    !((Value.Deform) key.value()).corrections().isEmpty())) {
                Node target = document.resolve(root, track.target());
                if (target != null) {
                    corrected.add(deformOwner(target).id());
                }
            }
        }
    }

    /** The polygon's mesh, or null if it has nothing to draw. */
    @Nullable
    CompiledMesh compile(Node node, Polygon polygon) {
        boolean bare = polygon.mesh() == null && polygon.texture().isEmpty();
        if (bare && !blanks.contains(node.id())) {
            return null;
        }
        Node owner = follow(node, mesh -> true);
        Polygon owned = owner.polygon();
        if (owned == null || (owned.mesh() != null && owned.mesh().isLinked())) {
            warnings.add(new Warning(
                    node.id(),
                    "the mesh of '%s' is linked to no polygon, or in a circle; it is not drawn"
                            .formatted(document.path(node.id()))));
            return null;
        }
        Mesh mesh = bare ? POINT : owned.meshOrQuad(sizes);
        if (mesh.vertexCount() == 0) {
            return null;
        }
        if (!mesh.isTriangulated() && !Shapes.isShape(node)) {
            throw new RigException("the mesh of '%s' is not triangulated; give the game the output of 'rig2d export'"
                    .formatted(document.path(owner.id())));
        }
        // A vertex has a UV and a start, an influence four numbers, and a joint seven, here and in its anchor.
        allowance.spend(7L * mesh.vertexCount()
                + mesh.indices().size()
                + 3L * mesh.polygons().size()
                + mesh.bones().stream()
                        .mapToLong(bone -> 14 + 4L * bone.vertices().size())
                        .sum());
        int[] jointNodes = new int[mesh.bones().size() + 1];
        float[] binds = new float[6 * jointNodes.length];
        bindJoints(node, owner, owned, mesh, jointNodes, binds);
        NodeId deforming = deformOwner(node).id();
        return new CompiledMesh(
                        document.indexOf(node.id()),
                        polygon,
                        mesh,
                        geometryOf(node, polygon, owned, mesh),
                        jointNodes,
                        binds,
                        document.indexOf(deforming),
                        corrected.contains(deforming))
                .blank(blanks.contains(node.id()));
    }

    private Node deformOwner(Node node) {
        return follow(node, Mesh::linkDeform);
    }

    /** Follows links for as long as {@code onward} holds. It stops at a linked mesh if the link is broken or circular. */
    private Node follow(Node from, Predicate<Mesh> onward) {
        Node node = from;
        for (int hops = 0; hops < Limits.DEPTH; hops++) {
            Mesh mesh = node.mesh();
            Node next = mesh != null && mesh.isLinked() && onward.test(mesh)
                    ? document.resolve(node.id(), mesh.link())
                    : null;
            if (next == null || next.polygon() == null) {
                break;
            }
            node = next;
        }
        return node;
    }

    private MeshGeometry geometryOf(Node node, Polygon polygon, Polygon owned, Mesh mesh) {
        Mesh own = polygon.mesh();
        Floats uvs = own != null && own.uvs().size() == mesh.positions().size() ? own.uvs() : owned.uvsOf(mesh, sizes);
        CompiledMesh before = earlier.get(node.id());
        if (before != null && before.source().equals(mesh) && Arrays.equals(before.geometry().uvs, uvs.toArray())) {
            return before.geometry();
        }
        return new MeshGeometry(mesh, uvs, Limits.INFLUENCES);
    }

    private void bindJoints(Node node, Node owner, Polygon owned, Mesh mesh, int[] jointNodes, float[] binds) {
        Node skeleton = Objects.requireNonNullElse(document.resolve(owner.id(), owned.skeleton()), owner);
        for (int joint = 0; joint < jointNodes.length; joint++) {
            SkinBone skin = joint < mesh.bones().size() ? mesh.bones().get(joint) : null;
            Node bone = skin == null || skin.bone().isEmpty() ? null : document.resolve(skeleton.id(), skin.bone());
            if (skin != null && bone == null && node.id().equals(owner.id())) {
                warnings.add(new Warning(
                        node.id(),
                        "polygon '%s' is weighted to '%s', which is missing; that share follows the polygon's node"
                                .formatted(document.path(node.id()), skin.bone())));
            }
            Affine bind = Affine.IDENTITY;
            if (skin != null && bone != null) {
                bind = skin.bind() != null
                        ? skin.bind()
                        : rest.world(bone.id()).inverse().times(rest.world(node.id()));
            }
            jointNodes[joint] = document.indexOf((bone == null ? node : bone).id());
            bind.write(binds, 6 * joint);
        }
    }
}
