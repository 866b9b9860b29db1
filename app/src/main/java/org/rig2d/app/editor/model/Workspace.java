package org.rig2d.app.editor.model;

/** The two modes of the editor, Setup and Animate. */
public enum Workspace {
    /** The rig. */
    SETUP,
    /** The keys of a clip. */
    ANIMATE
}
