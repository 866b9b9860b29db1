package org.rig2d.runtime.format;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SkeletonProfile;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.runtime.internal.codec.BoneMapCodec;
import org.rig2d.runtime.internal.codec.CheckedTexts;
import org.rig2d.runtime.internal.codec.DocumentCodec;
import org.rig2d.runtime.internal.codec.LibraryCodec;
import org.rig2d.runtime.internal.codec.LoadContext;
import org.rig2d.runtime.internal.codec.MachineCodec;
import org.rig2d.runtime.internal.codec.ReferenceReader;
import org.rig2d.runtime.internal.codec.ReferenceWriter;
import org.rig2d.runtime.internal.codec.SaveContext;
import org.rig2d.runtime.internal.codec.SaveMode;
import org.rig2d.runtime.internal.codec.SequenceCodec;
import org.rig2d.runtime.internal.codec.TweenCodec;
import org.rig2d.runtime.internal.files.AtomicFiles;
import org.rig2d.runtime.internal.files.FileSource;
import org.rig2d.runtime.internal.files.FolderFiles;
import org.rig2d.runtime.internal.files.PendingFiles;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;
import org.rig2d.runtime.internal.toml.TomlText;

/**
 * Reads and writes {@code *.rig.toml} files, and clips, sequences, bone maps, profiles, machines and tweens that stand in
 * files of their own. Every fault is a {@link RigException} that reads {@code file:line:column: cause}. A save replaces
 * its files in one step, and only after the new text has been read back.
 */
public final class RigFormat {
    /** The newest {@code format_version} that is read. A file is written in the oldest that can hold it. */
    public static final int VERSION = DocumentCodec.VERSION;

    private static final FileSource NO_FILES = new GivenFiles(RigFiles.NONE);

    private RigFormat() {}

    /** Reads a rig as a tool does: the files that it names may lie anywhere. */
    public static LoadedRig load(Path file) {
        return read(filesAround(file), nameOf(file));
    }

    /** Reads the rig called {@code name} among {@code files}. */
    public static LoadedRig load(RigFiles files, String name) {
        return read(new GivenFiles(files), name);
    }

    private static LoadedRig read(FileSource files, String name) {
        LoadContext reading = new LoadContext(files, name);
        Document document = DocumentCodec.read(reading.main().table(), reading);
        return new LoadedRig(document, reading.warnings(), reading.missingTextures(), reading.places());
    }

    /** Reads a rig from text, as {@link #write} gives it. */
    public static LoadedRig parse(String text) {
        return read(new PendingFiles(NO_FILES, Map.of("rig", text)), "rig");
    }

    /** Saves in the {@link SaveStyle#EDITABLE} style. */
    public static void save(Document document, Path file) {
        save(document, file, SaveStyle.EDITABLE);
    }

    /** Creates the file's folder if need be. The document's paths must be relative to that folder; see {@link #rebase}. */
    public static void save(Document document, Path file, SaveStyle style) {
        AtomicFiles.write(CheckedTexts.ofRig(document, file, style.mode()));
    }

    /** Saves a document that belongs to the file {@code from}: in place if {@code to} is that file, or else as a copy. */
    public static void saveAs(Document document, Path from, Path to) {
        if (DiskPaths.real(from).equals(DiskPaths.real(to))) {
            // Where one is a link to the other, the paths in the file must stay as they are.
            save(document, from);
        } else {
            save(rebase(document, from, to), to, SaveStyle.COPY);
        }
    }

    /** The document as the text of one file. Assets from other files are embedded. */
    public static String write(Document document, SaveStyle style) {
        SaveMode mode = style == SaveStyle.EDITABLE ? SaveMode.COPY : style.mode();
        return TomlText.of(DocumentCodec.write(document, new SaveContext(NO_FILES, "", document, mode)));
    }

    /** The document of the file {@code from}, with paths that lead to the same files from the file {@code to}. */
    public static Document rebase(Document document, Path from, Path to) {
        return new Rebasing(from, to).apply(document);
    }

    /** The clips of a library, a {@code *.anim.toml} or another rig. Their targets are paths, which suit any rig. */
    public static List<Clip> loadClips(Path file, Consumer<Warning> warnings) {
        return loadAsset(file, warnings, LibraryCodec::readAnyFile);
    }

    /** Reads a sequence's own file. */
    public static Sequence loadSequence(Path file, Consumer<Warning> warnings) {
        return loadAsset(file, warnings, SequenceCodec::read);
    }

    /** Reads a bone map's own file. */
    public static BoneMap loadBoneMap(Path file, Consumer<Warning> warnings) {
        return loadAsset(file, warnings, BoneMapCodec::read);
    }

    /** Reads a skeleton profile's own file. */
    public static SkeletonProfile loadProfile(Path file, Consumer<Warning> warnings) {
        return loadAsset(file, warnings, (table, links) -> BoneMapCodec.readProfile(table));
    }

    /** Reads a state machine's own file. */
    public static StateMachine loadMachine(Path file, Consumer<Warning> warnings) {
        return loadAsset(file, warnings, MachineCodec::read);
    }

    /** Reads a tween's own file. */
    public static Tween loadTween(Path file, Consumer<Warning> warnings) {
        return loadAsset(file, warnings, TweenCodec::read);
    }

    /** Writes clips of {@code rig} as a library, or one clip as a {@code *.anim.toml}. */
    public static void saveClips(List<Clip> clips, Document rig, Path file) {
        saveAsset(file, rig, paths -> LibraryCodec.writeFile(clips, nameOf(file), paths), LibraryCodec::readAnyFile);
    }

    /** Writes a sequence to a file of its own. */
    public static void saveSequence(Sequence sequence, Path file) {
        saveAsset(file, Document.empty("rig"), paths -> SequenceCodec.write(sequence), SequenceCodec::read);
    }

    /** {@code rig} is the document whose nodes the map is linked to. */
    public static void saveBoneMap(BoneMap map, Document rig, Path file) {
        saveAsset(file, rig, paths -> BoneMapCodec.write(map, paths), BoneMapCodec::read);
    }

    /** Writes a skeleton profile to a file of its own. */
    public static void saveProfile(SkeletonProfile profile, Path file) {
        saveAsset(
                file,
                Document.empty("rig"),
                paths -> BoneMapCodec.writeProfile(profile),
                (table, links) -> BoneMapCodec.readProfile(table));
    }

    /** Writes a state machine to a file of its own. */
    public static void saveMachine(StateMachine machine, Path file) {
        saveAsset(file, Document.empty("rig"), paths -> MachineCodec.write(machine), MachineCodec::read);
    }

    /** {@code rig} is the document whose nodes the tween is linked to. */
    public static void saveTween(Tween tween, Document rig, Path file) {
        saveAsset(file, rig, paths -> TweenCodec.write(tween, paths).put("type", TweenCodec.TYPE), TweenCodec::read);
    }

    private static <T> T loadAsset(Path file, Consumer<Warning> warnings, BiFunction<Table, ReferenceReader, T> read) {
        LoadContext reading = new LoadContext(filesAround(file), nameOf(file));
        T asset = reading.mainAsset(read);
        reading.warnings().forEach(warnings);
        return asset;
    }

    private static <T> void saveAsset(
            Path file,
            Document rig,
            Function<ReferenceWriter, TableOut> write,
            BiFunction<Table, ReferenceReader, T> read) {
        AtomicFiles.write(CheckedTexts.ofAsset(file, rig, write, read));
    }

    private static FileSource filesAround(Path file) {
        return FolderFiles.around(FolderFiles.existing(file));
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
