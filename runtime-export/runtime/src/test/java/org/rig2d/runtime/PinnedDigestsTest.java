package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.LayerMode;

/**
 * Version 1 files play to the same bits as in release 8081759, whose jars gave the digests in {@code digests.csv} and
 * exported that Pip. Only Pip's "move" differs: the release snapped an ear from one side to the other.
 * Change a digest only where the release's result was wrong, and say why in the commit.
 */
class PinnedDigestsTest {
    @ParameterizedTest(name = "{0}: {1}")
    @CsvFileSource(resources = "/version1/digests.csv")
    void playsAsInTheRelease(String file, String script, String digest) {
        assertEquals(digest, played(file, script));
    }

    /** Folds the digests of every tenth of a second for two seconds, so that a passing difference shows too. */
    static String played(String file, String script) {
        RigAsset asset = RigAsset.load(Version1Test.FOLDER.resolve(file));
        RigInstance rig = script.startsWith("clip ") ? asset.instantiateStopped() : asset.instantiate();
        start(script).accept(rig);
        long folded = 0;
        for (int step = 0; step < 20; step++) {
            rig.update(0.1);
            folded = folded * 31 + rig.digest();
        }
        return "%016x".formatted(folded);
    }

    private static Consumer<RigInstance> start(String script) {
        String name = script.substring(script.indexOf(' ') + 1);
        return switch (script.split(" ")[0]) {
            case "autoplay" -> rig -> {};
            case "clip" -> rig -> rig.player().play(name);
            case "travel" -> rig -> rig.machine().travel(name);
            case "wear" -> rig -> rig.wear(name);
            case "tween" -> rig -> rig.player(rig.node("Hopper")).tween(name);
            case "add" -> rig -> rig.player().layer(0).setClip(name).setWeight(0.5f);
            case "override" ->
                rig -> rig.player()
                        .layer(0)
                        .setClip(name)
                        .setMode(LayerMode.OVERRIDE)
                        .setWeight(0.5f);
            case "fade" ->
                rig -> {
                    rig.machine().setEnabled(false);
                    rig.update(0.25);
                    rig.player().play(name, 0.5f, Ease.IN_OUT_SINE);
                };
            case "move" ->
                rig -> {
                    rig.update(0.25);
                    rig.setPlacement(1, 2, 0.5f, 2);
                };
            default -> throw new IllegalArgumentException(script);
        };
    }
}
