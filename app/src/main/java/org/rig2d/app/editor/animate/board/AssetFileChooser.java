package org.rig2d.app.editor.animate.board;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.export.internal.FileNames;

/** Asks for the file in which to store a clip library, sequence or other asset. */
public final class AssetFileChooser {
    private AssetFileChooser() {}

    /** Unless the artist backs out, hands {@code store} the chosen path as the rig spells it, and saves the rig. */
    public static void saveToFile(
            Workbench bench, String title, String name, String extension, Consumer<String> store) {
        Path rig = bench.editor().file();
        if (rig == null) {
            throw new RigException("save the rig first, so that there is a place to name the file from");
        }
        Path folder = bench.editor().art().folder().toAbsolutePath().normalize();
        Path chosen = bench.dialogs().chooseTarget(title, suggest(bench.editor(), name, extension), extension);
        if (chosen == null) {
            return;
        }
        Path file = chosen.toAbsolutePath().normalize();
        Checks.that(Objects.equals(file.getRoot(), folder.getRoot()), "choose a place on the same drive as the rig");
        store.accept(DiskPaths.spelt(folder, file));
        bench.commands().run("file.save");
    }

    /** A file beside the rig, whatever characters the name holds. */
    public static Path suggest(Editor editor, String name, String extension) {
        return editor.art().folder().toAbsolutePath().resolve(FileNames.safe(name.replace('#', '_')) + "." + extension);
    }
}
