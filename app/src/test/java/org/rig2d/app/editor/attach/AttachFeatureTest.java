package org.rig2d.app.editor.attach;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Bounds;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.play.Pose;

class AttachFeatureTest extends HeadlessEditor {
    private Bounds shown() {
        List<Pose> poses = toolbox.poses();
        return poses.get(poses.size() - 1).bounds();
    }

    @Test
    void aRigShowsOnItsBoneInBothWorkspacesUntilThatIsUndone() throws IOException {
        Path spear = Files.writeString(folder.resolve("spear.rig.toml"), """
                [[nodes]]
                name = "spear"
                polygon.mesh.positions = [[0, 0], [0.01, 0], [0, 0.01]]
                """);
        Document bare = puppet().mapNodes(node -> node.withPolygon(null));
        open(bare);
        Node bone = bare.bones(bare.root().id()).get(1);
        select(bone.name());
        dialogs.choose(spear);
        oneStep("Preview a rig", () -> run("rig.previewAttached"));
        assertTrue(shown().grown(1e-4f).contains(head(bone.name())));
        assertEquals(0.01, shown().maxX() - shown().minX(), 0.01);

        Document previewing = document();
        editor.undo();
        assertNull(shown());
        animate(previewing);
        assertTrue(shown().grown(1e-4f).contains(head(bone.name())));

        Files.delete(spear);
        bench.polling().fire();
        assertNull(shown());
    }
}
