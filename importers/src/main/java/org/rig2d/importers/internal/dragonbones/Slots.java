package org.rig2d.importers.internal.dragonbones;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.doc.Transform;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.BindWeights;
import org.rig2d.importers.internal.rig.ImportedTexture;
import org.rig2d.importers.internal.rig.Meshes;

/** The slots of one armature and the displays of its skins, as nodes. */
final class Slots {
    private static final String DEFAULT_SKIN = "default";

    private static final Map<String, BlendMode> BLENDS =
            Map.of("add", BlendMode.ADDITIVE, "multiply", BlendMode.MULTIPLY, "screen", BlendMode.SCREEN);

    /** A slot. Keys choose its displays by number, and {@code names} has what it is set to for each. */
    record Place(String name, Json json, NodeId node, NodeId bone, BlendMode blend, Map<Integer, String> names) {
        String shown(int index) {
            return names.getOrDefault(index, "");
        }
    }

    /** One thing that a slot can show, and the armature that it is, if it is one. */
    record Display(
            Place slot,
            String skin,
            int index,
            Json json,
            NodeId node,
            @Nullable Armature nested) {
        String name() {
            return json.name();
        }
    }

    final Map<String, Place> byName = new LinkedHashMap<>();
    final List<Display> displays = new ArrayList<>();

    /** How many layers of the draw order each slot takes: more than one if it holds an armature. */
    final int[] depths;

    private final DragonBonesReader file;
    private final RigBuilder rig;
    private final Bones bones;
    private final NodeId holder;
    private final Map<NodeId, MeshDisplay> shapes = new HashMap<>();
    private final Map<String, List<Display>> meshesByName = new HashMap<>();
    private BindWeights.@Nullable Bindings bindings;

    Slots(DragonBonesReader file, Json armature, Bones bones, NodeId holder, BlendMode outerBlend) {
        this.file = file;
        this.bones = bones;
        this.holder = holder;
        rig = file.rig;
        armature.get("slot").eachItem(slot -> addSlot(slot, outerBlend));
        armature.get("skin").items().stream()
                .sorted(Comparator.comparing(skin -> !skinName(skin.get("name")).equals(DEFAULT_SKIN)))
                .forEach(skin -> addSkin(skin, armature.get("skin").items().size() == 1));
        meshesByName.values().stream()
                .flatMap(List::stream)
                .filter(display -> display.json().has("share"))
                .forEach(this::link);
        Map<String, Integer> deepest = new HashMap<>();
        for (Display display : displays) {
            deepest.merge(
                    display.slot().name(),
                    display.nested() == null ? 1 : display.nested().depth(),
                    Math::max);
        }
        depths = byName.keySet().stream()
                .mapToInt(name -> Math.max(1, deepest.getOrDefault(name, 1)))
                .toArray();
        int layer = 0;
        int index = 0;
        for (Place slot : byName.values()) {
            String shown = slot.shown(slot.json().get("displayIndex").integer(0));
            rig.put(rig.node(slot.node()).withZIndex(layer).withSlot(new Slot(shown)));
            layer += depths[index++];
        }
    }

    /** The mesh of that name, in that skin and slot where there is a choice. Null if none. */
    @Nullable
    Display mesh(Json skin, String slot, String name) {
        return meshesByName.getOrDefault(name, List.of()).stream()
                .filter(display -> shapes.containsKey(display.node()))
                .min(Comparator.comparing(
                                (Display display) -> !display.slot().name().equals(slot))
                        .thenComparing(display -> !display.skin().equals(skinName(skin))))
                .orElse(null);
    }

    MeshDisplay shape(Display mesh) {
        return Objects.requireNonNull(shapes.get(mesh.node()));
    }

    private static String skinName(Json name) {
        return name.text("").isEmpty() ? DEFAULT_SKIN : name.text();
    }

    private void addSlot(Json json, BlendMode outerBlend) {
        String name = json.get("name").text();
        if (byName.containsKey(name)) {
            throw json.fault("two slots are named '%s'; rename one".formatted(name));
        }
        String blend = json.get("blendMode").text("normal").toLowerCase(Locale.ROOT);
        if (!BLENDS.containsKey(blend) && !List.of("normal", "", "0").contains(blend)) {
            rig.warn("the blend mode '" + blend + "' is drawn as normal, in the slots", name);
        }
        if (json.get("zIndex").number(0) != 0) {
            rig.warn("'zIndex' is left out of the slots", name);
        }
        Floats color = Meshes.floats(AxisConversion.color(json.get("color"), name, rig));
        NodeId bone = json.get("parent").pick(bones.byName, "bone");
        Node added = rig.add(bone, name);
        float alpha = color.get(3) * (float) json.get("alpha").number(1);
        NodeId node = rig.put(added.withTint(new Rgba(color.get(0), color.get(1), color.get(2), alpha)));
        byName.put(name, new Place(name, json, node, bone, BLENDS.getOrDefault(blend, outerBlend), new HashMap<>()));
    }

    private void addSkin(Json json, boolean only) {
        String skin = only ? DEFAULT_SKIN : skinName(json.get("name"));
        for (Json entry : json.get("slot").items()) {
            String name = entry.get("name").text();
            Place slot = byName.get(name);
            List<Json> list = entry.get("display").items();
            if (slot == null) {
                rig.warn("displays are left out for slots that don't exist", name);
                continue;
            }
            for (int i = 0; i < list.size(); i++) {
                int index = i;
                list.get(i).run(() -> addDisplay(slot, skin, index, list.get(index)));
            }
        }
    }

    private void addDisplay(Place slot, String skin, int index, Json json) {
        String type = json.get("type").text("image").toLowerCase(Locale.ROOT);
        String name = json.name();
        String path =
                json.get("path").text("").isEmpty() ? name : json.get("path").text();
        if (!json.exists()
                || !List.of("image", "mesh", "path", "armature", "boundingbox").contains(type)) {
            if (json.exists()) {
                rig.warn(type + " displays are left out", name);
            }
            return;
        }
        String plain = name.isEmpty() ? type : name.replaceFirst("(?s).*/(?=.)", "");
        boolean usual = skin.equals(DEFAULT_SKIN);
        Node node = rig.add(slot.node(), usual ? plain : plain + " (" + skin + ")")
                .withTransform(AxisConversion.transform(json.get("transform")));
        rig.put(node);
        // A place that only other skins fill gets a name that no child has, so that it is bare until one is worn.
        slot.names().putIfAbsent(index, usual ? node.name() : "display " + index);
        if (!usual) {
            rig.outfit(skin).add(new Outfit.Piece(Ref.to(slot.node()), slot.shown(index), Ref.to(node.id())));
        }
        Armature nested = type.equals("armature") ? file.armature(path, node.id(), slot.blend()) : null;
        Display display = new Display(slot, skin, index, json, node.id(), nested);
        displays.add(display);
        if (type.equals("boundingbox")) {
            rig.put(area(node, json));
        } else if (type.equals("path")) {
            rig.put(path(node, display));
        } else if (!type.equals("armature")) {
            Atlases.Cut cut = file.atlases.picture(path);
            if (cut == null && type.equals("image")) {
                rig.warn("these images are in no atlas, so their displays are empty, as in DragonBones", path);
                return;
            }
            cut = cut == null ? Atlases.Cut.whole(ImportedTexture.missing(rig, path)) : cut;
            Node drawn = type.equals("image") ? image(node, json, cut) : mesh(node, display, cut);
            rig.put(drawn.withPolygon(Objects.requireNonNull(drawn.polygon())
                    .withBlendMode(slot.blend())
                    .withSkeleton(Ref.to(holder))));
        }
    }

    /** A rectangle or an ellipse lies about the display's origin. */
    private Node area(Node node, Json json) {
        String kind = json.get("subType").text("rectangle").toLowerCase(Locale.ROOT);
        if (List.of("polygon", "2").contains(kind)) {
            double[] vertices = json.get("vertices").numbers();
            rig.spend(16L * Meshes.vertexCount(vertices.length));
            return node.withComponent(Area.class, Area.POLYGON)
                    .withPolygon(
                            Polygon.of("").withSkeleton(Ref.to(holder)).withMesh(Mesh.of(Meshes.units(vertices, -1))));
        }
        Vec2 size = Vec2.of(json.get("width").number(0), json.get("height").number(0));
        return node.withComponent(
                Area.class,
                Area.of(
                        List.of("ellipse", "1").contains(kind) ? Area.Shape.CIRCLE : Area.Shape.RECTANGLE,
                        size.times(1 / ImportedTexture.PIXELS_A_UNIT)));
    }

    private static Node image(Node node, Json json, Atlases.Cut cut) {
        Json pivot = json.get("pivot");
        double unstated = pivot.exists() ? 0 : 0.5;
        Vec2 middle = Vec2.of(
                (0.5 - pivot.get("x").number(unstated)) * cut.size().x(),
                (pivot.get("y").number(unstated) - 0.5) * cut.size().y());
        Transform place = node.transform()
                .withPosition(node.transform().matrix().apply(middle.times(1 / ImportedTexture.PIXELS_A_UNIT)));
        return cut.picture().quad(node, place, cut.size().x(), cut.size().y());
    }

    private Node mesh(Node node, Display display, Atlases.Cut cut) {
        meshesByName
                .computeIfAbsent(display.name(), unused -> new ArrayList<>())
                .add(display);
        Polygon polygon = cut.picture().polygon(cut.size().x());
        if (display.json().has("share")) {
            return node.withPolygon(polygon);
        }
        MeshDisplay shape =
                new MeshDisplay(display.json(), bones.listed, display.slot().bone(), this::bindings);
        rig.spend(16L * shape.mesh().vertexCount() + shape.mesh().indices().size());
        Meshes.checkInfluences(shape.mesh(), display.name(), rig);
        shapes.put(node.id(), shape);
        return node.withTransform(shape.isWeighted() ? Transform.IDENTITY : node.transform())
                .withPolygon(polygon.withMesh(shape.mesh().withUvs(shape.uvs(cut.used()))));
    }

    /** A path lies in its bone's space, whatever its display's transform. */
    private Node path(Node node, Display display) {
        Json json = display.json();
        MeshDisplay shape = new MeshDisplay(json, bones.listed, display.slot().bone(), this::bindings);
        rig.spend(16L * shape.mesh().vertexCount());
        meshesByName
                .computeIfAbsent(display.name(), unused -> new ArrayList<>())
                .add(display);
        shapes.put(node.id(), shape);
        return node.withTransform(Transform.IDENTITY)
                .withPolygon(Polygon.of("").withMesh(shape.mesh()).withSkeleton(Ref.to(holder)))
                .withComponent(
                        BezierPath.class,
                        new BezierPath(
                                json.get("closed").flag(false),
                                json.get("constantSpeed").flag(false)));
    }

    private BindWeights.Bindings bindings() {
        if (bindings == null) {
            bindings = BindWeights.Bindings.of(Document.of(Stream.concat(
                            Stream.of(rig.node(holder).withParent(null)),
                            bones.listed.stream().map(rig::node))
                    .toList()));
        }
        return bindings;
    }

    private void link(Display display) {
        Json json = display.json();
        Display source =
                mesh(json.get("skin"), display.slot().name(), json.get("share").text());
        if (source == null) {
            throw json.fault("the mesh '%s' shares '%s', which is no mesh of this armature"
                    .formatted(display.name(), json.get("share").text()));
        }
        Node node = rig.node(display.node());
        if (shape(source).isWeighted()) {
            // Its weights are bound where the source stands.
            node = node.withTransform(Transform.of(
                    bindings().between(source.slot().bone(), display.slot().bone())));
        }
        Mesh mesh = Mesh.linkedTo(Ref.to(source.node()))
                .withLinkDeform(
                        json.get("inheritDeform").or(json.get("inheritFFD")).flag(true));
        rig.put(node.withPolygon(Objects.requireNonNull(node.polygon()).withMesh(mesh)));
    }
}
