package org.rig2d.e2e.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.PopupWindow;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.animate.board.BoardPane;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;
import org.testfx.robot.Motion;
import org.testfx.robot.MouseRobot;

/** A journey that starts on the puppet, in Animate. */
abstract class AnimateJourney extends Journey {
    /** Its file says how it stands and moves. */
    static Document puppet() {
        return RigFormat.load(TestData.project("src/test/resources/editor/puppet.rig.toml"))
                .document();
    }

    void animate(Document rig, String tab) {
        open(rig);
        keys(KeyCode.DIGIT2);
        click("#tab-" + tab);
        fx(() -> bench.toolbox().camera().frame(new Bounds(-3.5f, -1, 3.5f, 4)));
        settle();
    }

    /** A pixel of a drawn dock, on the screen. */
    <B extends Board> Point2D on(String pane, Class<B> type, Function<B, Vec2> pixel) {
        BoardPane view = (BoardPane) find(pane);
        return read(() -> {
            Vec2 at = pixel.apply(type.cast(view.board()));
            return view.localToScreen(at.x(), at.y());
        });
    }

    void doubleClick(Point2D at) {
        robot.moveTo(at, Motion.DIRECT).doubleClickOn(MouseButton.PRIMARY);
        settle();
    }

    /** Drags, and runs something before the button comes up. */
    void midDrag(Point2D from, Point2D to, Runnable action) {
        MouseRobot mouse = robot.robotContext().getMouseRobot();
        List<Runnable> steps = List.of(
                () -> mouse.moveNoWait(from),
                () -> mouse.pressNoWait(MouseButton.PRIMARY),
                () -> mouse.moveNoWait(to),
                action,
                () -> mouse.releaseNoWait(MouseButton.PRIMARY));
        for (Runnable step : steps) {
            step.run();
            settle();
        }
    }

    void holding(KeyCode key, Runnable action) {
        robot.robotContext().getKeyboardRobot().pressNoWait(key);
        settle();
        action.run();
        robot.robotContext().getKeyboardRobot().releaseNoWait(key);
        settle();
    }

    /** Picks an item of a combo box or a menu button. */
    void choose(String query, String item) {
        click(query);
        javafx.scene.Node choice = read(() -> robot.lookup(item)
                .match(node -> node.getScene().getWindow() instanceof PopupWindow)
                .query());
        click(center(choice));
    }

    /** Runs an action, which must be one undo step of that name, and leaves it done. */
    void oneStep(String name, Runnable action) {
        Document before = document();
        int position = read(() -> editor.history().position());
        action.run();
        assertEquals(
                List.of(name),
                read(() -> editor.history().names().stream().skip(position + 1L).toList()),
                () -> notices().toString());
        assertNotEquals(before, document());
    }

    void undo() {
        keys(KeyCode.CONTROL, KeyCode.Z);
    }

    Clip clip() {
        return read(() -> editor.playback().clip());
    }

    Track track(String node, Property property) {
        return clip().findTrack(document().named(node).id(), property);
    }

    /** The frames of a node's angle keys. */
    List<Integer> frames(String node) {
        return track(node, Property.ANGLE).keys().stream()
                .map(key -> Math.round(key.time() * 30))
                .toList();
    }

    /** A bone's local angle in the viewport, in degrees. */
    double degrees(String node) {
        return read(() -> Math.toDegrees(
                editor.pose().local(editor.document().named(node).id()).angle()));
    }

    Vec2 tip(String node) {
        return read(() -> editor.pose().tip(editor.document().named(node).id()));
    }

    float hipHeight() {
        return read(
                () -> editor.pose().world(editor.document().named("Hips").id()).y());
    }

    /** Saves by Ctrl+S, and gives the rig as the file then has it. */
    Document saveAndRead() {
        if (read(editor::file) == null) {
            choosing(folder.resolve("puppet.rig.toml"));
        }
        keys(KeyCode.CONTROL, KeyCode.S);
        return RigFormat.load(folder.resolve("puppet.rig.toml")).document();
    }
}
