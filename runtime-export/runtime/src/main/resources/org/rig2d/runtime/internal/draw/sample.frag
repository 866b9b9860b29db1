// Samples an item's page, by the same rules as the software renderer. It comes before either fragment shader.
uniform sampler2D uPages[PAGES];

in vec2 vTexel;
flat in vec4 vBox;
flat in vec4 vPageSize;
flat in ivec3 vStyle;

// This GLSL can't index samplers by a variable.
#define PAGE(n) if (page == n) return textureLod(uPages[n], uv, level);

vec4 tap(int page, vec2 texel, float level) {
    vec2 uv = clamp(texel, vBox.xy, vBox.zw) / vPageSize.xy;
    LATER_PAGES
    return textureLod(uPages[0], uv, level);
}

// Any page but the item's own is read at the same UV.
vec4 sampled(int page, vec2 texel) {
    vec2 across = dFdx(vTexel);
    vec2 down = dFdy(vTexel);

    // Shrunken art takes four taps of a finer level than trilinear filtering would pick. That is sharper, and it keeps
    // to level 0, where an atlas and a loose image agree, down to about a third of full size.
    bool nearest = (vStyle.x & NEAREST) != 0;
    float footprint = nearest ? 1.0 : max(max(length(across), length(down)), 1.0);
    float level = clamp(floor(log2(footprint / 1.45)), 0.0, vPageSize.z);
    float spread = 0.25 * min(footprint - 1.0, 1.0);
    vec2 centre = nearest ? floor(texel + 1.0 / 512.0) + 0.5 : texel;
    int taps = spread > 0.001 ? 4 : 1;
    vec4 color = vec4(0);
    for (int i = 0; i < taps; i++) {
        vec2 side = vec2(2 * (i & 1) - 1, (i & 2) - 1);
        color += tap(page, centre + (taps == 1 ? 0.0 : spread) * (side.x * across + side.y * down), level);
    }
    color.rgb *= (vStyle.x & STRAIGHT) != 0 ? color.a / float(taps) : 1.0;
    vec2 inside = max(1.0 - abs(centre - clamp(centre, vBox.xy, vBox.zw)), 0.0);
    return color * ((vStyle.x & WINDOWED) != 0 ? inside.x * inside.y : 1.0) / float(taps);
}
