package org.rig2d.importers.internal.spine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.PathModifiers;
import org.rig2d.importers.internal.rig.TrackBuilder;
import org.rig2d.importers.internal.spine.Timelines.Channel;

/** Reads path constraints and their timelines. Each follows a slot, and so whichever path that shows. */
final class PathConstraints {
    private PathConstraints() {}

    static List<Modifier> modifiers(Json json, Version version, SpineSkeleton skeleton, RigBuilder rig) {
        List<NodeId> bones = Lists.map(json.get("bones").items(), bone -> bone.pick(skeleton.bones, "bone"));
        NodeId slot = json.get("target").pick(skeleton.slots, "slot").node();
        if (bones.isEmpty() || PathNodes.behind(rig.document(), rig.node(slot)).isEmpty()) {
            rig.warn(
                    "path constraints with no bones, or no path in any skin, do nothing and are left out", json.name());
            return List.of();
        }
        double[] mix = Constraints.mixes(json, version);
        return List.of(PathModifiers.of(
                json, bones, slot, SpineSkeleton.radians(json.get("rotation")), mix[0], Vec2.of(mix[1], mix[2])));
    }

    /** The tracks of one constraint's timelines. */
    static List<Track> tracks(Json json, SpineAnimation.Setting setting, Timelines timelines, RigBuilder rig) {
        List<Track> tracks = new ArrayList<>();
        json.fields().forEach(timelines::skip);
        for (NodeId node : json.pickByKey(setting.constraints().path, "path constraint")) {
            Modifier setup = Objects.requireNonNull(rig.node(node).modifier());
            for (Json line : json.fields()) {
                switch (line.key()) {
                    case "position", "spacing" -> {
                        boolean position = line.key().equals("position");
                        Channel channel = Channel.of(
                                0,
                                setting.version().isOld() ? line.key() : "value",
                                0,
                                0,
                                position
                                        ? PathModifiers.factor(setup.path().positionMode())
                                        : PathModifiers.factor(setup.path().spacingMode()));
                        Value before = Value.of(
                                position
                                        ? setup.path().position()
                                        : setup.path().spacing());
                        tracks.add(timelines
                                .numbers(line, before, channel)
                                .track(node, ModifierTypes.setting(line.key()).property()));
                    }
                    case "mix" -> {
                        Channel[] mixes = new Channel[3];
                        Arrays.setAll(
                                mixes,
                                curve -> new Channel(
                                        curve, key -> Constraints.mixes(key, setting.version())[curve], 0, 1));
                        Value turning = Value.of(setup.copy().rotationMix());
                        Value moving = Value.of(setup.copy().positionMix());
                        addIfItMoves(
                                tracks,
                                timelines.numbers(line, turning, mixes[0]).track(node, Property.ROTATION_MIX),
                                turning);
                        addIfItMoves(
                                tracks,
                                timelines
                                        .numbers(line, moving, mixes[1], mixes[2])
                                        .track(node, Property.POSITION_MIX),
                                moving);
                    }
                    default -> rig.warn("'" + line.key() + "' keys are left out of the path constraints", json.key());
                }
            }
        }
        return tracks;
    }

    private static void addIfItMoves(List<Track> tracks, Track track, Value setup) {
        if (TrackBuilder.moves(track, setup)) {
            tracks.add(track);
        }
    }
}
