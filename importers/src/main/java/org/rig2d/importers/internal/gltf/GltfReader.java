package org.rig2d.importers.internal.gltf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.BindWeights;
import org.rig2d.importers.internal.rig.LoopDetection;
import org.rig2d.importers.internal.rig.Meshes;

/** Reads a glTF scene as seen from one side. One of its metres becomes one unit. */
public final class GltfReader {
    private static final List<String> COMPRESSIONS =
            List.of("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_meshopt_compression");

    private record Drawn(SceneNode source, NodeId polygon, Primitive primitive) {
        long level() {
            return Primitive.level(primitive.depth());
        }
    }

    private final GltfFile file;
    private final RigBuilder rig;
    private final ViewRotation viewpoint;
    private final Accessors accessors;
    private final GltfMaterials materials;
    private final Scene scene;
    private final Map<SceneNode, Flattening> flattenings = new LinkedHashMap<>();
    private final Map<SceneNode, NodeId> ids = new HashMap<>();
    private final List<Drawn> drawn = new ArrayList<>();

    private GltfReader(GltfFile file, boolean fromSide, RigBuilder rig) {
        this.file = file;
        this.rig = rig;
        viewpoint = new ViewRotation(fromSide);
        accessors = new Accessors(file, rig);
        materials = new GltfMaterials(file, accessors, rig);
        scene = new Scene(file, viewpoint, rig);
    }

    static void requireVersion(GltfFile file) {
        Json version = file.json.get("asset").get("version");
        String stated = version.version("1.0");
        if (!stated.startsWith("2.")) {
            throw version.fault("this is glTF version " + stated + "; export it again as glTF 2.0");
        }
    }

    public static Document read(GltfFile file, boolean fromSide, RigBuilder rig) {
        requireVersion(file);
        for (Json extension : file.json.get("extensionsRequired").items()) {
            if (COMPRESSIONS.contains(extension.text())) {
                throw extension.fault(
                        "the meshes are packed with " + extension.text() + "; export it again without compression");
            }
        }
        return new GltfReader(file, fromSide, rig).read();
    }

    private Document read() {
        List<Json> animations = file.json.get("animations").items();
        ImportNames names = new ImportNames("_", false);
        List<Clip> clips = new ArrayList<>();
        for (int i = 0; i < animations.size(); i++) {
            String stated = animations.get(i).name();
            String name = names.claim(stated.isEmpty() ? "animation" + i : stated);
            double length = readChannels(animations.get(i), i, name);
            clips.add(Clip.of(
                    name, length > 1e-6 ? (float) length : 1 / Clip.DEFAULT_FRAME_RATE, LoopMode.NONE, List.of()));
        }
        scene.nodes.stream()
                .filter(node -> node.isJoint && node.parent == null)
                .forEach(node -> rig.reserve(rig.root(), node.name));
        scene.nodes.forEach(node -> node.json.run(() -> addNode(node)));
        BindWeights.Bindings bindings = BindWeights.Bindings.of(rig.document());
        scene.nodes.stream()
                .filter(node -> node.json.has("mesh"))
                .forEach(node -> node.json.run(() -> addMesh(node, bindings)));
        stack();
        for (int i = 0; i < clips.size(); i++) {
            int index = i;
            List<Track> tracks = animations.get(i).placing(() -> tracks(index));
            clips.set(i, clips.get(i).withTracks(tracks).withLoopMode(LoopDetection.modeOf(tracks)));
        }
        file.filesRead.forEach(rig::source);
        return clips.isEmpty() ? rig.document() : rig.document().withAnimator(Animator.EMPTY.withClips(clips));
    }

    /** Hands the channels to their nodes, and gives the time of the last key. */
    private double readChannels(Json animation, int index, String name) {
        double length = 0;
        for (Json channel : animation.get("channels").items()) {
            Json target = channel.get("target");
            String path = target.get("path").text();
            Json json = channel.get("sampler").pick(animation.get("samplers").items());
            double[] times = accessors.read(json.get("input"), 1);
            length = Math.max(length, Arrays.stream(times).max().orElse(0));
            SceneNode node = target.has("node") ? scene.node(target.get("node")) : null;
            int width = node == null ? 0 : width(node, path);
            if (node == null || width == 0) {
                rig.warn("channels that move no node of the scene are left out of the animations", name);
                continue;
            }
            double[] output = accessors.read(json.get("output"), path.equals("weights") ? 1 : width);
            if (!path.equals("weights")) {
                output = path.equals("scale") ? viewpoint.scales(output) : viewpoint.turned(output, width);
            }
            String owner = name + ": " + path + " of " + node.name;
            node.add(index, path, new GltfSampler(json, times, output, width, path.equals("rotation"), owner, rig));
        }
        return length;
    }

    private int width(SceneNode node, String path) {
        return switch (path) {
            case "translation", "scale" -> 3;
            case "rotation" -> 4;
            case "weights" -> node.json.has("mesh") ? targetCount(file.entry("meshes", node.json.get("mesh"))) : 0;
            default -> 0;
        };
    }

    private static int targetCount(Json mesh) {
        return mesh.get("primitives").items().stream()
                .mapToInt(primitive -> primitive.get("targets").items().size())
                .max()
                .orElse(0);
    }

    private void addNode(SceneNode source) {
        Flattening flat = new Flattening(source, flattenings.get(source.parent));
        flattenings.put(source, flat);
        NodeId parent = ids.getOrDefault(source.parent, rig.root());
        Transform setup = flat.local(SceneNode.Moment.REST);
        Node node;
        if (source.isJoint) {
            Vec2 reach = flat.reach();
            float angle = Math.abs(reach.angle()) < Flattening.ROUNDING ? 0 : reach.angle();
            Bone bone = new Bone(setup.position(), setup.angle(), reach.length(), angle, Inherit.NORMAL);
            node = rig.addNamed(parent, source.name).withBone(bone);
        } else {
            node = rig.add(parent, source.name);
        }
        ids.put(source, rig.put(node.withTransform(setup)));
        source.children.stream().filter(child -> child.isJoint).forEach(child -> rig.reserve(node.id(), child.name));
        if (source.json.has("camera") || source.json.get("extensions").has("KHR_lights_punctual")) {
            rig.warn("cameras and lights become plain nodes", source.name);
        }
    }

    private void addMesh(SceneNode source, BindWeights.Bindings bindings) {
        Json json = file.entry("meshes", source.json.get("mesh"));
        Primitive.Setting setting = new Primitive.Setting(
                carrier(source, new Matrix4d()),
                joints(source.json.get("skin")),
                source.json.get("weights").or(json.get("weights")),
                bindings,
                viewpoint);
        List<Json> primitives = json.get("primitives").items();
        for (Json part : primitives) {
            if (!Primitive.isDrawn(part)) {
                rig.warn("points and lines are left out of the meshes", source.name);
                continue;
            }
            Primitive primitive = part.placing(() -> new Primitive(part, setting, accessors, rig));
            Mesh mesh = primitive
                    .mesh()
                    .withUvs(materials.uvs(part, primitive.mesh().vertexCount(), source.name));
            Meshes.checkInfluences(mesh, source.name, rig);
            // A node's layer passes to its children, so only a node with none can be its own polygon.
            Node node = primitives.size() == 1 && source.children.isEmpty()
                    ? rig.node(setting.own().node())
                    : rig.add(setting.own().node(), source.name);
            Polygon polygon =
                    materials.polygon(part, source.name).withMesh(mesh).withSkeleton(Ref.to(rig.root()));
            drawn.add(new Drawn(source, rig.put(node.withPolygon(polygon)), primitive));
        }
    }

    private List<Primitive.Carrier> joints(Json index) {
        if (!index.exists()) {
            return List.of();
        }
        Json skin = file.entry("skins", index);
        List<Json> joints = skin.get("joints").items();
        Json stated = skin.get("inverseBindMatrices");
        double[] matrices = stated.exists() ? accessors.read(stated, 16) : null;
        if (matrices != null && matrices.length < 16L * joints.size()) {
            throw stated.fault(
                    "there are %d inverse bind matrices for %d joints".formatted(matrices.length / 16, joints.size()));
        }
        rig.spend(48L * joints.size());
        return IntStream.range(0, joints.size())
                .mapToObj(i -> carrier(
                        Objects.requireNonNull(scene.node(joints.get(i))),
                        matrices == null ? new Matrix4d() : viewpoint.matrix(matrices, 16 * i)))
                .toList();
    }

    private Primitive.Carrier carrier(SceneNode node, Matrix4d inverseBind) {
        Flattening flat = Objects.requireNonNull(flattenings.get(node));
        NodeId id = Objects.requireNonNull(ids.get(node));
        Matrix4d toWorld = new Matrix4d(inverseBind).mulLocal(node.restWorld);
        // The space of a node that keeps its numbers is its own, even if its scale at rest is 0.
        return flat.keepsNumbers
                ? new Primitive.Carrier(id, inverseBind, Affine.IDENTITY, toWorld)
                : new Primitive.Carrier(id, toWorld, flat.restWorld().inverse(), toWorld);
    }

    /** Puts polygons that differ in depth on layers of their own. */
    private void stack() {
        long[] levels =
                drawn.stream().mapToLong(Drawn::level).sorted().distinct().toArray();
        drawn.forEach(part -> rig.put(rig.node(part.polygon()).withZIndex(Arrays.binarySearch(levels, part.level()))));
    }

    private List<Track> tracks(int animation) {
        List<Track> tracks = new ArrayList<>();
        double size = scene.size();
        rig.spend(scene.nodes.size());
        flattenings.forEach((node, flat) -> tracks.addAll(
                new NodeTracks(flat, Objects.requireNonNull(ids.get(node)), animation, rig).placement(size)));
        for (Drawn part : drawn) {
            GltfSampler sampler = part.source().channel(animation, "weights");
            if (sampler != null && part.primitive().targetCount() > 0) {
                tracks.add(NodeTracks.deform(sampler, part.primitive(), part.polygon(), rig));
            }
        }
        return tracks;
    }
}
