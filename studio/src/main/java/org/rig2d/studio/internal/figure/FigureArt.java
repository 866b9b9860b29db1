package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.editing.TextureFrame;
import org.rig2d.studio.internal.shape.PlacedImage;

/**
 * The polygons of a document that show a character.
 *
 * @param notes what the artist should know of layers that were hidden
 */
record FigureArt(Document document, List<FigurePart> pieces, List<Warning> notes) {
    static FigureArt of(Document document, Textures textures) {
        Placements pose = Placements.setup(document);
        Map<NodeId, PartName> names = new HashMap<>();
        Set<NodeId> hidden = new HashSet<>();
        List<FigurePart> pieces = new ArrayList<>();
        for (Node node : document.nodes()) {
            // The root is named after the file, which says nothing of what is in each layer.
            PartName group = names.get(node.parent());
            PartName name =
                    group == null ? PartName.of("") : PartName.of(node.name()).within(group);
            names.put(node.id(), name);
            if (!node.visible() || node.tint().a() == 0 || hidden.contains(node.parent())) {
                hidden.add(node.id());
            }
            PlacedImage picture = pictureOf(document, pose, node, textures);
            if (picture != null) {
                pieces.add(new FigurePart(node.id(), name, picture, !hidden.contains(node.id()), null));
            }
        }
        if (pieces.stream().noneMatch(FigurePart::shown)) {
            throw new RigException("the picture is blank: there is nothing in it to rig");
        }
        return new FigureArt(document, pieces, List.of());
    }

    private static @Nullable PlacedImage pictureOf(Document document, Placements pose, Node node, Textures textures) {
        String texture = node.polygon() == null ? "" : node.polygon().texture();
        if (texture.isEmpty()) {
            return null;
        }
        Bitmap image = textures.get(texture);
        if (image == null) {
            throw new RigException(
                    "the texture '%s' of '%s' is missing or cannot be read".formatted(texture, node.name()));
        }
        Affine toUvs = new Affine(1f / image.width(), 0, 0, 1f / image.height(), 0, 0);
        PlacedImage picture = PlacedImage.of(
                image,
                pose.world(node.id())
                        .times(TextureFrame.of(EditablePolygon.of(document, node.id(), textures)))
                        .times(toUvs));
        return picture != null && picture.pixel() > 0 ? picture : null;
    }

    /** With backdrops and markers hidden, and no longer among the pieces. */
    FigureArt withoutStrays() {
        List<FigurePart> kept = new ArrayList<>(pieces);
        List<Warning> said = new ArrayList<>();
        Document result = document;
        for (FigurePart piece : pieces) {
            boolean marker = piece.role() == Role.PIVOT || isMarker(document.node(piece.id()));
            boolean others =
                    kept.stream().anyMatch(other -> other.shown() && !other.id().equals(piece.id()));
            if (!others || !(marker || piece.role() == Role.BACKDROP || isSheet(piece))) {
                continue;
            }
            kept.removeIf(other -> other.id().equals(piece.id()));
            result = result.update(piece.id(), node -> node.withVisible(false));
            if (piece.role() == Role.PIVOT) {
                NodeId group = document.node(piece.id()).parent();
                kept.replaceAll(
                        other -> Objects.equals(document.node(other.id()).parent(), group)
                                ? other.withPivot(piece.center())
                                : other);
            } else if (!marker && piece.shown()) {
                said.add(new Warning(
                        piece.id(),
                        "'%s' seems to be no part of the character, so it is hidden"
                                .formatted(document.node(piece.id()).name())));
            }
        }
        return new FigureArt(result, kept, said);
    }

    /** Other tools read their settings from layers with such names. */
    private static boolean isMarker(Node node) {
        return node.name().matches("\\$[a-z_0-9]+");
    }

    /** An opaque rectangle that lies about everything else. */
    private boolean isSheet(FigurePart piece) {
        Bounds box = piece.bounds();
        return pieces.stream().allMatch(other -> box.contains(other.center()))
                && piece.silhouette().area() > 0.95f * box.width() * box.height();
    }

    List<FigurePart> shown() {
        return Lists.filter(pieces, FigurePart::shown);
    }

    List<FigurePart> shown(Role... roles) {
        return Lists.filter(shown(), piece -> List.of(roles).contains(piece.role()));
    }

    /** Whether it is separate pictures, whose order says nothing of which is in front. */
    boolean isFromFolder() {
        return document.nodes().stream()
                .anyMatch(node -> node.editor().table("source_canvas").flag("loose", false));
    }

    /** Whether its parts lie apart, as a folder's do when they were not cut from one canvas. */
    boolean isScattered() {
        List<Bounds> boxes = Lists.map(shown(), FigurePart::bounds);
        long touching = IntStream.range(0, boxes.size())
                .filter(i ->
                        IntStream.range(0, boxes.size()).anyMatch(j -> i != j && overlap(boxes.get(i), boxes.get(j))))
                .count();
        return boxes.size() > 1 && 4 * touching < boxes.size();
    }

    private static boolean overlap(Bounds a, Bounds b) {
        return a.minX() <= b.maxX() && b.minX() <= a.maxX() && a.minY() <= b.maxY() && b.minY() <= a.maxY();
    }

    /** With limbs that name no side given one by where they lie. The figure's left is on the picture's right. */
    FigureArt withSides() {
        List<FigurePart> sided = new ArrayList<>();
        for (FigurePart piece : pieces) {
            double[] xs = pieces.stream()
                    .filter(other -> other.role() == piece.role())
                    .mapToDouble(other -> other.center().x())
                    .sorted()
                    .toArray();
            boolean unsided = piece.name().side() == 0
                    && (piece.role().isArm() || piece.role().isLeg())
                    && xs.length > 1;
            int side = piece.center().x() > (xs[0] + xs[xs.length - 1]) / 2 ? -1 : 1;
            sided.add(unsided ? piece.withName(piece.name().withSide(side)) : piece);
        }
        return new FigureArt(document, sided, notes);
    }
}
