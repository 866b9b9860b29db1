package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.MedialPath;
import org.rig2d.studio.internal.shape.MedialTree;
import org.rig2d.studio.internal.shape.PlannedBone;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;
import org.rig2d.studio.internal.shape.ShapeSkeleton;
import org.rig2d.studio.internal.shape.SkeletonPlan;

/** Hangs the parts that have no bone yet from the parts that they overlap. What sticks out gets a chain. */
final class Attachments {
    private final FigureArt art;
    private final Map<NodeId, List<String>> cast;
    private final Map<NodeId, List<Vec2>> points = new HashMap<>();
    private SkeletonPlan plan;

    private Attachments(FigureArt art, FigureBinding start) {
        this.art = art;
        plan = start.plan();
        cast = new LinkedHashMap<>(start.bones());
    }

    /** A creature whose body is the part of that name, or else the largest. */
    static FigureBinding creature(FigureArt art) {
        List<FigurePart> named = art.shown(Role.TORSO);
        FigurePart body = Collections.max(
                named.isEmpty() ? art.shown() : named,
                Comparator.comparingDouble(piece -> piece.silhouette().area()));
        SkeletonPlan plan = ShapeSkeleton.of(List.of(body.picture()), false);
        List<String> bones = Lists.map(plan.bones(), PlannedBone::name);
        return completed(art, new FigureBinding(plan, Map.of(body.id(), bones)));
    }

    static FigureBinding completed(FigureArt art, FigureBinding start) {
        Attachments attachments = new Attachments(art, start);
        List<FigurePart> waiting = new ArrayList<>(
                Lists.filter(art.pieces(), piece -> !start.bones().containsKey(piece.id())));
        Set<NodeId> touching = new HashSet<>();
        List<FigurePart> fresh = attachments.rigged();
        while (!waiting.isEmpty()) {
            // Outward from what is rigged, so that a claw hangs from its arm and not from the body.
            for (FigurePart piece : waiting) {
                List<FigurePart> others = fresh;
                if (attachments.pointsOf(piece).stream().anyMatch(point -> FigurePart.covers(others, point))) {
                    touching.add(piece.id());
                }
            }
            FigurePart next = waiting.stream()
                    .max(Comparator.comparing((FigurePart piece) -> touching.contains(piece.id()))
                            .thenComparingDouble(piece ->
                                    piece.bounds().width() * piece.bounds().height()))
                    .orElseThrow();
            waiting.remove(next);
            attachments.attach(next);
            fresh = next.shown() ? List.of(next) : List.of();
        }
        return new FigureBinding(attachments.plan, attachments.cast);
    }

    private List<FigurePart> rigged() {
        return Lists.filter(art.shown(), piece -> cast.containsKey(piece.id()));
    }

    private List<Vec2> pointsOf(FigurePart piece) {
        return points.computeIfAbsent(piece.id(), id -> piece.points());
    }

    private void attach(FigurePart piece) {
        List<Vec2> own = pointsOf(piece);
        if (plan.humanoid() && held(piece, own)) {
            return;
        }
        List<FigurePart> hosts = Lists.filter(rigged(), host -> suits(piece.role(), host.role()));
        FigurePart host = Collections.max(
                hosts.isEmpty() ? rigged() : hosts,
                Comparator.comparingDouble(
                        other -> covered(own, other) - 0.001 * other.center().distance(piece.center())));
        Vec2 pivot = piece.pivot();
        Vec2 joint = own.isEmpty()
                ? piece.center()
                : pivot != null ? pivot : FigurePart.meeting(List.of(piece), List.of(host));
        List<String> hostBones = Objects.requireNonNull(cast.get(host.id()));
        String parent = hostBones.stream()
                .min(Comparator.comparingDouble(name -> plan.bone(name).distance(joint)))
                .orElseThrow();
        long inside = covered(own, host);
        boolean sticksOut = inside > 0 && inside < (plan.humanoid() ? 0.35 : 0.6) * own.size();
        boolean rigid = piece.role() == Role.PROP || piece.role() == Role.THING || !piece.shown();
        boolean unnamedLimb =
                sticksOut && !rigid && (!plan.humanoid() || Clump.of(piece).slenderness() > 2);
        if (own.isEmpty() || !(piece.role().dangles() || unnamedLimb)) {
            // What lies on a part that bends, such as a stripe, bends with it.
            cast.put(piece.id(), inside > 0.9 * own.size() && piece.role() == Role.NONE ? hostBones : List.of(parent));
            return;
        }
        MedialPath axis = MedialTree.axisOf(piece.silhouette());
        MedialPath outward = axis.start().distance(joint) < axis.end().distance(joint) ? axis : axis.reversed();
        MedialPath trail = outward.from(Math.min(outward.nearest(joint), 0.5 * outward.length()));
        if (trail.length() < 1e-3 * piece.bounds().height()) {
            cast.put(piece.id(), List.of(parent));
            return;
        }
        int before = plan.bones().size();
        plan = plan.withLimb(parent, boneName(piece), trail);
        List<String> chain = Lists.map(plan.bones().subList(before, plan.bones().size()), PlannedBone::name);
        if (piece.role().dangles()) {
            plan = plan.withNature(chain.subList(chain.size() - 1, chain.size()), Nature.SPRINGY);
        }
        cast.put(piece.id(), chain);
    }

    /** Gives a prop that lies in a hand to that hand alone. Whatever reaches well out of a hand is one. */
    private boolean held(FigurePart piece, List<Vec2> own) {
        boolean named = piece.role() == Role.PROP || piece.role() == Role.THING;
        if (own.isEmpty() || !(named || piece.role() == Role.NONE)) {
            return false;
        }
        Clump prop = Clump.of(piece);
        Vec2 grip = piece.pivot();
        ToDoubleFunction<String> gap = side -> {
            PlannedBone hand = plan.bone(side + "Hand");
            Vec2 palm = hand.head().lerp(hand.tip(), 0.5);
            return plan.bone(side + "UpperArm").nature() == Nature.FUSED
                    ? Double.POSITIVE_INFINITY
                    : (grip == null ? prop.distance(palm) : grip.distance(palm))
                            + 0.01 * prop.middle.distance(palm)
                            + (plan.bone(side + "UpperArm").nature() == Nature.LADEN ? 0.5 * hand.radius() : 0);
        };
        String side = gap.applyAsDouble("Left") < gap.applyAsDouble("Right") ? "Left" : "Right";
        PlannedBone hand = plan.bone(side + "Hand");
        float forearm = plan.bone(side + "LowerArm").length();
        boolean reachesOut = prop.length > forearm
                && rigged().stream()
                        .allMatch(other -> covered(own, other) < (other.role().isArm() ? 0.5 : 0.35) * own.size());
        if (gap.applyAsDouble(side) > (named ? hand.length() + 0.5f * forearm : hand.radius())
                || !(named || reachesOut)) {
            return false;
        }
        cast.put(piece.id(), List.of(hand.name()));
        plan = piece.shown() ? plan.withNature(List.of(side + "UpperArm"), Nature.LADEN) : plan;
        return true;
    }

    private static long covered(List<Vec2> points, FigurePart part) {
        return points.stream()
                .filter(point -> FigurePart.covers(List.of(part), point))
                .count();
    }

    private static boolean suits(Role part, Role host) {
        return part.isOnHead() ? host == Role.HEAD : part != Role.TAIL || host == Role.TORSO || host == Role.HIPS;
    }

    private static String boneName(FigurePart piece) {
        String word = piece.name().word().isEmpty() ? "limb" : piece.name().word();
        String side = piece.name().side() == 0 ? "" : piece.name().side() < 0 ? "Left" : "Right";
        return side + word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }
}
