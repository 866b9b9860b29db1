package org.rig2d.export;

import org.rig2d.export.internal.format.FormatDescription;

/** The ways to ship a rig. */
public enum ExportFormat {
    /** {@code NAME.rig.toml} and its atlas, for the Rig2D runtime. */
    RUNTIME,
    /** Binary glTF 2.0, with skins, baked clips and morph targets. */
    GLB,
    /** Sprite sheets, with JSON in TexturePacker's hash layout. */
    SHEET,
    /** A PNG for each frame. */
    FRAMES,
    /** An animated GIF. */
    GIF,
    /** A project for the Balaur engine, with what that engine lacks baked. */
    BALAUR,
    /** The runtime's files with the web player, and a page that plays them. */
    WEB,
    /** A scene of Godot's own nodes, with what that engine lacks baked. */
    GODOT,
    /** A skeleton in Spine's JSON of version 4.2, with its atlas. */
    SPINE,
    /** An animated PNG, with all colours and soft edges. */
    APNG,
    /** An H.264 video. It has sound where ffmpeg is installed. */
    MP4,
    /** A VP9 video with alpha and sound, through ffmpeg. */
    WEBM;

    /** Whether it is written as a folder of files, not as one file. */
    public boolean isFolder() {
        return FormatDescription.of(this).ending().isEmpty();
    }

    /** Whether it holds drawn frames, not meshes. */
    public boolean isDrawn() {
        return FormatDescription.of(this).uses(FormatDescription.Option.FPS);
    }
}
