package org.rig2d.studio.internal.shape;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.rig2d.core.Vec2;

/**
 * The axis of an upright figure.
 *
 * @param path the cells from its base to the middle of its head
 * @param neck the place on {@code trail} where the head starts; negative if the outline shows none
 */
record Trunk(List<Integer> path, MedialPath trail, float neck) {
    /** The head is the high, thick place that a straight way leads up to. A raised arm is thin and off to one side. */
    static Trunk above(MedialTree tree, int base, float crotch) {
        float height = tree.bounds.height();
        float axis = (tree.at(base).x() + tree.at(tree.root).x()) / 2;
        int head = tree.root;
        double most = Double.NEGATIVE_INFINITY;
        for (int tip : Stream.concat(Stream.of(tree.root), tree.tips.stream()).toList()) {
            List<Integer> path = tree.path(base, tip);
            MedialPath trail = tree.trail(path);
            float aside = 0;
            for (int i = 0; i < path.size(); i++) {
                Vec2 at = tree.at(path.get(i));
                float radius = tree.radius(path.get(i));
                aside = Math.max(aside, Math.abs(at.x() - axis));
                double detour = trail.placeOf(i) - at.distance(trail.start());
                double score = at.y() + radius + 1.5 * Math.min(radius, 0.12 * height) - 1.2 * aside - 0.5 * detour;
                if (score > most) {
                    most = score;
                    head = path.get(i);
                }
            }
        }
        List<Integer> path = tree.path(base, head);
        MedialPath trail = tree.trail(path);
        // Over long legs, a narrowing that is this low is the waist.
        float waist = Math.min(crotch + 0.75f * (crotch - tree.bounds.minY()), tree.bounds.minY() + 0.7f * height);
        float from = trail.best(0, trail.length(), place -> trail.at(place).y() >= waist ? 1 : 0);
        float neck = neckOf(trail, from, height);
        return new Trunk(path, trail, neck >= 0 || height < 1.15f * tree.bounds.width() ? neck : step(tree, trail));
    }

    /** With no neck drawn, the head starts where the outline steps: out to a large head, or in from the shoulders to a small one. */
    private static float step(MedialTree tree, MedialPath trail) {
        float height = tree.bounds.height();
        DoubleUnaryOperator sharpness = place -> {
            Vec2 at = trail.at(place);
            float over = tree.bounds.maxY() - at.y();
            DoubleUnaryOperator width = rise ->
                    tree.shape.runThrough(at.plus(Vec2.of(0, rise * height))).length();
            double below = width.applyAsDouble(-0.02);
            double above = width.applyAsDouble(0.02);
            if (over > 0.35f * height
                    && over < 0.8f * height
                    && below > 0.15f * height
                    && at.y() > trail.start().y() + 0.1f * height) {
                return width.applyAsDouble(0.11) / Math.max(below, 0.8 * width.applyAsDouble(-0.1));
            }
            boolean round = over > 0.1f * height && over < 0.35f * height && over > 0.75 * above && over < 2 * above;
            return round ? width.applyAsDouble(-0.07) / Math.max(above, width.applyAsDouble(0.06)) : 0;
        };
        float place = trail.best(0, trail.length(), sharpness);
        return sharpness.applyAsDouble(place) > 1.3 ? place : -1;
    }

    /** The deepest narrowing between two thicker places, or else where a thin body enters a round head. */
    private static float neckOf(MedialPath trail, float from, float height) {
        float length = trail.length();
        float head = trail.radius(length);
        // Of a waist and a neck that narrow alike, the higher is the neck.
        float narrow = trail.best(from, length, s -> -narrowing(trail, s) + 0.35 * s / length);
        if (narrowing(trail, narrow) < 0.85
                && trail.radius(narrow) < 0.9f * trail.from(narrow).greatestRadius()) {
            float limit = 1.1f * trail.radius(narrow);
            return trail.best(narrow, Math.max(narrow, length - head), s -> trail.radius(s) <= limit ? s : -1);
        }
        float chin = length - 1.1f * head;
        return chin > 0.08f * height && trail.radius(chin) < 0.8f * head ? chin : -1;
    }

    private static double narrowing(MedialPath trail, double place) {
        return trail.radius(place)
                / Math.min(
                        trail.part(0, place).greatestRadius(), trail.from(place).greatestRadius());
    }

    boolean hasNeck() {
        return neck >= 0;
    }

    float headRadius() {
        return hasNeck() ? trail.from(neck).greatestRadius() : trail.radius(trail.length());
    }

    /** Half the width of what is below the neck. */
    float girth() {
        return trail.part(0, hasNeck() ? neck : trail.length()).greatestRadius();
    }

    Vec2 crown() {
        return trail.end().plus(new Vec2(0, 0.9f * trail.radius(trail.length())));
    }

    /** The place on the axis that is level with a height. */
    float level(float y) {
        return trail.best(0, trail.length(), s -> -Math.abs(trail.at(s).y() - y));
    }
}
