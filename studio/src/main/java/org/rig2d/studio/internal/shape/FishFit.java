package org.rig2d.studio.internal.shape;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

/** Fits a level body that narrows to a waist at one end, and spreads again into a tail fin. */
public final class FishFit {
    private static final int SLICES = 40;

    private FishFit() {}

    public static AnimalFit of(AnimalOutline outline, int wanted) {
        Bounds box = outline.bounds;
        float[] low = new float[SLICES];
        float[] high = new float[SLICES];
        Arrays.fill(low, box.maxY());
        Arrays.fill(high, box.minY());
        for (Vec2 point : outline.shape.points()) {
            int slice = Math.min(SLICES - 1, (int) ((point.x() - box.minX()) / box.width() * SLICES));
            low[slice] = Math.min(low[slice], point.y());
            high[slice] = Math.max(high[slice], point.y());
        }
        IntToDoubleFunction depth = slice -> Math.max(outline.shape.cell, high[slice] - low[slice]);
        // How much deeper the fin is than the waist, for a tail on the left and on the right.
        double[] flare = new double[2];
        int[] waist = {SLICES / 5, SLICES - 1 - SLICES / 5};
        for (int end = 0; end < 2; end++) {
            double fin = 0;
            double body = IntStream.range(SLICES / 3, 2 * SLICES / 3)
                    .mapToDouble(depth)
                    .max()
                    .orElseThrow();
            for (int i = 0; i < 0.45 * SLICES; i++) {
                int slice = end == 0 ? i : SLICES - 1 - i;
                double ratio = Math.min(fin, body) / depth.applyAsDouble(slice);
                if (ratio > Math.max(1, flare[end]) && depth.applyAsDouble(slice) < 0.65 * body) {
                    flare[end] = ratio;
                    waist[end] = slice;
                }
                fin = Math.max(fin, depth.applyAsDouble(slice));
            }
        }
        double evidence = 2 * (Math.min(2, Math.max(1, flare[0])) - Math.min(2, Math.max(1, flare[1])))
                + 0.6 * outline.faceSide(box.center().x())
                + 2 * (outline.middle().x() - box.center().x()) / box.width();
        int facing = AnimalOutline.facing(wanted, evidence);
        int end = facing > 0 ? 0 : 1;
        IntFunction<Vec2> centre =
                slice -> new Vec2(box.minX() + (slice + 0.5f) * box.width() / SLICES, (low[slice] + high[slice]) / 2);
        Vec2 nose = centre.apply(facing > 0 ? SLICES - 3 : 2);
        Vec2 narrow = centre.apply(waist[end]);
        Vec2 tip = centre.apply(facing > 0 ? Math.min(1, waist[0] - 1) : Math.max(SLICES - 2, waist[1] + 1));
        Vec2 pivot = new Vec2(nose.lerp(narrow, 0.45).x(), outline.middle().y());
        SkeletonPlan plan = new SkeletonPlan(false, List.of(), List.of())
                .withChain("", List.of("Body"), List.of(pivot, nose), outline.radius, Nature.FREE)
                .withChain(
                        "Body",
                        List.of("Body_1", "Body_2", "TailFin"),
                        List.of(pivot, pivot.lerp(narrow, 0.5), narrow, tip),
                        box.height() / 2,
                        Nature.FREE);
        boolean finned = flare[end] > 1.25
                && box.width() > 0.88f * box.height()
                && outline.radius > 0.08f * box.width()
                && Math.abs(narrow.y() - pivot.y()) < 0.8f * outline.radius;
        Map<String, List<String>> doubts = new LinkedHashMap<>();
        if (wanted == 0 && Math.abs(evidence) < 0.3) {
            doubts.put(AnimalFit.FACING_UNSURE, List.of("TailFin"));
        }
        // A tail that hangs beside the rump is no fin: that is joined to the body along the axis.
        boolean solid = outline.shape.contains(narrow)
                && outline.column(narrow).length() > 0.6 * depth.applyAsDouble(waist[end]);
        boolean level = Math.abs(tip.y() - narrow.y()) < 1.3f * outline.radius;
        boolean headed = outline.symmetry() < 0.89f
                && (flare[end] > 2.2 && outline.solidity() > 0.72f
                        || facing * outline.faceSide(narrow.lerp(nose, 0.4).x()) >= 0);
        // Outflung limbs leave much of the hull empty, and fins do not.
        boolean compact = outline.solidity() > 0.65f;
        boolean afloat = compact
                && outline.footing() < 0.12f
                && (outline.stance().legs().isEmpty() || outline.stance().pointed());
        AnimalFit.Likeness likeness = !finned
                ? AnimalFit.Likeness.NONE
                : !solid || !level || !headed || outline.footing() > 0.35f
                        ? afloat ? AnimalFit.Likeness.LIKELY : AnimalFit.Likeness.FAINT
                        : compact
                                        && flare[end] > 1.5
                                        && flare[1 - end] < 1.25
                                        && outline.footing() < 0.22f
                                        && outline.stance().legs().size() < 3
                                ? AnimalFit.Likeness.CLEAR
                                : AnimalFit.Likeness.FAIR;
        return new AnimalFit(plan, facing, likeness, Map.of(), doubts);
    }
}
