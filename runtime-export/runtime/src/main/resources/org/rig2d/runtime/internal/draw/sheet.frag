// Adds one edge of a mask's shape, or one triangle of its art, to the mask's tile. skin.frag reads the sums.
flat in vec4 vTile;
flat in vec4 vEdge;

layout(location = 0) out vec4 added;

// The signed part of this pixel that lies between the edge and the tile's middle row, in 64ths. Over a closed outline these
// sum to the part that it encloses, whether or not it is convex.
float swept() {
    vec2 pixel = floor(gl_FragCoord.xy);
    vec4 edge = vEdge - pixel.xyxy;
    vec2 x = clamp(edge.xz, 0.0, 1.0);
    // Rounding the ends, not the width, lets the edges that share a column add up to exactly the whole of it.
    float width = floor(64.0 * x.y + 0.5) - floor(64.0 * x.x + 0.5);
    if (width == 0.0) {
        return 0.0;
    }
    vec2 y = edge.y + (x - edge.x) * ((edge.w - edge.y) / (edge.z - edge.x));
    float low = min(y.x, y.y);
    float high = max(y.x, y.y);
    vec2 within = clamp(vec2(low, high), 0.0, 1.0);
    float under = 0.5 * (within.x + within.y);
    if (high - low > 1e-4) {
        under = (under * (within.y - within.x) + max(high - max(low, 1.0), 0.0)) / (high - low);
    }
    return floor(width * (under - float(pixel.y < floor(0.5 * (vTile.y + vTile.w)))) + 0.5);
}

void main() {
    float alpha = sampled(vStyle.x & PAGE_MASK, vTexel).a;
    if (any(lessThan(gl_FragCoord.xy, vTile.xy)) || any(greaterThan(gl_FragCoord.xy, vTile.zw))) {
        discard;
    }
    if ((vStyle.x & EDGES) == 0) {
        added = vec4(alpha, 0, 0, 0);
    } else {
        // Bytes can't go below 0 or far above 64, so gains and losses are summed apart, each as eights and ones.
        float area = swept();
        vec2 digits = vec2(floor(abs(area) / 8.0), mod(abs(area), 8.0)) / 255.0;
        added = area > 0.0 ? vec4(digits, 0, 0) : vec4(0, 0, digits);
    }
}
