package org.rig2d.core.internal.property;

import java.util.List;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;

/** The oldest {@code format_version} that can hold a document, read from the descriptions of what it uses. */
public final class FormatVersions {
    /** The newest that is read. */
    public static final int NEWEST = 2;

    private FormatVersions() {}

    public static int of(Document document) {
        boolean owning = document.outfits().stream()
                .anyMatch(outfit -> !outfit.owns().isEmpty() || outfit.extras().get("bundle") != null);
        int version = document.parameters().isEmpty() && !owning ? 1 : 2;
        for (Node node : document.nodes()) {
            for (ComponentType<?> type : ComponentTypes.of(node)) {
                version = Math.max(version, type.versionOf(node));
            }
            if (node.modifier() != null) {
                version = Math.max(version, ModifierType.of(node.modifier()).since());
            }
            if (node.machine() != null) {
                version = Math.max(version, of(node.machine().machine()));
            }
            if (node.animator() != null) {
                version = Math.max(version, of(node.animator().clips()));
            }
        }
        return version;
    }

    public static int of(StateMachine level) {
        int version = 1;
        for (Transition way : level.transitions()) {
            boolean plain =
                    way.trigger().isEmpty() && way.comparisons().isEmpty() && way.fadeMode() == FadeMode.CROSSFADE;
            version = plain && !level.leavesAnyState(way) ? version : 2;
        }
        for (StateMachine.State state : level.states()) {
            version = state.nested() == null ? version : Math.max(version, of(state.nested()));
        }
        return version;
    }

    /** For clips in a file of their own, too. */
    public static int of(List<Clip> clips) {
        int version = 1;
        for (Clip clip : clips) {
            version = Math.max(
                    version, clip.blendSpace() == null && SoundPaths.of(clip).isEmpty() ? 1 : 2);
            for (Track track : clip.tracks()) {
                version = Math.max(
                        version, TrackProperties.typeOf(track.property()).since());
            }
        }
        return version;
    }
}
