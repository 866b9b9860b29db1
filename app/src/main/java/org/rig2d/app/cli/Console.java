package org.rig2d.app.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.storage.RigWriter;
import org.rig2d.core.Warning;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command's output. Mix it in as {@code @Mixin final Console console = new Console()}. */
@Command
final class Console {
    private static final Pattern PLACE = Pattern.compile("^.*?:\\d+:\\d+: ");

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    /** For results. */
    PrintWriter out() {
        return Objects.requireNonNull(command).commandLine().getOut();
    }

    /** For progress. */
    PrintWriter err() {
        return Objects.requireNonNull(command).commandLine().getErr();
    }

    /** Prints one line among the progress. */
    void tell(String message) {
        err().println(printable(message));
    }

    /** Prints {@code file:line:column: warning: cause}, or without a place {@code warning: cause}. */
    void warn(Warning warning) {
        Matcher place = PLACE.matcher(warning.message());
        int cause = place.find() ? place.end() : 0;
        tell(warning.message().substring(0, cause) + "warning: "
                + warning.message().substring(cause));
    }

    /** Says where the earlier version of each file is. A shared file that changed is worth a warning. */
    void report(List<RigWriter.Replaced> replaced) {
        replaced.forEach(each -> tell((each.shared() ? "warning: " : "") + each.message()));
    }

    /** The error to throw for arguments that make no sense, which exits with 2. */
    ParameterException badUsage(String message) {
        return new ParameterException(Objects.requireNonNull(command).commandLine(), message);
    }

    /** One line, in which a name from a file can't steer the terminal. */
    static String printable(String message) {
        StringBuilder line = new StringBuilder();
        for (char c : message.toCharArray()) {
            line.append(c == '\n' ? "\\n" : Character.isISOControl(c) ? "\\u%04x".formatted((int) c) : c);
        }
        return line.toString();
    }
}
