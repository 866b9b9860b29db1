package org.rig2d.core.internal.posed;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MaskProbe;
import org.rig2d.core.internal.rig.Outlines;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.play.Pose;

/** What the editor asks of a pose's masks. Nodes go by their index. */
public final class PosedMasks {
    private PosedMasks() {}

    /** How much of a drawn polygon its masks let through at a point, from 0 to 1. */
    public static float through(Pose pose, int node, Vec2 point, Textures textures) {
        return new MaskProbe().through(pose, node, point, textures);
    }

    /** The polygons that show, and that the mask on a node clips now. */
    public static IntStream clippedBy(Pose pose, int mask) {
        PoseBuffer buffer = PoseBuffer.of(pose);
        return IntStream.range(0, buffer.drawCount())
                .map(buffer::drawnMesh)
                .filter(mesh -> Stream.of(buffer.rig().masks().over(mesh))
                        .anyMatch(each -> each.node == mask && buffer.isClipped(mesh, each)))
                .map(mesh -> buffer.rig().mesh(mesh).node());
    }

    /** The polygons that the mask on a node takes its alpha from now. */
    public static IntStream artOf(Pose pose, int mask) {
        PoseBuffer buffer = PoseBuffer.of(pose);
        return IntStream.range(0, buffer.rig().masks().count())
                .mapToObj(buffer.rig().masks()::get)
                .filter(each -> each.node == mask)
                .flatMapToInt(each -> IntStream.of(each.art))
                .map(mesh -> buffer.rig().mesh(mesh).node())
                .filter(buffer::isOn);
    }

    /** Two vertices for each edge round a polygon. */
    public static int[] edgesOf(Pose pose, int node) {
        CompiledMesh mesh = PoseBuffer.of(pose).rig().meshOf(node);
        return mesh == null ? new int[0] : Outlines.edgesOf(mesh.source());
    }
}
