package org.rig2d.app.editor.deform;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.app.editor.mesh.DeformDrag;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.ClipValues;
import org.rig2d.app.editor.model.DrivenClips;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Posing;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.KeyEdits;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.play.Pose;

/**
 * "Fix this pose": moves what was sculpted at the playhead out of the open clip, into a corrective that the bent joint
 * drives. The pose at the playhead stays as it is.
 */
final class PoseFix {
    static final String TITLE = "Fix this pose";

    /** A joint that is turned less than this is not bent. */
    private static final double LEAST_BEND = Math.toRadians(5);

    /** A hundredth of a pixel. */
    private static final float LEAST_MOVE = 1e-4f;

    private final Editor editor;
    private final Clip open;
    private final float time;

    /** For each sculpted mesh, how it differs from what the clip would give without its key at the playhead. */
    private final Map<NodeId, float[]> sculpted = new LinkedHashMap<>();

    private Document work;

    private PoseFix(Editor editor, Clip open) {
        this.editor = editor;
        this.open = open;
        time = (float) editor.playback().time();
        work = editor.document();
    }

    static void run(Editor editor) {
        if (editor.playback().isPlaying()) {
            editor.playback().setPlaying(false);
        }
        // With auto-key off, a rig may have been posed before it has any clip.
        Clip open = Objects.requireNonNullElse(editor.playback().clip(), Clip.of("none", 1, LoopMode.NONE, List.of()));
        if (DrivenClips.all(editor.document()).stream()
                .anyMatch(drive -> drive.clip().name().equals(open.name()))) {
            throw new RigException(
                    "a driver plays '%s' already, so what you sculpt here is the fix".formatted(open.name()));
        }
        new PoseFix(editor, open).fix();
    }

    private void fix() {
        List<NodeId> art = editor.selection().isEmpty()
                ? work.nodes().stream()
                        .filter(node -> Shapes.isArt(node))
                        .map(Node::id)
                        .toList()
                : editor.selection().art();
        art.stream()
                .map(polygon -> DeformDrag.channel(editor, polygon))
                .distinct()
                .forEach(this::lift);
        if (sculpted.isEmpty()) {
            throw new RigException(
                    "nothing that is selected is sculpted at the playhead; bend a joint, and sculpt it first");
        }
        Node bone = joint();
        float bend = bend(bone);
        NodeId driver = driver(bone, bend);
        String name = correct(driver, bend);
        editor.commit(TITLE, work);
        editor.posing()
                .forget(sculpted.keySet().stream()
                        .map(polygon -> new Channel(polygon, Property.DEFORM))
                        .collect(Collectors.toSet()));
        editor.notices()
                .tell("In every clip, '%s' now brings in this shape as it bends to %d°. It is kept in the clip '%s'."
                        .formatted(bone.name(), Math.round(Math.toDegrees(bend)), name));
    }

    /** Takes a mesh's sculpting out of the clip: its loose change, or else its key at the playhead. */
    private void lift(Channel channel) {
        Posing.KeyState state = editor.posing().state(channel);
        if (!(editor.posing().value(channel) instanceof Value.Deform shown)
                || (state != Posing.KeyState.KEYED && state != Posing.KeyState.CHANGED)) {
            return;
        }
        NodeId polygon = channel.node();
        Document without = state == Posing.KeyState.KEYED
                ? KeyEdits.remove(work, open.name(), polygon, Property.DEFORM, time)
                : work;
        Floats base = deformAt(without, open.name(), polygon, time);
        float[] change = sum(shown.numbers(), base.toArray(), -1);
        if (isFlat(Floats.of(change))) {
            return;
        }
        sculpted.put(polygon, change);
        if (state == Posing.KeyState.CHANGED) {
            return;
        }
        Clip left = without.animator().clip(open.name());
        Track track = left.findTrack(polygon, Property.DEFORM);
        if (!shown.corrections().isEmpty()) {
            // An imported key's offsets for single bones are no part of the sculpting.
            work = KeyEdits.set(
                    work, open.name(), polygon, Property.DEFORM, time, new Value.Deform(base, shown.corrections()));
        } else if (track != null && track.keys().stream().allMatch(PoseFix::isRest)) {
            work = without.withAnimator(without.animator()
                    .withClip(left.withTracks(left.tracks().stream()
                            .filter(each -> !each.equals(track))
                            .toList())));
        } else {
            work = without;
        }
    }

    /** Of the bent joints that the sculpted art hangs on, a selected one, or else the nearest to the sculpting. */
    private Node joint() {
        Pose pose = editor.pose();
        Set<NodeId> bones = new HashSet<>();
        Vec2 sum = Vec2.ZERO;
        double total = 0;
        for (Map.Entry<NodeId, float[]> each : sculpted.entrySet()) {
            int index = pose.document().indexOf(each.getKey());
            Floats points = Floats.of(pose.vertices(index));
            Floats moves = Floats.of(each.getValue());
            for (int vertex = 0; vertex < Math.min(points.size(), moves.size()) / 2; vertex++) {
                float size = moves.point(vertex).length();
                if (size > LEAST_MOVE) {
                    sum = sum.plus(points.point(vertex).times(size));
                    total += size;
                    Set<Integer> own = PosedSkins.weights(pose, index, vertex).keySet();
                    own.forEach(
                            bone -> bones.add(pose.document().nodes().get(bone).id()));
                    if (own.isEmpty()) {
                        bones.add(boneAbove(each.getKey()));
                    }
                }
            }
        }
        Vec2 middle = sum.times(total > 0 ? 1 / total : 0);
        Predicate<Node> selected = node -> editor.selection().contains(node.id());
        return work.nodes().stream()
                .filter(node -> node.isBone() && Math.abs(bend(node)) >= LEAST_BEND)
                .filter(node -> bones.contains(node.id()) || bones.contains(node.parent()) || selected.test(node))
                .min(Comparator.<Node, Boolean>comparing(node -> !selected.test(node))
                        .thenComparingDouble(
                                node -> pose.world(node.id()).origin().distance(middle)))
                .orElseThrow(() -> new RigException(
                        "no joint of the sculpted art is bent; bend one, or select the bent bone as well"));
    }

    private NodeId boneAbove(NodeId polygon) {
        Node above = work.node(polygon);
        while (!above.isBone() && above.parent() != null) {
            above = work.node(above.parent());
        }
        return above.id();
    }

    /** How far a bone is turned from its setup pose, by keys or by IK. */
    private float bend(Node bone) {
        return Trig.wrap(
                editor.pose().local(bone.id()).angle() - bone.transform().angle());
    }

    /** The corrective that the bone has for bending this way, or a new one that ends at this bend. */
    private NodeId driver(Node bone, float bend) {
        float rest = bone.transform().angle();
        List<DrivenClips.Drive> drives = DrivenClips.all(work);
        for (DrivenClips.Drive drive : drives) {
            DriverSettings settings = drive.settings();
            if (drive.bone().id().equals(bone.id())
                    && settings.channel().isRotation()
                    && settings.mode() == LayerMode.ADDITIVE
                    && drive.modifier().enabled()
                    && drive.modifier().mix() == 1
                    && settings.from() == rest
                    && (settings.to() - rest) * bend > 0
                    && drive.clip().length() > 0
                    && drives.stream()
                                    .filter(other -> other.clip().equals(drive.clip()))
                                    .count()
                            == 1) {
                return drive.owner().id();
            }
        }
        Modifier.Kind kind = ModifierTypes.ALL.stream()
                .filter(ModifierType::playsClip)
                .findFirst()
                .orElseThrow()
                .kind();
        NodeEdits.Added added = ModifierEdits.add(work, kind, List.of(bone.id()));
        work = ModifierEdits.update(
                added.document(),
                added.id(),
                made -> made.withDriver(made.driver().withTo(rest + bend)));
        return added.id();
    }

    /** Adds the sculpting to the driver's clip, at the time of this bend, and gives that clip's name. */
    private String correct(NodeId driver, float bend) {
        DriverSettings range =
                Objects.requireNonNull(work.node(driver).modifier()).driver();
        Clip clip = work.animator().clip(range.clip());
        float share = bend / (range.to() - range.from());
        float at = Math.abs(share - 1) < 1e-4 ? clip.length() : share * clip.length();
        if (at > clip.length()) {
            // The clip grows to hold the key, and the range with it, so the earlier fixes keep their angles.
            work = ModifierEdits.update(work, driver, old -> old.withDriver(range.withTo(range.from() + bend)));
        }
        sculpted.forEach((polygon, change) -> {
            float[] offsets = sum(deformAt(work, clip.name(), polygon, at), change, 1);
            if (!KeyEdits.hasTrack(clip, polygon, Property.DEFORM)) {
                Clip now = work.animator().clip(clip.name());
                Track straight = Track.of(
                                Ref.to(polygon), Property.DEFORM, Key.of(0, Value.Deform.of(new float[offsets.length])))
                        .withInterpolation(Interpolation.LINEAR);
                work = work.withAnimator(work.animator()
                        .withClip(now.withTracks(Stream.concat(now.tracks().stream(), Stream.of(straight))
                                .toList())));
            }
            work = KeyEdits.set(work, clip.name(), polygon, Property.DEFORM, at, Value.Deform.of(offsets));
        });
        return clip.name();
    }

    private static Floats deformAt(Document document, String clip, NodeId polygon, float time) {
        Value value = ClipValues.of(
                document, document.animator().findClip(clip), document.node(polygon), Property.DEFORM, time);
        return value == null ? Floats.EMPTY : value.numbers();
    }

    private static float[] sum(Floats first, float[] second, int sign) {
        float[] sum = Arrays.copyOf(first.toArray(), Math.max(first.size(), second.length));
        for (int i = 0; i < second.length; i++) {
            sum[i] += sign * second[i];
        }
        return sum;
    }

    private static boolean isRest(Key key) {
        return key.value() instanceof Value.Deform deform
                && deform.corrections().isEmpty()
                && isFlat(deform.numbers());
    }

    private static boolean isFlat(Floats offsets) {
        return IntStream.range(0, offsets.size()).allMatch(i -> Math.abs(offsets.get(i)) <= LEAST_MOVE);
    }
}
