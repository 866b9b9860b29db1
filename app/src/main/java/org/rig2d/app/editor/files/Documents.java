package org.rig2d.app.editor.files;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.export.internal.FileNames;
import org.rig2d.importers.ImportOptions;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.importers.internal.ImportedFrom;
import org.rig2d.importers.internal.MissingAtlasException;
import org.rig2d.runtime.format.LoadedRig;
import org.rig2d.runtime.format.RigFormat;

/** Opens and saves the editor's rig, and never drops unsaved work without asking. */
public final class Documents {
    private record Opened(
            Document document, ArtStore art, @Nullable Path file, boolean saved, List<Warning> warnings) {
        Opened preloaded() {
            art.preload(document);
            return this;
        }
    }

    private static final int MOST_RECENT = 10;

    private final Editor editor;
    private final Dialogs dialogs;
    private final List<Predicate<List<Path>>> dropTakers = new ArrayList<>();
    private BiConsumer<Path, ImportOptions> afterImport = (source, options) -> {};
    private String stamp = "";
    private @Nullable JobProgress saving;

    public Documents(Editor editor, Dialogs dialogs) {
        this.editor = editor;
        this.dialogs = dialogs;
    }

    public static boolean isRig(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT).endsWith(".toml");
    }

    public void create() {
        afterClosing(() ->
                editor.open(Document.empty("Rig"), new ArtStore(Path.of(System.getProperty("user.home"))), null, true));
    }

    /** A rig, or anything that can be imported. */
    public void open(Path path) {
        open(path, ImportOptions.DEFAULT);
    }

    public void open(Path path, ImportOptions options) {
        Path source = path.toAbsolutePath().normalize();
        load(
                () -> read(source, options),
                () -> {
                    remember(source);
                    if (!isRig(source)) {
                        afterImport.accept(source, options);
                    }
                },
                fault -> offerAtlas(source, options, fault));
    }

    private void offerAtlas(Path source, ImportOptions options, RigException fault) {
        if (!MissingAtlasException.caused(fault)) {
            editor.notices().report(fault);
            return;
        }
        String text = options.atlas() == null
                ? "No atlas in or near the folder of %s has its images."
                : "That atlas has none of the images of %s.";
        editor.notices()
                .warn(
                        text.formatted(source.getFileName()),
                        new Notices.Action(
                                "Choose its atlas…",
                                () -> dialogs.withFile(
                                        "Choose the atlas",
                                        List.of("atlas", "txt", "bytes", "json"),
                                        atlas -> open(source, options.withAtlas(atlas)))));
    }

    private static Opened read(Path source, ImportOptions options) {
        ArtStore art = new ArtStore(folderOf(source));
        if (isRig(source)) {
            LoadedRig loaded = RigFormat.load(source);
            return new Opened(loaded.document(), art, source, true, loaded.warnings());
        }
        Imported imported = Importers.read(source, options);
        Document noted = ImportedFrom.noted(imported.document(), imported.sources(), folderOf(source));
        return new Opened(noted, art.add(imported), null, true, imported.warnings());
    }

    /** Opens a rig as an untitled copy that takes its pictures along when saved, as for a sample. */
    public void openCopy(Path rig) {
        load(() -> readCopy(rig), () -> {}, editor.notices()::report);
    }

    private static Opened readCopy(Path rig) {
        Document document = RigFormat.load(rig).document();
        ArtStore art = new ArtStore(folderOf(rig));
        Map<String, Bitmap> images = new HashMap<>();
        Shapes.art(document).forEach(node -> images.computeIfAbsent(node.texture(), art::get));
        return new Opened(
                document, art.add(new Imported(document, images, Map.of(), List.of())), null, true, List.of());
    }

    /** Tells a feature of each file that has been imported and is now open. */
    public void onImport(BiConsumer<Path, ImportOptions> listener) {
        afterImport = afterImport.andThen(listener);
    }

    /** Lets a feature take files that are dropped on an open rig. It gives false for those it does not want. */
    public void onDrop(Predicate<List<Path>> taker) {
        dropTakers.add(taker);
    }

    public void drop(List<Path> paths) {
        if (!paths.isEmpty() && !(editor.isOpen() && dropTakers.stream().anyMatch(taker -> taker.test(paths)))) {
            // Several pictures at once are the parts of one character.
            open(paths.size() > 1 && !isRig(paths.get(0)) ? folderOf(paths.get(0)) : paths.get(0));
        }
    }

    /** Runs {@code then} once the rig is on disk. */
    public void save(Runnable then) {
        Path file = editor.file();
        if (file == null) {
            saveAs(then);
        } else {
            saveTo(file, then);
        }
    }

    public void saveAs(Runnable then) {
        Path folder = editor.art().folder();
        Path start = editor.file() == null && folder.startsWith(Samples.folder())
                ? Path.of(System.getProperty("user.home"))
                : folder;
        Path file = dialogs.chooseTarget(
                "Save rig", start.resolve(FileNames.safe(editor.name()) + ".rig.toml"), "rig.toml");
        if (file != null) {
            Path own = editor.file();
            boolean isOwn = own != null && DiskPaths.real(own).equals(DiskPaths.real(file));
            saveTo(own != null && isOwn ? own : file.toAbsolutePath().normalize(), then);
        }
    }

    /** Runs {@code then} unless there is unsaved work that the artist wants to go back to. */
    public void afterClosing(Runnable then) {
        int answer = editor.history().isSaved()
                ? 1
                : dialogs.ask("Unsaved changes", "Save the changes to " + editor.name() + "?", "Save", "Don't save");
        if (answer == 0) {
            save(then);
        } else if (answer == 1) {
            then.run();
        }
    }

    /** The latest first. */
    public List<Path> recent() {
        return IntStream.range(0, MOST_RECENT)
                .mapToObj(i -> editor.preferences().text("recent." + i, ""))
                .filter(text -> !text.isEmpty() && new File(text).exists())
                .map(Path::of)
                .toList();
    }

    /** Says so if another program has changed or removed the file. */
    public void checkDisk() {
        Path file = editor.file();
        if (file == null || isSaving() || stamp.equals(stampOf(file))) {
            return;
        }
        stamp = stampOf(file);
        editor.history().markUnsaved();
        if (Files.exists(file)) {
            Notices.Action reload = new Notices.Action("Reload", () -> reload(file));
            Notices.Action keep = new Notices.Action("Keep mine", () -> {});
            editor.notices().warn(file.getFileName() + " was changed by another program.", reload, keep);
        } else {
            Notices.Action save = new Notices.Action("Save it again", () -> save(() -> {}));
            editor.notices().warn(file.getFileName() + " is no longer on disk.", save);
        }
    }

    /** Takes the file as it now is on disk as known, as after recovering unsaved work on it. */
    void acceptDisk() {
        Path file = editor.file();
        stamp = file == null ? "" : stampOf(file);
    }

    /** Reloading is a step like any other, so undo brings the artist's version back. */
    private void reload(Path file) {
        editor.jobs().run("Reloading", progress -> RigFormat.load(file), loaded -> {
            editor.commit("Reload", loaded.document());
            editor.history().saving().run();
            editor.notices().warn(loaded.warnings());
        });
    }

    private void load(Supplier<Opened> read, Runnable shown, Consumer<RigException> refused) {
        afterClosing(() -> {
            Document asked = editor.document();
            editor.jobs()
                    .<Runnable>latest(
                            "Opening",
                            progress -> {
                                try {
                                    Opened opened = read.get().preloaded();
                                    return () -> take(opened, asked, shown);
                                } catch (RigException fault) {
                                    return () -> refused.accept(fault);
                                }
                            },
                            Runnable::run);
        });
    }

    /** If the artist has edited since {@code asked}, that work is asked about first. */
    private void take(Opened opened, Document asked, Runnable shown) {
        Runnable show = () -> {
            editor.open(opened.document, opened.art, opened.file, opened.saved);
            acceptDisk();
            editor.notices().warn(opened.warnings);
            shown.run();
        };
        if (editor.document() == asked) {
            show.run();
        } else {
            afterClosing(show);
        }
    }

    private boolean isSaving() {
        return saving != null && editor.jobs().running().contains(saving);
    }

    private void saveTo(Path file, Runnable then) {
        if (isSaving()) {
            editor.notices().tell("Still saving; try again in a moment.");
            return;
        }
        Document document = editor.document();
        Saving save = new Saving(editor.art(), editor.file(), file);
        Runnable markSaved = editor.history().saving();
        saving = editor.jobs().run("Saving", progress -> write(save, document), art -> {
            markSaved.run();
            if (save.movesAnything()) {
                editor.moved(file, art, save::relocate);
            }
            acceptDisk();
            remember(file);
            editor.notices().dismissPlain();
            save.tell(editor.notices());
            if (editor.history().isSaved()) {
                then.run();
            }
        });
    }

    private static ArtStore write(Saving save, Document document) {
        try {
            return save.write(document);
        } catch (RigException refused) {
            throw new RigException(
                    refused.getMessage() + ". Nothing is lost: try again, or use File ▸ Save as.", refused);
        }
    }

    private void remember(Path path) {
        editor.preferences().put(Preferences.LAST_FOLDER, path.getParent());
        List<Path> paths = Stream.concat(Stream.of(path), recent().stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        for (int i = 0; i < MOST_RECENT; i++) {
            editor.preferences().put("recent." + i, i < paths.size() ? paths.get(i) : null);
        }
    }

    private static String stampOf(Path file) {
        return file.toFile().lastModified() + " " + file.toFile().length();
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    }
}
