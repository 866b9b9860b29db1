package org.rig2d.studio.internal.shape;

import java.util.List;
import java.util.Map;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;

/** Fits a lump with no limbs to speak of, which gets about by hopping. */
public final class BlobFit {
    private BlobFit() {}

    public static AnimalFit of(AnimalOutline outline, int wanted) {
        Bounds box = outline.bounds;
        float x = outline.middle().x();
        Vec2 top = outline.column(outline.middle()).to();
        Vec2 base = new Vec2(x, box.minY());
        SkeletonPlan plan = new SkeletonPlan(false, List.of(), List.of())
                .withChain(
                        "",
                        List.of("Body", "Head"),
                        List.of(base, base.lerp(top, 0.45), base.lerp(top, 0.95)),
                        outline.radius,
                        Nature.FREE);
        float solidity = outline.solidity();
        // A picture that fills its frame was never cut out, and a plain disc is nobody.
        boolean somebody = outline.shape.area() < 0.99f * box.width() * box.height() && outline.marked;
        boolean lump = box.height() < (outline.isDressed() ? 0.8f : 1.3f) * box.width()
                && outline.radius > 0.2f * outline.tree.size()
                && (outline.footing() > 0.45f
                        ? solidity > (outline.stance().legs().isEmpty() ? 0.68f : 0.75f)
                        : solidity > 0.97f);
        AnimalFit.Likeness likeness =
                !somebody ? AnimalFit.Likeness.NONE : lump ? AnimalFit.Likeness.FAIR : AnimalFit.Likeness.FAINT;
        return new AnimalFit(
                plan, AnimalOutline.facing(wanted, outline.faceSide(x) + 0.3), likeness, Map.of(), Map.of());
    }
}
