package org.rig2d.importers.internal;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.rig2d.core.RigException;

/** Looks for a file in the folders around another, as a game keeps its atlas apart from its skeletons. */
public final class NearbyFiles {
    private static final int LEVELS_UP = 2;
    private static final int LEVELS_DOWN = 2;
    private static final int MOST_FOLDERS = 300;
    private static final int MOST_FOUND = 40;

    private final Predicate<Path> wanted;
    private final Set<Path> seen = new HashSet<>();
    private final List<Path> found = new ArrayList<>();

    private NearbyFiles(Predicate<Path> wanted) {
        this.wanted = wanted;
    }

    /** Those near a folder but not in it, nearest first. */
    public static List<Path> around(Path folder, Predicate<Path> wanted) {
        NearbyFiles search = new NearbyFiles(wanted);
        Path own = folder.toAbsolutePath().normalize();
        Path top = own;
        for (int up = 0; up <= LEVELS_UP && top != null && !holdsUnrelatedWork(top); up++) {
            search.below(top);
            top = top.getParent();
        }
        return search.found.stream()
                .filter(file -> !own.equals(file.getParent()))
                .limit(MOST_FOUND)
                .toList();
    }

    private static boolean holdsUnrelatedWork(Path folder) {
        return folder.getParent() == null
                || Stream.of("user.home", "java.io.tmpdir")
                        .anyMatch(key -> Path.of(System.getProperty(key, "")).startsWith(folder));
    }

    private void below(Path top) {
        List<Path> level = List.of(top);
        for (int down = 0; down <= LEVELS_DOWN; down++) {
            List<Path> next = new ArrayList<>();
            for (Path folder : level) {
                for (Path entry : seen.size() < MOST_FOLDERS && seen.add(folder) ? entries(folder) : List.<Path>of()) {
                    if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                        next.add(entry);
                    } else if (wanted.test(entry)) {
                        found.add(entry);
                    }
                }
            }
            level = next;
        }
    }

    private static List<Path> entries(Path folder) {
        try {
            return Input.list(folder).stream()
                    .filter(entry -> !ImportNames.of(entry).startsWith("."))
                    .toList();
        } catch (RigException unreadable) {
            return List.of();
        }
    }

    /** A path as it is reached from a folder, for a message. */
    public static String shown(Path folder, Path file) {
        return folder.toAbsolutePath()
                .normalize()
                .relativize(file.toAbsolutePath().normalize())
                .toString()
                .replace('\\', '/');
    }
}
