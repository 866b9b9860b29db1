package org.rig2d.app.motion;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.storage.SourceFiles;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.posed.MotionTake;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.takes.TakeFile;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.studio.internal.motion.MotionFit;
import org.rig2d.studio.internal.motion.RigSkeleton;

/** The takes of a BVH file, a glTF scene or a rig, of which there is at least one, and the files that they come from. */
public record MotionSource(Path file, List<MotionTake> takes, List<Path> files) {
    public static MotionSource read(Path file) {
        MotionSource source = open(file);
        if (source.takes.isEmpty()) {
            throw new PlacedException(file.toString(), "it holds no clip; choose a file that has some");
        }
        return source;
    }

    private static MotionSource open(Path file) {
        TakeFile spatial = TakeFile.read(file);
        if (spatial != null) {
            return new MotionSource(file, spatial.takes(), spatial.sources());
        }
        if (ImportNames.hasExtension(file, List.of("toml"))) {
            Document rig = RigFormat.load(file).document();
            return of(file, rig, SourceFiles.of(file, rig, Input.folderOf(file.toAbsolutePath())));
        }
        Imported imported = Importers.read(file);
        return of(file, imported.document(), new ArrayList<>(imported.sources()));
    }

    private static MotionSource of(Path file, Document rig, List<Path> files) {
        return new MotionSource(file, Input.within(file.toString(), () -> RigSkeleton.takes(rig)), files);
    }

    public List<String> names() {
        return takes.stream().map(MotionTake::name).toList();
    }

    /** The take of that name, in any case, or null. */
    public @Nullable MotionTake find(String name) {
        return takes.stream()
                .filter(take -> take.name().equals(name))
                .findFirst()
                .or(() -> takes.stream()
                        .filter(take -> take.name().equalsIgnoreCase(name))
                        .findFirst())
                .orElse(null);
    }

    /** @throws RigException if it is no humanoid's */
    public MotionFit fit(MotionTake take) {
        return Input.within(file.toString(), () -> new MotionFit(take));
    }
}
