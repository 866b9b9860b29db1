package org.rig2d.studio.internal.face;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Checks;

/** Makes the {@code blink} slider and the {@code look} pad from a face's eyes. */
public final class EyeControls {
    /** The name of the blink's parameter. */
    public static final String BLINK = "blink";

    static final Set<String> BROWS = Set.of("eyebrow", "eyebrows", "brow", "brows");
    static final Set<String> EYES = Set.of(
            "eye",
            "eyes",
            "eyeball",
            "eyewhite",
            "sclera",
            "eyelid",
            "eyelids",
            "eyelash",
            "eyelashes",
            "lash",
            "lashes",
            "iris",
            "irises",
            "irides",
            "pupil",
            "pupils");
    private static final Set<String> PUPILS = Set.of("pupil", "pupils", "iris", "irises", "irides", "eyeball");
    private static final Set<String> NOT_EYES = Set.of("brow", "brows", "patch", "glasses");
    private static final Set<String> SHUT = Set.of("closed", "close", "shut", "blink");

    /** A shut eye keeps this share of its height. */
    private static final float SLIT = 0.12f;

    /** The lids meet this far up the eye. */
    private static final float LIDS = 0.35f;

    /** How far pupils, and eyes that have none, move sideways, as shares of their height. */
    private static final float PUPIL_TRAVEL = 0.25f;

    private static final float EYE_TRAVEL = 0.12f;

    /** A look up or down goes this share as far. */
    private static final float UPWARD = 0.65f;

    private EyeControls() {}

    /**
     * Shows the art of shut eyes where there is some, which is hidden otherwise, and else squeezes each eye to a line. The eyes are found by name
     * among the chosen nodes, or in the whole rig if none is chosen; failing that, they are the chosen nodes themselves.
     */
    public static Document withBlink(Document document, Collection<NodeId> chosen, Textures textures) {
        FaceArt art = new FaceArt(document, eyes(document, chosen), textures);
        List<Track> tracks = new ArrayList<>();
        List<FaceLayer> open = new ArrayList<>();
        List<NodeId> drawnShut = new ArrayList<>();
        for (FaceLayer layer : layers(art)) {
            Node shut = shutArt(document, layer);
            Track slot = shutSlot(document, layer);
            if (slot != null) {
                tracks.add(slot);
            } else if (shut != null) {
                tracks.add(held(shut.id(), Property.VISIBLE, Value.of(true)));
                drawnShut.add(shut.id());
            } else {
                open.add(layer);
            }
        }
        for (List<FaceLayer> eye : apart(drawnShut.isEmpty() ? open : List.of())) {
            Bounds box = LayerLevels.box(eye);
            float line = box.minY() + LIDS * box.height();
            eye.stream()
                    .filter(layer -> art.ownsDeform(layer.id()))
                    .forEach(layer ->
                            tracks.add(art.deform(layer.id(), at -> new Vec2(0, (line - at.y()) * (1 - SLIT)))));
        }
        if (!drawnShut.isEmpty()) {
            open.forEach(layer -> tracks.add(held(layer.id(), Property.VISIBLE, Value.of(false))));
        }
        Document work = document.findParameter(BLINK) == null
                ? ControlEdits.addSlider(document, BLINK).document()
                : document;
        work = work.mapNodes(node -> drawnShut.contains(node.id()) ? node.withVisible(false) : node);
        return ControlEdits.withPose(
                work, BLINK, new Vec2(1, 0), tracks.stream().distinct().toList());
    }

    /** Moves the pupils, or whole eyes where no layer is called a pupil or an iris. Eyes are found as for a blink. */
    public static Document withLook(Document document, Collection<NodeId> chosen, Textures textures) {
        List<NodeId> pupils = called(document, chosen, PUPILS);
        FaceArt art = new FaceArt(document, pupils.isEmpty() ? eyes(document, chosen) : pupils, textures);
        List<FaceLayer> layers = layers(art);
        boolean whole = pupils.isEmpty() && !called(document, chosen, EYES).isEmpty();
        double travel = (whole ? EYE_TRAVEL : PUPIL_TRAVEL)
                * layers.stream()
                        .mapToDouble(layer -> layer.box().height())
                        .max()
                        .orElseThrow();
        return ControlEdits.withPad(document, "look", way -> {
            // A corner is no further than a side, so that a pupil stays in a round eye.
            Vec2 move = Vec2.of(way.x(), way.y() * UPWARD).times(travel / way.length());
            return layers.stream()
                    .filter(layer -> art.ownsDeform(layer.id()))
                    .map(layer -> art.deform(layer.id(), at -> move))
                    .toList();
        });
    }

    private static List<NodeId> eyes(Document document, Collection<NodeId> chosen) {
        List<NodeId> named = called(document, chosen, EYES);
        return named.isEmpty() ? List.copyOf(chosen) : named;
    }

    private static List<NodeId> called(Document document, Collection<NodeId> chosen, Set<String> words) {
        return FaceArt.called(
                document,
                words,
                node -> !FaceLayer.isCalled(node, NOT_EYES)
                        && (chosen.isEmpty() || chosen.stream().anyMatch(top -> document.isWithin(node.id(), top))));
    }

    private static List<FaceLayer> layers(FaceArt art) {
        List<FaceLayer> layers = art.layers().stream()
                .filter(layer -> !layer.isOrIsIn(art.document(), BROWS))
                .toList();
        Checks.that(!layers.isEmpty(), "no eyes were found; select their layers or their groups");
        return layers;
    }

    /** The layer or its group, if that is called shut; or null. */
    private static @Nullable Node shutArt(Document document, FaceLayer layer) {
        return Stream.of(layer.node(), document.parent(layer.id()))
                .filter(node -> FaceLayer.isCalled(node, SHUT))
                .findFirst()
                .orElse(null);
    }

    /** The track that has the nearest slot above a layer show its child that is called shut; or null. */
    private static @Nullable Track shutSlot(Document document, FaceLayer layer) {
        Node slot = document.parent(layer.id());
        while (slot != null && slot.slot() == null) {
            slot = document.parent(slot.id());
        }
        for (Node child : slot == null ? List.<Node>of() : document.children(slot.id())) {
            if (FaceLayer.isCalled(child, SHUT)) {
                return held(Objects.requireNonNull(slot).id(), Property.SLOT, Value.of(child.name()));
            }
        }
        return null;
    }

    private static Track held(NodeId node, Property property, Value value) {
        return Track.of(Ref.to(node), property, Key.of(0, value));
    }

    /** Layers that overlap are one eye. */
    private static List<List<FaceLayer>> apart(List<FaceLayer> layers) {
        List<List<FaceLayer>> eyes = new ArrayList<>();
        for (FaceLayer layer : layers) {
            List<List<FaceLayer>> touched = eyes.stream()
                    .filter(eye -> FaceLayer.covered(layer.box(), LayerLevels.box(eye)) > 0)
                    .toList();
            eyes.removeAll(touched);
            eyes.add(Stream.concat(touched.stream().flatMap(List::stream), Stream.of(layer))
                    .toList());
        }
        return eyes;
    }
}
