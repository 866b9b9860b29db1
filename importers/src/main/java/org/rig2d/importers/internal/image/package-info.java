/** Decoders of flat pictures. Not part of the public API. */
package org.rig2d.importers.internal.image;
