package org.rig2d.runtime.format;

import org.rig2d.runtime.internal.codec.SaveMode;

/** How a document is spelt when it is written. */
public enum SaveStyle {
    /** For people and version control. Assets that came from other files go back there if they changed. */
    EDITABLE,
    /** As {@link #EDITABLE}, but no other file is touched: an asset that changed is embedded. */
    COPY,
    /** One file that brings the document back exactly, origins included, and touches no other. For autosaves. */
    SNAPSHOT,
    /** For games: one file, packed to load fast, with no editor data. */
    PACKED,
    /** One file in the spelling of the Balaur engine: dense arrays, three numbers a vector, no editor data. */
    BALAUR;

    SaveMode mode() {
        return SaveMode.valueOf(name());
    }
}
