package org.rig2d.importers.internal;

import org.rig2d.core.RigException;

/** No atlas was found for a skeleton. Naming one would mend that, so the editor offers to. */
public final class MissingAtlasException extends RigException {
    private static final long serialVersionUID = 1;

    public MissingAtlasException(String message) {
        super(message);
    }

    /** Whether one lies behind an error. */
    public static boolean caused(Throwable error) {
        return error instanceof MissingAtlasException || (error.getCause() != null && caused(error.getCause()));
    }
}
