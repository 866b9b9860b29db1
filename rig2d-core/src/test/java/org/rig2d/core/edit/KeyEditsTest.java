package org.rig2d.core.edit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.Interpolation;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.curve.TrackSampler;
import org.rig2d.core.internal.math.Trig;

class KeyEditsTest {
    private static final NodeId ARM = new NodeId("arm");
    private static final Ref TO_ARM = Ref.to(ARM);

    private static Document rig(Track... tracks) {
        Document empty = Document.empty("Rig");
        return empty.with(Node.of(ARM, "Arm", empty.root().id()))
                .withAnimator(Animator.EMPTY.withClip(Clip.of("walk", 1, LoopMode.LINEAR, List.of(tracks))));
    }

    private static Clip clip(Document document) {
        return document.animator().clip("walk");
    }

    private static Clip set(Document document, Property property, float time, float... value) {
        return clip(KeyEdits.set(document, "walk", ARM, property, time, Value.of(value)));
    }

    @Test
    void aFirstKeyMakesATrackAndGrowsTheClip() {
        Clip clip = set(rig(), Property.ANGLE, 2.5f, 1);
        assertEquals(2.5f, clip.length());
        assertTrue(KeyEdits.isKeyed(clip, ARM, Property.ROTATION, 2.5f));
        assertFalse(KeyEdits.isKeyed(clip, ARM, Property.ANGLE, 2.4f));
        assertFalse(KeyEdits.hasTrack(clip, ARM, Property.POSITION));
    }

    @Test
    void aFirstSwitchHappensWhenItIsKeyed() {
        Track visible = clip(KeyEdits.set(rig(), "walk", ARM, Property.VISIBLE, 0.5f, Value.of(false)))
                .tracks()
                .get(0);
        assertEquals(List.of(Key.of(0, Value.of(true)), Key.of(0.5f, Value.of(false))), visible.keys());
    }

    @Test
    void replacingKeepsEaseAndHandles() {
        Key shaped = Key.of(1 / 3f, 1).withEase(Ease.OUT_BACK).withHandleIn(Floats.of(-0.1f, 2));
        Clip clip = set(rig(Track.of(TO_ARM, Property.ANGLE, shaped)), Property.ANGLE, 0.33333f, 2);
        assertEquals(
                List.of(shaped.withValue(Value.of(2))), clip.tracks().get(0).keys());
    }

    @Test
    void aPositionGoesIntoSplitTracks() {
        Clip clip = set(rig(Track.of(TO_ARM, Property.POSITION_X, Key.of(0, 1))), Property.POSITION, 1, 3, 4);
        assertEquals(
                List.of(Property.POSITION_X, Property.POSITION_Y),
                clip.tracks().stream().map(Track::property).toList());
        assertEquals(List.of(Key.of(0, 1), Key.of(1, 3)), clip.tracks().get(0).keys());
        assertEquals(List.of(Key.of(1, 4)), clip.tracks().get(1).keys());
    }

    @Test
    void oneAxisGoesIntoAJointTrackAndLeavesTheOther() {
        Track scale = Track.of(TO_ARM, Property.SCALE, Key.of(0, 1, 2, 7), Key.of(1, 3, 4, 7));
        Clip clip = set(rig(scale), Property.SCALE_Y, 0.5f, 9);
        assertEquals(1, clip.tracks().size());
        assertEquals(Key.of(0.5f, 2, 9, 7), clip.tracks().get(0).keys().get(1));
    }

    @Test
    void eachAxisGoesToTheTrackThatWins() {
        Document both = rig(
                Track.of(TO_ARM, Property.POSITION, Key.of(0, 0, 0)),
                Track.of(TO_ARM, Property.POSITION_X, Key.of(0, 5)));
        Clip clip = set(both, Property.POSITION, 0, 1, 2);
        assertEquals(Value.of(0, 2), clip.tracks().get(0).keys().get(0).value());
        assertEquals(Value.of(1), clip.tracks().get(1).keys().get(0).value());
    }

    @Test
    void anAngleIsSpeltAsItsTrackIs() {
        Clip euler = set(rig(Track.of(TO_ARM, Property.ROTATION_EULER, Key.of(0, 0, 0, 0))), Property.ANGLE, 1, 2);
        assertEquals(Value.of(0, 0, 2), euler.tracks().get(0).keys().get(1).value());
        Clip quaternion =
                set(rig(Track.of(TO_ARM, Property.ROTATION, Key.of(0, 0, 0, 0, 1))), Property.ANGLE, 1, Trig.PI / 3);
        assertArrayEquals(
                new float[] {0, 0, 0.5f, 0.8660254f},
                quaternion.tracks().get(0).keys().get(1).value().numbers().toArray(),
                1e-6f);
        // A rotation says nothing of whole turns, so it joins the turn that the track is on.
        Clip turns = set(rig(Track.of(TO_ARM, Property.ANGLE, Key.of(0, Trig.TAU))), Property.ROTATION_EULER, 1, 0.5f);
        assertEquals(
                Trig.TAU + 0.5f,
                turns.tracks().get(0).keys().get(1).value().numbers().get(0),
                1e-5f);
    }

    @Test
    void aKeyInASteppedSegmentIsStepped() {
        Track track = Track.of(TO_ARM, Property.SKEW, Key.of(0, 0).withInterpolation(Interpolation.STEP), Key.of(1, 1));
        assertEquals(
                Value.of(5),
                TrackSampler.sample(
                        set(rig(track), Property.SKEW, 0.5f, 5).tracks().get(0), 0.9f));
    }

    @Test
    void aTrackWithAnEmptyPathIsTheRoots() {
        Document document = rig(Track.of(Ref.EMPTY, Property.ANGLE, Key.of(0, 0)));
        Document keyed = KeyEdits.set(document, "walk", document.root().id(), Property.ANGLE, 1, Value.of(1));
        assertEquals(
                List.of(2),
                clip(keyed).tracks().stream().map(track -> track.keys().size()).toList());
    }

    @Test
    void removingTakesBothAxesAndEmptyTracks() {
        Document document = rig(
                Track.of(TO_ARM, Property.POSITION_X, Key.of(0, 1), Key.of(1, 2)),
                Track.of(TO_ARM, Property.POSITION_Y, Key.of(1, 2)));
        assertEquals(
                List.of(Track.of(TO_ARM, Property.POSITION_X, Key.of(0, 1))),
                clip(KeyEdits.remove(document, "walk", ARM, Property.POSITION, 1))
                        .tracks());
        assertSame(document, KeyEdits.remove(document, "walk", ARM, Property.POSITION, 0.5f));
    }

    @Test
    void badKeysAreRefused() {
        assertThrows(RigException.class, () -> set(rig(), Property.ANGLE, -1, 0));
        assertThrows(RigException.class, () -> set(rig(), Property.POSITION, 0, 1));
    }
}
