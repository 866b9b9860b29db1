package org.rig2d.export;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.export.Arm.track;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Skinning;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigInstance;

/** The runtime bundle, glTF and Balaur each give the vertices that the source gives. */
class MeshFormatsTest {
    /** Half a pixel. */
    private static final float NEAR = 0.005f;

    private static final String IK = "kind = \"two_bone_ik\", bone = \"../upper\", target = \"../goal\"";
    private static final String BEND = track("upper/lower", "angle", 0, 1.2, 0);
    private static final String SWEEP = track("goal", "position", "[1, 1]", "[2.5, -0.5]", "[0.4, 0.2]", "[1, 1]");

    /** Keys and values that Rig2D adds to Balaur's spelling. */
    private static final Pattern ADDED = Pattern.compile(
            "format_version|bezier|hermite|handle_|tangent_|\"(position|scale)/[xy]\"|property = \"(angle|skew|z_index)\"|slot|outfit"
                    + "|\\b(bind|offsets|vertices|holes|islands|link|inherit|mix|order|end|stretch|softness|skinning|blend_mode|events|layers|frame_rate) ="
                    + "|copy_transform|driver|(target|path|bone|skeleton) = \"[^\"]*#");

    private static void assertSameEverywhere(Rig source) {
        Rig bundle = Rig.of(source.export(ExportFormat.RUNTIME));
        Export balaur = source.export(ExportOptions.of(ExportFormat.BALAUR).withWarmUp(0));
        Matcher added = ADDED.matcher(Rig.text(balaur, "rig.rig.toml"));
        assertFalse(added.find(), () -> "Balaur does not know " + added.group());
        Rig scene = Rig.of(balaur);
        GltfPlayer gltf =
                new GltfPlayer(source.export(ExportOptions.of(ExportFormat.GLB).withWarmUp(0))
                        .files()
                        .get("rig.glb"));
        // The poses of a slider or pad are no clips of their own in a glTF file.
        Set<String> controls = BlendSpaces.controlClips(source.document().animator());
        for (Clip clip : source.document().animator().clips()) {
            List<RigInstance> instances =
                    List.of(source.playing(clip.name()), bundle.playing(clip.name()), scene.playing(clip.name()));
            // Baking puts the controls' layers into every clip, so the live rigs play them too.
            List<LayerSetup> layers =
                    BlendSpaces.controlLayers(source.document().animator(), clip.name());
            for (RigInstance live : instances.subList(0, 2)) {
                for (int i = 0; i < layers.size(); i++) {
                    live.player()
                            .layer(i)
                            .setMode(layers.get(i).mode())
                            .setClip(layers.get(i).clip())
                            .setWeight(layers.get(i).weight());
                }
            }
            // With no parameter set, a blend space lasts as long as its first clip.
            Clip timed = clip.blendSpace() == null || controls.contains(clip.name())
                    ? clip
                    : source.document()
                            .animator()
                            .clip(clip.blendSpace().points().get(0).clip());
            for (int tick = 0; tick < 60 * timed.length() - 1; tick += 11) {
                String when = clip.name() + " at tick " + tick;
                List<float[]> expected = shown(instances.get(0).pose());
                assertVertices(expected, shown(instances.get(1).pose()), 0, "runtime " + when);
                assertVertices(expected, shown(instances.get(2).pose()), NEAR, "balaur " + when);
                if (!controls.contains(clip.name())) {
                    assertVertices(expected, gltf.pose(clip.name(), (float) (tick / 60.0)), NEAR, "glb " + when);
                }
                instances.forEach(instance -> instance.update(11 / 60.0));
            }
        }
    }

    private static List<float[]> shown(Pose pose) {
        return Arrays.stream(pose.drawn())
                .filter(node -> pose.color(node).a() > 0)
                .mapToObj(pose::vertices)
                .toList();
    }

    private static void assertVertices(List<float[]> expected, List<float[]> actual, float near, String where) {
        assertEquals(expected.size(), actual.size(), where);
        for (int i = 0; i < expected.size(); i++) {
            assertArrayEquals(expected.get(i), actual.get(i), near + 1e-6f, where);
        }
    }

    @Test
    void pipMovesAlikeInEveryFormat() {
        assertSameEverywhere(Rig.pip());
    }

    @Test
    void importedRigWithOffsetsAndDrawOrderKeysMovesAlike() {
        assertSameEverywhere(Rig.imported("spine/raptor/raptor-pro.json"));
    }

    @Test
    void knightsHorseBlinksOnceAndNotWithEveryStride() {
        assertOneOffStaysOneOff(Rig.imported("dragonbones/knight/Knight.json"), "run");
    }

    @Test
    void oneOffOfASecondAnimatorIsNotRepeatedByALoop() {
        Rig arm = Arm.of("", BEND);
        Node tip = arm.document().named("tip");
        Track blink = Track.of(
                Ref.to(arm.document().named("hand").id()),
                Property.SCALE,
                Key.of(0, 1, 1),
                Key.of(0.2f, 1, 0.1f),
                Key.of(0.4f, 1, 1));
        Animator blinker = Animator.EMPTY
                .withClips(List.of(Clip.of("blink", 0.5f, LoopMode.NONE, List.of(blink))))
                .withAutoplay("blink");
        assertOneOffStaysOneOff(new Rig(arm.document().with(tip.withAnimator(blinker)), arm.textures()), "move");
    }

    /** A Balaur scene plays as the source from its start, and a glTF loop as the source does once the one-off is over. */
    private static void assertOneOffStaysOneOff(Rig source, String loop) {
        Rig scene = Rig.of(source.export(ExportFormat.BALAUR));
        GltfPlayer gltf = new GltfPlayer(source.export(ExportFormat.GLB).files().get("rig.glb"));
        List<RigInstance> started =
                List.of(source.asset().instantiate(), scene.asset().instantiate());
        started.forEach(instance -> instance.player().play(loop));
        int ticks = (int) (60 * source.document().animator().clip(loop).length());
        for (int tick = 0; tick < 2 * ticks; tick++) {

            assertVertices(shown(started.get(0).pose()), shown(started.get(1).pose()), NEAR, "balaur " + tick);
            started.forEach(instance -> instance.update(1 / 60.0));
        }
        for (int tick = 0; tick < ticks; tick++) {
            List<float[]> settled = shown(source.pose(loop, tick / 60.0));
            assertVertices(settled, gltf.pose(loop, tick / 60f), NEAR, "glb " + tick);
            assertVertices(settled, shown(scene.pose(loop, tick / 60.0)), NEAR, "balaur, stopped " + tick);
        }
    }

    @Test
    void pipsBundleRendersAsItsSource() {
        Rig pip = Rig.pip();
        Rig bundle = Rig.of(pip.export(ExportFormat.RUNTIME));
        for (int side : new int[] {300, 800}) {
            Framing framing = new Framing(new Bounds(-4, -0.5f, 4, 7.5f), side, side);
            Bitmap expected = pip.render(pip.pose("run", 0.2), framing);
            Bitmap actual = bundle.render(bundle.pose("run", 0.2), framing);
            // Triangles that a knee squeezes to a sliver are drawn from small mipmaps, where a page is not a loose
            // image.
            long unlike = IntStream.range(0, side * side)
                    .filter(i -> Rig.difference(expected.argb()[i], actual.argb()[i]) > 2)
                    .count();
            assertTrue(unlike < 30, unlike + " pixels differ");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                IK,
                IK + ", stretch = true",
                IK + ", stretch = true, uniform = true",
                IK + ", softness = 0.3",
                IK + ", flip_bend_direction = true",
                IK + ", mix = 0.4",
                IK + ", enabled = false",
                IK + ", end = \"../upper/lower\"",
                IK + ", limits = [{ bone = \"../upper/lower\", min = -0.5, max = 0.2 }]",
                "kind = \"fabrik\", bone = \"../upper\", target = \"../goal\", iterations = 2, tolerance = 0.2, chain_count = 2",
                "kind = \"ccdik\", bone = \"../upper\", target = \"../goal\", angle_limit = 0.4",
                "kind = \"look_at\", bone = \"../upper/lower\", target = \"../goal\", compress = true",
                "kind = \"follow\", bone = \"../upper\", target = \"../goal\", lag = 0.2, offset = [0.1, 0.3]",
                "kind = \"copy_transform\", bone = \"../upper\", target = \"../goal\", rotation_offset = 0.4, position_mix = [0.5, 1]",
                "kind = \"jiggle\", bone = \"../upper\", stiffness = 40, damping = 0.1, mass = 2, use_gravity = true, gravity = [1, -3]"
            })
    void everyModifierOptionSurvives(String modifier) {
        assertSameEverywhere(Arm.of(modifier, SWEEP));
    }

    @Test
    void stretchedArmReachesItsGoalInEveryFormat() {
        Rig arm = Arm.of(IK + ", stretch = true");
        for (ExportFormat format : List.of(ExportFormat.RUNTIME, ExportFormat.BALAUR)) {
            Rig loaded = Rig.of(arm.export(format));
            Vec2 tip = loaded.pose("move", 0)
                    .world(loaded.document().named("tip").id())
                    .origin();
            assertEquals(0, tip.distance(new Vec2(3, 0)), 1e-4);
        }
        // The strip's third vertex ends the lower bone.
        GltfPlayer gltf = new GltfPlayer(arm.export(ExportFormat.GLB).files().get("rig.glb"));
        assertEquals(3, gltf.pose("move", 0).get(1)[4], 1e-4);
    }

    @Test
    void skewUnevenScaleMirroringAndWholeTurnsSurvive() {
        assertSameEverywhere(Arm.of(
                "",
                track("upper", "scale", "[1, 1]", "[-1.5, 0.6]", "[1, 1]"),
                track("upper", "skew", 0, 0.9, -0.4),
                track("upper/lower/tip", "angle", 0, 4 * Math.PI)));
    }

    @Test
    void inheritanceAndPreservedWidthSurvive() {
        Rig arm = Arm.of("", BEND, track("upper", "angle", 0, -1, 0));
        Document document = arm.document();
        Node tip = document.named("tip");
        Node strip = document.named("strip");
        assertSameEverywhere(new Rig(
                document.with(tip.withBone(tip.bone().withInherit(Inherit.ONLY_TRANSLATION)))
                        .with(strip.withPolygon(strip.polygon().withSkinning(Skinning.PRESERVE_WIDTH))),
                arm.textures()));
    }

    @Test
    void hidingAndRestackingSurviveOnSkinnedPolygonsToo() {
        assertSameEverywhere(Arm.of(
                "",
                BEND,
                track("strip", "visible", true, false, true, true, true),
                track("strip", "z_index", 0, 0, 0, -1, 0)));
    }

    @Test
    void deformKeysBecomeMorphTargets() {
        Rig arm = Arm.of(
                "",
                BEND,
                track("strip", "polygon/deform", "[0, 0, 0, 0]", "[0.5, 0, 0, 0]", "[0, 0, 0, -0.25]", "[0, 0, 0, 0]"));
        assertSameEverywhere(arm);
        GltfPlayer gltf = new GltfPlayer(arm.export(ExportFormat.GLB).files().get("rig.glb"));
        assertEquals(2, gltf.json.at("/meshes/1/primitives/0/targets").size());
        assertArrayEquals(
                new float[] {0.5f, 0, 0, 0, 0, 0},
                Arrays.copyOf(gltf.read(gltf.json.at("/meshes/1/primitives/0/targets/0/POSITION")), 6),
                1e-4f);
    }

    @Test
    void balaurKeepsTheKeysAndModifiersThatItCanPlay() {
        Document scene = Rig.of(Arm.of(IK, SWEEP).export(ExportFormat.BALAUR)).document();
        assertTrue(scene.named("solver").modifier() != null);
        assertEquals(
                4,
                scene.animator()
                        .clip("move")
                        .findTrack(scene.named("goal").id(), Property.POSITION)
                        .keys()
                        .size());
    }

    @Test
    void balaurGetsEventsAsCallsThatFire() {
        Clip walk = Rig.of(Rig.pip().export(ExportFormat.BALAUR))
                .document()
                .animator()
                .clip("walk");
        List<Float> times = walk.tracks().stream()
                .filter(track -> track.property().equals(Property.METHOD))
                .flatMap(track -> track.keys().stream())
                .map(key -> key.time())
                .toList();
        assertEquals(List.of(1 / 4096f, 0.4f), times);
    }

    @Test
    void whatGltfCannotHoldIsSaid() {
        Export export = Arm.of("", track("strip", "tint", "[1, 1, 1, 1]", "[1, 0, 0, 1]"))
                .export(ExportFormat.GLB);
        assertEquals(1, export.warnings().size());
        assertTrue(export.warnings().get(0).message().contains("can't animate colour, so 'strip'"));
    }
}
