// Finds the pixel of an item's grid that a fragment lies in, by the same rules as the software renderer.
uniform mat4 uProjection;
uniform vec4 uViewport;

flat in vec4 vCornerA;
flat in vec4 vCornerB;
flat in vec4 vCornerC;
flat in vec2 vGrid;

// Whether an edge passes left of a point, or through it. Both of its triangles reckon from its upper end, so they agree.
bool passes(vec2 from, vec2 to, vec2 point) {
    vec2 top = from.y < to.y ? from : to;
    vec2 bottom = from.y < to.y ? to : from;
    return top.y <= point.y && point.y < bottom.y
        && (point.x - top.x) * (bottom.y - top.y) >= (point.y - top.y) * (bottom.x - top.x);
}

// Whether the triangle owns that pixel. Gives the texel at its centre, and where that centre is in the window. It starts from
// gl_FragCoord, since what is interpolated differs a little between triangles, which would leave cracks.
bool snap(vec4 placement, vec2 origin, out vec2 texel, out vec2 place) {
    mat3 toClip = mat3(
        (uProjection * vec4(placement.xy / vGrid.y, 0, 0)).xyw,
        (uProjection * vec4(-placement.zw / vGrid.y, 0, 0)).xyw,
        (uProjection * vec4(origin, 0, 1)).xyw);
    vec3 onGrid = inverse(toClip) * vec3(2.0 * (gl_FragCoord.xy - uViewport.xy) / uViewport.zw - 1.0, 1);
    vec2 centre = floor(onGrid.xy / onGrid.z + 1.0 / 512.0) + 0.5;
    vec3 clip = toClip * vec3(centre + 1.0 / 512.0, 1);
    place = uViewport.xy + clamp((0.5 + 0.5 * clip.xy / clip.z) * uViewport.zw, vec2(0.5), uViewport.zw - 0.5);
    vec4 toB = vCornerB - vCornerA;
    vec4 toC = vCornerC - vCornerA;
    texel = vCornerA.zw + mat2(toB.zw, toC.zw) * (inverse(mat2(toB.xy, toC.xy)) * (centre - vCornerA.xy));
    return passes(vCornerA.xy, vCornerB.xy, centre)
        ^^ passes(vCornerB.xy, vCornerC.xy, centre)
        ^^ passes(vCornerC.xy, vCornerA.xy, centre);
}
