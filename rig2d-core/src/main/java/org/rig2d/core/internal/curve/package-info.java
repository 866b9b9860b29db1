/** The exact curves of tracks, and the clock that plays them. It may use clips and their properties. */
package org.rig2d.core.internal.curve;
