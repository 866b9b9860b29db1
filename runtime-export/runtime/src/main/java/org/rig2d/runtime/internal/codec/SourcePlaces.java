package org.rig2d.runtime.internal.codec;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Node;
import org.rig2d.runtime.internal.toml.Cell;

/** Where a file defines its nodes and uses its names, for messages that come after reading. */
public final class SourcePlaces {
    private static final Pattern QUOTED = Pattern.compile("(?<!\\w)'([^']+)'");
    /** How a message about a compiled rig says that a path leads nowhere. */
    private static final Pattern MISSING = Pattern.compile("'(?:, which)? is (?:missing|not another body)");

    private final Set<String> lostPaths = new HashSet<>();
    private final Set<String> lostNodes = new HashSet<>();
    private final Map<NodeId, String> nodes = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private String start = "";

    public String of(@Nullable NodeId node) {
        return node == null ? start : nodes.getOrDefault(node, start);
    }

    /** The place of the name that a message calls wrong, or else of the first that it quotes, or else the file's start. */
    public String guess(String message) {
        int advice = message.indexOf("; nearest: ");
        String cause = advice < 0 ? message : message.substring(0, advice);
        String place = firstKnown(cause.substring(Math.max(0, cause.indexOf(" is named '"))));
        return Objects.requireNonNullElse(place != null ? place : firstKnown(cause), start);
    }

    private @Nullable String firstKnown(String message) {
        for (Matcher quoted = QUOTED.matcher(message); quoted.find(); ) {
            String name = quoted.group(1);
            String place = names.getOrDefault(name, names.get(name.substring(name.lastIndexOf('/') + 1)));
            if (place != null) {
                return place;
            }
        }
        return null;
    }

    /** Whether a message says that a path is missing which reading found to lead nowhere. */
    public boolean isAboutLostPath(String message) {
        for (Matcher end = MISSING.matcher(message); end.find(); ) {
            // A name may itself hold a quote.
            for (int at = message.indexOf('\''); at < end.start(); at = message.indexOf('\'', at + 1)) {
                if (lostPaths.contains(message.substring(at + 1, end.start()))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Notes a path to a node that is missing, and tells whether it is the first to that node. */
    boolean lose(String path, String node) {
        lostPaths.add(path);
        return lostNodes.add(node);
    }

    void start(Cell top) {
        start = top.place();
    }

    void define(Node node, Cell at) {
        String place = at.place();
        nodes.put(node.id(), place);
        names.putIfAbsent(node.name(), place);
    }

    void mention(String name, Cell at) {
        names.computeIfAbsent(name, unused -> at.place());
    }
}
