package org.rig2d.runtime.internal.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.RigException;

class RefusedMovesTest {
    @TempDir
    private Path folder;

    @BeforeEach
    void writeTheOldFiles() throws IOException {
        Files.writeString(folder.resolve("clips"), "old clips");
        Files.writeString(folder.resolve("rig"), "old rig");
    }

    @Test
    void aSaveOutlastsAProgramThatHoldsEachFileAndItsBackupForAMoment() throws IOException {
        Map<Path, byte[]> set = set((name, attempt) -> attempt <= 2);
        Backup backup = new FileGuard(List.of()).write(set, List.copyOf(set.keySet()), Backup.Cause.SAVED);
        assertEquals(Map.of("clips", "new clips", "mesh", "new mesh", "rig", "new rig"), files());
        assertEquals("old rig", Files.readString(backup.folder().resolve("rig")));
    }

    @Test
    void aSetThatFailsAtItsLastFileIsPutBack() throws IOException {
        String message = refusal((name, attempt) -> name.equals("rig"));
        assertTrue(message.contains("rig: can't be written: another program has it open"), message);
        assertEquals(Map.of("clips", "old clips", "rig", "old rig"), files());
    }

    @Test
    void whatCannotBePutBackIsKeptAndNamed() throws IOException {
        String message = refusal((name, attempt) -> name.equals("mesh") || attempt > 1);
        Path kept = Path.of(message.replaceFirst(".*clips was written and can't be put back.* kept as ", ""));
        assertEquals(
                Map.of(
                        "clips",
                        "new clips",
                        "rig",
                        "old rig",
                        kept.getFileName().toString(),
                        "old clips"),
                files());
    }

    private String refusal(BiPredicate<String, Integer> refuses) {
        return assertThrows(RigException.class, () -> AtomicFiles.write(set(refuses)))
                .getMessage();
    }

    private Map<Path, byte[]> set(BiPredicate<String, Integer> refuses) {
        Map<String, Integer> attempts = new HashMap<>();
        RefusingDisk disk = new RefusingDisk(name -> refuses.test(name, attempts.merge(name, 1, Integer::sum)));
        Map<Path, byte[]> set = new LinkedHashMap<>();
        for (String name : List.of("clips", "mesh", "rig")) {
            set.put(disk.at(folder.resolve(name)), ("new " + name).getBytes(StandardCharsets.UTF_8));
        }
        return set;
    }

    private Map<String, String> files() throws IOException {
        Map<String, String> texts = new HashMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                texts.put(file.getFileName().toString(), Files.readString(file));
            }
        }
        return texts;
    }
}
