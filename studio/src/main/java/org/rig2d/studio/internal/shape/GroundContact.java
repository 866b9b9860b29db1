package org.rig2d.studio.internal.shape;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Vec2;

/**
 * Where a leg meets something flat that is drawn under it: a line of ground, a puddle or a shadow.
 *
 * @param sole the place on the leg's trail just above it
 * @param cut parts the two
 * @param overhang how far it reaches from the leg on its shorter side. A foot, however long, reaches one way only
 */
record GroundContact(float sole, Slit cut, float overhang) {
    /** Of the figure's height. */
    private static final float NARROWEST = 0.2f;

    /** Null if the leg does not end in anything wide and flat. */
    static @Nullable GroundContact under(MedialTree tree, LimbBranch leg) {
        float height = tree.bounds.height();
        float cell = tree.shape.cell;
        MedialPath trail = leg.jointed();
        Slit narrow = null;
        float sole = 0;
        for (float place = 0; place < trail.length(); place += cell) {
            Slit run = tree.shape.runThrough(trail.at(place));
            if (run.length() < 0.5f * NARROWEST * height) {
                narrow = run;
                sole = place;
            } else if (narrow != null
                    && run.length() > NARROWEST * height
                    && run.from().y() < tree.bounds.minY() + 0.1f * height) {
                float x = trail.at(sole).x();
                Vec2 margin = new Vec2(0.02f * height, 0);
                Slit widest = tree.shape.runThrough(
                        new Vec2(x, trail.from(place).at(0.05f * height).y()));
                return new GroundContact(
                        sole,
                        new Slit(narrow.from().minus(margin), narrow.to().plus(margin)),
                        Math.min(x - widest.from().x(), widest.to().x() - x));
            }
        }
        return null;
    }
}
