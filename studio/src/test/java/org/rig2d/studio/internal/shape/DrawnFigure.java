package org.rig2d.studio.internal.shape;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Vec2;

/** A figure drawn from known joints. It is about one unit tall, and stands on the origin. */
final class DrawnFigure {
    private static final int SIDE = 450;
    private static final float PIXELS = 300;

    enum Arms {
        OUT,
        UP,
        DOWN,
        BENT,
        ON_HIPS,
        AT_SIDES,
        ONE_UP
    }

    enum Build {
        PLAIN,
        STICK,
        STOUT,
        BIG_HEAD,
        TADPOLE,
        SKIRT,
        LEGS_TOGETHER
    }

    enum Extra {
        NONE,
        TAIL,
        EARS,
        SWORD
    }

    final Map<String, Vec2> joints = new LinkedHashMap<>();
    private final BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
    private final Graphics2D pen = image.createGraphics();

    DrawnFigure() {
        pen.translate(SIDE / 2.0, SIDE - 50);
        pen.scale(PIXELS, -PIXELS);
    }

    static Vec2 at(double x, double y) {
        return Vec2.of(x, y);
    }

    DrawnFigure stroke(double radius, Vec2... points) {
        pen.setStroke(new BasicStroke((float) (2 * radius), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int i = 1; i < points.length; i++) {
            pen.draw(new Line2D.Float(points[i - 1].x(), points[i - 1].y(), points[i].x(), points[i].y()));
        }
        return this;
    }

    DrawnFigure oval(Vec2 middle, double across, double up) {
        pen.fill(new Ellipse2D.Double(middle.x() - across, middle.y() - up, 2 * across, 2 * up));
        return this;
    }

    DrawnFigure fill(Vec2... corners) {
        Path2D path = new Path2D.Float();
        path.moveTo(corners[0].x(), corners[0].y());
        List.of(corners).forEach(corner -> path.lineTo(corner.x(), corner.y()));
        pen.fill(path);
        return this;
    }

    PlacedImage picture() {
        Bitmap bitmap = new Bitmap(SIDE, SIDE, image.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE));
        return PlacedImage.of(
                bitmap, new Affine(1 / PIXELS, 0, 0, -1 / PIXELS, -SIDE / 2f / PIXELS, (SIDE - 50) / PIXELS));
    }

    /** A person seen from the front, with every proportion and angle shaken by the seed. */
    static DrawnFigure person(Build build, Arms arms, Extra extra, long seed) {
        Random random = new Random(seed * 7919);
        DrawnFigure sketch = new DrawnFigure();
        double hips = shake(
                random,
                switch (build) {
                    case STOUT, SKIRT -> 0.28;
                    case BIG_HEAD -> 0.26;
                    default -> 0.42;
                },
                0.04);
        double head = shake(random, build == Build.BIG_HEAD ? 0.22 : 0.11, 0.02);
        double girth =
                switch (build) {
                    case STICK -> 0.01;
                    case STOUT -> 0.2;
                    case TADPOLE -> 0.26;
                    default -> shake(random, 0.1, 0.02);
                };
        double limb = build == Build.STICK ? 0.01 : shake(random, 0.032, 0.008);
        double chin = 1 - 2 * head;
        double shoulders = build == Build.TADPOLE ? 0.68 : chin - 0.08;
        if (build == Build.TADPOLE) {
            sketch.oval(at(0, (1 + hips) / 2 - 0.02), girth + 0.02, (1 - hips) / 2 + 0.02);
        } else {
            sketch.oval(at(shake(random, 0, 0.02), 1 - head), head * shake(random, 1, 0.15), head);
            sketch.stroke(Math.min(girth, 0.04), at(0, hips + 0.02), at(0, chin + 0.05));
            double hem = build == Build.SKIRT ? 2.2 * girth : girth;
            double top = build == Build.STOUT ? 0.7 * girth : girth;
            sketch.fill(at(-hem, hips - 0.02), at(hem, hips - 0.02), at(top, chin - 0.04), at(-top, chin - 0.04));
            girth = top;
        }
        for (int side : new int[] {1, -1}) {
            sketch.leg(random, build, side, hips, girth, limb);
            sketch.arm(random, arms, side, at(side * Math.max(0, girth - 0.015), shoulders), hips, limb);
        }
        switch (extra) {
            case TAIL ->
                sketch.stroke(
                        0.018,
                        at(0, hips + 0.03),
                        at(-0.25, hips - 0.04),
                        at(-0.4, hips - 0.02),
                        at(-0.45, hips + 0.06));
            case EARS -> sketch.stroke(0.025, at(-0.12, 1.15), at(0, 1 - head), at(0.14, 1.13));
            case SWORD -> {
                Vec2 hand = sketch.joints.get("LeftHand");
                sketch.stroke(0.012, hand, hand.plus(at(0.16, 0.28)));
            }
            case NONE -> {}
        }
        return sketch;
    }

    private void leg(Random random, Build build, int side, double hips, double girth, double limb) {
        boolean together = build == Build.LEGS_TOGETHER;
        double radius = together ? 0.04 : 1.1 * limb;
        Vec2 hip = at(side * (together ? 0.038 : build == Build.STICK ? 0 : Math.min(0.1, 0.62 * girth)), hips);
        Vec2 ankle = at(
                hip.x() + (together ? 0 : side * shake(random, build == Build.STICK ? 0.15 : 0.08, 0.06)),
                radius + 0.01);
        Vec2 knee = hip.lerp(ankle, 0.5).plus(at(together ? 0 : side * shake(random, 0.01, 0.01), 0));
        stroke(radius, hip, knee, ankle, at(ankle.x() + side * shake(random, 0.06, 0.03), radius));
        name(side, List.of("UpperLeg", "LowerLeg", "Foot"), hip, knee, ankle);
    }

    private void arm(Random random, Arms arms, int side, Vec2 shoulder, double hips, double radius) {
        double length = shake(random, 0.15, 0.015);
        double[] degrees =
                switch (arms) {
                    case OUT -> new double[] {0, 0};
                    case UP -> new double[] {25, 65};
                    case ONE_UP -> side > 0 ? new double[] {20, 70} : new double[] {-45, -60};
                    case DOWN -> new double[] {-45, -60};
                    case BENT -> new double[] {-30, 45};
                    case ON_HIPS, AT_SIDES -> new double[] {-90, -90};
                };
        Vec2 elbow = shoulder.plus(mirrored(Vec2.polar(length, Math.toRadians(shake(random, degrees[0], 10))), side));
        Vec2 wrist = elbow.plus(mirrored(Vec2.polar(length, Math.toRadians(shake(random, degrees[1], 10))), side));
        if (arms == Arms.ON_HIPS || arms == Arms.AT_SIDES) {
            boolean hanging = arms == Arms.AT_SIDES;
            wrist = at(shoulder.x() + side * (hanging ? radius : 1.7 * radius), hips + 0.09);
            elbow = shoulder.lerp(wrist, 0.5).plus(at(hanging ? 0 : side * 0.13, 0));
        }
        stroke(radius, shoulder, elbow, wrist);
        double fist = Math.max(0.025, 1.2 * radius);
        oval(wrist.plus(wrist.minus(elbow).times(0.8 * fist / length)), fist, fist);
        name(side, List.of("UpperArm", "LowerArm", "Hand"), shoulder, elbow, wrist);
    }

    private void name(int side, List<String> names, Vec2... points) {
        for (int i = 0; i < points.length; i++) {
            joints.put((side > 0 ? "Left" : "Right") + names.get(i), points[i]);
        }
    }

    private static Vec2 mirrored(Vec2 vector, int side) {
        return new Vec2(side * vector.x(), vector.y());
    }

    private static double shake(Random random, double value, double by) {
        return value + by * (2 * random.nextDouble() - 1);
    }

    /** Things that are no humanoid, by name. */
    static Map<String, DrawnFigure> creatures() {
        Map<String, DrawnFigure> all = new LinkedHashMap<>();
        all.put(
                "fish",
                new DrawnFigure()
                        .oval(at(0, 0.5), 0.4, 0.18)
                        .fill(at(-0.3, 0.5), at(-0.65, 0.72), at(-0.55, 0.5), at(-0.65, 0.28))
                        .fill(at(0.1, 0.6), at(-0.15, 0.85), at(-0.1, 0.6)));
        all.put(
                "flower",
                new DrawnFigure()
                        .stroke(0.015, at(0, 0), at(0.02, 0.4), at(0, 0.8))
                        .oval(at(0, 0.85), 0.15, 0.15)
                        .stroke(0.03, at(0.25, 0.5), at(0.02, 0.35))
                        .stroke(0.03, at(-0.25, 0.42), at(0, 0.27)));
        DrawnFigure dog = new DrawnFigure()
                .oval(at(0, 0.42), 0.36, 0.13)
                .oval(at(0.42, 0.64), 0.14, 0.11)
                .stroke(0.06, at(0.28, 0.45), at(0.4, 0.62))
                .stroke(0.02, at(-0.33, 0.45), at(-0.55, 0.68));
        for (double x : new double[] {-0.27, -0.15, 0.14, 0.26}) {
            dog.stroke(0.03, at(x, 0.4), at(1.1 * x, 0.03));
        }
        all.put("dog", dog);
        DrawnFigure octopus = new DrawnFigure().oval(at(0, 0.72), 0.22, 0.28);
        for (double x : new double[] {-1, -0.6, -0.2, 0.2, 0.6, 1}) {
            octopus.stroke(0.022, at(0.15 * x, 0.55), at(0.36 * x, 0.3), at(0.5 * x, 0.02 + 0.05 * Math.abs(x)));
        }
        all.put("octopus", octopus);
        all.put(
                "snake",
                new DrawnFigure()
                        .stroke(0.035, at(-0.6, 0.2), at(-0.35, 0.35), at(-0.1, 0.2), at(0.15, 0.35), at(0.45, 0.25))
                        .oval(at(0.5, 0.25), 0.09, 0.06));
        return all;
    }
}
