package org.rig2d.samples.gdx;

import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.runtime.RigInstance;

/** What a blow does to a figure's ragdoll. The node that is struck may be a bone or a hit box. */
final class Blows {
    /** The bodies take over at once, and hand back to the clips once the motors have caught them. */
    private static final Tween REEL = Tween.of(
            "reel",
            TweenStep.to(Ref.EMPTY, Property.INFLUENCE, 0, Ease.LINEAR, 1),
            TweenStep.to(Ref.EMPTY, Property.INFLUENCE, 0.9f, Ease.IN_CUBIC, 0));

    private Blows() {}

    /** It staggers, and walks on. */
    static void reel(RigInstance rig, int node, Vec2 blow) {
        rig.set(rig.ragdoll().node(), Property.POWER, 1f);
        rig.player().tween(REEL);
        rig.ragdoll().push(node, blow.x(), blow.y());
    }

    static void fell(RigInstance rig, int node, Vec2 blow) {
        rig.machine().travel("idle");
        rig.setSlot(rig.slot("Eyes"), "eyes_closed");
        rig.player().stopTween(REEL.name());
        rig.set(rig.ragdoll().node(), Property.POWER, 0f);
        rig.set(rig.ragdoll().node(), Property.INFLUENCE, 1f);
        rig.ragdoll().push(blow.x() / 5, 4);
        rig.ragdoll().push(node, blow.x() / 5, blow.y() / 5);
    }

    static void getUp(RigInstance rig, float seconds) {
        rig.release(rig.slot("Eyes"), Property.SLOT);
        rig.ragdoll().getUp(seconds);
    }
}
