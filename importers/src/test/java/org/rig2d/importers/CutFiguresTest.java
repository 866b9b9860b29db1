package org.rig2d.importers;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Vec2;
import org.rig2d.importers.internal.image.Paper;
import org.rig2d.support.TestData;

/** Removing the paper around drawings that the picture's edge cuts. A shape is its signed distance, below 0 inside. */
class CutFiguresTest {
    private static final int SIDE = 300;

    @ParameterizedTest
    @CsvSource({
        // The left hand, the left foot, the limbs' radius, and the head's height.
        "-40, 110,  90, 340, 14, 55",
        "-40, 110, 115, 340, 20, 55",
        " 40, -40, 100, 340, 12, 55",
        "-30,  30,  40, 330, 16, 10",
        " 40, 150, 110, 340, 18, 55",
        "-40, 110, 110, 270, 22, 55"
    })
    void lineDrawingStaysFilled(int handX, int handY, int footX, int footY, int radius, int head) {
        DoubleBinaryOperator figure = (x, y) -> {
            Vec2 at = Vec2.of(150 - Math.abs(x - 150), y);
            double limbs = Math.min(
                    at.distanceToSegment(new Vec2(140, 110), new Vec2(handX, handY)),
                    at.distanceToSegment(new Vec2(135, 180), new Vec2(footX, footY)));
            return Math.min(limbs - radius, at.distanceToSegment(new Vec2(150, head), new Vec2(150, 170)) - 32);
        };
        assertCutOut(figure, (x, y) -> Math.abs(figure.applyAsDouble(x, y)) - 2);
        assertCutOut(figure, figure);
    }

    /** The places of the chest, the legs, and the gap between them are read off the photograph. */
    @Test
    void markerDrawingWithItsHandsAndFeetCroppedStaysFilled() {
        Bitmap photo = Images.read(TestData.shared("whole-drawings/char1/texture.png"));
        Bitmap cut = Paper.remove(Fixtures.picture(364, 505, (x, y) -> photo.pixel(72 + x, y)));
        assertEquals(
                List.of(255, 255, 255, 0),
                List.of(cut.alpha(170, 280), cut.alpha(100, 470), cut.alpha(310, 460), cut.alpha(205, 480)));
    }

    @Test
    void portraitCutAtTheChestStaysFilled() {
        DoubleBinaryOperator bust =
                (x, y) -> Math.min(Math.hypot(x - 150, y - 120) - 60, Math.hypot(x - 150, y - 290) - 120);
        assertCutOut(bust, (x, y) -> Math.abs(bust.applyAsDouble(x, y)) - 2);
    }

    @Test
    void paperBetweenTheLegsOfAStickFigureGoes() {
        DoubleBinaryOperator sticks = (x, y) -> {
            Vec2 at = Vec2.of(150 - Math.abs(x - 150), y);
            return Math.min(
                            at.distanceToSegment(new Vec2(150, 170), new Vec2(80, 320)),
                            at.distanceToSegment(new Vec2(150, 170), new Vec2(150, 40)))
                    - 2;
        };
        assertCutOut(sticks, sticks);
    }

    /** Sharp corners are webbed, so the band along the outline says nothing. */
    private static void assertCutOut(DoubleBinaryOperator figure, DoubleBinaryOperator ink) {
        Bitmap cut = Paper.remove(
                Fixtures.picture(SIDE, SIDE, (x, y) -> ink.applyAsDouble(x, y) < 0 ? 0xff202020 : 0xfff4f0e8));
        long wrong = IntStream.range(0, SIDE * SIDE)
                .filter(i -> {
                    double distance = figure.applyAsDouble(i % SIDE, i / SIDE);
                    return Math.abs(distance) > 6 && cut.argb()[i] >>> 24 != (distance < 0 ? 255 : 0);
                })
                .count();
        assertEquals(0, wrong);
    }
}
