package org.rig2d.export.internal.godot;

import java.util.HashMap;
import java.util.List;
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

    /** One drawing of a polygon. */
    enum Coat {
        MIXED("blend_mix", "vec4(paint, alpha)"),
        ADDED("blend_add", "vec4(paint, alpha)"),
        /** Godot's own multiplying takes no notice of alpha. */
        MULTIPLIED("blend_mul", "vec4(mix(vec3(1.0), paint, alpha), 1.0)"),
        DIMMED("blend_mul", "vec4(vec3(1.0) - paint * alpha, 1.0)");

        private final String mode;
        private final String color;

        Coat(String mode, String color) {
            this.mode = mode;
            this.color = color;
        }

        /** Godot has no screen, but that is to dim what is behind by the paint, and then to add the paint. */
        static List<Coat> of(BlendMode mode) {
            return switch (mode) {
                case NORMAL -> List.of(MIXED);
                case ADDITIVE -> List.of(ADDED);
                case MULTIPLY -> List.of(MULTIPLIED);
                case SCREEN -> List.of(DIMMED, ADDED);
            };
        }
    }

    private final SceneFile file;
    private final BakedRig rig;
    private final SceneTracks tracks;
    private final Map<Coat, String> shaders = new HashMap<>();
    private final Map<Coat, String> shared = new HashMap<>();

    SceneMaterials(SceneFile file, BakedRig rig, SceneTracks tracks) {
        this.file = file;
        this.rig = rig;
        this.tracks = tracks;
    }

    /** Gives a Polygon2D the colours and the material of the rig's polygon. */
    void paint(SceneNode polygon, int node, Coat coat) {
        tracks.linear(polygon, "color", moment -> numbers(moment.color(node)), 1 / 512f, Literals::color);
        if (rig.ever(moment -> !moment.darkColor(node).equals(Polygon.BLACK))) {
            String dark = file.spelt("shader_param/dark", "shader_parameter/dark");
            Function<RecordedPose, float[]> value = moment -> numbers(moment.darkColor(node));
            Section own = new Section()
                    .put("resource_local_to_scene", true)
                    .put("shader", shader(coat))
                    .put(dark, Literals.color(value.apply(rig.still())));
            polygon.put("material", file.resource("ShaderMaterial", own));
            tracks.keyed(polygon.path() + ":material:" + dark, value, 1 / 512f, Literals::color);
        } else if (coat != Coat.MIXED) {
            polygon.put(
                    "material",
                    shared.computeIfAbsent(
                            coat,
                            first -> coat == Coat.ADDED
                                    ? file.resource("CanvasItemMaterial", new Section().put("blend_mode", 1))
                                    : file.resource("ShaderMaterial", new Section().put("shader", shader(coat)))));
        }
    }

    private String shader(Coat coat) {
        String code = SHADER.formatted(coat.mode, coat.color);
        return shaders.computeIfAbsent(
                coat, first -> file.resource("Shader", new Section().put("code", Literals.text(code))));
    }

    private static float[] numbers(Rgba color) {
        return new float[] {Math.min(1, color.r()), Math.min(1, color.g()), Math.min(1, color.b()), color.a()};
    }
}
