package org.rig2d.importers.internal.art;

/** How much of each pixel of the canvas something lets through, from 0 to 1. */
@FunctionalInterface
public interface Coverage {
    double at(int x, int y);
}
