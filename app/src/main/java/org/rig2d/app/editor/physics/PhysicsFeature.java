package org.rig2d.app.editor.physics;

import java.util.List;
import java.util.stream.Collectors;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Workbench;

/** IK, springs and ragdolls. */
public final class PhysicsFeature implements Feature {
    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        Setting<Boolean> showsModifiers = editor.remembered("view.modifiers", true);
        Setting<Boolean> showsBodies = editor.setting(false);
        Setting<Boolean> showsBumpers = editor.setting(false);
        RagdollCommands ragdolls = new RagdollCommands(bench);
        DropTool drop = new DropTool(bench, ragdolls, showsBodies);
        ModifierCommands modifiers = new ModifierCommands(bench);
        modifiers.install();
        new SpringCommands(bench, modifiers).install();
        ragdolls.install();
        new BakeCommands(bench, drop).install();
        drop.install();
        bench.add(Command.toggle("view.modifiers", "Modifiers", showsModifiers).in(Command.Menu.VIEW, "show"));
        bench.add(Command.toggle("view.bodies", "Ragdoll bodies", showsBodies).in(Command.Menu.VIEW, "show"));
        bench.add(Command.toggle("view.bumpers", "Bumpers", showsBumpers).in(Command.Menu.VIEW, "show"));
        new ModifierSection(bench).install();
        new RagdollSections(bench).install();
        new OverviewSection(bench).install();
        bench.toolbox().addOverlay(new BodyOverlay(bench, showsBodies));
        bench.toolbox().addOverlay(new BumperOverlay(bench, showsBumpers));
        bench.toolbox().addOverlay(new ModifierOverlay(bench, showsModifiers));
        bench.toolbox().skeleton().caption(bone -> {
            List<ResolvedModifier> movers = ResolvedModifier.all(editor.shown()).stream()
                    .filter(each -> each.chain().contains(bone.id()))
                    .toList();
            return movers.isEmpty()
                    ? null
                    : movers.stream().map(ResolvedModifier::title).collect(Collectors.joining("\n"));
        });
    }

    /** Whether the current tool is one that selects and moves, so that handles may take its presses. */
    static boolean handlesAreLive(Workbench bench) {
        ToolEntry tool = bench.currentTool();
        return tool != null && List.of("move", "rotate", "scale").contains(tool.id());
    }
}
