/** Layered art, whichever file it came from, and how it becomes nodes. Not part of the public API. */
package org.rig2d.importers.internal.art;
