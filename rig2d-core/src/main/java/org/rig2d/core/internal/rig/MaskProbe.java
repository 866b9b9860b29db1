package org.rig2d.core.internal.rig;

import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.play.Pose;

/** Says how much of a mesh its masks let through at a point, for hit tests. It allocates only to grow. */
public final class MaskProbe {
    private float[] points = {};

    /** For a polygon's node that is drawn. */
    public float through(Pose pose, int node, Vec2 point, Textures textures) {
        CompiledRig rig = PoseBuffer.of(pose).rig();
        return through(PoseBuffer.of(pose), rig.masks().firstMeshFrom(node), point.x(), point.y(), textures);
    }

    /** From 0 to 1, for the mesh of that index and a point in rig space. */
    public float through(PoseBuffer pose, int mesh, float x, float y, Textures textures) {
        float share = 1;
        for (CompiledMask mask : pose.rig().masks().over(mesh)) {
            if (share > 0 && pose.isClipped(mesh, mask)) {
                float cover = mask.shape != null && winding(skinned(pose, mask.shape), mask.edges, x, y) != 0 ? 1 : 0;
                for (int index : mask.art) {
                    CompiledMesh art = pose.rig().mesh(index);
                    cover += pose.isOn(art.node()) ? alpha(skinned(pose, art), art, x, y, textures) : 0;
                }
                share *= mask.inverted ? 1 - Math.min(1, cover) : Math.min(1, cover);
            }
        }
        return share;
    }

    /** That of a mesh's texture, from 0 to 1. One that is lacking counts as opaque. */
    public static float alphaAt(Textures textures, CompiledMesh mesh, float u, float v) {
        String texture = mesh.polygon().texture();
        Bounds window = mesh.geometry().window;
        if (window != null && !window.contains(new Vec2(u, v))) {
            return 0;
        }
        TextureHolder art = mesh.art();
        Bitmap image = art == null || texture.isEmpty() ? null : art.bitmap(texture);
        image = image != null || texture.isEmpty() ? image : textures.get(texture);
        return image == null ? 1 : image.alpha(texelAt(u, image.width()), texelAt(v, image.height())) / 255f;
    }

    private static int texelAt(float share, int size) {
        return Math.max(0, Math.min(size - 1, (int) (share * size)));
    }

    private float[] skinned(PoseBuffer pose, CompiledMesh mesh) {
        if (points.length < 2 * mesh.geometry().vertexCount) {
            points = new float[2 * mesh.geometry().vertexCount];
        }
        ReferenceSkinning.skin(pose, mesh, points);
        return points;
    }

    private static int winding(float[] xy, int[] edges, float x, float y) {
        int turns = 0;
        for (int i = 0; i < edges.length; i += 2) {
            int from = 2 * edges[i];
            int to = 2 * edges[i + 1];
            boolean rises = xy[to + 1] > y;
            if (xy[from + 1] > y != rises && side(xy, from, to, x, y) > 0 == rises) {
                turns += rises ? 1 : -1;
            }
        }
        return turns;
    }

    private static float alpha(float[] xy, CompiledMesh art, float x, float y, Textures textures) {
        int[] triangles = art.geometry().triangles;
        float[] uvs = art.geometry().uvs;
        float most = 0;
        for (int t = 0; t < triangles.length; t += 3) {
            int a = 2 * triangles[t];
            int b = 2 * triangles[t + 1];
            int c = 2 * triangles[t + 2];
            float nearA = side(xy, b, c, x, y);
            float nearB = side(xy, c, a, x, y);
            float nearC = side(xy, a, b, x, y);
            float area = nearA + nearB + nearC;
            if (area != 0 && nearA / area >= 0 && nearB / area >= 0 && nearC / area >= 0) {
                float u = (nearA * uvs[a] + nearB * uvs[b] + nearC * uvs[c]) / area;
                float v = (nearA * uvs[a + 1] + nearB * uvs[b + 1] + nearC * uvs[c + 1]) / area;
                most = Math.max(most, alphaAt(textures, art, u, v));
            }
        }
        return most;
    }

    private static float side(float[] xy, int from, int to, float x, float y) {
        return (xy[from] - x) * (xy[to + 1] - y) - (xy[from + 1] - y) * (xy[to] - x);
    }
}
