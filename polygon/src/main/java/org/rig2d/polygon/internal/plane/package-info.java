/**
 * Plane geometry on flat arrays of x and y: ear clipping, Delaunay meshes and point location. Knows no document.
 *
 * <p>Tinfour 2.1.8 would change stored rigs, whose outlines are filled whenever they are opened. On earcut's 59 outlines
 * it chooses other triangles in 20, and a skinned mesh bends by its triangles. Its own regions also cover the wrong area
 * in 18, and in 2 even when its triangles are sorted by a point-in-polygon test. {@code EarcutFixturesTest} holds this
 * code to earcut's tolerance on all 59.
 */
package org.rig2d.polygon.internal.plane;
