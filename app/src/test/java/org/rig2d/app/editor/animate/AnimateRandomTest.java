package org.rig2d.app.editor.animate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.animate.board.BoardGestures;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Preferences;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;

/**
 * Drives the drawn docks and the workspace's commands at random, with no window. Each action is at most one undo step,
 * none leaves a name that leads nowhere, and the rig always saves and opens again as it was.
 */
class AnimateRandomTest {
    @TempDir
    Path folder;

    @Test
    void everyActionIsOneSoundStep() {
        Random random = new Random(Long.getLong("rig2d.seed", 1));
        Editor editor = new Editor(new Preferences(folder), Runnable::run, Runnable::run);
        Dialogs backingOut = (Dialogs) java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Dialogs.class}, (proxy, method, arguments) -> null);
        Workbench bench = new Workbench(editor, backingOut);
        AnimateFeature feature = new AnimateFeature();
        feature.install(bench);
        Document puppet = HeadlessEditor.puppet();
        editor.open(puppet, new ArtStore(folder), null, true);
        editor.workspace().set(Workspace.ANIMATE);
        Set<String> steps = new TreeSet<>();
        for (int round = 0; round < Integer.getInteger("rig2d.steps", 6000); round++) {
            int before = editor.history().position();
            int kind = random.nextInt(10);
            if (kind < 3) {
                List<Command> ready = bench.commands().all().stream()
                        .filter(each -> bench.commands().obstacle(each) == null)
                        .toList();
                bench.commands().run(ready.get(random.nextInt(ready.size())).id());
            } else if (kind < 9) {
                stroke(
                        editor,
                        feature.boards().get(random.nextInt(feature.boards().size())),
                        random);
            } else {
                pose(editor, random);
            }
            editor.attempt(() -> {
                editor.playback().advance(0.05);
                bench.toolbox().poses();
            });
            String where = "round " + round + " after "
                    + editor.history().names().get(editor.history().position());
            assertEquals(0, editor.notices().bugs(), where);
            assertTrue(editor.history().position() - before <= 1, where);
            assertSame(editor.document(), editor.shown(), where);
            assertEquals(List.of(), editor.asset().faults(), where);
            steps.addAll(editor.history().names());
            if (round % 300 == 299) {
                String text = RigFormat.write(editor.document(), SaveStyle.SNAPSHOT);
                assertEquals(text, RigFormat.write(RigFormat.parse(text).document(), SaveStyle.SNAPSHOT), where);
                editor.goToStep(0);
                assertEquals(puppet, editor.document());
            }
        }
        assertTrue(
                steps.containsAll(List.of("Move keys", "Offset keys", "Copy keys", "Move state", "Move event")),
                steps.toString());
    }

    private static void pose(Editor editor, Random random) {
        List<Node> nodes = editor.document().nodes();
        NodeId node = nodes.get(random.nextInt(nodes.size())).id();
        editor.selection().set(random.nextBoolean() ? List.of(node) : List.of());
        editor.playback().setPlaying(false);
        editor.playback().seek(random.nextInt(31) / 30.0);
        editor.posing()
                .key(
                        "Key",
                        Map.of(
                                new Channel(node, random.nextBoolean() ? Property.POSITION : Property.SCALE),
                                Value.of(random.nextFloat(), random.nextFloat())));
    }

    /** Presses most often where the clip's first key, a lane, or the middle of the board is. */
    private static void stroke(Editor editor, Board board, Random random) {
        int held = random.nextInt(8);
        Function<Vec2, Pointer> pointer = at -> new Pointer(at, 1, held == 0, held == 1, held == 2, held == 3 ? 2 : 1);
        double[] columns = {78, 190, 190, 400, 480, 756, random.nextInt(800), random.nextInt(800)};
        Vec2 at = Vec2.of(columns[random.nextInt(columns.length)], random.nextInt(200));
        BoardGestures strokes = new BoardGestures(editor, board);
        board.fit();
        if (random.nextInt(10) == 0) {
            board.wheel(pointer.apply(at), random.nextGaussian() * 200);
            board.pan(random.nextGaussian() * 50, random.nextGaussian() * 50);
        }
        strokes.press(pointer.apply(at));
        for (int moves = random.nextInt(3); moves > 0; moves--) {
            at = at.plus(Vec2.of(random.nextGaussian() * 120, random.nextGaussian() * 40));
            strokes.drag(pointer.apply(at));
        }
        if (random.nextInt(10) == 0) {
            strokes.cancel();
        } else {
            strokes.release(pointer.apply(at));
        }
    }
}
