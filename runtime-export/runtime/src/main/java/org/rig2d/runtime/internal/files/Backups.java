package org.rig2d.runtime.internal.files;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Clock;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.runtime.internal.RuntimeLog;

/** The earlier versions of one file, in {@code .rig2d-backups/NAME/NUMBER_DATE_CAUSE} beside it. */
public final class Backups {
    public static final String FOLDER = ".rig2d-backups";

    /** Of each cause, this many of the newest stay, and the first of each of as many days. */
    private static final int QUOTA = 5;

    private static final Pattern NAME =
            Pattern.compile("(\\d{1,9})_(\\d{4}-\\d\\d-\\d\\d)_[\\d-]{8}_(saved|replaced|rerun)");
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd_HH-mm-ss", Locale.ROOT);
    /** Holds the digest of what the last replacement left, by which a rerun is told. */
    private static final String LAST_WRITTEN = "last-written";

    /** Numbers give the order, since clocks are set back. */
    private record Entry(int number, String day, Backup backup) {}

    /** A backup could not be made, so nothing was replaced. */
    public static final class NotKeptException extends RigException {
        private static final long serialVersionUID = 1;

        private final String reason;

        NotKeptException(Path owner, String reason, IOException cause) {
            super(owner + ": not replaced, because " + reason, cause);
            this.reason = reason;
        }

        public String reason() {
            return reason;
        }
    }

    private final Path owner;
    private final Path folder;

    public Backups(Path owner) {
        this.owner = owner;
        Path real = DiskPaths.real(owner);
        // Through the path as it was given where that leads there, so that messages are short.
        folder = (Files.isRegularFile(owner, LinkOption.NOFOLLOW_LINKS) ? owner : real)
                .resolveSibling(FOLDER)
                .resolve(String.valueOf(real.getFileName()));
    }

    /** The newest first. */
    public List<Backup> list() {
        return Lists.map(entries(), Entry::backup);
    }

    /** Copies those of the files that exist, unless a backup holds just that already. */
    Backup keep(List<Path> work, Backup.Cause asked, Clock clock) {
        List<Path> files = existing(work);
        try {
            Path written = folder.resolve(LAST_WRITTEN);
            boolean untouched =
                    Files.isRegularFile(written) && Arrays.equals(Files.readAllBytes(written), digest(files));
            Backup.Cause cause = asked == Backup.Cause.REPLACED && untouched ? Backup.Cause.RERUN : asked;
            List<Entry> entries = entries();
            for (Entry entry : entries) {
                Backup.Cause its = entry.backup.cause();
                if ((its == cause || its == Backup.Cause.REPLACED) && holds(entry.backup, files)) {
                    return entry.backup;
                }
            }
            String name = String.format(
                    Locale.ROOT,
                    "%03d_%s_%s",
                    entries.isEmpty() ? 1 : entries.get(0).number + 1,
                    DATE.format(LocalDateTime.now(clock)),
                    cause.name().toLowerCase(Locale.ROOT));
            return copy(files, new Backup(owner, folder.resolve(name), cause));
        } catch (IOException failure) {
            throw new NotKeptException(
                    owner,
                    "no backup can be written to %s: %s".formatted(folder, AtomicFiles.reason(failure)),
                    failure);
        }
    }

    /** Once the files are written: notes what they hold, and thins out the backups of the latest one's cause. */
    void tidy(List<Path> work, Backup.Cause asked, Backup latest, Predicate<Path> isSource) {
        List<Entry> alike = Lists.filter(entries(), entry -> entry.backup.cause() == latest.cause());
        Map<String, Entry> firstOfDay = new LinkedHashMap<>();
        alike.forEach(entry -> firstOfDay.put(entry.day, entry));
        List<Entry> firsts = firstOfDay.values().stream().limit(QUOTA).toList();
        try {
            if (asked == Backup.Cause.SAVED) {
                Files.deleteIfExists(folder.resolve(LAST_WRITTEN));
            } else {
                Files.write(folder.resolve(LAST_WRITTEN), digest(existing(work)));
            }
            for (Entry entry : alike.subList(Math.min(QUOTA, alike.size()), alike.size())) {
                if (!firsts.contains(entry) && !entry.backup.equals(latest)) {
                    remove(entry.backup.folder(), isSource);
                }
            }
        } catch (IOException stuck) {
            // The work is written and its backup made. What stays now goes the next time.
            RuntimeLog.debug(folder + ": " + AtomicFiles.reason(stuck));
        }
    }

    private Backup copy(List<Path> files, Backup backup) throws IOException {
        Files.createDirectories(folder);
        Path ignore = folder.resolveSibling(".gitignore");
        if (!Files.exists(ignore, LinkOption.NOFOLLOW_LINKS)) {
            Files.write(ignore, new byte[] {'*', '\n'});
        }
        // It gets its name last, so that half a backup is never offered.
        Backup passing = new Backup(
                owner, backup.folder().resolveSibling("." + backup.folder().getFileName()), backup.cause());
        try {
            for (Path file : files) {
                Path copy = passing.copyOf(file);
                Files.createDirectories(Objects.requireNonNull(copy.getParent()));
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
                Files.setLastModifiedTime(copy, Files.getLastModifiedTime(file));
            }
            Renames.patiently(passing.folder(), backup.folder());
        } catch (IOException failure) {
            if (Files.isDirectory(passing.folder())) {
                remove(passing.folder(), file -> false);
            }
            throw failure;
        }
        return backup;
    }

    private List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            Matcher parts = NAME.matcher(name);
            if (parts.matches() && Files.isDirectory(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                Backup.Cause cause = Backup.Cause.valueOf(parts.group(3).toUpperCase(Locale.ROOT));
                entries.add(new Entry(
                        Integer.parseInt(parts.group(1)),
                        parts.group(2),
                        new Backup(owner, folder.resolve(name), cause)));
            }
        }
        entries.sort(Comparator.comparingInt(Entry::number).reversed());
        return entries;
    }

    private static List<Path> existing(List<Path> files) {
        return files.stream()
                .map(DiskPaths::real)
                .filter(Files::isRegularFile)
                .distinct()
                .toList();
    }

    private static boolean holds(Backup backup, List<Path> files) throws IOException {
        for (Path file : files) {
            Path copy = backup.copyOf(file);
            if (!Files.isRegularFile(copy)
                    || Files.size(copy) != Files.size(file)
                    || !Arrays.equals(Files.readAllBytes(copy), Files.readAllBytes(file))) {
                return false;
            }
        }
        return true;
    }

    /** In hexadecimal digits. */
    private static byte[] digest(List<Path> files) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (Path file : files.stream().sorted().toList()) {
                digest.update(Files.readAllBytes(file));
            }
            return "%064x".formatted(new BigInteger(1, digest.digest())).getBytes(StandardCharsets.US_ASCII);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static void remove(Path tree, Predicate<Path> isSource) throws IOException {
        List<Path> all;
        try (Stream<Path> walk = Files.walk(tree)) {
            all = walk.sorted(Comparator.reverseOrder()).toList();
        }
        if (all.stream().noneMatch(isSource)) {
            for (Path each : all) {
                Files.delete(each);
            }
        }
    }
}
