package org.rig2d.app.editor.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.core.Extras;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.edit.NodeEdits;

class IsolationTest extends HeadlessEditor {
    private List<String> drawn() {
        return Arrays.stream(editor.pose().drawn())
                .mapToObj(node -> document().nodes().get(node).name())
                .sorted()
                .toList();
    }

    private Document withArt(Document rig, String name, String... bones) {
        List<SkinBone> skin = Stream.of(bones)
                .map(bone -> new SkinBone(
                        Ref.to(rig.named(bone).id()),
                        Ints.of(0, 1, 2),
                        Floats.of(1, 1, 1),
                        null,
                        Floats.EMPTY,
                        false,
                        Extras.EMPTY))
                .toList();
        Mesh mesh = Mesh.of(Floats.of(0, 0, 1, 0, 0, 1)).withBones(skin);
        return NodeEdits.add(
                        rig,
                        rig.root().id(),
                        name,
                        node -> node.withPolygon(Polygon.of("").withMesh(mesh)))
                .document();
    }

    @Test
    void aBoneKeepsTheArtThatItMovesAndTheDocumentIsLeftAlone() {
        open(withArt(withArt(withArt(puppet(), "belt", "Hips"), "glove", "Hand_R"), "sleeve", "Hips", "Arm_R"));
        Document before = document();
        select("Arm_R");
        key("Shift+H");
        assertEquals(List.of("glove", "sleeve"), drawn());
        editor.workspace().set(Workspace.ANIMATE);
        select("belt");
        assertEquals(List.of("glove", "sleeve"), drawn());
        key("Shift+H");
        assertEquals(List.of("belt", "glove", "sleeve"), drawn());
        key("Shift+H");
        assertEquals(List.of("belt"), drawn());
        assertSame(before, document());

        key("Shift+H");
        select("Arm_L");
        key("Shift+H");
        assertNotice("no art to isolate");
    }
}
