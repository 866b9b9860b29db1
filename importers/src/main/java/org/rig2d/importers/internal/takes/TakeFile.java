package org.rig2d.importers.internal.takes;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.posed.MotionTake;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.bvh.BvhReader;
import org.rig2d.importers.internal.gltf.GltfFile;
import org.rig2d.importers.internal.gltf.GltfTakes;
import org.rig2d.importers.internal.json.Json;

/** The motions in a BVH or glTF file, and the files that were read for them. */
public record TakeFile(List<MotionTake> takes, List<Path> sources) {
    private static final int HEAD_BYTES = 256;

    /** Whether it is motion alone, which no importer makes a rig of. */
    public static boolean isCapture(Path file) {
        return BvhReader.matches(file, Input.head(file, HEAD_BYTES));
    }

    /** Null for a file of another kind. */
    public static @Nullable TakeFile read(Path file) {
        byte[] head = Input.head(file, HEAD_BYTES);
        if (BvhReader.matches(file, head)) {
            return Input.within(file.toString(), () -> new TakeFile(List.of(BvhReader.read(file)), List.of(file)));
        }
        if (!GltfFile.isBinary(head) && !ImportNames.hasExtension(file, List.of("gltf"))) {
            return null;
        }
        return Input.within(file.toString(), () -> {
            RigBuilder rig = new RigBuilder("motion");
            rig.source(file);
            GltfFile gltf = GltfFile.isBinary(head) ? GltfFile.binary(file) : new GltfFile(file, Json.read(file));
            return new TakeFile(GltfTakes.read(gltf, rig), rig.sources());
        });
    }
}
