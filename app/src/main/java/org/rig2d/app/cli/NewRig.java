package org.rig2d.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.rig2d.app.storage.RigWriter;
import org.rig2d.app.storage.SourceFiles;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import picocli.CommandLine.Option;

/** The {@code -o} of a command that makes a rig from art. */
final class NewRig {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.rig.toml",
            description = "The rig to write. Its images go into OUT.textures beside it.")
    private Path out = Path.of("");

    Path file(Console console) {
        requireRigName(out, console);
        return out;
    }

    /** Writes the rig and its images. */
    void write(Imported imported, Console console) {
        List<Path> sources = new ArrayList<>(imported.sources());
        imported.writeBeside(out, document -> {
            sources.addAll(SourceFiles.art(document, out.toAbsolutePath().resolveSibling("")));
            console.report(RigWriter.create(document, out, sources));
        });
    }

    /** Refuses a folder, and a name that art could have, which a slip would otherwise overwrite. */
    static void requireRigName(Path out, Console console) {
        if (Files.isDirectory(out) || isNamedAsArt(out)) {
            throw console.badUsage("-o names the rig to write, such as hero.rig.toml, not '" + out + "'");
        }
    }

    /** Whether the name ends as those do that {@code import} takes. */
    static boolean isNamedAsArt(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Importers.EXTENSIONS.stream().anyMatch(kind -> name.endsWith("." + kind));
    }
}
