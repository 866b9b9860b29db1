package org.rig2d.app.editor.deform;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Suggestion;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;

/** The brushes, the cage, the pins, and "Fix this pose". */
public final class DeformFeature implements Feature {
    private static final String FIX = "deform.fix";
    private static final String ADD_POINTS = "deform.addPoints";

    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        SculptTool sculpt = new SculptTool(editor);
        CageTool cage = new CageTool(editor);
        PinsTool pins = new PinsTool(editor);
        CommandGroup group = bench.group(Command.Menu.MESH, "Deform>");
        group.add(FIX, PoseFix.TITLE, () -> PoseFix.run(editor))
                .needs(editor::isAnimating, "Bend a joint and sculpt it in Animate first");
        CoarseArt coarse = new CoarseArt(editor);
        group.add(ADD_POINTS, CoarseArt.TITLE, coarse::addPoints)
                .needs(coarse::exists, "Select art that has too few points to bend");
        bench.suggest(() -> bench.toolbox().tool() instanceof DeformTool && coarse.exists()
                ? new Suggestion(5, "This art has too few points to bend smoothly.", List.of(ADD_POINTS))
                : null);
        group.add("deform.clearPins", "Remove pins", pins::delete).needs(pins::hasPins, "There are no pins");
        CommandGroup brushing = group.needing(() -> bench.toolbox().tool() == sculpt, "Take the Sculpt tool first");
        brushing.add("deform.smaller", "Smaller sculpt brush", () -> sculpt.resize(0.8f))
                .key("Open Bracket");
        brushing.add("deform.larger", "Larger sculpt brush", () -> sculpt.resize(1.25f))
                .key("Close Bracket");
        Set<Workspace> animate = EnumSet.of(Workspace.ANIMATE);
        bench.add(new ToolEntry("sculpt", "Sculpt", "mdi2g-gesture-swipe", "S", animate, sculpt, form -> {
            form.segments("", SculptTool.Brush.values(), sculpt.brush);
            form.number("Size", Unit.COUNT, within(sculpt.size, SculptTool.LEAST_SIZE, SculptTool.MOST_SIZE));
            form.number("Strength", Unit.PERCENT, within(sculpt.strength, 0.01f, 1));
            form.buttons("", FIX);
        }));
        bench.add(new ToolEntry("cage", "Cage", "mdi2g-grid-large", "Shift+S", animate, cage, form -> {
            form.count("Columns", cells(cage.columns));
            form.count("Rows", cells(cage.rows));
            form.buttons("", FIX);
        }));
        bench.add(new ToolEntry(
                "pins",
                "Pins",
                "mdi2p-pin",
                "Shift+P",
                animate,
                pins,
                form -> form.buttons("", "deform.clearPins", FIX)));
    }

    private static Field<Float> within(Setting<Float> number, float least, float most) {
        return Form.part(number, value -> value, (old, value) -> Math.max(least, Math.min(most, value)));
    }

    private static Field<Integer> cells(Setting<Integer> count) {
        return Form.part(count, cells -> cells, (old, cells) -> Math.max(1, Math.min(CageTool.MOST_CELLS, cells)));
    }
}
