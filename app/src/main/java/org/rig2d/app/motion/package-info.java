/** Opens the files that motion is taken from, for the command line and the editor. */
package org.rig2d.app.motion;
