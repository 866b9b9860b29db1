package org.rig2d.studio.autorig;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.studio.internal.clips.StarterClipBuilder;
import org.rig2d.studio.internal.figure.BoneNames;
import org.rig2d.studio.style.MotionStyle;

/** A humanoid's clips, from idle and walk to attack and die, for any rig with two legs, fitted to its proportions and its setup pose. */
public final class StarterClips {
    private StarterClips() {}

    /** The names of the clips, where none is taken. */
    public static List<String> names() {
        return StarterClipBuilder.names();
    }

    /** A map from the humanoid profile to the rig's bones, as far as their names tell. */
    public static BoneMap guessMap(Document rig) {
        return BoneNames.match(rig);
    }

    /**
     * Adds the clips, IK for legs that have none, and a state machine unless the rig has one. The rig's own clips
     * play as before; a starter clip whose name is taken gets a number. Only the two upper legs must be in the map.
     */
    public static Document addTo(Document rig, BoneMap map, Facing facing, TextureSizes sizes) {
        return addTo(rig, map, facing, sizes, MotionStyle.PLAIN);
    }

    /** As {@link #addTo(Document, BoneMap, Facing, TextureSizes)}, in that manner. */
    public static Document addTo(Document rig, BoneMap map, Facing facing, TextureSizes sizes, MotionStyle style) {
        Map<String, NodeId> bones = new HashMap<>();
        map.bones().forEach((name, ref) -> {
            Node node = ref.isEmpty() ? null : rig.resolve(rig.animatorNode().id(), ref);
            if (node == null && !ref.isEmpty()) {
                throw new RigException(
                        "the bone map has '%s' as %s, but the rig has no such bone".formatted(ref, name));
            }
            if (node != null && node.isBone()) {
                bones.put(name, node.id());
            }
        });
        return StarterClipBuilder.humanoid(rig, sizes, bones, facing.sign(), Set.of(), Set.of(), List.of(), style);
    }
}
