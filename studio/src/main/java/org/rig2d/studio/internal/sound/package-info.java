/** Sound files as samples, and the mix of a clip's sounds. It uses the core, JOrbis, JLayer and the JDK's WAV reader. */
package org.rig2d.studio.internal.sound;
