package org.rig2d.app.editor.export;

import java.util.function.Function;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Workbench;

/** Export, and Export again. */
public final class ExportFeature implements Feature {
    private final PreviewServer server = new PreviewServer();

    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        CommandGroup menu = bench.group(Command.Menu.FILE, "export");
        menu.add("file.export", "Export…", () -> bench.dialogs().show(new ExportDialog(bench, server)))
                .key("Shortcut+E")
                .icon("mdi2e-export-variant");
        menu.add("file.exportAgain", "Export again", () -> again(editor))
                .key("Shortcut+Shift+E")
                .needs(() -> new ExportSettings(editor, () -> {}).wasUsed(), "Export once first");
    }

    private static void again(Editor editor) {
        ExportRequest order = new ExportSettings(editor, () -> {}).order();
        Function<JobProgress, ExportRequest.Receipt> work = job -> order.fill((share, step) -> job.report(share));
        editor.jobs().run("Exporting", work, receipt -> receipt.tell(editor));
    }
}
