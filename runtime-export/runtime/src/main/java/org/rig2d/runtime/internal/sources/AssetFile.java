package org.rig2d.runtime.internal.sources;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.internal.codec.LoadContext;
import org.rig2d.runtime.internal.files.FilePaths;
import org.rig2d.runtime.internal.files.FolderFiles;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;

/** A clip, library, sequence, machine, tween, bone map or profile that stands in a file of its own. */
public final class AssetFile {
    private AssetFile() {}

    /** Reads the file for its faults if it is such an asset, and tells whether it is. */
    public static boolean check(Path file, Consumer<Warning> warnings) {
        BiConsumer<Path, Consumer<Warning>> read =
                switch (typeOf(file)) {
                    case "animation_library" -> RigFormat::loadClips;
                    case "sequence" -> RigFormat::loadSequence;
                    case "state_machine" -> RigFormat::loadMachine;
                    case "tween" -> RigFormat::loadTween;
                    case "bone_map" -> RigFormat::loadBoneMap;
                    case "skeleton_profile" -> RigFormat::loadProfile;
                    default -> null;
                };
        if (read != null) {
            read.accept(file, warnings);
        }
        return read != null;
    }

    /** The file's {@code type}, or the one that its keys imply. Empty for a rig and for what can't be read. */
    private static String typeOf(Path file) {
        if (!Files.isRegularFile(file) || FilePaths.endsWith(file.toString(), ".rig.toml")) {
            return "";
        }
        Table top;
        try {
            Path folder = file.toAbsolutePath().resolveSibling("");
            top = new LoadContext(new FolderFiles(folder, false), String.valueOf(file.getFileName()))
                    .main()
                    .table();
        } catch (RigException reportedWhenOpenedAsRig) {
            return "";
        }
        Cell type = top.find("type");
        Cell bones = top.find("bones");
        if (top.has("nodes")) {
            return "";
        } else if (type != null && type.isText()) {
            return type.text().toLowerCase(Locale.ROOT);
        } else if (top.has("tracks") || top.has("clips")) {
            return "animation_library";
        } else if (top.has("events")) {
            return FilePaths.endsWith(file.toString(), ".anim.toml") ? "animation_library" : "sequence";
        } else if (bones != null) {
            return bones.isTable() ? "bone_map" : "skeleton_profile";
        }
        return top.has("states") ? "state_machine" : top.has("steps") ? "tween" : "";
    }
}
