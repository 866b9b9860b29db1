package org.rig2d.export.internal.godot;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives names that Godot takes, no two alike. */
final class SceneNames {
    private static final Pattern IN_NODES = Pattern.compile("[\\p{Cc}\\p{Cs}.:@/\"%]");
    private static final Pattern IN_CLIPS = Pattern.compile("[\\p{Cc}\\p{Cs}:/,\\[]");

    private final Pattern refused;
    private final Set<String> taken;

    private SceneNames(Pattern refused, String... reserved) {
        this.refused = refused;
        taken = new HashSet<>(List.of(reserved));
    }

    /** For the children of one node. */
    static SceneNames ofNodes() {
        return new SceneNames(IN_NODES);
    }

    /** For clips, states or conditions. */
    static SceneNames ofAnimation(String... reserved) {
        return new SceneNames(IN_CLIPS, reserved);
    }

    String unique(String name) {
        String stem = name.isBlank() ? "_" : refused.matcher(name).replaceAll("_");
        String free = stem;
        for (int number = 2; !taken.add(free); number++) {
            free = stem + " " + number;
        }
        return free;
    }
}
