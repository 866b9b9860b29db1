/** Lip sync: mouth shapes from a recording, their usual names, and the keys that show them. It uses the core and {@code sound}. */
package org.rig2d.studio.internal.speech;
