/** Making, seeing and editing masks. */
package org.rig2d.app.editor.masks;
