package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.polygon.internal.editing.Sides;
import org.rig2d.studio.internal.shape.AnimalFit;
import org.rig2d.studio.internal.shape.AnimalLimb;
import org.rig2d.studio.internal.shape.AnimalOutline;
import org.rig2d.studio.internal.shape.PlannedBone;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;
import org.rig2d.studio.internal.shape.Silhouette;
import org.rig2d.studio.internal.shape.SkeletonPlan;

/** Reads an animal's layers: which make up each leg and each wing, whatever they are called, and which is its body. */
final class AnimalLayers {
    private FigureArt art;
    private final FigurePart body;
    private final Map<AnimalLimb, List<FigurePart>> legs = new LinkedHashMap<>();
    private final Map<AnimalLimb, List<FigurePart>> wings = new LinkedHashMap<>();

    AnimalLayers(FigureArt art) {
        this.art = art;
        List<FigurePart> named = art.shown(Role.TORSO, Role.HIPS);
        List<FigurePart> unnamed = art.shown(Role.NONE);
        body = Collections.max(
                !named.isEmpty() ? named : !unnamed.isEmpty() ? unnamed : art.shown(),
                Comparator.comparingDouble(piece -> Clump.of(piece).area));
        if (art.shown().size() > 1) {
            findLegs();
            for (Clump wing : Clump.gathered(
                    Lists.filter(
                            art.shown(Role.WING),
                            piece -> piece != body
                                    && AnimalKind.named(piece.name().word()) == AnimalKind.BIRD),
                    (small, large) -> small.pieces.get(0).name().side()
                                    == large.pieces.get(0).name().side()
                            && small.area < 0.4f * large.area
                            && small.touches(large, 0))) {
                wings.put(wing(wing), wing.pieces);
            }
        }
    }

    /** Each layer that stands on the ground is a foot, and each layer above goes to the leg whose top it meets best. */
    private void findLegs() {
        Clump trunk = Clump.of(body);
        Bounds all = art.bounds();
        List<Clump> links = art.shown(role -> role.isLeg() || role.isArm() || role == Role.NONE).stream()
                .filter(piece -> piece != body)
                .map(Clump::of)
                .filter(link -> link.area < 0.7f * trunk.area
                        && link.middle.y()
                                < trunk.middle.y() + (link.role() == Role.NONE ? 0 : 0.3f * trunk.bounds.height())
                        && (link.role() != Role.NONE || link.within(trunk) < 0.85f))
                .sorted(Comparator.comparingDouble(link -> link.bounds.minY()))
                .toList();
        float low = all.minY() + Math.max(0.06f * all.height(), 0.35f * (trunk.bounds.minY() - all.minY()));
        List<List<Clump>> columns = new ArrayList<>();
        for (Clump link : links) {
            boolean grounded = link.bounds.minY() < low;
            Vec2 end = link.nearest(new Vec2(link.middle.x(), link.bounds.minY()));
            List<Clump> leg = columns.stream()
                    .filter(column -> continues(column.get(column.size() - 1), link, grounded))
                    .min(Comparator.comparingDouble(column -> {
                        Clump top = column.get(column.size() - 1);
                        return top.top().distance(end) / all.height() + 0.02 * Math.abs(depth(top) - depth(link));
                    }))
                    .orElse(null);
            if (leg != null) {
                leg.add(link);
            } else if (grounded) {
                columns.add(new ArrayList<>(List.of(link)));
            }
        }
        columns.stream()
                .filter(column -> Clump.joined(column).bounds.minY() < trunk.bounds.minY() + 0.02f * all.height())
                .filter(column -> Clump.joined(column).bounds.width() < 0.7f * trunk.bounds.width())
                .forEach(column -> legs.put(leg(column), Clump.joined(column).pieces));
        if (legs.size() < 2) {
            legs.clear();
        }
    }

    /** A near and a far leg overlap too, but they are as tall as each other. */
    private static boolean continues(Clump below, Clump link, boolean grounded) {
        int side = below.pieces.get(0).name().side();
        int other = link.pieces.get(0).name().side();
        boolean sameSide = side == 0 || other == 0 || side == other;
        float taller = link.bounds.height() / below.bounds.height();
        return sameSide
                && link.touches(below, 0.3f * below.width())
                && (grounded
                        ? taller > 1.8f || taller < 0.55f
                        : link.bounds.maxY() > below.bounds.maxY() + 0.15f * link.bounds.height()
                                || link.area < 0.3f * below.area);
    }

    private int depth(Clump link) {
        return art.pieces().indexOf(link.pieces.get(0));
    }

    private AnimalLimb leg(List<Clump> column) {
        Clump whole = Clump.joined(column);
        Silhouette shape = FigurePart.silhouette(whole.pieces);
        Bounds box = whole.bounds;
        float radius = whole.area / box.height() / 2;
        DoubleFunction<Vec2> at = share -> {
            float y = (float) (box.minY() + share * box.height());
            Vec2 mean = Silhouette.mean(
                    Lists.filter(shape.points(), point -> Math.abs(point.y() - y) < 0.05f * box.height()));
            return new Vec2(mean == null ? whole.middle.x() : mean.x(), y);
        };
        double top = 1 - Math.min(0.25, radius / box.height());
        List<Clump> links = Lists.filter(column, link -> link.length > 0.2f * box.height());
        boolean shod =
                links.size() > 2 || (links.size() == 2 && links.get(0).bounds.height() < 0.3f * box.height());
        Vec2 ankle = shod ? FigurePart.meeting(links.get(0).pieces, links.get(1).pieces) : at.apply(0.18);
        int shin = shod ? 1 : 0;
        Vec2 knee = links.size() > shin + 1
                ? FigurePart.meeting(links.get(shin).pieces, links.get(shin + 1).pieces)
                : at.apply((top + 0.18) / 2);
        boolean stub = links.size() < 2 && box.height() < 3 * radius;
        List<Vec2> joints = List.of(at.apply(stub ? 0.7 : top), knee, stub ? at.apply(0.5) : ankle, at.apply(0));
        return new AnimalLimb(joints, radius, stub, depth(column.get(0)));
    }

    /** A wing that lies on the body is joined at its upper end, or else at the end that is nearer the head. */
    private AnimalLimb wing(Clump wing) {
        Clump trunk = Clump.of(body);
        Vec2 head = head();
        Vec2 shoulder = trunk.middle
                .plus(new Vec2(0, 0.2f * trunk.bounds.height()))
                .lerp(head == null ? trunk.middle : head, 0.35);
        Vec2 tip = wing.farthest(shoulder);
        Vec2 end = wing.within(trunk) > 0.5f
                ? wing.farthest(tip).lerp(tip, 0.15)
                : FigurePart.meeting(wing.pieces, List.of(body));
        Vec2 base = Objects.requireNonNullElse(wing.pieces.get(0).pivot(), end);
        return new AnimalLimb(List.of(base, base.lerp(tip, 0.5), tip), wing.width() / 2, false, depth(wing));
    }

    private @Nullable Vec2 head() {
        List<FigurePart> heads = Lists.filter(art.shown(Role.HEAD), piece -> piece != body);
        List<FigurePart> face = heads.isEmpty() ? art.shown(Role.EYES, Role.NOSE, Role.MOUTH) : heads;
        return face.isEmpty() ? null : new Clump(face).middle;
    }

    /** With the copies that {@link #bound} has made. */
    FigureArt art() {
        return art;
    }

    int legCount() {
        return legs.size();
    }

    /** Without what will hang from it on chains of its own. Null if there is no one figure. */
    @Nullable
    AnimalOutline outline() {
        List<FigurePart> core = Lists.filter(
                art.shown(),
                piece -> piece == body
                        || !(piece.role() == Role.PROP || piece.role().dangles())
                        || (piece.role() == Role.TAIL && legs.isEmpty() && wings.isEmpty()));
        return AnimalOutline.of(
                Lists.map(core, FigurePart::picture),
                new AnimalOutline.Known(List.copyOf(legs.keySet()), List.copyOf(wings.keySet()), head()));
    }

    /** Gives each layer the bones that lie in it, a limb's only those of the limb, and hangs the others from them. */
    FigureBinding bound(AnimalFit fit) {
        fit.copies().forEach((copy, drawn) -> {
            Vec2 shift = copy.base().minus(drawn.base());
            int side = Sides.of(Objects.requireNonNull(fit.limbs().get(copy)).get(0));
            int before = art.pieces().size();
            for (FigurePart piece : legs.getOrDefault(drawn, List.of(body))) {
                art = art.withFarCopy(
                        piece,
                        side,
                        point -> piece != body || drawn.holds(point),
                        new Affine(1, 0, 0, 1, shift.x(), shift.y()));
            }
            legs.put(copy, art.pieces().subList(before, art.pieces().size()));
        });
        SkeletonPlan plan = fit.plan();
        Map<NodeId, List<String>> cast = new LinkedHashMap<>();
        List<PlannedBone> free = new ArrayList<>(Lists.filter(
                plan.bones(),
                bone -> bone.nature() != Nature.BURIED || bone.name().endsWith("Foot")));
        fit.limbs().forEach((limb, names) -> {
            List<FigurePart> pieces = legs.getOrDefault(limb, wings.getOrDefault(limb, List.of()));
            List<PlannedBone> own = Lists.filter(free, bone -> !pieces.isEmpty() && names.contains(bone.name()));
            pieces.forEach(piece ->
                    cast.put(piece.id(), pieces.size() == 1 ? Lists.map(own, PlannedBone::name) : within(piece, own)));
            free.removeAll(own);
        });
        PlannedBone head = plan.find("Head");
        List<FigurePart> heads = Lists.filter(art.pieces(), piece -> piece.role() == Role.HEAD && piece != body);
        if (head != null && !heads.isEmpty() && free.size() > 1) {
            heads.forEach(piece -> cast.put(piece.id(), List.of(head.name())));
            free.remove(head);
        }
        Clump trunk = Clump.of(body);
        for (FigurePart piece : art.shown(Role.NONE, Role.TORSO, Role.HIPS, Role.NECK, Role.TAIL)) {
            if (piece != body
                    && !cast.containsKey(piece.id())
                    && Clump.of(piece).within(trunk) < 0.6f
                    && free.stream().anyMatch(bone -> holds(piece, bone))) {
                cast.put(piece.id(), within(piece, free));
            }
        }
        boolean alone = Clump.of(body).area > 0.8f * new Clump(art.shown()).area;
        cast.put(body.id(), alone ? Lists.map(free, PlannedBone::name) : within(body, free));
        return Attachments.completed(art, new FigureBinding(plan, cast));
    }

    /** The bones whose middles lie in a layer, or else the nearest. */
    private static List<String> within(FigurePart piece, List<PlannedBone> bones) {
        List<PlannedBone> inside = Lists.filter(bones, bone -> holds(piece, bone));
        return Lists.map(
                inside.isEmpty()
                        ? List.of(Collections.min(
                                bones, Comparator.comparingDouble(bone -> bone.distance(piece.center()))))
                        : inside,
                PlannedBone::name);
    }

    private static boolean holds(FigurePart piece, PlannedBone bone) {
        return FigurePart.covers(List.of(piece), bone.head().lerp(bone.tip(), 0.5));
    }
}
