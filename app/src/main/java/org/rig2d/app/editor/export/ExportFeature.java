package org.rig2d.app.editor.export;

import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Workbench;

/** Export, and Export again. */
public final class ExportFeature implements Feature {
    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        bench.add(Command.of("file.export", "Export…", () -> bench.dialogs().show(new ExportDialog(bench)))
                .in(Command.Menu.FILE, "export")
                .key("Shortcut+E")
                .icon("mdi2e-export-variant"));
        bench.add(Command.of("file.exportAgain", "Export again", () -> again(editor))
                .in(Command.Menu.FILE, "export")
                .key("Shortcut+Shift+E")
                .needs(() -> new ExportSettings(editor, () -> {}).wasUsed(), "Export once first"));
    }

    private static void again(Editor editor) {
        ExportRequest order = new ExportSettings(editor, () -> {}).order();
        editor.jobs()
                .run(
                        "Exporting",
                        job -> order.fill((share, step) -> job.report(share)),
                        receipt -> receipt.tell(editor));
    }
}
