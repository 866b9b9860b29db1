package org.rig2d.core.internal.posed;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.tree.LocalTransforms;
import org.rig2d.core.internal.tree.MeshLinks;

/** How the skins of one document are drawn in its setup pose. */
public final class SetupSkins {

    private final Document document;
    private final Placements setup;
    private final Placements rest;

    public SetupSkins(Document document) {
        this.document = document;
        setup = Placements.setup(document);
        rest = Placements.rest(document);
    }

    /** Maps mesh space to the world, for one bone of a polygon. */
    public Affine matrix(NodeId polygon, NodeId bone, @Nullable Affine bind) {
        return setup.world(bone)
                .times(bind != null ? bind : rest.world(bone).inverse().times(rest.world(polygon)));
    }

    /** The bind that makes {@code matrix} the skinning matrix of a bone. */
    public Affine bindFor(NodeId bone, Affine matrix) {
        return setup.world(bone).inverse().times(matrix);
    }

    /** {@code after}, with an explicit bind wherever a skin would otherwise be drawn elsewhere than in this document. */
    public Document keptIn(Document changed) {
        Document kept = withBinds(changed);
        // A linked mesh shares its source's binds, so one that needs others needs a mesh of its own.
        SetupSkins now = new SetupSkins(kept);
        Document cut = changed;
        for (Node node : kept.polygons()) {
            if (document.contains(node.id()) && !now.drawsLinkAs(this, node)) {
                cut = unlinked(cut, node.id());
            }
        }
        return cut.equals(changed) ? kept : withBinds(cut);
    }

    private boolean drawsLinkAs(SetupSkins before, Node node) {
        Mesh link = node.mesh();
        Mesh mesh = link != null && link.isLinked() ? MeshLinks.geometry(document, node) : null;
        Mesh old = MeshLinks.geometry(before.document, before.document.node(node.id()));
        return mesh == null
                || old == null
                || old.bones().size() != mesh.bones().size()
                || IntStream.range(0, mesh.bones().size()).allMatch(i -> {
                    NodeId bone = mesh.bones().get(i).bone().id();
                    return bone == null
                            || !document.contains(bone)
                            || !before.document.contains(bone)
                            || LocalTransforms.isNear(
                                    before.matrix(
                                            node.id(), bone, old.bones().get(i).bind()),
                                    matrix(node.id(), bone, mesh.bones().get(i).bind()));
                });
    }

    /** With the polygon's own copy of the mesh that it is linked to, bound as in this document. */
    private Document unlinked(Document after, NodeId id) {
        Document work = MeshLinks.cutAll(after, id);
        Mesh old = Objects.requireNonNull(MeshLinks.geometry(document, document.node(id)));
        return work.update(
                id, node -> withMesh(node, Objects.requireNonNull(node.mesh()).withBones(old.bones())));
    }

    private Document withBinds(Document after) {
        SetupSkins now = new SetupSkins(after);
        return after.mapNodes(node -> {
            Mesh mesh = node.mesh();
            if (mesh == null || !document.contains(node.id())) {
                return node;
            }
            List<SkinBone> bones = Lists.map(mesh.bones(), skin -> {
                NodeId bone = skin.bone().id();
                if (bone == null
                        || !document.contains(bone)
                        || !after.contains(bone)
                        || Math.abs(now.setup.world(bone).determinant()) < 1e-12) {
                    return skin;
                }
                Affine wanted = matrix(node.id(), bone, skin.bind());
                return LocalTransforms.isNear(wanted, now.matrix(node.id(), bone, skin.bind()))
                        ? skin
                        : skin.withBind(now.bindFor(bone, wanted));
            });
            return bones.equals(mesh.bones()) ? node : withMesh(node, mesh.withBones(bones));
        });
    }

    /** Whether a polygon stands where its node does, whichever of its bones a vertex follows. */
    public boolean liesAtItsNode(NodeId polygon, Mesh mesh) {
        return mesh.bones().stream().allMatch(skin -> {
            Node bone = document.find(skin.bone().id());
            return skin.offsets().isEmpty()
                    && (bone == null
                            || LocalTransforms.isNear(setup.world(polygon), matrix(polygon, bone.id(), skin.bind())));
        });
    }

    public static Node withMesh(Node node, Mesh mesh) {
        return node.withPolygon(Objects.requireNonNull(node.polygon()).withMesh(mesh));
    }

    /** Whether bones alone place it: every vertex has a weight. */
    public static boolean isFullyWeighted(Document document, Node node) {
        Mesh mesh = MeshLinks.geometry(document, node);
        BitSet weighted = new BitSet();
        if (mesh == null || mesh.vertexCount() == 0) {
            return false;
        }
        for (SkinBone skin : mesh.bones()) {
            skin.vertices().stream().filter(vertex -> skin.weightOf(vertex) > 0).forEach(weighted::set);
        }
        return weighted.cardinality() == mesh.vertexCount();
    }

    /** Whether any vertex follows the node or a bone below it. */
    public static boolean follow(Document document, NodeId top) {
        return document.nodes().stream()
                .map(Node::mesh)
                .filter(Objects::nonNull)
                .flatMap(mesh -> mesh.bones().stream())
                .anyMatch(skin -> {
                    Node bone = document.find(skin.bone().id());
                    return bone != null && !skin.vertices().isEmpty() && document.isWithin(bone.id(), top);
                });
    }
}
