package org.rig2d.samples.gdx;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.doc.Document;
import org.rig2d.runtime.Hit;
import org.rig2d.runtime.RigInstance;

/** A figure of snow in Pip's shape that comes at the player. A hit knocks a limb off or makes a hole; three fell it. */
final class Snowman {
    private static final int HITS = 3;
    private static final List<String> LIMBS = List.of("RightLowerArm", "LeftLowerArm", "RightEar", "LeftEar", "Tail2");
    private static final float FLASH_SECONDS = 0.25f;
    /** How far a ball sinks into a hit box before it makes its hole. */
    private static final float DEPTH = 0.3f;

    final RigInstance rig;
    private int hits;
    private float flash;

    Snowman(RigInstance rig, float x, float speed) {
        this.rig = rig;
        rig.wear("winter");
        tint(rig, 1);
        rig.setPosition(x, 0);
        rig.setParameter("speed", speed);
    }

    static void tint(RigInstance rig, float opacity) {
        rig.setTint(0.55f, 0.8f, 1, opacity);
    }

    boolean isStanding() {
        return hits < HITS;
    }

    /** Chases the hero, but waits while he is down. */
    void update(Hero hero, float seconds) {
        float way = hero.isDown() ? 0 : Math.signum(hero.rig.x() - rig.x());
        rig.machine().travel(way == 0 ? "idle" : "move");
        rig.setFlip(hero.rig.x() < rig.x(), false);
        rig.setPosition(rig.x() + way * rig.parameter("speed") * seconds, 0);
        rig.setFlash(1, 1, 1, 0.6f * flash);
        flash = Math.max(0, flash - seconds / FLASH_SECONDS);
        rig.update(seconds);
    }

    void wave() {
        rig.player().layer(1).setMode(LayerMode.OVERRIDE).setMask("Chest").playOnce("wave", 0.1f, 0.3f);
    }

    /** Takes a ball that enters a hit box at a point. Returns the piece that came off, if one did. */
    @Nullable
    RigInstance take(int box, Vec2 at, Vec2 velocity) {
        hits++;
        flash = 1;
        Document document = rig.asset().document();
        for (String name : LIMBS) {
            int limb = rig.node(name);
            if (document.isWithin(
                    document.nodes().get(box).id(), document.nodes().get(limb).id())) {
                RigInstance piece = rig.sever(limb);
                piece.ragdoll().push(velocity.x() / 4, 10);
                return piece;
            }
        }
        Vec2 inside = at.plus(Vec2.polar(DEPTH, velocity.angle()));
        Hit art = rig.hit(inside.x(), inside.y());
        if (art != null) {
            rig.wound(art.restPoint(), 0.25f, 0.1f, Rgba.WHITE);
        }
        return null;
    }
}
