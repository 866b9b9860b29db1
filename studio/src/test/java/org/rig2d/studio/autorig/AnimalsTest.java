package org.rig2d.studio.autorig;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.studio.autorig.Doll.stroke;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.autorig.AutoRig.Kind;
import org.rig2d.studio.internal.recorder.ClipRecorder;

class AnimalsTest {
    /** With its head on the right. */
    private static double[] trunk() {
        return stroke(0.42, -0.7, 0, 0.7, 0);
    }

    private static double[] head() {
        return stroke(0.33, 0.9, 0.3, 1.25, 0.65);
    }

    private static double[] leg(double x) {
        return stroke(0.1, x, -0.2, x, -1.3);
    }

    private static Doll dog() {
        return new Doll()
                .layer(
                        "drawing",
                        trunk(),
                        head(),
                        leg(-0.85),
                        leg(-0.45),
                        leg(0.45),
                        leg(0.85),
                        stroke(0.06, -1, 0.1, -1.7, 0.6));
    }

    private static List<String> clips(Document rig) {
        return rig.animator().clipNames();
    }

    /** A bone's head on each frame of a clip, with the root motion added. */
    private static List<Vec2> path(Doll doll, Document rig, String name, String bone) {
        Clip clip = Objects.requireNonNull(rig.animator().findClip(name));
        RigInstance instance =
                ClipRecorder.started(doll.compiled(rig), rig.animatorNode().id(), clip);
        List<Vec2> path = new ArrayList<>();

        for (int frame = 0; frame < Math.round(clip.length() * 30); frame++) {
            instance.update(frame == 0 ? 0 : 1 / 30.0);
            Vec2 travelled = instance.pose().world(instance.node("Travel")).origin();
            path.add(instance.pose().world(instance.node(bone)).origin().plus(travelled));
        }
        return path;
    }

    private static List<String> footfalls(Document rig, String clip) {
        return Lists.map(
                Objects.requireNonNull(rig.animator().findClip(clip)).events(),
                step -> step.args().get(0).toString());
    }

    @Test
    void fourLegsStepInOrderOnPlantedFeetAndSit() {
        Doll doll = dog();
        Document rig = doll.proposal().build();
        assertEquals(List.of("idle", "walk", "trot", "run", "sit"), clips(rig));
        // The lateral sequence of a walk, and the transverse gallop.
        assertEquals(List.of("left_hind", "left_front", "right_hind", "right_front"), footfalls(rig, "walk"));
        assertEquals(List.of("left_hind", "right_hind", "left_front", "right_front"), footfalls(rig, "run"));
        List<String> feet = List.of("LeftHindFoot", "LeftFrontFoot", "RightHindFoot", "RightFrontFoot");
        for (int foot = 0; foot < 4; foot++) {
            List<Vec2> path = path(doll, rig, "walk", feet.get(foot));
            for (int frame = 8 * foot; frame < Math.min(32, 8 * foot + 20); frame++) {
                assertEquals(0, path.get(frame).distance(path.get(8 * foot)), 0.012, feet.get(foot) + " stays down");
            }
            assertTrue(path.get((8 * foot + 26) % 32).y() > path.get(8 * foot).y() + 0.05, "and is then lifted");
        }
        List<Vec2> hind = path(doll, rig, "trot", "LeftHindFoot");
        List<Vec2> front = path(doll, rig, "trot", "RightFrontFoot");
        assertEquals(
                hind.get(14).minus(hind.get(0)).y(),
                front.get(14).minus(front.get(0)).y(),
                0.01,
                "diagonal pairs");
        assertTrue(hind.get(19).x() > hind.get(0).x() + 0.3, "it goes the way that its head points");
        List<Vec2> rump = path(doll, rig, "sit", "Hips");
        List<Vec2> paw = path(doll, rig, "sit", "RightFrontFoot");
        assertTrue(rump.get(23).y() < rump.get(0).y() - 0.2);
        assertEquals(0, paw.get(23).distance(paw.get(0)), 0.02);
    }

    @Test
    void aPigThatShowsTwoLegsGetsFourAndGoesLeft() {
        Doll doll = new Doll()
                .layer(
                        "drawing",
                        stroke(0.6, -0.5, 0, 0.6, 0),
                        stroke(0.35, -1.3, 0.1, -0.8, 0.2),
                        stroke(0.13, -0.6, 0, -0.6, -0.85),
                        stroke(0.13, 0.7, 0, 0.7, -0.85));
        Document rig = doll.proposal().build();
        assertEquals(4, footfalls(rig, "walk").size());
        assertEquals(3, Shapes.art(rig).size(), "the far legs are copies");
        List<Vec2> hips = path(doll, rig, "walk", "Hips");
        assertTrue(hips.get(31).x() < hips.get(0).x() - 0.1);
    }

    @Test
    void layersWithNoTellingNamesBecomeLegsByWhereTheyLie() {
        Doll doll = new Doll()
                .layer("1", leg(-0.6))
                .layer("2", leg(0.6))
                .layer("3", trunk(), head())
                .layer("4", leg(-0.75))
                .layer("5", stroke(0.12, 0.75, -0.2, 0.75, -0.7))
                .layer("6", stroke(0.1, 0.75, -0.7, 0.75, -1.3));
        Document rig = doll.proposal().build();
        Function<String, List<String>> bones = layer -> Lists.map(
                WeightEdits.bones(rig, rig.named(layer).id()),
                bone -> rig.node(bone).name());
        assertEquals(List.of("LeftHindUpperLeg", "LeftHindLowerLeg", "LeftHindFoot"), bones.apply("1"));
        assertEquals(List.of("RightFrontUpperLeg"), bones.apply("5"));
        assertEquals(List.of("RightFrontLowerLeg", "RightFrontFoot"), bones.apply("6"));
    }

    @Test
    void aCloseCallNamesTheKindTakenAndAnotherToTry() {
        // The fin is little deeper than the waist.
        Doll fish = new Doll()
                .layer(
                        "drawing",
                        stroke(0.5, -0.2, 0, 0, 0),
                        stroke(0.25, 0, 0, 1.1, 0),
                        stroke(0.15, 1.3, 0.2, 1.3, -0.2));
        AutoRig guessed = fish.proposal();
        assertEquals(Kind.FISH, guessed.kind());
        String doubt = guessed.doubts().get(0).reason();
        assertTrue(doubt.matches("it was taken for a fish, .*try --kind (?!fish)[a-z]+"), doubt);
        for (AutoRig sure : List.of(AutoRig.of(fish.document, fish.textures, Kind.FISH), dog().proposal())) {
            assertTrue(sure.doubts().stream().noneMatch(one -> one.reason().contains("--kind")));
        }
    }

    @Test
    void aTableDoesNotWalk() {
        Doll table = new Doll().layer("drawing", stroke(0.1, -1.2, 0, 1.2, 0), leg(-1), leg(-0.6), leg(0.6), leg(1));
        assertNotEquals(Kind.QUADRUPED, table.proposal().kind());
    }

    @Test
    void aFishSwimsAwayFromItsTail() {
        Doll doll = new Doll()
                .layer(
                        "drawing",
                        stroke(0.5, -0.9, 0, 0, 0),
                        stroke(0.14, 0, 0, 1, 0),
                        stroke(0.16, 1.4, 0.5, 1, 0, 1.4, -0.5));
        Document rig = doll.proposal().build();
        assertEquals(List.of("idle", "swim", "dart"), clips(rig));
        List<Vec2> body = path(doll, rig, "swim", "Body");
        assertTrue(body.get(27).x() < body.get(0).x() - 1);
    }

    @Test
    void aWingOnALayerBeatsDownAndUp() {
        Doll doll = new Doll()
                .layer("body", stroke(0.4, -0.5, 0, 0.5, 0))
                .layer("head", head())
                .layer("wing", stroke(0.2, 0.1, 0.2, -0.9, 1.2));
        Document rig = doll.proposal().build();
        assertEquals(List.of("idle", "fly", "glide"), clips(rig));
        List<Vec2> wrist = path(doll, rig, "fly", "Wing1_2");
        assertTrue(wrist.get(8).y() < wrist.get(0).y() - 0.2);
    }

    @Test
    void aSnakeRisesFromTheGroundAndABlobOnlyGoesOnInTheAir() {
        Doll snake = new Doll().layer("snake", stroke(0.12, -1.7, 0, 1.4, 0), stroke(0.18, 1.4, 0.06, 1.6, 0.06));
        Document rig = snake.proposal().build();
        DoubleSummaryStatistics heights = path(snake, rig, "slither", "Body_5").stream()
                .mapToDouble(Vec2::y)
                .summaryStatistics();
        assertEquals(0, heights.getMin(), 0.03);
        assertTrue(heights.getMax() > 0.1);

        Doll blob = new Doll().layer("drawing", stroke(0.6, -0.3, 0, 0.3, 0));
        List<Vec2> base = path(
                blob,
                AutoRig.of(blob.document, blob.textures, Kind.BLOB, Facing.LEFT).build(),
                "hop",
                "Body");
        assertEquals(0, base.get(5).distance(base.get(0)), 0.01, "it crouches on the spot");
        assertTrue(base.get(10).y() > base.get(0).y() + 0.3);
        assertTrue(base.get(15).x() < base.get(0).x() - 0.5);
        assertEquals(0, base.get(19).distance(base.get(15)), 0.01);
    }

    @Test
    void anyKindCanBeAskedOfAnyShapeAndAGuessIsDoubted() {
        Doll disc = new Doll().layer("drawing", stroke(0.3, 0, 0, 0, 0.01));
        for (Kind kind : List.of(Kind.QUADRUPED, Kind.BIRD, Kind.FISH, Kind.SNAKE)) {
            AutoRig proposal = AutoRig.of(disc.document, disc.textures, kind);
            assertEquals(kind, proposal.kind());
            assertTrue(clips(proposal.build()).size() > 2);
            assertTrue(!proposal.doubts().isEmpty(), kind.name());
        }
    }
}
