package org.rig2d.e2e;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Packages form no cycles, and a module's internals are its own but for a named few. */
class ArrowsTest {
    private static final String ALL = "polygon ik runtime gl gdx studio export importers app";

    /** A package, without those below it, or a class; and the other modules that may use it. */
    private static final Map<String, String> SHARED = Stream.of(
                    shared(ALL, "core.internal", "backport check list text math curve property tree posed"),
                    shared("ik runtime", "core.internal", "clip playback"),
                    shared("ik runtime studio export", "core.internal", "rig"),
                    shared("studio app", "polygon.internal", "editing plane weights"),
                    shared("app", "polygon.internal", "warp"),
                    shared("runtime", "ik.internal", "Solvers RagdollHandle"),
                    shared("gl gdx export app", "runtime.internal", "draw texture"),
                    shared("export app", "runtime.internal", "files sources"),
                    shared("export", "runtime.internal", "toml.TableOut toml.TomlText"),
                    shared("app", "gl", "internal"),
                    shared("export app", "studio.internal", "recorder sound"),
                    shared("app", "studio.internal", "face motion"),
                    shared("app", "export.internal", "format ffmpeg EarlierExport FileNames SeenArt"),
                    shared("app", "studio.internal", "speech"),
                    shared("app", "importers.internal", "cues"),
                    shared("app", "importers", "internal internal.reimport internal.takes"),
                    shared("app", "importers.internal", "art.ArtSource image.Paper image.StoredPicture"))
            .flatMap(entries -> entries)
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

    private static Stream<Map.Entry<String, String>> shared(String users, String parent, String names) {
        return Stream.of(names.split(" ")).map(name -> Map.entry("org.rig2d." + parent + "." + name, users));
    }

    /**
     * Two cycles run through released classes. {@code Export} starts the exporters, which take its public options, and
     * the constructors of {@code Track} and {@code TweenStep} check values against the properties' descriptions.
     */
    @Test
    void packagesFormNoCycles() {
        slices().matching("org.rig2d.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(in("export"), JavaClass.Predicates.resideInAPackage("org.rig2d.export.internal.."))
                .ignoreDependency(in("core.anim"), in("core.internal.property"))
                .check(ArchitectureTest.CLASSES);
    }

    private static DescribedPredicate<JavaClass> in(String name) {
        return JavaClass.Predicates.resideInAPackage("org.rig2d." + name);
    }

    @Test
    void aModuleUsesOnlyTheInternalsThatAreSharedWithIt() {
        assertEquals(
                List.of(),
                ArchitectureTest.CLASSES.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> !isAllowed(use))
                        .map(use -> use.getOriginClass().getName() + " uses "
                                + target(use).getName())
                        .distinct()
                        .sorted()
                        .toList());
    }

    private static boolean isAllowed(Dependency use) {
        JavaClass target = target(use);
        String user = moduleOf(use.getOriginClass());
        if (!target.getPackageName().matches("org\\.rig2d\\..*\\binternal\\b.*")
                || moduleOf(target).equals(user)) {
            return true;
        }
        String users = SHARED.getOrDefault(
                target.getPackageName(), SHARED.get(target.getName().split("\\$")[0]));
        return users != null && List.of(users.split(" ")).contains(user);
    }

    private static JavaClass target(Dependency use) {
        return use.getTargetClass().getBaseComponentType();
    }

    private static String moduleOf(JavaClass type) {
        return type.getPackageName().split("\\.")[2];
    }

    @Test
    void noTwoClassesShareAName() {
        Map<String, List<String>> byName = ArchitectureTest.CLASSES.stream()
                .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
                .collect(Collectors.groupingBy(
                        JavaClass::getSimpleName,
                        TreeMap::new,
                        Collectors.mapping(JavaClass::getName, Collectors.toList())));
        assertEquals(
                List.of(),
                byName.values().stream().filter(names -> names.size() > 1).toList());
    }
}
