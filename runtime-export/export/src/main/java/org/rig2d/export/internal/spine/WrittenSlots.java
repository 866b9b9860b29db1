package org.rig2d.export.internal.spine;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.tree.MaskEdits;

/**
 * Spine's slots, each of which shows one attachment with one colour, blend mode and depth. One of our slots stays one if its
 * children can share those; any other part gets a slot of its own.
 */
final class WrittenSlots {
    private static final double COLOR_TOLERANCE = 2 / 255.0;

    /** One of Spine's slots. */
    static final class Place {
        final String name;
        final int node;
        final List<Part> parts;
        /** Our slots whose names decide what it shows, and for each list of such names the attachment's. */
        final List<Integer> choosers = new ArrayList<>();

        final Map<List<String>, String> keys = new LinkedHashMap<>();
        /** The slot that it clips, and stays just behind. */
        @Nullable
        Place clipped;
        /** A path that is followed even while it is hidden. */
        boolean always;

        Place(String name, int node, List<Part> parts) {
            this.name = name;
            this.node = node;
            this.parts = parts;
        }

        boolean isShared() {
            return parts.get(0).node != node;
        }

        /** The node whose depth it has. */
        int anchor() {
            return clipped == null ? parts.get(0).node : clipped.anchor();
        }

        /** The first that is drawn. */
        Optional<Part> art() {
            return parts.stream().filter(part -> part.kind == Part.Kind.MESH).findFirst();
        }
    }

    /** Back to front in the setup pose. */
    final List<Place> all;

    private final SourceRig rig;
    private final WrittenBones bones;
    private final Spelt.Names names = new Spelt.Names();

    WrittenSlots(SourceRig rig, WrittenBones bones, LiveModifiers modifiers) {
        this.rig = rig;
        this.bones = bones;
        List<Place> places = new ArrayList<>();
        BitSet shared = new BitSet();
        rig.nodes().forEach(node -> {
            if (!shared.get(node)) {
                Part.kindsOf(rig, node)
                        .forEach(kind -> places.add(new Place(
                                names.add(rig.node(node).name()), node, List.of(new Part(rig, bones, node, kind)))));
            }
            if (canShare(rig, node)) {
                List<Part> parts = children(rig, node)
                        .mapToObj(child -> new Part(
                                rig, bones, child, Part.kindsOf(rig, child).get(0)))
                        .toList();
                parts.forEach(part -> shared.set(part.node));
                places.add(new Place(names.add(rig.node(node).name()), node, parts));
            }
        });
        places.forEach(place -> place.always = place.parts.get(0).kind == Part.Kind.PATH
                && !place.isShared()
                && modifiers.live.stream().anyMatch(site -> site.target() == place.node));
        addClippers(places);
        all = sorted(places, rig.pose());
    }

    private static IntStream children(SourceRig rig, int node) {
        return rig.document.children(rig.node(node).id()).stream().mapToInt(rig::indexOf);
    }

    private static boolean canShare(SourceRig rig, int slot) {
        if (rig.node(slot).slot() == null || children(rig, slot).findAny().isEmpty()) {
            return false;
        }
        boolean fixed = children(rig, slot).allMatch(child -> {
            Node node = rig.node(child);
            Mask mask = node.component(Mask.class);
            return Part.kindsOf(rig, child).size() == 1
                    && !node.isBone()
                    && node.visible()
                    && node.zRelative()
                    && node.zIndex() == 0
                    && children(rig, child).findAny().isEmpty()
                    && !rig.isMovedByKeys(child)
                    && (mask == null || mask.clips().isEmpty())
                    && !rig.isKeyed(child, Property.VISIBLE, Property.TINT, Property.COLOR, Property.Z_INDEX)
                    && !rig.isNamed(child);
        });
        return fixed
                && children(rig, slot)
                                .filter(child -> Shapes.isArt(rig.node(child)))
                                .mapToObj(child -> {
                                    Polygon polygon = Objects.requireNonNull(
                                            rig.node(child).polygon());
                                    return List.of(
                                            polygon.blendMode(),
                                            polygon.darkColor(),
                                            rig.keys(child, Property.DARK_COLOR).toList());
                                })
                                .distinct()
                                .count()
                        <= 1;
    }

    /** Whether a path constraint can have the node as its target: a path, or a slot that stays one. */
    static boolean canBeFollowed(SourceRig rig, int node) {
        return Part.kindsOf(rig, node).contains(Part.Kind.PATH) || canShare(rig, node);
    }

    String nameOfPath(int node) {
        return all.stream()
                .filter(place -> place.node == node && (place.isShared() || place.always))
                .findFirst()
                .orElseThrow()
                .name;
    }

    /** Spine clips a run of the draw order, so each slot that a mask lists gets that mask's shape just behind it. */
    private void addClippers(List<Place> places) {
        Map<Place, Integer> clipped = new HashMap<>();
        for (Node node : MaskEdits.all(rig.document)) {
            int index = rig.indexOf(node);
            Mask mask = MaskEdits.of(node);
            if (!Part.kindsOf(rig, index).contains(Part.Kind.CLIPPING)) {
                rig.job.warn(node, "Spine clips only to the inside of one outline, so the masks %s are left out");
                continue;
            }
            places.removeIf(place -> mask.until().isEmpty()
                    && place.clipped == null
                    && place.parts.size() == 1
                    && place.parts.get(0).node == index
                    && place.parts.get(0).kind == Part.Kind.CLIPPING);
            int[] tops = mask.clips().stream()
                    .mapToInt(ref -> rig.resolve(index, ref))
                    .filter(top -> top >= 0)
                    .toArray();
            for (Place place : List.copyOf(places)) {
                if (place.art().isEmpty() || IntStream.of(tops).noneMatch(top -> rig.isWithin(place.anchor(), top))) {
                    continue;
                }
                int first = clipped.computeIfAbsent(place, unused -> index);
                if (first == index || takeTurns(first, index)) {
                    Place clipper = new Place(
                            names.add(node.name()), index, List.of(new Part(rig, bones, index, Part.Kind.CLIPPING)));
                    clipper.clipped = place;
                    places.add(places.indexOf(place), clipper);
                } else {
                    rig.job.warn(
                            rig.node(place.node),
                            "Spine clips to one shape at a time, so %s will keep only the first mask");
                }
            }
        }
    }

    /** Whether two nodes lie in different children of one slot, and so are never on together. */
    private boolean takeTurns(int one, int other) {
        int common = rig.upFrom(one)
                .filter(node -> rig.isWithin(other, node))
                .findFirst()
                .orElseThrow();
        return common != one && common != other && rig.node(common).slot() != null;
    }

    /** The last slot that a clipping attachment clips. Its own stands for all up to the front. */
    String endOf(Place place, Part clipping) {
        if (place.clipped != null) {
            return place.clipped.name;
        }
        Ref until = MaskEdits.of(rig.node(clipping.node)).until();
        int top = until.isEmpty() ? -1 : rig.resolve(clipping.node, until);
        if (top < 0 || top == clipping.node) {
            return place.name;
        }
        int[] layers = layers(rig.pose());
        return all.stream()
                .filter(other -> rig.isWithin(other.anchor(), top)
                        || layers[other.anchor()] < layers[top]
                        || (layers[other.anchor()] == layers[top] && other.anchor() < top))
                .reduce((earlier, later) -> later)
                .orElse(place)
                .name;
    }

    private int[] layers(PoseBuffer pose) {
        int[] layers = new int[rig.compiled.nodeCount()];
        Arrays.setAll(
                layers,
                node -> (int) Math.round(Take.number(pose, node, Property.Z_INDEX, 0))
                        + (node > 0 && rig.node(node).zRelative() ? layers[rig.compiled.parent(node)] : 0));
        return layers;
    }

    private List<Place> sorted(List<Place> places, PoseBuffer pose) {
        int[] layers = layers(pose);
        return places.stream()
                .sorted(Comparator.<Place>comparingInt(place -> layers[place.anchor()])
                        .thenComparingInt(Place::anchor))
                .toList();
    }

    static String active(PoseBuffer pose, int slot) {
        return pose.value(slot, Property.SLOT) instanceof Value.Text name ? name.text() : "";
    }

    /** The name of the attachment that it is set to; empty for none. */
    private String shown(Place place, PoseBuffer pose) {
        for (int node = place.node; node >= 0 && !place.always; node = rig.compiled.parent(node)) {
            int parent = rig.compiled.parent(node);
            if (Take.number(pose, node, Property.VISIBLE, 0) == 0
                    || (parent >= 0
                            && rig.node(parent).slot() != null
                            && !place.choosers.contains(parent)
                            && pose.wardrobe().childShown(parent, active(pose, parent)) != node)) {
                return "";
            }
        }
        return place.keys.getOrDefault(Lists.map(place.choosers, slot -> active(pose, slot)), "");
    }

    /** Red, green, blue and alpha, and then the dark colour's three. */
    private double[] colors(Place place, PoseBuffer pose) {
        int art = place.art().orElseThrow().node;
        double[] colors = new double[7];
        Arrays.setAll(
                colors,
                c -> c >= 4
                        ? Take.number(pose, art, Property.DARK_COLOR, c - 4)
                        : place.isShared() ? 1 : Take.number(pose, art, Property.COLOR, c));
        rig.upFrom(place.node)
                .filter(node -> !rig.node(node).tint().equals(Rgba.WHITE) || rig.isKeyed(node, Property.TINT))
                .forEach(node ->
                        IntStream.range(0, 4).forEach(c -> colors[c] *= Take.number(pose, node, Property.TINT, c)));
        return colors;
    }

    private boolean isDark(Place place) {
        int art = place.art().orElseThrow().node;
        return rig.isKeyed(art, Property.DARK_COLOR)
                || Arrays.stream(colors(place, rig.pose())).skip(4).sum() > 0;
    }

    ArrayNode json() {
        ArrayNode list = Spelt.array();
        for (Place place : all) {
            ObjectNode json = list.addObject().put("name", place.name).put("bone", bones.name(place.node));
            if (!shown(place, rig.pose()).isEmpty()) {
                json.put("attachment", shown(place, rig.pose()));
            }
            place.art().ifPresent(art -> {
                double[] colors = colors(place, rig.pose());
                String light = Spelt.hex(Arrays.copyOf(colors, 4));
                BlendMode blend =
                        Objects.requireNonNull(rig.node(art.node).polygon()).blendMode();
                if (!light.equals("ffffffff")) {
                    json.put("color", light);
                }
                if (isDark(place)) {
                    json.put("dark", Spelt.hex(Arrays.copyOfRange(colors, 4, 7)));
                }
                if (blend != BlendMode.NORMAL) {
                    json.put("blend", Spelt.camel(blend));
                }
            });
        }
        return list;
    }

    void animate(Take take, ObjectNode animation) {
        for (Place place : all) {
            boolean kept = rig.upFrom(place.node)
                    .anyMatch(node -> !take.tracks(rig.node(node), Property.SLOT, Property.VISIBLE)
                            .isEmpty());
            if (rig.upFrom(place.node).anyMatch(node -> rig.isKeyed(node, Property.SLOT, Property.VISIBLE))) {
                ArrayNode keys = take.steps(
                        pose -> shown(place, pose),
                        shown(place, rig.pose()),
                        kept,
                        (key, name) -> key.put("name", name.isEmpty() ? null : name));
                Spelt.nest(animation, keys, "slots", place.name, "attachment");
            }
            if (place.art().isPresent()) {
                tint(take, place, animation);
            }
        }
        if (rig.nodes().anyMatch(node -> rig.isKeyed(node, Property.Z_INDEX))) {
            Spelt.nest(animation, take.steps(pose -> sorted(all, pose), all, false, this::reorder), "drawOrder");
        }
    }

    private void tint(Take take, Place place, ObjectNode animation) {
        int art = place.art().orElseThrow().node;
        if (rig.upFrom(art).noneMatch(node -> rig.isKeyed(node, Property.TINT, Property.COLOR, Property.DARK_COLOR))) {
            return;
        }
        List<double[]> samples =
                take.poses.stream().map(pose -> colors(place, pose)).toList();
        List<Track> light = rig.upFrom(art)
                .boxed()
                .flatMap(node -> take.tracks(rig.node(node), Property.TINT, Property.COLOR).stream())
                .toList();
        boolean dark = isDark(place);
        List<TimelineLane> lanes = IntStream.range(0, dark ? 7 : 4)
                .mapToObj(c -> take.lane(
                        samples.stream().mapToDouble(colors -> colors[c]).toArray(),
                        c < 4 ? light : take.tracks(rig.node(art), Property.DARK_COLOR),
                        c % 4,
                        COLOR_TOLERANCE))
                .toList();
        double[] setup = colors(place, rig.pose());
        if (!IntStream.range(0, lanes.size()).allMatch(c -> lanes.get(c).restsAt(setup[c]))) {
            ArrayNode keys = TimelineKeys.of(lanes, lanes.size(), (key, values, inside) -> {
                key.put(dark ? "light" : "color", Spelt.hex(Arrays.copyOf(values, 4)));
                if (dark) {
                    key.put("dark", Spelt.hex(Arrays.copyOfRange(values, 4, 7)));
                }
            });
            Spelt.nest(animation, keys, "slots", place.name, dark ? "rgba2" : "rgba");
        }
    }

    /** Lists, in setup order, the slots outside a longest run that keeps its order. */
    private void reorder(ObjectNode key, List<Place> order) {
        int[] now = all.stream().mapToInt(order::indexOf).toArray();
        int[] run = new int[now.length];
        for (int i = now.length - 1; i >= 0; i--) {
            int from = i;
            run[i] = 1
                    + IntStream.range(i + 1, now.length)
                            .filter(next -> now[next] > now[from])
                            .map(next -> run[next])
                            .max()
                            .orElse(0);
        }
        ArrayNode offsets = Spelt.array();
        int left = IntStream.of(run).max().orElse(0);
        int last = -1;
        for (int i = 0; i < now.length; i++) {
            if (run[i] == left && now[i] > last) {
                last = now[i];
                left--;
            } else {
                offsets.addObject().put("slot", all.get(i).name).put("offset", now[i] - i);
            }
        }
        Spelt.nest(key, offsets, "offsets");
    }
}
