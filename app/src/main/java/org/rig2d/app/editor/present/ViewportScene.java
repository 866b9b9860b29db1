package org.rig2d.app.editor.present;

import java.util.List;
import org.rig2d.core.Bounds;
import org.rig2d.core.Textures;
import org.rig2d.core.play.Pose;

/** What the viewport shows: poses back to front, in a world rectangle, at a size in device pixels. */
public record ViewportScene(List<Pose> poses, Textures textures, Bounds view, int width, int height) {}
