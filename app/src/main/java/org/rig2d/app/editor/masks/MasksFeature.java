package org.rig2d.app.editor.masks;

import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.tree.MaskEdits;

/** Masks: their commands, their outlines and their sections of the inspector. */
public final class MasksFeature implements Feature {
    static final String RELEASE = "mask.release";

    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        Masking masking = new Masking(editor);
        CommandGroup menu = bench.group(Command.Menu.RIG, "Mask>");
        CommandGroup onArt = menu.needing(() -> !masking.targets().isEmpty(), "Select the art to mask first");
        onArt.add("mask.toArt", "Mask with the art below", masking::toArtBelow).key("Shortcut+Alt+G");
        onArt.add("mask.toShape", "Mask with a new shape", masking::toShape).icon(ComponentTypes.MASK.icon());
        onArt.add("mask.add", "Add to the selected mask", masking::addToMask)
                .needs(() -> masking.selectedMask() != null, "Select a mask along with the art");
        menu.add(RELEASE, "Release from masks", masking::release)
                .needs(() -> !masking.holding().isEmpty(), "Select a node that a mask lists first");
        bench.toolbox().addOverlay(new MaskOverlay(editor));
        bench.add(new InspectorSection(
                ComponentTypes.MASK.title(), 5, node -> ComponentTypes.MASK.of(node) != null, MaskSections::mask));
        bench.add(new InspectorSection(
                "Masked by",
                31,
                node -> !MaskEdits.over(editor.shown(), node.id()).isEmpty(),
                MaskSections::clipped));
    }
}
