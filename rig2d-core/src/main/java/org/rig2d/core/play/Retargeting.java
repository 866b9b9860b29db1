package org.rig2d.core.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.SkeletonProfile;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.property.TrackProperties;

/** Plays clips made for one skeleton on another. {@code root} is the node that the animator's paths start from. */
public final class Retargeting {
    private static final float SHORTEST_REST = 1e-6f;

    private Retargeting() {}

    /**
     * A map filled by name, ignoring case, separators and an exporter's prefix: {@code LeftUpperArm} finds {@code
     * mixamorig:left_upper_arm}. Profile bones with no match are left out.
     */
    public static BoneMap matchByName(Document document, NodeId root, SkeletonProfile profile) {
        Map<String, Ref> bones = new LinkedHashMap<>();
        List<Node> candidates = document.bones(root);
        List<String> names =
                profile.bones().stream().map(entry -> plain(entry.name())).toList();
        for (SkeletonProfile.Entry entry : profile.bones()) {
            String wanted = plain(entry.name());
            // A bone that ends in a longer profile name is that one's: UpperChest is no Chest.
            Predicate<String> endsInWanted = name -> name.endsWith(wanted)
                    && names.stream().noneMatch(other -> other.length() > wanted.length() && name.endsWith(other));
            candidates.stream()
                    .filter(bone -> plain(bone.name()).equals(wanted))
                    .findFirst()
                    .or(() -> candidates.stream()
                            .filter(bone -> endsInWanted.test(plain(bone.name())))
                            .findFirst())
                    .ifPresent(bone -> bones.put(entry.name(), Ref.to(bone.id())));
        }
        return BoneMap.of(bones).withProfile(profile);
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[_ .:-]", "");
    }

    /**
     * The clip as this rig plays it. A rotation is read as a turn away from the profile's rest and applied to the rig's;
     * a position is scaled by how much longer the rig's bone rests. Unmapped tracks and method tracks are left alone.
     */
    public static Clip apply(Document document, NodeId root, Clip clip, BoneMap map) {
        return clip.mapTracks(track -> {
            NodeId linked = track.target().id();
            String text = linked != null && document.contains(linked)
                    ? document.pathBetween(root, linked)
                    : track.target().path();
            Ref mapped = map.bones().get(text);
            if (mapped == null || track.property().equals(Property.METHOD)) {
                return track;
            }
            Node node = document.resolve(root, mapped);
            Bone bone = node == null ? null : node.bone();
            SkeletonProfile.Entry canonical = map.profile().find(text);
            Track moved = track.withTarget(node == null ? mapped : Ref.to(node.id()));
            return bone == null || canonical == null ? moved : corrected(moved, bone, canonical);
        });
    }

    private static Track corrected(Track track, Bone bone, SkeletonProfile.Entry canonical) {
        if (track.property().isRotation()) {
            float turn = bone.restRotation() - canonical.restRotation();
            return track.withKeys(track.keys().stream()
                    .map(key -> key.withValue(TrackProperties.angleValue(
                            TrackCurve.angleOf(key.value().numbers()) + turn,
                            key.value().numbers().size())))
                    .toList());
        }
        float length = canonical.restPosition().length();
        if (!TrackProperties.isPosition(track.property()) || length <= SHORTEST_REST) {
            return track;
        }
        float ratio = bone.restPosition().length() / length;
        return track.withKeys(track.keys().stream()
                .map(key -> key.withValue(new Value.Numbers(scaled(key.value().numbers(), ratio, 1)))
                        .withHandleIn(scaled(key.handleIn(), ratio, 2))
                        .withHandleOut(scaled(key.handleOut(), ratio, 2))
                        .withTangentIn(scaled(key.tangentIn(), ratio, 1))
                        .withTangentOut(scaled(key.tangentOut(), ratio, 1)))
                .toList());
    }

    /** Scales the last number of every {@code stride}. */
    private static Floats scaled(Floats numbers, float ratio, int stride) {
        float[] scaled = numbers.toArray();
        for (int i = stride - 1; i < scaled.length; i += stride) {
            scaled[i] *= ratio;
        }
        return Floats.of(scaled);
    }
}
