package org.rig2d.app.editor.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Collider;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.tree.BodyLinks;
import org.rig2d.core.play.Pose;

/**
 * A collider as it stands in a pose.
 *
 * @param bone the bone that its body stands for; null for a static one
 * @param frame from the space that its offset is given in to the world
 */
record PosedCollider(Node node, Collider collider, @Nullable NodeId bone, Affine frame) {
    private static final int ARC_POINTS = 12;

    /** The bodies of every ragdoll, and then the static colliders. */
    static List<PosedCollider> all(Pose pose) {
        Document document = pose.document();
        List<PosedCollider> shapes = new ArrayList<>();
        Placements setup = Placements.setup(document);
        for (Node owner : document.nodes()) {
            if (owner.ragdoll() != null) {
                BodyLinks.bonesOfBodies(document, owner.id()).forEach((id, bone) -> {
                    Collider collider = document.node(id).collider();
                    if (collider != null) {
                        shapes.add(new PosedCollider(
                                document.node(id), collider, bone, frameOf(pose.world(bone), setup.world(bone))));
                    }
                });
            }
        }
        for (Node node : document.nodes()) {
            Collider collider = node.collider();
            if (collider != null && node.body() == null) {
                shapes.add(new PosedCollider(node, collider, null, pose.world(node.id())));
            }
        }
        return shapes;
    }

    /** A body has its bone's origin and x axis, and is scaled and mirrored as far as the bone is since the setup pose. */
    private static Affine frameOf(Affine posed, Affine setup) {
        double ratio = setup.determinant() == 0 ? 1 : posed.determinant() / setup.determinant();
        double scale = Math.sqrt(Math.abs(ratio));
        return new Transform(posed.origin(), posed.angle(), Vec2.of(scale, Math.copySign(scale, ratio)), 0).matrix();
    }

    /** Of those within so many pixels of the pointer, the smallest, since it can be reached nowhere else. */
    static @Nullable PosedCollider at(List<PosedCollider> shapes, Pointer pointer, float pixels) {
        return shapes.stream()
                .filter(shape -> shape.distance(pointer.at()) <= pixels * pointer.pixel())
                .min(Comparator.comparing((PosedCollider shape) -> shape.distance(pointer.at()) > 0)
                        .thenComparingDouble(shape -> shape.collider.size().x()
                                * shape.collider.size().y()))
                .orElse(null);
    }

    /** From the shape's own space, centred and lying along y, to the world. */
    Affine placed() {
        return frame.times(
                Transform.at(collider.offset(), collider.offsetRotation()).matrix());
    }

    Vec2 half() {
        Vec2 size = collider.size();
        float height =
                switch (collider.shape()) {
                    case CIRCLE -> size.x();
                    case CAPSULE -> Math.max(size.x(), size.y());
                    case RECTANGLE -> size.y();
                };
        return new Vec2(size.x() / 2, height / 2);
    }

    /** From its edge; negative inside. */
    float distance(Vec2 point) {
        Vec2 own = placed().inverse().apply(point);
        Vec2 half = half();
        Vec2 end = new Vec2(0, half.y() - half.x());
        return collider.shape() == Collider.Shape.RECTANGLE
                ? Math.max(Math.abs(own.x()) - half.x(), Math.abs(own.y()) - half.y())
                : own.distanceToSegment(end.times(-1), end) - half.x();
    }

    void draw(Sketch sketch, Rgba colour, boolean strong) {
        Vec2 half = half();
        List<Vec2> own = new ArrayList<>();
        for (int side = 1; side >= -1; side -= 2) {
            if (collider.shape() == Collider.Shape.RECTANGLE) {
                own.addAll(List.of(half.times(side), new Vec2(-half.x(), half.y()).times(side)));
                continue;
            }
            for (int i = 0; i <= ARC_POINTS; i++) {
                own.add(Vec2.polar(half.x(), Math.PI * i / ARC_POINTS)
                        .plus(new Vec2(0, half.y() - half.x()))
                        .times(side));
            }
        }
        List<Vec2> outline = own.stream().map(placed()::apply).toList();
        sketch.fill(outline, Sketch.faded(colour, strong ? 0.3f : 0.12f));
        sketch.path(outline, true, Sketch.faded(Sketch.SHADOW, 0.6f), strong ? 3.5f : 2.5f);
        sketch.path(outline, true, colour, strong ? 2 : 1.2f);
    }
}
