package org.rig2d.core.internal.property;

/** What a number stands for, named by the unit that the editor shows it in. */
public enum Measure {
    PLAIN,
    COUNT,
    PERCENT,
    PIXELS,
    DEGREES,
    SECONDS
}
