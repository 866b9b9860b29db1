package org.rig2d.core.internal.text;

import org.rig2d.core.RigException;

/** Bad input whose message already starts with its place in a file. */
public final class PlacedException extends RigException {
    private static final long serialVersionUID = 1L;

    public PlacedException(String place, String cause) {
        super(place + ": " + cause);
    }

    public PlacedException(String placedMessage, Throwable failure) {
        super(placedMessage, failure);
    }
}
