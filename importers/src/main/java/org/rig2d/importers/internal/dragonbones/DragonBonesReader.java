package org.rig2d.importers.internal.dragonbones;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.SoundSearch;
import org.rig2d.importers.internal.json.Json;

/** Reads one armature of a DragonBones file, with those nested in it. */
public final class DragonBonesReader {
    private static final int DEEPEST_NESTING = 32;

    final RigBuilder rig;
    final Atlases atlases;
    final double frameRate;

    private final Map<String, Json> armatures;
    private final Deque<String> open = new ArrayDeque<>();

    private DragonBonesReader(Path path, Json file, @Nullable Path atlas, RigBuilder rig) {
        this.rig = rig;
        armatures = armatures(file);
        atlases = new Atlases(path, file, atlas, rig);
        frameRate = file.get("frameRate").number(0) > 0 ? file.get("frameRate").number() : 24;
    }

    public static boolean matches(Json json) {
        return json.isObject() && json.has("armature");
    }

    /** The names of the armatures, the one with the most bones first. */
    public static List<String> names(Json file) {
        return armatures(file).entrySet().stream()
                .sorted(Comparator.comparingInt(
                        entry -> -entry.getValue().get("bone").items().size()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** @param wanted the armature's name, or empty for the first of {@link #names} */
    public static Document read(Path path, Json file, String wanted, @Nullable Path atlas, RigBuilder rig) {
        if (Stream.of("version", "compatibleVersion")
                .noneMatch(key -> file.get(key).version("").matches("(4\\.[0-9]|5\\.[0-6])(\\..*)?"))) {
            throw file.get("version")
                    .fault("this is DragonBones version '%s'; 4.0 to 5.6 are read, so export it again as 5.5"
                            .formatted(file.get("version").version("")));
        }
        if (file.get("isGlobal").flag(false)) {
            throw file.get("isGlobal").fault("the file has global coordinates; export it again as 5.5, which has none");
        }
        List<String> names = names(file);
        if (names.isEmpty()) {
            throw file.fault("the file has no armature");
        }
        if (!wanted.isEmpty() && !names.contains(wanted)) {
            throw new RigException(
                    "there is no armature named '%s'; it has '%s'".formatted(wanted, String.join("', '", names)));
        }
        DragonBonesReader reader = new DragonBonesReader(path, file, atlas, rig);
        String name = wanted.isEmpty() ? names.get(0) : wanted;
        Armature top = Objects.requireNonNull(reader.armature(name, rig.root(), BlendMode.NORMAL));
        reader.atlases.requireAny();
        top.start(top.defaultClip());
        return SoundEvents.linked(rig.document(), new SoundSearch(path, rig));
    }

    /** Builds an armature under a node. Null, with a warning, if the file lacks it or it holds itself. */
    @Nullable
    Armature armature(String name, NodeId holder, BlendMode blend) {
        Json json = armatures.get(name);
        if (json == null || open.contains(name)) {
            rig.warn(
                    json == null
                            ? "nested armatures that are in another file are left out"
                            : "armatures that hold themselves are left out the second time",
                    name);
            return null;
        }
        if (open.size() == DEEPEST_NESTING) {
            throw json.fault("armatures are nested more than " + DEEPEST_NESTING + " deep, which is the limit");
        }
        open.push(name);
        Armature armature = json.placing(() -> new Armature(this, json, holder, blend));
        open.pop();
        return armature;
    }

    private static Map<String, Json> armatures(Json file) {
        Map<String, Json> armatures = new LinkedHashMap<>();
        file.get("armature").items().forEach(armature -> armatures.putIfAbsent(armature.name(), armature));
        return armatures;
    }
}
