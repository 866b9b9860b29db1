package org.rig2d.export.internal.godot;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Polygon;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.RecordedPose;
import org.rig2d.export.internal.godot.SceneFile.SceneNode;
import org.rig2d.export.internal.godot.SceneFile.Section;

/** Blend modes and dark colours. Godot's own material serves where it can, and a short shader elsewhere. */
final class SceneMaterials {
    private static final String SHADER = """
            shader_type canvas_item;
            render_mode %s;

            uniform vec4 dark = vec4(0.0, 0.0, 0.0, 1.0);
            varying vec4 light;

            void vertex() {
            \tlight = COLOR;
            }

            void fragment() {
            \tvec4 texel = texture(TEXTURE, UV);
            \tvec3 paint = mix(dark.rgb, light.rgb, texel.rgb);
            \tfloat alpha = texel.a * light.a;
            \tCOLOR = %s;
            }
            """;

    private final SceneFile file;
    private final BakedRig rig;
    private final SceneTracks tracks;
    private final Map<BlendMode, String> shaders = new HashMap<>();
    private final Map<BlendMode, String> shared = new HashMap<>();

    SceneMaterials(SceneFile file, BakedRig rig, SceneTracks tracks) {
        this.file = file;
        this.rig = rig;
        this.tracks = tracks;
    }

    /** Gives a Polygon2D the colours and the material of the rig's polygon. */
    void paint(SceneNode polygon, int node) {
        BlendMode mode = rig.mesh(node).polygon().blendMode();
        tracks.linear(polygon, "color", moment -> numbers(moment.color(node)), 1 / 512f, Literals::color);
        if (rig.ever(moment -> !moment.darkColor(node).equals(Polygon.BLACK))) {
            String dark = file.spelt("shader_param/dark", "shader_parameter/dark");
            Function<RecordedPose, float[]> value = moment -> numbers(moment.darkColor(node));
            Section own = new Section()
                    .put("resource_local_to_scene", true)
                    .put("shader", shader(mode))
                    .put(dark, Literals.color(value.apply(rig.still())));
            polygon.put("material", file.resource("ShaderMaterial", own));
            tracks.keyed(polygon.path() + ":material:" + dark, value, 1 / 512f, Literals::color);
        } else if (mode != BlendMode.NORMAL) {
            polygon.put(
                    "material",
                    shared.computeIfAbsent(
                            mode,
                            first -> mode == BlendMode.ADDITIVE
                                    ? file.resource("CanvasItemMaterial", new Section().put("blend_mode", 1))
                                    : file.resource("ShaderMaterial", new Section().put("shader", shader(mode)))));
        }
    }

    private String shader(BlendMode mode) {
        String code =
                switch (mode) {
                    case NORMAL -> SHADER.formatted("blend_mix", "vec4(paint, alpha)");
                    case ADDITIVE -> SHADER.formatted("blend_add", "vec4(paint, alpha)");
                    // Godot's own multiplying takes no notice of alpha.
                    case MULTIPLY -> SHADER.formatted("blend_mul", "vec4(mix(vec3(1.0), paint, alpha), 1.0)");
                    // A screen dims what is behind it by each channel; blending can do so only by one number.
                    case SCREEN ->
                        SHADER.formatted(
                                "blend_premul_alpha", "vec4(paint, (paint.r + paint.g + paint.b) / 3.0) * alpha");
                };
        return shaders.computeIfAbsent(
                mode, first -> file.resource("Shader", new Section().put("code", Literals.text(code))));
    }

    private static float[] numbers(Rgba color) {
        return new float[] {Math.min(1, color.r()), Math.min(1, color.g()), Math.min(1, color.b()), color.a()};
    }
}
