package org.rig2d.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Finds the files that tests read. */
public final class TestData {
    private TestData() {}

    /** A path inside the checkout, such as {@code samples/pip}. */
    public static Path project(String relative) {
        return Path.of(System.getProperty("rig2d.root", "."))
                .toAbsolutePath()
                .resolve(relative)
                .normalize();
    }

    /** A path under {@code ../shared/data}, other people's art and rigs. Skips the test where it is absent. */
    public static Path shared(String relative) {
        Path path = project("../shared/data").resolve(relative).normalize();
        Assumptions.assumeTrue(Files.exists(path), "no shared data at " + path);
        return path;
    }

    /** A path under {@code ../shared/cases}, the files that showed faults. Skips the test where it is absent. */
    public static Path cases(String relative) {
        return shared("../cases/" + relative);
    }

    /** The paths under the shared data that match, relative to it. */
    public static Stream<String> sharedMatching(String pattern) throws IOException {
        return matching(shared(""), pattern);
    }

    /** The paths under the shared cases that match, relative to them. */
    public static Stream<String> casesMatching(String pattern) throws IOException {
        return matching(cases(""), pattern);
    }

    private static Stream<String> matching(Path data, String pattern) throws IOException {
        try (Stream<Path> files = Files.walk(data)) {
            return files
                    .map(file -> data.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.matches(pattern))
                    .sorted()
                    .toList()
                    .stream();
        }
    }
}
