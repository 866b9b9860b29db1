package org.rig2d.core.internal.rig;

import org.rig2d.core.doc.Skinning;

/** Deforms and skins on the processor: for picking, for the software renderer, and as what the shader is held to. */
public final class ReferenceSkinning {
    private ReferenceSkinning() {}

    /** Writes the x and y in rig space of each of the mesh's vertices. */
    public static void skin(PoseBuffer pose, CompiledMesh mesh, float[] out) {
        skin(pose, mesh, 0, 0, out);
    }

    /** As if each vertex were deformed by a further (du, dv), which tells a tool how a deform moves it in this pose. */
    public static void skin(PoseBuffer pose, CompiledMesh mesh, float du, float dv, float[] out) {
        skin(pose, mesh, pose.worldArray(), false, du, dv, out);
    }

    /** For a solver, in the middle of a pose. It must have named the mesh's joints among what it reads. */
    public static void skinInPalette(PoseBuffer pose, CompiledMesh mesh, float[] out) {
        skin(pose, mesh, pose.palette(), true, 0, 0, out);
    }

    private static int matrixOf(PoseBuffer pose, int node, boolean inPalette) {
        return inPalette ? pose.matrixAt(node) : 6 * node;
    }

    private static void skin(
            PoseBuffer pose, CompiledMesh mesh, float[] world, boolean inPalette, float du, float dv, float[] out) {
        if (mesh.polygon().skinning() == Skinning.PRESERVE_WIDTH) {
            preservingWidth(pose, mesh, world, inPalette, du, dv, out);
        } else {
            linear(pose, mesh, world, inPalette, du, dv, out);
        }
    }

    private static void linear(
            PoseBuffer pose, CompiledMesh mesh, float[] world, boolean inPalette, float du, float dv, float[] out) {
        MeshGeometry geometry = mesh.geometry();
        float[] channels = pose.channels();
        float[] binds = mesh.jointBinds();
        int deform = pose.deformAt(mesh);
        for (int vertex = 0; vertex < geometry.vertexCount; vertex++) {
            float x = 0;
            float y = 0;
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                int d = deform + 2 * (mesh.deformPerInfluence() ? i : vertex);
                float u = geometry.influencePosition[2 * i] + du + (deform < 0 ? 0 : channels[d]);
                float v = geometry.influencePosition[2 * i + 1] + dv + (deform < 0 ? 0 : channels[d + 1]);
                int b = 6 * geometry.influenceJoint[i];
                int w = matrixOf(pose, mesh.jointNodes()[geometry.influenceJoint[i]], inPalette);
                float boneX = binds[b] * u + binds[b + 2] * v + binds[b + 4];
                float boneY = binds[b + 1] * u + binds[b + 3] * v + binds[b + 5];
                x += geometry.influenceWeight[i] * (world[w] * boneX + world[w + 2] * boneY + world[w + 4]);
                y += geometry.influenceWeight[i] * (world[w + 1] * boneX + world[w + 3] * boneY + world[w + 5]);
            }
            out[2 * vertex] = x;
            out[2 * vertex + 1] = y;
        }
    }

    // In complex numbers, let influence i take p to q_i = r_i² p + t_i, where r_i is half its turn. Blending the dual
    // complex numbers (r_i, t_i conj(r_i)) and applying the result to p gives
    //     Σ w_i conj(r_i) q_i / Σ w_i conj(r_i),
    // a mean of the q_i with complex weights. That form needs no rigid matrices, so scale and reflection pass through.
    // A common factor cancels, so turns are measured from the heaviest influence, the short way round.
    private static void preservingWidth(
            PoseBuffer pose, CompiledMesh mesh, float[] world, boolean inPalette, float du, float dv, float[] out) {
        MeshGeometry geometry = mesh.geometry();
        float[] channels = pose.channels();
        float[] binds = mesh.jointBinds();
        int deform = pose.deformAt(mesh);
        for (int vertex = 0; vertex < geometry.vertexCount; vertex++) {
            int first = geometry.influenceStart[vertex];
            float side = 1, firstX = 0, firstY = 0, axisX = 0, axisY = 0;
            float sumX = 0, sumY = 0, shareX = 0, shareY = 0;
            for (int i = first; i < geometry.influenceStart[vertex + 1]; i++) {
                int offset = deform + 2 * (mesh.deformPerInfluence() ? i : vertex);
                float u = geometry.influencePosition[2 * i] + du + (deform < 0 ? 0 : channels[offset]);
                float v = geometry.influencePosition[2 * i + 1] + dv + (deform < 0 ? 0 : channels[offset + 1]);
                int n = 6 * geometry.influenceJoint[i];
                int w = matrixOf(pose, mesh.jointNodes()[geometry.influenceJoint[i]], inPalette);
                float a = world[w] * binds[n] + world[w + 2] * binds[n + 1];
                float b = world[w + 1] * binds[n] + world[w + 3] * binds[n + 1];
                float c = world[w] * binds[n + 2] + world[w + 2] * binds[n + 3];
                float d = world[w + 1] * binds[n + 2] + world[w + 3] * binds[n + 3];
                float x = a * u + c * v + world[w] * binds[n + 4] + world[w + 2] * binds[n + 5] + world[w + 4];
                float y = b * u + d * v + world[w + 1] * binds[n + 4] + world[w + 3] * binds[n + 5] + world[w + 5];
                if (i == first) {
                    side = a * d - b * c < 0 ? -1 : 1;
                    firstX = x;
                    firstY = y;
                    axisX = a + side * d;
                    axisY = b - side * c;
                }
                float cos = (a + side * d) * axisX + (b - side * c) * axisY;
                float sin = (b - side * c) * axisX - (a + side * d) * axisY;
                float size = (float) Math.sqrt(cos * cos + sin * sin);
                float half = (float) Math.sqrt((cos + size) * (cos + size) + sin * sin);
                boolean clear = half > 1e-4f * size && half > 1e-18f;
                float weightX = geometry.influenceWeight[i] * (clear ? (cos + size) / half : cos < 0 ? 0 : 1);
                float weightY = -geometry.influenceWeight[i] * (clear ? sin / half : cos < 0 ? 1 : 0);
                sumX += weightX * (x - firstX) - weightY * (y - firstY);
                sumY += weightX * (y - firstY) + weightY * (x - firstX);
                shareX += weightX;
                shareY += weightY;
            }
            float norm = shareX * shareX + shareY * shareY;
            out[2 * vertex] = firstX + (sumX * shareX + sumY * shareY) / norm;
            out[2 * vertex + 1] = firstY + (sumY * shareX - sumX * shareY) / norm;
        }
    }
}
