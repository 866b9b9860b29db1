/** Scenes for Godot 3 and 4, whose y runs down and whose unit is the pixel. May use core, the atlas and baking. */
package org.rig2d.export.internal.godot;
