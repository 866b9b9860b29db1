/** What the readers of rigs share: atlases, meshes, weights, draw orders and keys. It knows no file format. */
package org.rig2d.importers.internal.rig;
