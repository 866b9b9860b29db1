package org.rig2d.studio.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ObjDoubleConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
final class FootFaults {
    /** All of a leg's length. A sole that is no higher than this is on the ground. */
    private static final double DOWN = 0.025;

    private static final double SLIDES = 0.15;
    private static final double SINKS = 0.12;
    /** How far below the soles the rig's origin may lie and still be the ground. */
    private static final double ORIGIN = 0.25;

    /** Of the rig's size. Less does not show, however short the legs. */
    private static final double NOTICED = 0.03;

    /** Clips in which the game lifts the figure, or it does not stand on its feet. */
    private static final Pattern OFF_ITS_FEET = Pattern.compile(
            "(?i)(?<![a-z])(jump|leap|fall|fly|air|hover|swim|climb|hang|ledge|wall|slid|skat|dash|roll|die|dying|dea[dt]|spawn)");

    private static final double FRAME = 1 / 30.0;
    private static final int MOST_FRAMES = 300;

    /** {@code art} has the foot's vertices by polygon, and {@code ground} is the height that it stands at. */
    private record Foot(Node bone, Map<Integer, int[]> art, double leg, double ground) {}

    /** {@code soles} has the points of a foot in each frame. */
    private record Walked(Clip clip, Foot foot, List<List<Vec2>> soles, boolean travels) {
        double floor() {
            return soles.stream().mapToDouble(FootFaults::lowest).min().orElseThrow();
        }
    }

    private final RigAsset asset;
    private final double size;
    private final List<Walked> walked = new ArrayList<>();
    private final List<Foot> feet = new ArrayList<>();

    FootFaults(RigAsset asset) {
        this.asset = asset;
        Document document = asset.document();
        Pose setup = asset.setupPose();
        size = RigChecker.sizeOf(setup);
        List<Node> named = BoneNames.feet(document);
        for (Node bone : named) {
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
            double leg = legOf(setup, bone, named);
            if (leg > 0 && !art.isEmpty()) {
                feet.add(new Foot(bone, art, leg, lowest(points(setup, art, Vec2.ZERO))));
            }
        }
    }

    /** Up to the bone that both legs hang from, but no more than three bones. */
    private static double legOf(Pose setup, Node foot, List<Node> feet) {
        Document document = setup.document();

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

    void play(Clip clip) {
        int frames = (int) Math.round(clip.length() / FRAME);
        if (feet.isEmpty()
                || frames > MOST_FRAMES
                || OFF_ITS_FEET.matcher(clip.name()).find()) {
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
                walked.add(new Walked(clip, foot, paths.get(i), Math.abs(travel.x()) > SLIDES * foot.leg));
            }
        }
    }

    /** Hands over each fault in the clips that were played, with how bad it is. */
    void find(ObjDoubleConsumer<Problem> found) {
        double soles = feet.stream().mapToDouble(Foot::ground).min().orElse(0);
        // A setup pose may float, and then the ground is where most clips start.
        double[] starts = walked.stream()
                .collect(Collectors.toMap(each -> each.clip.name(), each -> lowest(each.soles.get(0)), Math::min))
                .values()
                .stream()
                .mapToDouble(height -> height)
                .sorted()
                .toArray();
        double usual = starts.length < 2 ? soles : Math.min(soles, starts[starts.length / 2]);
        for (Walked each : walked) {
            sinking(each, usual > 0 && usual < ORIGIN * each.foot.leg ? 0 : usual, found);
            if (Math.min(Math.abs(each.floor() - each.foot.ground), Math.abs(each.floor() - usual))
                    < SINKS * each.foot.leg) {
                sliding(each, found);
            }
        }
    }

    private void sinking(Walked walk, double ground, ObjDoubleConsumer<Problem> found) {
        for (int frame = 0; frame < walk.soles.size(); frame++) {
            double depth = ground - lowest(walk.soles.get(frame));
            if (depth > Math.max(SINKS * walk.foot.leg, NOTICED * size)) {
                found.accept(problem(Problem.Kind.FOOT_SINKS, walk, "sinks into the ground", depth, frame), depth);
            }
        }
    }

    /** With no travel, only a loop's foot that never lifts is judged: the speed of a walk on the spot is not known. */
    private void sliding(Walked walk, ObjDoubleConsumer<Problem> found) {
        List<List<Vec2>> path = walk.soles;
        double down = walk.floor() + (walk.travels ? 1 : 2) * DOWN * walk.foot.leg;
        if (!walk.travels
                && (walk.clip.loopMode() == LoopMode.NONE || path.stream().anyMatch(sole -> lowest(sole) > down))) {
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
                boolean touches = Math.max(now.get(i).y(), before.get(i).y()) < down;
                slip = touches && !(Math.abs(slip) < Math.abs(moved)) ? moved : slip;
            }
            slid = Double.isNaN(slip) ? 0 : slid + slip;
            least = Double.isNaN(slip) ? 0 : Math.min(least, slid);
            most = Double.isNaN(slip) ? 0 : Math.max(most, slid);
            if (most - least > Math.max(SLIDES * walk.foot.leg, NOTICED * size)) {
                found.accept(
                        problem(Problem.Kind.FOOT_SLIDES, walk, "slides on the ground", most - least, frame),
                        most - least);
            }
        }
    }

    private Problem problem(Problem.Kind kind, Walked walk, String how, double distance, int frame) {
        float time = (float) Math.min(walk.clip.length(), frame * FRAME);
        String clip = walk.clip.name();
        String message = "'%s' %s by %s of the rig's size %s"
                .formatted(walk.foot.bone.name(), how, Wording.percent(distance / size), Wording.moment(clip, time));
        return Problem.of(kind, walk.foot.bone.id(), message).in(clip, time);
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
