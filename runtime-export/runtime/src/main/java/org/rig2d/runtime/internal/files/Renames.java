package org.rig2d.runtime.internal.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.RigException;

/** Renames files on a system that may refuse: on Windows it does so while a virus scanner or a game has one open. */
final class Renames {
    /** The pauses double from the first to the last, 1.3 s in all. */
    private static final int FIRST_PAUSE_MILLIS = 10;

    private static final int LAST_PAUSE_MILLIS = 640;

    private Renames() {}

    /** Renames each file to its value, in order. If one can't be, those before it are put back as they were. */
    static void all(Map<Path, Path> moves) {
        Map<Path, Path> earlier = new HashMap<>();
        Deque<Path> replaced = new ArrayDeque<>();
        List<Path> passing = new ArrayList<>(moves.keySet());
        Path target = null;
        try {
            // Nothing can fail after the last, so it needs no copy.
            for (Path file : passing.subList(0, Math.max(0, passing.size() - 1))) {
                target = moves.get(file);
                if (target != null && Files.exists(target) && !earlier.containsKey(target)) {
                    Path copy = file.resolveSibling(file.getFileName() + ".old");
                    earlier.put(target, copy);
                    Files.copy(target, copy, StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
            for (Map.Entry<Path, Path> move : moves.entrySet()) {
                target = move.getValue();
                patiently(move.getKey(), target, StandardCopyOption.ATOMIC_MOVE);
                if (!replaced.contains(target)) {
                    replaced.push(target);
                }
            }
        } catch (IOException failure) {
            String reason = failure instanceof AccessDeniedException
                    ? "another program has it open, or permission is denied"
                    : AtomicFiles.reason(failure);
            String stuck = putBack(replaced, earlier);
            passing.forEach(AtomicFiles::discard);
            throw new RigException("%s: can't be written: %s%s".formatted(target, reason, stuck), failure);
        } finally {
            earlier.values().forEach(AtomicFiles::discard);
        }
    }

    /** As {@link Files#move}, but it tries again for a while. */
    static void patiently(Path from, Path to, CopyOption... options) throws IOException {
        for (int pause = FIRST_PAUSE_MILLIS; ; pause *= 2) {
            try {
                Files.move(from, to, options);
                return;
            } catch (FileSystemException refusal) {
                // A file in use is reported as one of these two. The other kinds do not pass.
                boolean mayPass =
                        refusal instanceof AccessDeniedException || refusal.getClass() == FileSystemException.class;
                if (!mayPass || pause > LAST_PAUSE_MILLIS || !rest(pause)) {
                    throw refusal;
                }
            }
        }
    }

    /** Takes out of {@code earlier} the copies that it uses. Tells of the files that stay replaced. */
    private static String putBack(Deque<Path> replaced, Map<Path, Path> earlier) {
        StringBuilder stuck = new StringBuilder();
        for (Path target : replaced) {
            Path copy = earlier.remove(target);
            try {
                if (copy == null) {
                    Files.delete(target);
                } else if (stuck.length() == 0) {
                    patiently(copy, target, StandardCopyOption.ATOMIC_MOVE);
                } else {
                    Files.move(copy, target, StandardCopyOption.ATOMIC_MOVE);
                }
            } catch (IOException refused) {
                stuck.append("; ").append(target).append(" was written and can't be put back");
                stuck.append(copy == null ? "" : ", and what it held is kept as " + copy);
            }
        }
        return stuck.toString();
    }

    private static boolean rest(int millis) {
        try {
            Thread.sleep(millis);
            return true;
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
