package org.rig2d.core.internal.rig;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;

/**
 * The holes in one instance, as an immutable value. A wound is a disc in rest space, and every vertex knows where it lies
 * at rest, so a renderer finds each pixel's distance from the wound in any pose.
 */
public final class Wounds {
    public static final Wounds NONE = new Wounds(List.of(), List.of(), null);
    /** How many floats a wound takes in a mask: x, y, radius and rim width, then the rim's straight r, g, b and a. */
    public static final int STRIDE = 8;

    private static final int MOST_STORED = 4_000;

    /** {@code polygon} is the only one that it cuts; null cuts all that lie there. */
    public record Wound(@Nullable NodeId polygon, Vec2 centre, float radius, float rimWidth, Rgba rim) {
        public Wound {
            Checks.given("a rim's colour", rim);
            Checks.that(Checks.given("a wound's point", centre).isFinite(), "a wound needs a finite point");
            Checks.atLeast("a wound's radius", radius, 0);
            Checks.atLeast("a wound's rim width", rimWidth, 0);
            Checks.that(
                    Stream.of(rim.r(), rim.g(), rim.b(), rim.a()).allMatch(part -> part >= 0 && part <= 1),
                    "a rim's colour needs numbers from 0 to 1");
        }
    }

    private final List<Wound> wounds;
    private final List<float @Nullable []> masks;

    private final @Nullable CompiledRig owner;

    /** The masks of the meshes that stand in for the rig's own. */
    private final Map<CompiledMesh, float @Nullable []> standIns = new WeakHashMap<>(1);

    private Wounds(List<Wound> wounds, List<float @Nullable []> masks, @Nullable CompiledRig owner) {
        this.owner = owner;
        this.wounds = wounds;
        this.masks = masks;
    }

    public Wounds with(Wound wound, CompiledRig rig) {
        return new Wounds(Stream.concat(wounds.stream(), Stream.of(wound)).toList(), masks, null).on(rig);
    }

    /** As a snapshot's bytes hold them. */
    public Object stored() {
        Stored.within("wounds", wounds.size(), MOST_STORED);
        return Lists.map(
                wounds,
                wound ->
                        Stored.group("node", wound.polygon == null ? null : wound.polygon.text(), "value", new float[] {
                            wound.centre.x(),
                            wound.centre.y(),
                            wound.radius,
                            wound.rimWidth,
                            wound.rim.r(),
                            wound.rim.g(),
                            wound.rim.b(),
                            wound.rim.a()
                        }));
    }

    public static Wounds read(Stored stored, CompiledRig rig) {
        List<Wound> read = stored.list(MOST_STORED, wound -> {
            float[] v = wound.get("value").floats();
            wound.check(v.length == STRIDE);
            return new Wound(
                    wound.get("node").ifPresent(node -> new NodeId(node.text())),
                    new Vec2(v[0], v[1]),
                    v[2],
                    v[3],
                    new Rgba(v[4], v[5], v[6], v[7]));
        });
        return new Wounds(read, List.of(), null).on(rig);
    }

    /** The same wounds on another version of the rig. */
    public Wounds on(CompiledRig rig) {
        if (wounds.isEmpty()) {
            return NONE;
        }
        Placements rest = Placements.rest(rig.document());
        List<float @Nullable []> made = new ArrayList<>(Collections.nCopies(rig.nodeCount(), null));
        for (int i = 0; i < rig.meshCount(); i++) {
            CompiledMesh mesh = rig.mesh(i);
            made.set(mesh.node(), mask(rig.node(mesh.node()).id(), atRest(rig, mesh, rest)));
        }
        return new Wounds(wounds, made, rig);
    }

    /** The wounds that touch a mesh, and after them each vertex's x and y at rest; or null if none does. */
    public float @Nullable [] maskOf(CompiledMesh mesh) {
        if (owner == null || mesh.art() == null) {
            return owner == null ? null : masks.get(mesh.node());
        }
        synchronized (standIns) {
            if (!standIns.containsKey(mesh)) {
                standIns.put(
                        mesh,
                        mask(owner.node(mesh.node()).id(), atRest(owner, mesh, Placements.rest(owner.document()))));
            }
            return standIns.get(mesh);
        }
    }

    /** How many wounds a mask holds. */
    public static int count(float[] mask, CompiledMesh mesh) {
        return (mask.length - 2 * mesh.geometry().vertexCount) / STRIDE;
    }

    /** Whether a point of a polygon, given in rest space, has been cut away. */
    public boolean isHole(NodeId polygon, Vec2 point) {
        return wounds.stream()
                .anyMatch(wound -> cuts(wound, polygon) && wound.centre().distance(point) < wound.radius());
    }

    private static boolean cuts(Wound wound, NodeId polygon) {
        return wound.polygon() == null || polygon.equals(wound.polygon());
    }

    private float @Nullable [] mask(NodeId polygon, float[] points) {
        Bounds box = Bounds.around(points);
        List<Wound> near = wounds.stream()
                .filter(wound -> cuts(wound, polygon)
                        && box != null
                        && box.grown(wound.radius() + wound.rimWidth()).contains(wound.centre()))
                .toList();
        if (near.isEmpty()) {
            return null;
        }
        float[] mask = new float[STRIDE * near.size() + points.length];
        for (int i = 0; i < near.size(); i++) {
            Wound wound = near.get(i);
            Rgba rim = wound.rim();
            float[] numbers = {
                wound.centre().x(),
                wound.centre().y(),
                wound.radius(),
                wound.rimWidth(),
                rim.r(),
                rim.g(),
                rim.b(),
                wound.rimWidth() > 0 ? rim.a() : 0
            };
            System.arraycopy(numbers, 0, mask, STRIDE * i, STRIDE);
        }
        System.arraycopy(points, 0, mask, STRIDE * near.size(), points.length);
        return mask;
    }

    private static float[] atRest(CompiledRig rig, CompiledMesh mesh, Placements rest) {
        Affine[] joints = new Affine[mesh.jointNodes().length];
        for (int joint = 0; joint < joints.length; joint++) {
            joints[joint] = rest.world(rig.node(mesh.jointNodes()[joint]).id())
                    .times(Affine.read(mesh.jointBinds(), 6 * joint));
        }
        MeshGeometry geometry = mesh.geometry();
        float[] points = new float[2 * geometry.vertexCount];
        for (int vertex = 0; vertex < geometry.vertexCount; vertex++) {
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                Vec2 point = joints[geometry.influenceJoint[i]].apply(
                        new Vec2(geometry.influencePosition[2 * i], geometry.influencePosition[2 * i + 1]));
                points[2 * vertex] += geometry.influenceWeight[i] * point.x();
                points[2 * vertex + 1] += geometry.influenceWeight[i] * point.y();
            }
        }
        return points;
    }
}
