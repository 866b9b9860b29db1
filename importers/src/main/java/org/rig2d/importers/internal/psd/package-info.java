/** Reads Photoshop's PSD and PSB, after Adobe's file format specification. Not part of the public API. */
package org.rig2d.importers.internal.psd;
