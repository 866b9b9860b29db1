/** The pen, and how paths are seen and followed. */
package org.rig2d.app.editor.paths;
