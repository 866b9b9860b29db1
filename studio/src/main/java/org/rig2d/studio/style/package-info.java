/** The manner in which the starter clips move. */
package org.rig2d.studio.style;
