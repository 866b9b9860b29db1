/** Reads glTF 2.0 and GLB, and flattens the scene on the plane of a view. */
package org.rig2d.importers.internal.gltf;
