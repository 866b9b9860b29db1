/**
 * The skeleton of a shape: its silhouette, its medial axis, and the bones that fit it. Lengths are world units, y is up.
 * It may use core and JTS.
 */
package org.rig2d.studio.internal.shape;
