package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.SpringSettings;
import org.rig2d.runtime.format.RigFormat;

/** IK, jiggle and a ragdoll, by mouse and keys alone. */
class PhysicsJourneyTest extends Journey {
    private static final Vec2 SHOULDER = new Vec2(-1, 1);
    private static final Vec2 ELBOW = new Vec2(0, 0.8f);
    private static final Vec2 WRIST = new Vec2(1, 1);

    @BeforeEach
    void drawAnArm() {
        keys(KeyCode.CONTROL, KeyCode.N);
        keys(KeyCode.N);
        drag(SHOULDER, ELBOW);
        click(WRIST);
        keys(KeyCode.ESCAPE);
        keys(KeyCode.V);
    }

    private NodeId id(String name) {
        return document().named(name).id();
    }

    private Vec2 tip(String name) {
        return read(() -> editor.pose().tip(editor.shown().named(name).id()));
    }

    private Modifier modifier(String name) {
        return document().named(name).modifier();
    }

    private void assertNear(Vec2 expected, Vec2 found) {
        assertEquals(0, expected.distance(found), 4 * pixel(), expected + " " + found);
    }

    @Test
    void addsIkFlipsItsBendAndDragsALimit() {
        select("Bone");
        click("#do-modifier-ik");
        assertEquals(Modifier.Kind.TWO_BONE_IK, modifier("Bone2_target").kind());
        assertNear(ELBOW, tip("Bone"));
        Vec2 goal = new Vec2(0.4f, 1);
        drag(WRIST, goal);
        assertNear(goal, tip("Bone2"));
        assertTrue(tip("Bone").y() < 0.4f);
        click("#row-flip-bend .check-box");
        assertTrue(tip("Bone").y() > 1.6f);
        keys(KeyCode.CONTROL, KeyCode.Z);

        // The shoulder's arc starts 45° either side of where it points; its upper end is dragged to straight up.
        click("#row-limit .check-box");
        Vec2 way = tip("Bone").minus(SHOULDER);
        float radius = Math.max(26 * pixel(), Math.min(64 * pixel(), 0.6f * way.length()));
        drag(SHOULDER.plus(Vec2.polar(radius, way.angle() + Math.PI / 4)), SHOULDER.plus(new Vec2(0, 1)));
        IkSettings.Limit limit = modifier("Bone2_target").ik().limits().get(0);
        assertEquals(Math.PI / 2 - ELBOW.minus(SHOULDER).angle(), limit.max(), 0.04);
    }

    @Test
    void setsAJiggleAndBakesARagdollsFallFromTheDropToolsOptions() {
        select("Bone2");
        keys(KeyCode.J);
        enter("#row-stiffness .text-field", "20");
        assertEquals(20, modifier("Bone2_jiggle").spring().stiffness());

        select("Rig");
        click("#do-ragdoll-build");
        assertEquals(2, document().children(id("Rig_ragdoll")).size());
        keys(KeyCode.D);
        until(() -> editor.playback().instance().time() > 0);
        click("#do-bake-fall");
        assertEquals("fall", read(() -> editor.playback().clip().name()));
    }

    @Test
    void aTypedSettingGoesToEverySelectedModifierOfItsKind() {
        open(RigFormat.parse("""
                [[nodes]]
                name = "Rig"
                [[nodes]]
                name = "A"
                parent = "Rig"
                bone2d = { length = 1 }
                modifier2d = { kind = "jiggle", damping = 0.2 }
                [[nodes]]
                name = "B"
                parent = "Rig"
                bone2d = { length = 1 }
                modifier2d = { kind = "jiggle", damping = 0.4 }
                """).document());
        fx(() -> editor.selection()
                .set(List.of(
                        editor.document().named("A").id(),
                        editor.document().named("B").id())));
        settle();
        enter("#row-stiffness .text-field", "90");
        for (String name : List.of("A", "B")) {
            SpringSettings spring =
                    read(() -> editor.document().named(name).modifier().spring());
            assertEquals(90, spring.stiffness());
            assertEquals(name.equals("A") ? 0.2f : 0.4f, spring.damping());
        }
    }
}
