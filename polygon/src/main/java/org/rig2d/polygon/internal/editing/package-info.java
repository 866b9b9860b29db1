/** A polygon as edits and tools see it. It may use core and the plane geometry. */
package org.rig2d.polygon.internal.editing;
