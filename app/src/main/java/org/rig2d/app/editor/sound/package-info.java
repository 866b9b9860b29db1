/** Plays the open clip's sounds, and keys a mouth from speech. */
package org.rig2d.app.editor.sound;
