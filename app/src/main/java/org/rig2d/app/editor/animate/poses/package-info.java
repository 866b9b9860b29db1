/** Poses made from other poses: the pose library, and the tween between neighbouring keys. */
package org.rig2d.app.editor.animate.poses;
