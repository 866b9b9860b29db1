package org.rig2d.export.internal.spine;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Rgba;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.internal.rig.Wardrobe;
import org.rig2d.core.internal.tree.Ownership;

/** The default skin, which is the rig in the outfits that the export was asked for, and a skin for each outfit. */
final class Skins {
    /** {@code absent} are the nodes that don't exist while it is worn. */
    private record Skin(String name, Wardrobe wardrobe, BitSet absent, List<Entry> entries) {}

    /** With no part, it hides what the default skin has there. */
    private record Entry(
            WrittenSlots.Place place, String key, @Nullable Part part) {}

    private final SourceRig rig;
    private final WrittenBones bones;
    private final WrittenSlots slots;
    private final List<Skin> skins = new ArrayList<>();
    /** For each of our slots, the names that outfits fill, and the nodes that they fill them with. */
    private final Map<Integer, Set<String>> filled = new HashMap<>();

    private final BitSet pieces = new BitSet();
    /** For each skin, the bones that must run while it is worn. */
    private final List<BitSet> needed = new ArrayList<>();

    Skins(SourceRig rig, WrittenBones bones, WrittenSlots slots) {
        this.rig = rig;
        this.bones = bones;
        this.slots = slots;
        Spelt.Names names = new Spelt.Names();
        List<String> asked = rig.job.options().outfits();
        add(names.add("default"), asked);
        for (Outfit outfit : rig.document.outfits()) {
            String name = names.add(outfit.name());
            add(name, Stream.concat(asked.stream(), Stream.of(outfit.name())).toList());
            outfit.pieces().forEach(this::note);
            if (rig.document.worn().contains(outfit.name()) && !asked.contains(outfit.name())) {
                rig.job.warn(
                        null,
                        name,
                        "a Spine skeleton starts with no skin on, so the game must set %s; --outfit makes one part of the default skin");
            }
        }
        slots.all.forEach(this::fill);
        for (Skin skin : skins) {
            BitSet running = new BitSet();
            IntStream weighing = skin.entries.stream()
                    .flatMap(entry -> Stream.ofNullable(entry.part))
                    .flatMapToInt(Part::joints);
            IntStream.concat(bones.all().filter(bone -> !skin.absent.get(bone)), weighing)
                    .distinct()
                    .flatMap(rig::upFrom)
                    .forEach(running::set);
            needed.add(running);
        }
    }

    private void add(String name, List<String> worn) {
        skins.add(new Skin(name, rig.compiled.wardrobe(worn), Ownership.absent(rig.document, worn), new ArrayList<>()));
    }

    private void note(Outfit.Piece piece) {
        int slot = rig.resolve(0, piece.slot());
        Slot set = slot < 0 ? null : rig.node(slot).slot();
        if (set != null) {
            filled.computeIfAbsent(slot, unused -> new LinkedHashSet<>())
                    .add(piece.name().isEmpty() ? set.active() : piece.name());
            pieces.set(piece.child().isEmpty() ? 0 : Math.max(0, rig.resolve(slot, piece.child())));
        }
    }

    /** What a slot may be set to. An outfit's piece goes by its own name only where the rig uses that. */
    private List<String> namesOf(int slot) {
        Set<String> names = new LinkedHashSet<>(filled.getOrDefault(slot, Set.of()));
        rig.document.children(rig.node(slot).id()).stream()
                .filter(child -> !pieces.get(rig.indexOf(child))
                        || WrittenSlots.active(rig.pose(), slot).equals(child.name())
                        || rig.keys(slot, Property.SLOT)
                                .anyMatch(key -> key.value().equals(Value.of(child.name()))))
                .forEach(child -> names.add(child.name()));
        return List.copyOf(names);
    }

    private void fill(WrittenSlots.Place place) {
        rig.upFrom(place.parts.get(0).node)
                .skip(1)
                .filter(node -> !place.always && (node == place.node || filled.containsKey(node)))
                .forEach(place.choosers::add);
        List<List<String>> choices = List.of(List.of());
        for (int slot : place.choosers) {
            List<String> names = namesOf(slot);
            choices = choices.stream()
                    .flatMap(before -> names.stream()
                            .map(name -> Stream.concat(before.stream(), Stream.of(name))
                                    .toList()))
                    .toList();
        }
        Spelt.Names keys = new Spelt.Names();
        for (List<String> choice : choices) {
            Part usual = shown(place, choice, skins.get(0));
            for (Skin skin : skins) {
                Part part = shown(place, choice, skin);
                if (skin == skins.get(0) ? part != null : !Objects.equals(part, usual)) {
                    String key = place.keys.computeIfAbsent(
                            choice,
                            unused -> keys.add(
                                    choice.isEmpty() ? rig.node(place.node).name() : String.join("/", choice)));
                    skin.entries.add(new Entry(place, key, part));
                }
            }
        }
    }

    private @Nullable Part shown(WrittenSlots.Place place, List<String> choice, Skin skin) {
        int[] children = IntStream.range(0, choice.size())
                .map(i -> skin.wardrobe.childShown(place.choosers.get(i), choice.get(i)))
                .toArray();
        return place.parts.stream()
                .filter(part -> !skin.absent.get(part.node)
                        && IntStream.of(children).allMatch(child -> child >= 0 && rig.isWithin(part.node, child)))
                .findFirst()
                .orElse(null);
    }

    boolean needsSkin(int bone) {
        return !needed.get(0).get(bone);
    }

    boolean needsSkin(Constraint constraint) {
        return !runs(constraint, skins.get(0));
    }

    private static boolean runs(Constraint constraint, Skin skin) {
        LiveModifiers.Site site = constraint.site;
        return IntStream.of(site.node(), site.bones()[0], Math.max(0, site.target()))
                .noneMatch(skin.absent::get);
    }

    ArrayNode json(Regions regions, List<Constraint> constraints) {
        ArrayNode list = Spelt.array();
        for (Skin skin : skins) {
            ObjectNode json = list.addObject().put("name", skin.name);
            needed.get(list.size() - 1).stream()
                    .filter(this::needsSkin)
                    .forEach(bone -> json.withArrayProperty("bones").add(bones.name(bone)));
            constraints.stream()
                    .filter(constraint -> needsSkin(constraint) && runs(constraint, skin))
                    .forEach(constraint ->
                            json.withArrayProperty(constraint.kind).add(constraint.name));
            ObjectNode attachments = json.putObject("attachments");
            skin.entries.forEach(
                    entry -> Spelt.nest(attachments, attachment(entry, regions), entry.place.name, entry.key));
        }
        return list;
    }

    private ObjectNode attachment(Entry entry, Regions regions) {
        Part part = entry.part;
        if (part == null) {
            return Spelt.object().put("type", "point");
        }
        Node node = rig.node(part.node);
        Polygon polygon = node.polygon();
        ObjectNode json = part.json(
                regions,
                entry.place.isShared() && polygon != null ? polygon.color().times(node.tint()) : Rgba.WHITE);
        return part.kind == Part.Kind.CLIPPING ? json.put("end", slots.endOf(entry.place, part)) : json;
    }

    void animate(Take take, ObjectNode animation) {
        Map<Part, ArrayNode> deforms = new HashMap<>();
        for (Skin skin : skins) {
            for (Entry entry : skin.entries) {
                if (entry.part != null) {
                    Spelt.nest(
                            animation,
                            deforms.computeIfAbsent(entry.part, part -> part.deform(take)),
                            "attachments",
                            skin.name,
                            entry.place.name,
                            entry.key,
                            "deform");
                }
            }
        }
    }
}
