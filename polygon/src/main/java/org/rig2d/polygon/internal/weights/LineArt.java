package org.rig2d.polygon.internal.weights;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.core.NodeId;
import org.rig2d.polygon.internal.weights.BoneAssignment.Actor;

/** Finds the layers that are the line art of another: thin strokes that run round a fill of about their size. */
final class LineArt {
    /** The most thickness of the strokes, against the fill's. */
    private static final double THIN = 0.55;

    private static final double LEAST_LIKENESS = 0.5;
    /** How far the strokes may stand off the fill, in its longer side. */
    private static final double SLACK = 0.06;

    private LineArt() {}

    /** The fill of each layer of line art. No fill is itself line art. {@code actors} are in tree order. */
    static Map<NodeId, Actor> fills(List<Actor> actors) {
        double[] thickness =
                actors.stream().mapToDouble(actor -> actor.shape().thickness()).toArray();
        Map<NodeId, Actor> fills = new HashMap<>();
        for (int i = 0; i < actors.size(); i++) {
            Actor lines = actors.get(i);
            double best = 0;
            for (int j = 0; j < actors.size(); j++) {
                Actor fill = actors.get(j);
                double likeness = lines.shape().likeness(fill.shape());
                // Where two limbs lie on each other, its own fill is the one next below it.
                double worth = likeness * StrictMath.pow(0.8, j < i ? i - j : j - i + 1);
                if (worth > best
                        && likeness >= LEAST_LIKENESS
                        && thickness[i] < THIN * thickness[j]
                        && liesOn(lines, fill)) {
                    best = worth;
                    fills.put(lines.id(), fill);
                }
            }
        }
        Map<NodeId, Actor> last = new HashMap<>();
        fills.forEach((lines, fill) -> {
            Actor at = fill;
            for (Actor next = fill; next != null; next = fills.get(next.id())) {
                at = next;
            }
            last.put(lines, at);
        });
        return last;
    }

    private static boolean liesOn(Actor lines, Actor fill) {
        return Objects.equals(lines.line().get(0).parent(), fill.line().get(0).parent())
                && (fill.isShown() || !lines.isShown())
                && lines.side() * fill.side() >= 0
                && lines.shape().shareOn(fill.shape(), SLACK * fill.shape().extent()) >= 0.7
                && fill.shape().shareOn(lines.shape(), SLACK * fill.shape().extent()) >= 0.5;
    }
}
