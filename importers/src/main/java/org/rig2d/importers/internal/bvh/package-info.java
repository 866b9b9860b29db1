/** Reads BVH motion capture. */
package org.rig2d.importers.internal.bvh;
