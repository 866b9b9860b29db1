package org.rig2d.importers.internal;

import org.rig2d.core.RigException;

/** Bad input whose message already starts with its file. */
public final class PlacedException extends RigException {
    private static final long serialVersionUID = 1L;

    public PlacedException(String place, String reason) {
        super(ImportNames.oneLine(place + ": " + reason));
    }

    public PlacedException(String place, String reason, Throwable cause) {
        super(ImportNames.oneLine(place + ": " + reason), cause);
    }
}
