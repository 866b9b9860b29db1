package org.rig2d.app.editor.areas;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.play.Pose;

/** Makes and remakes hit boxes, so that they stand where they are wanted in a pose. */
final class AreaEdits {
    private AreaEdits() {}

    static boolean isArea(Node node) {
        return node.component(Area.class) != null;
    }

    /** Whether a node is a hit box and nothing else, so that it may be moved to suit that. */
    static boolean isOnlyArea(Node node) {
        return isArea(node) && node.components().size() == (Shapes.isShape(node) ? 2 : 1);
    }

    static NodeEdits.Added add(Document document, Pose pose, NodeId parent, String name, AreaDraft draft, String tag) {
        return NodeEdits.add(document, parent, name, node -> shaped(node, pose.world(parent), draft, tag));
    }

    /** Gives a hit box another shape and place. Deform keys go with the points that they moved. */
    static Document remake(Document document, Pose pose, NodeId id, AreaDraft draft) {
        Node old = document.node(id);
        if (!isOnlyArea(old) || old.parent() == null) {
            throw new RigException("'%s' is more than a hit box, so it stays where it is".formatted(old.name()));
        }
        Node made = shaped(
                old,
                pose.world(old.parent()),
                draft,
                Objects.requireNonNull(old.component(Area.class)).tag());
        return document.update(id, node -> made)
                .mapClips(clip -> clip.withTracks(clip.tracks().stream()
                        .filter(track -> !track.target().is(id)
                                || !ComponentTypes.isLost(track.property(), old, old.withPolygon(null)))
                        .toList()));
    }

    /** The same hit box as another shape, of about the size that it has in a pose. */
    static Document convert(Document document, Pose pose, NodeId id, Area.Shape shape) {
        Node node = document.node(id);
        Area area = Objects.requireNonNull(node.component(Area.class));
        if (area.shape() == shape || (area.shape() != Area.Shape.POLYGON && shape != Area.Shape.POLYGON)) {
            return document.update(id, old -> old.withComponent(Area.class, area.withShape(shape)));
        }
        Affine world = pose.world(id);
        Floats flat = Floats.of(PosedSkins.areaOutline(pose, id));
        List<Vec2> outline =
                IntStream.range(0, flat.size() / 2).mapToObj(flat::point).toList();
        if (shape == Area.Shape.POLYGON && !outline.isEmpty()) {
            int every = outline.size() > 4 ? 3 : 1;
            return remake(
                    document,
                    pose,
                    id,
                    AreaDraft.ring(IntStream.range(0, outline.size())
                            .filter(point -> point % every == 0)
                            .mapToObj(outline::get)
                            .toList()));
        }
        Bounds box = Objects.requireNonNullElse(
                Bounds.around(Floats.ofPoints(outline.stream()
                                .map(point -> point.minus(world.origin()).rotated(-world.angle()))
                                .toList())
                        .toArray()),
                new Bounds(-0.5f, -0.5f, 0.5f, 0.5f));
        Vec2 middle = Vec2.of((box.minX() + box.maxX()) / 2, (box.minY() + box.maxY()) / 2)
                .rotated(world.angle())
                .plus(world.origin());
        return remake(
                document, pose, id, AreaDraft.sized(shape, middle, world.angle(), Vec2.of(box.width(), box.height())));
    }

    private static Node shaped(Node node, Affine parent, AreaDraft draft, String tag) {
        if (parent.determinant() == 0) {
            throw new RigException("a hit box can't hang from something that is scaled to nothing");
        }
        Affine toOwn = draft.frame().inverse();
        return node.withTransform(Transform.of(parent.inverse().times(draft.frame())))
                .withComponent(Area.class, new Area(draft.shape(), draft.size(), tag))
                .withPolygon(
                        draft.ring().isEmpty()
                                ? null
                                : Polygon.of("")
                                        .withMesh(Mesh.of(Floats.ofPoints(draft.ring().stream()
                                                .map(toOwn::apply)
                                                .toList()))));
    }
}
