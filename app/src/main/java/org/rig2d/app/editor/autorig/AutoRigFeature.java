package org.rig2d.app.editor.autorig;

import java.util.EnumSet;
import java.util.List;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Suggestion;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.studio.autorig.AutoRig;
import org.rig2d.studio.autorig.Facing;

/** The Auto-rig tool and the starter clips. */
public final class AutoRigFeature implements Feature {
    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        AutoRigProposal fitting = new AutoRigProposal(editor);
        AutoRigTool tool = new AutoRigTool(bench, fitting);
        bench.add(new ToolEntry(
                "autoRig", "Fit a skeleton", "mdi2a-auto-fix", "", EnumSet.of(Workspace.SETUP), tool, form -> {
                    form.choice("Skeleton", AutoRig.Kind.values(), fitting.kind());
                    form.choice("Facing", Facing.values(), fitting.facing());
                    form.names("Preview", fitting::clips, "None", fitting.clip());
                    form.flag("Mesh", tool.showsMesh()).tip("Show the triangles, coloured by the bones that move them");
                    form.flag("Cut limb", tool.cuts()).tip("Draw along a limb that lies over the body, to free it");
                    form.button("", "Uncut", fitting::uncut).tip("Take the last cut back");
                    form.button("", "Keep", tool::apply);
                    StyleRows.addTo(form, fitting.style()).forEach(row -> row.visibleWhen(fitting::isHumanoid));
                }));
        bench.suggest(() -> bench.toolbox().tool() == tool && !hasBones(editor.document())
                ? new Suggestion(0, tool.advice(), List.of("rig.applyAutoRig", "rig.cancelAutoRig"))
                : null);
        CommandGroup menu = bench.group(Command.Menu.RIG, "autorig");
        menu.add("rig.autoRig", "Auto-rig", () -> {
                    editor.workspace().set(Workspace.SETUP);
                    bench.toolbox().use(tool);
                })
                .key("Shortcut+R")
                .icon("mdi2a-auto-fix")
                .needs(() -> !Shapes.art(editor.document()).isEmpty(), "Add a picture first")
                .needs(() -> !hasBones(editor.document()), "The rig has bones already; add the starter clips instead");
        CommandGroup proposed = bench.group(Command.Menu.RIG, "Proposed rig>");
        proposed.add("rig.applyAutoRig", "Keep this rig", tool::apply)
                .key("Enter")
                .needs(() -> fitting.proposal() != null || fitting.isWorking(), "Start Auto-rig first");
        proposed.add("rig.uncutLimb", "Take the last cut back", fitting::uncut)
                .needs(fitting::hasCut, "In Auto-rig, draw along a limb to cut it out first");
        proposed.add("rig.cancelAutoRig", "Discard this rig", tool::leave)
                .needs(() -> bench.toolbox().tool() == tool, "Start Auto-rig first");
        menu.add("rig.starterClips", "Add starter clips…", () -> bench.dialogs().show(new StarterClipsDialog(bench)))
                .icon("mdi2w-walk")
                .needs(() -> hasBones(editor.document()), "Draw bones first, or use Auto-rig");
    }

    static boolean hasBones(Document document) {
        return document.nodes().stream().anyMatch(Node::isBone);
    }

    /** Goes to Animate and plays the walk or its like that was just added, or the idle where there is none. */
    static void showOff(Editor editor, Document before) {
        List<String> added = editor.document().animator().clips().stream()
                .map(Clip::name)
                .filter(name -> before.animator().findClip(name) == null)
                .toList();
        editor.workspace().set(Workspace.ANIMATE);
        editor.playback().setClip(added.get(Math.min(1, added.size() - 1)));
        editor.playback().setPlaying(true);
    }
}
