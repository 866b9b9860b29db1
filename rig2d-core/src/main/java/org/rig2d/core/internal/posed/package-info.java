/** What tools may ask of a pose's compiled meshes, so that they need not know its arrays. It may use the compiled rig. */
package org.rig2d.core.internal.posed;
