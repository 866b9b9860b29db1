/** The Controls panel, and the head turn, blink and look that fill it. The poses are worked out in studio. */
package org.rig2d.app.editor.face;
