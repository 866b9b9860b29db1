package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.edit.NodeEdits;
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
    private static final int PIXEL_ART_HEIGHT = 160;
    private static final int PIXEL_ART_COLOURS = 256;

    private static final Rgba SHADE = new Rgba(0.78f, 0.78f, 0.8f, 1);

    static FigureArt of(Document document, Textures textures) {
        Placements pose = Placements.setup(document);
        Map<NodeId, PartName> names = new HashMap<>();
        Set<NodeId> hidden = new HashSet<>();
        Vocabulary vocabulary = Vocabulary.among(Lists.map(document.nodes(), Node::name));
        List<FigurePart> pieces = new ArrayList<>();
        for (Node node : document.nodes()) {
            // The root is named after the file, which says nothing of what is in each layer.
            PartName group = names.get(node.parent());
            PartName name = group == null
                    ? PartName.of("")
                    : PartName.of(node.name(), vocabulary).within(group);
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

    List<FigurePart> shown(Predicate<Role> family) {
        return Lists.filter(shown(), piece -> family.test(piece.role()));
    }

    /** What shows of one arm or leg. */
    List<FigurePart> limb(Predicate<Role> family, int side) {
        return Lists.filter(shown(family), piece -> piece.name().side() == side);
    }

    /** What the limbs hang from: the body, or else what it wears, or else the head. */
    List<FigurePart> trunk() {
        return Stream.of(shown(Role.TORSO, Role.HIPS), shown(Role.CLOTHES), shown(Role.HEAD))
                .filter(parts -> !parts.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    Bounds bounds() {
        return shown().stream().map(FigurePart::bounds).reduce(Bounds::union).orElseThrow();
    }

    /** The document, with pixel art no longer smoothed. */
    Document crisp() {
        boolean pixelArt = shown().stream().allMatch(piece -> {
            int[] argb = piece.picture().image().argb();
            return bounds().height() <= PIXEL_ART_HEIGHT * piece.picture().pixel()
                    && IntStream.of(argb)
                                    .filter(pixel -> pixel >>> 24 != 0)
                                    .distinct()
                                    .count()
                            <= PIXEL_ART_COLOURS
                    && IntStream.of(argb).map(pixel -> pixel >>> 24).distinct().count() <= 4;
        });
        return pixelArt
                ? document.mapNodes(node -> node.polygon() == null
                        ? node
                        : node.withPolygon(node.polygon().withFilter(TextureFilter.NEAREST)))
                : document;
    }

    /** Whether the names of the file and its layers speak of a machine or of furniture, and of no head or limb. */
    boolean isNamedAsThing() {
        return (!shown(Role.THING).isEmpty()
                        || PartName.of(document.root().name()).role() == Role.THING)
                && shown(role -> role.isArm() || role == Role.HEAD || role == Role.EYES)
                        .isEmpty();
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

    FigureArt renamed(List<FigurePart> some, UnaryOperator<PartName> change) {
        Set<NodeId> ids = new HashSet<>(Lists.map(some, FigurePart::id));
        return new FigureArt(
                document,
                Lists.map(
                        pieces, piece -> ids.contains(piece.id()) ? piece.withName(change.apply(piece.name())) : piece),
                notes);
    }

    /** {@code motion} is a map of the world. */
    FigureArt moved(FigurePart piece, Affine motion) {
        return with(piece.movedIn(document, motion), piece.moved(motion));
    }

    /** With only some of a layer left on its polygon. */
    FigureArt keeping(FigurePart piece, PartName name, Predicate<Vec2> kept) {
        PlacedImage rest = piece.picture().where(kept);
        return rest == null ? this : with(document, new FigurePart(piece.id(), name, rest, true, null));
    }

    /** With a polygon for one side's share of a layer, just in front of it. */
    FigureArt withShare(FigurePart piece, int side, Predicate<Vec2> own, @Nullable Vec2 pivot) {
        PlacedImage share = piece.picture().where(own);
        return share == null
                ? this
                : withCopy(new FigurePart(piece.id(), piece.name().withSide(side), share, true, pivot), 1);
    }

    /** With a copy of a layer for the other side, just behind it. */
    FigureArt withTwin(FigurePart piece, Affine shift) {
        FigureArt doubled =
                withCopy(piece.withName(piece.name().withSide(-piece.name().side())), 0);
        return doubled.moved(doubled.pieces.get(pieces.size()), shift);
    }

    /** With a darker copy of some of a layer behind everything, as the last of the pieces. */
    FigureArt withFarCopy(FigurePart piece, int side, Predicate<Vec2> own, Affine shift) {
        PlacedImage share = Objects.requireNonNullElse(piece.picture().where(own), piece.picture());
        FigureArt doubled = withCopy(new FigurePart(piece.id(), piece.name().withSide(side), share, true, null), 0);
        FigurePart copy = doubled.pieces.get(pieces.size());
        int back = document.nodes().stream().mapToInt(Node::zIndex).min().orElseThrow() - 1;
        Document shaded = doubled.document.update(
                copy.id(), node -> node.withZIndex(back).withTint(node.tint().times(SHADE)));
        return doubled.with(shaded, copy).moved(copy, shift);
    }

    private FigureArt withCopy(FigurePart piece, int after) {
        Node node = document.node(piece.id());
        NodeId parent = Objects.requireNonNullElse(node.parent(), node.id());
        NodeEdits.Added copy = NodeEdits.add(
                document,
                parent,
                node.name() + (piece.name().side() < 0 ? " left" : " right"),
                fresh -> fresh.withPolygon(node.polygon())
                        .withTransform(node.transform())
                        .withZIndex(node.zIndex())
                        .withTint(node.tint()));
        return new FigureArt(
                NodeEdits.reorder(
                        copy.document(), copy.id(), document.children(parent).indexOf(node) + after),
                Lists.plus(pieces, new FigurePart(copy.id(), piece.name(), piece.picture(), true, piece.pivot())),
                notes);
    }

    FigureArt with(Document changed, FigurePart part) {
        return new FigureArt(changed, Lists.map(pieces, piece -> piece.id().equals(part.id()) ? part : piece), notes);
    }
}
