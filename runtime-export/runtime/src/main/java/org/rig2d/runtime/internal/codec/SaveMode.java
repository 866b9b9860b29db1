package org.rig2d.runtime.internal.codec;

/** The public {@code SaveStyle} of the same name, which says what each means, as the codecs know it. */
public enum SaveMode {
    EDITABLE,
    COPY,
    SNAPSHOT,
    PACKED,
    BALAUR
}
