package org.rig2d.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Disposable;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** An export as an {@code AssetManager} holds it: its textures are in graphics memory until it is unloaded. */
public final class GdxRig implements Disposable {
    private final RigAsset asset;
    private final GdxRigRenderer renderer;

    GdxRig(RigAsset asset, GdxRigRenderer renderer) {
        this.asset = asset;
        this.renderer = renderer;
    }

    /** Loads an export at once, with no {@code AssetManager}. It may name only files inside its own folder. */
    public static RigAsset load(FileHandle file) {
        return RigAsset.load(new HandleFiles(file.parent()), file.name());
    }

    /** The compiled rig. */
    public RigAsset asset() {
        return asset;
    }

    /** As {@link RigAsset#instantiate}, of the newest version that a hot reload has loaded. */
    public RigInstance instantiate() {
        return asset.newest().instantiate();
    }

    @Override
    public void dispose() {
        renderer.painter().releaseFamily(asset);
    }
}
