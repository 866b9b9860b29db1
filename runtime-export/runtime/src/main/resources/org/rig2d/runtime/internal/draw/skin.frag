// Tints, cuts wounds, masks, highlights and blends, by the same rules as the software renderer. Colours are premultiplied.
uniform sampler2D uPoses;
uniform int uForClearGround; // see Blender

in vec2 vRest;
flat in vec4 vColor;
flat in vec3 vDark;
in vec2 vWorld;
flat in vec3 vFlash;
flat in vec4 vFill; // or, for a copy in an outline, its colour
flat in vec2 vShift; // how far that copy lies from the art, in the world

#ifdef GL_ES
layout(location = 0) out vec4 added;
#else
// The target becomes added + kept * target, so that all four blend modes fit in one draw call.
layout(location = 0, index = 0) out vec4 added;
layout(location = 0, index = 1) out vec4 kept;
#endif

#if MASKED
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
float letThrough(vec4 mask, vec2 place) {
    vec4 tile = fetch(uPoses, int(mask.x));
    vec4 toSheet = fetch(uPoses, int(mask.x) + 1);
    vec2 at = place * toSheet.xy + toSheet.zw;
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

#if GAME_VECTORS > 0
struct Fragment {
    vec4 color;
    vec2 position;
    vec2 texel;
    vec3 normal;
};

uniform vec4 values[GAME_VECTORS];

vec4 shade(Fragment fragment);

// The map's x and y are its page's right and up. They get the turn, and the flip, that takes the page to the world here.
vec3 mappedNormal(mat2 worldPerPixel, vec2 onPage) {
#if GAME_NORMALS
    vec4 stored = sampled(vStyle.x >> NORMALS_SHIFT & PAGE_MASK, onPage);
    vec3 normal = mix(vec3(0, 0, 1), 2.0 * stored.rgb / max(stored.a, 0.004) - 1.0, min(16.0 * stored.a, 1.0));
    mat2 texels = mat2(dFdx(vTexel), dFdy(vTexel));
    mat2 m = worldPerPixel * mat2(texels[1].y, -texels[0].y, texels[1].x, -texels[0].x) * sign(determinant(texels));
    m /= max(length(m[0]) + length(m[1]), 1e-30);
    float handed = determinant(m) < 0.0 ? -1.0 : 1.0;
    vec2 turn = vec2(m[0].x + handed * m[1].y, m[0].y - handed * m[1].x);
    turn /= max(length(turn), 1e-6);
    return normalize(vec3(turn * normal.x + vec2(-turn.y, turn.x) * handed * normal.y, normal.z + 1e-6));
#else
    return vec3(0, 0, 1);
#endif
}
#endif

void main() {
    mat2 worldPerPixel = mat2(dFdx(vWorld), dFdy(vWorld));
    bool outlines = vStyle.x >> COPY_SHIFT != 0;
    mat2 restPerPixel = mat2(dFdx(vRest), dFdy(vRest));
    vec2 onPage = vTexel;
    vec2 rest = vRest;
    vec2 world = vWorld;
    vec2 place = gl_FragCoord.xy;
#if SNAPPED
    bool owned = true;
    if ((vStyle.x & SNAPS) != 0) {
        vec4 placement = fetch(uPoses, int(vGrid.x));
        owned = snap(placement, fetch(uPoses, int(vGrid.x) + 1).xy + vShift, onPage, place);
        rest += restPerPixel * (place - gl_FragCoord.xy);
        world += worldPerPixel * (place - gl_FragCoord.xy);
        restPerPixel = restPerPixel * inverse(worldPerPixel) * mat2(placement) / vGrid.y;
    }
#endif
    float restPixel = max(max(length(restPerPixel[0]), length(restPerPixel[1])), 1e-12);
    vec4 texel = sampled(vStyle.x & PAGE_MASK, onPage);
    vec4 color = texel * vColor + vec4((texel.a - texel.rgb) * vDark, 0);

    for (int i = 0; i < vStyle.z; i++) {
        vec4 wound = fetch(uPoses, vStyle.y + 2 * i);
        vec4 rim = fetch(uPoses, vStyle.y + 2 * i + 1);
        float outside = distance(rest, wound.xy) - wound.z;
        color.rgb = mix(color.rgb, rim.rgb * color.a, rim.a * clamp((wound.w - outside) / restPixel + 0.5, 0.0, 1.0));
        color *= clamp(outside / restPixel + 0.5, 0.0, 1.0);
    }

#if GAME_VECTORS > 0
    vec4 shaded = clamp(shade(Fragment(color, world, onPage, mappedNormal(worldPerPixel, onPage))), 0.0, 1.0);
    color = outlines ? vec4(shaded.a) : shaded;
#endif

#if MASKED
    place -= outlines ? inverse(worldPerPixel) * vShift : vec2(0);
    for (int i = 0; i < vMasks.y; i++) {
        color *= letThrough(fetch(uPoses, vMasks.x + i), place);
    }
#endif

    if (outlines) {
        color = vec4(vFill.rgb, 1) * max(2.0 * color.a - 1.0, 0.0);
    } else {
        color.rgb = mix(color.rgb, vFill.rgb * color.a, vFill.a);
        color.rgb = min(color.rgb + vFlash * color.a, max(color.rgb, color.a));
    }

#if SNAPPED
    color = owned ? color : vec4(0);
#endif

    int blend = vStyle.x >> BLEND_SHIFT & 3;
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
