package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.tree.BlendSpaces;

/** Edits to blend spaces. A blend space is a clip, so {@link ClipEdits} renames, duplicates and deletes it. */
public final class BlendSpaceEdits {
    private BlendSpaceEdits() {}

    /** Adds a looping blend space, which the rig does not start with. A taken name gets a number. */
    public static ClipEdits.Added add(Document document, String name, BlendSpace space) {
        ClipEdits.Added added = ClipEdits.add(document, Clip.of(name, space));
        Animator animator =
                added.document().animator().withAutoplay(document.animator().autoplay());
        BlendSpaces.check(document, animator, space);
        return new ClipEdits.Added(added.document().withAnimator(animator), added.name());
    }

    /** Changes the parameters or the points of a blend space. */
    public static Document update(Document document, String name, UnaryOperator<BlendSpace> change) {
        BlendSpace before = document.animator().clip(name).blendSpace();
        if (before == null) {
            throw new RigException("clip '%s' is no blend space".formatted(name));
        }
        BlendSpace after = change.apply(before);
        BlendSpaces.check(document, document.animator(), after);
        return ClipEdits.update(document, name, clip -> clip.withBlendSpace(after));
    }

    /** Adds a point, or puts it in place of the one that lies there. */
    public static Document put(Document document, String name, BlendSpace.Point point) {
        return update(document, name, space -> {
            List<BlendSpace.Point> points = new ArrayList<>(space.points());
            points.replaceAll(old -> old.isAt(point.x(), point.y()) ? point : old);
            if (!points.contains(point)) {
                points.add(point);
            }
            return space.withPoints(points);
        });
    }
}
