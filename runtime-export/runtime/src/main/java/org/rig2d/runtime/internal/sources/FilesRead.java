package org.rig2d.runtime.internal.sources;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.runtime.format.RigFiles;
import org.rig2d.runtime.internal.codec.BoneMapCodec;
import org.rig2d.runtime.internal.codec.DocumentCodec;
import org.rig2d.runtime.internal.codec.LibraryCodec;
import org.rig2d.runtime.internal.codec.LoadContext;
import org.rig2d.runtime.internal.codec.ReferenceReader;
import org.rig2d.runtime.internal.codec.SaveContext;
import org.rig2d.runtime.internal.codec.SaveMode;
import org.rig2d.runtime.internal.codec.SequenceCodec;
import org.rig2d.runtime.internal.codec.TweenCodec;
import org.rig2d.runtime.internal.files.FolderFiles;
import org.rig2d.runtime.internal.toml.Table;

/** The files around a rig, with a list of those that were opened: libraries, meshes, sidecars and the like. */
public final class FilesRead extends FolderFiles implements RigFiles {
    private static final List<BiFunction<Table, ReferenceReader, ?>> ASSETS =
            List.of(LibraryCodec::readAnyFile, SequenceCodec::read, BoneMapCodec::read, TweenCodec::read);

    private final Path main;

    private final Set<Path> opened = new LinkedHashSet<>();

    public FilesRead(Path main) {
        super(folderOf(main), false);
        this.main = main;
    }

    /** A file of clips, a sequence, a bone map or a tween, and the files that it draws on. */
    public static List<Path> byAsset(Path file) {
        FilesRead files = new FilesRead(file);
        for (BiFunction<Table, ReferenceReader, ?> read : ASSETS) {
            files.attempt(() -> new LoadContext(files, files.name()).mainAsset(read));
        }
        return files.opened();
    }

    /** The files that a document's assets are stored in, if it is saved as {@code file}. */
    public static List<Path> byDocument(Document document, Path file) {
        FilesRead files = new FilesRead(file);
        // A save compares each asset with its file.
        files.attempt(
                () -> DocumentCodec.write(document, new SaveContext(files, files.name(), document, SaveMode.COPY)));
        return files.opened();
    }

    /** The main file's name among them. */
    public String name() {
        return String.valueOf(main.getFileName());
    }

    public List<Path> opened() {
        return List.copyOf(opened);
    }

    @Override
    public @Nullable InputStream open(String path) throws IOException {
        if (exists(path)) {
            opened.add(main.resolveSibling(path));
        }
        return super.open(path);
    }

    /** A reader that fails has opened what it could, which is all that is asked here. */
    private void attempt(Runnable reader) {
        try {
            reader.run();
        } catch (RigException otherKind) {
            // It is an asset of another kind, or a broken one.
        }
    }
}
