/** Plays a rig to find what is wrong with it. It may use runtime and polygon. */
package org.rig2d.studio.check;
