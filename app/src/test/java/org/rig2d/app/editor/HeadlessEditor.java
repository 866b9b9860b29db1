package org.rig2d.app.editor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.animate.board.BoardGestures;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.Commands;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.panels.PanelsFeature;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Toolbox;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.TestData;

/**
 * The base of tests of the editor's model, tools and commands: an editor with its features and no window. Jobs run at
 * once, time passes only by {@link #play}, and each gesture is drawn on a sketch that shows nothing. A test fails if the
 * editor met a bug on the way.
 */
public abstract class HeadlessEditor {
    /** A modifier key that is held through a gesture. */
    public enum Held {
        SHIFT,
        CONTROL,
        ALT
    }

    /** The world length of a screen pixel. */
    protected static final float PIXEL = 0.01f;

    private static final int DRAG_STEPS = 6;

    @TempDir
    protected Path folder;

    protected final ScriptedDialogs dialogs = new ScriptedDialogs();
    protected Editor editor;
    protected Workbench bench;
    protected Toolbox toolbox;

    /** A small skeleton with two clips; its file says how it stands and moves. */
    public static Document puppet() {
        return RigFormat.load(TestData.project("src/test/resources/editor/puppet.rig.toml"))
                .document();
    }

    /** The panels are left out, since the tree is a control. */
    protected List<Feature> features() {
        return Features.all().stream()
                .filter(feature -> !(feature instanceof PanelsFeature))
                .toList();
    }

    @BeforeEach
    protected void startEditor() {
        editor = new Editor(new Preferences(folder.resolve("home")), Runnable::run, Runnable::run);
        bench = new Workbench(editor, dialogs);
        toolbox = bench.toolbox();
        features().forEach(feature -> feature.install(bench));
    }

    @AfterEach
    protected void metNoBug() {
        assertEquals(0, editor.notices().bugs(), () -> notices().toString());
    }

    /** Its textures are files in {@link #folder}. */
    protected void open(Document rig) {
        editor.open(rig, new ArtStore(folder), null, true);
    }

    protected void open(Path file) {
        bench.documents().open(file);
        assertTrue(editor.isOpen(), () -> notices().toString());
    }

    protected void openPip() {
        bench.documents().openCopy(TestData.project("samples/pip/pip.rig.toml"));
    }

    protected void animate(Document rig) {
        open(rig);
        editor.workspace().set(Workspace.ANIMATE);
    }

    /** Saves under a name in {@link #folder}. */
    protected Path saveAs(String name) {
        dialogs.choose(folder.resolve(name));
        bench.documents().saveAs(() -> {});
        return folder.resolve(name);
    }

    /** Runs a command, which must be able to run. */
    protected void run(String id) {
        assertNull(bench.commands().obstacle(bench.commands().get(id)), id);
        bench.commands().run(id);
    }

    /** Runs the one command that has this key and can run. */
    protected void key(String combination) {
        Commands commands = bench.commands();
        List<String> bound = commands.all().stream()
                .filter(each -> commands.keyOf(each).equals(combination) && commands.obstacle(each) == null)
                .map(Command::id)
                .toList();
        assertEquals(1, bound.size(), combination + " runs " + bound);
        commands.run(bound.get(0));
    }

    /** Presses a button of a notice. */
    protected void answer(String title) {
        for (Notices.Notice notice : editor.notices().shown()) {
            for (Notices.Action action : notice.actions()) {
                if (action.title().equals(title)) {
                    editor.notices().dismiss(notice);
                    editor.attempt(action.run());
                    return;
                }
            }
        }
        throw new AssertionError("no notice offers " + title + ": " + notices());
    }

    protected void select(String... names) {
        editor.selection().set(Stream.of(names).map(this::id).toList());
    }

    protected void seek(int frame) {
        editor.playback().seek(frame / 30.0);
    }

    /** Lets time pass, in frames of 1/60 s. */
    protected void play(double seconds) {
        for (long frame = 0; frame < Math.round(seconds * 60); frame++) {
            editor.playback().advance(1 / 60.0);
        }
    }

    /** Lets time pass until something holds, for at most half a minute of the rig's time. */
    protected void playUntil(BooleanSupplier condition) {
        for (int frame = 0; !condition.getAsBoolean(); frame++) {
            assertTrue(frame < 1800, "it never came about");
            editor.playback().advance(1 / 60.0);
        }
    }

    protected static Vec2 at(double x, double y) {
        return Vec2.of(x, y);
    }

    protected static Pointer pointer(Vec2 at, Held... held) {
        return pointer(at, PIXEL, 1, held);
    }

    protected void click(Vec2 at, Held... held) {
        drag(at, at, held);
    }

    protected void drag(Vec2 from, Vec2 to, Held... held) {
        hold(from, to, held);
        toolbox.release(pointer(to, held));
        draw();
    }

    /** Drags, and keeps the button down. */
    protected void hold(Vec2 from, Vec2 to, Held... held) {
        toolbox.press(pointer(from, held));
        steps(from, to).forEach(at -> toolbox.drag(pointer(at, held)));
        draw();
    }

    /** On a drawn dock, whose points are pixels. */
    protected void click(Board board, Vec2 at, Held... held) {
        drag(board, at, at, held);
    }

    protected void doubleClick(Board board, Vec2 at) {
        click(board, at);
        BoardGestures mouse = new BoardGestures(editor, board);
        mouse.press(pointer(at, 1, 2));
        mouse.release(pointer(at, 1, 2));
    }

    protected void drag(Board board, Vec2 from, Vec2 to, Held... held) {
        hold(board, from, to, held).release(pointer(to, 1, 1, held));
    }

    protected BoardGestures hold(Board board, Vec2 from, Vec2 to, Held... held) {
        BoardGestures mouse = new BoardGestures(editor, board);
        mouse.press(pointer(from, 1, 1, held));
        steps(from, to).forEach(at -> mouse.drag(pointer(at, 1, 1, held)));
        return mouse;
    }

    /** Runs an action, which must be one undo step of that name, and leaves it done. */
    protected void oneStep(String name, Runnable action) {
        Document before = document();
        int position = editor.history().position();
        action.run();
        assertEquals(
                List.of(name),
                editor.history().names().stream().skip(position + 1L).toList(),
                () -> notices().toString());
        assertNotEquals(before, document());
    }

    protected Document document() {
        return editor.document();
    }

    protected NodeId id(String name) {
        return editor.shown().named(name).id();
    }

    protected Vec2 head(String name) {
        return editor.pose().world(id(name)).origin();
    }

    protected Vec2 tip(String name) {
        return editor.pose().tip(id(name));
    }

    /** A node's local angle in the viewport. */
    protected double degrees(String name) {
        return Math.toDegrees(editor.pose().local(id(name)).angle());
    }

    protected Clip clip() {
        return editor.playback().clip();
    }

    /** Null if the current clip has none. */
    protected Track track(String name, Property property) {
        return clip().findTrack(id(name), property);
    }

    /** The frames of a node's angle keys. */
    protected List<Integer> frames(String name) {
        return track(name, Property.ANGLE).keys().stream()
                .map(key -> Math.round(key.time() * 30))
                .toList();
    }

    protected List<String> notices() {
        return editor.notices().shown().stream().map(Notices.Notice::text).toList();
    }

    protected void assertNotice(String part) {
        assertTrue(notices().stream().anyMatch(text -> text.contains(part)), () -> part + " is not in " + notices());
    }

    /** Within a tenth of a pixel. */
    protected static void assertNear(Vec2 expected, Vec2 actual) {
        assertEquals(0, expected.distance(actual), PIXEL / 10, () -> "expected " + expected + " but was " + actual);
    }

    /** Draws the tool and the overlays, as the viewport would. */
    protected void draw() {
        toolbox.draw((Sketch) Proxy.newProxyInstance(
                Sketch.class.getClassLoader(),
                new Class<?>[] {Sketch.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "pixel" -> PIXEL;
                    case "pointer" -> toolbox.pointer();
                    default -> null;
                }));
    }

    private static List<Vec2> steps(Vec2 from, Vec2 to) {
        return IntStream.rangeClosed(1, from.equals(to) ? 0 : DRAG_STEPS)
                .mapToObj(step -> step == DRAG_STEPS ? to : from.lerp(to, step / (double) DRAG_STEPS))
                .toList();
    }

    private static Pointer pointer(Vec2 at, float pixel, int clicks, Held... held) {
        List<Held> keys = List.of(held);
        return new Pointer(
                at, pixel, keys.contains(Held.SHIFT), keys.contains(Held.CONTROL), keys.contains(Held.ALT), clicks);
    }
}
