package org.rig2d.core.internal.curve;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Value;

/**
 * A deform between two keys is a weighted sum of four arrays: the two keys, and either their neighbours (cubic) or their
 * tangents (Hermite). This gives the weights.
 */
public final class DeformCurve {
    public static final int BEFORE = 0;
    public static final int FROM = 1;
    public static final int TO = 2;
    public static final int AFTER = 3;

    private final TrackCurve curve;

    public DeformCurve(TrackCurve curve) {
        this.curve = curve;
    }

    /** Whether the terms before and after count at all. */
    public boolean hasOuterTerms(int segment) {
        Interpolation how = curve.interpolationAfter(segment);
        return how == Interpolation.CUBIC || how == Interpolation.HERMITE;
    }

    public float weight(int segment, int term, double u) {
        if (!hasOuterTerms(segment)) {
            float share = (float) (curve.value(segment, 0, u) - segment);
            return term == TO ? share : term == FROM ? 1 - share : 0;
        }
        double eased = curve.eased(segment, u);
        double before = term == BEFORE ? 1 : 0;
        double from = term == FROM ? 1 : 0;
        double to = term == TO ? 1 : 0;
        double after = term == AFTER ? 1 : 0;
        double span = curve.span(segment);
        return (float)
                (curve.interpolationAfter(segment) == Interpolation.CUBIC
                        ? TrackCurve.catmullRom(before, from, to, after, eased)
                        : TrackCurve.hermite(from, before * span, to, after * span, eased));
    }

    public Value.Deform term(int segment, int term) {
        List<Key> keys = curve.keys();
        if (curve.interpolationAfter(segment) == Interpolation.HERMITE && (term == BEFORE || term == AFTER)) {
            Floats tangent = term == BEFORE
                    ? keys.get(segment).tangentOut()
                    : keys.get(segment + 1).tangentIn();
            return new Value.Deform(tangent.size() % 2 == 0 ? tangent : Floats.EMPTY, List.of());
        }
        return (Value.Deform) keys.get(Math.max(0, Math.min(keys.size() - 1, segment + term - FROM)))
                .value();
    }

    Value.Deform sample(int segment, float time) {
        float[] sum = new float[0];
        Map<Ref, TreeMap<Integer, Vec2>> corrections = new LinkedHashMap<>();
        for (int term = BEFORE; term <= AFTER; term++) {
            float weight = weight(segment, term, curve.share(segment, time));
            if (weight == 0) {
                continue;
            }
            Value.Deform deform = term(segment, term);
            sum = Arrays.copyOf(sum, Math.max(sum.length, deform.numbers().size()));
            for (int i = 0; i < deform.numbers().size(); i++) {
                sum[i] += weight * deform.numbers().get(i);
            }
            for (Value.Correction each : deform.corrections()) {
                TreeMap<Integer, Vec2> offsets = corrections.computeIfAbsent(each.bone(), bone -> new TreeMap<>());
                for (int i = 0; i < each.vertices().size(); i++) {
                    offsets.merge(
                            each.vertices().get(i), each.offsets().point(i).times(weight), Vec2::plus);
                }
            }
        }
        return new Value.Deform(
                Floats.of(sum),
                corrections.entrySet().stream()
                        .map(entry -> new Value.Correction(
                                entry.getKey(),
                                Ints.of(entry.getValue().keySet()),
                                Floats.ofPoints(List.copyOf(entry.getValue().values()))))
                        .toList());
    }
}
