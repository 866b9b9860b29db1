/** Reads the JSON and the atlas that Spine 3.8 to 4.2 export, by their public format documentation. */
package org.rig2d.importers.internal.spine;
