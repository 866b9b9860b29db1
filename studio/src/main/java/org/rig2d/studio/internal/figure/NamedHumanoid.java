package org.rig2d.studio.internal.figure;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.HumanoidJoints;
import org.rig2d.studio.internal.shape.HumanoidJoints.Extremity;
import org.rig2d.studio.internal.shape.MedialPath;
import org.rig2d.studio.internal.shape.MedialTree;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;
import org.rig2d.studio.internal.shape.SkeletonPlan;

/** Finds a humanoid's joints where its named parts overlap, and says which bones move each part. */
final class NamedHumanoid {
    private static final List<String> TRUNK = List.of("Hips", "Spine", "Chest");

    /** The slope of a leg that is drawn in mid-stride. */
    private static final float STRIDING = 0.45f;

    private final FigureArt art;
    private final Map<NodeId, List<String>> cast = new LinkedHashMap<>();

    private NamedHumanoid(FigureArt art) {
        this.art = art;
    }

    /** Null unless the names give two legs and something above them; or if those seem to be two of four, unless {@code anyway}. */
    static @Nullable FigureBinding of(FigureArt art, boolean anyway) {
        NamedHumanoid figure = new NamedHumanoid(art);
        List<FigurePart> trunk = art.trunk();
        boolean hasLegs = Stream.of(-1, 1)
                .allMatch(side -> !figure.parts(side, Role.UPPER_LEG, Role.LEG, Role.LOWER_LEG, Role.FOOT)
                        .isEmpty());
        if (trunk.isEmpty() || !hasLegs) {
            return null;
        }
        Bounds body = FigurePart.silhouette(trunk).bounds();
        boolean lying = body.width() > 1.2f * body.height()
                && FigurePart.silhouette(art.shown(Role::isLeg)).bounds().width() > 0.6f * body.width();
        return lying && !anyway && art.shown(Role::isArm).isEmpty() ? null : figure.fit(trunk);
    }

    private FigureBinding fit(List<FigurePart> trunk) {
        Bounds body = FigurePart.silhouette(trunk).bounds();
        List<FigurePart> head = art.shown(Role.HEAD);
        List<FigurePart> necks = art.shown(Role.NECK);
        boolean allHead = head.isEmpty() || head.equals(trunk);
        Vec2 top = new Vec2(body.center().x(), body.maxY());
        Bounds skull = allHead ? body : FigurePart.silhouette(head).bounds();
        Vec2 neck =
                allHead ? body.center().lerp(top, 0.3) : joint(necks.isEmpty() ? resting(head, trunk) : necks, trunk);
        Vec2 crown = new Vec2(skull.center().x(), skull.maxY());
        Extremity leftLeg = limb(-1, false, body.center(), body);
        Extremity rightLeg = limb(1, false, body.center(), body);
        Vec2 pelvis = pelvis(leftLeg, rightLeg, neck);
        Extremity left = limb(-1, true, neck, body);
        Extremity right = limb(1, true, neck, body);
        float reach = 0.95f * Math.max(leftLeg.length(), pelvis.distance(neck));
        Extremity leftArm = gripping(-1, left, right, reach);
        Extremity rightArm = gripping(1, right, left, reach);
        leftLeg = butted(-1, leftLeg);
        rightLeg = butted(1, rightLeg);
        pelvis = pelvis(leftLeg, rightLeg, neck);
        SkeletonPlan plan = new HumanoidJoints(
                        pelvis, neck, crown, body.width() / 2, skull.width() / 2, leftArm, rightArm, leftLeg, rightLeg)
                .plan();
        if (!necks.isEmpty() && !allHead) {
            Vec2 nod = joint(head, necks);
            plan = plan.withBones(Lists.map(
                    plan.bones(),
                    bone -> bone.name().equals("Neck")
                            ? bone.between(neck, nod)
                            : bone.name().equals("Head") ? bone.between(nod, crown) : bone));
        }
        for (FigurePart piece : art.pieces()) {
            switch (piece.role()) {
                case TORSO, CLOTHES -> cast.put(piece.id(), TRUNK);
                case HIPS -> cast.put(piece.id(), List.of("Hips"));
                case NECK -> cast.put(piece.id(), List.of("Neck"));
                case COLLAR -> cast.put(piece.id(), List.of("Chest"));
                case HEAD, EYES, NOSE, MOUTH, JAW, HAT ->
                    cast.put(piece.id(), List.of(head.equals(trunk) ? "Hips" : "Head"));
                default -> {}
            }
        }
        return new FigureBinding(plan, cast);
    }

    private static Vec2 pelvis(Extremity leftLeg, Extremity rightLeg, Vec2 neck) {
        return leftLeg.root().lerp(rightLeg.root(), 0.5).lerp(neck, 0.08);
    }

    /** An arm whose last layer is far too long has what it holds painted on it. That is the hand's, and does not bend. */
    private Extremity gripping(int side, Extremity arm, Extremity other, float reach) {
        boolean compares = other.nature() == Nature.FREE && other.length() > 0.6f * reach;
        float usual = compares ? other.length() : reach;
        if (arm.nature() != Nature.FREE || !parts(side, Role.HAND).isEmpty() || arm.length() < 1.3f * usual) {
            return arm;
        }
        List<FigurePart> lower = parts(side, Role.LOWER_ARM, Role.ARM, Role.UPPER_ARM);
        MedialPath trail = trail(lower, arm.root());
        trail = trail.from(trail.nearest(arm.root()));
        boolean jointed = lower.stream().map(FigurePart::role).distinct().count() > 1;
        float wrist = Math.min(
                0.85f * trail.length(), Math.max(0.85f * usual, jointed ? 1.7f * trail.nearest(arm.middle()) : 0));
        return new Extremity(
                arm.root(),
                jointed ? arm.middle() : trail.at(trail.joint(0, wrist)),
                trail.at(wrist),
                arm.end(),
                arm.radius(),
                Nature.LADEN);
    }

    /** The axis of some parts, from the end that is nearer to a point. */
    private static MedialPath trail(List<FigurePart> parts, Vec2 near) {
        MedialPath axis = MedialTree.axisOf(FigurePart.silhouette(parts));
        return axis.start().distance(near) < axis.end().distance(near) ? axis : axis.reversed();
    }

    /** A skull that does not reach the trunk rests on it by its jaw. */
    private List<FigurePart> resting(List<FigurePart> head, List<FigurePart> trunk) {
        boolean reaches = pivot(head) != null || FigurePart.covers(trunk, FigurePart.meeting(head, trunk));
        return reaches ? head : art.shown(Role.HEAD, Role.JAW);
    }

    /** Those that show, unless the whole limb is a hidden arm. */
    private List<FigurePart> parts(int side, Role... roles) {
        boolean hidden = roles[0].isArm()
                && art.shown(Role::isArm).stream()
                        .noneMatch(piece -> piece.name().side() == side);
        return Lists.filter(
                hidden ? art.pieces() : art.shown(),
                piece -> piece.name().side() == side && List.of(roles).contains(piece.role()));
    }

    /** The part's own pivot, or else where it meets the part that it hangs from. */
    private static Vec2 joint(List<FigurePart> part, List<FigurePart> parent) {
        Vec2 pivot = pivot(part);
        return pivot != null ? pivot : FigurePart.meeting(part, parent);
    }

    private static @Nullable Vec2 pivot(List<FigurePart> part) {
        return part.stream()
                .map(FigurePart::pivot)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** A plain "arm" is the whole of one, unless a forearm or an upper arm is named too: then it is the other half. */
    private Extremity limb(int side, boolean arm, Vec2 anchor, Bounds body) {
        Role upperRole = arm ? Role.UPPER_ARM : Role.UPPER_LEG;
        Role wholeRole = arm ? Role.ARM : Role.LEG;
        Role lowerRole = arm ? Role.LOWER_ARM : Role.LOWER_LEG;
        Role endRole = arm ? Role.HAND : Role.FOOT;
        boolean wholeIsLower =
                !parts(side, upperRole).isEmpty() && parts(side, lowerRole).isEmpty();
        List<FigurePart> upper = wholeIsLower ? parts(side, upperRole) : parts(side, upperRole, wholeRole);
        upper = arm && upper.isEmpty() ? parts(side, Role.SHOULDER) : upper;
        List<FigurePart> lower = parts(side, wholeIsLower ? wholeRole : lowerRole);
        List<FigurePart> end = parts(side, endRole);
        String prefix = side < 0 ? "Left" : "Right";
        List<String> bones = (arm
                        ? Stream.of("UpperArm", "LowerArm", "Hand")
                        : Stream.of("UpperLeg", "LowerLeg", "Foot"))
                .map(name -> prefix + name)
                .toList();
        for (FigurePart piece : art.pieces()) {
            if (piece.name().side() == side
                    && (arm ? piece.role().isArm() : piece.role().isLeg())) {
                boolean isLower = piece.role() == lowerRole || (wholeIsLower && piece.role() == wholeRole);
                boolean isPad = piece.role() == Role.SHOULDER && !upper.contains(piece);
                int first = piece.role() == endRole ? 2 : isLower ? 1 : 0;
                int last = first == 0 && (isPad || !lower.isEmpty()) ? 0 : first < 2 && !end.isEmpty() ? 1 : 2;
                cast.put(piece.id(), bones.subList(first, last + 1));
            }
        }
        if (upper.isEmpty() && lower.isEmpty()) {
            Vec2 shoulder = Vec2.of(body.center().x() - 0.4 * side * body.width(), anchor.y() - 0.1 * body.height());
            return floating(end, arm ? shoulder : null, body);
        }
        Extremity limb = measured(upper, lower, end, arm, anchor);
        Vec2 span = limb.wrist().minus(limb.root());
        if (!arm
                && lower.isEmpty()
                && Math.abs(span.x()) > STRIDING * Math.abs(span.y())
                && span.length() > 0.6f * body.height()
                && new Clump(upper).slenderness() < 6) {
            // The top of such a leg is cut to fit the body, and would swing out as a spike about any lower joint.
            Vec2 hip = Objects.requireNonNullElse(pivot(upper), new Clump(upper).top());
            return new Extremity(
                    hip, hip.lerp(limb.wrist(), 0.5), limb.wrist(), limb.end(), limb.radius(), limb.nature());
        }
        // An upper arm alone goes on behind the body, or into the other arm's layer.
        boolean stump = arm
                && parts(side, wholeRole, lowerRole, endRole).isEmpty()
                && !parts(-side, lowerRole, wholeRole).isEmpty();
        return stump || (arm && art.limb(Role::isArm, side).isEmpty()) ? limb.withNature(Nature.FUSED) : limb;
    }

    /** A thigh that ends at the edge of the trunk turns about the middle of that end, or its corners would swing out. */
    private Extremity butted(int side, Extremity leg) {
        List<FigurePart> upper = parts(side, Role.UPPER_LEG);
        upper = upper.isEmpty() ? parts(side, Role.LEG) : upper;
        if (upper.isEmpty()
                || pivot(upper) != null
                || leg.wrist().y() >= leg.root().y()) {
            return leg;
        }
        Clump thigh = new Clump(upper);
        Clump trunk = new Clump(art.trunk());
        Vec2 up = leg.root().minus(leg.wrist());
        Vec2 hip = thigh.end(up.times(1 / up.length()));
        boolean butts =
                thigh.within(trunk) * thigh.length < 0.3f * thigh.width() && trunk.distance(hip) < 0.6f * thigh.width();
        return butts ? new Extremity(hip, leg.middle(), leg.wrist(), leg.end(), leg.radius(), leg.nature()) : leg;
    }

    /** A limb with no art, or with only a hand or a foot that floats. */
    private static Extremity floating(List<FigurePart> end, @Nullable Vec2 shoulder, Bounds body) {
        Vec2 down = new Vec2(0, -0.15f * body.height());
        if (end.isEmpty()) {
            Vec2 root = Objects.requireNonNull(shoulder);
            return Extremity.straight(
                    root, root.plus(down.times(4)), root.plus(down.times(5)), 0.1f * body.width(), Nature.FUSED);
        }
        Bounds box = FigurePart.silhouette(end).bounds();
        Vec2 root = shoulder != null
                ? box.center().lerp(shoulder, Math.min(1, 2.5f * box.height() / shoulder.distance(box.center())))
                : new Vec2(box.center().x(), Math.max(body.minY() + 0.25f * body.height(), box.maxY() + box.height()));
        return Extremity.straight(
                root, box.center(), new Vec2(box.center().x(), box.minY()), box.height() / 2, Nature.FREE);
    }

    private static Extremity measured(
            List<FigurePart> upper, List<FigurePart> lower, List<FigurePart> end, boolean arm, Vec2 anchor) {
        List<FigurePart> first = upper.isEmpty() ? lower : upper;
        List<FigurePart> above = lower.isEmpty() ? upper : lower;

        Vec2 root = pivot(first);
        Vec2 near = root != null
                ? root
                : end.isEmpty() && above.equals(first)
                        ? anchor
                        : FigurePart.silhouette(first).centroid();
        MedialPath whole =
                trail(Stream.of(upper, lower, end).flatMap(List::stream).toList(), near);
        MedialPath trail = root == null ? FigurePart.fromJoint(whole) : whole.from(whole.nearest(root));
        Extremity guess = arm ? Extremity.arm(trail) : Extremity.leg(trail);
        Vec2 wrist = end.isEmpty() ? guess.wrist() : joint(end, above);
        Vec2 middle = above.equals(first) ? trail.at(trail.joint(0, trail.nearest(wrist))) : joint(lower, upper);
        Vec2 tip = arm || end.isEmpty() ? guess.end() : toe(end, wrist, guess.end());
        return new Extremity(root == null ? guess.root() : root, middle, wrist, tip, guess.radius(), guess.nature());
    }

    /** The end of the sole that is further from the ankle. A leg's axis may as well end at the heel. */
    private static Vec2 toe(List<FigurePart> foot, Vec2 ankle, Vec2 otherwise) {
        Bounds box = FigurePart.silhouette(foot).bounds();
        float ahead = box.center().x() - ankle.x();
        return box.width() < box.height() || Math.abs(ahead) < 0.06f * box.width()
                ? otherwise
                : new Vec2(
                        box.center().x() + Math.copySign(0.45f * box.width(), ahead),
                        box.minY() + 0.15f * box.height());
    }
}
