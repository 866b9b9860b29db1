package org.rig2d.runtime.internal.toml;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Node;

/** The shared state of one load: its warnings, the node being read, and its memory budget. */
public final class ReadLog {
    private final Set<Warning> warnings = new LinkedHashSet<>();
    private @Nullable Node subject;
    private long numbers;
    private long values;
    private long bytes;

    /** Names the node that messages are about from now on. */
    public void about(@Nullable Node node) {
        subject = node;
    }

    public List<Warning> warnings() {
        return List.copyOf(warnings);
    }

    /** Whether further warnings would be dropped. */
    boolean isFull() {
        return warnings.size() > FileLimits.WARNINGS;
    }

    void warn(String place, String message) {
        if (warnings.size() < FileLimits.WARNINGS) {
            warnings.add(new Warning(subject == null ? null : subject.id(), place + ": " + named(message)));
        } else if (!isFull()) {
            warnings.add(Warning.of(place + ": further warnings are left out"));
        }
    }

    String named(String message) {
        return subject == null ? message : "node '" + subject.name() + "': " + message;
    }

    /** Whether there is room for that many more numbers. */
    boolean spend(long count) {
        numbers += count;
        return numbers <= FileLimits.NUMBERS;
    }

    /** Whether there is room for that many more parsed values. */
    boolean parse(int count) {
        values += count;
        return values <= FileLimits.VALUES;
    }

    /** Whether there is room for a file of that size. */
    boolean read(int count) {
        bytes += count;
        return bytes <= FileLimits.BYTES;
    }
}
