/** APNG, MP4 and WebM, written a frame at a time. May use the frames, ffmpeg, jcodec and studio's sound. */
package org.rig2d.export.internal.video;
