/** The tools that deform a selection's art as one (brushes, cage and pins), and correctives. The tools hold no JavaFX types. */
package org.rig2d.app.editor.deform;
