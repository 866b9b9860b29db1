package org.rig2d.ik;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.rig2d.ik.Rig.ref;
import static org.rig2d.support.Allocations.allocatedBy;

import org.junit.jupiter.api.Test;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.FollowSettings;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier.Kind;
import org.rig2d.core.internal.playback.Evaluator;

class AllocationTest {
    @Test
    void noModifierAllocatesNorDoesARagdollThatIsNotLimp() {
        Rig rig = Rig.straight(4, 1)
                .target(1, 2)
                .clip("idle", 1, LoopMode.LINEAR)
                .clip("driven", 1, LoopMode.NONE, Track.of(ref("b3"), Property.SCALE_X, Key.of(0, 1), Key.of(1, 2)));
        for (Kind kind : Kind.values()) {
            rig.modifier(
                    kind.name(),
                    Rig.of(kind)
                            .withMix(0.5f)
                            .withFollow(new FollowSettings(0.2f, Vec2.ZERO))
                            .withIk(IkSettings.DEFAULT.withAngleLimit(1))
                            .withDriver(DriverSettings.DEFAULT.withClip("driven")));
        }
        Evaluator playing = RagdollTest.built(rig, 1, 0).start();
        assertEquals(10, playing.solverStates().length);
        assertEquals(0, allocatedBy(() -> {
            for (int frame = 0; frame < 50; frame++) {
                playing.update(0.02);
                playing.pose();
            }
        }));
    }
}
