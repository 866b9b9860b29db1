package org.rig2d.export.internal.godot;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Vec2;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.MaskCuts;
import org.rig2d.export.internal.bake.MaskCuts.Corner;
import org.rig2d.export.internal.bake.RecordedPose;
import org.rig2d.export.internal.bake.Recording;
import org.rig2d.export.internal.bake.SampledCurve;

/** What masks leave of a polygon through all clips, as the frames of a Polygon2D that rides on one bone. */
final class CutPolygon {
    /** Points in the bone's space, their UVs, and convex loops of them. */
    record Frame(float[] points, float[] uvs, List<List<Integer>> loops) {
        private boolean isLike(Frame other) {
            return loops.equals(other.loops)
                    && near(points, other.points, SampledCurve.VERTEX_TOLERANCE)
                    && near(uvs, other.uvs, 2e-5f);
        }

        private static boolean near(float[] a, float[] b, float tolerance) {
            return IntStream.range(0, a.length).allMatch(i -> Math.abs(a[i] - b[i]) <= tolerance);
        }
    }

    private final List<Frame> frames = new ArrayList<>();

    /** The moments at which it is not whole, with their frames; -1 where nothing is left. */
    private final Map<RecordedPose, Integer> frameAt = new IdentityHashMap<>();

    CutPolygon(BakedRig rig, MaskCuts cuts, int node, int bone, Predicate<RecordedPose> shows) {
        Consumer<RecordedPose> cut = moment -> {
            List<List<Corner>> left = shows.test(moment) && moment.color(node).a() > 0 ? cuts.left(node, moment) : null;
            if (left != null && (left.isEmpty() || moment.world(bone).determinant() == 0)) {
                frameAt.put(moment, -1);
            } else if (left != null) {
                Frame frame = frameOf(left, moment.world(bone).inverse());
                if (frames.isEmpty() || !frame.isLike(frames.get(frames.size() - 1))) {
                    frames.add(frame);
                }
                frameAt.put(moment, frames.size() - 1);
            }
        };
        cut.accept(rig.still());
        for (Recording clip : rig.recordings()) {
            // A frame lasts for its tick, which keeps the file small.
            for (int i = 0; i < clip.moments().size(); i++) {
                RecordedPose moment = clip.moments().get(i);
                Integer held = i % clip.steps() == 0
                        ? null
                        : frameAt.get(clip.moments().get(i - 1));
                if (held != null && shows.test(moment)) {
                    frameAt.put(moment, held);
                } else {
                    cut.accept(moment);
                }
            }
        }
    }

    List<Frame> frames() {
        return frames;
    }

    boolean isWhole(RecordedPose moment) {
        return !frameAt.containsKey(moment);
    }

    /** -1 if it is whole, or nothing is left. */
    int frameAt(RecordedPose moment) {
        return frameAt.getOrDefault(moment, -1);
    }

    private static Frame frameOf(List<List<Corner>> pieces, Affine toBone) {
        Map<Floats, Integer> corners = new LinkedHashMap<>();
        List<List<Integer>> loops = pieces.stream()
                .map(piece -> piece.stream()
                        .map(corner -> corners.computeIfAbsent(
                                Floats.of(
                                        (float) corner.x(), (float) corner.y(), (float) corner.u(), (float) corner.v()),
                                first -> corners.size()))
                        .distinct()
                        .toList())
                .toList();
        float[] points = new float[2 * corners.size()];
        float[] uvs = new float[points.length];
        corners.forEach((corner, index) -> {
            Vec2 point = toBone.apply(corner.point(0));
            points[2 * index] = point.x();
            points[2 * index + 1] = point.y();
            uvs[2 * index] = corner.get(2);
            uvs[2 * index + 1] = corner.get(3);
        });
        return new Frame(points, uvs, loops);
    }
}
