package org.rig2d.app.editor.deform;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.model.DrivenClips;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.ModifierEdits;

class CorrectivesTest extends SleeveRig {
    private void addDriver() {
        select("Fore");
        run("modifier.driver");
        answer("Key that clip");
    }

    @Test
    void aDriversClipShowsItsBoneAtThePlayheadAndItsKeysOnce() {
        select("Upper", "Fore");
        run("modifier.ik");
        addDriver();
        assertEquals(90, degrees("Fore"), 1e-3);
        Vec2 tip = shown("Fill", 4, 0);
        push(4, 0, at(0.3, 0));
        assertNear(tip.plus(at(0.3, 0)), shown("Fill", 4, 0));
        seek(10);
        assertEquals(30, degrees("Fore"), 1e-3);
        editor.playback().setPlaying(true);
        play(1 / 3.0);
        assertEquals(60, degrees("Fore"), 0.1);
    }

    @Test
    void theDrivingChannelCannotBeKeyedInItsOwnClip() {
        addDriver();
        assertFalse(editor.attempt(() -> bend(10)));
        assertNotice("move the playhead");
        assertEquals(List.of(), keyed());
    }

    @Test
    void aNewDriverAddsToAClipsDeformAndAnOverrideSaysThatItHidesIt() {
        push(4, 0, at(0.2, 0));
        addDriver();
        push(4, 0, at(0.3, 0));
        editor.playback().setClip("wave");
        assertNear(at(4.2, 0), shown("Fill", 4, 0));
        bend(90);
        // The clip's own 0.2 now points up the forearm, and the corrective is across it.
        assertNear(at(2.3, 2.2), shown("Fill", 4, 0));
        editor.edit(
                "Override",
                rig -> ModifierEdits.update(
                        rig,
                        id("Fore_driver"),
                        old -> old.withDriver(old.driver().withMode(LayerMode.OVERRIDE))));
        assertNear(at(2.3, 2), shown("Fill", 4, 0));
        Document before = document();
        push(4, 0, at(0.3, 0));
        assertNotice("set its Mode to Additive");
        assertEquals(before, document());
    }

    @Test
    void fixThisPoseKeepsThePoseAndCarriesItToOtherClips() {
        seek(10);
        bend(90);
        push(4, 0, at(0.3, 0));
        oneStep("Fix this pose", () -> run("deform.fix"));
        assertNear(at(2.3, 2), shown("Line", 4, 0));
        assertEquals(List.of(Property.ANGLE), keyed());
        editor.playback().setClip("punch");
        assertNear(at(4, 0), shown("Line", 4, 0));
        bend(45);
        // Half of 0.3 to the forearm's right.
        assertNear(at(2, 0).plus(at(2, -0.15).rotated(Math.PI / 4)), shown("Line", 4, 0));
        bend(-45);
        assertNear(at(2, 0).plus(Vec2.polar(2, -Math.PI / 4)), shown("Line", 4, 0));
    }

    @Test
    void fixesAtOtherAnglesLeaveTheEarlierOnes() {
        editor.posing().autoKey().set(false);
        Map<Integer, Vec2> sculpted = new LinkedHashMap<>();
        for (int angle : new int[] {90, 40, 130, -60}) {
            bend(angle);
            push(2, -0.5, at(0.1, -0.15));
            sculpted.put(angle, shown("Fill", 2, -0.5));
            oneStep("Fix this pose", () -> run("deform.fix"));
            assertNear(sculpted.get(angle), shown("Fill", 2, -0.5));
        }
        sculpted.forEach((angle, place) -> {
            bend(angle);
            assertNear(place, shown("Fill", 2, -0.5));
        });
        assertEquals(2, DrivenClips.all(document()).size());
    }

    @Test
    void fixThisPoseSaysWhatItLacks() {
        select("Sleeve");
        run("deform.fix");
        assertNotice("nothing that is selected is sculpted");
        push(4, 0, at(0.3, 0));
        run("deform.fix");
        assertNotice("no joint of the sculpted art is bent");
    }
}
