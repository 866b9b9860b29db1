package org.rig2d.e2e.combining;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.BlendSpaceEdits;
import org.rig2d.core.edit.ParameterEdits;
import org.rig2d.core.play.RigEvent;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.support.TestData;

/** Spineboy's run starts in the air, and lands first on the other foot than his walk. */
class LocomotionTest {
    @ParameterizedTest
    @ValueSource(strings = {"pro", "ess"})
    void hisFeetTakeTurnsAtFullStrideWhileHisSpeedSwings(String edition) {
        Imported imported = Importers.read(TestData.shared("spine/spineboy/spineboy-" + edition + ".json"));
        Document rig = ParameterEdits.add(imported.document(), Parameter.of("speed", 0, 1, 0))
                .document();
        BlendSpace space =
                BlendSpace.of("speed", List.of(new BlendSpace.Point("walk", 0, 0), new BlendSpace.Point("run", 1, 0)));
        rig = BlendSpaceEdits.add(rig, "move", space.withSync("footstep")).document();
        RigInstance hero = RigAsset.of(rig, imported.textures()).instantiateStopped();
        int front = bone(rig, "front-foot");
        int rear = bone(rig, "rear-foot");
        List<Float> strides = new ArrayList<>();
        hero.listen(event -> {
            if (event.kind() == RigEvent.Kind.EVENT) {
                strides.add(
                        hero.pose().world(front).x() - hero.pose().world(rear).x());
            }
        });
        hero.player().play("move");
        for (int tick = 0; tick < 1200; tick++) {
            hero.setParameter("speed", Math.abs(tick % 74 - 37) / 37f);
            hero.update(1 / 60.0);
        }
        // A pass of two steps takes 1 - speed / 3 seconds, so on average there are 6 ln 1.5 steps a second.
        assertEquals(20 * 6 * Math.log(1.5), strides.size(), 1.5);
        for (int step = 1; step < strides.size(); step++) {
            assertTrue(strides.get(step) * strides.get(step - 1) < -1.7 * 1.7, strides.toString());
        }
    }

    private static int bone(Document rig, String name) {
        return rig.indexOf(rig.nodes().stream()
                .filter(node -> node.isBone() && node.name().equals(name))
                .findFirst()
                .orElseThrow()
                .id());
    }
}
