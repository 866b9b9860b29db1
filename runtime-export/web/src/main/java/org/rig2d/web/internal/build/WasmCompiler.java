package org.rig2d.web.internal.build;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;
import org.teavm.vm.TeaVMPhase;
import org.teavm.vm.TeaVMProgressFeedback;
import org.teavm.vm.TeaVMProgressListener;

/** Runs TeaVM twice: as far as finding what is used, and then, with the lambdas merged, to the end. */
final class WasmCompiler {
    private static final TeaVMProgressListener ONLY_ANALYSIS = new TeaVMProgressListener() {
        @Override
        public TeaVMProgressFeedback phaseStarted(TeaVMPhase phase, int count) {
            return phase == TeaVMPhase.DEPENDENCY_ANALYSIS
                    ? TeaVMProgressFeedback.CONTINUE
                    : TeaVMProgressFeedback.CANCEL;
        }

        @Override
        public TeaVMProgressFeedback progressReached(int progress) {
            return TeaVMProgressFeedback.CONTINUE;
        }
    };

    private WasmCompiler() {}

    /** {@code work} holds the compiled bindings. */
    static void compile(Path work, Path wasm) throws IOException, TeaVMToolException {
        Path merged = Files.createDirectories(work.resolve("merged"));
        try (Stream<Path> old = Files.walk(merged).skip(1)) {
            old.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {work.toUri().toURL()})) {
            TeaVMTool analysis = tool(List.of(work), loader, wasm);
            analysis.setProgressListener(ONLY_ANALYSIS);
            run(analysis);
            LambdaMerger.merge(analysis.getDependencyInfo(), merged);
            run(tool(List.of(merged, work), loader, wasm));
        }
    }

    private static TeaVMTool tool(List<Path> first, ClassLoader loader, Path wasm) {
        List<File> classPath = new ArrayList<>(first.stream().map(Path::toFile).toList());
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .forEach(classPath::add);
        TeaVMTool tool = new TeaVMTool();
        tool.setClassLoader(loader);
        tool.setClassPath(classPath);
        tool.setMainClass(JavaBindings.CLASS);
        tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        // With names, a browser's profiler and stack traces show Java's methods.
        tool.setObfuscated(!Boolean.getBoolean("rig2d.web.names"));
        tool.setStrict(false);
        tool.setAssertionsRemoved(true);
        tool.getTransformers().add(Redirects.class.getName());
        tool.setTargetDirectory(wasm.toFile().getParentFile());
        tool.setTargetFileName(wasm.toFile().getName());
        return tool;
    }

    private static void run(TeaVMTool tool) throws TeaVMToolException {
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
            throw new IllegalStateException(
                    "the runtime uses what TeaVM lacks: avoid that, or add to Backports or Substitutes");
        }
    }
}
