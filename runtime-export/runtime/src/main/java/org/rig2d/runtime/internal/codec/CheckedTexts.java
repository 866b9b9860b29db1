package org.rig2d.runtime.internal.codec;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.runtime.internal.files.FileSource;
import org.rig2d.runtime.internal.files.FolderFiles;
import org.rig2d.runtime.internal.files.PendingFiles;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** What a save will write, by file, once it has been read back. The main file comes last. */
public final class CheckedTexts {
    private CheckedTexts() {}

    /** A rig, after those of its assets' files that change. */
    public static Map<Path, byte[]> ofRig(Document document, Path file, SaveMode style) {
        return of(
                file,
                document,
                style,
                writing -> DocumentCodec.write(document, writing),
                reading -> DocumentCodec.read(reading.main().table(), reading));
    }

    /** An asset in a file of its own, with its references spelt for {@code rig}. */
    public static <T> Map<Path, byte[]> ofAsset(
            Path file,
            Document rig,
            Function<ReferenceWriter, TableOut> write,
            BiFunction<Table, ReferenceReader, T> read) {
        return of(
                file,
                rig,
                SaveMode.COPY,
                writing -> write.apply(writing.spellerFrom(rig.animatorNode().id())
                        .from(rig.animator().root())),
                reading -> reading.mainAsset(read));
    }

    private static Map<Path, byte[]> of(
            Path file,
            Document rig,
            SaveMode style,
            Function<SaveContext, TableOut> write,
            Consumer<LoadContext> readBack) {
        FileSource files = FolderFiles.around(file);
        String name = String.valueOf(file.getFileName());
        Map<String, String> texts;
        try {
            SaveContext writing = new SaveContext(files, name, rig, style);
            texts = writing.texts(write.apply(writing));
            readBack.accept(new LoadContext(new PendingFiles(files, texts), name));
        } catch (RigException unreadable) {
            throw new RigException(
                    "%s: not saved, because it would not open again: %s".formatted(file, unreadable.getMessage()),
                    unreadable);
        }
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        texts.forEach((path, text) -> contents.put(file.resolveSibling(path), text.getBytes(StandardCharsets.UTF_8)));
        return contents;
    }
}
