/** Reads Aseprite documents. */
package org.rig2d.importers.internal.aseprite;
