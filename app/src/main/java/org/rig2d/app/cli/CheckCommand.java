package org.rig2d.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.rig2d.core.Warning;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.runtime.internal.sources.AssetFile;
import org.rig2d.studio.check.Problem;
import org.rig2d.studio.check.RigChecker;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code rig2d check}. */
@Command(name = "check", description = "Plays every clip, and reports the faults of the file and of its rig.")
final class CheckCommand implements Callable<Integer> {
    @Mixin
    private final Console console = new Console();

    @Parameters(paramLabel = "FILE", description = "A rig, or a file of clips, a sequence, machine, tween or bone map.")
    private Path file = Path.of("");

    @Override
    public Integer call() {
        List<Warning> doubts = new ArrayList<>();
        if (AssetFile.check(file, doubts::add)) {
            doubts.forEach(console::warn);
            return report(List.of(), doubts.size());
        }
        OpenRig rig = OpenRig.forChecking(file, console);
        List<String> errors = new ArrayList<>();
        rig.textureFaults().forEach(fault -> errors.add(String.valueOf(fault.getMessage())));
        List<Warning> findings = new ArrayList<>();
        for (Problem problem : RigChecker.check(rig.document(), rig.textures())) {
            Warning found = new Warning(problem.node(), problem.message());
            if (!problem.isError()) {
                findings.add(found);
            } else if (problem.kind() != Problem.Kind.MISSING_TEXTURE) {
                errors.add(rig.loaded().placed(found).message());
            }
        }
        rig.warnOfAll(findings);
        rig.warnOfConvertedTextures();
        return report(errors, rig.warningCount());
    }

    private int report(List<String> errors, int warnings) {
        errors.forEach(console::tell);
        String verdict = errors.isEmpty() && warnings == 0
                ? "no problems"
                : Plurals.count(errors.size(), "error") + ", " + Plurals.count(warnings, "warning");
        console.out().println(Console.printable(file + ": " + verdict));
        return errors.isEmpty() ? 0 : Rig2dCommand.BAD_INPUT;
    }
}
