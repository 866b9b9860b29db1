/** The questions that the editor can ask, which tests answer without a window. */
package org.rig2d.app.editor.dialogs;
