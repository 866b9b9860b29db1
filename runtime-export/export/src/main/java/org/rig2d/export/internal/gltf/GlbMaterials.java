package org.rig2d.export.internal.gltf;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.TextureFilter;

/**
 * Unlit, two-sided materials over the atlas's pages, each made once.
 *
 * <p>Viewers sort blended meshes by their centres and write no depth for them, so their order changes with the view. Masked
 * ones keep their order, but have hard edges and lose translucent paint. A polygon is therefore drawn with both: its solid
 * pixels masked, which fills the depth buffer, and then the rest of it blended, wherever nothing solid lies in front.
 */
final class GlbMaterials {
    /** The alpha from which a pixel hides what is behind it. Short of 1, since brushes and filtering seldom reach that. */
    static final float SOLID = 0.95f;

    private static final String UNLIT = "KHR_materials_unlit";
    private static final int NEAREST = 9728;
    private static final int LINEAR = 9729;
    private static final int TRILINEAR = 9987;
    private static final int CLAMP_TO_EDGE = 33071;

    private final GlbFile file;
    private final Map<String, byte[]> pages;
    private final Map<String, Integer> textures = new HashMap<>();
    private final Map<List<Object>, Integer> materials = new HashMap<>();

    GlbMaterials(GlbFile file, Map<String, byte[]> pages) {
        this.file = file;
        this.pages = pages;
    }

    /** The masked one is for solid pixels; the other blends. */
    int of(Polygon polygon, Rgba color, boolean masked) {
        return materials.computeIfAbsent(
                List.of(polygon.texture(), color, masked), unknown -> material(polygon, color, masked));
    }

    private int material(Polygon polygon, Rgba color, boolean masked) {
        file.json().putArray("extensionsUsed").add(UNLIT);
        GlbFile.Entry material = file.add("materials");
        material.json()
                .put("alphaMode", masked ? "MASK" : "BLEND")
                .put("doubleSided", true)
                .putObject("extensions")
                .putObject(UNLIT);
        if (masked) {
            material.json().put("alphaCutoff", SOLID);
        }
        ObjectNode surface = material.json().putObject("pbrMetallicRoughness").put("metallicFactor", 0);
        GlbFile.put(surface, "baseColorFactor", light(color.r()), light(color.g()), light(color.b()), unit(color.a()));
        if (!polygon.texture().isEmpty()) {
            surface.putObject("baseColorTexture")
                    .put("index", textures.computeIfAbsent(polygon.texture(), page -> texture(page, polygon.filter())));
        }
        return material.index();
    }

    private int texture(String page, TextureFilter filter) {
        GlbFile.Entry image = file.add("images");
        image.json()
                .put("mimeType", "image/png")
                .put("bufferView", file.view(Objects.requireNonNull(pages.get(page)), GlbFile.Use.DATA));
        GlbFile.Entry sampler = file.add("samplers");
        sampler.json()
                .put("magFilter", filter == TextureFilter.NEAREST ? NEAREST : LINEAR)
                .put("minFilter", filter == TextureFilter.NEAREST ? NEAREST : TRILINEAR)
                .put("wrapS", CLAMP_TO_EDGE)
                .put("wrapT", CLAMP_TO_EDGE);
        GlbFile.Entry texture = file.add("textures");
        texture.json().put("source", image.index()).put("sampler", sampler.index());
        return texture.index();
    }

    /** glTF's factors are linear light, and ours are sRGB. */
    private static float light(float channel) {
        double c = unit(channel);
        return unit((float) (c <= 0.04045 ? c / 12.92 : StrictMath.pow((c + 0.055) / 1.055, 2.4)));
    }

    private static float unit(float value) {
        return Math.max(0, Math.min(1, value));
    }
}
