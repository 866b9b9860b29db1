package org.rig2d.app.editor.art;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.core.NodeId;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.reimport.BackgroundRemoval;
import org.rig2d.importers.internal.reimport.Reimport;

/** The edits that bring new pixels into the rig. Each reads its files off the UI thread and is one undo step. */
final class ArtEdits {
    private final Editor editor;
    private final Dialogs dialogs;
    private final Runnable trace;

    /** {@code trace} traces the selection. */
    ArtEdits(Editor editor, Dialogs dialogs, Runnable trace) {
        this.trace = trace;
        this.editor = editor;
        this.dialogs = dialogs;
    }

    /** Adds pictures, layered files or folders of parts, in front of what is there, and selects them. */
    void add(List<Path> sources) {
        Set<NodeId> before = editor.document().nodes().stream().map(Node::id).collect(Collectors.toSet());
        BiFunction<Document, ArtStore, Imported> work = (document, art) ->
                each(sources, document, art, (source, soFar) -> Reimport.add(soFar, Importers.read(source), art));
        apply("Add art", work, result -> {
            List<NodeId> polygons = Lists.map(Shapes.art(result.document()), Node::id);
            editor.selection().set(Lists.filter(polygons, id -> !before.contains(id)));
        });
    }

    /** From the selected polygons or, with none, from all. */
    void removeBackground() {
        Set<NodeId> chosen =
                editor.selection().polygons().stream().map(Node::id).collect(Collectors.toSet());
        Predicate<Node> wanted = node -> chosen.isEmpty() || chosen.contains(node.id());
        BiFunction<Document, ArtStore, Imported> work = (document, art) ->
                BackgroundRemoval.removeFrom(document, Lists.filter(Shapes.art(document), wanted), art);
        String none =
                "Found no flat picture on plain paper. A layered file's background is a layer: hide or delete it.";
        apply("Remove background", work, result -> {
            if (result.images().isEmpty()) {
                editor.notices().tell(none);
            }
        });
    }

    /** Re-imports every source that is there, and offers to look for the others. */
    void reimportAll() {
        List<Path> sources = Reimport.sources(editor.document(), editor.art().folder());
        for (Path lost : Lists.filter(sources, source -> !Files.exists(source))) {
            Notices.Action find = new Notices.Action("Find it…", () -> locate(lost));
            editor.notices().warn("The art that this rig was made from is no longer at " + lost + ".", find);
        }
        reimport(Lists.filter(sources, Files::exists));
    }

    void reimport(List<Path> sources) {
        if (sources.isEmpty()) {
            return;
        }
        String names = sources.stream()
                .map(source -> String.valueOf(source.getFileName()))
                .collect(Collectors.joining(", "));
        Document before = editor.document();
        BiFunction<Document, ArtStore, Imported> work = (document, art) ->
                each(sources, document, art, (source, soFar) -> Reimport.of(soFar, art.folder(), source, art));
        apply("Re-import art", work, result -> {
            String outcome = result.document() == before ? "The rig is up to date with " : "Re-imported ";
            editor.notices().tell(outcome + names + ".");
        });
    }

    private void locate(Path lost) {
        String title = "Find " + lost.getFileName();
        Path found = ImportNames.hasExtension(lost, Importers.EXTENSIONS)
                ? dialogs.chooseFile(title, ArtFeature.ART)
                : dialogs.chooseFolder(title);
        if (found != null
                && editor.edit(
                        "Relink art",
                        document -> Reimport.relink(document, editor.art().folder(), lost, found))) {
            reimport(List.of(found));
        }
    }

    /** Runs one import after another. The art takes in each one's images, so that the next names its own apart. */
    private static Imported each(
            List<Path> sources, Document document, ArtStore art, BiFunction<Path, Document, Imported> step) {
        Imported result = new Imported(document, Map.of(), Map.of(), List.of());
        List<Warning> warnings = new ArrayList<>();
        for (Path source : sources) {
            result = step.apply(source, result.document());
            art.add(result);
            warnings.addAll(result.warnings());
        }
        return new Imported(result.document(), Map.of(), Map.of(), warnings);
    }

    /** If the artist edits or saves meanwhile, the work is done again on top of that. */
    private void apply(String name, BiFunction<Document, ArtStore, Imported> work, Consumer<Imported> done) {
        Document from = editor.document();
        ArtStore art = editor.art();
        editor.jobs().run(name, progress -> work.apply(from, art), result -> {
            if (editor.document() != from || !editor.art().equals(art)) {
                apply(name, work, done);
                return;
            }
            art.add(result);
            editor.commit(name, result.document());
            done.accept(result);
            warn(result.warnings());
        });
    }

    /** Meshes that no longer cover their paint get a notice of their own, which offers to trace them. */
    private void warn(List<Warning> warnings) {
        Predicate<Warning> overflows = warning -> warning.message().endsWith(Reimport.OVERFLOWS);
        List<Warning> outgrown = Lists.filter(warnings, overflows);
        editor.notices().warn(Lists.filter(warnings, overflows.negate()));
        editor.notices().warn(outgrown, new Notices.Action("Trace again", () -> {
            editor.selection()
                    .set(outgrown.stream()
                            .map(Warning::node)
                            .filter(Objects::nonNull)
                            .filter(editor.document()::contains)
                            .toList());
            if (!editor.selection().isEmpty()) {
                trace.run();
            }
        }));
    }
}
