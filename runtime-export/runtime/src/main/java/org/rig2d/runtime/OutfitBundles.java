package org.rig2d.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.tree.BundledArt;

/** The outfits' bundles that one instance has been given, and their meshes bound to its bones. */
final class OutfitBundles {
    private final List<RigAsset> bundles = new ArrayList<>();

    /** By the index of the blank mesh that each fills. */
    private @Nullable CompiledMesh[] meshes = {};

    private Object key = new Object();
    private @Nullable ChannelLayout keyedIn;

    /** Refuses a bundle that was not exported with this skeleton. */
    static void check(RigAsset bundle, Document base) {
        Document own = bundle.document();
        if (own.outfits().size() != 1
                || !BundledArt.fileOf(own.outfits().get(0)).isEmpty()) {
            throw new RigException("'%s' is not an outfit's bundle; export those with --split-outfits"
                    .formatted(own.root().name()));
        }
        String fault = null;
        for (int i = 0; fault == null && i < own.nodes().size(); i++) {
            Node node = own.nodes().get(i);
            Node same = base.find(node.id());
            if (same == null || !Objects.equals(same.parent(), node.parent())) {
                fault = "which has no node '%s' in that place".formatted(node.name());
            } else if (node.isBone() && !same.transform().equals(node.transform())) {
                fault = "whose bone '%s' is set up otherwise".formatted(node.name());
            }
        }
        if (fault == null && fileOf(base, nameOf(bundle)).isEmpty()) {
            fault = "which was exported with no bundle of that name";
        }
        if (fault != null) {
            throw new RigException("the outfit '%s' of '%s' does not fit '%s', %s"
                    .formatted(nameOf(bundle), own.root().name(), base.root().name(), fault));
        }
    }

    /** Empty unless the rig has such an outfit, in a bundle. */
    static String fileOf(Document base, @Nullable String name) {
        for (Outfit outfit : base.outfits()) {
            if (outfit.name().equals(name)) {
                return BundledArt.fileOf(outfit);
            }
        }
        return "";
    }

    private static String nameOf(RigAsset bundle) {
        List<Outfit> outfits = bundle.document().outfits();
        return outfits.isEmpty() ? "" : outfits.get(0).name();
    }

    boolean has(String name) {
        return indexOf(name) >= 0;
    }

    private int indexOf(String name) {
        int at = bundles.size() - 1;
        while (at >= 0 && !nameOf(bundles.get(at)).equals(name)) {
            at--;
        }
        return at;
    }

    void add(RigAsset bundle) {
        remove(nameOf(bundle));
        bundles.add(bundle);
        bundle.countInstance(1);
    }

    void remove(String name) {
        if (has(name)) {
            bundles.remove(indexOf(name)).countInstance(-1);
        }
    }

    void clear() {
        while (!bundles.isEmpty()) {
            remove(nameOf(bundles.get(0)));
        }
    }

    void takeNewest() {
        for (RigAsset bundle : List.copyOf(bundles)) {
            remove(nameOf(bundle));
            add(bundle.newest());
        }
    }

    /** A mesh whose node or bones a reload has taken away is left out. */
    void bind(CompiledRig base) {
        keyedIn = null;
        meshes = new CompiledMesh[bundles.isEmpty() ? 0 : base.meshCount()];
        for (RigAsset bundle : bundles) {
            CompiledRig own = bundle.program().rig();
            for (int i = 0; i < own.meshCount(); i++) {
                CompiledMesh mesh = own.mesh(i);
                int[] joints = mesh.jointNodes().clone();
                boolean whole = true;
                for (int joint = 0; joint < joints.length; joint++) {
                    joints[joint] =
                            base.document().indexOf(own.node(joints[joint]).id());
                    whole &= joints[joint] >= 0;
                }
                CompiledMesh blank = whole ? base.meshOf(joints[joints.length - 1]) : null;
                if (blank != null && blank.isBlank()) {
                    meshes[base.masks().firstMeshFrom(blank.node())] = blank.filledWith(mesh, joints, bundle.art());
                }
            }
        }
    }

    Object jointsKey(ChannelLayout layout) {
        if (keyedIn != layout) {
            keyedIn = layout;
            key = bundles.isEmpty() ? layout : new Object();
        }
        return key;
    }

    @Nullable
    CompiledMesh mesh(int index) {
        return meshes.length == 0 ? null : meshes[index];
    }
}
