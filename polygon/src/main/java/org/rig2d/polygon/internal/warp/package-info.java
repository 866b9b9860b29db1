/**
 * Warps of the plane that carry overlapping meshes as one: pins, a cage and brushes. They work on flat arrays of x and y,
 * and know no document.
 */
package org.rig2d.polygon.internal.warp;
