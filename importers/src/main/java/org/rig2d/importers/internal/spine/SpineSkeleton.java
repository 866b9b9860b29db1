package org.rig2d.importers.internal.spine;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.doc.Transform;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.ImportedTexture;

/** The bones and slots of a Spine file, as nodes. */
final class SpineSkeleton {
    /** A slot, its place in the draw order, and what it is called in the file. */
    record Place(NodeId node, int index, String name, NodeId bone, BlendMode blend, Rgba dark) {}

    private static final Map<String, Inherit> INHERITS = Map.of(
            "normal", Inherit.NORMAL,
            "onlytranslation", Inherit.ONLY_TRANSLATION,
            "norotationorreflection", Inherit.NO_ROTATION_OR_REFLECTION,
            "noscale", Inherit.NO_SCALE,
            "noscaleorreflection", Inherit.NO_SCALE_OR_REFLECTION);

    private static final Map<String, BlendMode> BLENDS = Map.of(
            "normal",
            BlendMode.NORMAL,
            "additive",
            BlendMode.ADDITIVE,
            "multiply",
            BlendMode.MULTIPLY,
            "screen",
            BlendMode.SCREEN);

    final Map<String, NodeId> bones = new LinkedHashMap<>();
    final Map<String, Place> slots = new LinkedHashMap<>();
    final StraightPieces pieces;

    private final RigBuilder rig;

    SpineSkeleton(Json file, RigBuilder rig) {
        this.rig = rig;
        file.get("bones").eachItem(this::addBone);
        file.get("slots").eachItem(this::addSlot);
        pieces = new StraightPieces(file, Version.of(file), rig);
    }

    private void addBone(Json bone) {
        String name = bone.get("name").text();
        if (bones.containsKey(name)) {
            throw bone.fault("two bones are named '%s'; rename one".formatted(name));
        }
        NodeId parent = bone.has("parent") ? bone.get("parent").pick(bones, "earlier bone") : rig.root();
        // Shear turns each axis by itself; a node turns its x axis, and its y axis by the skew more.
        double shearX = radians(bone.get("shearX"));
        Transform setup = placement(bone);
        setup = setup.withAngle((float) (setup.angle() + shearX))
                .withSkew((float) (radians(bone.get("shearY")) - shearX));
        Bone rest = new Bone(
                setup.position(),
                setup.angle(),
                (float) Math.abs(units(bone.get("length"))),
                0,
                inherit(bone.get("inherit").or(bone.get("transform"))));
        String color = bone.get("color").text("");
        Extras notes = Extras.EMPTY.with("color", color.matches("\\p{XDigit}{8}") ? "#" + color.substring(0, 6) : null);
        Node node = rig.addNamed(parent, name).withBone(rest).withTransform(setup);
        bones.put(name, rig.put(node.withEditor(notes)));
    }

    private void addSlot(Json slot) {
        String name = slot.get("name").text();
        if (slots.containsKey(name)) {
            throw slot.fault("two slots are named '%s'; rename one".formatted(name));
        }

        NodeId bone = slot.get("bone").pick(bones, "bone");
        NodeId node = rig.put(rig.add(bone, name)
                .withSlot(new Slot(slot.get("attachment").text("")))
                .withZIndex(slots.size())
                .withTint(color(slot.get("color"))));
        slots.put(
                name,
                new Place(
                        node,
                        slots.size(),
                        name,
                        bone,
                        choice(slot.get("blend"), BLENDS),
                        DarkTints.color(slot.get("dark"))));
    }

    /** A clipping attachment that names no end slot, or its own, clips up to the front. */
    Mask maskOf(Json clipping, Place own, NodeId node) {
        Place end = clipping.has("end") ? clipping.get("end").pick(slots, "slot") : own;
        return Mask.DEFAULT.withUntil(Ref.to(end.equals(own) ? node : end.node()));
    }

    static Inherit inherit(Json name) {
        return choice(name, INHERITS);
    }

    static Transform placement(Json json) {
        return new Transform(
                Vec2.of(units(json.get("x")), units(json.get("y"))),
                (float) radians(json.get("rotation")),
                Vec2.of(json.get("scaleX").number(1), json.get("scaleY").number(1)),
                0);
    }

    static double units(Json pixels) {
        return pixels.number(0) / ImportedTexture.PIXELS_A_UNIT;
    }

    static double radians(Json degrees) {
        return Math.toRadians(degrees.number(0));
    }

    static Rgba color(Json hex) {
        String text = hex.text("ffffff").replaceFirst("^#", "");
        if (!text.matches("\\p{XDigit}{6}(\\p{XDigit}{2})?")) {
            throw hex.fault("'%s' is not a colour; write it as RRGGBBAA".formatted(text));
        }
        int rgba = Integer.parseUnsignedInt((text + "ff").substring(0, 8), 16);
        return new Rgba((rgba >>> 24) / 255f, (rgba >> 16 & 255) / 255f, (rgba >> 8 & 255) / 255f, (rgba & 255) / 255f);
    }

    private static <T> T choice(Json name, Map<String, T> choices) {
        T chosen = choices.get(name.text("normal").toLowerCase(Locale.ROOT));
        if (chosen == null) {
            throw name.fault("'%s' can't be '%s'; use one of %s"
                    .formatted(name.key(), name.text(), new TreeSet<>(choices.keySet())));
        }
        return chosen;
    }
}
