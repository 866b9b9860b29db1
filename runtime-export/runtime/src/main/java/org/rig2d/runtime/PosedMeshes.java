package org.rig2d.runtime;

import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MaskProbe;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SkinnedBounds;
import org.rig2d.core.play.Pose;

/** Questions about where an instance's art is in the game's world. */
final class PosedMeshes {
    private PosedMeshes() {}

    static @Nullable Bounds bounds(Pose pose) {
        SkinnedBounds extent = new SkinnedBounds();
        extent.add(PoseBuffer.of(pose), PoseBuffer.of(pose).placementArray());
        return extent.bounds();
    }

    /** Moves points from rig space to the game's world, where they are. */
    static float[] placed(Pose pose, float[] points) {
        Affine m = pose.placement();

        for (int i = 0; i < points.length; i += 2) {
            float x = points[i];
            points[i] = m.a() * x + m.c() * points[i + 1] + m.x();
            points[i + 1] = m.b() * x + m.d() * points[i + 1] + m.y();
        }
        return points;
    }

    /** Art with no texture among these counts as opaque. */
    static @Nullable Hit hit(PoseBuffer pose, Vec2 point, Textures textures, float leastAlpha) {
        Gear gear = (Gear) pose.equipment();
        int riders = gear == null ? 0 : gear.seatRiders(pose);
        Hit found = null;
        for (int place = pose.drawCount(); found == null && place >= 0; place--) {
            for (int i = riders - 1; gear != null && i >= 0; i--) {
                Rider rider = gear.riders.get(i);
                Hit hit = rider.place == place
                        ? hit(gear.poseOf(i, pose), point, texturesOf(rider, textures, leastAlpha), leastAlpha)
                        : null;
                if (hit != null) {
                    RigInstance attached = hit.attached() != null ? hit.attached() : rider.instance;
                    return new Hit(hit.polygon(), rider.bone, hit.restPoint(), hit.uv(), attached);
                }
            }
            found = place == 0 ? null : hit(pose, place - 1, point, textures, leastAlpha);
        }
        return found;
    }

    private static Textures texturesOf(Rider rider, Textures given, float leastAlpha) {
        return leastAlpha > 0 && rider.instance.asset().textureSizes() instanceof Textures own ? own : given;
    }

    private static @Nullable Hit hit(PoseBuffer pose, int place, Vec2 point, Textures textures, float leastAlpha) {
        CompiledMesh mesh = pose.mesh(pose.drawnMesh(place));
        Floats points = Floats.of(placed(pose, pose.vertices(mesh.node())));
        int[] triangles = mesh.geometry().triangles;
        for (int t = triangles.length - 3; t >= 0; t -= 3) {
            Vec2 a = points.point(triangles[t]).minus(point);
            Vec2 b = points.point(triangles[t + 1]).minus(point);
            Vec2 c = points.point(triangles[t + 2]).minus(point);
            float area = b.cross(c) + c.cross(a) + a.cross(b);
            float[] shares = {b.cross(c) / area, c.cross(a) / area, a.cross(b) / area};
            if (area != 0 && shares[0] >= 0 && shares[1] >= 0 && shares[2] >= 0) {
                Hit hit = describe(pose.document(), mesh, t, shares);
                if (!pose.wounds().isHole(pose.rig().node(mesh.node()).id(), hit.restPoint())
                        && isSolid(pose, pose.drawnMesh(place), point, hit.uv(), textures, leastAlpha)) {
                    return hit;
                }
            }
        }
        return null;
    }

    private static boolean isSolid(
            PoseBuffer pose, int index, Vec2 point, Vec2 uv, Textures textures, float leastAlpha) {
        CompiledMesh mesh = pose.mesh(index);
        float through = 1;
        if (pose.rig().masks().over(index).length > 0) {
            Vec2 inRig = pose.placement().inverse().apply(point);
            through = new MaskProbe().through(pose, index, inRig.x(), inRig.y(), textures);
        }
        return through > 0
                && through * pose.color(mesh.node()).a() * MaskProbe.alphaAt(textures, mesh, uv.x(), uv.y())
                        >= leastAlpha;
    }

    private static Hit describe(Document document, CompiledMesh mesh, int triangle, float[] shares) {
        MeshGeometry geometry = mesh.geometry();
        Placements rest = Placements.rest(document);
        float[] pulls = new float[mesh.jointNodes().length];
        int strongest = pulls.length - 1;
        Vec2 restPoint = Vec2.ZERO;
        Vec2 uv = Vec2.ZERO;
        for (int corner = 0; corner < 3; corner++) {
            int vertex = geometry.triangles[triangle + corner];
            uv = uv.plus(new Vec2(geometry.uvs[2 * vertex], geometry.uvs[2 * vertex + 1]).times(shares[corner]));
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                int joint = geometry.influenceJoint[i];
                float pull = shares[corner] * geometry.influenceWeight[i];
                Affine atRest = rest.world(
                                document.nodes().get(mesh.jointNodes()[joint]).id())
                        .times(Affine.read(mesh.jointBinds(), 6 * joint));
                restPoint = restPoint.plus(
                        atRest.apply(new Vec2(geometry.influencePosition[2 * i], geometry.influencePosition[2 * i + 1]))
                                .times(pull));
                pulls[joint] += pull;
                strongest = pulls[joint] > pulls[strongest] ? joint : strongest;
            }
        }
        Node carrier = document.nodes().get(mesh.jointNodes()[strongest]);
        while (!carrier.isBone() && carrier.parent() != null) {
            carrier = document.node(carrier.parent());
        }
        return new Hit(mesh.node(), carrier.isBone() ? document.indexOf(carrier.id()) : mesh.node(), restPoint, uv);
    }
}
