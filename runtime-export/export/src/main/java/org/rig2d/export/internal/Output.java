package org.rig2d.export.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rig2d.core.Warning;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.runtime.internal.files.AtomicFiles;
import org.rig2d.runtime.internal.files.Backup;
import org.rig2d.runtime.internal.files.FileGuard;
import org.rig2d.runtime.internal.files.FilePaths;

/** The files of an export and its warnings, gathered so that nothing is touched until all has gone well. */
public final class Output {
    private final Map<String, ByteBuffer> files = new LinkedHashMap<>();
    private final Set<String> optional = new HashSet<>();
    private final Set<Warning> warnings = new LinkedHashSet<>();
    private final List<Predicate<String>> leftOvers = new ArrayList<>();

    /** Files replace their namesakes in the order of adding, so add a file after those that it names. */
    public void add(String name, byte[] bytes) {
        add(name, ByteBuffer.wrap(bytes));
    }

    /** A file that may lie outside the heap, where it stays unless {@link #files} is called. */
    public void add(String name, ByteBuffer bytes) {
        files.put(name, bytes);
    }

    /** A file that is written only if there is none of its name. */
    public void addIfAbsent(String name, byte[] bytes) {
        add(name, bytes);
        optional.add(name);
    }

    /** Other files of that stem, whose endings match the pattern, go once this export is in place, if {@link EarlierExport} wrote them. */
    public void supersede(String stem, String endings) {
        leftOvers.add(Pattern.compile(Pattern.quote(stem) + endings).asMatchPredicate());
    }

    public void warn(Warning warning) {
        warnings.add(warning);
    }

    public Map<String, byte[]> files() {
        Map<String, byte[]> arrays = new LinkedHashMap<>();
        files.replaceAll((name, bytes) -> bytes.hasArray()
                ? bytes
                : ByteBuffer.allocate(bytes.remaining()).put(bytes).flip());
        files.forEach((name, bytes) -> arrays.put(name, bytes.array()));
        return Collections.unmodifiableMap(arrays);
    }

    public List<Warning> warnings() {
        return List.copyOf(warnings);
    }

    public List<Path> write(Path out, boolean isFolder, Collection<Path> sources) {
        FileGuard guard = new FileGuard(sources);
        Map<Path, ByteBuffer> contents = new LinkedHashMap<>();
        files.forEach((name, bytes) -> {
            Path file = isFolder ? out.resolve(name) : out;
            if (!(optional.contains(name) && Files.exists(DiskPaths.real(file)))) {
                contents.put(file, bytes);
            }
        });
        contents.keySet().forEach(guard::check);
        List<Path> foreign = contents.entrySet().stream()
                .filter(entry -> FileGuard.changes(entry.getKey(), entry.getValue())
                        && !EarlierExport.isReplaceable(DiskPaths.real(entry.getKey())))
                .map(Map.Entry::getKey)
                .toList();
        List<Path> stale = isFolder ? leftOversIn(out) : List.of();
        // A bundle that someone has worked on is of no use without its pages.
        List<Path> work = Stream.concat(namedBy(foreign, stale).stream(), foreign.stream())
                .toList();
        Backup backup = guard.writeBuffers(contents, work, Backup.Cause.REPLACED);
        if (backup != null) {
            warn(Warning.of("%s was no export of Rig2D's, or had been changed since; what was replaced is kept as %s"
                    .formatted(
                            listed(foreign), foreign.size() == 1 ? backup.copyOf(foreign.get(0)) : backup.folder())));
        }
        remove(stale, out, guard);
        return List.copyOf(contents.keySet());
    }

    private List<Path> leftOversIn(Path folder) {
        // Real paths, because a file system may spell a name otherwise than it was given.
        Set<Path> current = files.keySet().stream()
                .map(name -> DiskPaths.real(folder.resolve(name)))
                .collect(Collectors.toSet());
        return listing(folder, name -> leftOvers.stream().anyMatch(test -> test.test(name))).stream()
                .filter(file -> !current.contains(DiskPaths.real(file)))
                .toList();
    }

    private void remove(List<Path> stale, Path folder, FileGuard guard) {
        if (stale.isEmpty()) {
            return;
        }
        Set<Path> inUse = Set.copyOf(namedBy(listing(folder, name -> true), stale));
        try {
            List<Path> unproven = guard.deleteLeftOvers(
                    stale.stream().filter(file -> !inUse.contains(file)).toList(), EarlierExport::wrote);
            if (!unproven.isEmpty()) {
                warn(Warning.of(
                        "%s is not part of this export, and stays, as nothing shows that an earlier one wrote it"
                                .formatted(listed(unproven))));
            }
        } catch (IOException failure) {
            warn(Warning.of(
                    "%s: files of an earlier export remain: %s".formatted(folder, AtomicFiles.reason(failure))));
        }
    }

    /** Those of the pictures, with their sidecars, that a rig or a scene among {@code users} names. */
    private static List<Path> namedBy(List<Path> users, List<Path> pictures) {
        Set<Path> named = new LinkedHashSet<>();
        for (Path user : users) {
            if (Stream.of(".toml", ".tscn", ".atlas").anyMatch(ending -> FilePaths.endsWith(user.toString(), ending))
                    && Files.isRegularFile(user)) {
                try {
                    String text = new String(Files.readAllBytes(user), StandardCharsets.UTF_8);
                    pictures.stream()
                            .filter(file -> text.contains(String.valueOf(file.getFileName())
                                    .replace(".import.toml", "")
                                    .replace("_n.png", ".png")))
                            .forEach(named::add);
                } catch (IOException unreadable) {
                    named.addAll(pictures);
                }
            }
        }
        return List.copyOf(named);
    }

    private static List<Path> listing(Path folder, Predicate<String> names) {
        return Stream.of(Objects.requireNonNullElse(
                        DiskPaths.real(folder).toFile().list(), new String[0]))
                .filter(names)
                .sorted()
                .map(folder::resolve)
                .toList();
    }

    private static String listed(List<Path> files) {
        return files.get(0) + (files.size() == 1 ? "" : ", like " + (files.size() - 1) + " more,");
    }
}
