/** Reads a line of speech for lip sync, for the command line and the editor alike. */
package org.rig2d.app.speech;
