package org.rig2d.benchmarks;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.AreaQuery;
import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** One shot that passes between the rows of 500 raptors, each with a capsule on every long bone, against posing one. */
public class AreaBenchmark extends RuntimeTiming {
    private static final int COUNT = 500;
    private static final int COLUMNS = 25;
    private static final float SPACING = 24;

    /** Each plays one clip. */
    @State(Scope.Thread)
    public static class Walking {
        final Crowd crowd = new Crowd();
        final AreaQuery query = new AreaQuery();
        final RigInstance[] members = Phases.playing(boxed(Raptor.load(Raptor.export())), Raptor.CLIP, COUNT);
        private int shots;

        public Walking() {
            for (int i = 0; i < COUNT; i++) {
                int row = i / COLUMNS;
                crowd.add(members[i]).setPosition(i % COLUMNS * SPACING, row * SPACING);
            }
            crowd.update(1 / 60.0);
        }

        int miss() {
            float y = (shots++ % (COUNT / COLUMNS) + 0.7f) * SPACING;
            if (query.segment(-SPACING, y, COLUMNS * SPACING, y + 1).find(crowd) > 0) {
                throw new IllegalStateException("the shot has hit");
            }
            return query.count();
        }
    }

    /** Each is between two clips, so that no clip's box stands for it. */
    public static class Fading extends Walking {
        public Fading() {
            for (RigInstance member : members) {
                member.player().play("roar", 1);
            }
            crowd.update(0.25);
        }
    }

    /** Updated before each shot, so that it is the first to meet the members as they now are. */
    public static class Moving extends Walking {
        @Setup(Level.Invocation)
        public void update() {
            crowd.update(1 / 60.0);
        }
    }

    /** The same, and the game moves every member after the update. */
    public static class Walked extends Walking {
        @Setup(Level.Invocation)
        public void update() {
            crowd.update(1 / 60.0);
            for (RigInstance member : members) {
                member.setPosition(member.x(), member.y());
            }
        }
    }

    private static RigAsset boxed(RigAsset asset) {
        return asset.recompiled(
                asset.document().mapNodes(node -> {
                    Bone bone = node.bone();
                    return bone == null || bone.length() < 1
                            ? node
                            : node.withComponent(
                                    Area.class, Area.of(Area.Shape.CAPSULE, new Vec2(bone.length(), 0.6f)));
                }),
                asset.textureSizes());
    }

    @Benchmark
    public int missRaptorsWalking(Walking herd) {
        return herd.miss();
    }

    @Benchmark
    public int missRaptorsFading(Fading herd) {
        return herd.miss();
    }

    @Benchmark
    public int missRaptorsUpdated(Moving herd) {
        return herd.miss();
    }

    @Benchmark
    public int missRaptorsMoved(Walked herd) {
        return herd.miss();
    }

    @Benchmark
    public Pose poseRaptor(Walking herd) {
        herd.members[0].update(1 / 60.0);
        return herd.members[0].pose();
    }
}
