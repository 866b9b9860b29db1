package org.rig2d.core.internal.playback;

import java.util.Comparator;
import java.util.Locale;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.rig.CompiledAnimator;

/**
 * Tells one rig from another by its skeleton and how the clips move that. Art stays out, so a source and its export
 * agree. Snapshots' bytes hold it, so what goes in must never change.
 */
final class RigFingerprint {
    private long hash = 0xCBF29CE484222325L;

    private RigFingerprint() {}

    static long of(Document document) {
        RigFingerprint print = new RigFingerprint();
        for (Node node : document.nodes()) {
            if (counts(node)) {
                print.add(node.id().text());
                print.add(String.valueOf(node.parent()));
                Transform t = node.transform();
                print.add(Floats.of(
                        t.position().x(),
                        t.position().y(),
                        t.angle(),
                        t.scale().x(),
                        t.scale().y(),
                        t.skew()));
            }
            Animator animator = node.animator();
            if (animator != null) {
                NodeId root = CompiledAnimator.rootOf(document, node);
                animator.clips().stream()
                        .sorted(Comparator.comparing(Clip::name))
                        .forEach(clip -> print.add(clip, document, root));
            }
        }
        return print.hash;
    }

    private static boolean counts(Node node) {
        return node.parent() == null || node.isBone() || node.animator() != null || node.machine() != null;
    }

    private void add(Clip clip, Document document, NodeId root) {
        add(clip.name());
        add(Floats.of(clip.length()));
        add(clip.loopMode().name().toLowerCase(Locale.ROOT));
        for (Track track : clip.tracks()) {
            Node target = document.resolve(root, track.target());
            if (target != null && counts(target) && track.keys().get(0).value() instanceof Value.Numbers) {
                add(target.id().text());
                add(track.property().name());
                for (Key key : track.keys()) {
                    add(Floats.of(key.time()));
                    add(key.value().numbers());
                }
            }
        }
    }

    private void add(String text) {
        text.chars().forEach(this::add);
        add(-1);
    }

    private void add(Floats numbers) {
        for (int i = 0; i < numbers.size(); i++) {
            // A file need not keep the sign of a zero.
            add(Float.floatToIntBits(numbers.get(i) + 0f));
        }
    }

    private void add(int word) {
        hash = (hash ^ word) * 0x9E3779B97F4A7C15L;
        hash ^= hash >>> 29;
    }
}
