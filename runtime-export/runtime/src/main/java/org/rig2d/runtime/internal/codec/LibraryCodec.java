package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Extras;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.property.FormatVersions;
import org.rig2d.runtime.internal.files.AssetRef;
import org.rig2d.runtime.internal.files.FilePaths;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** The {@code animation_library} asset, read into the clips, origin and extras of an otherwise empty animator. */
public final class LibraryCodec {
    static final String TYPE = "animation_library";

    private LibraryCodec() {}

    /** The clips of a library, a clip's own file or a rig, with paths for targets. */
    public static List<Clip> readAnyFile(Table top, ReferenceReader links) {
        if (!top.has("nodes")) {
            return readTable(top, FilePaths.stem(top.cell().filePath()), links).clips();
        }
        Document rig = DocumentCodec.read(top, links.reading());
        Node root = Objects.requireNonNullElse(
                rig.resolve(rig.animatorNode().id(), rig.animator().root()), rig.root());
        return rig.animator().clips().stream()
                .map(clip -> clip.withOrigin("").mapTracks(track -> {
                    Node target = rig.find(track.target().id());
                    return target == null ? track : track.withTarget(Ref.path(rig.pathBetween(root.id(), target.id())));
                }))
                .toList();
    }

    public static TableOut writeFile(List<Clip> clips, String file, ReferenceWriter paths) {
        if (!FlintCodec.isFlintFile(file)) {
            return writeTable(
                            Animator.EMPTY.withClips(clips.stream()
                                    .map(clip -> clip.withOrigin(""))
                                    .toList()),
                            paths)
                    .put("format_version", FormatVersions.of(clips), 1);
        }
        Checks.that(clips.size() == 1, "a *.anim.toml holds exactly one clip");
        return ClipCodec.write(clips.get(0), file, paths);
    }

    static Animator read(Cell cell, ReferenceReader links) {
        AssetRef ref = AssetRef.of(cell.isText() ? cell.text() : "default");
        String name = ref.entry().isEmpty() ? FilePaths.stem(ref.file()) : ref.entry();
        boolean[] single = new boolean[1];
        return links.reading()
                .asset(
                        cell,
                        table -> {
                            single[0] = isClip(table);
                            return readTable(table, name, links);
                        },
                        (library, origin) -> single[0]
                                ? library.withClip(library.clips().get(0).withOrigin(origin))
                                : library.withLibraryOrigin(origin));
    }

    static Object write(Animator animator, ReferenceWriter paths) {
        return paths.writing().asset(animator.libraryOrigin(), file -> writeTable(animator, paths), (disk, stored) -> {
            Animator old = read(stored, paths.linker(disk).through(animator.retarget()));
            return old.extras().equals(animator.extras()) && old.clips().equals(animator.clips());
        });
    }

    private static boolean isClip(Table table) {
        return !table.has("clips")
                && Stream.of("tracks", "length", "duration")
                        .map(table.entries()::get)
                        .anyMatch(cell -> cell != null && !cell.isTable());
    }

    private static Animator readTable(Table table, String nameIfSingle, ReferenceReader links) {
        if (isClip(table)) {
            return Animator.EMPTY.withClip(ClipCodec.read(table, AssetNames.of(table, nameIfSingle), links));
        }
        LoadContext.expect(table, TYPE);
        List<Clip> clips = new ArrayList<>();
        table.get("clips", group -> group.table().entries(), Map.<String, Cell>of())
                .forEach((name, cell) -> clips.add(readClip(name, cell, links)));
        table.entries().forEach((name, cell) -> {
            if (!name.equals("clips") && cell.isTable() && cell.table().has("tracks") && isClip(cell.table())) {
                clips.add(readClip(name, table.need(name), links));
            }
        });
        return Animator.EMPTY.withClips(clips).withExtras(table.rest());
    }

    private static Clip readClip(String name, Cell cell, ReferenceReader links) {
        links.reading().places().mention(name, cell);
        return links.reading().asset(cell, table -> ClipCodec.read(table, name, links), Clip::withOrigin);
    }

    private static TableOut writeTable(Animator animator, ReferenceWriter paths) {
        List<Object> written = SaveContext.uniform(animator.clips().stream()
                .map(clip -> paths.writing()
                        .asset(
                                clip.origin(),
                                file -> ClipCodec.write(clip, file, paths),
                                (disk, stored) -> readClip(
                                                clip.name(),
                                                stored,
                                                paths.linker(disk).through(animator.retarget()))
                                        .withOrigin(clip.origin())
                                        .equals(clip)))
                .toList());
        TableOut clips = new TableOut(Extras.EMPTY);
        IntStream.range(0, written.size())
                .forEach(i -> clips.put(animator.clips().get(i).name(), written.get(i)));
        return new TableOut(animator.extras()).put("type", TYPE).put("clips", clips);
    }
}
