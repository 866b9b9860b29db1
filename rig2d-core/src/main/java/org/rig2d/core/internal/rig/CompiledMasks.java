package org.rig2d.core.internal.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ref;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Node;

/** The masks of a rig. One that can't be played gets a warning, and clips nothing. */
public final class CompiledMasks {
    private static final CompiledMask[] NONE = {};

    private final CompiledRig rig;
    private final List<CompiledMask> all = new ArrayList<>();
    private final CompiledMask[][] candidates;

    /** The rig has its meshes already. */
    CompiledMasks(CompiledRig rig, List<Warning> warnings) {
        this.rig = rig;
        for (int index = 0; index < rig.nodeCount(); index++) {
            Node node = rig.node(index);
            Mask mask = node.component(Mask.class);
            if (mask != null) {
                String name = "mask '" + rig.document().path(node.id()) + "' ";
                add(index, mask, fault -> warnings.add(new Warning(node.id(), name + fault)));
            }
        }
        candidates = new CompiledMask[all.isEmpty() ? 0 : rig.meshCount()][];
        Arrays.setAll(
                candidates,
                mesh -> all.stream()
                        .filter(mask -> mask.listed.get(mesh)
                                || (mask.ends.length > 0 && Arrays.binarySearch(mask.art, mesh) < 0))
                        .toArray(CompiledMask[]::new));
    }

    public int count() {
        return all.size();
    }

    public CompiledMask get(int index) {
        return all.get(index);
    }

    /** Those that may clip a mesh; {@link PoseBuffer#isClipped} says which do. For reading only. */
    public CompiledMask[] over(int mesh) {
        return candidates.length == 0 ? NONE : candidates[mesh];
    }

    private void add(int node, Mask mask, Consumer<String> warn) {
        CompiledMesh shape = mask.art().isEmpty() ? rig.meshOf(node) : null;
        int[] edges = shape == null ? new int[0] : Outlines.edgesOf(shape.source());
        int base = find(node, mask.art(), warn);
        BitSet art = artAt(base);
        if (edges.length == 0 && art.isEmpty()) {
            warn.accept(
                    mask.art().isEmpty()
                            ? "has no shape, so it clips nothing; give it at least 3 points, or art"
                            : "has no art to take its alpha from, so it clips nothing");
            return;
        }
        if (shape != null && Outlines.crosses(shape.source().positions(), edges)) {
            warn.accept("crosses itself, and every loop of it counts as inside; move its points apart");
        }
        BitSet listed = new BitSet();
        boolean itself = false;
        for (Ref ref : mask.clips()) {
            int top = find(node, ref, warn);
            itself |= top == node && shape != null;
            listed.or(artAt(top));
            // A pupil may hang from the eye that it is clipped to.
            if (base >= 0
                    && top > base
                    && rig.document()
                            .isWithin(rig.node(top).id(), rig.node(base).id())) {
                art.andNot(artAt(top));
            }
        }
        if (itself || listed.intersects(art)) {
            warn.accept("masks itself, which is ignored; take it and its own art out of what it clips");
            listed.andNot(art);
        }
        int until = find(node, mask.until(), warn);
        int[] ends = until < 0
                ? new int[0]
                : IntStream.concat(
                                IntStream.of(until),
                                artAt(until == node ? -1 : until).stream()
                                        .map(mesh -> rig.mesh(mesh).node()))
                        .toArray();
        all.add(new CompiledMask(
                all.size(), node, mask.inverted(), shape, edges, art.stream().toArray(), listed, ends));
    }

    private int find(int from, Ref ref, Consumer<String> warn) {
        Document document = rig.document();
        @Nullable
        Node found = ref.isEmpty() ? null : document.resolve(rig.node(from).id(), ref);
        if (found == null && !ref.isEmpty()) {
            warn.accept("names '" + ref + "', which is missing");
        }
        return found == null ? -1 : document.indexOf(found.id());
    }

    /** The meshes at and below a node. Both are in tree order, so they are a run. */
    private BitSet artAt(int top) {
        BitSet meshes = new BitSet();
        if (top >= 0) {
            int end = top + rig.document().subtree(rig.node(top).id()).size();
            meshes.set(firstMeshFrom(top), firstMeshFrom(end));
        }
        return meshes;
    }

    /** The index of the first mesh whose node is that one or a later one. */
    public int firstMeshFrom(int node) {
        int low = 0;
        for (int high = rig.meshCount(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (rig.mesh(middle).node() < node) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
