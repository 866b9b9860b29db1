package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.rig2d.runtime.Rigs.assertRefused;
import static org.rig2d.runtime.Rigs.once;
import static org.rig2d.runtime.Rigs.standing;
import static org.rig2d.runtime.Rigs.tick;
import static org.rig2d.runtime.Rigs.x;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.MachineEdits;
import org.rig2d.core.edit.ParameterEdits;
import org.rig2d.core.internal.property.FormatVersions;
import org.rig2d.core.play.Machine;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.support.Allocations;

class TransitionTest {
    private static final String MACHINE = """
            [nodes.state_machine.machine]
            start = "idle"
            states = { idle = "", run = "", hurt = "", dead = "" }
            transitions = [
              { from = "idle", to = "run", advance_mode = "auto", compare = ["speed > 0.5", "speed != 3"], blend_time = 1 },
              { from = "run", to = "idle", advance_mode = "auto", compare = "speed<=0.5", blend_time = 1, fade_mode = "inertial" },
              { from = "*", to = "hurt", advance_mode = "auto", trigger = "hit" },
              { from = "hurt", to = "idle", advance_mode = "auto", trigger = "heal", switch_mode = "at_end" },
              { from = "*", to = "dead", advance_mode = "auto", condition = "dead", priority = 0 },
            ]
            """;

    private final Document document = rig(MACHINE);
    private final RigInstance rig = Rigs.asset(document).instantiate();
    private final Machine machine = rig.machine();

    private static Document rig(String machine) {
        return Rigs.arm(
                        machine,
                        standing("idle", 0),
                        standing("run", 4),
                        once("hurt", Rigs.ramp()),
                        standing("dead", 9))
                .withParameters(List.of(Parameter.of("speed", 0, 3, 0)));
    }

    private String stateAt(float speed) {
        rig.setParameter("speed", speed);
        tick(rig, 1);
        return machine.currentState();
    }

    @Test
    void allItsComparisonsMustHold() {
        assertEquals(List.of("idle", "idle", "run"), List.of(stateAt(0.5f), stateAt(3), stateAt(0.6f)));
    }

    @Test
    void anInertialOneBreaksIntoAFadeAndKeepsItsSpeed() {
        stateAt(1);
        tick(rig, 29);
        assertEquals("idle", stateAt(0));
        assertEquals(2, x(rig), 1e-5);
        tick(rig, 1);
        assertEquals(2 + 4 / 60f, x(rig), 1e-3);
        tick(rig, 59);
        assertEquals(0, x(rig));
    }

    @Test
    void aTriggerIsTakenOnceFromAnyStateEvenItsOwn() {
        stateAt(1);
        List<String> heard = Rigs.hear(rig, "STATE_STARTED");
        for (int i = 0; i < 2; i++) {
            machine.trigger("hit");
            tick(rig, 10);
        }
        assertEquals(
                List.of("STARTED hurt", "STARTED hurt"),
                heard.stream().filter(each -> each.endsWith("hurt")).toList());
    }

    @Test
    void aTriggerLapsesUnlessATransitionWaitsForIt() {
        machine.trigger("heal");
        tick(rig, 1);
        machine.trigger("hit");
        tick(rig, 90);
        assertEquals("hurt", machine.currentState());
        machine.trigger("hit");
        tick(rig, 1);
        machine.trigger("heal");
        tick(rig, 30);
        RigInstance other = rig.asset().instantiate();
        other.restore(rig.snapshot().toBytes());
        other.reload(Rigs.asset(document));
        tick(other, 29);
        assertEquals("hurt", other.machine().currentState());
        tick(other, 1);
        assertEquals("idle", other.machine().currentState());
    }

    @Test
    void aConditionFromAnyStateDoesNotEnterItsOwnEndAgain() {
        machine.setCondition("dead", true);
        tick(rig, 31);
        assertEquals("dead", machine.currentState());
        assertEquals(0.5, rig.player().time());
    }

    @Test
    void aStateNamedStarKeepsItsOwnTransitions() {
        Document old = Rigs.arm("""
                [nodes.state_machine.machine]
                start = "idle"
                states = { idle = "", "*" = "idle", other = "idle" }
                transitions = [{ from = "*", to = "other", advance_mode = "auto", trigger = 3 }]
                """, standing("idle", 0));
        RigInstance played = Rigs.asset(old).instantiate();
        tick(played, 5);
        assertEquals("idle", played.machine().currentState());
        assertEquals(1, FormatVersions.of(old));
    }

    @Test
    void itIsSavedAsVersion2AndFollowsItsParameter() {
        assertEquals(2, FormatVersions.of(MachineEdits.of(document)));
        assertEquals(
                MachineEdits.of(document), MachineEdits.of(Rigs.parse(RigFormat.write(document, SaveStyle.EDITABLE))));
        assertEquals(
                "[top speed <= 0.5]",
                MachineEdits.of(ParameterEdits.rename(document, "speed", "top speed"))
                        .transitions()
                        .get(1)
                        .comparisons()
                        .toString());
        RigInstance without =
                Rigs.asset(ParameterEdits.remove(document, "speed")).instantiate();
        tick(without, 5);
        assertEquals("idle", without.machine().currentState());
    }

    @Test
    void badOnesAreRefused() {
        assertRefused(() -> rig(MACHINE.replace("speed<=0.5", "speed =< 1")), ":8:", "is no comparison");
        assertRefused(
                () -> Rigs.asset(rig(MACHINE.replace("speed<=", "sped<="))).instantiate(), "sped", "speed");
        assertRefused(() -> machine.trigger("hti"), "hit");
    }

    @Test
    void steadyPlayAllocatesNothing() {
        assertEquals(0, Allocations.allocatedBy(() -> {
            for (int i = 0; i < 400; i++) {
                machine.trigger(i % 200 == 0 ? "hit" : "heal");
                stateAt(i % 20 / 19f);
                rig.pose();
            }
        }));
    }
}
