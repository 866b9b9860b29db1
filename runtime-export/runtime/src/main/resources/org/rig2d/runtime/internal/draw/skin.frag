// Tints, cuts wounds, masks and blends, by the same rules as the software renderer. Colours are premultiplied.
uniform sampler2D uPoses;
uniform int uForClearGround; // see Blender

in vec2 vRest;
flat in vec4 vColor;
flat in vec3 vDark;

#ifdef GL_ES
layout(location = 0) out vec4 added;
#else
// The target becomes added + kept * target, so that all four blend modes fit in one draw call.
layout(location = 0, index = 0) out vec4 added;
layout(location = 0, index = 1) out vec4 kept;
#endif

#ifdef MASKED
uniform sampler2D uSheet;
flat in ivec2 vMasks;

// What sheet.frag has summed in one pixel. Nothing is covered outside the tile.
float summed(vec2 pixel, vec4 tile, bool shape) {
    if (any(lessThan(pixel, tile.xy)) || any(greaterThanEqual(pixel, tile.zw))) {
        return 0.0;
    }
    vec4 sums = texelFetch(uSheet, ivec2(pixel), 0);
    return shape ? min(abs(dot(sums, vec4(8, 1, -8, -1))) * (255.0 / 64.0), 1.0) : sums.r;
}

// A mask is where its tile is described, whether it is a shape, and whether it is inverted.
float letThrough(vec4 mask) {
    vec4 tile = fetch(uPoses, int(mask.x));
    vec4 toSheet = fetch(uPoses, int(mask.x) + 1);
    vec2 at = gl_FragCoord.xy * toSheet.xy + toSheet.zw;
    float cover = 0.0;
    int taps = toSheet.x < 1.0 ? 4 : 1;
    for (int i = 0; i < taps; i++) {
        vec2 pixel = taps == 1 ? floor(at) : floor(at - 0.5) + vec2(i & 1, i >> 1);
        vec2 weight = taps == 1 ? vec2(1) : 1.0 - abs(at - 0.5 - pixel);
        cover += weight.x * weight.y * summed(pixel, tile, mask.y > 0.0);
    }
    return abs(mask.z - cover);
}
#endif

void main() {
    float restPixel = max(max(length(dFdx(vRest)), length(dFdy(vRest))), 1e-12);
    vec4 texel = sampled();
    vec4 color = texel * vColor + vec4((texel.a - texel.rgb) * vDark, 0);

    for (int i = 0; i < vStyle.z; i++) {
        vec4 wound = fetch(uPoses, vStyle.y + 2 * i);
        vec4 rim = fetch(uPoses, vStyle.y + 2 * i + 1);
        float outside = distance(vRest, wound.xy) - wound.z;
        color.rgb = mix(color.rgb, rim.rgb * color.a, rim.a * clamp((wound.w - outside) / restPixel + 0.5, 0.0, 1.0));
        color *= clamp(outside / restPixel + 0.5, 0.0, 1.0);
    }

#ifdef MASKED
    for (int i = 0; i < vMasks.y; i++) {
        color *= letThrough(fetch(uPoses, vMasks.x + i));
    }
#endif

    int blend = vStyle.x >> BLEND_SHIFT;
    added = color;
#ifdef GL_ES
    added.a = blend == ADDITIVE && uForClearGround == 0 ? 0.0 : color.a;
#else
    kept = vec4(1.0 - color.a);
    if (blend == ADDITIVE) {
        kept.rgb = vec3(1);
    } else if (blend == SCREEN) {
        kept.rgb = 1.0 - color.rgb;
    } else if (blend == MULTIPLY) {
        kept.rgb += color.rgb;
        added.rgb *= float(uForClearGround);
    }
#endif
}
