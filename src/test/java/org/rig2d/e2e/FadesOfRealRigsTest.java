package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;

/** Every clip of other people's rigs fades into every other without a jump. */
class FadesOfRealRigsTest {
    private static final int TICKS = 18;
    /** Of the numbers that {@link #record} gives for a node, the first two are angles. */
    private static final int WIDTH = 6;

    /** Spine 3.7 is not read. */
    private static final String RIGS =
            "(?!.*(chicken-3.7.*|poses|springs|_tex|_texture_1)\\.json).*/(spine|dragonbones|gltf)/.*\\.(json|gltf)|.*/(faults/.*\\.rig|scenes/main)\\.toml";

    /** Springs stay off: they answer a fade with motion of their own, which no bound from the two clips holds. */
    @ParameterizedTest(name = "with modifiers: {0}")
    @ValueSource(booleans = {false, true})
    void noFadeJumps(boolean modifiers, @TempDir Path folder) throws IOException {
        List<String> jumps = new ArrayList<>();
        int fades = 0;
        for (Path file : files()) {
            Document rig = file.toString().endsWith(".toml")
                    ? RigFormat.load(file).document()
                    : Importers.read(besideItsAtlas(file, folder)).document();
            fades += fadeAll(rig, file.getFileName().toString(), modifiers, jumps);
        }
        assertEquals(
                0,
                jumps.size(),
                "of " + fades + " fades, such as " + jumps.stream().limit(5).toList());
        assertTrue(fades > 2000, fades + " fades");
    }

    /** A game may keep one atlas for all its rigs in a folder of its own. */
    private static Path besideItsAtlas(Path file, Path folder) throws IOException {
        Path textures = file.getParent().resolveSibling("textures");
        if (!Files.isDirectory(textures)) {
            return file;
        }
        try (Stream<Path> pages = Files.list(textures)) {
            for (Path page : pages.toList()) {
                Files.write(folder.resolve(page.getFileName()), Files.readAllBytes(page));
            }
        }
        return Files.write(folder.resolve(file.getFileName()), Files.readAllBytes(file));
    }

    private static List<Path> files() throws IOException {
        try (Stream<Path> data = Files.walk(TestData.shared(""));
                Stream<Path> cases = Files.walk(TestData.cases(""))) {
            return Stream.concat(data, cases)
                    .filter(file -> file.toString().replace('\\', '/').matches(RIGS))
                    .sorted()
                    .toList();
        }
    }

    private static int fadeAll(Document rig, String name, boolean modifiers, List<String> jumps) {
        Document bare = rig.mapNodes(node -> node.withModifier(
                        modifiers
                                        && node.modifier() != null
                                        && ModifierType.of(node.modifier()).action() != ModifierType.Action.SWINGS
                                ? node.modifier()
                                : null)
                .withRagdoll(null)
                .withPolygon(null));
        RigAsset asset = RigAsset.of(bare, TextureSizes.NONE);
        List<String> clips = asset.instantiateStopped().player().clips();
        List<float[][]> entering =
                clips.stream().map(clip -> record(playing(asset, clip, 0))).toList();
        int fades = 0;
        for (double lead : new double[] {0, 0.4}) {
            for (String from : clips) {
                float[][] leaving = record(playing(asset, from, lead));
                for (int to = 0; to < clips.size(); to++) {
                    if (!from.equals(clips.get(to))) {
                        String next = clips.get(to);
                        Supplier<RigInstance> fade = () -> {
                            RigInstance instance = playing(asset, from, lead);
                            instance.player().play(next, TICKS / 60f);
                            return instance;
                        };
                        fades++;
                        if (modifiers
                                ? snaps(leaving, entering.get(to), fade)
                                : jumps(leaving, entering.get(to), record(fade.get()))) {
                            jumps.add("%s: %s at %s to %s".formatted(name, from, lead, clips.get(to)));
                        }
                    }
                }
            }
        }
        return fades;
    }

    private static RigInstance playing(RigAsset asset, String clip, double seconds) {
        RigInstance instance = asset.instantiateStopped();
        instance.player().play(clip);
        instance.update(seconds);
        return instance;
    }

    /** Every node's local transform, now and after each tick of a fade. */
    private static float[][] record(RigInstance instance) {
        int nodes = instance.asset().document().nodes().size();
        float[][] ticks = new float[TICKS + 1][WIDTH * nodes];
        for (float[] tick : ticks) {
            for (int node = 0; node < nodes; node++) {
                Transform t = instance.pose().local(node);
                float[] numbers = {
                    t.angle(),
                    t.skew(),
                    t.position().x(),
                    t.position().y(),
                    t.scale().x(),
                    t.scale().y()
                };
                System.arraycopy(numbers, 0, tick, WIDTH * node, WIDTH);
            }
            instance.update(1 / 60.0);
        }
        return ticks;
    }

    /**
     * A mix a + (b − a)·w steps by no more than the clips' own steps, by their weights, and one tick's share of the gap
     * between them. That gap is the short one at first, and grows by at most the clips' own steps.
     */
    private static boolean jumps(float[][] a, float[][] b, float[][] mixed) {
        for (int c = 0; c < a[0].length; c++) {
            double gap = apart(a[0][c], b[0][c], c);
            for (int tick = 1; tick <= TICKS; tick++) {
                double ownA = apart(a[tick - 1][c], a[tick][c], c);
                double ownB = apart(b[tick - 1][c], b[tick][c], c);
                double most = (ownA * (TICKS - tick) + ownB * tick + gap) / TICKS;
                if (apart(mixed[tick - 1][c], mixed[tick][c], c) > most + 1e-3) {
                    return true;
                }
                gap += ownA + ownB;
            }
        }
        return false;
    }

    /**
     * IK may turn a bone faster than either clip does. So a tick that turns one 0.5 further than the clips do is cut into
     * 200 parts: smooth motion is spread over them, and a snap of half that much stays in one.
     */
    private static boolean snaps(float[][] a, float[][] b, Supplier<RigInstance> fade) {
        float[][] mixed = record(fade.get());
        for (int tick = 1; tick <= TICKS; tick++) {
            for (int c = 0; c < a[0].length; c += WIDTH) {
                double own = apart(a[tick - 1][c], a[tick][c], c) + apart(b[tick - 1][c], b[tick][c], c);
                if (apart(mixed[tick - 1][c], mixed[tick][c], c) > own + 0.5) {
                    RigInstance slow = fade.get();
                    slow.update((tick - 1) / 60.0);
                    for (int part = 0; part < 200; part++) {
                        float before = slow.pose().local(c / WIDTH).angle();
                        slow.update(1 / 60.0 / 200);
                        if (apart(before, slow.pose().local(c / WIDTH).angle(), c) > own + 0.25) {
                            return true;
                        }
                    }
                }
            }
        }
        return false;
    }

    private static double apart(double from, double to, int c) {
        double gap = to - from;
        return Math.abs(c % WIDTH < 2 ? gap - 2 * Math.PI * Math.rint(gap / (2 * Math.PI)) : gap);
    }
}
