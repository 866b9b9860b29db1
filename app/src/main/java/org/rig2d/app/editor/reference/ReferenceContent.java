package org.rig2d.app.editor.reference;

import org.rig2d.core.Bounds;

/** What a reference's file holds. */
sealed interface ReferenceContent permits Footage, SecondRig {
    /** Before the note's placement. */
    Bounds bounds();

    /** A line for the dock, with any damage. */
    String summary();
}
