package org.rig2d.runtime.format;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.runtime.internal.codec.SourcePlaces;

/** A document as it was read, with what is known about its file. */
public final class LoadedRig {
    private final Document document;
    private final List<Warning> warnings;
    private final List<String> missingTextures;
    private final SourcePlaces places;

    LoadedRig(Document document, List<Warning> warnings, List<String> missingTextures, SourcePlaces places) {
        this.document = document;
        this.warnings = warnings;
        this.missingTextures = missingTextures;
        this.places = places;
    }

    /** What the file holds. */
    public Document document() {
        return document;
    }

    /** Each message starts with {@code file:line:column}. */
    public List<Warning> warnings() {
        return warnings;
    }

    /** The textures that were not found. Each has a warning too. */
    public List<String> missingTextures() {
        return missingTextures;
    }

    /** The node's {@code file:line:column}, or the file's start if it has no such node. */
    public String place(@Nullable NodeId node) {
        return places.of(node);
    }

    /** Whether a later warning about this rig has a cause that {@link #warnings} already gives. */
    public boolean hasWarnedOf(Warning later) {
        return places.isAboutLostPath(later.message());
    }

    /** A later warning about this rig, with the place of its node in front. */
    public Warning placed(Warning warning) {
        return new Warning(
                warning.node(),
                (warning.node() == null ? places.guess(warning.message()) : place(warning.node())) + ": "
                        + warning.message());
    }

    /** A later error about this rig, placed where the file has the first name that its message quotes. */
    public RigException placed(RigException error) {
        String cause = String.valueOf(error.getMessage());
        return error instanceof PlacedException ? error : new PlacedException(places.guess(cause), cause);
    }
}
