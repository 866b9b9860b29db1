package org.rig2d.app.editor.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.core.Bounds;
import org.rig2d.core.RigException;

/** The life of a gesture, and the camera. */
class ToolboxTest extends HeadlessEditor {
    private final List<String> calls = new ArrayList<>();

    private final Gesture noted = new Gesture() {
        @Override
        public void release(Pointer pointer) {
            calls.add("release");
        }

        @Override
        public void click(Pointer pointer) {
            calls.add("click");
        }

        @Override
        public void cancel() {
            calls.add("cancel");
        }
    };

    private void use(Gesture gesture) {
        open(puppet());
        toolbox.use(new Tool() {
            @Override
            public String hint() {
                return "the hint";
            }

            @Override
            public Gesture press(Pointer pointer) {
                return gesture;
            }
        });
    }

    @Test
    void aPressIsAClickUntilItTravelsThreePixels() {
        use(noted);
        drag(at(0, 0), at(2.5 * PIXEL, 0));
        drag(at(0, 0), at(3.5 * PIXEL, 0));
        assertEquals(List.of("click", "release"), calls);
    }

    @Test
    void aCommandAWorkspaceOrAnotherRigCancelsTheGestureOnce() {
        for (Runnable interruption : List.<Runnable>of(
                () -> run("edit.selectAll"), () -> editor.workspace().set(Workspace.ANIMATE), () -> open(puppet()))) {
            use(noted);
            calls.clear();
            hold(at(0, 0), at(1, 0));
            interruption.run();
            toolbox.release(pointer(at(1, 0)));
            assertEquals(List.of("cancel"), calls);
        }
    }

    @Test
    void aRefusedDragShowsWhyAndCommitsTheLastGoodPreview() {
        use(Gesture.editing(editor, "Order", pointer -> {
            if (pointer.at().x() > 4.5) {
                throw new RigException("too far");
            }
            return document()
                    .update(
                            id("Hips"),
                            node -> node.withZIndex(Math.round(pointer.at().x())));
        }));
        hold(at(0, 0), at(6, 0));
        assertEquals("too far", toolbox.hint());
        oneStep("Order", () -> toolbox.release(pointer(at(6, 0))));
        assertEquals(4, document().named("Hips").zIndex());
        assertEquals("the hint", toolbox.hint());
    }

    @Test
    void theCameraFramesABoxAndZoomsAboutThePointer() {
        ViewportCamera camera = toolbox.camera();
        camera.frame(new Bounds(0, 0, 4, 1));
        camera.resize(1000, 500);
        // The box takes 82% of the width: 820 pixels for 4 units.
        assertEquals(90, camera.screenX(0), 1e-3);
        assertEquals(250 - 205 / 2.0, camera.screenY(1), 1e-3);
        camera.zoom(2, 90, 250);
        assertNear(at(0, 0.5), camera.toWorld(90, 250));
        assertEquals(90 + 410, camera.screenX(1), 1e-3);
    }
}
