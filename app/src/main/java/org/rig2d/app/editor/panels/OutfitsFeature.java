package org.rig2d.app.editor.panels;

import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Workbench;

/** Adds the Outfits dock and its commands. */
public final class OutfitsFeature implements Feature {
    @Override
    public void install(Workbench bench) {
        OutfitCommands outfits = new OutfitCommands(bench);
        outfits.install();
        bench.add(Dock.everywhere("outfits", "Outfits", Dock.Place.LEFT_LOWER, () -> new OutfitsPanel(bench, outfits)));
    }
}
