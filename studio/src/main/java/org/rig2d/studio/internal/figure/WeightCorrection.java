package org.rig2d.studio.internal.figure;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.studio.internal.shape.PlannedBone;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;
import org.rig2d.studio.internal.shape.SkeletonPlan;

/**
 * Corrects the smooth weights of a figure in one piece with what its skeleton knows. Smoothness alone lets a thin arm dent
 * a large body, and lets a shin rock a planted heel.
 */
final class WeightCorrection {
    /** What is left of a limb's pull far from it. It is not nothing, for what a hand holds has no other bone. */
    private static final float FAINT = 0.04f;

    /** The most half widths from hip to ankle of a leg that shows no knee. */
    private static final float STUBBY = 3.2f;

    private static final String TRUNK = "Hips|Spine|Chest|Neck|Head|Body.*";

    private WeightCorrection() {}

    static Document of(EditablePolygon part, Figure figure, FigureBones armature) {
        SkeletonPlan plan = figure.plan();
        Affine toWorld = Placements.rest(part.document()).world(part.owner());
        List<Vec2> places = IntStream.range(0, part.count())
                .mapToObj(vertex -> toWorld.apply(part.mesh().position(vertex)))
                .toList();
        Map<NodeId, float[]> weights = new LinkedHashMap<>();
        part.mesh()
                .bones()
                .forEach(bone ->
                        weights.put(Objects.requireNonNull(bone.bone().id()), bone.denseWeights(places.size())));
        if (plan.humanoid()) {
            for (String side : List.of("Left", "Right")) {
                hold(plan, side, places, name -> weights.get(armature.id(name)), weights.values());
            }
        }
        for (PlannedBone bone : plan.bones()) {
            float[] own = weights.get(armature.id(bone.name()));
            boolean trunk = bone.name().matches(TRUNK);
            Vec2 back =
                    bone.parent().matches(TRUNK) ? bone.head().minus(bone.tip()).times(1 / bone.length()) : Vec2.ZERO;
            for (int vertex = 0; own != null && !trunk && vertex < own.length; vertex++) {
                Vec2 place = places.get(vertex);
                // Nor does a limb pull at what is behind its joint.
                float outside = Math.max(
                        bone.distance(place) - bone.radius(),
                        1.5f * place.minus(bone.head()).dot(back));
                float reach = 1.2f * bone.radius() + 0.02f * figure.bounds().height();
                own[vertex] *= 1 - (1 - FAINT) * ramp(outside / reach);
            }
            float[] shin = bone.name().endsWith("Foot") ? weights.get(armature.id(bone.parent())) : null;
            if (own != null
                    && shin != null
                    && plan.bone(bone.parent()).head().y() > bone.head().y() + bone.radius()) {
                for (int vertex = 0; vertex < own.length; vertex++) {
                    float moved = shin[vertex]
                            * ramp(0.6f + (bone.head().y() - places.get(vertex).y()) / (1.5f * bone.radius()));
                    shin[vertex] -= moved;
                    own[vertex] += moved;
                }
            }
        }
        if (plan.humanoid()) {
            for (String side : List.of("Left", "Right")) {
                shear(plan, side, places, name -> weights.get(armature.id(name)));
            }
        }
        for (int vertex = 0; vertex < places.size(); vertex++) {
            float sum = 0;
            for (float[] bone : weights.values()) {
                sum += bone[vertex];
            }
            for (float[] bone : weights.values()) {
                bone[vertex] = sum > 0 ? bone[vertex] / sum : 0;
            }
        }
        float[] head = plan.humanoid() ? weights.get(armature.id("Head")) : null;
        if (head != null) {
            stiffenHead(plan, places, head, weights.values());
        }
        Document tidied = part.with(part.mesh()
                .withBones(part.mesh().bones().stream()
                        .map(bone -> bone.withDenseWeights(
                                Objects.requireNonNull(weights.get(bone.bone().id()))))
                        .toList()));
        return WeightEdits.prune(tidied, part.owner(), Ints.EMPTY, 0.005f, 4, part.sizes());
    }

    /** What only an arm moves, and lies beyond its wrist or clear of it, is held: the hand alone has it, so it cannot bend. */
    private static void hold(
            SkeletonPlan plan,
            String side,
            List<Vec2> places,
            Function<String, float @Nullable []> weightsOf,
            Collection<float[]> all) {
        float[] upper = weightsOf.apply(side + "UpperArm");
        float[] lower = weightsOf.apply(side + "LowerArm");
        float[] hand = weightsOf.apply(side + "Hand");
        if (upper == null
                || lower == null
                || hand == null
                || plan.bone(side + "Hand").nature() != Nature.LADEN) {
            return;
        }
        PlannedBone forearm = plan.bone(side + "LowerArm");
        for (int vertex = 0; vertex < hand.length; vertex++) {
            Vec2 place = places.get(vertex);
            float clear = Math.min(plan.bone(side + "UpperArm").distance(place), forearm.distance(place));
            float held = ramp((upper[vertex] + lower[vertex] + hand[vertex] - 0.6f) / 0.25f)
                    * ramp((lower[vertex] + hand[vertex] - 0.5f) / 0.25f)
                    * ramp(clear / forearm.radius() - 1.5f);
            give(held, vertex, hand, all);
        }
    }

    /** A knee would fold a stubby leg, so that leans and squashes as a whole between the hips and its foot. */
    private static void shear(
            SkeletonPlan plan, String side, List<Vec2> places, Function<String, float @Nullable []> weightsOf) {
        float[] hips = weightsOf.apply("Hips");
        float[] thigh = weightsOf.apply(side + "UpperLeg");
        float[] shin = weightsOf.apply(side + "LowerLeg");
        float[] foot = weightsOf.apply(side + "Foot");
        PlannedBone upper = plan.bone(side + "UpperLeg");
        Vec2 leg = plan.bone(side + "Foot").head().minus(upper.head());
        if (hips == null || thigh == null || shin == null || foot == null || leg.length() > STUBBY * upper.radius()) {
            return;
        }
        for (int vertex = 0; vertex < foot.length; vertex++) {
            float all = thigh[vertex] + shin[vertex] + foot[vertex];
            foot[vertex] = all
                    * ramp(0.1f + 0.8f * places.get(vertex).minus(upper.head()).dot(leg) / leg.dot(leg));
            hips[vertex] += all - foot[vertex];
            thigh[vertex] = 0;
            shin[vertex] = 0;
        }
    }

    /** A face does not bend with the spine, nor follow an arm that starts beside it. */
    private static void stiffenHead(SkeletonPlan plan, List<Vec2> places, float[] own, Collection<float[]> all) {
        PlannedBone head = plan.bone("Head");
        Vec2 centre = head.tip().lerp(head.head(), Math.min(0.5, head.radius() / head.length()));
        List<PlannedBone> limbs =
                Lists.filter(plan.bones(), bone -> !bone.name().matches(TRUNK) && bone.nature() != Nature.FUSED);
        for (int vertex = 0; vertex < own.length; vertex++) {
            Vec2 place = places.get(vertex);
            float out = place.distanceToSegment(centre, head.head().lerp(centre, 0.8)) / head.radius();
            // What is beside the head, and was given none of it, is something else.
            float share = ramp((place.y() - plan.bone("Neck").head().y()) / (0.25f * head.radius()))
                    * Math.max(ramp(10 * (1.2f - out)), ramp(4 * (1.3f - out)) * ramp(own[vertex] / 0.2f));
            for (PlannedBone limb : limbs) {
                share *= ramp(limb.distance(place) / limb.radius() - 1.2f);
            }
            give(share, vertex, own, all);
        }
    }

    private static void give(float share, int vertex, float[] to, Collection<float[]> all) {
        for (float[] bone : all) {
            bone[vertex] *= 1 - share;
        }
        to[vertex] += share;
    }

    private static float ramp(float share) {
        float within = Math.max(0, Math.min(1, share));
        return within * within * (3 - 2 * within);
    }
}
