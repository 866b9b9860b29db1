package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.PlannedBone;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;
import org.rig2d.studio.internal.shape.Silhouette;
import org.rig2d.studio.internal.shape.SkeletonPlan;
import org.rig2d.studio.internal.shape.Slit;

/** One picture of a figure seen from the side, whose near leg hides the far one, with a copy of that leg behind it. */
record HiddenLeg(FigureArt art, FigureBinding binding) {
    private static final int CELLS = 160;
    private static final List<String> LEG = List.of("UpperLeg", "LowerLeg", "Foot");

    /** Null unless the legs were only guessed, and the outline has one ankle over a foot that points to one side. */
    static @Nullable HiddenLeg in(FigureArt art, FigureBinding guessed) {
        SkeletonPlan plan = guessed.plan();
        if (!plan.humanoid()
                || art.pieces().size() != 1
                || plan.bone("LeftFoot").nature() != Nature.FUSED) {
            return null;
        }
        FigurePart piece = art.pieces().get(0);
        Silhouette shape = Silhouette.of(List.of(piece.picture()), CELLS);
        Bounds box = shape.bounds();
        float height = box.height();
        float ground = box.minY();
        Vec2 hips =
                plan.bone("LeftUpperLeg").head().lerp(plan.bone("RightUpperLeg").head(), 0.5);
        List<Slit> rows = new ArrayList<>();
        Slit below = new Slit(hips, hips);
        for (int percent = 2; percent <= 22; percent++) {
            below = above(shape, below, ground + 0.01f * percent * height);
            if (below == null || (percent < 5 && shape.gapAt(below.from().y()) != null)) {
                return null;
            }
            rows.add(below);
        }
        Slit sole = rows.get(0);
        Slit ankle = sole;
        for (Slit row : rows) {
            ankle = row.length() < 0.9f * ankle.length() ? row : ankle;
        }
        float left = ankle.from().x() - sole.from().x();
        float right = sole.to().x() - ankle.to().x();
        float toe = Math.max(left, right);
        float rise = ankle.from().y() - ground;
        // A robe with a train narrows all the way up, and two shoes from the front stick out on both sides.
        if (rise > 0.17f * height
                || ankle.length() > 0.27f * height
                || toe < Math.max(0.05f * height, 0.5f * ankle.length())
                || Math.min(left, right) > 0.4f * toe) {
            return null;
        }
        float width = ankle.length();
        float x = ankle.from().lerp(ankle.to(), 0.5).x();
        Vec2 hip = new Vec2(x, Math.max(hips.y(), ground + 2 * rise));
        Vec2 heel = new Vec2(x, ground + 0.6f * rise);
        List<Vec2> joints = List.of(
                hip,
                hip.lerp(heel, 0.5),
                heel,
                new Vec2((right > left ? sole.to() : sole.from()).x(), ground + 0.02f * height));
        // A haunch bends as what is thick does, though the ankle under it is thin.
        float radius = Math.max(width, 0.8f * rows.get(rows.size() - 1).length()) / 2;
        SkeletonPlan paired = plan.withBones(Lists.map(plan.bones(), bone -> {
            int at = LEG.indexOf(bone.name().replaceFirst("Left|Right", ""));
            return at < 0
                    ? bone
                    : new PlannedBone(
                            bone.name(), bone.parent(), joints.get(at), joints.get(at + 1), radius, Nature.FREE);
        }));
        // The copy ends in a round top, which turns unseen behind the body.
        boolean slim = rows.get(rows.size() - 1).length() < 1.5f * width;
        Vec2 top = slim ? hip : new Vec2(x, ground + rise + 0.3f * width);
        FigureArt doubled = art.withFarCopy(
                piece,
                right > left ? -1 : 1,
                point -> point.y() < ground + rise
                        || point.distanceToSegment(heel, top) < (slim && point.y() < top.y() ? 0.9f : 0.5f) * width,
                Affine.IDENTITY);
        List<String> far = Lists.map(LEG, name -> (right > left ? "Left" : "Right") + name);
        Map<NodeId, List<String>> bones = new LinkedHashMap<>();
        bones.put(piece.id(), Lists.filter(Lists.map(paired.bones(), PlannedBone::name), name -> !far.contains(name)));
        bones.put(doubled.pieces().get(1).id(), slim ? far : far.subList(2, 3));
        return new HiddenLeg(doubled, new FigureBinding(paired, bones));
    }

    /** The longest stretch of the shape at a height that lies over {@code row}. */
    private static @Nullable Slit above(Silhouette shape, Slit row, float y) {
        return IntStream.range(1, 8)
                .mapToObj(i -> new Vec2(row.from().lerp(row.to(), i / 8.0).x(), y))
                .filter(shape::contains)
                .map(shape::runThrough)
                .max(Comparator.comparingDouble(Slit::length))
                .orElse(null);
    }

    static FitDoubt doubt() {
        return new FitDoubt("only one leg shows, so the other is a copy of it", Lists.map(LEG, name -> "Right" + name));
    }
}
