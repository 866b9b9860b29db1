package org.rig2d.studio.internal.speech;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.SlotEdits;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.text.Spelling;

/**
 * What lip sync keys: a slot, or a parameter that says how far the mouth is open. The artist's corrections of the match are
 * a note on the node.
 *
 * @param node the slot, or the root for a parameter
 * @param parameter empty for a slot
 */
public record Mouth(NodeId node, String parameter) {
    private static final String NOTE = "lip_sync";

    public static Mouth ofSlot(Document document, String name) {
        List<Node> slots = Lists.filter(document.nodes(), node -> node.slot() != null);
        Node found = name.contains("/")
                ? document.named(name)
                : Lists.find(slots, node -> node.name().equals(name));
        Checks.that(
                !slots.isEmpty(), "the rig has no slot; put the mouth's drawings under one node, and make that a slot");
        if (found == null || found.slot() == null) {
            throw Spelling.unknown("slot", name, Lists.map(slots, Node::name));
        }
        return new Mouth(found.id(), "");
    }

    public static Mouth ofParameter(Document document, String name) {
        return new Mouth(document.root().id(), document.parameter(name).name());
    }

    /** Every slot and parameter, the likeliest to be a mouth first. */
    public static List<Mouth> all(Document document) {
        return Stream.concat(
                        document.nodes().stream()
                                .filter(node -> node.slot() != null)
                                .map(node -> new Mouth(node.id(), "")),
                        document.parameters().stream().map(each -> ofParameter(document, each.name())))
                .sorted(Comparator.comparingInt(mouth -> -mouth.likeness(document)))
                .toList();
    }

    /** Whether its name or its drawings' names say that it is a mouth. */
    public boolean isLikely(Document document) {
        return likeness(document) >= 4;
    }

    private int likeness(Document document) {
        return (name(document).toLowerCase(Locale.ROOT).matches("(?s).*(mouth|\\blip|jaw|talk|speak).*") ? 4 : 0)
                + (isSlot() ? MouthNames.own(choices(document)).size() : 0);
    }

    public boolean isSlot() {
        return parameter.isEmpty();
    }

    public String name(Document document) {
        return isSlot() ? document.node(node).name() : parameter;
    }

    /** The names that a slot can show. */
    public List<String> choices(Document document) {
        return Lists.filter(SlotEdits.choices(document, node), name -> !name.isEmpty());
    }

    /** Whether no drawing of a slot has a name that is known, so that the match is a guess. */
    public boolean isUnmatched(Document document) {
        return isSlot() && drawn(document).isEmpty();
    }

    /** For each shape, a drawing's name or a number. */
    public Map<MouthShape, Value> match(Document document) {
        Map<MouthShape, Value> match = new EnumMap<>(MouthShape.class);
        Map<MouthShape, String> drawn = isSlot() ? drawn(document) : Map.of();
        for (MouthShape shape : MouthShape.values()) {
            match.put(shape, isSlot() ? Value.of(drawing(document, shape, drawn)) : Value.of(amount(document, shape)));
        }
        return match;
    }

    /** With a shape matched to a drawing, or to a number, from now on. */
    public Document corrected(Document document, MouthShape shape, String to) {
        Object noted = isSlot() ? choice(document, to) : number(document, to);
        return document.update(
                node,
                old -> old.withEditor(
                        old.editor().with(NOTE, old.editor().table(NOTE).with(key(shape), noted))));
    }

    private String choice(Document document, String name) {
        if (!choices(document).contains(name)) {
            throw Spelling.unknown("drawing of the slot", name, choices(document));
        }
        return name;
    }

    private Object number(Document document, String text) {
        Parameter range = document.parameter(parameter);
        double number = text.matches("-?\\d*\\.?\\d+([eE]-?\\d+)?") ? Double.parseDouble(text) : Double.NaN;
        Checks.that(
                (float) number >= range.min() && (float) number <= range.max(),
                "'%s' is no number from %s to %s, as '%s' takes".formatted(text, range.min(), range.max(), parameter));
        return number;
    }

    private String key(MouthShape shape) {
        return (isSlot() ? "" : parameter + "/") + Spelling.of(shape);
    }

    private float amount(Document document, MouthShape shape) {
        Parameter range = document.parameter(parameter);
        double usual = range.min() + shape.opening() * (range.max() - range.min());
        return range.clamp((float) document.node(node).editor().table(NOTE).number(key(shape), usual));
    }

    private Map<MouthShape, String> drawn(Document document) {
        List<String> choices = choices(document);
        Map<MouthShape, String> drawn = MouthNames.own(choices);
        for (MouthShape shape : MouthShape.values()) {
            String noted = document.node(node).editor().table(NOTE).text(key(shape), "");
            if (choices.contains(noted)) {
                drawn.put(shape, noted);
            }
        }
        return drawn;
    }

    private String drawing(Document document, MouthShape shape, Map<MouthShape, String> drawn) {
        String near = Stream.concat(Stream.of(shape), shape.standIns().stream())
                .flatMap(each -> Stream.ofNullable(drawn.get(each)))
                .findFirst()
                .orElse(null);
        if (near != null) {
            return near;
        }
        if (shape.opening() == 0) {
            List<String> free = Lists.filter(choices(document), name -> !drawn.containsValue(name));
            String setup = Objects.requireNonNull(document.node(node).slot()).active();
            return drawn.containsValue(setup) && !free.isEmpty() ? free.get(0) : setup;
        }
        // With few drawings, the mouth flaps: open for vowels, and shut for the rest.
        String shut = drawing(document, MouthShape.REST, drawn);
        return shape.opening() < 0.3f
                ? shut
                : Stream.concat(Stream.ofNullable(drawn.get(MouthShape.OPEN)), choices(document).stream())
                        .filter(name -> !name.equals(shut))
                        .findFirst()
                        .orElse(shut);
    }

    Property property() {
        return isSlot() ? Property.SLOT : Property.parameter(parameter);
    }
}
