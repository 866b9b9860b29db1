package org.rig2d.polygon.internal.weights;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.polygon.internal.editing.DocumentTracks;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** Tells art that moves in one piece, as its author means it to, from art that waits for weights. */
public final class RigidParts {
    private final Document document;
    private @Nullable BoneAssignment casting;
    private final Set<NodeId> keyed = new HashSet<>();
    private final Set<NodeId> weighted = new HashSet<>();

    public RigidParts(Document document, TextureSizes sizes) {
        this.document = document;
        for (Node node : document.nodes()) {
            Animator animator = node.animator();
            NodeId root = DocumentTracks.rootOf(document, node);
            for (Clip clip : animator == null ? List.<Clip>of() : animator.clips()) {
                clip.tracks().stream()
                        .filter(track -> TrackProperties.isTransform(track.property()))
                        .map(track -> document.resolve(root, track.target()))
                        .filter(Objects::nonNull)
                        .forEach(target -> keyed.add(target.id()));
            }
            Modifier modifier = node.modifier();
            if (modifier != null && !ModifierType.of(modifier).playsClip()) {
                keyed.addAll(BoneChains.driven(document, node.id()));
            }
            Mesh mesh = node.mesh();
            if (mesh != null && !mesh.isLinked()) {
                weighted.addAll(EditablePolygon.of(document, node.id(), sizes).weightedBones());
            }
        }
    }

    /**
     * Whether it has no weights, and hangs from a bone or has a motion of its own, which weights would overrule. Outside a
     * slot, a picture is not rigid if bones below its own run through it and move no art yet.
     */
    public boolean isRigid(EditablePolygon part) {
        if (!part.weightedBones().isEmpty()) {
            return false;
        }
        boolean inSlot = false;
        for (Node at = document.node(part.owner()); at != null; at = document.parent(at.id())) {
            NodeId holder = at.id();
            if (at.isBone()) {
                return inSlot
                        || suitedBones(part).stream()
                                .noneMatch(bone -> document.isWithin(bone, holder) && isIdle(bone));
            }
            if (keyed.contains(holder) && document.bones(holder).isEmpty()) {
                return true;
            }
            inSlot |= at.slot() != null;
        }
        return false;
    }

    private List<NodeId> suitedBones(EditablePolygon part) {
        if (casting == null) {
            casting = new BoneAssignment(document, part.sizes());
        }
        return casting.roleOf(part.owner()).bones();
    }

    private boolean isIdle(NodeId bone) {
        return document.subtree(bone).stream().noneMatch(node -> Shapes.isArt(node) || weighted.contains(node.id()));
    }

    /** Those of some polygons that binding weights: all but the rigid parts, which move whole with a bone or by keys of their own. */
    public static List<NodeId> bendable(Document document, Collection<NodeId> polygons, TextureSizes sizes) {
        RigidParts rigid = new RigidParts(document, sizes);
        return polygons.stream()
                .filter(polygon -> !rigid.isRigid(EditablePolygon.of(document, polygon, sizes)))
                .toList();
    }
}
