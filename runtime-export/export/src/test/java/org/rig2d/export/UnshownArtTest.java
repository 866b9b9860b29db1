package org.rig2d.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.importers.Images;

class UnshownArtTest {
    private static final String LAYERS = """
            [nodes.animation.library.clips.k]
            length = 1
            tracks = [
              { target = "Flash", property = "visible", keys = [{ time = 0.5, value = true }] },
              { target = "Ghost", property = "tint", keys = [{ time = 0.5, value = [1, 1, 1, 0.5] }] },
              { target = "Sketch", property = "visible", keys = [{ time = 0.5, value = false }] },
              { target = "Sketch", property = "polygon/color", keys = [{ time = 0.5, value = [1, 0, 0, 1] }] },
            ]
            """
            + node("Body", "Main", "a", "")
            + node("Flash", "Main", "b", "visible = false")
            + node("Ghost", "Main", "c", "tint = [1, 1, 1, 0]")
            + node("Sketch", "Main", "large", "visible = false")
            + node("Clear", "Main", "large", "tint = [1, 1, 1, 0]")
            + "[[nodes]]\nname = \"Backdrop\"\nparent = \"Main\"\nvisible = false\n"
            + node("Sky", "Main/Backdrop", "large", "")
            + "[[nodes]]\nname = \"Hand\"\nparent = \"Main\"\nslot = { active = \"\" }\n"
            + node("Sword", "Main/Hand", "d", "");

    private static final Map<String, Bitmap> ART = Map.of(
            "a",
            Rig.pattern(8, 8),
            "b",
            Rig.pattern(8, 9),
            "c",
            Rig.pattern(9, 8),
            "d",
            Rig.pattern(9, 9),
            "large",
            Rig.pattern(200, 200));

    private static String node(String name, String parent, String texture, String more) {
        return "[[nodes]]\nname = \"%s\"\nparent = \"%s\"\n%s\npolygon = { texture = \"%s\" }\n"
                .formatted(name, parent, more, texture);
    }

    @ParameterizedTest
    @EnumSource(names = {"RUNTIME", "BALAUR"})
    void hiddenLayersAreListedAndLeftOutOnRequest(ExportFormat format) {
        Rig rig = Rig.of(LAYERS, ART);
        Export kept = rig.export(format);
        assertTrue(kept.pages().get(0).width() > 200);
        assertTrue(
                kept.warnings().get(0).message().contains("in the atlas: 'Sketch', 'Clear', 'Sky';"),
                kept.warnings()::toString);

        Export dropped = rig.export(ExportOptions.of(format).withDropUnshown(true));
        assertTrue(
                dropped.pages().get(0).width() < 100 && dropped.pages().get(0).height() < 100);
        assertTrue(dropped.warnings().get(0).message().endsWith("left out: 'Sketch', 'Clear', 'Sky'"));
        Rig bundle = Rig.of(dropped);
        assertEquals(List.of(), bundle.asset().warnings());
        assertNull(bundle.document().named("Sky").polygon());
        assertFalse(bundle.document().named("Sword").texture().isEmpty());
        Framing framing = new Framing(new Bounds(-0.1f, -0.1f, 0.1f, 0.1f), 20, 20);
        assertTrue(
                Rig.difference(rig.render(rig.pose("k", 0.7), framing), bundle.render(bundle.pose("k", 0.7), framing))
                        <= 2);
    }

    @Test
    void meshThatIsLinkedToHiddenArtKeepsItsShape() {
        Rig rig = Rig.of("""
                [[nodes]]
                name = "Pattern"
                parent = "Main"
                visible = false
                polygon = { texture = "large", mesh = { positions = [[0, 0], [0.04, 0], [0, 0.04]] } }
                [[nodes]]
                name = "Copy"
                parent = "Main"
                polygon = { texture = "a", mesh = { link = "../Pattern" } }
                """, ART);
        Rig bundle = Rig.of(rig.export(ExportOptions.of(ExportFormat.RUNTIME).withDropUnshown(true)));
        assertEquals("", bundle.document().named("Pattern").texture());
        assertEquals(new Bounds(0, 0, 0.04f, 0.04f), bundle.asset().setupPose().bounds());
    }

    @Test
    void glbHoldsNoPixelsOfArtThatItHasNoMeshFor() {
        Bitmap page = Rig.of(LAYERS, ART).export(ExportFormat.GLB).pages().get(0);
        assertTrue(page.width() < 100 && page.height() < 100);
    }

    @Test
    void framesAreFittedToWhatCanBeSeen() {
        // What shows spans 2 units each way, at 100 pixels a unit. The finer art is of alpha 0, or shrunk to a point.
        Rig rig = Rig.of("""
                [nodes.animation.library.clips.k]
                length = 1.0
                tracks = [{ target = "F", property = "visible", keys = [{ time = 0, value = false }, { time = 0.5, value = true }] }]
                [[nodes]]
                name = "M"
                parent = "Main"
                polygon = { mesh = { positions = [[0, 0], [0.1, 0], [0.1, 0.1], [0, 0.1]] } }
                [[nodes]]
                name = "F"
                parent = "Main"
                visible = false
                polygon = { mesh = { positions = [[1, 1], [2, 1], [2, 2], [1, 2]] } }
                [[nodes]]
                name = "Never"
                parent = "Main"
                tint = [1, 1, 1, 0]
                polygon = { texture = "a", pixels_per_unit = 400, mesh = { positions = [[9, 9], [10, 9], [10, 10]] } }
                [[nodes]]
                name = "Shrunk"
                parent = "Main"
                transform = { position = [-5, -5], scale = [0, 0] }
                polygon = { texture = "a" }
                """, ART);
        Bitmap frame =
                Images.decode(rig.export(ExportOptions.of(ExportFormat.FRAMES).withFps(2))
                        .files()
                        .get("k_0000.png"));
        assertEquals(List.of(200, 200), List.of(frame.width(), frame.height()));
    }
}
