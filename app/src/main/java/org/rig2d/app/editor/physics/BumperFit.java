package org.rig2d.app.editor.physics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Bumper;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.posed.BoneArt;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.SpringEdits;

/** Fits bumpers to the art of the bones that do not swing. It works in the world, in the setup pose. */
final class BumperFit {
    /** A part thinner than this share of the thickest, such as an eye or a finger, gets none. */
    private static final float SMALLEST = 0.2f;

    /** Nor does one that must be thinned to less than this share of its art. */
    private static final float THINNEST = 0.3f;

    /** Art seldom fills its box, and cloth that floats looks worse than cloth that overlaps. */
    private static final float SNUG = 0.8f;

    private static final int SAMPLES = 16;

    private record Sprung(Vec2 head, Vec2 tip, float thickness) {}

    private final Document document;
    private final Placements setup;
    private final List<Sprung> sprung = new ArrayList<>();

    private BumperFit(Document document, Collection<NodeId> springs) {
        this.document = document;
        setup = Placements.setup(document);
        for (NodeId spring : springs) {
            Modifier modifier = document.node(spring).modifier();
            float thickness = modifier == null ? 0 : modifier.spring().motion().thickness();
            BoneChains.driven(document, spring)
                    .forEach(bone -> sprung.add(new Sprung(setup.world(bone).origin(), setup.tip(bone), thickness)));
        }
    }

    /** Adds a bumper on a new node below another: a capsule along a bone, or else a circle. */
    static NodeEdits.Added addBumper(Document document, NodeId parent) {
        Placements setup = Placements.setup(document);
        Vec2 tip = setup.world(parent).inverse().apply(setup.tip(parent));
        return add(
                document,
                parent,
                tip.length() > 1e-3 ? new Bumper(true, Vec2.ZERO, tip, tip.length() / 4) : Bumper.DEFAULT);
    }

    /**
     * Gives each bone of the body a bumper that fits its art, unless it has one, and makes the springs keep off them. A bumper
     * is made thinner, or left out, where it would push one of these springs out of its setup pose.
     */
    static Document fitBumpers(Document document, Collection<NodeId> springs, TextureSizes sizes) {
        Document fitted = new BumperFit(document, springs).onto(new BoneArt(document, sizes));
        if (fitted.nodes().stream().allMatch(node -> node.component(Bumper.class) == null)) {
            throw new RigException(
                    "no bone of the body has art that the springs lie clear of; bind the art first, or add a bumper to a bone");
        }
        return SpringEdits.keepOffBumpers(fitted, springs);
    }

    private static NodeEdits.Added add(Document document, NodeId parent, Bumper bumper) {
        return NodeEdits.add(
                document,
                parent,
                document.node(parent).name() + "_bumper",
                node -> node.withComponent(Bumper.class, bumper));
    }

    private Document onto(BoneArt art) {
        List<NodeId> swinging = document.nodes().stream()
                .filter(node -> node.modifier() != null
                        && ModifierType.of(node.modifier()).action() == ModifierType.Action.SWINGS)
                .flatMap(node -> BoneChains.driven(document, node.id()).stream().limit(1))
                .toList();
        Map<NodeId, Bumper> fitted = new LinkedHashMap<>();
        for (Node bone : document.bones(document.root().id())) {
            if (!art.of(bone.id()).isEmpty() && swinging.stream().noneMatch(top -> document.isWithin(bone.id(), top))) {
                fitted.put(bone.id(), around(bone.id(), art.of(bone.id())));
            }
        }
        double thickest =
                fitted.values().stream().mapToDouble(Bumper::radius).max().orElse(0);
        Document work = document;
        for (Map.Entry<NodeId, Bumper> each : fitted.entrySet()) {
            NodeId bone = each.getKey();
            Bumper clear = each.getValue().radius() > SMALLEST * thickest ? thinned(each.getValue()) : null;
            Affine world = setup.world(bone);
            if (clear != null && world.determinant() != 0 && !hasBumper(bone)) {
                float radius = (float) (clear.radius() / Math.sqrt(Math.abs(world.determinant())));
                Affine back = world.inverse();
                work = add(work, bone, new Bumper(true, back.apply(clear.from()), back.apply(clear.to()), radius))
                        .document();
            }
        }
        return work;
    }

    private boolean hasBumper(NodeId bone) {
        return Stream.concat(
                        Stream.of(document.node(bone)),
                        document.children(bone).stream().filter(node -> !node.isBone()))
                .anyMatch(node -> node.component(Bumper.class) != null);
    }

    /** The thinnest capsule that fills a box round the points, trying the bone's own direction first. */
    private Bumper around(NodeId bone, List<Vec2> points) {
        float own = setup.tip(bone).minus(setup.world(bone).origin()).angle();
        Bumper best = IntStream.range(0, SAMPLES)
                .mapToObj(i -> along(own + (float) (Math.PI / 2 * i / SAMPLES), points))
                .min(Comparator.comparingDouble(Bumper::radius))
                .orElseThrow();
        return best.withRadius(SNUG * best.radius());
    }

    private static Bumper along(float angle, List<Vec2> points) {
        Bounds box = Objects.requireNonNull(Bounds.around(Floats.ofPoints(
                        points.stream().map(point -> point.rotated(-angle)).toList())
                .toArray()));
        float radius = Math.min(box.width(), box.height()) / 2;
        Vec2 half = new Vec2(box.width() / 2 - radius, box.height() / 2 - radius);
        Vec2 reach = half.length() < radius / 8 ? Vec2.ZERO : half;
        return new Bumper(
                true,
                box.center().minus(reach).rotated(angle),
                box.center().plus(reach).rotated(angle),
                radius);
    }

    /** A bone that starts inside a bumper and goes no deeper is not pushed, so it does not count. */
    private @Nullable Bumper thinned(Bumper whole) {
        float radius = whole.radius();
        for (Sprung bone : sprung) {
            double nearest = IntStream.rangeClosed(0, SAMPLES)
                    .mapToDouble(i ->
                            bone.head.lerp(bone.tip, (float) i / SAMPLES).distanceToSegment(whole.from(), whole.to()))
                    .min()
                    .orElseThrow();
            if (nearest < bone.head.distanceToSegment(whole.from(), whole.to())) {
                radius = (float) Math.min(radius, 0.98 * nearest - bone.thickness);
            }
        }
        return radius >= THINNEST * whole.radius() ? whole.withRadius(radius) : null;
    }
}
