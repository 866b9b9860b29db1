package org.rig2d.ik.internal;

import static org.rig2d.core.internal.curve.PathWalk.DISTANCE;
import static org.rig2d.core.internal.curve.PathWalk.STRIDE;
import static org.rig2d.core.internal.curve.PathWalk.TANGENT_X;
import static org.rig2d.core.internal.curve.PathWalk.TANGENT_Y;
import static org.rig2d.core.internal.curve.PathWalk.X;
import static org.rig2d.core.internal.curve.PathWalk.Y;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.PathSettings;
import org.rig2d.core.doc.PathSettings.PositionMode;
import org.rig2d.core.doc.PathSettings.RotateMode;
import org.rig2d.core.doc.PathSettings.SpacingMode;

/** The places that one path has for a modifier's bones: one for each bone's head, and one for the last tip. */
final class Stations {
    /** A bone's floats in {@code shapes}: its direction in its own space, and its length. */
    static final int SHAPE = 3;

    final Route route;

    private final PathSettings settings;
    private final int[] matrices;
    private final float[] shapes;

    /** For each station, along its tangent and across: the way to its bone in the setup pose, and that bone's direction. */
    private final float @Nullable [] offsets;

    /** {@code matrices} says where each bone's matrix starts, and {@code setup} has those of the setup pose. */
    Stations(Route route, PathSettings settings, int[] matrices, float[] shapes, float[] setup) {
        this.route = route;
        this.settings = settings;
        this.matrices = matrices;
        this.shapes = shapes;
        offsets = settings.keepOffset() ? offsetsIn(setup) : null;
    }

    /** Where the factor by which each bone is scaled along its length stands, after the stations. */
    int sizesAt() {
        return route.walk.stationsAt() + STRIDE * (matrices.length + 1);
    }

    int room() {
        return sizesAt() + matrices.length;
    }

    /** Fills in the stations and the sizes, on the vertices that {@code room} holds. */
    void find(float[] world, float[] room, float position, float spacing) {
        onPath(world, room, position, spacing);
        if (offsets != null) {
            displace(offsets, route.area(world), room);
        }
    }

    private void onPath(float[] world, float[] room, float position, float spacing) {
        int count = matrices.length;
        int sizesAt = sizesAt();
        for (int i = 0; i < count; i++) {
            int m = matrices[i];
            float x = world[m] * shapes[SHAPE * i] + world[m + 2] * shapes[SHAPE * i + 1];
            float y = world[m + 1] * shapes[SHAPE * i] + world[m + 3] * shapes[SHAPE * i + 1];
            room[sizesAt + i] = (float) Math.sqrt(x * x + y * y);
        }

        float whole = route.measure(room);
        // A bone takes up (its length · own + extra) · its size. One with no length takes up just bare.
        SpacingMode mode = settings.spacingMode();
        float own = mode == SpacingMode.FIXED ? 0 : 1;
        float extra = spacing;
        float bare = mode == SpacingMode.SHARE ? spacing * whole : spacing;
        if (mode == SpacingMode.PROPORTION) {
            // Bones that follow the tangent have no use for the last tip, so the last head is at the end.
            int spans = settings.rotateMode() == RotateMode.TANGENT ? count - 1 : count;
            float speck = Math.abs(spacing) / 100;
            float sum = 0;
            for (int i = 0; i < spans; i++) {
                sum += shapes[SHAPE * i + 2] > 0 ? shapes[SHAPE * i + 2] * room[sizesAt + i] : speck;
            }
            own = sum > 0 ? spacing * whole / sum : 0;
            extra = 0;
            bare = speck * own;
        }
        int at = route.walk.stationsAt();
        float distance = settings.positionMode() == PositionMode.SHARE ? position * whole : position;
        room[at + DISTANCE] = distance;
        for (int i = 0; i < count; i++) {
            float length = shapes[SHAPE * i + 2];
            distance += length > 0 && mode != SpacingMode.SHARE ? (length * own + extra) * room[sizesAt + i] : bare;
            at += STRIDE;
            room[at + DISTANCE] = distance;
        }
        route.locate(room, count + 1);
    }

    private float[] offsetsIn(float[] setup) {
        float[] room = new float[room()];
        route.skin(setup, room);
        onPath(setup, room, settings.position(), settings.spacing());
        float area = route.area(setup);
        float side = area < 0 ? -1 : 1;
        float shrink = Math.abs(area) > Link.TINY ? 1 / (float) Math.sqrt(Math.abs(area)) : 0;
        float[] found = new float[4 * (matrices.length + 1)];
        for (int i = 0; i <= matrices.length; i++) {
            int bone = Math.min(i, matrices.length - 1);
            int at = route.walk.stationsAt() + STRIDE * i;
            Affine world = Affine.read(setup, matrices[bone]);
            Vec2 heading = world.applyToVector(new Vec2(shapes[SHAPE * bone], shapes[SHAPE * bone + 1]));
            Vec2 away = world.origin()
                    .plus(heading.times(i == bone ? 0 : shapes[SHAPE * bone + 2]))
                    .minus(new Vec2(room[at + X], room[at + Y]));
            normalise(room, at);
            Vec2 tangent = new Vec2(room[at + TANGENT_X], room[at + TANGENT_Y]);
            found[4 * i] = tangent.dot(away) * shrink;
            found[4 * i + 1] = tangent.cross(away) * shrink * side;
            found[4 * i + 2] = tangent.dot(heading);
            found[4 * i + 3] = tangent.cross(heading) * side;
        }
        return found;
    }

    private void displace(float[] by, float area, float[] room) {
        float side = area < 0 ? -1 : 1;
        float size = (float) Math.sqrt(Math.abs(area));
        for (int i = 0, at = route.walk.stationsAt(); i < by.length; i += 4, at += STRIDE) {
            normalise(room, at);
            float x = room[at + TANGENT_X];
            float y = room[at + TANGENT_Y];
            room[at + X] += size * (x * by[i] - y * side * by[i + 1]);
            room[at + Y] += size * (y * by[i] + x * side * by[i + 1]);
            room[at + TANGENT_X] = x * by[i + 2] - y * side * by[i + 3];
            room[at + TANGENT_Y] = y * by[i + 2] + x * side * by[i + 3];
        }
    }

    private static void normalise(float[] room, int at) {
        float length = Chain.length(room[at + TANGENT_X], room[at + TANGENT_Y]);
        room[at + TANGENT_X] = length > 0 ? room[at + TANGENT_X] / length : 1;
        room[at + TANGENT_Y] = length > 0 ? room[at + TANGENT_Y] / length : 0;
    }
}
