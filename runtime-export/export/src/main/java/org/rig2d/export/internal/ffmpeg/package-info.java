/** Runs ffmpeg, and keeps what is too large for the heap. It uses the core and the runtime's files. */
package org.rig2d.export.internal.ffmpeg;
