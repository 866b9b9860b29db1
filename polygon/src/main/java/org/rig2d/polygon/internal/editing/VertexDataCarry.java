package org.rig2d.polygon.internal.editing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.plane.IntList;

/**
 * Gives a polygon new geometry, and carries along all that belongs to its vertices: weights with their offsets, locks,
 * the deform keys of every clip with their corrections, and the UVs and deform keys of linked meshes.
 */
public final class VertexDataCarry {
    private final EditablePolygon part;
    private final List<Barycentric> sources;
    private final double[] sums;

    private VertexDataCarry(EditablePolygon part, List<Barycentric> sources) {
        this.part = part;
        this.sources = sources;
        sums = new double[part.count()];
        for (SkinBone bone : part.mesh().bones()) {
            for (int i = 0; i < bone.vertices().size(); i++) {
                sums[bone.vertices().get(i)] += bone.weights().get(i);
            }
        }
    }

    /** {@code shape} has the new positions, UVs, rings and triangles; {@code sources} has each vertex's old place. */
    public static Document onto(EditablePolygon part, Mesh shape, List<Barycentric> sources) {
        return new VertexDataCarry(part, sources).run(shape);
    }

    private Document run(Mesh shape) {
        Mesh old = part.mesh();
        Ints locked = Ints.of(IntStream.range(0, sources.size())
                .filter(vertex -> old.locked().search(sources.get(vertex).nearest()) >= 0)
                .toArray());
        Document result =
                part.with(shape.withBones(old.bones().stream().map(this::skin).toList())
                        .withLocked(locked)
                        .withOrigin(old.origin())
                        .withLinkDeform(old.linkDeform())
                        .withExtras(perVertexLists(old.extras())));
        Set<NodeId> users = part.users();
        for (NodeId user : users) {
            Polygon polygon = result.node(user).polygon();
            Mesh linked = result.node(user).mesh();
            if (polygon != null
                    && linked != null
                    && linked.isLinked()
                    && linked.uvs().size() == 2 * part.count()) {
                Floats uvs = linkedUvs(linked.uvs(), shape);
                result = result.update(user, node -> node.withPolygon(polygon.withMesh(linked.withUvs(uvs))));
            }
        }
        return DocumentTracks.mapDeforms(
                result,
                users,
                track -> DocumentTracks.mapKeys(
                        track,
                        key -> DocumentTracks.mapDeform(
                                key,
                                this::pairs,
                                all -> all.stream()
                                        .map(this::correction)
                                        .filter(each -> !each.vertices().isEmpty())
                                        .toList())));
    }

    /** A vertex that lies off the old mesh goes on across the linked texture as it does across the owner's. */
    private Floats linkedUvs(Floats own, Mesh shape) {
        Affine toLinked = TextureFrame.toLinked(part, own);
        Floats before = part.uvs();
        Floats after = part.polygon().uvsOf(shape, part.sizes());
        return Floats.ofPoints(IntStream.range(0, sources.size())
                .mapToObj(vertex -> {
                    Barycentric source = sources.get(vertex);
                    return source.mixPoints(own::point)
                            .plus(toLinked.applyToVector(after.point(vertex).minus(source.mixPoints(before::point))));
                })
                .toList());
    }

    private Floats pairs(Floats old) {
        return Floats.ofPoints(sources.stream()
                .map(source -> source.mixPoints(vertex -> DocumentTracks.pairOf(old, vertex)))
                .toList());
    }

    private SkinBone skin(SkinBone old) {
        IntList vertices = new IntList();
        float[] weights = new float[sources.size()];
        List<Vec2> offsets = new ArrayList<>();
        for (int vertex = 0; vertex < sources.size(); vertex++) {
            Barycentric source = sources.get(vertex);
            double weight = source.isCopy()
                    ? old.weightOf(source.a())
                    : source.mix(from -> share(old, from)) / source.mix(from -> sums[from] > 0 ? 1 : 0);
            if (weight > (source.isCopy() ? 0 : 1e-7)) {
                weights[vertices.size()] = (float) weight;
                vertices.add(vertex);
                if (!old.offsets().isEmpty()) {
                    offsets.add(byInfluence(source, old, old::offsetOf));
                }
            }
        }
        return new SkinBone(
                old.bone(),
                Ints.of(vertices.toArray()),
                Floats.of(Arrays.copyOf(weights, vertices.size())),
                old.bind(),
                Floats.ofPoints(offsets),
                old.locked(),
                old.extras());
    }

    private Value.Correction correction(Value.Correction old) {
        NodeId bone = part.resolve(old.bone());
        SkinBone skin = part.mesh().bones().stream()
                .filter(each ->
                        each.bone().equals(old.bone()) || (bone != null && bone.equals(part.resolve(each.bone()))))
                .findFirst()
                .orElse(SkinBone.of(old.bone()));
        IntList vertices = new IntList();
        List<Vec2> offsets = new ArrayList<>();
        for (int vertex = 0; vertex < sources.size(); vertex++) {
            Vec2 offset = byInfluence(sources.get(vertex), skin, old::offsetOf);
            if (!offset.equals(Vec2.ZERO)) {
                vertices.add(vertex);
                offsets.add(offset);
            }
        }
        return new Value.Correction(old.bone(), Ints.of(vertices.toArray()), Floats.ofPoints(offsets));
    }

    /** Mixes a value that holds for one bone alone, so each old vertex counts as much as that bone moves it. */
    private Vec2 byInfluence(Barycentric source, SkinBone bone, IntFunction<Vec2> value) {
        if (source.isCopy()) {
            return value.apply(source.a());
        }
        double total = source.mix(from -> share(bone, from));
        return total <= 1e-9
                ? Vec2.ZERO
                : source.mixPoints(from -> value.apply(from).times(share(bone, from) / total));
    }

    private double share(SkinBone bone, int vertex) {
        return sums[vertex] > 0 ? bone.weightOf(vertex) / sums[vertex] : 0;
    }

    /** Keys that we keep without playing them, such as {@code colors}, may have an entry for each vertex too. */
    private Extras perVertexLists(Extras old) {
        Map<String, Object> carried = new LinkedHashMap<>(old.entries());
        carried.replaceAll((key, value) -> value instanceof List<?> list
                        && list.size() == part.count()
                        && list.get(0) instanceof List<?>
                ? sources.stream().map(source -> list.get(source.nearest())).toList()
                : value);
        return new Extras(carried);
    }
}
