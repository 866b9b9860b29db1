package org.rig2d.samples.gdx;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.doc.Document;
import org.rig2d.runtime.Hit;
import org.rig2d.runtime.RigInstance;

/** A figure of snow in Pip's shape that walks at the player. A hit knocks a limb off or makes a hole; three fell it. */
final class Snowman {
    /** The bodies take over at once, and hand back to the clips once the motors have caught them. */
    static final Tween REEL = Tween.of(
            "reel",
            TweenStep.to(Ref.EMPTY, Property.INFLUENCE, 0, Ease.LINEAR, 1),
            TweenStep.to(Ref.EMPTY, Property.INFLUENCE, 0.9f, Ease.IN_CUBIC, 0));

    private static final int HITS = 3;
    private static final List<String> LIMBS = List.of("RightLowerArm", "LeftLowerArm", "RightEar", "LeftEar", "Tail2");
    private static final Rgba SNOW = Rgba.WHITE;

    final RigInstance rig;
    private int hits;

    Snowman(RigInstance rig, float x) {
        this.rig = rig;
        rig.wear("winter");
        tint(rig, 1);
        rig.setPosition(x, 0);
        rig.machine().travel("walk");
    }

    static void tint(RigInstance rig, float opacity) {
        rig.setTint(0.55f, 0.8f, 1, opacity);
    }

    boolean isStanding() {
        return hits < HITS;
    }

    void walkTo(float x, float seconds) {
        rig.setFlip(x < rig.x(), false);
        rig.setPosition(rig.x() + Math.signum(x - rig.x()) * Hero.WALK_SPEED * seconds, 0);
    }

    /** Staggers under a blow, and walks on. */
    void reel(int bone, Vec2 blow) {
        rig.set(rig.ragdoll().node(), Property.POWER, 1f);
        rig.player().tween(REEL);
        rig.ragdoll().push(bone, blow.x(), blow.y());
    }

    /** Returns the piece that came off, if one did. */
    @Nullable
    RigInstance take(Hit hit, Vec2 velocity) {
        hits++;
        Document document = rig.asset().document();
        for (String name : LIMBS) {
            int limb = rig.node(name);
            if (document.isWithin(
                    document.nodes().get(hit.bone()).id(),
                    document.nodes().get(limb).id())) {
                RigInstance piece = rig.sever(limb);
                piece.ragdoll().push(velocity.x() / 4, 10);
                return piece;
            }
        }
        rig.wound(hit.restPoint(), 0.25f, 0.1f, SNOW);
        return null;
    }
}
