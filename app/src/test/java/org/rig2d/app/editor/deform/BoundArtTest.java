package org.rig2d.app.editor.deform;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;

class BoundArtTest extends SleeveRig {
    @Test
    void draggingSelectedBoundArtMovesItByDeformKeysAlone() {
        bend(90);
        select("Line");
        run("tool.move");
        Vec2 elbow = shown("Line", 2, 0.5);
        oneStep("Move Line", () -> drag(at(2.3, 1.7), at(3.3, 1.2)));
        assertNear(at(3, 1.5), shown("Line", 4, 0));
        assertNear(elbow.plus(at(1, -0.5)), shown("Line", 2, 0.5));
        assertNear(at(2, 2), shown("Fill", 4, 0));
        assertEquals(List.of(Property.ANGLE, Property.DEFORM), keyed());
    }

    @Test
    void aGroupOfBoundArtTurnsAndScalesAsSeen() {
        editor.edit("Add", rig -> rig.with(Node.of(new NodeId("empty"), "Empty", id("Sleeve"))));
        bend(90);
        editor.posing()
                .commit(
                        "Place",
                        Map.of(
                                new Channel(id("Sleeve"), Property.ANGLE), Value.of((float) Math.PI / 2),
                                new Channel(id("Sleeve"), Property.SCALE), Value.of(2, 2)));
        // About the group's origin: (2, 2) doubles to (4, 4), and turns to (-4, 4).
        assertNear(at(-4, 4), shown("Fill", 4, 0));
        assertEquals(List.of(Property.ANGLE, Property.DEFORM, Property.DEFORM), keyed());
    }

    @Test
    void artThatMovesWithItsBonesDoesNotMoveTwice() {
        editor.posing()
                .commit(
                        "Move",
                        Map.of(
                                new Channel(id("Sleeve"), Property.POSITION), Value.of(0, 1),
                                new Channel(id("Upper"), Property.POSITION), Value.of(0, 1)));
        assertNear(at(4, 1), shown("Fill", 4, 0));
        assertEquals(List.of(Property.POSITION), keyed());
        editor.posing().commit("Move", Map.of(new Channel(id("Rig"), Property.POSITION), Value.of(1, 0)));
        assertNear(at(5, 1), shown("Fill", 4, 0));
        assertEquals(List.of(Property.POSITION, Property.POSITION), keyed());
    }

    @Test
    void aGroupThatAlsoHoldsLooseArtMovesWhole() {
        editor.edit(
                "Add",
                rig -> rig.with(
                        Node.of(new NodeId("badge"), "Badge", id("Sleeve")).withPolygon(Polygon.of("art.png"))));
        editor.posing().commit("Move", Map.of(new Channel(id("Sleeve"), Property.POSITION), Value.of(0, 1)));
        assertNear(at(0, 1), head("Badge"));
        assertNear(at(4, 1), shown("Fill", 4, 0));
    }

    @Test
    void keyingBoundArtAsItStandsKeysItsDeform() {
        select("Fill");
        editor.posing().keyPose();
        assertEquals(List.of(Property.DEFORM), keyed());
    }
}
