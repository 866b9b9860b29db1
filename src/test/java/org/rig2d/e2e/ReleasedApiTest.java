package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiConstructor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtNewMethod;
import org.junit.jupiter.api.Test;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.support.TestData;

/** A program written against the release still compiles and links, and a script still finds its commands and flags. */
class ReleasedApiTest {
    private static final Path RELEASED = TestData.project("src/test/resources/released");

    private interface Change {
        void make(CtClass type) throws Exception;
    }

    @Test
    void thePublicClassesAreCompatibleInSourceAndBinary() throws Exception {
        assertEquals(List.of(), breaks("", type -> {}));
    }

    @Test
    void aRemovedMethodIsFound() throws Exception {
        assertEquals(
                List.of("org.rig2d.runtime.RigInstance.heal: METHOD_REMOVED"),
                breaks("org.rig2d.runtime.RigInstance", type -> type.removeMethod(type.getDeclaredMethod("heal"))));
    }

    @Test
    void aBreakOfSourceAloneIsFound() throws Exception {
        List<String> found = breaks(
                "org.rig2d.core.play.RigListener",
                type -> type.addMethod(CtNewMethod.abstractMethod(CtClass.voidType, "more", null, null, type)));
        assertEquals(List.of("org.rig2d.core.play.RigListener.more: METHOD_ADDED_TO_INTERFACE"), found);
    }

    @Test
    void everyCommandKeepsItsFlags() throws IOException {
        for (String line : Files.readAllLines(RELEASED.resolve("commands.txt"))) {
            List<String> words = List.of(line.split(" "));
            StringWriter help = new StringWriter();
            assertEquals(0, Rig2dCommand.run(new PrintWriter(help), new PrintWriter(help), "help", words.get(0)));
            List<String> offered = List.of(help.toString().split("[^\\w-]+"));
            words.forEach(word -> assertTrue(offered.contains(word), words.get(0) + " has lost " + word));
        }
    }

    /** What japicmp finds between the release and today's classes, once one of those has been changed. */
    private static List<String> breaks(String changed, Change change) throws Exception {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        JApiCmpArchive released = new JApiCmpArchive(RELEASED.resolve("api.jar").toFile(), "released");
        JApiCmpArchive today = new JApiCmpArchive(today(changed, change), "today", "today");
        return new JarArchiveComparator(options)
                .compare(released, today).stream()
                        .flatMap(type -> Stream.of(
                                        breaksOf(type.getFullyQualifiedName(), type),
                                        breaksOf(type.getFullyQualifiedName(), type.getSuperclass()),
                                        type.getInterfaces().stream()
                                                .flatMap(part -> breaksOf(type.getFullyQualifiedName(), part)),
                                        type.getConstructors().stream()
                                                .filter(ReleasedApiTest::couldBeCalled)
                                                .flatMap(part -> breaksOf(type.getFullyQualifiedName() + ".new", part)),
                                        type.getMethods().stream()
                                                .flatMap(part -> breaksOf(
                                                        type.getFullyQualifiedName() + "." + part.getName(), part)),
                                        type.getFields().stream()
                                                .flatMap(part -> breaksOf(
                                                        type.getFullyQualifiedName() + "." + part.getName(), part)))
                                .flatMap(found -> found))
                        .toList();
    }

    /** japicmp also lists the constructors that only their own package could call. */
    private static boolean couldBeCalled(JApiConstructor constructor) {
        return constructor.getOldConstructor().stream()
                .allMatch(old -> Modifier.isPublic(old.getModifiers()) || Modifier.isProtected(old.getModifiers()));
    }

    private static Stream<String> breaksOf(String name, JApiCompatibility part) {
        return part.getCompatibilityChanges().stream()
                .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                .map(change -> name + ": " + change.getType());
    }

    /** A jar of those of the release's classes that are on the class path. */
    private static byte[] today(String changed, Change change) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipFile released = new ZipFile(RELEASED.resolve("api.jar").toFile());
                ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (ZipEntry entry : Collections.list(released.entries())) {
                try (InputStream in = ReleasedApiTest.class.getResourceAsStream("/" + entry.getName())) {
                    if (in != null && !entry.isDirectory()) {
                        CtClass type = new ClassPool(true).makeClass(in);
                        if (type.getName().equals(changed)) {
                            change.make(type);
                        }
                        jar.putNextEntry(new ZipEntry(entry.getName()));
                        jar.write(type.toBytecode());
                    }
                }
            }
        }
        return bytes.toByteArray();
    }
}
