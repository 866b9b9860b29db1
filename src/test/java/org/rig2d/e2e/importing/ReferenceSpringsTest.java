package org.rig2d.e2e.importing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;

/** Imported physics constraints against the tips that Spine's runtime gives, ten times a second. */
class ReferenceSpringsTest {
    private static final double PART = 1 / 60.0 / 400;

    /** In pixels: what rounding and Spine's straight pieces of a curve may add. */
    private static final double SLACK = 0.5;

    static List<Path> references() throws IOException {
        try (Stream<Path> files = Files.walk(TestData.cases(""))) {
            return files.filter(file -> file.toString().endsWith(".springs.json"))
                    .sorted()
                    .toList();
        }
    }

    /** The range of the tip itself, and of its swing: how far it is from where it would be with no springs. */
    @ParameterizedTest
    @MethodSource("references")
    void eachSpringSwingsWithinAQuarterOfTheReferencesRange(Path file, @TempDir Path folder) throws IOException {
        Imported imported = Importers.read(Path.of(file.toString().replace(".springs", "")));
        Path saved = folder.resolve("rig.rig.toml");
        RigFormat.save(imported.document(), saved);
        Document rig = looping(RigFormat.load(saved).document());
        RigAsset sprung = RigAsset.of(rig, TextureSizes.NONE);
        RigAsset rigid = RigAsset.of(
                rig.mapNodes(node -> node.modifier() != null && node.modifier().kind() == Modifier.Kind.SPRING
                        ? node.withModifier(null)
                        : node),
                TextureSizes.NONE);
        List<String> misses = new ArrayList<>();
        double widest = 0;
        for (JsonNode clip : new ObjectMapper().readTree(file.toFile()).get("clips")) {
            String name = clip.get("clip").asText();
            for (var entry : clip.get("tips").properties()) {
                if (isReset(rig, name, entry.getKey())) {
                    continue;
                }
                List<Vec2> wanted = new ArrayList<>();
                entry.getValue()
                        .forEach(tip -> wanted.add(
                                Vec2.of(tip.get(0).asDouble(), tip.get(1).asDouble())));
                List<Vec2> found = tips(sprung, name, entry.getKey(), wanted.size());
                List<Vec2> still = tips(rigid, name, entry.getKey(), wanted.size());
                double[] theirs = {range(wanted), range(minus(wanted, still))};
                double[] ours = {range(found), range(minus(found, still))};
                widest = Math.max(widest, theirs[1]);
                for (int i = 0; i < 2; i++) {
                    if (Math.abs(ours[i] - theirs[i]) > theirs[i] / 4 + SLACK) {
                        misses.add("%s in %s: %.1f, not %.1f".formatted(entry.getKey(), name, ours[i], theirs[i]));
                    }
                }
            }
        }
        assertEquals(List.of(), misses);
        assertTrue(widest > 10, "the reference swings");
    }

    /** The references fire a reset on every frame after its key, or never, where Spine's own player fires it once. */
    private static boolean isReset(Document rig, String clip, String bone) {
        return rig.animator().clip(clip).tracks().stream()
                .anyMatch(track -> track.property().name().equals("modifier2d/reset")
                        && rig.node(rig.node(track.target().id())
                                        .modifier()
                                        .bone()
                                        .id())
                                .name()
                                .equals(bone));
    }

    /** With a gravity of 70 and no strength, n ticks after a reset a drop has fallen 7000 · n(n + 1) / 2 / 60² pixels. */
    @Test
    void rainFallsAfreshFromEachResetKey() {
        RigAsset asset = RigAsset.of(
                looping(Importers.read(TestData.cases("spine/cloud-pot/cloud-pot.json"))
                        .document()),
                TextureSizes.NONE);
        // The clip is 28 ticks long.
        Map.of("rain-white", 0, "rain-green", 8, "rain-color", 18, "rain-blue", 28)
                .forEach((drop, key) -> {
                    List<Vec2> tips = tips(asset, "rain", drop, 20);
                    for (int i = 0; i < tips.size(); i++) {
                        int n = 6 * i < key ? 6 * i : (6 * i - key) % 28;
                        assertEquals(
                                7000.0 * n * (n + 1) / 2 / 3600,
                                tips.get(0).y() - tips.get(i).y(),
                                0.1,
                                drop + " " + i);
                    }
                });
    }

    /** A tick is cut into 400 parts: smooth motion is spread over them, and a leap stays in one. */
    @Test
    void theHerosCapeAndAntennaeDoNotLeapBetweenTicksWhenFlungInAFade() {
        Document rig = looping(Importers.read(TestData.cases("spine/jam-2024/spine/player.json"))
                .document());
        RigAsset asset = RigAsset.of(rig, TextureSizes.NONE);
        int[] bones = rig.nodes().stream()
                .filter(node -> node.isBone() && node.name().matches("(cape|antenna|bandana)\\d*"))
                .mapToInt(node -> rig.indexOf(node.id()))
                .toArray();
        for (String fade : List.of("air-roll die", "roll spawn", "running air-roll", "land-roll clinging-to-wall")) {
            RigInstance hero = fading(asset, fade);
            double[] before = angles(hero, bones);
            double travelled = 0;
            for (int part = 0; part < 8 * 400; part++) {
                hero.update(PART);
                double[] now = angles(hero, bones);
                for (int i = 0; i < now.length; i++) {
                    String name = rig.nodes().get(bones[i]).name();
                    double turn = Math.abs(now[i] - before[i]);
                    travelled += turn;
                    // The bandana is ten tiny bones with no strength, which crack like a whip: cut such a part finer.
                    if (name.startsWith("bandana") && turn > 0.25) {
                        turn = steepest(fading(asset, fade), part, bones[i]);
                    }
                    assertEquals(0, turn, name.startsWith("bandana") ? 0.25 : 0.02, fade + ": " + name);
                }
                before = now;
            }
            assertTrue(travelled > 3, fade + " flings them");
        }
    }

    private static RigInstance fading(RigAsset asset, String fade) {
        RigInstance hero = asset.instantiateStopped();
        hero.wear(asset.document().outfits().stream().map(Outfit::name).toList());
        hero.player().play(fade.split(" ")[0]);
        hero.update(0.2);
        hero.player().play(fade.split(" ")[1], 0.1f);
        return hero;
    }

    /** The most that a bone turns in a hundredth of that part. */
    private static double steepest(RigInstance hero, int part, int bone) {
        hero.update(part * PART);
        double most = 0;
        for (int i = 0; i < 100; i++) {
            double before = hero.pose().local(bone).angle();
            hero.update(PART / 100);
            most = Math.max(most, Math.abs(hero.pose().local(bone).angle() - before));
        }
        return most;
    }

    @Test
    void springsThatAnOutfitOwnsMoveAsThoseThatNoneDoes() {
        Document owning = looping(Importers.read(TestData.cases("spine/jam-2024/spine/player.json"))
                .document());
        Document plain = owning.withOutfits(owning.outfits().stream()
                .map(outfit -> outfit.withOwns(List.of()))
                .toList());
        int[] cape = owning.nodes().stream()
                .filter(node -> node.isBone() && node.name().startsWith("cape"))
                .mapToInt(node -> owning.indexOf(node.id()))
                .toArray();
        RigInstance owner = RigAsset.of(owning, TextureSizes.NONE).instantiateStopped();
        RigInstance other = RigAsset.of(plain, TextureSizes.NONE).instantiateStopped();
        owner.player().play("hit");
        other.player().play("hit");
        for (int frame = 0; frame < 150; frame++) {
            owner.update(0.013);
            other.update(0.013);
            assertArrayEquals(angles(other, cape), angles(owner, cape), 1e-5);
        }
    }

    private static double[] angles(RigInstance hero, int[] bones) {
        return IntStream.of(bones)
                .mapToDouble(bone -> hero.pose().local(bone).angle())
                .toArray();
    }

    private static Document looping(Document rig) {
        return rig.mapNodes(node -> node.withPolygon(null)).mapClips(clip -> clip.withLoopMode(LoopMode.LINEAR));
    }

    private static List<Vec2> tips(RigAsset asset, String clip, String name, int count) {
        Node bone = asset.document().nodes().stream()
                .filter(node -> node.isBone() && node.name().equals(name))
                .findFirst()
                .orElseThrow();
        RigInstance instance = asset.instantiateStopped();
        instance.player().play(clip);
        List<Vec2> tips = new ArrayList<>();
        while (tips.size() < count) {
            tips.add(instance.pose().world(bone.id()).apply(bone.bone().reach()).times(100));
            instance.update(0.1);
        }
        return tips;
    }

    private static List<Vec2> minus(List<Vec2> points, List<Vec2> others) {
        return IntStream.range(0, points.size())
                .mapToObj(i -> points.get(i).minus(others.get(i)))
                .toList();
    }

    private static double range(List<Vec2> points) {
        Bounds box = Bounds.around(Floats.ofPoints(points).toArray());
        return Math.hypot(box.width(), box.height());
    }
}
