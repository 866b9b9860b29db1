package org.rig2d.polygon;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.MeshArea;
import org.rig2d.polygon.internal.weights.BoneAssignment;
import org.rig2d.polygon.internal.weights.BoneAssignment.Role;
import org.rig2d.polygon.internal.weights.RigidParts;
import org.rig2d.polygon.internal.weights.TriangleOrder;

/**
 * One Bind of some parts. It traces their outlines to learn which bones suit each, then gives each no more mesh than those
 * bones need, and weights it.
 */
final class Binder {
    /** For all that one Bind traces, at the default density. */
    private static final int MOST_VERTICES = 3000;
    /** How far a light outline may stand off the art, in the longer side of its picture. */
    private static final float LIGHT = 1 / 32f;
    /** A layer that one bone has this much of, at every point, follows that bone alone. */
    private static final float WHOLE = 0.97f;
    /** So does one that sticks out from its host, if the bone has this much of it in all. */
    private static final float MOSTLY = 0.75f;

    private static final int MOST_THINNINGS = 4;

    private final Document start;
    private final Textures textures;
    private final MeshSettings settings;
    private final Weights.Method method;
    private final List<NodeId> chosen;
    private final Map<NodeId, Role> roles = new LinkedHashMap<>();
    /** The parts whose meshes are this Bind's to make. */
    private final Set<NodeId> fresh = new HashSet<>();

    private final Set<NodeId> lines = new HashSet<>();

    /** {@code chosen} are the bones to use; with none, each part gets those that suit it. */
    Binder(Document start, List<NodeId> chosen, Textures textures, MeshSettings settings, Weights.Method method) {
        this.start = start;
        this.chosen = chosen;
        this.textures = textures;
        this.settings = settings;
        this.method = method;
    }

    Document bind(Collection<NodeId> polygons, Weights.Tracer tracer) {
        Document outlined = start;
        List<NodeId> owners = new ArrayList<>();
        for (NodeId owner : (chosen.isEmpty() ? RigidParts.bendable(start, polygons, textures) : polygons)
                .stream()
                        .map(polygon -> part(start, polygon).owner())
                        .distinct()
                        .toList()) {
            Document traced = chosen.size() > 1 && isLight(owner)
                    ? Meshing.trace(outlined, owner, textures, settings.withDensity(0))
                    : tracer.trace(outlined, owner, settings.withDensity(0));
            if (traced != null) {
                owners.add(owner);
                if (!traced.node(owner).equals(start.node(owner))) {
                    fresh.add(owner);
                }
                outlined = traced;
            }
        }
        assign(outlined, owners, polygons.size() == 1);
        Document bound = weighted(0);
        for (int thinning = 1; thinning <= MOST_THINNINGS && isTooHeavy(bound); thinning++) {
            bound = weighted(thinning);
        }
        return bound;
    }

    private void assign(Document outlined, List<NodeId> owners, boolean alone) {
        if (chosen.size() == 1 || (!chosen.isEmpty() && owners.size() == 1)) {
            owners.forEach(owner -> roles.put(owner, new Role(chosen, null)));
            return;
        }
        BoneAssignment assignment = chosen.isEmpty()
                ? new BoneAssignment(outlined, textures)
                : new BoneAssignment(
                        outlined,
                        textures,
                        outlined.polygons().stream()
                                .filter(node -> owners.contains(node.id()))
                                .toList(),
                        chosen.stream().map(outlined::node).toList());
        owners.stream().filter(owner -> assignment.fillOf(owner) != null).forEach(lines::add);
        // Hosts come before the parts that ride on them, and line art last, since its fill may be a rider.
        owners.stream()
                .filter(owner -> alone || !assignment.isBackdrop(owner))
                .map(owner -> Map.entry(owner, assignment.roleOf(owner)))
                .sorted(Comparator.comparingInt(role ->
                        lines.contains(role.getKey()) ? 2 : role.getValue().host() != null ? 1 : 0))
                .forEach(role -> roles.put(role.getKey(), role.getValue()));
    }

    private boolean isTooHeavy(Document bound) {
        double most =
                MOST_VERTICES * StrictMath.pow(100, Math.max(0, settings.density() - MeshSettings.DEFAULT.density()));
        return fresh.size() > 1
                && fresh.stream().mapToInt(owner -> part(bound, owner).count()).sum() > most;
    }

    /** Each step of {@code thinning} makes the new meshes coarser. */
    private Document weighted(int thinning) {
        Document document = start;
        for (Map.Entry<NodeId, Role> entry : roles.entrySet()) {
            NodeId owner = entry.getKey();
            Role role = entry.getValue();
            NodeId host = role.host();
            if (host != null && part(document, host).isBound()) {
                role = new Role(part(document, host).weightedBones(), host);
            }
            if (!fresh.contains(owner)) {
                document = weigh(document, owner, role);
                continue;
            }
            Document bound =
                    weigh(Meshing.mesh(document, owner, textures, meshFor(owner, role, thinning)), owner, role);
            NodeId sole = role.bones().size() > 1 && role.host() != null && !lines.contains(owner)
                    ? soleBone(bound, owner, role.host())
                    : null;
            if (sole != null) {
                role = new Role(List.of(sole), null);
                bound = weigh(Meshing.mesh(document, owner, textures, meshFor(owner, role, thinning)), owner, role);
            }
            document = bound;
        }
        return document;
    }

    private Document weigh(Document document, NodeId owner, Role role) {
        EditablePolygon part = part(document, owner);
        return TriangleOrder.after(
                part,
                chosen.isEmpty()
                        ? Weights.cast(part, role, Ints.EMPTY, method)
                        : Weights.castAfresh(part, role, Ints.EMPTY, method));
    }

    /** The one bone that a rider can follow in place of its host's, if there is one. A held sword must not bend at the wrist. */
    private @Nullable NodeId soleBone(Document document, NodeId owner, NodeId host) {
        MeshArea under = MeshArea.of(part(document, host));
        boolean sticksOut = MeshArea.of(part(document, owner)).shareOn(under, 0.02 * under.extent()) < 0.5;
        for (NodeId bone : WeightEdits.bones(document, owner)) {
            float[] weights = WeightEdits.weights(document, owner, bone);
            if (IntStream.range(0, weights.length).allMatch(vertex -> weights[vertex] >= WHOLE)
                    || (sticksOut
                            && IntStream.range(0, weights.length)
                                            .mapToDouble(vertex -> weights[vertex])
                                            .sum()
                                    >= MOSTLY * weights.length)) {
                return bone;
            }
        }
        return null;
    }

    private MeshSettings meshFor(NodeId owner, Role role, int thinning) {
        if (Shapes.art(start).size() == 1) {
            return settings;
        }
        float looser = 1 + 0.5f * thinning;
        if (role.bones().size() == 1) {
            return loose(owner, LIGHT * looser).withDensity(0);
        }
        MeshSettings thinner =
                settings.withDensity(Math.max(settings.density() / 4, settings.density() - 0.1f * thinning));
        // Line art takes its weights from the fill, so its mesh may span the gaps between its strokes.
        return lines.contains(owner)
                ? loose(owner, LIGHT * looser).withDensity(thinner.density())
                : thinning == 0
                        ? thinner
                        : thinner.withTolerance(loose(owner, thinning / 150f).tolerance());
    }

    /** An outline with no holes that may stand off the art by a share of its size, unless the artist has set one. */
    private MeshSettings loose(NodeId owner, float share) {
        if (settings.tolerance() != null) {
            return settings;
        }
        Vec2 size = textures.sizeOrPlaceholder(start.node(owner).texture());
        return settings.withTolerance(Math.max(2.5f, share * Math.max(size.x(), size.y())))
                .withMinHole(Integer.MAX_VALUE);
    }

    /** Whether its mesh is a light outline that nobody has edited, and so may give way to one that can bend. */
    private boolean isLight(NodeId owner) {
        EditablePolygon part = part(start, owner);
        String texture = part.polygon().texture();
        if (part.weightedBones().size() != 1
                || texture.isEmpty()
                || textures.get(texture) == null
                || !part.mesh().polygons().isEmpty()
                || Meshing.isBlank(start, owner, textures)) {
            return false;
        }
        return IntStream.rangeClosed(0, MOST_THINNINGS).anyMatch(thinning -> {
            Document light = Meshing.trace(
                    start, owner, textures, meshFor(owner, new Role(part.weightedBones(), null), thinning));
            Floats uvs = part(light, owner).uvs();
            return uvs.size() == part.uvs().size()
                    && IntStream.range(0, uvs.size())
                            .allMatch(i -> Math.abs(uvs.get(i) - part.uvs().get(i)) < 1e-4);
        });
    }

    private EditablePolygon part(Document document, NodeId polygon) {
        return EditablePolygon.of(document, polygon, textures);
    }
}
