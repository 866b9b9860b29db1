package org.rig2d.app.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.ImportOptions;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.importers.internal.art.ArtSource;
import org.rig2d.importers.internal.image.Paper;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.studio.autorig.AutoRig;
import org.rig2d.studio.autorig.Facing;
import org.rig2d.studio.autorig.StarterClips;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rig2d autorig}. */
@Command(name = "autorig", description = "Rigs and animates a drawing: mesh, skeleton, weights and starter clips.")
final class AutorigCommand implements Runnable {
    @Mixin
    private final Console console = new Console();

    @Parameters(
            paramLabel = "IMAGE",
            description =
                    "A picture, a layered file, a folder of parts, or a rig. A rig that has bones keeps them, and gets the starter clips.")
    private Path source = Path.of("");

    @Mixin
    private final NewRig target = new NewRig();

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description =
                    "The skeleton to fit: humanoid, quadruped, bird, fish, snake, blob or creature. By default auto, the one that suits the art.")
    private AutoRig.Kind kind = AutoRig.Kind.AUTO;

    @Option(
            names = "--facing",
            paramLabel = "auto|left|right",
            description = "The way that the figure goes. By default, the way that its feet or its head point.")
    private Facing facing = Facing.AUTO;

    @Option(
            names = "--map",
            paramLabel = "MAP",
            description =
                    "For a rig that has bones, a bone map from the humanoid profile. By default, bones are matched by name.")
    private @Nullable Path map;

    @Override
    public void run() {
        Path out = target.file(console);
        if (source.toString().toLowerCase(Locale.ROOT).endsWith(".toml")) {
            OpenRig rig = new OpenRig(source, console);
            BoneMap bones = loadMap();
            if (map != null) {
                rig.reading(map);
            }
            rig.saveAs(rig.placing(() -> rigged(rig.document(), rig.textures(), bones, null)), out);
            return;
        }
        Imported art = Importers.read(source);
        if (art.images().values().stream().allMatch(Paper::isPlain)
                && !art.images().isEmpty()) {
            art = Importers.read(source, ImportOptions.DEFAULT.withRemoveBackground(true));
        }
        art.warnings().forEach(console::warn);
        BoneMap bones = loadMap();
        Map<String, Bitmap> images = new LinkedHashMap<>(art.images());
        Document rig;
        try {
            rig = rigged(art.document(), art.textures(), bones, images);
        } catch (RigException fault) {
            throw new RigException(source + ": " + fault.getMessage(), fault);
        }
        target.write(new Imported(rig, images, art.files(), art.warnings(), art.sources()), console);
    }

    private @Nullable BoneMap loadMap() {
        return map == null ? null : RigFormat.loadBoneMap(map, console::warn);
    }

    /** The pictures of arms that are cut out go into {@code images}; if that is null, none are. */
    private Document rigged(
            Document document, Textures textures, @Nullable BoneMap bones, @Nullable Map<String, Bitmap> images) {
        if (!document.bones(document.root().id()).isEmpty()) {
            return StarterClips.addTo(
                    document, bones == null ? StarterClips.guessMap(document) : bones, facing, textures);
        }
        if (bones != null) {
            throw console.badUsage("--map is for a rig that has bones, and '" + source + "' has none");
        }
        AutoRig proposal = AutoRig.of(document, textures, kind, facing);
        if (images != null) {
            proposal = proposal.withArmsCut();
            images.putAll(proposal.images());
        }
        proposal.warnings().forEach(console::warn);
        return ArtSource.detached(proposal.build(), proposal.images().keySet());
    }
}
