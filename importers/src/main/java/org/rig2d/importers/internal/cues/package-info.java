/** Reads the mouth cues that Rhubarb and Papagayo write. */
package org.rig2d.importers.internal.cues;
