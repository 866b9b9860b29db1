package org.rig2d.importers.internal.spine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.BindWeights;
import org.rig2d.importers.internal.rig.ImportedTexture;
import org.rig2d.importers.internal.rig.Meshes;

/** Turns attachments into the children of slots, and skins into outfits. */
final class SpineSkins {
    /**
     * An attachment as nodes.
     *
     * @param node the slot's child: a polygon or, for a sequence, a slot of its own
     * @param frames the polygons; the first holds the mesh
     */
    record Part(Attachment attachment, NodeId node, List<NodeId> frames) {}

    private final RigBuilder rig;
    private final SpineSkeleton skeleton;
    private final SpineImages images;
    private final BindWeights.Bindings bindings;
    private final List<NodeId> bones;
    private final Map<Attachment.Address, Part> parts = new LinkedHashMap<>();
    private final Map<Attachment.Address, BindWeights> weights = new HashMap<>();
    private final Map<String, Set<String>> shownNames = new HashMap<>();

    SpineSkins(Path path, @Nullable Path atlas, Json file, SpineSkeleton skeleton, RigBuilder rig) {
        this.rig = rig;
        this.skeleton = skeleton;
        bones = List.copyOf(skeleton.bones.values());
        bindings = BindWeights.Bindings.of(rig.document());
        List<Attachment> all = Attachment.all(file);
        Set<String> wanted = new LinkedHashSet<>();
        for (Attachment attachment : all) {
            attachment.pictures().stream().filter(wanted::add).forEach(name -> rig.spend(32L + name.length()));
        }
        images = new SpineImages(path, atlas, file, wanted, rig);
        file.get("skins").items().stream()
                .map(skin -> skin.get("name").text())
                .filter(name -> !name.equals("default"))
                .forEach(rig::outfit);
        // The default skin goes first, since its nodes must have the very names that slots are set to.
        all.stream()
                .sorted(Comparator.comparing(attachment -> !attachment.isDefault()))
                .forEach(attachment -> attachment.json().run(() -> add(attachment)));
        parts.values().stream().filter(part -> part.attachment().isLinked()).forEach(this::link);
        for (SpineSkeleton.Place slot : skeleton.slots.values()) {
            rig.put(rig.node(slot.node()).withSlot(new Slot(shown(slot.name(), setupName(slot)))));
        }
    }

    Collection<Part> parts() {
        return parts.values();
    }

    List<NodeId> nodesIn(SpineSkeleton.Place slot) {
        return parts.values().stream()
                .filter(part -> part.attachment().slot().equals(slot.name()))
                .map(Part::node)
                .toList();
    }

    /** Null for an attachment that was left out. */
    @Nullable
    Part part(Attachment.Address address) {
        return parts.get(address);
    }

    /** The name that a slot is set to, or nothing if no skin has anything to show for it. */
    String shown(String slot, String name) {
        return shownNames.getOrDefault(slot, Set.of()).contains(name) ? name : "";
    }

    String setupName(SpineSkeleton.Place slot) {
        return Objects.requireNonNull(rig.node(slot.node()).slot()).active();
    }

    /** The skin that fills the most slots which the default one leaves bare, so that a rig opens dressed; or none. */
    List<String> worn() {
        Map<String, Integer> filled = new LinkedHashMap<>();
        for (Part part : parts.values()) {
            Attachment attachment = part.attachment();
            if (attachment.key().equals(setupName(slotOf(attachment)))
                    && !parts.containsKey(new Attachment.Address("default", attachment.slot(), attachment.key()))) {
                filled.merge(attachment.skin(), 1, Integer::sum);
            }
        }
        return filled.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey).stream()
                .toList();
    }

    /** Reads the deform keys of a mesh. */
    Function<Json, Value> deformReader(Part part) {
        Part owner = owner(part);
        Mesh mesh = rig.node(owner.frames().get(0)).mesh();
        if (mesh == null) {
            throw new RigException("'%s' has deform keys, but is not a mesh"
                    .formatted(part.attachment().key()));
        }
        BindWeights weighted = weights.get(owner.attachment().address());
        int size = 2 * (weighted == null ? mesh.vertexCount() : weighted.influenceCount());
        return key -> {
            if (!key.has("vertices")) {
                return Value.Deform.of();
            }
            rig.spend(size);
            double[] pixels = Meshes.spread(
                    key.get("vertices").numbers(), key.get("offset").integer(0), size);
            float[] offsets = Meshes.units(pixels, 1).toArray();
            return weighted == null ? Value.Deform.of(offsets) : weighted.deform(offsets);
        };
    }

    private SpineSkeleton.Place slotOf(Attachment attachment) {
        SpineSkeleton.Place slot = skeleton.slots.get(attachment.slot());
        if (slot == null) {
            throw new RigException("there is no slot named '%s'".formatted(attachment.slot()));
        }
        return slot;
    }

    private void add(Attachment attachment) {
        SpineSkeleton.Place slot = slotOf(attachment);
        List<String> pictures = attachment.pictures();
        if (pictures.isEmpty()
                && !List.of("point", "path", "boundingbox", "clipping").contains(attachment.type())) {
            rig.warn(attachment.type() + " attachments are left out", attachment.key());
            return;
        }
        Node node =
                rig.add(slot.node(), attachment.key() + (attachment.isDefault() ? "" : " (" + attachment.skin() + ")"));
        List<NodeId> frames = new ArrayList<>();
        for (String name : pictures) {
            Node frame = attachment.isSequence() ? rig.add(node.id(), name.replaceFirst("(?s).*/(?=.)", "")) : node;
            frames.add(rig.put(drawn(frame, attachment, images.picture(name), frames)));
        }
        if (attachment.type().equals("boundingbox")) {
            frames.add(rig.put(node.withPolygon(shape(attachment)).withComponent(Area.class, Area.POLYGON)));
        } else if (attachment.type().equals("path")) {
            Json json = attachment.json();
            BezierPath path = new BezierPath(
                    json.get("closed").flag(false), json.get("constantSpeed").flag(true));
            frames.add(rig.put(node.withPolygon(shape(attachment)).withComponent(BezierPath.class, path)));
        } else if (attachment.type().equals("clipping")) {
            frames.add(rig.put(node.withPolygon(shape(attachment))
                    .withComponent(Mask.class, skeleton.maskOf(attachment.json(), slot, node.id()))));
        } else if (pictures.isEmpty()) {
            frames.add(rig.put(node.withTransform(SpineSkeleton.placement(attachment.json()))));
        } else if (attachment.isSequence()) {
            int setup = attachment.json().get("sequence").get("setup").count(0, frames.size() - 1);
            rig.put(node.withSlot(new Slot(rig.node(frames.get(setup)).name())));
        }
        parts.put(attachment.address(), new Part(attachment, node.id(), frames));
        shownNames.computeIfAbsent(slot.name(), unused -> new HashSet<>()).add(attachment.key());
        if (!attachment.isDefault()) {
            rig.outfit(attachment.skin())
                    .add(new Outfit.Piece(Ref.to(slot.node()), attachment.key(), Ref.to(node.id())));
        }
    }

    private Node drawn(Node node, Attachment attachment, ImportedTexture picture, List<NodeId> earlierFrames) {
        Json json = attachment.json();
        Polygon polygon;
        Node placed = node;
        if (attachment.type().equals("region")) {
            Vec2 size = Objects.requireNonNullElse(picture.size(), new Vec2(32, 32));
            placed = picture.quad(
                    node,
                    SpineSkeleton.placement(json),
                    json.get("width").number(size.x()),
                    json.get("height").number(size.y()));
            polygon = Objects.requireNonNull(placed.polygon());
        } else {
            polygon = picture.polygon(json.get("width").number(0));
            if (!attachment.isLinked()) {
                polygon = polygon.withMesh(
                        earlierFrames.isEmpty() ? mesh(attachment) : Mesh.linkedTo(Ref.to(earlierFrames.get(0))));
            }
        }
        return placed.withPolygon(polygon.withSkeleton(Ref.to(rig.root()))
                .withColor(SpineSkeleton.color(json.get("color")))
                .withDarkColor(slotOf(attachment).dark())
                .withBlendMode(slotOf(attachment).blend()));
    }

    /** The points of an attachment that has no picture, with their weights. */
    private Polygon shape(Attachment attachment) {
        Json list = attachment.json().get("vertices");
        int count = attachment.json().get("vertexCount").count(list.numbers().length / 2, Limits.VERTICES);
        Polygon polygon = Polygon.of("").withSkeleton(Ref.to(rig.root()));
        if (list.numbers().length == 2 * count) {
            return polygon.withMesh(Mesh.of(Meshes.units(list.numbers(), 1)));
        }
        BindWeights weighted = new BindWeights(
                influences(list, count), count, slotOf(attachment).bone(), bindings);
        weights.put(attachment.address(), weighted);
        return polygon.withMesh(Mesh.of(weighted.positions()).withBones(weighted.bones()));
    }

    private Mesh mesh(Attachment attachment) {
        Json json = attachment.json();
        double[] uvs = json.get("uvs").numbers();
        int count = Meshes.vertexCount(uvs.length);
        double[] vertices = json.get("vertices").numbers();
        int[] triangles = json.get("triangles").indices(count);
        Mesh mesh;
        if (vertices.length == uvs.length) {
            mesh = Meshes.of(Meshes.units(vertices, 1), Meshes.floats(uvs), triangles);
        } else {
            List<BindWeights.Influence> influences = influences(json.get("vertices"), count);
            if (influences.stream().anyMatch(influence -> influence.weight() < -0.01)) {
                rig.warn(
                        "weights below 0 count as 0, which moves some vertices a little, in the meshes",
                        attachment.key());
            }
            BindWeights weighted =
                    new BindWeights(influences, count, slotOf(attachment).bone(), bindings);
            weights.put(attachment.address(), weighted);
            mesh = Meshes.of(weighted.positions(), Meshes.floats(uvs), triangles)
                    .withBones(weighted.bones());
            Meshes.checkInfluences(mesh, attachment.key(), rig);
        }
        int hull = json.get("hull").count(0, count);
        // An edge is two places in the list of x and y. Those along the hull are the outline, which needs none.
        int[] ends = json.get("edges").indices(2 * count);
        List<Integer> edges = new ArrayList<>();
        for (int i = 0; i + 1 < ends.length; i += 2) {
            int low = Math.min(ends[i], ends[i + 1]) / 2;
            int high = Math.max(ends[i], ends[i + 1]) / 2;
            if (low != high && (high >= hull || (high - low != 1 && high - low != hull - 1))) {
                edges.addAll(List.of(low, high));
            }
        }
        return mesh.withInternal(hull < 3 ? 0 : count - hull).withEdges(Ints.of(edges));
    }

    /** For each vertex the list has a count, and then that many times a bone, x, y and weight. */
    private List<BindWeights.Influence> influences(Json list, int count) {
        double[] numbers = list.numbers();
        List<BindWeights.Influence> influences = new ArrayList<>();
        int at = 0;
        for (int vertex = 0; vertex < count; vertex++) {
            if (at >= numbers.length || numbers[at] < 0 || at + 4 * numbers[at] >= numbers.length) {
                throw list.fault("'vertices' ends at vertex %d, but there are %d".formatted(vertex, count));
            }
            for (int left = (int) numbers[at++]; left > 0; left--, at += 4) {
                influences.add(new BindWeights.Influence(
                        vertex,
                        bones.get(list.index(numbers[at], bones.size())),
                        Vec2.of(numbers[at + 1], numbers[at + 2]).times(1 / ImportedTexture.PIXELS_A_UNIT),
                        (float) numbers[at + 3]));
            }
        }
        return influences;
    }

    private void link(Part part) {
        NodeId source = owner(part).frames().get(0);
        for (NodeId frame : part.frames()) {
            boolean first = frame.equals(part.frames().get(0));
            Mesh mesh = Mesh.linkedTo(Ref.to(first ? source : part.frames().get(0)))
                    .withLinkDeform(!first || part.attachment().followsKeys());
            Node node = rig.node(frame);
            rig.put(node.withPolygon(Objects.requireNonNull(node.polygon()).withMesh(mesh)));
        }
    }

    private Part owner(Part part) {
        Part owner = part;
        for (int hops = 0; owner.attachment().isLinked(); hops++) {
            Attachment.Address source = owner.attachment().source();
            owner = parts.get(source);
            if (owner == null
                    || hops > Limits.DEPTH
                    || !owner.attachment().type().endsWith("mesh")) {
                throw part.attachment()
                        .json()
                        .fault("the linked mesh '%s' needs a mesh '%s' in the same slot of skin '%s'"
                                .formatted(part.attachment().key(), source.key(), source.skin()));
            }
        }
        return owner;
    }
}
