// Deforms and skins. There are no attributes: an index holds the number of an item (one mesh of one instance) above
// uVertexBits and one of the mesh's vertices below, and the rest is fetched. GeometryStore, JointStore and BatchItems give
// the layouts.
uniform sampler2D uGeometry;
uniform sampler2D uJoints;
uniform sampler2D uItems;
uniform sampler2D uPoses;
uniform mat4 uProjection;
uniform int uVertexBits;
uniform int uForClearGround; // see Blender
uniform vec4 uPageSizes[PAGES]; // width, height, last level

out vec2 vTexel;
flat out vec4 vBox;
flat out vec4 vPageSize;
flat out ivec3 vStyle; // flags, the first wound, the number of wounds

#if SHEET
uniform int uSheetSide;
flat out vec4 vTile;
flat out vec4 vEdge;
#else
out vec2 vRest;
flat out vec4 vColor;
flat out vec3 vDark;
out vec2 vWorld;
flat out vec3 vFlash;
flat out vec4 vFill;
flat out vec2 vShift;
flat out ivec2 vMasks; // the first, and their number
#endif

#if SNAPPED
flat out vec4 vCornerA; // x and y on the pixel grid, and on the page
flat out vec4 vCornerB;
flat out vec4 vCornerC;
flat out vec2 vGrid; // the figure, and the pixels to a unit
#endif

// The numbers 2n and 2n + 1 of a run of floats.
vec2 pair(int start, int n) {
    vec4 both = fetch(uPoses, start + (n >> 1));
    return (n & 1) == 0 ? both.xy : both.zw;
}

vec2 product(vec2 a, vec2 b) {
    return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

vec2 conjugate(vec2 a) {
    return vec2(a.x, -a.y);
}

// The unit complex number that turns half as far as the given one.
vec2 halfTurn(vec2 turn) {
    float size = length(turn);
    vec2 between = vec2(turn.x + size, turn.y);
    float reach = length(between);
    return reach > 1e-4 * size && reach > 1e-18 ? between / reach : turn.x < 0.0 ? vec2(0, 1) : vec2(1, 0);
}

// In the rig's space.
vec2 skinned(int item, int vertex) {
    ivec4 header = ivec4(fetch(uItems, item));
    int geometry = header.x;
    int figure = int(fetch(uItems, item + 1).x);
    int deform = header.z;
    int flags = header.w;

    vec4 own = fetch(uGeometry, geometry + 2 + vertex);
    vec4 layOut = fetch(uGeometry, geometry + 1);
    int influences = geometry + int(layOut.x);
    int first = int(own.z);
    int end = first + int(own.w);

    // Both kinds of skinning are a weighted mean of where each bone alone would put the vertex. To preserve width the
    // weights are complex: each is turned back by half the angle between its bone and the heaviest.
    vec2 heaviest = vec2(0);
    vec2 heaviestTurn = vec2(1, 0);
    float handed = 1.0;
    vec2 sum = vec2(0);
    vec2 total = vec2(0);
    for (int i = first; i < end; i++) {
        vec4 influence = fetch(uGeometry, influences + i);
        vec2 point = influence.xy;
        if (deform >= 0) {
            point += pair(deform, (flags & DEFORM_PER_INFLUENCE) != 0 ? i : vertex);
        }
        int joint = header.y + 2 * int(influence.w);
        vec4 bind = fetch(uJoints, joint);
        vec3 rest = fetch(uJoints, joint + 1).xyz;
        // A matrix is six floats, so every other one starts in the middle of a texel.
        int node = int(rest.z);
        vec4 low = fetch(uPoses, figure + 5 + (3 * node >> 1));
        vec4 high = fetch(uPoses, figure + 6 + (3 * node >> 1));
        mat2 world = mat2((node & 1) == 0 ? low : vec4(low.zw, high.xy));
        vec4 m = vec4(world * bind.xy, world * bind.zw);
        point = m.xy * point.x + m.zw * point.y + (world * rest.xy + ((node & 1) == 0 ? high.xy : high.zw));
        if (i == first) {
            heaviest = point;
            handed = m.x * m.w - m.y * m.z < 0.0 ? -1.0 : 1.0;
            heaviestTurn = vec2(m.x + handed * m.w, m.y - handed * m.z);
        }
        vec2 weight = vec2(influence.z, 0);
        if ((flags & PRESERVE_WIDTH) != 0) {
            vec2 turn = vec2(m.x + handed * m.w, m.y - handed * m.z);
            weight = influence.z * conjugate(halfTurn(product(conjugate(heaviestTurn), turn)));
        }
        sum += product(weight, point - heaviest);
        total += weight;
    }
    return heaviest + product(sum, conjugate(total)) / dot(total, total);
}

vec2 inWorld(int item, vec2 point) {
    int figure = int(fetch(uItems, item + 1).x);
    vec4 placement = fetch(uPoses, figure);
    return placement.xy * point.x + placement.zw * point.y + fetch(uPoses, figure + 1).xy;
}

vec2 placed(int item, int vertex) {
    return inWorld(item, skinned(item, vertex));
}

#if SNAPPED
// Four vertices frame the grid's pixels that a triangle may own, and snap.frag finds those that it does. The grid's y runs
// down. What varies over the triangle is carried on to the frame's corner.
void frame(int item, int corner, vec4 triangle, int geometry, int rests) {
    vec4 corners[3];
    vec2 rest[3];
    for (int i = 0; i < 3; i++) {
        int vertex = int(triangle[i]);
        vec2 onGrid = floor(skinned(item, vertex) * vec2(256, -256) * triangle.w + 0.5) / 256.0;
        corners[i] = vec4(onGrid, fetch(uGeometry, geometry + 2 + vertex).xy * vPageSize.xy);
        rest[i] = rests >= 0 ? pair(rests, vertex) : vec2(0);
    }
    vCornerA = corners[0];
    vCornerB = corners[1];
    vCornerC = corners[2];
    vGrid = vec2(fetch(uItems, item + 1).x, triangle.w);

    vec2 low = min(min(vCornerA.xy, vCornerB.xy), vCornerC.xy) - 1.0;
    vec2 high = max(max(vCornerA.xy, vCornerB.xy), vCornerC.xy) + 1.0;
    mat2 sides = mat2(vCornerB.xy - vCornerA.xy, vCornerC.xy - vCornerA.xy);
    bool empty = determinant(sides) == 0.0;
    vec2 at = empty ? low : vec2((corner & 1) == 0 ? low.x : high.x, (corner & 2) == 0 ? low.y : high.y);
    vec2 shares = empty ? vec2(0) : inverse(sides) * (at - vCornerA.xy);
    vTexel = vCornerA.zw + mat2(vCornerB.zw - vCornerA.zw, vCornerC.zw - vCornerA.zw) * shares;
    vRest = rest[0] + mat2(rest[1] - rest[0], rest[2] - rest[0]) * shares;
    vWorld = inWorld(item, vec2(at.x, -at.y) / triangle.w);
}
#endif

void main() {
    int item = 3 * (gl_VertexID >> uVertexBits);
    int vertex = gl_VertexID & ((1 << uVertexBits) - 1);
    ivec4 header = ivec4(fetch(uItems, item));
    ivec3 starts = ivec3(fetch(uItems, item + 1).xyz);
    ivec2 more = starts.yz;

    vPageSize = uPageSizes[header.w & PAGE_MASK];
    vTexel = (header.w & (EDGES | SNAPS)) != 0 ? vec2(0) : fetch(uGeometry, header.x + 2 + vertex).xy * vPageSize.xy;
    vec4 box = fetch(uGeometry, header.x) * vPageSize.xyxy;
    vec2 least = floor(box.xy + 0.01) + 0.5;
    vBox = vec4(least, max(least, ceil(box.zw - 0.01) - 0.5));

#if SHEET
    vStyle = ivec3(header.w, 0, 0);
    vTile = fetch(uPoses, more.x);
    vEdge = vec4(0);
    vec4 toSheet = fetch(uPoses, more.x + 1);
    vec3 at;
    if ((header.w & EDGES) == 0) {
        vec4 clip = uProjection * vec4(placed(item, vertex), 0, 1);
        at = vec3(clip.xy * toSheet.xy + toSheet.zw * clip.w, clip.w);
    } else {
        // Four vertices frame the pixels between an edge and the tile's middle row.
        vec2 ends = pair(more.y, vertex >> 2);
        for (int i = 0; i < 2; i++) {
            vec4 clip = uProjection * vec4(placed(item, int(ends[i])), 0, 1);
            vEdge = vec4(vEdge.zw, clip.xy / max(clip.w, 1e-4) * toSheet.xy + toSheet.zw);
        }
        vec2 low = floor(min(vEdge.xy, vEdge.zw));
        vec2 high = ceil(max(vEdge.xy, vEdge.zw));
        float middle = floor(0.5 * (vTile.y + vTile.w));
        vec2 corner = vec2(
            (vertex & 1) == 0 ? low.x : high.x, (vertex & 2) == 0 ? min(low.y, middle) : max(high.y, middle));
        at = vec3(clamp(corner, vTile.xy, vTile.zw), 1);
    }
    gl_Position = vTile.z > vTile.x ? vec4(at.xy * 2.0 / float(uSheetSide) - at.z, 0, at.z) : vec4(0, 0, 0, 1);
#else
#ifdef GL_ES
    bool leftOut = uForClearGround != 0 && (header.w >> BLEND_SHIFT & 3) != ADDITIVE;
#else
    bool leftOut = false;
#endif
    int copy = header.w >> COPY_SHIFT;
    vec4 flash = fetch(uPoses, starts.x + 2);
    vFlash = flash.rgb * flash.a;
    vFill = fetch(uPoses, starts.x + (copy == 0 ? 3 : 4));
    vShift = vec2(0);
    if (copy != 0) {
        float angle = 6.2831853 * float(copy - 1) / float(OUTLINE_COPIES);
        vShift = mat2(fetch(uPoses, starts.x)) * (vFill.a * vec2(cos(angle), sin(angle)));
    }
    ivec3 style = more.x < 0 ? ivec3(0) : ivec3(fetch(uPoses, more.x).xyz);
    vColor = more.x < 0 ? fetch(uItems, item + 2) : fetch(uPoses, more.x + 2);
    vDark = more.x < 0 ? vec3(0) : fetch(uPoses, more.x + 1).rgb * vColor.a;
    vMasks = ivec2(more.x + 3, style.z);
    vStyle = ivec3(header.w, style.xy);
    int rests = style.y > 0 ? style.x + 2 * style.y : -1;
#if SNAPPED
    vCornerA = vCornerB = vCornerC = vec4(0);
    vGrid = vec2(0);
    if ((header.w & SNAPS) != 0 && !leftOut) {
        frame(item, vertex & 3, fetch(uPoses, more.y + (vertex >> 2)), header.x, rests);
    } else
#endif
    {
        vWorld = leftOut ? vec2(0) : placed(item, vertex);
        vRest = rests >= 0 && !leftOut ? pair(rests, vertex) : vec2(0);
    }
    gl_Position = uProjection * vec4(vWorld + vShift, 0, 1);
#endif
}
