package org.rig2d.importers.internal.gltf;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.doc.Transform;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.image.Pixels;
import org.rig2d.importers.internal.image.StoredPicture;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.ImportedTexture;
import org.rig2d.importers.internal.rig.Meshes;

/** Gives each primitive the base colour and the base texture of its material. There is no light in 2D. */
final class GltfMaterials {
    private static final int NEAREST = 9728;

    private record Use(Json image, String alphaMode, int cutoff) {}

    private final GltfFile file;
    private final Accessors accessors;
    private final RigBuilder rig;
    private final Map<Use, ImportedTexture> pictures = new HashMap<>();

    GltfMaterials(GltfFile file, Accessors accessors, RigBuilder rig) {
        this.file = file;
        this.accessors = accessors;
        this.rig = rig;
    }

    Polygon polygon(Json primitive, String name) {
        Json material = material(primitive);
        String alphaMode = material.get("alphaMode").text("OPAQUE");
        double[] factor = base(material, "Factor").numbers(new double[] {1, 1, 1, 1});
        // glTF's factors are linear, and our colours multiply pixels as they are stored.
        Polygon polygon = Polygon.of("")
                .withColor(new Rgba(
                        (float) Pixels.srgb(factor[0]),
                        (float) Pixels.srgb(factor[1]),
                        (float) Pixels.srgb(factor[2]),
                        alphaMode.equals("BLEND") ? (float) factor[3] : 1));
        if (primitive.get("attributes").has("COLOR_0")) {
            rig.warn("vertex colours are left out of the meshes", name);
        }
        Json use = base(material, "Texture");
        if (!use.exists() || !coordinates(primitive).exists()) {
            return polygon;
        }
        Json texture = file.entry("textures", use.get("index"));
        Json source = texture.get("source")
                .or(texture.get("extensions").get("EXT_texture_webp").get("source"));
        if (!source.exists()) {
            rig.warn("textures that are not PNG, JPEG or WebP are left out of the meshes", name);
            return polygon;
        }
        Json image = file.entry("images", source);
        int cutoff = Pixels.toByte(255 * material.get("alphaCutoff").number(0.5));
        ImportedTexture picture = pictures.computeIfAbsent(
                new Use(image, alphaMode, cutoff), wanted -> image.placing(() -> picture(wanted, source.integer())));
        Json sampler = texture.get("sampler");
        boolean nearest = sampler.exists()
                && file.entry("samplers", sampler).get("magFilter").integer(0) == NEAREST;
        return polygon.withTexture(picture.texture())
                .withFilter(nearest ? TextureFilter.NEAREST : TextureFilter.LINEAR);
    }

    /** Empty if the primitive has none. */
    Floats uvs(Json primitive, int count, String name) {
        if (!coordinates(primitive).exists()) {
            return Floats.EMPTY;
        }
        double[] uvs = accessors.read(coordinates(primitive), 2, count);
        Json use = base(material(primitive), "Texture");
        Json transform = use.get("extensions").get("KHR_texture_transform");
        Floats offset = Meshes.floats(transform.get("offset").numbers(new double[2]));
        Floats scale = Meshes.floats(transform.get("scale").numbers(new double[] {1, 1}));
        // Counter-clockwise in the image, whose v runs down.
        Affine matrix = new Transform(
                        offset.point(0), (float) -transform.get("rotation").number(0), scale.point(0), 0)
                .matrix();
        List<Vec2> points = IntStream.range(0, count)
                .mapToObj(i -> matrix.apply(Vec2.of(uvs[2 * i], uvs[2 * i + 1])))
                .toList();
        Bounds box = Bounds.around(Floats.ofPoints(points).toArray());
        if (box == null || !use.exists()) {
            return Floats.ofPoints(points);
        }
        Vec2 tile =
                Vec2.of(Math.floor(box.center().x()), Math.floor(box.center().y()));
        if (Math.max(box.maxX() - tile.x(), box.maxY() - tile.y()) > 1.02
                || Math.min(box.minX() - tile.x(), box.minY() - tile.y()) < -0.02) {
            rig.warn("a texture doesn't repeat, so its edge is stretched on the meshes", name);
            return Floats.ofPoints(points);
        }
        return Floats.ofPoints(points.stream().map(point -> point.minus(tile)).toList());
    }

    private Json material(Json primitive) {
        return primitive.has("material")
                ? file.entry("materials", primitive.get("material"))
                : primitive.get("material");
    }

    private static Json base(Json material, String kind) {
        return material.get("pbrMetallicRoughness")
                .get("baseColor" + kind)
                .or(material.get("extensions")
                        .get("KHR_materials_pbrSpecularGlossiness")
                        .get("diffuse" + kind));
    }

    private Json coordinates(Json primitive) {
        Json use = base(material(primitive), "Texture");
        int set = use.get("extensions")
                .get("KHR_texture_transform")
                .get("texCoord")
                .or(use.get("texCoord"))
                .integer(0);
        return primitive.get("attributes").get("TEXCOORD_" + set);
    }

    private ImportedTexture picture(Use use, int index) {
        Json image = use.image();
        String uri = image.get("uri").text("data:");
        String unnamed =
                uri.startsWith("data:") ? "image" + index : ImportNames.stem(uri.replaceFirst("(?s).*[/\\\\]", ""));
        String name = image.get("name").text(unnamed);
        byte[] bytes = image.has("uri")
                ? file.bytes(image.get("uri"))
                : GltfFile.array(file.view(file.entry("bufferViews", image.get("bufferView"))));
        if (bytes == null) {
            return ImportedTexture.missing(rig, name);
        }
        // glTF has a reader ignore what an image says about its colours.
        Bitmap bitmap = StoredPicture.samplesOf(bytes);
        if (!use.alphaMode().equals("BLEND")) {
            int cutoff = use.alphaMode().equals("MASK") ? use.cutoff() : 0;
            int[] argb = bitmap.argb();
            Arrays.setAll(argb, i -> Pixels.withAlpha(argb[i], argb[i] >>> 24 < cutoff ? 0 : 255));
        }
        return ImportedTexture.of(rig, name, bitmap, TextureFilter.LINEAR);
    }
}
