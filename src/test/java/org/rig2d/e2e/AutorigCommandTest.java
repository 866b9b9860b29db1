package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.play.Pose;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.Images;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.studio.check.RigChecker;
import org.rig2d.support.TestData;

/** The autorig and check commands, on other people's drawings and on our sample. */
class AutorigCommandTest {
    /** The publishers' joints. A figure with several pairs of arms has a number on each. */
    private static final Pattern JOINT =
            Pattern.compile("- (\\d+)\\s+- (\\d+)\\s+name: (left|right)_([a-z]+)(\\d?)\\s");

    private static final Map<String, String> BONES = Map.of(
            "shoulder",
            "UpperArm",
            "elbow",
            "LowerArm",
            "hand",
            "Hand",
            "hip",
            "UpperLeg",
            "knee",
            "LowerLeg",
            "foot",
            "Foot");

    @TempDir
    private Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int run(Object... args) {
        return Rig2dCommand.run(
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Stream.of(args).map(Object::toString).toArray(String[]::new));
    }

    private Path target() {
        return folder.resolve("out.rig.toml");
    }

    /** The saved rig, which must draw no finding and fold under 1% of its area in its walk, or else its idle. */
    private RigAsset rigged(Path source) {
        assertEquals(0, run("autorig", source, "-o", target()), err.toString());
        Document rig = RigFormat.load(target()).document();
        FolderTextures textures = FolderTextures.beside(target());
        assertEquals(List.of(), RigChecker.check(rig, textures));
        RigAsset asset = RigAsset.of(Triangulation.of(rig), textures);
        RigInstance instance = asset.instantiateStopped();
        String clip = rig.animator().findClip("walk") == null ? "idle" : "walk";
        instance.player().play(clip);
        Pose rest = asset.setupPose();
        double moved = 0;
        for (int frame = 0; frame < 32; frame++) {
            instance.update(1 / 30.0);
            double all = 0;
            double flipped = 0;
            for (int node : rest.drawn()) {
                int[] triangles = rest.triangles(node);
                float[] before = rest.vertices(node);
                float[] now = instance.pose().vertices(node);
                for (int t = 0; t < triangles.length; t += 3) {
                    double area = area(before, triangles, t);
                    all += Math.abs(area);
                    flipped += area * area(now, triangles, t) < 0 ? Math.abs(area) : 0;
                    moved = Math.max(moved, Math.abs(now[2 * triangles[t]] - before[2 * triangles[t]]));
                }
            }
            assertTrue(flipped < 0.01 * all, "%.2f%% flips in frame %d".formatted(100 * flipped / all, frame));
        }
        assertTrue(
                moved > 0.01 * rest.bounds().height() && moved < rest.bounds().height(), "it moves by " + moved);
        return asset;
    }

    private static double area(float[] xy, int[] triangles, int first) {
        int a = 2 * triangles[first];
        int b = 2 * triangles[first + 1];
        int c = 2 * triangles[first + 2];
        return (xy[b] - xy[a]) * (xy[c + 1] - xy[a + 1]) - (xy[b + 1] - xy[a + 1]) * (xy[c] - xy[a]);
    }

    private static Vec2 head(RigAsset asset, String bone) {
        return asset.setupPose().world(asset.document().named(bone).id()).origin();
    }

    /**
     * The error of a drawing is the mean distance, in image heights, from our shoulders, elbows, hands, hips, knees and feet to
     * the publishers'. char5 has three pairs of arms, named {@code left_elbow1} to {@code left_elbow3} and so on, and none
     * with a plain name. So the figure is given four ways, which differ only there, and the bar of 7% is on each way's mean
     * over the three drawings.
     */
    @ParameterizedTest
    @ValueSource(strings = {"cutout", "texture"})
    void findsThePublishersJoints(String picture) throws IOException {
        Map<String, Function<SortedMap<String, Double>, Double>> ways = new LinkedHashMap<>();
        ways.put("plain names only (no arms of char5)", limbs -> limbs.get(""));
        ways.put("the first pair of arms", limbs -> limbs.get(limbs.firstKey()));
        ways.put("the mean of all pairs", limbs -> mean(limbs.values().stream()));
        ways.put("the nearest arm on each side", limbs -> Collections.min(limbs.values()));
        List<Collection<SortedMap<String, Double>>> drawings = new ArrayList<>();
        for (String drawing : List.of("char1", "char3", "char5")) {
            drawings.add(limbErrors(TestData.shared("whole-drawings/" + drawing + "/" + picture + ".png")));
        }
        assertAll(ways.entrySet().stream().map(way -> () -> {
            List<Double> errors = drawings.stream()
                    .map(limbs -> 100 * mean(limbs.stream().map(way.getValue()).filter(Objects::nonNull)))
                    .toList();
            double mean = mean(errors.stream());
            String line = String.format(
                    Locale.ROOT,
                    "%s, by %s: char1 %.1f%%, char3 %.1f%%, char5 %.1f%%, mean %.1f%%",
                    picture,
                    way.getKey(),
                    errors.get(0),
                    errors.get(1),
                    errors.get(2),
                    mean);
            System.out.println(line);
            assertTrue(mean < 7, line);
        }));
    }

    private static double mean(Stream<Double> values) {
        return values.mapToDouble(Double::doubleValue).average().orElseThrow();
    }

    /** For each of our four limbs, its three joints' mean error against each of the publishers' limbs there, by number. */
    private Collection<SortedMap<String, Double>> limbErrors(Path image) throws IOException {
        RigAsset asset = rigged(image);
        Bitmap pixels = Images.read(image);
        Map<String, SortedMap<String, Double>> limbs = new HashMap<>();
        for (Matcher joint = JOINT.matcher(Files.readString(image.resolveSibling("char_cfg.yaml"))); joint.find(); ) {
            Vec2 theirs = new Vec2(
                    Integer.parseInt(joint.group(1)) - pixels.width() / 2f,
                    pixels.height() / 2f - Integer.parseInt(joint.group(2)));
            String bone = (joint.group(3).equals("left") ? "Left" : "Right") + BONES.get(joint.group(4));
            double error = head(asset, bone).times(100).distance(theirs) / pixels.height();
            limbs.computeIfAbsent(joint.group(3) + bone.matches(".*(Arm|Hand)"), limb -> new TreeMap<>())
                    .merge(joint.group(5), error / 3, Double::sum);
        }
        assertEquals(4, limbs.size());
        return limbs.values();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dotnet-bot_frontal",
                "kenney-robot-wide",
                "gopher-balloons",
                "gopher-robot-arms",
                "gopher-tears",
                "gopher-stars",
                "rustacean-flat-gesture"
            })
    void rigsEveryWholeCharacter(String name) {
        Document rig =
                rigged(TestData.shared("whole-characters/" + name + ".png")).document();
        boolean twoLegs = !name.equals("gopher-stars") && !name.startsWith("rustacean");
        assertEquals(twoLegs ? 11 : 1, rig.animator().clips().size());
        assertTrue(twoLegs
                || rig.nodes().stream()
                        .anyMatch(node ->
                                node.modifier() != null && node.modifier().kind() == Modifier.Kind.JIGGLE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"parts-gbot", "parts-kenney/robot", "parts-samurai-fox", "psd-character/skellina.psd"})
    void putsPartsTogetherHeadOverHipsOverFeet(String source) {
        RigAsset asset = rigged(TestData.shared(source));
        List<Float> heights = Stream.of("LeftFoot", "LeftLowerLeg", "Hips", "RightUpperArm", "Head")
                .map(bone -> head(asset, bone).y())
                .toList();
        assertEquals(heights.stream().sorted().toList(), heights);
        RigInstance still = asset.instantiateStopped();
        for (String bone : List.of("Spine", "Head", "LeftLowerArm", "RightLowerArm", "LeftLowerLeg", "RightLowerLeg")) {
            Vec2 joint = head(asset, bone);
            assertNotNull(still.hit(joint.x(), joint.y()), bone + " lies in the art");
        }
    }

    @Test
    void laysPartsOutAsInThePictureOfTheWhole() {
        RigAsset asset = rigged(TestData.shared("parts-gbot"));
        Bitmap whole = Images.read(TestData.shared("parts-gbot/gBot_complete.png"));
        Pose pose = asset.setupPose();
        // Meshes are padded by a few pixels.
        assertEquals(whole.width(), 100 * pose.bounds().width(), 10);
        assertEquals(whole.height(), 100 * pose.bounds().height(), 10);
        Function<String, Integer> depth =
                part -> asset.document().named("gBot_" + part).zIndex();
        assertTrue(depth.apply("arm_l") < depth.apply("body") && depth.apply("body") < depth.apply("arm_r"));
        assertTrue(depth.apply("hip") < depth.apply("leg_r"), "as painted, though legs usually go behind the hips");
        for (String foot : List.of("LeftFoot", "RightFoot")) {
            assertTrue(
                    pose.tip(asset.document().named(foot).id()).x()
                            > head(asset, foot).x(),
                    "the toes point right");
        }
    }

    @Test
    void partsWithNoPictureOfTheWholeFaceTheWayOfTheirToes() throws IOException {
        Path parts = Files.createDirectory(folder.resolve("parts"));
        try (Stream<Path> files = Files.list(TestData.shared("parts-gbot"))) {
            for (Path file :
                    files.filter(each -> !each.endsWith("gBot_complete.png")).toList()) {
                Files.copy(file, parts.resolve(file.getFileName()));
            }
        }
        RigAsset asset = rigged(parts);
        for (String foot : List.of("LeftFoot", "RightFoot")) {
            assertTrue(asset.setupPose().tip(asset.document().named(foot).id()).x()
                    > head(asset, foot).x());
        }
    }

    @Test
    void aBlankOrShapelessPictureIsRefusedAndNothingIsWritten() throws IOException {
        Random random = new Random(1);
        Map<String, IntUnaryOperator> pictures = Map.of(
                "clear", at -> 0,
                "white", at -> 0xffffffff,
                "noise", at -> 0xff000000 | random.nextInt(),
                "disc", at -> Math.hypot(at % 100 - 50, at / 100.0 - 50) < 40 ? 0xff203040 : 0);
        for (var picture : pictures.entrySet()) {
            Path file = folder.resolve(picture.getKey() + ".png");
            Files.write(
                    file,
                    Images.png(new Bitmap(
                            100,
                            100,
                            IntStream.range(0, 100 * 100)
                                    .map(picture.getValue())
                                    .toArray())));
            err.getBuffer().setLength(0);
            assertEquals(1, run("autorig", file, "-o", target()));
            assertTrue(
                    err.toString().matches("(?s).*" + picture.getKey() + "\\.png.*(blank|shapeless)[^\\n]*\\R"),
                    err.toString());
            assertFalse(Files.exists(target()) || Files.exists(folder.resolve("out.textures")));
        }
    }

    @Test
    void aRigThatHasBonesGetsTheStarterClips() {
        assertEquals(0, run("autorig", TestData.project("samples/pip/pip.rig.toml"), "-o", target()), err.toString());
        assertNotNull(RigFormat.load(target()).document().animator().findClip("walk_2"));
        assertEquals(0, run("check", target()));
        assertEquals("", err.toString());
        assertTrue(out.toString().contains("no problems"));
    }

    @Test
    void checkWarnsOfFindingsAndFailsOnlyOnWhatCannotPlay() throws IOException {
        Document rig = Document.empty("Rig")
                .withAnimator(Animator.EMPTY.withClip(Clip.of(
                        "wag", 1, LoopMode.NONE, List.of(Track.of(Ref.path("Tail"), Property.ANGLE, Key.of(0, 1f))))));
        RigFormat.save(rig, target());
        assertEquals(0, run("check", target()));
        assertTrue(
                err.toString()
                        .matches("(?s).*out\\.rig\\.toml:\\d+:\\d+: warning: clip 'wag' has a track with no target.*"),
                err.toString());
        RigFormat.save(rig.withAnimator(rig.animator().withAutoplay("dance")), target());
        assertEquals(1, run("check", target()));
        assertTrue(err.toString().contains("'dance'") && out.toString().contains("1 error"), err.toString());
        RigFormat.save(rig.with(rig.root().withPolygon(Polygon.of("gone.png"))), target());
        assertEquals(1, run("check", target()));
        Files.writeString(target(), "[[nodes]\n");
        assertEquals(1, run("check", target()));
    }
}
