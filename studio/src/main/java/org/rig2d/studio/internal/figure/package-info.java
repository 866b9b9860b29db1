/** Finds the figure in a document's art, and builds its rig. It may use core and polygon. */
package org.rig2d.studio.internal.figure;
