package org.rig2d.studio.check;

import java.util.BitSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;

/**
 * Something that is wrong with a rig, and where.
 *
 * @param node the node that it is about, if one
 * @param vertices those of that node's mesh, if any
 * @param clip the clip in which it shows, or empty
 * @param time seconds into that clip
 * @param fix the cure, if it is mechanical
 */
public record Problem(
        Kind kind,
        String message,
        @Nullable NodeId node,
        Ints vertices,
        String clip,
        float time,
        @Nullable Fix fix) {
    /** What sort of thing is wrong. Errors come first. */
    public enum Kind {
        /** The rig can't be played as it is written. */
        UNPLAYABLE,
        /** A polygon's texture is not there. */
        MISSING_TEXTURE,
        /** The rig plays without something that it names, such as a modifier or a bone of a skin. */
        SKIPPED,
        /** The node that a track keys is missing. */
        TRACK_WITHOUT_TARGET,
        /** No bone moves some vertices. */
        UNWEIGHTED_VERTICES,
        /** A bone has weight on art that is far from it. */
        FAR_WEIGHTS,
        /** Opaque pixels of a texture are not drawn. */
        ART_OUTSIDE_MESH,
        /** Triangles turn over. */
        FLIPPED_TRIANGLES,
        /** Triangles are stretched to several times their length. */
        STRETCHED_TRIANGLES,
        /** Art jumps at the seam of a loop. */
        LOOP_POP,
        /** An IK target is beyond its chain. */
        TARGET_OUT_OF_REACH,
        /** The art of one limb is weighted to another limb too, and spans the two when they part. */
        WEB,
        /** A lone vertex follows another bone than all those around it. */
        SPIKE,
        /** A part follows a bone that takes it off the art that it lies on. */
        PART_FLIES_OFF,
        /** Art shows while the outfit that owns its bones is not worn. */
        ART_WITHOUT_ITS_OUTFIT,
        /** A head or a limb loses touch with the rest of the art. */
        JOINT_COMES_APART,
        /** A foot moves along the ground while it is down. */
        FOOT_SLIDES,
        /** A foot goes below the ground that it stands on in the setup pose. */
        FOOT_SINKS
    }

    /** An edit that removes a problem from the document in which it was found. */
    public record Fix(String label, UnaryOperator<Document> edit) {}

    static Problem of(Kind kind, @Nullable NodeId node, String message) {
        return new Problem(kind, message, node, Ints.EMPTY, "", 0, null);
    }

    /** Whether the rig can't be played as written. Anything else is a warning. */
    public boolean isError() {
        return kind == Kind.UNPLAYABLE || kind == Kind.MISSING_TEXTURE;
    }

    Problem adding(String words) {
        return new Problem(kind, message + words, node, vertices, clip, time, fix);
    }

    Problem at(BitSet changed) {
        return new Problem(kind, message, node, Ints.of(changed.stream().toArray()), clip, time, fix);
    }

    Problem in(String inClip, float seconds) {
        return new Problem(kind, message, node, vertices, inClip, seconds, fix);
    }

    Problem fixedBy(String label, UnaryOperator<Document> edit) {
        return new Problem(kind, message, node, vertices, clip, time, new Fix(label, edit));
    }
}
