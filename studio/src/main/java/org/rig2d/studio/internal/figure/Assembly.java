package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.MedialPath;
import org.rig2d.studio.internal.shape.MedialTree;

/**
 * Puts a humanoid together from parts that came with no layout, by their names and shapes. One arm or leg serves for
 * both. Of several heads the plainest shows, and the others are hidden in the same place.
 */
final class Assembly {
    private final int facing;
    private Document document;
    private final List<FigurePart> waiting = new ArrayList<>();
    private final List<FigurePart> placed = new ArrayList<>();
    private final List<Warning> notes;

    private Assembly(FigureArt art, int facing) {
        this.facing = facing;
        document = art.document();
        notes = new ArrayList<>(art.notes());
        art.pieces().forEach(piece -> waiting.addAll(forEachSide(art, piece)));
    }

    static FigureArt of(FigureArt art, int facing) {
        if (art.shown(Role.TORSO, Role.CLOTHES).isEmpty()) {
            throw new RigException(
                    "the parts do not overlap and none is named as the body, so they can't be put together."
                            + " Name them (body, head, arm_left, leg_left and so on), or move them into place first");
        }
        Assembly assembly = new Assembly(art, facing);
        assembly.build(art.shown(Role.TORSO).isEmpty() ? Role.CLOTHES : Role.TORSO);
        return new FigureArt(assembly.document, assembly.placed, assembly.notes);
    }

    /** A limb that names no side: of two that differ by a number each takes one, and a single one is copied. */
    private List<FigurePart> forEachSide(FigureArt art, FigurePart piece) {
        if (piece.name().side() != 0 || !(piece.role().isArm() || piece.role().isLeg())) {
            return List.of(piece);
        }
        List<NodeId> alike = art.pieces().stream()
                .filter(other -> other.name().equals(piece.name()) && Objects.equals(parent(other), parent(piece)))
                .map(FigurePart::id)
                .toList();
        if (alike.size() == 2) {
            return List.of(piece.withName(piece.name().withSide(alike.indexOf(piece.id()) == 0 ? 1 : -1)));
        }
        Node node = document.node(piece.id());
        NodeEdits.Added copy = NodeEdits.add(
                document,
                Objects.requireNonNull(node.parent()),
                node.name() + " right",
                fresh -> fresh.withPolygon(node.polygon())
                        .withTransform(node.transform())
                        .withVisible(node.visible()));
        document = copy.document();
        FigurePart twin = new FigurePart(copy.id(), piece.name().withSide(1), piece.picture(), piece.shown(), null);
        FigurePart own = piece.withName(piece.name().withSide(-1));
        if (!piece.role().isArm()) {
            return List.of(own, twin);
        }
        // Each arm leans away from the body. Feet keep pointing the same way.
        Affine mirror = new Affine(-1, 0, 0, 1, 2 * piece.center().x(), 0);
        return lean(piece) < -0.1f ? List.of(moved(own, mirror), twin) : List.of(own, moved(twin, mirror));
    }

    private @Nullable NodeId parent(FigurePart piece) {
        return document.node(piece.id()).parent();
    }

    private void build(Role trunkRole) {
        FigurePart torso = Objects.requireNonNull(put(trunkRole, 0, piece -> spot(piece, 0.5, 0.5), Vec2.ZERO));
        FigurePart hips = put(Role.HIPS, 0, piece -> spot(piece, 0.5, 0.7), spot(torso, 0.5, 0.06));
        // Artists who name sides as they see them draw a left arm that leans to the picture's left.
        double leaning = waiting.stream()
                .filter(piece -> piece.role() == Role.ARM)
                .mapToDouble(piece -> piece.name().side() * lean(piece))
                .sum();
        FigurePart hand = null;

        for (int side : new int[] {-1, 1}) {
            int across = leaning > 0.2 ? side : -side;
            // A thick arm hangs lower, or its shoulder would stand above the body and cover the chin.
            double cap = waiting.stream()
                    .filter(piece -> piece.role() == Role.ARM)
                    .mapToDouble(piece -> 0.55
                            * Math.min(piece.bounds().width(), piece.bounds().height()))
                    .min()
                    .orElse(0);
            Vec2 shoulder = spot(
                    torso,
                    0.5 + 0.38 * across,
                    Math.max(0.55, Math.min(0.72, 0.92 - cap / torso.bounds().height())));
            FigurePart last =
                    limb(side, across, shoulder, Role.SHOULDER, Role.UPPER_ARM, Role.ARM, Role.LOWER_ARM, Role.HAND);
            hand = last != null && (hand == null || across == facing) ? last : hand;
            Vec2 hip = hips == null ? spot(torso, 0.5 + 0.24 * across, 0.14) : spot(hips, 0.5 + 0.24 * across, 0.35);
            limb(side, across, hip, Role.UPPER_LEG, Role.LEG, Role.LOWER_LEG, Role.FOOT);
        }
        Vec2 nape = spot(torso, 0.5, 0.88);
        put(Role.CLOTHES, 0, piece -> spot(piece, 0.5, 0.5), Vec2.ZERO);
        put(Role.COLLAR, 0, piece -> spot(piece, 0.5, 0.5), spot(torso, 0.5, 0.8));
        FigurePart neck = put(Role.NECK, 0, piece -> spot(piece, 0.5, 0.15), nape);
        head(neck == null ? nape : spot(neck, 0.5, 0.8));
        int behind = -facing;
        put(Role.TAIL, 0, piece -> root(piece, behind), spot(torso, 0.5 + 0.3 * behind, 0.2));
        for (int side : new int[] {-1, 0, 1}) {
            int across = side == 0 ? behind : -side;
            put(Role.WING, side, piece -> spot(piece, 0.5 - 0.35 * across, 0.8), spot(torso, 0.5 + 0.2 * across, 0.75));
        }
        if (hand != null) {
            // What is drawn upright is held tilted forward, clear of the face.
            Affine tilt = Transform.at(Vec2.ZERO, 0.9f * behind).matrix();
            List<FigurePart> props = Lists.filter(waiting, piece -> piece.role() == Role.PROP);
            waiting.removeAll(props);
            props.forEach(prop -> waiting.add(moved(prop.withPivot(spot(prop, 0.5, 0.1)), tilt)));
            Vec2 grip = spot(hand, 0.5, hand.role() == Role.HAND ? 0.5 : 0.12);
            put(Role.PROP, 0, piece -> Objects.requireNonNull(piece.pivot()), grip);
        }
        for (FigurePart piece : waiting) {
            Node node = document.node(piece.id());
            document = document.with(node.withVisible(false));
            notes.add(new Warning(
                    piece.id(), "the name of '%s' does not say where it goes, so it is hidden".formatted(node.name())));
        }
        float ground = FigurePart.silhouette(Lists.filter(placed, FigurePart::shown))
                .bounds()
                .minY();
        placed.replaceAll(piece -> moved(piece, shift(new Vec2(0, -ground))));
    }

    private void head(Vec2 nape) {
        FigurePart jaw = put(Role.JAW, 0, piece -> spot(piece, 0.5, 0.15), nape);
        Vec2 base = jaw == null ? nape : spot(jaw, 0.5, 0.5);
        Function<FigurePart, Vec2> chin = piece ->
                new Vec2(spot(piece, 0.5, 0.3).x(), spot(piece, 0.5, 0.1).y());
        Function<FigurePart, Vec2> brim =
                piece -> new Vec2(piece.center().x(), spot(piece, 0.5, 0.35).y());
        FigurePart head = put(Role.HEAD, 0, chin, base);
        for (int side = -1; head != null && side <= 1; side++) {
            put(Role.EYES, side, FigurePart::center, spot(head, 0.5 - 0.18 * side, 0.52));
            put(Role.NOSE, side, FigurePart::center, spot(head, 0.5 - 0.3 * side, 0.38));
            put(Role.MOUTH, side, FigurePart::center, spot(head, 0.5, 0.22));
            put(Role.HAT, side, brim, spot(head, 0.5, 0.88));
            put(Role.EAR, side, piece -> spot(piece, 0.5, 0.2), spot(head, 0.5 - 0.32 * side, side == 0 ? 0.95 : 0.8));
        }
    }

    /** Hangs the parts of a limb one from the next, and gives the last. */
    private @Nullable FigurePart limb(int side, int across, Vec2 socket, Role... roles) {
        Vec2 joint = socket;
        FigurePart last = null;
        for (Role role : roles) {
            boolean end = role == Role.HAND || role == Role.FOOT;
            FigurePart piece = put(
                    role,
                    side,
                    part -> end
                            ? spot(part, role == Role.FOOT ? ankle(part) : 0.5, 0.75)
                            : FigurePart.fromJoint(hanging(part, across)).start(),
                    joint);
            if (piece != null) {
                last = piece;
                boolean pad = role == Role.SHOULDER
                        && waiting.stream()
                                .anyMatch(other -> other.role() == Role.UPPER_ARM || other.role() == Role.ARM);
                joint = pad
                        ? joint
                        : FigurePart.fromJoint(hanging(piece, across).reversed())
                                .start();
            }
        }
        return last;
    }

    /** How far across a foot its ankle is. One that is long is seen from the side, and has it over the heel. */
    private double ankle(FigurePart foot) {
        Bounds box = foot.bounds();
        return box.width() > 1.3f * box.height() ? 0.5 - 0.15 * facing : 0.5;
    }

    /** A part's axis from its top, or if it lies level, from the end that is nearer to the body. */
    private static MedialPath hanging(FigurePart piece, int across) {
        MedialPath axis = MedialTree.axisOf(piece.silhouette());
        Vec2 along = axis.end().minus(axis.start());
        boolean forward = Math.abs(along.y()) > 0.4f * Math.abs(along.x()) ? along.y() < 0 : along.x() * across > 0;
        return forward ? axis : axis.reversed();
    }

    /** How far to the right a part's lower end is of its upper one, in its own heights. */
    private static float lean(FigurePart piece) {
        return (spot(piece, 0.5, 0.15).x() - spot(piece, 0.5, 0.85).x())
                / piece.bounds().height();
    }

    /** 1 if the toes point right or nowhere, and -1 if left. */
    static int facing(List<FigurePart> pieces) {
        boolean hasFeet = pieces.stream().anyMatch(piece -> piece.role() == Role.FOOT);
        double toes = pieces.stream()
                .filter(piece -> piece.shown()
                        && (hasFeet
                                ? piece.role() == Role.FOOT
                                : piece.role() == Role.LEG || piece.role() == Role.LOWER_LEG))
                .mapToDouble(piece -> (spot(piece, 0.5, 0.12).x()
                                - spot(piece, 0.5, hasFeet ? 0.85 : 0.45).x())
                        / piece.bounds().width())
                .average()
                .orElse(0);
        return toes < -0.04 ? -1 : 1;
    }

    private static Vec2 root(FigurePart tail, int behind) {
        MedialPath axis = MedialTree.axisOf(tail.silhouette());
        return FigurePart.fromJoint((axis.end().x() - axis.start().x()) * behind > 0 ? axis : axis.reversed())
                .start();
    }

    /** A point of a part: a share of the way up it, and a share of the way across it at that height. */
    private static Vec2 spot(FigurePart piece, double across, double up) {
        Bounds box = piece.bounds();
        float y = (float) (box.minY() + up * box.height());
        float step = box.width() / 128;
        float left = box.minX();
        float right = box.maxX();
        while (left < right && !piece.picture().isSolid(left, y)) {
            left += step;
        }
        while (left < right && !piece.picture().isSolid(right, y)) {
            right -= step;
        }
        return left < right
                ? Vec2.of(left + across * (right - left), y)
                : new Vec2(box.center().x(), y);
    }

    /** Moves each part of that role and side so that its {@code socket} is at a point. Gives the first that shows. */
    private @Nullable FigurePart put(Role role, int side, Function<FigurePart, Vec2> socket, Vec2 at) {
        boolean sideless = role.compareTo(Role.HEAD) <= 0
                || role == Role.PROP
                || role == Role.TAIL
                || role == Role.COLLAR
                || role == Role.JAW;
        List<FigurePart> parts = waiting.stream()
                .filter(piece ->
                        piece.role() == role && (sideless || piece.name().side() == side))
                .sorted(Comparator.comparingInt(
                        piece -> piece.shown() ? piece.name().remarks() : Integer.MAX_VALUE))
                .toList();
        waiting.removeAll(parts);
        Set<String> showing = new HashSet<>();
        FigurePart first = null;
        for (FigurePart part : parts) {
            boolean shown = part.shown()
                    && showing.add(role == Role.PROP ? "" : part.name().word());
            document = document.update(part.id(), node -> node.withVisible(shown));
            FigurePart there = moved(
                            new FigurePart(part.id(), part.name(), part.picture(), shown, null),
                            shift(at.minus(socket.apply(part))))
                    .withPivot(at);
            placed.add(there);
            first = first == null && shown ? there : first;
        }
        return first;
    }

    private static Affine shift(Vec2 by) {
        return new Affine(1, 0, 0, 1, by.x(), by.y());
    }

    private FigurePart moved(FigurePart piece, Affine motion) {
        document = piece.movedIn(document, motion);
        return piece.moved(motion);
    }
}
