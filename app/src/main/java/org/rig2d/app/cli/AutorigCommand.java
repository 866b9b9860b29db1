package org.rig2d.app.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Warning;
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
import org.rig2d.studio.check.RigChecker;
import org.rig2d.studio.style.MotionStyle;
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

    @Option(names = "--stride", paramLabel = "N", description = "A humanoid's step, from 0.5 to 1.5 (default: 1).")
    private float stride = MotionStyle.PLAIN.stride();

    @Option(names = "--bounce", paramLabel = "N", description = "Its rise and fall, from 0 to 2 (default: 1).")
    private float bounce = MotionStyle.PLAIN.bounce();

    @Option(
            names = "--lean",
            paramLabel = "N",
            description = "From -1, back on its heels, to 1, into the walk (default: 0).")
    private float lean = MotionStyle.PLAIN.lean();

    @Option(names = "--mood", paramLabel = "N", description = "From -1, slow and slumped, to 1, brisk (default: 0).")
    private float mood = MotionStyle.PLAIN.mood();

    @Override
    public void run() {
        MotionStyle style = new MotionStyle(stride, bounce, lean, mood);
        Path out = target.file(console);
        if (source.toString().toLowerCase(Locale.ROOT).endsWith(".toml")) {
            OpenRig rig = new OpenRig(source, console);
            BoneMap bones = loadMap();
            if (map != null) {
                rig.reading(map);
            }
            rig.saveAs(rig.placing(() -> rigged(rig.document(), rig.textures(), bones, null, style)), out);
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
            rig = rigged(art.document(), art.textures(), bones, images, style);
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
            Document document,
            Textures textures,
            @Nullable BoneMap bones,
            @Nullable Map<String, Bitmap> images,
            MotionStyle style) {
        if (!document.bones(document.root().id()).isEmpty()) {
            return StarterClips.addTo(
                    document, bones == null ? StarterClips.guessMap(document) : bones, facing, textures, style);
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
        Document rig =
                ArtSource.detached(proposal.build(style), proposal.images().keySet());
        Map<String, Bitmap> cut = proposal.images();
        RigChecker.check(rig, name -> cut.containsKey(name) ? cut.get(name) : textures.get(name)).stream()
                .filter(problem -> !problem.clip().isEmpty())
                .forEach(problem -> console.warn(Warning.of("the fit is doubtful: " + problem.message())));
        return rig;
    }
}
