package org.rig2d.studio.internal.shape;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.rig2d.studio.internal.shape.DrawnFigure.at;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.studio.internal.shape.DrawnFigure.Arms;
import org.rig2d.studio.internal.shape.DrawnFigure.Build;
import org.rig2d.studio.internal.shape.DrawnFigure.Extra;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

class ShapeSkeletonTest {
    private static SkeletonPlan fit(DrawnFigure sketch) {
        return ShapeSkeleton.of(List.of(sketch.picture()), null);
    }

    /** The mean distance from the joints that were drawn, in heights of the figure. */
    static double error(DrawnFigure sketch, SkeletonPlan plan) {
        return sketch.joints.entrySet().stream()
                .mapToDouble(joint -> plan.bone(joint.getKey()).head().distance(joint.getValue()))
                .average()
                .orElseThrow();
    }

    private static boolean reaches(SkeletonPlan plan, Vec2 point) {
        return plan.bones().stream().anyMatch(bone -> bone.tip().distance(point) < 0.06);
    }

    @Test
    void findsTheJointsOfEveryBuildInEveryPose() {
        List<String> wrong = new ArrayList<>();
        int seed = 0;
        for (Build build : Build.values()) {
            for (Arms arms : Arms.values()) {
                boolean armsShow = arms != Arms.AT_SIDES && (arms != Arms.ON_HIPS || build != Build.TADPOLE);
                Extra extra = armsShow && arms != Arms.ON_HIPS ? Extra.values()[seed % 4] : Extra.NONE;
                DrawnFigure sketch = DrawnFigure.person(build, arms, extra, ++seed);
                SkeletonPlan plan = fit(sketch);
                if (!plan.humanoid() || error(sketch, plan) > 0.07) {
                    wrong.add(build + " " + arms + " " + extra);
                }
            }
        }
        assertEquals(List.of(), wrong);
    }

    @Test
    void leftIsTheFiguresOwnLeft() {
        SkeletonPlan plan = fit(DrawnFigure.person(Build.PLAIN, Arms.OUT, Extra.NONE, 1));
        assertTrue(plan.bone("LeftHand").head().x() > 0.2
                && plan.bone("RightFoot").head().x() < 0);
    }

    @Test
    void aTailGetsAChainThatEndsInASpring() {
        SkeletonPlan plan = fit(DrawnFigure.person(Build.PLAIN, Arms.UP, Extra.TAIL, 1));
        assertEquals(Nature.SPRINGY, plan.nearest(at(-0.45, 0.47)).nature());
    }

    @Test
    void touchingLimbsAreCutApart() {
        assertEquals(
                2,
                fit(DrawnFigure.person(Build.PLAIN, Arms.ON_HIPS, Extra.NONE, 2))
                        .slits()
                        .size());
        List<Slit> slits = fit(DrawnFigure.person(Build.LEGS_TOGETHER, Arms.OUT, Extra.NONE, 2))
                .slits();
        assertEquals(1, slits.size());
        assertEquals(0, slits.get(0).from().x(), 0.01);
        assertTrue(slits.get(0).to().y() < 0);
    }

    @Test
    void creaturesGetAChainForEachLimb() {
        DrawnFigure.creatures()
                .forEach((name, sketch) -> assertFalse(fit(sketch).humanoid(), name));
        SkeletonPlan dog = fit(DrawnFigure.creatures().get("dog"));
        for (double x : new double[] {-0.27, -0.15, 0.14, 0.26}) {
            assertTrue(reaches(dog, at(1.1 * x, 0.02)), "the paw at " + x);
        }
        assertTrue(reaches(dog, at(-0.55, 0.68)), "the tail");
    }

    @Test
    void aPlantIsRootedAtItsFoot() {
        assertEquals(
                0,
                fit(DrawnFigure.creatures().get("flower")).bones().get(0).head().y(),
                0.05);
    }

    @Test
    void shapelessArtIsRefused() {
        DrawnFigure specks = new DrawnFigure();
        Random random = new Random(1);
        for (int i = 0; i < 80; i++) {
            specks.oval(at(random.nextDouble() - 0.5, random.nextDouble()), 0.008, 0.008);
        }
        for (DrawnFigure sketch : List.of(
                new DrawnFigure().oval(at(0, 0.5), 0.4, 0.5),
                new DrawnFigure().fill(at(-0.4, 0), at(0.4, 0), at(0.4, 1), at(-0.4, 1)),
                specks)) {
            assertTrue(assertThrows(RigException.class, () -> fit(sketch))
                    .getMessage()
                    .contains("shapeless"));
        }
    }

    @Test
    void theTemplateCanBeForcedOnAnything() {
        DrawnFigure.creatures()
                .values()
                .forEach(sketch -> assertTrue(ShapeSkeleton.of(List.of(sketch.picture()), true)
                        .bone("LeftFoot")
                        .head()
                        .isFinite()));
    }
}
