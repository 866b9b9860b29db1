package org.rig2d.app.editor.problems;

import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Workbench;

/** The Problems panel, and the marks in the viewport for the problem that is chosen in it. */
public final class ProblemsFeature implements Feature {
    @Override
    public void install(Workbench bench) {
        Findings findings = new Findings(bench);
        bench.add(Dock.everywhere(
                "problems", "Problems", Dock.Place.RIGHT_LOWER, () -> new ProblemsPanel(bench, findings)));
        bench.add(Command.of("rig.check", "Check the rig", () -> {
                    findings.forget();
                    bench.reveal("problems");
                })
                .in(Command.Menu.RIG, "extras")
                .icon("mdi2s-stethoscope"));
        bench.toolbox().addOverlay(findings::draw);
    }
}
