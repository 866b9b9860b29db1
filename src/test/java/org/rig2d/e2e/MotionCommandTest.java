package org.rig2d.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.support.Texts.assertHas;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.joml.Vector2f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.app.motion.MotionSource;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.studio.internal.motion.MotionFit;
import org.rig2d.studio.internal.motion.MotionOptions;
import org.rig2d.support.Crashes;
import org.rig2d.support.TestData;
import org.rig2d.support.Walker;

/** {@link Walker}'s motion on a doll whose legs are 2 long, and real captures on real rigs. */
class MotionCommandTest {
    private static final int ROUNDS = Integer.getInteger("rig2d.fuzz", 150);
    private static final List<String> ODD = List.of(
            "", "0", "-1", "1e12", "-1e12", "1e-40", "NaN", "999999", "{", "}", "JOINT", "End", "MOTION", "Head",
            "Xscale", "\n");

    @TempDir
    private Path folder;

    private final StringWriter said = new StringWriter();
    private Path rig;
    private Path walk;

    /** Its feet point along {@code way}. */
    private static Document doll(int way) {
        Document doll = Document.empty("Doll");
        doll = chain(doll, "Doll", 0, 2.1, List.of("pelvis", "torso", "head"), 0, 2.4, 0, 3.4, 0, 5);
        for (String side : List.of(".L", ".R")) {
            double x = way * (side.equals(".L") ? 0.1 : -0.1);
            List<String> leg = List.of("thigh" + side, "shin" + side, "foot" + side);
            doll = chain(doll, "pelvis", x, 2.1, leg, x, 1.1, x, 0.1, x + 0.4 * way, 0);
            doll = chain(doll, "torso", x, 3.3, List.of("upper_arm" + side, "forearm" + side), x, 2.7, x, 2.1);
        }
        return doll;
    }

    private static Document chain(Document rig, String parent, double x, double y, List<String> names, double... tips) {
        NodeEdits.Added added =
                BoneEdits.add(rig, rig.named(parent).id(), names.get(0), Vec2.of(x, y), Vec2.of(tips[0], tips[1]));
        for (int i = 1; i < names.size(); i++) {
            added = BoneEdits.grow(added.document(), added.id(), names.get(i), Vec2.of(tips[2 * i], tips[2 * i + 1]));
        }
        return added.document();
    }

    @BeforeEach
    void writeTheFiles() throws IOException {
        rig = folder.resolve("doll.rig.toml");
        RigFormat.save(doll(1), rig);
        walk = Files.writeString(folder.resolve("walk.bvh"), Walker.bvh(3));
    }

    private int motion(Path source, Path out, String... options) {
        List<String> args = new ArrayList<>(
                List.of("motion", rig.toString(), source.toString(), "-o", out.toString(), "--clip", "go"));
        args.addAll(List.of(options));
        return Rig2dCommand.run(new PrintWriter(said), new PrintWriter(said), args.toArray(String[]::new));
    }

    private Document fitted(Path source, String... options) {
        Path out = folder.resolve("out.rig.toml");
        assertEquals(0, motion(source, out, options), said::toString);
        return RigFormat.load(out).document();
    }

    private static MotionFit.Result fit(Path file, Document on, MotionOptions options) {
        MotionSource source = MotionSource.read(file);
        return source.fit(source.takes().get(0)).on(on, MotionFit.noted(on), options);
    }

    private static Document withClip(MotionFit.Result result) {
        return ClipEdits.add(result.rig(), result.clip().withName("go")).document();
    }

    /** Where a game that follows the root motion has a bone's head, at each frame. */
    private static List<Vec2> trail(Document rig, NodeId bone, int frames) {
        Document bare = rig.mapNodes(node -> node.withMachine(null).withPolygon(null));
        RigInstance instance = RigAsset.of(bare, TextureSizes.NONE).instantiateStopped();
        instance.player().play("go");
        instance.update(0);
        List<Vec2> trail = new ArrayList<>();
        float x = 0;
        for (int frame = 0; frame <= frames; frame++) {
            trail.add(instance.pose().world(bone).origin().plus(new Vec2(x, 0)));
            instance.update(1 / 30.0);
            x += instance.player().rootMotion(new Vector2f()).x;
        }
        return trail;
    }

    private static List<Vec2> trail(Document rig, String bone, int frames) {
        return trail(rig, rig.named(bone).id(), frames);
    }

    private static void assertWalks(Document rig, int way) {
        List<Vec2> ankle = trail(rig, "foot.L", 60);
        for (int frame = 32; frame <= 46; frame++) {
            assertEquals(0, ankle.get(frame).distance(ankle.get(39)), 0.025, "the foot stands at frame " + frame);
        }
        assertEquals(0.1, ankle.get(39).y(), 0.02);
        assertEquals(0.1 + 2 * 0.18, ankle.get(54).y(), 0.04);
        assertEquals(way * 2 * Walker.STRIDE, ankle.get(39).x() - ankle.get(9).x(), 0.04);
        Vec2 arm = trail(rig, "forearm.L", 30)
                .get(30)
                .minus(trail(rig, "upper_arm.L", 30).get(30));
        assertEquals(Walker.SWING, Math.toDegrees(Math.atan2(-way * arm.x(), -arm.y())), 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void aWalkIsSeenFromTheSideWithItsFeetPlantedAndItsStrideScaled(int way) {
        RigFormat.save(doll(way), rig);
        assertWalks(fitted(walk), way);
        assertHas("go: walk, 0.00 to 3.00 s from the side", said);
    }

    @ParameterizedTest
    @ValueSource(strings = {"unnamed", "biped", "prefixed", "z up", "turned", "on the spot"})
    void otherSkeletonsWalkAlike(String kind) throws IOException {
        UnaryOperator<String> change =
                switch (kind) {
                    case "unnamed" ->
                        text -> Pattern.compile("(ROOT|JOINT) \\w+")
                                .matcher(text)
                                .replaceAll(found -> "$1 j" + found.start());
                    case "biped" ->
                        text -> text.replaceAll("JOINT (L|R)(eft|ight)", "JOINT Bip01 $1 ")
                                .replace("UpLeg", "Thigh")
                                .replace(" Leg", " Calf")
                                .replace(" Arm", " UpperArm");
                    case "prefixed" -> text -> text.replace("JOINT ", "JOINT mixamorig:");
                    case "z up" -> text -> text.replaceAll("(?m)^0 (\\S+) (\\S+) 0 0 0", "0 -$2 $1 0 90 0");
                    case "turned" -> text -> text.replaceAll("(?m)^0 (\\S+) (\\S+) 0 0 0", "-$2 $1 0 0 0 -90");
                    default -> text -> text.replaceAll("(?m)^0 (\\S+) \\S+", "0 $1 0");
                };
        Files.writeString(walk, change.apply(Walker.bvh(3)));
        assertWalks(withClip(fit(walk, doll(1), MotionOptions.DEFAULT)), 1);
    }

    @Test
    void aLoopIsOneStrideOfFewKeysAndAnotherRigTakesItInTurn() throws IOException {
        Document looped = fitted(walk, "--loop", "--from", "0.5");
        Clip clip = looped.animator().findClip("go");
        assertEquals(LoopMode.LINEAR, clip.loopMode());
        assertEquals(1, clip.length(), 1e-4);
        assertTrue(clip.tracks().stream()
                        .mapToInt(track -> track.keys().size())
                        .average()
                        .orElseThrow()
                < 10);
        Path first = Files.move(folder.resolve("out.rig.toml"), folder.resolve("first.rig.toml"));
        RigFormat.save(doll(-1), rig);
        List<Vec2> ankle = trail(fitted(first), "foot.L", 60);
        for (int frame = 0; frame <= 30; frame++) {
            assertEquals(
                    -2 * Walker.STRIDE,
                    ankle.get(frame + 30).x() - ankle.get(frame).x(),
                    0.04);
            assertEquals(ankle.get(frame).y(), ankle.get(frame + 30).y(), 1e-3);
        }
    }

    @Test
    void aFlatWalkerWithNoFeetIsKnownToBeInProfileByItsKnees() {
        Document footless = doll(1);
        footless = NodeEdits.delete(
                footless,
                List.of(footless.named("foot.L").id(), footless.named("foot.R").id()));
        Path source = folder.resolve("footless.rig.toml");
        RigFormat.save(withClip(fit(walk, footless, MotionOptions.DEFAULT)), source);
        MotionFit.Result result = fit(source, doll(1), MotionOptions.DEFAULT);
        assertFalse(result.front());
        assertEquals(0.1, trail(withClip(result), "foot.L", 39).get(39).y(), 0.02, "the foot stands flat");
    }

    /** The arms swing through level, straight at the camera. */
    @Test
    void anArmThatPointsAtTheCameraDoesNotSpin() throws IOException {
        String[] lines = Walker.bvh(2).split("\n");
        for (int frame = 0; frame <= 60; frame++) {
            String[] numbers = lines[lines.length - 61 + frame].split(" ");
            numbers[31] = String.valueOf(-60 - frame);
            lines[lines.length - 61 + frame] = String.join(" ", numbers);
        }
        Document front = fitted(Files.write(walk, List.of(lines)), "--view", "front");
        List<Vec2> shoulder = trail(front, "upper_arm.L", 60);
        List<Vec2> elbow = trail(front, "forearm.L", 60);
        for (int frame = 1; frame <= 60; frame++) {
            Vec2 step = elbow.get(frame)
                    .minus(shoulder.get(frame))
                    .minus(elbow.get(frame - 1).minus(shoulder.get(frame - 1)));
            assertTrue(step.length() < 0.6 * Math.toRadians(6), "frame " + frame);
        }
        assertTrue(elbow.get(0).y() < shoulder.get(0).y()
                && elbow.get(60).y() > shoulder.get(60).y());
    }

    @Test
    void aLargeHeadStaysAboveTheGroundInASomersault() throws IOException {
        String text = Pattern.compile("(?m)^0 \\S+ (\\S+) 0 0 0")
                .matcher(Walker.bvh(3))
                .replaceAll(found -> {
                    double share = Math.min(1, Math.max(0, Double.parseDouble(found.group(1)) / Walker.STRIDE - 1));
                    return "0 0.92 $1 0 " + 360 * share + " 0";
                });
        Document tumbling = fitted(Files.writeString(walk, text), "--view", "side");
        // Upside down, the neck is the top of a head that is 1.6 high.
        assertEquals(1.6, trail(tumbling, "head", 45).get(45).y(), 0.1);
    }

    @Test
    void whatCannotBeDoneIsRefusedAndNothingIsWritten() throws IOException {
        Path out = folder.resolve("out.rig.toml");
        assertEquals(1, motion(walk, out, "--from", "5"));
        assertHas("walk.bvh: nothing of 'walk' lies after 5.00 s; it lasts 3.00 s", said);
        assertEquals(1, motion(walk, out, "--source-clip", "run"));
        assertHas("it has no clip 'run'; it has walk", said);
        assertEquals(2, motion(walk, out, "--from", "2", "--to", "1"));
        assertTrue(motion(walk, walk) != 0);
        assertEquals(Walker.bvh(3), Files.readString(walk));
        RigFormat.save(chain(Document.empty("Worm"), "Worm", 0, 0, List.of("a", "b"), 1, 0, 2, 0), rig);
        assertEquals(1, motion(walk, out));
        assertHas("the rig has no two legs", said);
        assertFalse(Files.exists(out));
    }

    @ParameterizedTest
    @CsvSource({
        "jumping_jacks, true, pip",
        "zombie, false, pip",
        "jumping_jacks, true, spineboy",
        "zombie, false, spineboy"
    })
    void realCapturesLoopOnRigsWithLegIk(String name, boolean front, String figure) {
        Path file = TestData.cases("motion/" + name + ".bvh");
        Document on = figure.equals("pip")
                ? RigFormat.load(TestData.project("samples/pip/pip.rig.toml")).document()
                : Importers.read(TestData.shared("spine/spineboy/spineboy-pro.json"))
                        .document();
        MotionFit.Result result = fit(file, on, MotionOptions.DEFAULT.withLoop(true));
        assertEquals(front, result.front());
        NodeId foot = MotionFit.parts(on).get("LeftFoot");
        float standing = Placements.setup(on).world(foot).origin().y();
        float leg = Placements.setup(on)
                        .world(MotionFit.parts(on).get("LeftUpperLeg"))
                        .origin()
                        .y()
                - standing;
        var heights =
                trail(withClip(result), foot, 120).stream().mapToDouble(Vec2::y).summaryStatistics();
        assertEquals(standing, heights.getMin(), 0.08 * leg, "the foot comes down to the ground and no further");
        assertTrue(heights.getMax() > heights.getMin() + 0.03 * leg, "and it leaves it");
    }

    @ParameterizedTest
    @CsvSource({
        "stretchyman/stretchyman-pro, front-leg-ik1, front-leg-ik2",
        "mix-and-match/mix-and-match-pro, leg-up, leg-down"
    })
    void aLegOnAPathIsMovedByTheBonesThatShapeIt(String file, String thigh, String shin) {
        Document on = Importers.read(TestData.cases("spine/" + file + ".json")).document();
        assertEquals(thigh, on.node(MotionFit.parts(on).get("RightUpperLeg")).name());
        assertEquals(shin, on.node(MotionFit.parts(on).get("RightLowerLeg")).name());
    }

    /** Khronos's figure stands along z under a turned root, and moves its arms out to its sides. */
    @Test
    void aGltfIsTakenInThreeDimensions() {
        Path file = TestData.shared("gltf/RiggedFigure/RiggedFigure.gltf");
        MotionSource source = MotionSource.read(file);
        assertEquals("leg_joint_L_2", source.fit(source.takes().get(0)).joints().get("LeftLowerLeg"));
        MotionFit.Result result = fit(file, doll(1), MotionOptions.DEFAULT);
        assertTrue(result.front());
        assertEquals(3.4, trail(withClip(result), "head", 15).get(15).y(), 0.15);
    }

    /** Seeded damage. What is not refused with our own error must give a clip that plays. */
    @Test
    void onlyOurOwnErrorComesOutOfADamagedFile() throws IOException {
        Document doll = doll(1);
        String[] whole = Walker.bvh(1).split("(?<=\\s)");
        int header = Arrays.asList(whole).indexOf("MOTION\n") + 70;
        Crashes crashes = new Crashes();
        int read = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            String[] words = whole.clone();
            for (int left = random.nextInt(3); left >= 0; left--) {
                int at = random.nextInt(random.nextBoolean() ? header : words.length);
                words[at] =
                        words[at].replaceFirst("\\S+", ODD.get(random.nextInt(random.nextBoolean() ? 8 : ODD.size())));
            }
            String text = String.join("", words);
            Files.writeString(walk, seed % 10 == 0 ? text.substring(0, random.nextInt(text.length())) : text);
            try {
                MotionFit.Result result;
                try {
                    result = fit(walk, doll, MotionOptions.DEFAULT.withLoop(seed % 2 == 0));
                } catch (RigException refused) {
                    continue;
                }
                assertTrue(trail(withClip(result), "foot.L", 2).get(2).isFinite(), "seed " + seed);
                read++;
            } catch (RuntimeException | StackOverflowError e) {
                crashes.add(seed, e);
            }
        }
        crashes.assertNone();
        assertTrue(read > 0 && read < ROUNDS, "the damage must be neither always fatal nor never: " + read);
    }
}
