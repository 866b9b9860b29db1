/** Measures what a pose does to a mesh's triangles. It may use core and polygon. */
package org.rig2d.studio.internal.strain;
