package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.animate.keys.Graph;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.internal.curve.TrackSampler;

class GraphJourneyTest extends AnimateJourney {
    private Point2D key(int index, int side) {
        return on("#graph", Graph.class, graph -> graph.locate("Rotation", index, side));
    }

    private double at(float time) {
        return Math.toDegrees(TrackSampler.plot(track("Arm_R", Property.ANGLE), time)[0]);
    }

    @Test
    void curvesAreShapedByTheGalleryTheButtonsAndTheMouse() {
        animate(puppet(), "graph");
        click(key(0, 0));
        click("#eases");
        oneStep("Set ease", () -> click("#ease-in_quad"));
        keys(KeyCode.ESCAPE);
        assertEquals(90 * 0.25, at(0.25f), 0.01);

        click(key(1, 0));
        keys(KeyCode.CONTROL, KeyCode.A);
        oneStep("Set handles", () -> click("#do-curve-flat"));

        // Halfway down from the peak to the level of the first key.
        click(key(1, 0));
        Point2D halfway =
                new Point2D(key(1, 0).getX(), (key(0, 0).getY() + key(1, 0).getY()) / 2);
        oneStep("Move keys", () -> drag(key(1, 0), halfway));
        assertEquals(45, at(0.5f), 1);

        Point2D before = key(1, 0);
        keys(KeyCode.F);
        assertTrue(key(1, 0).getY() < before.getY() - 40, "fitting brings the peak to the top");
    }

    @Test
    void aBakedCurveIsReduced() {
        Document rig = ClipEdits.update(
                puppet(),
                "wave",
                clip -> clip.mapTracks(track -> track.withKeys(IntStream.rangeClosed(0, 30)
                        .mapToObj(frame -> Key.of(frame / 30f, TrackSampler.sample(track, frame / 30f)))
                        .toList())));
        animate(rig, "graph");
        click("#reduce");
        oneStep("Reduce keys", () -> click("#item-keys-reduce-fine"));
        assertEquals(List.of(0, 15, 30), frames("Arm_R"));
    }
}
