package org.rig2d.studio.internal.shape;

import org.rig2d.core.Bounds;

/** How much an outline is built as a person is. */
public enum Bearing {
    /** Tall, in armour, or seen from the front. */
    UPRIGHT,
    /** About as wide as it is tall, as both a crouching person and a sitting animal are. */
    SQUAT,
    /** Wide, and with a body that lies along the ground, stands on more than two legs, or shows nothing of a person. */
    LEVEL;

    public static Bearing of(AnimalOutline outline) {
        float wide = outline.bounds.width() / outline.bounds.height();
        Bounds core = outline.core();
        float lying = core.width() / core.height();
        float symmetry = outline.symmetry();
        // A staff or a held-out arm makes the picture wide, and not the body.
        if (wide < 0.85f || (lying < 0.85f && symmetry > 0.55f) || outline.isDressed()) {
            return UPRIGHT;
        }
        if (symmetry > 0.87f) {
            return wide > 1.2f && lying > 1.3f ? SQUAT : UPRIGHT;
        }
        boolean level = (wide > 1.2f && lying > 1.3f)
                || (lying > 1.1f && outline.stance().legs().size() > 2)
                || !outline.couldBeHumanoid();
        return level && wide > 0.95f ? LEVEL : SQUAT;
    }
}
