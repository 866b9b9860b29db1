package org.rig2d.app.editor.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.storage.SourceFiles;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.export.Export;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.format.ExportPreview;

/** All that an export needs, taken from the editor at one moment so that it can run on any thread. */
record ExportRequest(
        Document document,
        ArtStore art,
        String name,
        @Nullable Path file,
        ExportOptions options,
        Path target) {
    /** What came of an order. */
    record Receipt(Path target, int fileCount, List<Warning> warnings) {
        void tell(Editor editor) {
            editor.notices().tell("Exported " + (fileCount == 1 ? "" : fileCount + " files ") + "to " + target);
            editor.notices().warn(warnings);
        }
    }

    Receipt fill(Progress progress) {
        Export export = Export.of(document, art, name, options, progress);
        List<Path> written = export.write(target, SourceFiles.of(file, document, art.folder()));
        return new Receipt(target, written.size(), export.warnings());
    }

    /** The export's files, with nothing written. */
    Map<String, byte[]> files(Progress progress) {
        return Export.of(document, art, name, options, progress).files();
    }

    ExportPreview preview(Progress progress) {
        return ExportPreview.of(document, art, name, options, progress);
    }
}
