package org.rig2d.app.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import org.rig2d.core.RigException;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.internal.files.AtomicFiles;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The frame around every command: the list of them, exit codes, and how faults are shown. */
@Command(
        name = "rig2d",
        description = "Rigs and animates 2D art. With no command, opens the editor.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        versionProvider = Rig2dCommand.Version.class,
        subcommands = {
            EditCommand.class,
            PlayCommand.class,
            ImportCommand.class,
            PoseCommand.class,
            RenderCommand.class,
            ExportCommand.class,
            MeshCommand.class,
            WeightsCommand.class,
            MirrorCommand.class,
            AutorigCommand.class,
            MotionCommand.class,
            LipsyncCommand.class,
            CheckCommand.class,
            HelpCommand.class,
        })
public final class Rig2dCommand implements Runnable {
    /** The exit code for bad input. Bad usage gives 2. */
    static final int BAD_INPUT = 1;

    private Rig2dCommand() {}

    /** Runs one command line and gives its exit code. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        try {
            if (args.length == 0) {
                return edit(err);
            }
            int code = new CommandLine(new Rig2dCommand())
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setUsageHelpAutoWidth(false)
                    .setUsageHelpWidth(100)
                    .setParameterExceptionHandler((fault, unused) -> badUsage(fault, err))
                    .setExecutionExceptionHandler((fault, command, unused) -> failed(fault, err))
                    .execute(args);
            return code == ExitCode.OK && out.checkError()
                    ? failed(new RigException("rig2d: standard output can't be written"), err)
                    : code;
        } catch (OutOfMemoryError full) {
            return failed(new RigException("rig2d: out of memory; allow more, as with RIG2D_OPTS=-Xmx8g"), err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    @Override
    public void run() {
        EditCommand.open(null);
    }

    /** Skips the parser, which would first read the annotations of every command. */
    private static int edit(PrintWriter err) {
        try {
            EditCommand.open(null);
            return ExitCode.OK;
        } catch (RuntimeException fault) {
            return failed(fault, err);
        }
    }

    private static int badUsage(ParameterException fault, PrintWriter err) {
        String command = fault.getCommandLine().getCommandSpec().qualifiedName();
        err.println(command + ": " + Console.printable(String.valueOf(fault.getMessage())));
        UnmatchedArgumentException.printSuggestions(fault, err);
        err.print(fault.getCommandLine().getHelp().fullSynopsis());
        err.println("Run '" + command + " --help' for more.");
        return ExitCode.USAGE;
    }

    private static int failed(Exception fault, PrintWriter err) {
        Throwable cause = fault instanceof UncheckedIOException ? fault.getCause() : fault;
        if (cause instanceof RigException || cause instanceof InvalidPathException) {
            err.println(Console.printable(String.valueOf(cause.getMessage())));
        } else if (cause instanceof IOException failure) {
            err.println(Console.printable("rig2d: " + failure.getMessage() + " (" + AtomicFiles.reason(failure) + ")"));
        } else {
            err.println("rig2d: this is a bug in Rig2D; please report it with the lines below");
            fault.printStackTrace(err);
        }
        return BAD_INPUT;
    }

    /** The version in the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version =
                    Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "(not packaged)");
            return new String[] {"Rig2D " + version + ", format version " + RigFormat.VERSION};
        }
    }
}
