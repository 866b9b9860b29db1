package org.rig2d.polygon.internal.weights;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.internal.tree.MeshLinks;
import org.rig2d.polygon.internal.editing.BindPose;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** A polygon's weights while they are edited, as a row for each vertex with a column for each bone. */
public final class WeightTable {
    /** The most bones that the tools give one vertex by themselves. */
    public static final int AUTOMATIC_INFLUENCES = 4;

    private static final float LEAST = 1e-4f;

    private final EditablePolygon part;
    private final List<SkinBone> skins;
    private final List<@Nullable NodeId> bones = new ArrayList<>();
    /** By column, the weight of each vertex before the edit. It is filled when it is first read. */
    private final List<float[]> stored = new ArrayList<>();

    private final Map<Integer, float[]> changed = new HashMap<>();

    /** With a column for each bone that the polygon has, and for each of {@code more}. */
    public WeightTable(EditablePolygon part, Collection<NodeId> more) {
        this.part = part;
        skins = new ArrayList<>(part.mesh().bones());
        skins.forEach(skin -> bones.add(part.resolve(skin.bone())));
        for (NodeId bone : more) {
            if (!bones.contains(bone)) {
                skins.add(SkinBone.of(Ref.to(part.document().node(bone).id())));
                bones.add(bone);
            }
        }
    }

    public int width() {
        return skins.size();
    }

    /** -1 if it has none. */
    public int column(NodeId bone) {
        return bones.indexOf(bone);
    }

    /** Null for a bone that is missing. */
    public @Nullable NodeId bone(int column) {
        return bones.get(column);
    }

    public boolean isLockedBone(int column) {
        return skins.get(column).locked();
    }

    public boolean isLockedVertex(int vertex) {
        return part.mesh().locked().search(vertex) >= 0;
    }

    /** The weights that a vertex had before the edit, as they are stored. */
    public float[] row(int vertex) {
        part.check(vertex);
        float[] row = new float[skins.size()];
        for (int column = 0; column < row.length; column++) {
            row[column] = stored(column)[vertex];
        }
        return row;
    }

    private float[] stored(int column) {
        while (stored.size() <= column) {
            stored.add(skins.get(stored.size()).denseWeights(part.count()));
        }
        return stored.get(column);
    }

    /** As {@link #row}, scaled to the sum of 1 that they are drawn with; all 0 for an unweighted vertex. */
    public float[] shares(int vertex) {
        float[] row = row(vertex);
        float sum = sum(row);
        for (int column = 0; sum > 0 && column < row.length; column++) {
            row[column] /= sum;
        }
        return row;
    }

    public static float sum(float[] row) {
        double sum = 0;
        for (float weight : row) {
            sum += weight;
        }
        return (float) sum;
    }

    /** What the locked bones leave of a vertex for the others to share. */
    public float room(int vertex) {
        double taken = 0;
        for (SkinBone skin : skins) {
            taken += skin.locked() ? skin.weightOf(vertex) : 0;
        }
        return (float) Math.max(0, 1 - taken);
    }

    /** Sets a vertex's weights to these very numbers. */
    public void put(int vertex, float[] row) {
        changed.put(vertex, row);
    }

    /**
     * Shares out a vertex in these proportions, among at most {@code most} bones. Locks hold. The heaviest weight that is
     * left out is taken off all that stay, so a bone's weight reaches 0 just where it loses its place, and no seam shows.
     */
    public void share(int vertex, float[] proportions, int most) {
        if (isLockedVertex(vertex)) {
            return;
        }
        float[] row = row(vertex);
        float[] wanted = proportions.clone();
        int places = most;
        for (int column = 0; column < row.length; column++) {
            if (isLockedBone(column)) {
                wanted[column] = 0;
                places -= row[column] > 0 ? 1 : 0;
            }
        }
        keepHeaviest(wanted, Math.max(1, places));
        float sum = sum(wanted);
        if (sum > 0) {
            float room = room(vertex);
            for (int column = 0; column < row.length; column++) {
                row[column] = isLockedBone(column) ? row[column] : wanted[column] / sum * room;
            }
            put(vertex, row);
        }
    }

    private static void keepHeaviest(float[] row, int places) {
        float[] sorted = row.clone();
        Arrays.sort(sorted);
        float cut = row.length > places ? sorted[row.length - 1 - places] : 0;
        float top = row.length == 0 ? 0 : sorted[row.length - 1];
        boolean allEqual = cut == top;
        int kept = 0;
        for (int column = 0; column < row.length; column++) {
            float left = allEqual ? (row[column] == top && kept++ < places ? top : 0) : row[column] - cut;
            row[column] = left > LEAST * (top - cut) ? left : 0;
        }
    }

    /**
     * The document with the new weights, and each vertex where it was bound: a skin that the setup pose bends answers to
     * them there. Of the bones left with none, those that {@code drop} accepts leave the skin.
     */
    public Document finish(IntPredicate drop) {
        return finish(drop, BindPose::new);
    }

    /** As {@link #finish}, with each vertex where the setup pose had it, bent or not. */
    public Document finishInPlace(IntPredicate drop) {
        return finish(drop, BindPose::inSetup);
    }

    /** A linked polygon that could not share the new binds and stay in place gets the same weights on a mesh of its own. */
    private Document finish(IntPredicate drop, Function<EditablePolygon, BindPose> binding) {
        Document document = finish(drop, binding.apply(part));
        Mesh mesh = document.node(part.owner()).mesh();
        if (mesh == null || mesh.equals(part.mesh()) || !BindPose.isExplicit(mesh)) {
            return document;
        }
        Document cut = part.document();
        for (NodeId user : MeshLinks.displaced(cut, part.owner())) {
            cut = copyOn(EditablePolygon.of(MeshLinks.cutAll(cut, user), user, part.sizes()), drop, binding);
        }
        return cut.equals(part.document())
                ? document
                : copyOn(EditablePolygon.of(cut, part.owner(), part.sizes()), drop, binding);
    }

    private Document copyOn(EditablePolygon other, IntPredicate drop, Function<EditablePolygon, BindPose> binding) {
        WeightTable table =
                new WeightTable(other, bones.stream().filter(Objects::nonNull).toList());
        table.changed.putAll(changed);
        return table.finish(drop, binding.apply(other));
    }

    private Document finish(IntPredicate drop, BindPose binding) {
        int had = part.mesh().bones().size();
        double[] places = binding.isAtRest() || binding.isUnanimous() ? null : binding.points();
        List<SkinBone> result = new ArrayList<>();
        for (int column = 0; column < skins.size(); column++) {
            SkinBone skin = skins.get(column);
            NodeId bone = bones.get(column);
            if (bone != null && (column >= had || (skin.vertices().isEmpty() && skin.bind() == null))) {
                skin = binding.joining(skin, bone);
            }
            skin = reweighted(skin, column);
            skin = places == null ? skin : holding(skin, binding.matrix(skin), places);
            if (!skin.vertices().isEmpty() || !drop.test(column)) {
                result.add(skin);
            }
        }
        Document document = part.with(part.mesh().withBones(result));
        boolean linked = result.stream().allMatch(skin -> skin.bone().id() != null);
        return had == 0
                        && !result.isEmpty()
                        && linked
                        && part.polygon().skeleton().isEmpty()
                ? document.update(
                        part.owner(),
                        node -> node.withPolygon(
                                Objects.requireNonNull(node.polygon()).withSkeleton(Ref.to(part.skeleton()))))
                : document;
    }

    private SkinBone reweighted(SkinBone skin, int column) {
        float[] dense = stored(column).clone();
        changed.forEach((vertex, row) -> dense[vertex] = row[column]);
        return Arrays.equals(dense, stored(column)) ? skin : skin.withDenseWeights(dense);
    }

    /** With the offsets that keep each reweighted vertex where it was, though its bones disagree on where that is. */
    private SkinBone holding(SkinBone skin, Affine toWorld, double[] places) {
        Affine toMesh = toWorld.inverse();
        List<Vec2> offsets = new ArrayList<>();
        boolean moved = false;
        for (int vertex : skin.vertices().toArray()) {
            Vec2 offset = skin.offsetOf(vertex);
            float[] row = changed.get(vertex);
            if (row != null) {
                Vec2 position = part.mesh().position(vertex);
                Vec2 needed = toMesh.apply(Vec2.of(places[2 * vertex], places[2 * vertex + 1]))
                        .minus(position);
                if (needed.distance(offset) > 2e-5 * (1 + position.length()) && !Arrays.equals(row, row(vertex))) {
                    offset = needed;
                    moved = true;
                }
            }
            offsets.add(offset);
        }
        return moved ? skin.withOffsets(Floats.ofPoints(offsets)) : skin;
    }
}
