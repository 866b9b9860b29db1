/** Generates a face's controls from its layers: the head turn, the blink and the look. The editor calls it. */
package org.rig2d.studio.internal.face;
