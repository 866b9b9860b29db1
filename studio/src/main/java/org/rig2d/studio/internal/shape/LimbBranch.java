package org.rig2d.studio.internal.shape;

import java.util.List;
import org.rig2d.core.Vec2;

/**
 * A branch of a medial tree that may be a limb.
 *
 * @param path the cells from the body's axis to the tip
 * @param exit the place on {@code trail} where it leaves the body
 */
record LimbBranch(List<Integer> path, MedialPath trail, float exit) {
    /** {@code body} marks the cells that the body's discs cover. */
    static LimbBranch of(MedialTree tree, List<Integer> path, boolean[] body) {
        MedialPath trail = tree.trail(path);
        int first = 0;
        while (first < path.size() - 1 && body[path.get(first)]) {
            first++;
        }
        // Discs miss a body's corners, so go on while it tapers and is still far thicker than the limb itself.
        float exit = trail.placeOf(first);
        float thick = 1.7f * trail.from(exit).typicalRadius();
        float last = exit + Math.min(0.35f * (trail.length() - exit), trail.radius(exit));
        while (first < path.size() - 1
                && trail.placeOf(first) < last
                && tree.radius(path.get(first)) > thick
                && trail.radius(trail.placeOf(first) + thick) < tree.radius(path.get(first)) - 0.15f * thick) {
            first++;
        }
        return new LimbBranch(path, trail, trail.placeOf(first));
    }

    int tip() {
        return path.get(path.size() - 1);
    }

    Vec2 base() {
        return trail.at(exit);
    }

    /** What lies outside the body. */
    MedialPath outside() {
        return trail.from(exit);
    }

    float length() {
        return trail.length() - exit;
    }

    /** Length over half width at the base. A square corner has 1.4, and a sharp one of 60° has 2. */
    float slenderness() {
        return length() / trail.radius(exit);
    }

    /** From its joint, which lies a little inside the body, to its tip. */
    MedialPath jointed() {
        return trail.from(Math.max(0.5f * exit, exit - 0.6f * outside().typicalRadius()));
    }
}
