package org.rig2d.export.internal.godot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.export.internal.TextSignature;

/** A text scene as it is built up, in the spelling of one version of Godot. */
final class SceneFile {
    private static final Pattern PLAIN_KEY = Pattern.compile("[\\w/]+");

    /** A resource or a node, with its properties. */
    static class Section {
        private final Map<String, String> properties = new LinkedHashMap<>();

        /** The value is spelt already, or is a whole number or a flag. */
        Section put(String key, Object value) {
            properties.put(key, value.toString());
            return this;
        }

        void write(StringBuilder out) {
            properties.forEach((key, value) -> out.append(PLAIN_KEY.matcher(key).matches() ? key : Literals.text(key))
                    .append(" = ")
                    .append(value)
                    .append('\n'));
        }
    }

    /** A node of the scene's tree. */
    static final class SceneNode extends Section {
        private final String name;
        private final String type;
        private final @Nullable SceneNode parent;
        private final List<SceneNode> children = new ArrayList<>();
        private final SceneNames names = SceneNames.ofNodes();
        private String group = "";

        private SceneNode(String name, String type, @Nullable SceneNode parent) {
            this.name = name;
            this.type = type;
            this.parent = parent;
        }

        SceneNode child(String wanted, String childType) {
            SceneNode child = new SceneNode(names.unique(wanted), childType, this);
            children.add(child);
            return child;
        }

        void join(String joined) {
            group = joined;
        }

        /** From the scene's root. */
        String path() {
            List<String> way = new ArrayList<>();
            for (SceneNode at = this; at.parent != null; at = at.parent) {
                way.add(0, at.name);
            }
            return way.isEmpty() ? "." : String.join("/", way);
        }

        /** What a path from the root needs before it to start here. */
        String wayToRoot() {
            return "../".repeat(path().split("/", -1).length);
        }

        private String heading() {
            return "\n[node name=%s type=\"%s\"%s%s]\n"
                    .formatted(
                            Literals.text(name),
                            type,
                            parent == null ? "" : " parent=" + Literals.text(parent.path()),
                            group.isEmpty() ? "" : " groups=[" + Literals.text(group) + "]");
        }
    }

    private final int version;
    private final SceneNode root;
    private final Map<String, Integer> textures = new LinkedHashMap<>();
    private final Set<String> sounds = new HashSet<>();
    private final StringBuilder resources = new StringBuilder();
    private int resourceCount;

    SceneFile(int version, String name) {
        this.version = version;
        root = new SceneNode(SceneNames.ofNodes().unique(name), "Node2D", null);
    }

    boolean isGodot3() {
        return version == 3;
    }

    /** What this version calls a thing. */
    String spelt(String in3, String in4) {
        return isGodot3() ? in3 : in4;
    }

    SceneNode root() {
        return root;
    }

    /** A reference to a picture beside the scene. */
    String texture(String file) {
        return "ExtResource(" + id(textures.computeIfAbsent(file, first -> textures.size() + 1)) + ")";
    }

    /** A reference to a sound beside the scene. */
    String sound(String file) {
        sounds.add(file);
        return texture(file);
    }

    /** Adds a finished resource, and gives the reference to it. */
    String resource(String type, Section properties) {
        String id = id(++resourceCount);
        resources.append("\n[sub_resource type=\"%s\" id=%s]\n".formatted(type, id));
        properties.write(resources);
        return "SubResource(" + id + ")";
    }

    /** A {@code StringName}, which Godot 3 spells as any text. */
    String name(String name) {
        return spelt("", "&") + Literals.text(name);
    }

    String reals(double... numbers) {
        return Literals.of(spelt("PoolRealArray", "PackedFloat32Array"), 5, numbers);
    }

    String vectors(double... numbers) {
        return Literals.of(spelt("PoolVector2Array", "PackedVector2Array"), 2, numbers);
    }

    String points(float[] points) {
        return vectors(Literals.pixels(points));
    }

    String loops(Stream<IntStream> loops) {
        return Literals.list(loops.map(loop -> Literals.of(
                spelt("PoolIntArray", "PackedInt32Array"),
                0,
                loop.asDoubleStream().toArray())));
    }

    String triangles(int[] corners) {
        return loops(IntStream.range(0, corners.length / 3).mapToObj(i -> Arrays.stream(corners, 3 * i, 3 * i + 3)));
    }

    String text() {
        StringBuilder out = new StringBuilder(
                "[gd_scene load_steps=%s format=%s]\n".formatted(textures.size() + resourceCount + 1, spelt("2", "3")));
        out.append("; ").append(TextSignature.BLANK).append('\n');
        textures.forEach((file, number) -> out.append("\n[ext_resource type=\"%s\" path=%s id=%s]\n"
                .formatted(
                        sounds.contains(file) ? "AudioStream" : spelt("Texture", "Texture2D"),
                        Literals.text("./" + file),
                        id(number))));
        out.append(resources);
        List<SceneNode> waiting = new ArrayList<>(List.of(root));
        while (!waiting.isEmpty()) {
            SceneNode node = waiting.remove(waiting.size() - 1);
            node.write(out.append(node.heading()));
            for (int i = node.children.size() - 1; i >= 0; i--) {
                waiting.add(node.children.get(i));
            }
        }
        return out.toString();
    }

    private String id(int number) {
        return spelt(Integer.toString(number), "\"" + number + "\"");
    }
}
