package org.rig2d.core.internal.rig;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Polygon;

/**
 * A polygon, ready to draw. A vertex in rig space is Σ weight · world[joint's node] · bind · (position + deform), over
 * its influences. Arrays are shared and for reading only.
 */
public final class CompiledMesh {
    private final int node;
    private final Polygon polygon;
    private final Mesh source;
    private final MeshGeometry geometry;
    private final int[] jointNodes;
    private final float[] jointBinds;
    private final int deformNode;
    private final boolean deformPerInfluence;
    private boolean blank;
    private @Nullable TextureHolder art;

    /** Whether its joints differ from those of the rig's own mesh on its node. Then it is one instance's alone. */
    private boolean ownJoints;

    private @Nullable MeshJoints anchors;
    private @Nullable ChannelLayout anchoredIn;

    CompiledMesh(
            int node,
            Polygon polygon,
            Mesh source,
            MeshGeometry geometry,
            int[] jointNodes,
            float[] jointBinds,
            int deformNode,
            boolean deformPerInfluence) {
        this.node = node;
        this.polygon = polygon;
        this.source = source;
        this.geometry = geometry;
        this.jointNodes = jointNodes;
        this.jointBinds = jointBinds;
        this.deformNode = deformNode;
        this.deformPerInfluence = deformPerInfluence;
    }

    CompiledMesh blank(boolean isBlank) {
        blank = isBlank;
        return this;
    }

    /** Whether it only keeps a place for the art of an outfit's bundle. */
    public boolean isBlank() {
        return blank;
    }

    /** Where its texture is, unless that is among its rig's. */
    public @Nullable TextureHolder art() {
        return art;
    }

    /** A stand-in for it with another texture, whose geometry has the same vertices and influences. */
    public CompiledMesh showing(TextureHolder from, String texture, MeshGeometry changed) {
        CompiledMesh made = new CompiledMesh(
                node,
                polygon.withTexture(texture),
                source,
                changed,
                jointNodes,
                jointBinds,
                deformNode,
                deformPerInfluence);
        made.art = from;
        made.ownJoints = ownJoints;
        return made;
    }

    /** A stand-in for it that is a mesh of another rig, bound to these nodes. It follows deform keys only if they fit. */
    public CompiledMesh filledWith(CompiledMesh other, int[] joints, TextureHolder from) {
        boolean fits = other.geometry.vertexCount == geometry.vertexCount
                && other.geometry.influenceJoint.length == geometry.influenceJoint.length;
        CompiledMesh made = new CompiledMesh(
                node,
                other.polygon,
                other.source,
                other.geometry,
                joints,
                other.jointBinds,
                fits ? deformNode : -1,
                deformPerInfluence);
        made.art = from;
        made.ownJoints = true;
        return made;
    }

    MeshJoints anchors(CompiledRig rig, ChannelLayout layout) {
        if (!ownJoints) {
            return layout.anchors(rig)[node];
        }
        if (anchors == null || anchoredIn != layout) {
            anchors = new MeshJoints(this, rig, layout);
            anchoredIn = layout;
        }
        return anchors;
    }

    public int node() {
        return node;
    }

    /** Its texture, filter, blend mode and kind of skinning. */
    public Polygon polygon() {
        return polygon;
    }

    /** The mesh that it was made from: its own, the one it is linked to, or the default quad. */
    public Mesh source() {
        return source;
    }

    public MeshGeometry geometry() {
        return geometry;
    }

    /** The node of each joint. The last joint, and any whose bone is missing, is the polygon's own node. */
    public int[] jointNodes() {
        return jointNodes;
    }

    /** Six floats for each joint, from mesh space to its node's space. */
    public float[] jointBinds() {
        return jointBinds;
    }

    /** The node whose deform keys it follows: its own, or that of the mesh it is linked to. A stand-in may have -1. */
    public int deformNode() {
        return deformNode;
    }

    /** Whether its deform has a dx and a dy for each influence, not for each vertex. */
    public boolean deformPerInfluence() {
        return deformPerInfluence;
    }

    /** How many channels its deform takes. */
    public int deformSize() {
        return 2 * (deformPerInfluence ? geometry.influenceJoint.length : geometry.vertexCount);
    }

    /** A deform, laid out as this mesh's channels. */
    public float[] offsetsOf(Value.Deform deform) {
        if (!deformPerInfluence) {
            return Arrays.copyOf(deform.numbers().toArray(), deformSize());
        }
        Map<Ref, Value.Correction> byBone = new HashMap<>();
        deform.corrections().forEach(correction -> byBone.put(correction.bone(), correction));
        float[] offsets = new float[deformSize()];
        for (int vertex = 0; vertex < geometry.vertexCount; vertex++) {
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                int joint = geometry.influenceJoint[i];
                Value.Correction own = joint < source.bones().size()
                        ? byBone.get(source.bones().get(joint).bone())
                        : null;
                Vec2 offset = deform.offsetOf(vertex).plus(own == null ? Vec2.ZERO : own.offsetOf(vertex));
                offsets[2 * i] = offset.x();
                offsets[2 * i + 1] = offset.y();
            }
        }
        return offsets;
    }

    /** The deform of each vertex in those channels: where influences differ, that of the heaviest. */
    Value.Deform deformIn(float[] channels, int at) {
        float[] offsets = new float[2 * geometry.vertexCount];
        for (int vertex = 0; vertex < geometry.vertexCount; vertex++) {
            System.arraycopy(
                    channels,
                    at + 2 * (deformPerInfluence ? geometry.influenceStart[vertex] : vertex),
                    offsets,
                    2 * vertex,
                    2);
        }
        return Value.Deform.of(offsets);
    }
}
