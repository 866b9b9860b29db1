package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.runtime.Rigs.UPPER;
import static org.rig2d.runtime.Rigs.angle;
import static org.rig2d.runtime.Rigs.assertRefused;
import static org.rig2d.runtime.Rigs.hear;
import static org.rig2d.runtime.Rigs.loop;
import static org.rig2d.runtime.Rigs.standing;
import static org.rig2d.runtime.Rigs.tick;
import static org.rig2d.runtime.Rigs.track;
import static org.rig2d.runtime.Rigs.x;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.BlendSpace.Point;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.BlendSpaceEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.ParameterEdits;
import org.rig2d.core.internal.tree.References;
import org.rig2d.core.play.Layer;
import org.rig2d.core.play.Snapshot;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.support.Allocations;

class BlendSpaceTest {
    private static final Property U = Property.parameter("u");

    /** The arm, with parameters u and v from -1 to 1, and a blend space {@code mix} of the points. */
    private static Document rig(String onRoot, boolean twoAxes, List<Point> points, Clip... clips) {
        Document arm = Rigs.arm(onRoot, clips)
                .withParameters(List.of(Parameter.of("u", -1, 1, 0), Parameter.of("v", -1, 1, 0)));
        return BlendSpaceEdits.add(arm, "mix", BlendSpace.of("u", twoAxes ? "v" : "", points))
                .document();
    }

    private static RigInstance playing(Document document) {
        RigInstance rig = Rigs.asset(document).instantiate();
        rig.player().play("mix");
        return rig;
    }

    private static RigInstance at(RigInstance rig, float u, float v) {
        rig.setParameter("u", u);
        rig.setParameter("v", v);
        return rig;
    }

    private static Clip stepping(String name, float length, float travel, float... steps) {
        return loop(
                        name,
                        track("upper", Property.POSITION_X, 0, 0, length, travel),
                        track("lower", Property.ANGLE, 0, 0, length / 2, travel / 4, length, 0),
                        Rigs.calls("step", steps))
                .withLength(length);
    }

    /** A walk of 1 a second at u = 0, and a run of 3 in half a second at u = 1. */
    private static Document gaits(String onRoot) {
        return rig(
                onRoot,
                false,
                List.of(new Point("walk", 0, 0), new Point("run", 1, 0)),
                stepping("walk", 1, 1, 0, 0.45f),
                stepping("run", 0.5f, 3, 0.04f, 0.29f));
    }

    /** Poses that put {@code upper} at x = -1 and 2 along u, and at 10 and -20 along v. */
    private static Document cross(String onRoot, Clip... more) {
        Clip[] clips = Stream.concat(
                        Stream.of(
                                standing("left", -1), standing("right", 2), standing("up", 10), standing("down", -20)),
                        Stream.of(more))
                .toArray(Clip[]::new);
        return rig(
                onRoot,
                true,
                List.of(
                        new Point("left", -1, 0),
                        new Point("right", 1, 0),
                        new Point("up", 0, 1),
                        new Point("down", 0, -1)),
                clips);
    }

    @Test
    void posesOnACrossAddUpUntilTheirCornerHasOne() {
        Document cross = cross("", standing("corner", 4));
        assertEquals(0, x(playing(cross)));
        assertEquals(0.5f * 2 + 0.25f * 10, x(at(playing(cross), 0.5f, 0.25f)), 1e-6);
        assertEquals(-21, x(at(playing(cross), -9, -9)), 1e-6);
        Document sculpted = BlendSpaceEdits.put(cross, "mix", new Point("corner", 1, 1));
        assertEquals((0 + 2 + 10 + 4) / 4f, x(at(playing(sculpted), 0.5f, 0.5f)), 1e-6);
        assertEquals(-21, x(at(playing(sculpted), -1, -1)), 1e-6);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void scatteredPointsAreExactAndContinuous(int seed) {
        Random random = new Random(seed);
        List<Point> points = IntStream.range(0, 2 + seed)
                .mapToObj(i -> new Point("c" + i, (i + random.nextFloat() / 2) / 4 - 1, 2 * random.nextFloat() - 1))
                .toList();
        RigInstance rig = playing(rig(
                "",
                true,
                points,
                IntStream.range(0, points.size())
                        .mapToObj(i -> standing("c" + i, i * 0.1f))
                        .toArray(Clip[]::new)));
        for (int i = 0; i < points.size(); i++) {
            assertEquals(i * 0.1f, x(at(rig, points.get(i).x(), points.get(i).y())));
        }
        float last = x(at(rig, 0, 1));
        for (int i = 1; i < 20_000; i++) {
            // Points are at least 1/8 apart, and a step of this path is under 1/1000.
            float now = x(at(rig, (float) Math.sin(i * 7e-4), (float) Math.cos(i * 3e-4)));
            assertEquals(last, now, 0.02);
            assertTrue(now > -1e-6 && now < points.size() * 0.1f);
            last = now;
        }
    }

    @Test
    void atAPointItIsThatClipToTheBit() {
        RigInstance blended = at(playing(gaits("")), 1, 0);
        RigInstance plain = Rigs.asset(gaits("")).instantiate();
        plain.player().play("run");
        List<String> heard = hear(blended);
        List<String> expected = hear(plain);
        for (int frame = 0; frame < 100; frame++) {
            blended.update(0.013);
            plain.update(0.013);
            assertEquals(plain.pose().world(Rigs.LOWER), blended.pose().world(Rigs.LOWER));
        }
        assertEquals(expected, heard);
        // Two steps in each half second, of 1.3 s.
        assertEquals(6, heard.size());
    }

    @Test
    void movingClipsShareOnePhase() {
        // Halfway, a pass takes 0.75 s and goes 2; 0.25 s is a third of it.
        RigInstance rig = at(playing(gaits("")), 0.5f, 0);
        rig.update(0.25);
        assertEquals(2 / 3f, x(rig), 1e-6);
        // The run carries on from a third, and 0.1 s is a fifth of it.
        at(rig, 1, 0).update(0.1);
        assertEquals(3 * (1 / 3f + 1 / 5f), x(rig), 1e-6);
        at(rig, 0, 0).player().seek(0.8);
        assertEquals(0.8f, x(rig), 1e-6);
    }

    @Test
    void rootMotionIsBlended() {
        RigInstance rig = at(playing(gaits("animation = { root_motion = 'upper' }\n")), 0.5f, 0);
        float travel = 0;
        for (int frame = 0; frame < 150; frame++) {
            rig.update(0.01);
            travel += rig.player().rootMotion(new Vector2f()).x;
            assertEquals(0, x(rig));
        }
        assertEquals(2 * 2, travel, 1e-4);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void eachStepFiresOnceHoweverTheParameterJumps(int seed) {
        Random random = new Random(seed);
        RigInstance rig = playing(gaits(""));
        List<String> steps = hear(rig);
        List<String> passes = hear(rig, "CLIP_LOOPED");
        for (int frame = 0; frame < 6000 || rig.player().clipTime() < 0.8f; frame++) {
            tick(at(rig, frame >= 5999 ? 0 : seed == 1 ? frame % 2 : random.nextFloat(), 0), 1);
        }
        assertEquals(2 * (passes.size() + 1), steps.size());
    }

    @ParameterizedTest
    @ValueSource(floats = {1, -1})
    void aBlendThatPlaysOnceFiresEachStepOnceEitherWay(float speed) {
        RigAsset asset = Rigs.asset(ClipEdits.update(gaits(""), "mix", clip -> clip.withLoopMode(LoopMode.NONE)));
        Random random = new Random(7);
        for (int run = 0; run < 50; run++) {
            RigInstance rig = asset.instantiate();
            List<String> steps = hear(rig);
            rig.player().setSpeed(speed);
            rig.player().play("mix");
            for (int frame = 0; frame < 61; frame++) {
                tick(at(rig, random.nextFloat(), 0), 1);
            }
            assertFalse(rig.player().isPlaying());
            assertEquals(2, steps.size(), steps::toString);
        }
    }

    @Test
    void aLayerSeesTheParameterAsTheBaseClipATweenOrTheGameHasIt() {
        RigInstance rig = Rigs.asset(cross(
                        "animation = { autoplay = 'look', layers = [{ clip = 'mix' }] }\n",
                        loop("look", track("", U, 0, 0, 1, 1), track("upper", Property.POSITION_X, 0, 100))))
                .instantiate();
        rig.update(0.305);
        assertEquals(0.305f, rig.parameter("u"), 1e-6);
        assertEquals(100 + 2 * 0.305f, x(rig), 1e-5);
        rig.setParameter("u", -0.5f);
        assertEquals(99.5f, x(rig), 1e-5);
        rig.releaseParameter("u");
        assertEquals(100 + 2 * 0.305f, x(rig), 1e-5);
        rig.player().tween(Tween.of("nod", TweenStep.to(Ref.EMPTY, Property.parameter("v"), 1, Ease.LINEAR, 4)));
        rig.update(0.195);
        assertEquals(100 + 2 * 0.5f + 10 * 0.8f, x(rig), 1e-4);
        rig.update(0.25);
        assertEquals(1, rig.parameter("v"));
        assertEquals(Value.of(1f), rig.get(0, Property.parameter("v")));
    }

    @Test
    void aBaseSpaceSeesWhatALayerKeysAndKeysWhatALayerSees() {
        RigInstance rig = playing(cross("", loop("turn", track("", U, 0, 0.5f))));
        rig.player().layer(0).setClip("turn").setMask("other");
        assertEquals(1, x(rig));
        Document chained = BlendSpaceEdits.add(
                        cross("", loop("turn", track("", U, 0, 1)))
                                .withParameters(List.of(
                                        Parameter.of("u", -1, 1, 0),
                                        Parameter.of("v", -1, 1, 0),
                                        Parameter.of("mood", 0, 1, 0.25f))),
                        "moods",
                        BlendSpace.of("mood", List.of(new Point("", 0, 0), new Point("turn", 1, 0))))
                .document();
        rig = Rigs.asset(chained).instantiate();
        rig.player().play("moods");
        rig.player().layer(0).setClip("mix");
        assertEquals(0.25f * 2, x(rig));
    }

    @Test
    void itIsFadedQueuedAndAState() {
        Document document = cross(
                "state_machine = { machine = { start = 'a', states = { a = 'stay', b = 'mix' }, transitions = [{ from = 'a', to = 'b', blend_time = 1 }] } }\n",
                Rigs.once("stay", track("upper", Property.POSITION_X, 0, 8)));
        RigInstance rig = at(Rigs.asset(document).instantiate(), 0.5f, 0);
        rig.machine().travel("b");
        tick(rig, 1 + 15);
        assertEquals(8 * 0.75f + 1 * 0.25f, x(rig), 1e-6);
        rig = at(Rigs.asset(document).instantiateStopped(), 1, 0);
        rig.player().play("stay");
        rig.player().queue("mix", 0);
        tick(rig, 61);
        assertEquals(2, x(rig));
        rig.player().stop();
        assertEquals(2, x(at(rig, 0, 0)));
    }

    @Test
    void rotationsGoTheShortWayBetweenNeighbours() {
        Clip[] poses = {
            loop("a", track("upper", Property.ROTATION_EULER, 0, 3)),
            loop("b", track("upper", Property.ROTATION_EULER, 0, -3))
        };
        Document apart = rig("", false, List.of(new Point("a", -1, 0), new Point("b", 1, 0)), poses);
        assertEquals(Math.PI, Math.abs(angle(playing(apart), UPPER)), 1e-6);
        assertEquals(
                -1.5, angle(at(playing(BlendSpaceEdits.put(apart, "mix", new Point("", 0, 0))), 0.5f, 0), UPPER), 1e-6);
    }

    @Test
    void deformsBlendAndStepsSwitchHalfway() {
        Clip shifted = loop(
                "shifted",
                Track.of(Ref.path("art"), Property.DEFORM, Key.of(0, Value.Deform.of(4, 0))),
                track("art", Property.Z_INDEX, 0, 7));
        Clip raised = loop("raised", Track.of(Ref.path("art"), Property.DEFORM, Key.of(0, Value.Deform.of(0, 8))));
        Document document = rig(
                "[[nodes]]\nname = 'art'\nparent = 'root'\npolygon.mesh = { positions = [[0, 0], [1, 0], [0, 1]], indices = [[0, 1, 2]] }\n",
                false,
                List.of(new Point("raised", 0, 0), new Point("shifted", 1, 0)),
                shifted,
                raised);
        RigInstance rig = at(playing(document), 0.25f, 0);
        int art = rig.node("art");
        assertArrayEquals(new float[] {1, 6, 1, 0, 0, 1}, rig.pose().vertices(art));
        assertEquals(Value.of(0f), rig.get(art, Property.Z_INDEX));
        assertEquals(Value.of(7f), at(rig, 0.75f, 0).get(art, Property.Z_INDEX));
        rig.player().play("raised");
        Layer layer = rig.player().layer(0).setClip("mix").setWeight(0.5f);
        assertArrayEquals(new float[] {1.5f, 8 + 1, 1, 0, 0, 1}, rig.pose().vertices(art));
        layer.setMode(LayerMode.OVERRIDE);
        assertArrayEquals(new float[] {1.5f, 4 + 1, 1, 0, 0, 1}, rig.pose().vertices(art));
        layer.setClip(null);
        rig.player().play("mix", 1, Ease.LINEAR);
        tick(rig, 30);
        assertArrayEquals(new float[] {1.5f, 4 + 1, 1, 0, 0, 1}, rig.pose().vertices(art));
    }

    @Test
    void anAdditiveLayerSumsHeldAndMovingDeformsOfSomeMeshes() {
        String art = "[[nodes]]\nname = '%s'\nparent = 'root'\n"
                + "polygon.mesh = { positions = [[0, 0], [1, 0], [0, 1]], indices = [[0, 1, 2]] }\n";
        Clip all = loop("all", corner("a", 0, 1), corner("b", 0, 2), corner("c", 0, 3));
        Clip ends = loop("ends", corner("a", 0, 8), corner("c", 0, 16));
        Clip growing = loop("growing", corner("b", 0, 0, 1, 64));
        Document document = rig(
                art.formatted("a") + art.formatted("b") + art.formatted("c"),
                false,
                List.of(new Point("ends", 0, 0), new Point("growing", 1, 0)),
                all,
                ends,
                growing);
        RigInstance rig = at(Rigs.asset(document).instantiate(), 0.25f, 0);
        rig.player().play("all");
        rig.player().layer(0).setClip("mix").setWeight(0.5f);
        tick(rig, 30);
        // Half of: three quarters of the ends, and a quarter of what has half grown.
        assertEquals(1 + 1 + 3, rig.pose().vertices(rig.node("a"))[5], 1e-5);
        assertEquals(1 + 2 + 4, rig.pose().vertices(rig.node("b"))[5], 1e-5);
        assertEquals(1 + 3 + 6, rig.pose().vertices(rig.node("c"))[5], 1e-5);
    }

    /** Raises a triangle's last corner, by pairs of a time and a height. */
    private static Track corner(String art, float... pairs) {
        Key[] keys = new Key[pairs.length / 2];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = Key.of(pairs[2 * i], Value.Deform.of(0, 0, 0, 0, 0, pairs[2 * i + 1]));
        }
        return Track.of(Ref.path(art), Property.DEFORM, keys);
    }

    @Test
    void aDriverReadsAParameter() {
        Document document = cross(
                "modifier2d = { kind = 'driver', clip = 'ramp', channel = 'parameters/u', from = -1, to = 1 }\n",
                loop("ramp", Rigs.ramp()));
        assertEquals(0.75f, x(at(Rigs.asset(document).instantiate(), 0.5f, 0)));
        Document renamed = ParameterEdits.rename(document, "u", "smile");
        RigInstance rig = Rigs.asset(renamed).instantiate();
        rig.setParameter("smile", -0.5f);
        assertEquals(0.25f, x(rig));
        assertEquals(
                List.of("Blend space 'mix' keeps only 'v'.", "Driver 'root' is turned off."),
                ParameterEdits.removalEffects(renamed, "smile"));
        assertEquals(
                List.of(), Rigs.asset(ParameterEdits.remove(renamed, "smile")).warnings());
    }

    @Test
    void itFollowsItsClipsAndParametersThroughEdits() {
        Document document = ClipEdits.rename(ParameterEdits.rename(cross(""), "v", "nod"), "up", "high");
        RigInstance rig = playing(document);
        rig.setParameter("nod", 0.5f);
        assertEquals(5, x(rig));
        Document oneAxis = ParameterEdits.remove(ClipEdits.delete(document, "left"), "nod");
        assertEquals(
                List.of("", "right"),
                oneAxis.animator().clip("mix").blendSpace().points().stream()
                        .map(Point::clip)
                        .toList());
        assertNull(ParameterEdits.remove(oneAxis, "u").animator().findClip("mix"));
    }

    @Test
    void aGameReplacesOneOfItsClips() {
        RigInstance rig = at(playing(cross("")), 0.5f, 0);
        rig.player().addClip(standing("right", 6));
        assertEquals(3, x(rig));
        assertRefused(() -> rig.player().addClip(Clip.of("own", BlendSpace.of("w", List.of()))), "'w'");
        assertRefused(() -> rig.setParameter("w", 0), "parameter", "'w'");
    }

    private static long digestAfter(RigInstance rig, int framesATick) {
        for (int tick = 0; tick < 90; tick++) {
            if (tick % 10 == 0) {
                rig.setParameter("u", tick % 70 / 70f);
            }
            for (int frame = 0; frame < framesATick; frame++) {
                rig.update(1.0 / 60 / framesATick);
                rig.pose();
            }
        }
        return rig.digest();
    }

    @Test
    void itRepeatsAtAnyFrameRateAndFromASnapshot() {
        RigInstance rig = playing(gaits(""));
        assertEquals(digestAfter(playing(gaits("")), 4), digestAfter(rig, 1));
        Snapshot snapshot = rig.snapshot();
        long first = digestAfter(rig, 1);
        RigInstance other = rig.asset().instantiate();
        other.restore(snapshot);
        assertEquals(first, digestAfter(other, 2));
    }

    @Test
    void aReloadKeepsItsPhaseAndTheParameters() {
        RigInstance rig = at(playing(gaits("")), 0.5f, 0);
        rig.update(0.25);
        Document changed = gaits("");
        rig.reload(Rigs.asset(changed.withParameters(List.of(changed.parameter("v"), changed.parameter("u")))));
        rig.update(0.25);
        assertEquals(2 * 2 / 3f, x(rig), 1e-6);
        rig.reload(Rigs.asset(Rigs.arm("")));
        rig.update(0.25);
        assertEquals(0, x(rig));
    }

    @Test
    void aCrowdPosesEachByItsOwnParameters() {
        Document document = cross("[[nodes]]\nname = 'art'\nparent = 'root'\npolygon = {}\n");
        RigInstance first =
                playing(document.withParameters(List.of(Parameter.of("u", -1, 1, 1), Parameter.of("v", -1, 1, 0))));
        RigInstance second = at(first.asset().instantiate(), -1, 0);
        second.player().play("mix");
        try (Crowd crowd = new Crowd()) {
            crowd.add(first);
            crowd.add(second);
            crowd.update(0.1);
            assertEquals(2, crowd.visiblePose(0).world(first.node("upper")).x());
            assertEquals(-1, crowd.visiblePose(1).world(first.node("upper")).x());
        }
    }

    @Test
    void steadyPlayAllocatesNothing() {
        RigInstance rig =
                playing(gaits("animation = { root_motion = 'upper', layers = [{ clip = 'mix', weight = 0.5 }] }\n"));
        rig.listen(event -> {});
        assertEquals(0, Allocations.allocatedBy(() -> {
            for (int frame = 0; frame < 200; frame++) {
                rig.setParameter("u", (rig.parameter("u") + 0.07f) % 1);
                rig.update(0.01);
                rig.pose();
            }
        }));
    }

    @Test
    void onlyAFileThatNeedsItIsVersion2() {
        Document document = References.linked(cross("", loop("look", track("", U, 0, 0, 1, 1))));
        String text = RigFormat.write(document, SaveStyle.EDITABLE);
        assertTrue(text.startsWith("format_version = 2"), text);
        assertEquals(document.parameters(), Rigs.parse(text).parameters());
        assertEquals(
                document.animator().clip("mix"), Rigs.parse(text).animator().clip("mix"));
        assertEquals(text, RigFormat.write(Rigs.parse(text), SaveStyle.EDITABLE));
        assertEquals(12, x(at(playing(Rigs.parse(RigFormat.write(document, SaveStyle.PACKED))), 1, 1)));
        Document plain = ParameterEdits.remove(ParameterEdits.remove(document, "u"), "v");
        assertTrue(RigFormat.write(plain, SaveStyle.EDITABLE).startsWith("format_version = 1"));
        // The first release kept such keys for the game.
        Document own =
                Rigs.parse("format_version = 1\nparameters = [{ name = 'hp', value = 3 }]\n[[nodes]]\nname = 'r'");
        assertTrue(RigFormat.write(own, SaveStyle.EDITABLE).matches("(?s)format_version = 1.*value = 3.*"));
    }

    @Test
    void badOnesArePlaced(@TempDir Path folder) throws IOException {
        String good = """
                format_version = 2
                [[parameters]]
                name = "u"
                min = -1
                max = 1
                [[nodes]]
                name = "r"
                [nodes.animation.library.clips.a]
                length = 1
                [nodes.animation.library.clips.mix.blend_space]
                parameters = ["u"]
                points = [
                  { clip = "a", at = 0 },
                  { at = 1 },
                ]
                """;
        String[][] faults = {
            {"max = 1", "max = -1", ":4:", "make max the greater"},
            {"max = 1", "max = 1\ndefault = 2", ":6:", "from -1.0 to 1.0"},
            {"max = 1", "max = 1\n[[parameters]]\nname = 'u'", ":6:", "two parameters are named 'u'"},
            {"[\"u\"]", "[\"uu\"]", ":11:", "no parameter is named 'uu'"},
            {"[\"u\"]", "[]", ":11:", "one or two parameters"},
            {"clip = \"a\"", "clip = \"b\"", ":13:", "no clip is named 'b'"},
            {"clip = \"a\"", "clip = \"mix\"", ":10:", "needs a plain clip"},
            {"at = 1", "at = 0", ":10:", "same point"},
            {"at = 1", "at = [1, 1]", ":14:", "needs 1 number"}
        };
        Path file = folder.resolve("r.rig.toml");
        for (String[] fault : faults) {
            Files.writeString(file, good.replace(fault[0], fault[1]));
            assertRefused(() -> RigAsset.load(file), fault[2], fault[3]);
        }
        Files.writeString(file, good.replace("at = 1", "at = 3"));
        assertTrue(RigAsset.load(file).warnings().get(0).message().contains("never reach"));
    }
}
