/** Puts the motion of any humanoid skeleton on a rig. */
package org.rig2d.studio.internal.motion;
