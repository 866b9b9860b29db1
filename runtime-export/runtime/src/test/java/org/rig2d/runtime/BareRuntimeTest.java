package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.runtime.format.RigFiles;

/** The runtime as a small platform has it: with no tomlj, dyn4j, threads, log or file system. */
class BareRuntimeTest {
    private static final String NO_DYN4J = "ragdolls need the library dyn4j, which this program was built without";

    /** Loads Rig2D's classes afresh, and refuses them what is left out. */
    private static final class BareLoader extends ClassLoader {
        private static final List<String> LEFT_OUT = List.of(
                "org.tomlj.",
                "org.dyn4j.",
                "java.nio.file.",
                "java.lang.Thread.",
                "java.util.logging.",
                "java.util.concurrent.locks.",
                "java.util.concurrent.atomic.AtomicReferenceArray.");

        BareLoader() {
            super(BareRuntimeTest.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (LEFT_OUT.stream().anyMatch((name + ".")::startsWith)) {
                throw new ClassNotFoundException(name);
            }
            if (!name.startsWith("org.rig2d.")) {
                return super.loadClass(name, resolve);
            }
            Class<?> known = findLoadedClass(name);
            if (known != null) {
                return known;
            }
            try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException unreadable) {
                throw new ClassNotFoundException(name, unreadable);
            }
        }
    }

    /** A game, which gives what it saw as text, since that alone can cross between the loaders. */
    public static final class Game implements UnaryOperator<String> {
        @Override
        public String apply(String wish) {
            try {
                return switch (wish) {
                    case "alone" -> alone();
                    case "crowd" -> crowd();
                    case "threads" -> threads();
                    case "disk" -> RigAsset.load(Path.of("none")).toString();
                    case "warnings" ->
                        pip().warnings().stream().map(Warning::message).collect(Collectors.joining("\n"));
                    case "ragdoll" -> "limp: " + pip().instantiate().ragdoll().isLimp();
                    default ->
                        RigAsset.load(new ByteArrayInputStream(wish.getBytes(StandardCharsets.UTF_8)), RigFiles.NONE)
                                .document()
                                .root()
                                .name();
                };
            } catch (RigException refused) {
                return "refused: " + refused.getMessage();
            }
        }

        private static RigAsset pip() {
            return RigAsset.load(RigFiles.onClassPath(Game.class.getClassLoader(), "version1/pip"), "pip.rig.toml");
        }

        private static String alone() {
            RigInstance pip = pip().instantiate();
            pip.machine().travel("run");
            pip.update(1.25);
            pip.restore(pip.snapshot());
            pip.reload(pip());
            pip.update(0.25);
            return "shows " + pip.bounds() + pip.pose().world(pip.node("head"));
        }

        private static String threads() {
            try (Crowd crowd = new Crowd()) {
                crowd.setThreads(2);
                return "started";
            }
        }

        private static String crowd() {
            RigAsset asset = pip();
            try (Crowd crowd = new Crowd()) {
                crowd.setPoseCache(1 << 20);
                for (int i = 0; i < 40; i++) {
                    crowd.add(asset.instantiateStopped()).player().play(i % 2 == 0 ? "walk" : "wave");
                }
                for (int frame = 0; frame < 30; frame++) {
                    crowd.update(1 / 60.0);
                }
                return "shows " + crowd.visibleCount()
                        + Stream.of(0, 39)
                                .map(place -> crowd.visible(place).bounds())
                                .toList();
            }
        }
    }

    private final ClassLoader loader = new BareLoader();

    @SuppressWarnings("unchecked")
    private String bare(String wish) throws ReflectiveOperationException {
        Class<?> game = loader.loadClass(Game.class.getName());
        assertNotEquals(Game.class, game);
        return ((UnaryOperator<String>) game.getConstructor().newInstance()).apply(wish);
    }

    @ParameterizedTest
    @ValueSource(strings = {"alone", "crowd"})
    void anExportPlaysAsItDoesWithEverything(String how) throws ReflectiveOperationException {
        String whole = new Game().apply(how);
        assertTrue(whole.startsWith("shows "), whole);
        assertEquals(whole, bare(how));
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "disk"})
    void whatIsLeftOutIsReallyMissing(String wish) {
        assertThrows(NoClassDefFoundError.class, () -> bare(wish));
    }

    @Test
    void aRagdollIsSkippedWithAWarningAndAskingForItSaysWhy() throws ReflectiveOperationException {
        assertEquals("", new Game().apply("warnings"));
        String warnings = bare("warnings");
        assertTrue(warnings.matches("pip.rig.toml:\\d+:\\d+: the ragdoll of '.*' is skipped: " + NO_DYN4J), warnings);
        assertEquals("refused: " + NO_DYN4J, bare("ragdoll"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'''a\nb'''", "1979-05-27"})
    void aRareSpellingIsRefusedAtItsPlace(String value) throws ReflectiveOperationException {
        String rig = "format_version = 1\nnote = " + value + "\n[[nodes]]\nid = \"a\"\nname = \"Dot\"\n";
        assertEquals("Dot", new Game().apply(rig));
        String said = bare(rig);
        assertTrue(said.matches("refused: <stream>:2:\\d+: .* needs the library tomlj, .*"), said);
    }
}
