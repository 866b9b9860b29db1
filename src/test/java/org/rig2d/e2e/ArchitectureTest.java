package org.rig2d.e2e;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Tool;
import org.rig2d.core.doc.Modifier;

/** Holds the arrows between the modules, and the rules that keep playback repeatable and the API small. */
class ArchitectureTest {
    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(place -> !place.contains("/e2e/") && !place.contains("/support/"))
            .importPackages("org.rig2d");
    private static final String[] GAME = {
        "org.rig2d.core..", "org.rig2d.ik..", "org.rig2d.runtime..", "org.rig2d.gl..", "org.rig2d.gdx.."
    };

    @ParameterizedTest
    @CsvSource({
        "core, org.joml",
        "polygon, core org.joml org.locationtech.jts org.ejml",
        "ik, core org.joml org.dyn4j",
        "runtime, core ik org.joml org.tomlj",
        "gl, core runtime org.joml org.lwjgl",
        "gdx, core runtime org.joml com.badlogic.gdx",
        "studio, core ik runtime polygon org.joml org.locationtech.jts javax.sound com.jcraft javazoom.jl",
        "export, core runtime polygon studio org.joml com.fasterxml.jackson javax.imageio org.jcodec",
        "importers, core polygon org.joml com.fasterxml.jackson com.twelvemonkeys com.github.weisj.jsvg javax.imageio javax.xml org.w3c.dom org.xml.sax",
        "samples, core ik runtime gl gdx org.joml org.dyn4j org.lwjgl com.badlogic.gdx"
    })
    void aModuleUsesOnlyWhatItMay(String module, String allowed) {
        String[] packages = Stream.of((module + " " + allowed + " java. org.jspecify").split(" "))
                .map(name ->
                        name.endsWith(".") ? name + "." : name.contains(".") ? name + ".." : "org.rig2d." + name + "..")
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("org.rig2d." + module + "..")
                .should()
                .onlyDependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(packages)
                        .or(DescribedPredicate.describe(
                                "primitives",
                                (JavaClass type) -> type.getBaseComponentType().isPrimitive())))
                .check(CLASSES);
    }

    @Test
    void aGameGetsNoDesktopToolkit() {
        noClasses()
                .that()
                .resideInAnyPackage(GAME)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.awt..", "javax..", "javafx..")
                .check(CLASSES);
    }

    /** A build for the web or Android leaves these classes out or replaces them. */
    @ParameterizedTest
    @CsvSource({
        "org.dyn4j.*, RagdollControl RagdollHandle RagdollPhysics RagdollState RagdollBodies RagdollWorld RagdollMotors RagdollMirror Fixtures",
        "org.rig2d.ik.internal.RagdollSolver, RagdollPhysics RagdollSolver",
        "org.rig2d.ik.internal.(RagdollState|RagdollBodies|RagdollWorld|RagdollMotors|RagdollMirror|Fixtures), RagdollSolver RagdollState RagdollBodies RagdollWorld RagdollMotors RagdollMirror Fixtures",
        "org.tomlj.*, FullToml",
        ".*FullToml, TomlFallback FullToml",
        "java.lang.Thread, Workers GlThread RigAsset Renames",
        "java.util.concurrent.(?!ConcurrentHashMap|TimeUnit|ThreadLocalRandom|atomic.Atomic(Integer|Long)$).*, Workers GlThread",
        "java.lang.System.Logger.*|java.util.logging.*, RuntimeLog",
        "java.nio.(file|channels).(?!Path$).*, FolderFiles DiskPaths Rebasing AtomicFiles Renames FileGuard Backups BackupFiles AssetFile",
        "java.nio.file.Path, RigAsset Picture RigFormat RigFiles DiskFiles FolderFiles DiskPaths Rebasing CheckedTexts AtomicFiles Renames FileGuard Backups? BackupFiles FilesRead AssetFile SavedTexts"
    })
    void inAGameOnlyTheSeamsTouchWhatAPlatformMayLack(String lacking, String seams) {
        noClasses()
                .that()
                .resideInAnyPackage(GAME)
                .and()
                .haveNameNotMatching(".*\\.(" + seams.replace(' ', '|') + ")(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(lacking)
                .check(CLASSES);
    }

    @Test
    void theEditorsModelAndToolsHoldNoJavaFx() {
        noClasses()
                .that()
                .resideInAnyPackage("..editor.model..", "..editor.tool..", "..editor.command..", "..editor.files..")
                .or()
                .implement(Tool.class)
                .or()
                .implement(Gesture.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CLASSES);
    }

    @Test
    void theSimulationUsesNoMathsThatDiffersBetweenJvms() {
        Set<String> loose = Set.of(
                "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "expm1", "log", "log10", "log1p", "pow",
                "hypot", "cbrt", "sinh", "cosh", "tanh", "random");
        noClasses()
                .that()
                .resideInAnyPackage(
                        "org.rig2d.core",
                        "org.rig2d.core.anim..",
                        "org.rig2d.core.doc..",
                        "org.rig2d.core.play..",
                        "org.rig2d.core.internal..",
                        "org.rig2d.ik..")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "a transcendental of Math",
                        (JavaMethodCall call) ->
                                call.getTargetOwner().isEquivalentTo(Math.class) && loose.contains(call.getName())))
                .check(CLASSES);
    }

    @Test
    void theToolsReplaceAUsersFilesOnlyThroughTheGuard() {
        // Recovery and Preferences keep to the editor's own folder and Spool to its own temporary file.
        // TextureWriter only makes new files.
        String writers = "Files\\.(write|delete|move|copy|newOutputStream|newBufferedWriter).*"
                + "|AtomicFiles\\.write|RigFormat\\.save.*";
        noClasses()
                .that()
                .resideInAnyPackage("org.rig2d.app..", "org.rig2d.export..", "org.rig2d.importers..")
                .and()
                .haveNameNotMatching(".*\\.(Recovery|Preferences|Spool)")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "a write or a delete",
                        (JavaMethodCall call) ->
                                (call.getTargetOwner().getSimpleName() + "." + call.getName()).matches(writers)))
                .check(CLASSES);
    }

    /** All others ask a {@code ModifierType} what a kind does, and so work with a new one. */
    @Test
    void aModifierKindIsNamedOnlyWhereItIsDescribedSolvedMadeOrTranslated() {
        String allowed = "Modifier|ModifierTypes|ModifierSetting|Solvers|ChainIk"
                + "|ModifierEdits|BoneEdits|ChainRepair|ModifierCommands|PosableChain|LegControl|FigureBones"
                + "|BalaurSupport|LiveModifiers";
        noClasses()
                .that()
                .resideOutsideOfPackages("org.rig2d.importers..", "org.rig2d.benchmarks..")
                .and()
                .haveNameNotMatching(".*\\.(" + allowed + ")(\\$.*)?")
                .should()
                .accessFieldWhere(DescribedPredicate.describe(
                        "a kind of modifier",
                        (JavaFieldAccess access) -> access.getTargetOwner().isEquivalentTo(Modifier.Kind.class)))
                .check(CLASSES);
    }

    @Test
    void thereIsNoStaticMutableState() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .check(CLASSES);
    }

    @Test
    void thePublicApiNamesNoInternalType() {
        List<String> leaks = CLASSES.stream()
                .filter(ArchitectureTest::isApi)
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                        && member.getAllInvolvedRawTypes().stream()
                                .anyMatch(type -> type.getPackageName().matches("org\\.rig2d.*\\.internal.*")))
                .map(JavaMember::getFullName)
                .sorted()
                .toList();
        assertEquals(List.of(), leaks);
    }

    private static boolean isApi(JavaClass type) {
        return !type.getPackageName().matches(".*\\.(internal|app|samples)\\b.*")
                && type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true);
    }
}
