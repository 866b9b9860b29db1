package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.curve.TrackSampler;
import org.rig2d.core.play.Pose;

/** From a drawing on paper to a walking rig, and from a spoilt rig to a sound one, by mouse and keys. */
class AutorigJourneyTest extends Journey {
    private Path drawing() throws IOException {
        BufferedImage paper = new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = paper.createGraphics();
        pen.fillRect(0, 0, 300, 300);
        pen.setColor(Color.BLUE);
        pen.fillOval(120, 20, 60, 60);
        pen.fillRoundRect(122, 76, 56, 104, 30, 30);
        pen.setStroke(new BasicStroke(18, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (int side : new int[] {-1, 1}) {
            pen.drawLine(150 + 20 * side, 100, 150 + 120 * side, 100);
            pen.drawLine(150 + 16 * side, 170, 150 + 40 * side, 275);
        }
        Path file = folder.resolve("kid.png");
        ImageIO.write(paper, "png", file.toFile());
        return file;
    }

    @Test
    void aProposalPlaysByTheClockUntilEnterKeepsIt() throws IOException {
        open(drawing());
        keys(KeyCode.CONTROL, KeyCode.R);
        Supplier<Vec2> hand = () -> {
            Pose playing = bench.toolbox().poses().get(1);
            return playing.tip(playing.document().named("LeftHand").id());
        };
        until(() -> bench.toolbox().poses().size() == 2);
        Vec2 first = read(hand);
        until(() -> hand.get().distance(first) > 0.02);

        keys(KeyCode.ENTER);
        settle();
        assertEquals(List.of("Open", "Auto-rig"), read(() -> editor.history().names()));
    }

    @Test
    void addsStarterClipsThenFindsAndFixesAProblem() {
        Document rig = Document.empty("Rig");
        NodeEdits.Added hips = BoneEdits.add(rig, rig.root().id(), "pelvis", new Vec2(0, 2), new Vec2(0, 3));
        rig = hips.document();
        for (String side : List.of("left", "right")) {
            float x = side.equals("left") ? 0.3f : -0.3f;
            NodeEdits.Added thigh =
                    BoneEdits.add(rig, hips.id(), side + " thigh", new Vec2(x, 2), new Vec2(x + 0.1f, 1));
            rig = BoneEdits.grow(thigh.document(), thigh.id(), side + " shin", new Vec2(x, 0))
                    .document();
        }
        Track lean = Track.of(Ref.to(hips.id()), Property.ANGLE, Key.of(0, 1.5f), Key.of(1, 2f));
        open(rig.withAnimator(Animator.EMPTY.withClip(Clip.of("lean", 1, LoopMode.LINEAR, List.of(lean)))));
        palette("Add starter clips");
        click("#add-starter-clips");
        until(() -> editor.document().animator().clips().size() == 12);
        keys(KeyCode.SPACE);

        palette("Check the rig");
        Label summary = (Label) find("#problems-summary");
        until(() -> summary.getText().equals("1 problem"));
        click("#problems .caution");
        assertEquals("lean", read(() -> editor.playback().clip().name()));
        assertEquals(1, read(() -> editor.playback().time()), 1e-6);
        assertEquals(List.of(hips.id()), read(() -> editor.selection().ids()));
        click("#problems .fix");
        until(() -> summary.getText().equals("No problems"));
        assertEquals(
                1.5f,
                TrackSampler.plot(document().animator().clip("lean").tracks().get(0), 1)[0]);
    }
}
