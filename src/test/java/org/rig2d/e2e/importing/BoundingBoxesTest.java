package org.rig2d.e2e.importing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;

/** Spine's bounding boxes become hit boxes. */
class BoundingBoxesTest {
    @Test
    void theyAreWeightedDeformedAndSwitched(@TempDir Path folder) throws IOException {
        Imported imported = Importers.read(Files.writeString(folder.resolve("box.json"), """
                {"skeleton": {"spine": "4.2.00"},
                 "bones": [{"name": "root"}, {"name": "arm", "parent": "root", "x": 100, "rotation": 90}],
                 "slots": [{"name": "hand", "bone": "arm", "attachment": "rigid"}],
                 "skins": [{"name": "default", "attachments": {"hand": {
                   "rigid": {"type": "boundingbox", "vertexCount": 3, "vertices": [0, 0, 100, 0, 0, 50]},
                   "soft": {"type": "boundingbox", "vertexCount": 3,
                     "vertices": [1, 0, 0, 0, 1, 1, 1, 100, 0, 1, 2, 0, 0, 200, 0.5, 1, 0, 0, 0.5]}}}}],
                 "animations": {"hit": {"slots": {"hand": {"attachment": [{"name": "soft"}]}},
                   "attachments": {"default": {"hand": {"soft": {"deform": [{"offset": 2, "vertices": [100, 0]}]}}}}}}}
                """));
        RigInstance rig = RigAsset.of(imported.document(), imported.textures()).instantiateStopped();
        assertArrayEquals(new int[] {rig.node("rigid")}, rig.areas());
        assertArrayEquals(new float[] {1, 0, 1, 1, 0.5f, 0}, rig.areaOutline(rig.node("rigid")), 1e-5f);
        rig.player().play("hit");
        assertArrayEquals(new int[] {rig.node("soft")}, rig.areas());
        assertArrayEquals(new float[] {0, 0, 1, 2, 0.5f, 1}, rig.areaOutline(rig.node("soft")), 1e-5f);
    }
}
