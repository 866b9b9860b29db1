/** Records what the runtime plays, and restates it in the plain terms that other engines share. May use core and runtime. */
package org.rig2d.export.internal.spine;
