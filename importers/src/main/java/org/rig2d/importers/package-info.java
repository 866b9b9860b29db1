/** Turns pictures, layered art and other tools' rigs into documents. May use core, polygon and format libraries. */
package org.rig2d.importers;
