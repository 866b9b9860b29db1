package org.rig2d.runtime.internal.draw;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.internal.files.SharedFiles;
import org.rig2d.runtime.internal.texture.NormalMaps;

/** The assets that a renderer has drawn or prepared. A texture or a mesh that several share is freed with the last. */
final class AssetUsers {
    private final PageStore pages;
    private final GpuResources<MeshGeometry, Integer> meshes;
    private final Set<RigAsset> users = Collections.newSetFromMap(new WeakHashMap<>());

    /** Those that a reload has replaced. */
    private final List<WeakReference<RigAsset>> outdated = new ArrayList<>();

    AssetUsers(PageStore pages, GpuResources<MeshGeometry, Integer> meshes) {
        this.pages = pages;
        this.meshes = meshes;
    }

    static @Nullable Textures bitmapsOf(RigAsset asset) {
        return asset.textureSizes() instanceof Textures textures ? textures : null;
    }

    void add(RigAsset asset) {
        if (users.add(asset)) {
            warnOfMissingPixels(asset);
            outdated.clear();
            users.stream()
                    .filter(user -> user.newest() != user)
                    .forEach(user -> outdated.add(new WeakReference<>(user)));
        }
    }

    /** A file that is missing is reported when it is read. */
    private static void warnOfMissingPixels(RigAsset asset) {
        Textures bitmaps = bitmapsOf(asset);
        List<String> missing = asset.textures().stream()
                .filter(texture ->
                        bitmaps != null ? bitmaps.get(texture) == null : !(asset.files() instanceof SharedFiles))
                .toList();
        if (!missing.isEmpty()) {
            PageStore.warn(
                    "'%s' has no pixels for '%s'%s: give RigAsset.of Textures that hold them, or call withTextures"
                            .formatted(
                                    asset.document().root().name(),
                                    missing.get(0),
                                    missing.size() > 1 ? " and %d more".formatted(missing.size() - 1) : ""));
        }
    }

    /** Releases the versions from before a reload that no instance plays any more. */
    void releaseAbandoned() {
        for (int i = outdated.size() - 1; i >= 0; i--) {
            RigAsset asset = outdated.get(i).get();
            if (asset == null) {
                outdated.remove(i);
            } else if (asset.files() instanceof SharedFiles files && files.isAbandoned()) {
                outdated.remove(i);
                release(asset::equals);
            }
        }
    }

    void release(Predicate<RigAsset> leaving) {
        Set<Object> unused = Collections.newSetFromMap(new IdentityHashMap<>());
        for (RigAsset user : List.copyOf(users)) {
            if (leaving.test(user)) {
                users.remove(user);
                forEachNeed(user, unused::add);
            }
        }
        users.forEach(user -> forEachNeed(user, unused::remove));
        for (Object need : unused) {
            if (need instanceof MeshGeometry mesh) {
                meshes.free(mesh);
            } else if (need instanceof Bitmap bitmap) {
                pages.ofBitmaps().free(bitmap);
            } else {
                pages.ofFiles().free(need);
            }
        }
    }

    /** Its meshes, and its bitmaps or the versions of its files. */
    private void forEachNeed(RigAsset asset, Consumer<Object> action) {
        CompiledRig rig = PoseBuffer.of(asset.setupPose()).rig();
        for (int i = 0; i < rig.meshCount(); i++) {
            action.accept(rig.mesh(i).geometry());
        }
        Textures bitmaps = bitmapsOf(asset);
        List<String> textures = new ArrayList<>(asset.textures());
        for (int i = 0; pages.hasNormals() && i < asset.textures().size(); i++) {
            textures.add(NormalMaps.nameFor(textures.get(i)));
        }
        for (String texture : textures) {
            Object need = bitmaps != null
                    ? bitmaps.get(texture)
                    : asset.files() instanceof SharedFiles files ? files.versionOf(texture) : null;
            if (need != null) {
                action.accept(need);
            }
        }
    }
}
