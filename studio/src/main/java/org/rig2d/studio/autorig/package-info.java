/** Turns art into an animated rig in one step, and gives any humanoid the starter clips. It may use runtime and polygon. */
package org.rig2d.studio.autorig;
