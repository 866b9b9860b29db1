package org.rig2d.app.editor.animate.keys;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.animate.AnimatedPuppet;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.internal.curve.TrackSampler;

/** The puppet's wave has keys on the right arm at 0, 0.5 and 1 s, of 0°, 90° and 0°. */
class GraphTest extends AnimatedPuppet {
    private Graph graph;

    @BeforeEach
    void findTheGraph() {
        graph = board(Graph.class);
    }

    private Vec2 point(int key, int side) {
        return graph.locate("Rotation", key, side);
    }

    private double angleAt(float time) {
        return Math.toDegrees(TrackSampler.plot(track("Arm_R", Property.ANGLE), time)[0]);
    }

    private Key peak() {
        return track("Arm_R", Property.ANGLE).keys().get(1);
    }

    @Test
    void handlesAreShapedAndDraggedTogetherOrWithAltAlone() {
        run("keys.selectAll");
        oneStep("Set handles", () -> run("curve.flat"));
        // Flat handles a third long make 3u² − 2u³, which is 0.15625 at a quarter.
        assertEquals(90 * 0.15625, angleAt(0.125f), 0.01);

        oneStep("Move handle", () -> drag(graph, point(1, 1), point(1, 1).plus(at(0, 30))));
        Key turned = peak();
        assertTrue(turned.handleOut().get(1) < 0 && turned.handleIn().get(1) > 0, "both handles turn");
        oneStep("Move handle", () -> drag(graph, point(1, 1), point(1, 1).plus(at(0, 30)), Held.ALT));
        assertEquals(turned.handleIn(), peak().handleIn());

        oneStep("Set handles", () -> run("curve.automatic"));
        assertEquals(45, angleAt(0.75f), 0.01);
    }

    @Test
    void aKeyIsDraggedHalfwayDownAndFittingBringsItBackToTheTop() {
        Vec2 top = point(1, 0);
        oneStep("Move keys", () -> drag(graph, top, at(top.x(), (point(0, 0).y() + top.y()) / 2)));
        assertEquals(45, angleAt(0.5f), 0.01);
        assertEquals(List.of(0, 15, 30), frames("Arm_R"));
        run("timeline.fit");
        assertEquals(top.y(), point(1, 0).y(), 0.01);
    }

    @Test
    void aSteppedKeyHoldsItsValue() {
        click(graph, point(1, 0));
        run("curve.stepped");
        assertEquals(45, angleAt(0.25f), 0.01);
        assertEquals(90, angleAt(0.9f), 0.01);
    }
}
