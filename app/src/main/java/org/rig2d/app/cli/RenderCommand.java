package org.rig2d.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.rig2d.app.storage.RigWriter;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Warning;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.core.play.Pose;
import org.rig2d.export.Camera;
import org.rig2d.export.Framing;
import org.rig2d.export.SoftwareRenderer;
import org.rig2d.export.internal.EarlierExport;
import org.rig2d.export.internal.SeenArt;
import org.rig2d.gl.OffscreenRenderer;
import org.rig2d.importers.Images;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.internal.files.Backup;
import org.rig2d.runtime.internal.files.FileGuard;
import org.rig2d.runtime.internal.files.FilePaths;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rig2d render}. */
@Command(name = "render", description = "Draws one frame as a PNG, on a transparent ground.", sortOptions = false)
final class RenderCommand implements Runnable {
    private enum Renderer {
        GL,
        SOFTWARE
    }

    @Mixin
    private final Console console = new Console();

    @Parameters(paramLabel = "FILE", description = "A rig.")
    private Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png",
            description = "The image to write.")
    private Path out = Path.of("");

    @Mixin
    private final PlayOptions play = new PlayOptions();

    @Mixin
    private final FrameOptions frame = new FrameOptions();

    @Option(
            names = "--renderer",
            paramLabel = "gl|software",
            description = "What draws it (default: software). Where OpenGL fails, software takes over with a warning.")
    private Renderer renderer = Renderer.SOFTWARE;

    @Override
    public void run() {
        play.check();
        Camera camera = frame.camera();
        OpenRig rig = new OpenRig(file, console);
        RigInstance instance = play.start(rig);
        FileGuard guard = new FileGuard(rig.sources());
        guard.check(out);
        if (!FilePaths.endsWith(out.toString(), ".png")) {
            console.warn(Warning.of(out + " is written as a PNG, whatever its name"));
        }
        rig.warnOfDamagedTextures();
        Pose pose = play.run(instance).pose();
        SeenArt seen = new SeenArt(pose.document()).add(pose);
        Framing framing = rig.placing(() -> camera.frame(seen.document(), seen.bounds(), 1));
        // An earlier render needs no backup. Anything else in its place may be there by a slip.
        Backup backup = guard.write(
                Map.of(out, Images.png(draw(pose, rig.textures(), framing))),
                EarlierExport.isPlainPng(DiskPaths.real(out)) ? List.of() : List.of(out),
                Backup.Cause.REPLACED);
        if (backup != null) {
            console.report(List.of(new RigWriter.Replaced(out, backup.copyOf(out), false)));
        }
    }

    private Bitmap draw(Pose pose, Textures textures, Framing framing) {
        if (renderer == Renderer.GL) {
            try (OffscreenRenderer gl = OffscreenRenderer.open()) {
                return gl.render(pose, textures, framing.view(), framing.width(), framing.height());
            } catch (RigException failure) {
                console.warn(Warning.of(failure.getMessage() + "; drawn by the software renderer"));
            }
        }
        return new SoftwareRenderer().render(pose, textures, framing);
    }
}
