/** Plays one clip alone, for baking, export, the checker and the starter clips. May use core and runtime. */
package org.rig2d.studio.internal.recorder;
