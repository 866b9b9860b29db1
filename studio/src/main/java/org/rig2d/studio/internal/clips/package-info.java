/** The starter clips, worked out for one rig's proportions. It may use core and runtime. */
package org.rig2d.studio.internal.clips;
