/**
 * Finds the files that a rig names, and replaces files safely. {@link org.rig2d.runtime.internal.files.FileGuard}
 * decides what the tools may replace or delete.
 */
package org.rig2d.runtime.internal.files;
