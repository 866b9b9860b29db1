package org.rig2d.export.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps keys on their own nodes in three.js, which binds them by name. It calls the second "tail" that it meets "tail_1",
 * without looking whether a node has that name already, and the keys of one then move the other.
 */
final class GlbNames {
    private static final Pattern NUMBERED = Pattern.compile("(?s)(.*)_\\d+");

    private GlbNames() {}

    /** Where a name could be numbered into another, its first node keeps it and the other holders get one of their own. */
    static void untangle(ObjectNode gltf) {
        List<JsonNode> named = new ArrayList<>();
        List.of("nodes", "scenes", "meshes").forEach(list -> gltf.path(list).forEach(named::add));
        Set<String> taken = new HashSet<>();
        Set<String> stems = new HashSet<>();
        for (JsonNode entry : named) {
            String name = asBound(entry.path("name").asText());
            taken.add(name);
            Matcher numbered = NUMBERED.matcher(name);
            if (numbered.matches()) {
                stems.add(numbered.group(1));
            }
        }
        Set<String> met = new HashSet<>();
        for (JsonNode entry : named) {
            String name = entry.path("name").asText();
            // Each primitive of a mesh takes its name, so even a lone mesh repeats it.
            if (stems.contains(asBound(name)) && (!met.add(asBound(name)) || entry.has("primitives"))) {
                int number = 2;
                while (!taken.add(asBound(name + " (" + number + ")"))) {
                    number++;
                }
                ((ObjectNode) entry).put("name", name + " (" + number + ")");
            }
        }
    }

    /** As {@code PropertyBinding.sanitizeNodeName} gives it. */
    private static String asBound(String name) {
        return name.replaceAll("(?U)\\s", "_").replaceAll("[\\[\\].:/]", "");
    }
}
