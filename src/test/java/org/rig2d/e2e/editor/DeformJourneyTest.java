package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.importers.Images;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.Weights;

/** The brush, the cage, the pins and a corrective, by mouse and keys alone, on a bar from (-2, 0) to (2, 0) with an elbow. */
class DeformJourneyTest extends AnimateJourney {
    private static final NodeId BAR = new NodeId("bar");

    private Document arm() throws IOException {
        int[] pixels = new int[400 * 100];
        Arrays.fill(pixels, 0xffd08040);
        Files.write(folder.resolve("bar.png"), Images.png(new Bitmap(400, 100, pixels)));
        Document rig = Document.empty("Rig");
        rig = rig.with(Node.of(BAR, "Bar", rig.root().id()).withPolygon(Polygon.of("bar.png")));
        NodeEdits.Added upper = BoneEdits.add(rig, rig.root().id(), "Upper", new Vec2(-2, 0), Vec2.ZERO);
        rig = BoneEdits.add(upper.document(), upper.id(), "Fore", Vec2.ZERO, new Vec2(2, 0))
                .document();
        TextureSizes sizes = new ArtStore(folder);
        rig = Meshing.refine(rig, BAR, sizes, 0);
        return Weights.auto(rig, BAR, List.of(), Ints.EMPTY, Weights.Method.BIHARMONIC, sizes);
    }

    private Bounds box() {
        return read(() -> Bounds.around(editor.pose().vertices(BAR)));
    }

    @Test
    void aBarIsCagedPinnedSculptedAndFixed() throws IOException {
        animate(arm(), "dopeSheet");
        select("Bar");
        keys(KeyCode.SHIFT, KeyCode.S);
        click("#next-deform-addPoints");
        until(() -> editor.document().node(BAR).mesh().vertexCount() > 4);
        drag(Vec2.ZERO, new Vec2(0, 1));
        // Only the middle handle has moved, so the middle of the bar is at 1 and its ends are as they were.
        assertEquals(1, box().maxY(), 0.2);
        assertEquals(-2, box().minX(), 0.01);
        keys(KeyCode.SHORTCUT, KeyCode.Z);

        keys(KeyCode.SHIFT, KeyCode.P);
        click(new Vec2(-1, 0));
        drag(new Vec2(1, 0), new Vec2(-1, 2));
        assertEquals(3, box().maxY(), 3 * pixel());
        keys(KeyCode.SHORTCUT, KeyCode.Z);

        select("Fore");
        enter("#row-rotation .text-field", "90");
        click(new Vec2(3, 3));
        select("Bar");
        keys(KeyCode.S);
        keys(KeyCode.OPEN_BRACKET);
        TextField size = (TextField) find("#row-size .text-field");
        assertEquals("48", read(size::getText));
        Bounds bent = box();
        drag(new Vec2(0, bent.maxY()), new Vec2(0, bent.maxY() + 0.5f));
        Bounds sculpted = box();
        assertEquals(bent.maxY() + 0.5, sculpted.maxY(), 0.1);
        for (String brush : List.of("Smooth", "Restore")) {
            click(brush);
            drag(new Vec2(-0.2f, sculpted.maxY() - 0.1f), new Vec2(0.2f, sculpted.maxY() - 0.1f));
            assertTrue(box().maxY() < sculpted.maxY(), brush);
            keys(KeyCode.SHORTCUT, KeyCode.Z);
        }
        palette("Fix this pose");
        assertEquals(sculpted.maxY(), box().maxY(), 1e-3);
        assertEquals(1, document().animator().clip("Fore_driven").tracks().size());
        assertNull(document().animator().clip("animation").findTrack(BAR, Property.DEFORM));
    }
}
