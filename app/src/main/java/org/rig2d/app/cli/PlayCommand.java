package org.rig2d.app.cli;

import java.nio.file.Path;
import org.rig2d.app.play.PlaySession;
import org.rig2d.app.play.PlayWindow;
import org.rig2d.core.RigException;
import org.rig2d.importers.FolderTextures;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code rig2d play}. */
@Command(
        name = "play",
        description = "Opens a window in which the game runtime plays a rig. It follows changes to the files.",
        sortOptions = false)
final class PlayCommand implements Runnable {
    @Mixin
    private final Console console = new Console();

    @Parameters(paramLabel = "FILE", description = "A rig or an export.")
    private Path file = Path.of("");

    @Mixin
    private final PlayOptions play = new PlayOptions();

    private long modified;

    @Override
    public void run() {
        play.check();
        modified = file.toFile().lastModified();
        OpenRig rig = new OpenRig(file, console);
        RigInstance instance = play.start(rig);
        DisplayCheck.require(System.getProperty("os.name", ""), System.getenv());
        try {
            PlayWindow.show(new PlaySession(rig.name(), play.run(instance)), this::refreshed);
        } catch (LinkageError missing) {
            throw new RigException(
                    "rig2d: OpenGL can't be loaded; on Debian or Ubuntu install libgl1 (" + missing.getMessage() + ")");
        }
    }

    /** A file that is broken just now is reported, and the last good one plays on. */
    private RigAsset refreshed(RigAsset asset) {
        long now = file.toFile().lastModified();
        boolean repainted = asset.textureSizes() instanceof FolderTextures textures
                && !textures.refresh().isEmpty();
        if (now == modified && !repainted) {
            return asset;
        }
        modified = now;
        try {
            return play.start(new OpenRig(file, console)).asset();
        } catch (RigException fault) {
            console.tell(String.valueOf(fault.getMessage()));
            return asset;
        }
    }
}
