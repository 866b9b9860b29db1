package org.rig2d.studio.internal.motion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.posed.MotionTake;

/** A humanoid's take, ready to be put on any humanoid rig. */
public final class MotionFit {
    /** The parts that are paired, by the names of the humanoid profile. */
    public static final List<String> PARTS = List.of(
            "LeftUpperArm",
            "LeftLowerArm",
            "LeftHand",
            "RightUpperArm",
            "RightLowerArm",
            "RightHand",
            "LeftUpperLeg",
            "LeftLowerLeg",
            "LeftFoot",
            "RightUpperLeg",
            "RightLowerLeg",
            "RightFoot",
            "Hips",
            "Head");

    static final int RATE = (int) Clip.DEFAULT_FRAME_RATE;
    private static final String NOTE = "humanoid";
    private static final int LONGEST_SECONDS = 600;

    /**
     * @param rig as it was given, but with a node for root motion if the clip needs one; the clip is not in it
     * @param from where the clip starts in the take, in seconds
     */
    public record Result(Document rig, Clip clip, boolean front, double from) {
        /** What was chosen, in a few words. */
        public String summary() {
            return String.format(
                    Locale.ROOT,
                    "%.2f to %.2f s from the %s, %s%d keys",
                    from,
                    from + clip.length(),
                    front ? "front" : "side",
                    clip.loopMode() == LoopMode.NONE ? "" : "as a loop, ",
                    clip.tracks().stream()
                            .mapToInt(track -> track.keys().size())
                            .sum());
        }
    }

    private final MotionTake take;
    private final Performer performer;
    private final Map<String, String> joints;

    /** Refuses a take that is no humanoid's. */
    public MotionFit(MotionTake take) {
        this.take = take;
        performer = new Performer(take);
        joints = Map.copyOf(performer.joints());
    }

    /** The name of the take's joint for each part that it has. */
    public Map<String, String> joints() {
        return joints;
    }

    /** The bone for each part, as far as the rig's names and shape tell. Empty if it has no two legs. */
    public static Map<String, NodeId> parts(Document rig) {
        RigSkeleton skeleton = RigSkeleton.of(rig);
        JointTree tree = skeleton.tree();
        Map<String, NodeId> parts = new LinkedHashMap<>();
        Puppet.parts(tree, BodyPlan.of(tree, true))
                .forEach((part, joint) -> parts.put(part, skeleton.bones.get(joint)));
        return parts;
    }

    /** As {@link #parts}, but for the pairs that the artist has chosen in the editor. */
    public static Map<String, NodeId> noted(Document rig) {
        Map<String, NodeId> parts = parts(rig);
        for (String part : PARTS) {
            String chosen = rig.editor().table(NOTE).text(part, "?");
            if (chosen.isEmpty()) {
                parts.remove(part);
            } else if (rig.contains(new NodeId(chosen))) {
                parts.put(part, new NodeId(chosen));
            }
        }
        return parts;
    }

    /** Notes the bone for a part in the rig; null is none. */
    public static Document paired(Document rig, String part, @Nullable NodeId bone) {
        return rig.withEditor(rig.editor()
                .with(NOTE, rig.editor().table(NOTE).with(part, bone == null ? "" : bone.text())));
    }

    /** Forgets what {@link #paired(Document, String, NodeId)} has noted. */
    public static Document unpaired(Document rig) {
        return rig.withEditor(rig.editor().with(NOTE, null));
    }

    /** Makes a clip for a rig whose bones for {@link #PARTS} are these. Only the upper legs must be there. */
    public Result on(Document rig, Map<String, NodeId> parts, MotionOptions options) {
        Puppet puppet = new Puppet(rig, parts, options.facing());
        double from = options.from();
        double to = end(options);
        boolean loops = options.loops(take);
        int steps = (int) Math.max(1, Math.round((to - from) * RATE));
        // Keys fall on whole frames, unless the take is short enough for that to change its pace.
        double seconds = steps < RATE / 3 && to > from ? to - from : (double) steps / RATE;
        List<Vector3d[]> frames = performer.frames(from, to, steps);
        if (loops && options.to() == null && !options.isWholeLoop(take)) {
            int[] cycle = LoopSearch.cycle(frames);
            from += seconds * cycle[0] / steps;
            seconds *= (double) (cycle[1] - cycle[0]) / steps;
            frames = frames.subList(cycle[0], cycle[1] + 1);
            Vector3d start = new Vector3d(frames.get(0)[Performer.TRAVEL]);
            frames.forEach(marks -> marks[Performer.TRAVEL].sub(start));
        }
        if (loops) {
            LoopSearch.close(frames);
        }
        return keyed(puppet, new Shot(performer, frames, options.view(), puppet.pointing != 0), from, seconds, loops);
    }

    /** Where the range ends in the take. Refuses one that is empty or too long. */
    public double end(MotionOptions options) {
        double from = options.from();
        double to = Math.min(take.seconds(), Objects.requireNonNullElse(options.to(), take.seconds()));
        if (!(from >= 0 && (from < to || (from == 0 && take.seconds() == 0)))) {
            throw new RigException(String.format(
                    Locale.ROOT,
                    "nothing of '%s' lies after %.2f s; it lasts %.2f s",
                    take.name(),
                    from,
                    take.seconds()));
        }
        if (to - from > LONGEST_SECONDS) {
            throw new RigException("'%s' lasts %d s, and the limit is %d; cut a range from it"
                    .formatted(take.name(), Math.round(to - from), LONGEST_SECONDS));
        }
        return to;
    }

    private Result keyed(Puppet puppet, Shot shot, double from, double seconds, boolean loops) {
        Document rig = puppet.rig;
        Node travel = Puppet.travel(rig);
        // Where root motion is taken from the hips, the travel stays in their keys.
        boolean inPlace = travel == null || !puppet.carriers.contains(travel.id());
        int[] legs = limbsFor(shot, Performer.LEG, puppet.legs.get(0), puppet.legs.get(1));
        Footwork footwork = new Footwork(shot, puppet, legs, (shot.count - 1) / seconds, loops, inPlace);
        UpperBody body = new UpperBody(shot, puppet);
        PoseKeys keys = new PoseKeys(puppet, shot.count, seconds, loops, !inPlace);
        int[] arms = limbsFor(shot, Performer.ARM, puppet.arms.get(0), puppet.arms.get(1));
        body.pose(keys, footwork.pelvis, arms);
        footwork.lift(body.sunk(keys));
        footwork.settle(body.tilt);
        body.pose(keys, footwork.pelvis, arms);
        LegKeys legKeys = new LegKeys(puppet);
        legKeys.pose(keys, footwork, body.tilt, shot.front);
        List<Track> tracks = new ArrayList<>(keys.tracks(legKeys.solved));
        tracks.addAll(legKeys.mixes(keys));
        if (Arrays.stream(footwork.travel).anyMatch(x -> x != 0)) {
            if (travel == null) {
                NodeEdits.Added added = NodeEdits.add(rig, rig.animatorNode().id(), "Travel");
                rig = added.document().withAnimator(rig.animator().withRootMotion(Ref.to(added.id())));
                travel = rig.node(added.id());
            }
            NodeId parent = travel.parent();
            Affine inParent =
                    parent == null ? Affine.IDENTITY : puppet.pose.world(parent).inverse();
            Vec2 start = travel.transform().position();
            tracks.add(keys.position(travel, i -> start.plus(inParent.applyToVector(Vec2.of(footwork.travel[i], 0)))));
        }
        Clip clip = Clip.of(take.name(), (float) seconds, loops ? LoopMode.LINEAR : LoopMode.NONE, tracks);
        return new Result(rig, clip, shot.front, from);
    }

    /** The performer's limbs for the puppet's left and right. From the front, places decide and not names. */
    private static int[] limbsFor(Shot shot, int pair, Puppet.@Nullable Member left, Puppet.@Nullable Member right) {
        boolean crossed = shot.front
                && left != null
                && right != null
                && shot.leftSide(pair) * (left.root().x() - right.root().x()) < 0;
        return crossed ? new int[] {pair + 4, pair} : new int[] {pair, pair + 4};
    }
}
