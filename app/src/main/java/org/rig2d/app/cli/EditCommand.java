package org.rig2d.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.EditorApplication;
import org.rig2d.core.RigException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code rig2d edit}. */
@Command(name = "edit", description = "Opens the editor.")
final class EditCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A rig, or anything that import takes.")
    private @Nullable Path file;

    @Override
    public void run() {
        open(file);
    }

    /** Returns when the editor has closed. */
    static void open(@Nullable Path file) {
        if (file != null && !Files.exists(file)) {
            throw new RigException(file + ": no such file");
        }
        DisplayCheck.require(System.getProperty("os.name", ""), System.getenv());
        try {
            EditorApplication.open(file);
        } catch (RuntimeException | LinkageError fault) {
            throw DisplayCheck.explain(fault, System.getenv());
        }
    }
}
