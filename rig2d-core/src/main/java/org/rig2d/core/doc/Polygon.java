package org.rig2d.core.doc;

import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.check.Checks;

/**
 * The {@code polygon} component: a textured mesh. With no mesh it is a quad of the texture's size, centred on its node.
 *
 * @param texture a path relative to the document, with {@code /}; empty draws flat colour
 * @param skeleton the rig root, which the paths of skin bones start from in a file
 * @param darkColor what the texture's black becomes, as its white becomes {@code color}; its alpha is not used
 * @param pixelSnap whether it is drawn in whole pixels of the rig's own grid, {@code pixelsPerUnit} to a unit, however it moves
 */
@With
public record Polygon(
        String texture,
        @Nullable Mesh mesh,
        Rgba color,
        Ref skeleton,
        float pixelsPerUnit,
        Skinning skinning,
        BlendMode blendMode,
        TextureFilter filter,
        Rgba darkColor,
        boolean pixelSnap) {
    /** The resolution of a polygon that states none. */
    public static final float DEFAULT_PIXELS_PER_UNIT = 100;

    /** The dark colour that changes nothing. */
    public static final Rgba BLACK = new Rgba(0, 0, 0, 1);

    public Polygon {
        Checks.atLeast("pixels_per_unit", pixelsPerUnit, 0.01f);
    }

    /** With no dark colour. */
    public Polygon(
            String texture,
            @Nullable Mesh mesh,
            Rgba color,
            Ref skeleton,
            float pixelsPerUnit,
            Skinning skinning,
            BlendMode blendMode,
            TextureFilter filter) {
        this(texture, mesh, color, skeleton, pixelsPerUnit, skinning, blendMode, filter, BLACK, false);
    }

    /** How it is sampled: snapped art always takes the nearest pixel. */
    public TextureFilter drawnFilter() {
        return pixelSnap ? TextureFilter.NEAREST : filter;
    }

    /** An untinted picture with no mesh. */
    public static Polygon of(String texture) {
        return new Polygon(
                texture,
                null,
                Rgba.WHITE,
                Ref.EMPTY,
                DEFAULT_PIXELS_PER_UNIT,
                Skinning.LINEAR,
                BlendMode.NORMAL,
                TextureFilter.LINEAR);
    }

    /** Its mesh, or else the default quad, counter-clockwise from the bottom left. */
    public Mesh meshOrQuad(TextureSizes sizes) {
        if (mesh != null) {
            return mesh;
        }
        Vec2 half = sizes.sizeOrPlaceholder(texture).times(0.5 / pixelsPerUnit);
        return Mesh.of(Floats.of(-half.x(), -half.y(), half.x(), -half.y(), half.x(), half.y(), -half.x(), half.y()))
                .withUvs(Floats.of(0, 1, 1, 1, 1, 0, 0, 0))
                .withIndices(Ints.of(0, 1, 2, 0, 2, 3));
    }

    /** The UVs of a mesh under this polygon's texture: its own, or else those of the texture centred on the node. */
    public Floats uvsOf(Mesh geometry, TextureSizes sizes) {
        if (!geometry.uvs().isEmpty()) {
            return geometry.uvs();
        }
        Vec2 size = sizes.sizeOrPlaceholder(texture);
        float[] uvs = geometry.positions().toArray();
        for (int i = 0; i < uvs.length; i += 2) {
            uvs[i] = 0.5f + uvs[i] * pixelsPerUnit / size.x();
            uvs[i + 1] = 0.5f - uvs[i + 1] * pixelsPerUnit / size.y();
        }
        return Floats.of(uvs);
    }
}
