package org.rig2d.app.editor.reference;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.reference.ReferenceNote.Kind;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;

/** Reads the files that the notes name, in the background, and again when they change. */
final class ReferenceFiles {
    private record Source(Kind kind, Path file) {
        long modified() {
            return file.toFile().lastModified();
        }
    }

    /** {@code fault} says why there is no content. */
    private record Loaded(long modified, @Nullable ReferenceContent content, String fault) {}

    private final Editor editor;
    private final Map<Source, Loaded> loaded = new HashMap<>();
    private final Map<Source, JobProgress> reading = new HashMap<>();

    ReferenceFiles(Editor editor) {
        this.editor = editor;
        editor.edited().listen(this::follow);
    }

    @Nullable
    ReferenceContent of(ReferenceNote note) {
        Loaded known = loaded.get(sourceOf(note));
        return known == null ? null : known.content;
    }

    String status(ReferenceNote note) {
        Loaded known = loaded.get(sourceOf(note));
        return known == null ? "Not read yet" : known.content == null ? known.fault : known.content.summary();
    }

    /** Reads a file that is in no note yet. If that fails, a notice says why and {@code use} is not called. */
    void read(Kind kind, Path file, Consumer<ReferenceContent> use) {
        start(new Source(kind, file.toAbsolutePath().normalize()), result -> {
            if (result.content == null) {
                editor.notices().error(result.fault);
            } else {
                use.accept(result.content);
            }
        });
    }

    void reload(ReferenceNote note) {
        start(sourceOf(note), result -> {
            if (result.content == null) {
                editor.notices().warn("A reference can't be shown. " + result.fault);
            }
        });
    }

    void poll() {
        for (ReferenceNote note : ReferenceNote.all(editor.document())) {
            Source source = sourceOf(note);
            Loaded known = loaded.get(source);
            if (known != null && known.modified != source.modified() && !isReading(source)) {
                reload(note);
            }
        }
    }

    private void follow() {
        List<ReferenceNote> notes = ReferenceNote.all(editor.document());
        loaded.keySet().retainAll(Lists.map(notes, this::sourceOf));
        for (ReferenceNote note : notes) {
            if (!loaded.containsKey(sourceOf(note)) && !isReading(sourceOf(note))) {
                reload(note);
            }
        }
    }

    private boolean isReading(Source source) {
        reading.values().retainAll(editor.jobs().running());
        return reading.containsKey(source);
    }

    private void start(Source source, Consumer<Loaded> done) {
        ArtStore art = editor.art();
        JobProgress job = editor.jobs()
                .run("Reading " + source.file.getFileName(), progress -> load(source, art, progress), result -> {
                    loaded.put(source, result);
                    done.accept(result);
                    if (result.content instanceof Footage footage
                            && !footage.damage().isEmpty()) {
                        editor.notices().warn(source.file + ": " + footage.damage() + ".");
                    }
                });
        reading.put(source, job);
    }

    private static Loaded load(Source source, ArtStore art, JobProgress progress) {
        Path file = source.file;
        long modified = source.modified();
        try {
            Checks.that(Files.exists(file), file + ": no such file");
            Checks.that(Files.isRegularFile(file), file + ": this is a folder, a device or a pipe, not a file");
            ReferenceContent content =
                    switch (source.kind) {
                        case PICTURE -> Footage.ofPicture(file);
                        case SEQUENCE -> Footage.ofSequence(file);
                        case VIDEO -> VideoFile.read(file, progress::report);
                        case RIG -> new SecondRig(file, art);
                    };
            return new Loaded(modified, content, "");
        } catch (RigException refused) {
            return new Loaded(modified, null, String.valueOf(refused.getMessage()));
        }
    }

    private Source sourceOf(ReferenceNote note) {
        Path folder = editor.art().folder();
        try {
            return new Source(
                    note.kind(), folder.resolve(note.file().replace('\\', '/')).normalize());
        } catch (InvalidPathException impossible) {
            return new Source(note.kind(), folder.resolve(note.file().replaceAll("[^\\w.]", "_")));
        }
    }
}
