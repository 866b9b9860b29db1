package org.rig2d.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Disposable;
import java.util.Map;
import java.util.WeakHashMap;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** An export as an {@code AssetManager} holds it: its textures are in graphics memory until it is unloaded. */
public final class GdxRig implements Disposable {
    private final GdxRigRenderer renderer;

    /** Its instances, each with the version that it was last given here. */
    private final Map<RigInstance, RigAsset> instances = new WeakHashMap<>();

    private RigAsset asset;

    GdxRig(RigAsset asset, GdxRigRenderer renderer) {
        this.asset = asset;
        this.renderer = renderer;
    }

    /** Loads an export at once, with no {@code AssetManager}. It may name only files inside its own folder. */
    public static RigAsset load(FileHandle file) {
        return RigAsset.load(new HandleFiles(file.parent()), file.name());
    }

    /** The compiled rig, as of the last {@link GdxRigRenderer#hotReload}. */
    public RigAsset asset() {
        return asset;
    }

    /** As {@link RigAsset#instantiate}, of the newest version that a hot reload has loaded. */
    public RigInstance instantiate() {
        RigInstance made = asset.newest().instantiate();
        synchronized (instances) {
            instances.put(made, made.asset());
        }
        return made;
    }

    /** Returns whether there is a new version. An instance that has since been given another asset, as by a cut, keeps it. */
    boolean hotReload() {
        RigAsset changed = asset.refreshed();
        if (changed == asset) {
            return false;
        }
        asset = changed;
        synchronized (instances) {
            instances.replaceAll((instance, given) -> {
                if (instance.asset() == given && given != changed) {
                    instance.reload(changed);
                }
                return changed;
            });
        }
        return true;
    }

    @Override
    public void dispose() {
        renderer.painter().releaseFamily(asset);
    }
}
