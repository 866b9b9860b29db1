package org.rig2d.export.internal.raster;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.TextureFilter;

/** What a mesh is filled with. The texture's white becomes {@code color}, and its black {@code dark}. */
public record Paint(
        Texture texture,
        TextureFilter filter,
        Rgba color,
        Rgba dark,
        BlendMode blendMode,
        List<MaskCover> masks,
        @Nullable Bounds window) {}
