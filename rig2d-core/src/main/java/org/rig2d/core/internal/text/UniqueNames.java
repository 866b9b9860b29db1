package org.rig2d.core.internal.text;

import java.util.function.Predicate;
import org.rig2d.core.internal.check.Checks;

/** Names that nothing else has taken. */
public final class UniqueNames {
    private UniqueNames() {}

    /** The name itself if it is free; otherwise with the next free number after it. */
    public static String free(String wanted, Predicate<String> taken) {
        String stem = wanted.replaceFirst("(?<=.)_\\d{1,6}$", "");
        String name = wanted;
        for (int n = 2; taken.test(name); n++) {
            name = stem + "_" + n;
        }
        return name;
    }

    /** The name without the space around it; a blank one is refused. */
    public static String required(String what, String name) {
        Checks.that(!name.isBlank(), "a " + what + " needs a name");
        return name.strip();
    }
}
