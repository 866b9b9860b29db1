package org.rig2d.ik.internal;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;

/** Points one bone at its target, and may scale it so that its tip lands there. */
final class LookAt extends ModifierSolver {
    private final Link bone;
    private final int target;
    private final int stretchAt;
    private final int compressAt;
    private final boolean uniform;

    LookAt(ModifierSite site) {
        super(site, IntStream.of(site.first(), site.target()), IntStream.of(site.first()));
        bone = site.links(1)[0];
        target = site.binder().matrix(site.target());
        stretchAt = site.channel("stretch");
        compressAt = site.channel("compress");
        uniform = site.modifier().ik().uniform();
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState state) {
        float[] channels = pose.channels();
        float mix = mix(channels);
        if (mix == 0) {
            return;
        }
        float[] world = pose.palette();
        float toX = world[target + 4] - world[bone.matrix + 4];
        float toY = world[target + 5] - world[bone.matrix + 5];
        float squared = toX * toX + toY * toY;
        if (!(squared < Float.POSITIVE_INFINITY)) {
            return;
        }
        float before = bone.angle(channels);
        point(channels, world, toX, toY);
        if (channels[stretchAt] != 0 || channels[compressAt] != 0) {
            fit(pose, toX, toY, mix);
        }
        bone.setAngle(channels, bone.mixed(pose, before, bone.angle(channels), mix));
    }

    private void point(float[] channels, float[] world, float toX, float toY) {
        float x = bone.tipX(channels);
        float y = bone.tipY(channels);
        if (x * x + y * y < Link.TINY) {
            x = bone.headingX;
            y = bone.headingY;
        }
        int n = bone.matrix;
        float turn = bone.turn(world, world[n] * x + world[n + 2] * y, world[n + 1] * x + world[n + 3] * y, toX, toY);
        bone.setAngle(channels, bone.limited(channels, bone.angle(channels) + turn));
    }

    private void fit(PoseBuffer pose, float toX, float toY, float mix) {
        float[] channels = pose.channels();
        float[] world = pose.palette();
        bone.refresh(pose);
        int n = bone.matrix;
        // The part of the span that a change of scale reaches.
        float x = uniform || bone.liesAlongX(channels) ? bone.tipX(channels) : 0;
        float y = uniform || !bone.liesAlongX(channels) ? bone.tipY(channels) : 0;
        float spanX = bone.spanX(channels, world);
        float spanY = bone.spanY(channels, world);
        float ax = world[n] * x + world[n + 2] * y;
        float ay = world[n + 1] * x + world[n + 3] * y;
        // A bone that lies between its axes turns a little as one of them grows, so it is measured along its span and
        // aimed again.
        float factor = Link.growth(ax, ay, spanX - ax, spanY - ay, toX * toX + toY * toY);
        float allowed = flag(channels, factor > 1 ? stretchAt : compressAt);
        if (allowed > 0) {
            bone.grow(channels, 1 + (factor - 1) * mix * allowed, uniform);
            bone.refresh(pose);
            point(channels, world, toX, toY);
        }
    }
}
