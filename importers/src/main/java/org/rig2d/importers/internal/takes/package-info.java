/** Opens the files that hold motion in three dimensions. */
package org.rig2d.importers.internal.takes;
