package org.rig2d.studio.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.internal.figure.BoneNames;
import org.rig2d.studio.internal.strain.Carriers;

/** Plays a clip as a game does, moved by its root motion, and finds feet that slide on the ground or sink into it. */
final class Footing {
    /** All of a leg's length. A sole that is no higher than this is on the ground. */
    private static final double DOWN = 0.025;

    private static final double SLIDES = 0.15;
    private static final double SINKS = 0.12;
    /** How far below the soles the rig's origin may lie and still be the ground. */
    private static final double ORIGIN = 0.25;

    private static final double FRAME = 1 / 30.0;
    private static final int MOST_FRAMES = 300;

    /** {@code art} has the foot's vertices by polygon, and {@code ground} is the height that it stands at. */
    private record Foot(Node bone, Map<Integer, int[]> art, double leg, double ground) {}

    private final RigAsset asset;
    private final List<Foot> feet = new ArrayList<>();

    Footing(RigAsset asset) {
        this.asset = asset;
        Document document = asset.document();
        Pose setup = asset.setupPose();
        for (Node bone : BoneNames.feet(document)) {
            Map<Integer, int[]> art = new TreeMap<>();
            for (int node : setup.drawn()) {
                NodeId[] carriers = Carriers.of(setup, node);
                art.put(
                        node,
                        IntStream.range(0, carriers.length)
                                .filter(vertex -> document.isWithin(carriers[vertex], bone.id()))
                                .toArray());
            }
            art.values().removeIf(vertices -> vertices.length == 0);
            double leg = legOf(setup, bone);
            if (leg > 0 && !art.isEmpty()) {
                feet.add(new Foot(bone, art, leg, lowest(points(setup, art, Vec2.ZERO))));
            }
        }
    }

    /** Up to the bone that both legs hang from, but no more than three bones. */
    private static double legOf(Pose setup, Node foot) {
        Document document = setup.document();
        List<Node> feet = BoneNames.feet(document);
        double length = 0;
        Node below = foot;
        for (int i = 0; i < 3; i++) {
            Node above = document.parent(below.id());
            if (above == null
                    || !above.isBone()
                    || (i > 0 && feet.stream().allMatch(each -> document.isWithin(each.id(), above.id())))) {
                break;
            }
            length += setup.world(above.id())
                    .origin()
                    .distance(setup.world(below.id()).origin());
            below = above;
        }
        return length;
    }

    /** Hands over each fault, with how bad it is. */
    void find(Clip clip, ObjDoubleConsumer<Problem> found) {
        int frames = (int) Math.round(clip.length() / FRAME);
        if (feet.isEmpty() || frames > MOST_FRAMES) {
            return;
        }
        RigInstance instance = asset.instantiateStopped();
        instance.player().setLoopMode(LoopMode.NONE);
        instance.player().setSpeed(1);
        instance.player().play(clip.name());
        List<List<List<Vec2>>> paths = new ArrayList<>();
        feet.forEach(foot -> paths.add(new ArrayList<>()));
        Vec2 travel = Vec2.ZERO;
        for (int frame = 0; frame <= frames; frame++) {
            instance.update(frame == 0 ? 0 : FRAME);
            Vector2f step = instance.player().rootMotion(new Vector2f());
            travel = travel.plus(new Vec2(step.x, step.y));
            for (int i = 0; i < feet.size(); i++) {
                paths.get(i).add(points(instance.pose(), feet.get(i).art, travel));
            }
        }
        for (int i = 0; i < feet.size(); i++) {
            Foot foot = feet.get(i);
            // A clip that climbs or drops has no one ground.
            if (Math.abs(travel.y()) < DOWN * foot.leg) {
                sinking(foot, clip, paths.get(i), found);
                sliding(foot, clip, paths.get(i), Math.abs(travel.x()) > SLIDES * foot.leg, found);
            }
        }
    }

    private void sinking(Foot foot, Clip clip, List<List<Vec2>> path, ObjDoubleConsumer<Problem> found) {
        double soles = feet.stream().mapToDouble(Foot::ground).min().orElseThrow();
        double ground = soles > 0 && soles < ORIGIN * foot.leg ? 0 : soles;
        for (int frame = 0; frame < path.size(); frame++) {
            double depth = (ground - lowest(path.get(frame))) / foot.leg;
            if (depth > SINKS) {
                found.accept(
                        problem(Problem.Kind.FOOT_SINKS, foot, "sinks into the ground", depth, clip, frame), depth);
            }
        }
    }

    /** With no travel, only a loop's foot that never lifts is judged: the speed of a walk on the spot is not known. */
    private void sliding(
            Foot foot, Clip clip, List<List<Vec2>> path, boolean travels, ObjDoubleConsumer<Problem> found) {
        double floor = path.stream().mapToDouble(Footing::lowest).min().orElseThrow();
        double down = floor + DOWN * foot.leg;
        if (Math.abs(floor - foot.ground) > SINKS * foot.leg
                || !(travels
                        || (clip.loopMode() != LoopMode.NONE
                                && path.stream().allMatch(sole -> lowest(sole) < down + DOWN * foot.leg)))) {
            return;
        }
        double slid = 0;
        double least = 0;
        double most = 0;
        for (int frame = 1; frame < path.size(); frame++) {
            List<Vec2> before = path.get(frame - 1);
            List<Vec2> now = path.get(frame);
            // A foot that rolls has one point that stands still.
            double slip = Double.NaN;
            for (int i = 0; i < now.size() && now.size() == before.size(); i++) {
                double moved = now.get(i).x() - before.get(i).x();
                boolean touches =
                        Math.max(now.get(i).y(), before.get(i).y()) < (travels ? down : down + DOWN * foot.leg);
                slip = touches && !(Math.abs(slip) < Math.abs(moved)) ? moved : slip;
            }
            slid = Double.isNaN(slip) ? 0 : slid + slip;
            least = Double.isNaN(slip) ? 0 : Math.min(least, slid);
            most = Double.isNaN(slip) ? 0 : Math.max(most, slid);
            double share = (most - least) / foot.leg;
            if (share > SLIDES) {
                found.accept(
                        problem(Problem.Kind.FOOT_SLIDES, foot, "slides on the ground", share, clip, frame), share);
            }
        }
    }

    private static Problem problem(Problem.Kind kind, Foot foot, String how, double share, Clip clip, int frame) {
        float time = (float) Math.min(clip.length(), frame * FRAME);
        String message = "'%s' %s by %s of the leg's length %s"
                .formatted(foot.bone.name(), how, Wording.percent(share), Wording.moment(clip.name(), time));
        return Problem.of(kind, foot.bone.id(), message).in(clip.name(), time);
    }

    /** Of the art that shows. */
    private static List<Vec2> points(Pose pose, Map<Integer, int[]> art, Vec2 shift) {
        List<Vec2> points = new ArrayList<>();
        for (int node : pose.drawn()) {
            int[] vertices = art.get(node);
            if (vertices != null && pose.color(node).a() > 0.1f) {
                float[] xy = pose.vertices(node);
                for (int vertex : vertices) {
                    points.add(new Vec2(xy[2 * vertex], xy[2 * vertex + 1]).plus(shift));
                }
            }
        }
        return points;
    }

    private static double lowest(List<Vec2> points) {
        return points.stream().mapToDouble(Vec2::y).min().orElse(Double.POSITIVE_INFINITY);
    }
}
