package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.Diagnostic;
import com.android.tools.r8.DiagnosticsHandler;
import com.android.tools.r8.JdkClassFileProvider;
import com.android.tools.r8.OutputMode;
import com.badlogic.gdx.Gdx;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.Vec2;
import org.rig2d.gdx.GdxRig;
import org.rig2d.ik.RagdollControl;
import org.rig2d.runtime.RigAsset;

/** Android's own compiler takes a game's jars. The build's android profile checks what they call. */
class AndroidTest {
    private static Path homeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    @Test
    void d8DexesTheRuntimeForApi26WithNoWarning(@TempDir Path out) throws Exception {
        List<String> warnings = new ArrayList<>();
        D8Command.Builder dexing = D8Command.builder(new DiagnosticsHandler() {
            @Override
            public void warning(Diagnostic warning) {
                warnings.add(warning.getDiagnosticMessage());
            }
        });
        for (Class<?> type : List.of(Vec2.class, RagdollControl.class, RigAsset.class, GdxRig.class)) {
            try (Stream<Path> files = Files.walk(homeOf(type))) {
                dexing.addProgramFiles(files.filter(file -> file.toString().matches(".*\\.(jar|class)"))
                        .toList());
            }
        }
        for (Class<?> library :
                List.of(Gdx.class, org.joml.Vector2f.class, org.dyn4j.world.World.class, org.tomlj.Toml.class)) {
            dexing.addClasspathFiles(homeOf(library));
        }
        D8.run(dexing.addLibraryResourceProvider(JdkClassFileProvider.fromSystemJdk())
                .setMinApiLevel(26)
                .setOutput(out, OutputMode.DexIndexed)
                .build());

        String dex = Files.readString(out.resolve("classes.dex"), StandardCharsets.ISO_8859_1);
        assertEquals(List.of(), warnings);
        assertTrue(dex.contains("Lorg/rig2d/gdx/GdxRigRenderer;"));
        assertFalse(dex.contains("Ljava/lang/runtime/ObjectMethods;"), "records are desugared");
    }
}
