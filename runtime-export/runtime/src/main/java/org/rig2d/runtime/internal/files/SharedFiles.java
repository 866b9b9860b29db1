package org.rig2d.runtime.internal.files;

/** What an asset's files tell a renderer, so that it keeps each texture once and no longer than it is needed. */
public interface SharedFiles {
    /** Stands for a texture's pixels: the same object in every reload that finds its file unchanged. */
    Object versionOf(String texture);

    /** The same object for an asset, its reloads and all that is severed from them. */
    Object family();

    /** Whether a reload has replaced them, and every instance has moved on. */
    boolean isAbandoned();
}
