package org.rig2d.app.editor.face;

import java.util.EnumSet;
import java.util.List;
import java.util.function.BiConsumer;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Suggestion;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.studio.internal.face.Control;
import org.rig2d.studio.internal.face.ControlEdits;
import org.rig2d.studio.internal.face.EyeControls;
import org.rig2d.studio.internal.face.HeadTurn;

/** The Controls panel, and the commands that make a face's controls. */
public final class FaceFeature implements Feature {
    private static final String DOCK = "controls";

    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        ControlsModel model = new ControlsModel(editor);
        Setting<String> opened = editor.setting("");
        Runnable show = () -> {
            editor.workspace().set(Workspace.ANIMATE);
            bench.reveal(DOCK);
        };
        bench.add(Dock.animate(DOCK, "Controls", Dock.Place.RIGHT, () -> new ControlsPanel(bench, model, opened)));
        CommandGroup menu = bench.group(Command.Menu.ANIMATE, "Controls>");
        installHeadTurn(bench, menu, show);
        menu.add("face.blink", "Make blink", () -> {
                    editor.commit(
                            "Make blink",
                            EyeControls.withBlink(
                                    editor.document(), editor.selection().ids(), editor.art()));
                    show.run();
                })
                .icon("mdi2e-eye-off-outline");
        menu.add("face.look", "Make look-at", () -> {
                    editor.commit(
                            "Make look-at",
                            EyeControls.withLook(
                                    editor.document(), editor.selection().ids(), editor.art()));
                    show.run();
                })
                .icon("mdi2e-eye-outline");
        BiConsumer<String, ClipEdits.Added> add = (step, added) -> {
            editor.commit(step, added.document());
            opened.set(added.name());
            show.run();
        };
        menu.add(
                        "control.addSlider",
                        "Add slider",
                        () -> add.accept("Add slider", ControlEdits.addSlider(editor.document(), "slider")))
                .icon("mdi2t-tune-variant");
        menu.add(
                        "control.addPad",
                        "Add pad",
                        () -> add.accept("Add pad", ControlEdits.addPad(editor.document(), "pad")))
                .icon("mdi2a-arrow-all");
    }

    private static void installHeadTurn(Workbench bench, CommandGroup menu, Runnable show) {
        Editor editor = bench.editor();
        HeadTurnTool tool = new HeadTurnTool(bench, show);
        bench.add(new ToolEntry(
                "headTurn",
                "Fit a head turn",
                "mdi2f-face-recognition",
                "",
                EnumSet.of(Workspace.SETUP),
                tool,
                tool::options));
        menu.add("face.headTurn", "Make head turn", () -> bench.commands().run("tool.headTurn"))
                .icon("mdi2f-face-recognition")
                .needs(() -> !Shapes.art(editor.document()).isEmpty(), "Add a picture first");
        menu.add("face.keepTurn", "Keep this head turn", tool::keep)
                .key("Enter")
                .needs(tool::isReady, "Start Make head turn first");
        menu.add("face.discardTurn", "Discard this head turn", tool::leave)
                .needs(() -> bench.toolbox().tool() == tool, "Start Make head turn first");
        bench.suggest(() -> bench.toolbox().tool() != tool
                ? null
                : new Suggestion(
                        0,
                        Control.find(editor.document(), HeadTurn.NAME + "_x") == null
                                ? "Fit the ring to the skull."
                                : "This replaces the turn of these layers.",
                        List.of("face.keepTurn", "face.discardTurn")));
    }
}
