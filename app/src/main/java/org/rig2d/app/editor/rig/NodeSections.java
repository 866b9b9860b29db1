package org.rig2d.app.editor.rig;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.GroupPivots;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.ui.ComponentRows;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.SettingRows;
import org.rig2d.app.editor.ui.SharedField;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.SlotEdits;
import org.rig2d.core.internal.property.ComponentType;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.Shapes;

/** The inspector's sections for a node, its transform, and its bone, polygon and slot. */
final class NodeSections {
    private final Workbench bench;
    private final Editor editor;
    private final SetupEdits rigging;

    NodeSections(Workbench bench, SetupEdits rigging) {
        this.bench = bench;
        this.rigging = rigging;
        editor = bench.editor();
    }

    void install() {
        bench.add(new InspectorSection("Node", 0, node -> true, this::node));
        bench.add(new InspectorSection("Transform", 10, node -> true, this::transform));
        bench.add(new InspectorSection("Slot", 15, node -> node.slot() != null, this::slot));
        bench.add(new InspectorSection("Bone", 20, Node::isBone, this::bone));
        bench.add(new InspectorSection("Polygon", 30, Shapes::isArt, this::polygon));
        for (ComponentType<?> type : ComponentTypes.ALL) {
            if (type.settings().stream().anyMatch(setting -> !setting.title().isEmpty())) {
                bench.add(new InspectorSection(
                        type.title(),
                        12,
                        node -> type.of(node) != null && !hasOwnSection(type),
                        (form, id) -> rows(form, id, type).addAll()));
            }
        }
    }

    /** A section that a feature adds under a component's title stands in for the one made from its description. */
    private boolean hasOwnSection(ComponentType<?> type) {
        return bench.sections().stream()
                        .filter(section -> section.title().equals(type.title()))
                        .count()
                > 1;
    }

    private void node(Form form, NodeId id) {
        form.note("", () -> "Values are set on all " + editor.selection().ids().size() + " selected.")
                .visibleWhen(() -> editor.selection().ids().size() > 1);
        form.text(
                "Name",
                editor.field(
                        "Rename",
                        document -> document.node(id).name(),
                        (document, name) -> rigging.rename(document, id, name)));
        form.flag("Visible", shared("Show or hide", id, Node::visible, Node::withVisible))
                .keyable(id, Property.VISIBLE);
        form.color("Tint", shared("Set tint", id, Node::tint, Node::withTint))
                .keyable(id, Property.TINT)
                .tip("Multiplies the colour of everything below too");
        form.count("Z index", shared("Set z index", id, Node::zIndex, Node::withZIndex))
                .keyable(id, Property.Z_INDEX)
                .tip("Higher is in front");
    }

    private void transform(Form form, NodeId id) {
        Field<Transform> local = new SharedField<>(
                editor,
                "Set transform",
                id,
                document -> ComponentRows.selected(editor, id),
                (document, each) -> document.node(each).transform(),
                this::placed);
        form.vector("Position", Unit.PIXELS, Form.part(local, Transform::position, Transform::withPosition))
                .keyable(id, Property.POSITION);
        form.number("Rotation", Unit.DEGREES, Form.part(local, Transform::angle, Transform::withAngle))
                .keyable(id, Property.ANGLE);
        form.vector("Scale", Unit.PLAIN, Form.part(local, Transform::scale, Transform::withScale))
                .keyable(id, Property.SCALE);
        form.number("Skew", Unit.DEGREES, Form.part(local, Transform::skew, Transform::withSkew))
                .keyable(id, Property.SKEW);
    }

    private Document placed(Document document, NodeId id, UnaryOperator<Transform> change) {
        Transform from = document.node(id).transform();
        boolean turns = !change.apply(from).withPosition(from.position()).equals(from);
        Document work =
                turns ? GroupPivots.centred(editor, document, rigging.withTwins(document, List.of(id))) : document;
        return rigging.place(work, Map.of(id, change.apply(work.node(id).transform())));
    }

    private void slot(Form form, NodeId id) {
        form.names("Shows", () -> SlotEdits.choices(editor.shown(), id), "Nothing", RigFeature.slotField(editor, id))
                .keyable(id, Property.SLOT);
    }

    private void bone(Form form, NodeId id) {
        BooleanSupplier inSetup = () -> !editor.isAnimating();
        form.number(
                        "Length",
                        Unit.PIXELS,
                        new SharedField<Float>(
                                editor,
                                "Set length",
                                id,
                                document -> peers(document, id).stream()
                                        .filter(peer -> document.node(peer).isBone())
                                        .toList(),
                                BoneEdits::length,
                                (document, bone, change) -> BoneEdits.setLength(
                                        document, bone, change.apply(BoneEdits.length(document, bone)))))
                .visibleWhen(inSetup);
        SettingRows.keyable(
                form,
                form.keyedChoice(
                        "Inherit",
                        Inherit.values(),
                        rows(form, id, ComponentTypes.BONE).shared("Inherit", Bone::inherit, Bone::withInherit)),
                id,
                Property.INHERIT);
        form.color(
                        "Bone colour",
                        shared("Colour bone", id, node -> RigFeature.colourOf(editor, node), NodeNotes::withColor))
                .tip("In the editor only");
        form.buttons("", "rig.grow", "rig.split").visibleWhen(inSetup);
        form.buttons("", "rig.applyRest", "rig.overwriteRest").visibleWhen(inSetup);
    }

    private void polygon(Form form, NodeId id) {
        form.note("Texture", () -> {
            String texture =
                    Objects.requireNonNull(editor.shown().node(id).polygon()).texture();
            Bitmap image = editor.art().get(texture);
            return texture.isEmpty()
                    ? "None"
                    : texture.substring(texture.lastIndexOf('/') + 1)
                            + (image == null ? " (missing)" : ", " + image.width() + "×" + image.height());
        });
        ComponentRows<Polygon> rows = rows(form, id, ComponentTypes.POLYGON);
        rows.addUnkeyed("color").keyable(id, Property.COLOR);
        rows.addUnkeyed("dark_color").keyable(id, Property.DARK_COLOR);
        Stream.of("blend_mode", "filter", "pixel_snap", "skinning").forEach(rows::add);
    }

    private <C extends Record> ComponentRows<C> rows(Form form, NodeId id, ComponentType<C> type) {
        return new ComponentRows<>(form, id, type, document -> peers(document, id));
    }

    private List<NodeId> peers(Document document, NodeId id) {
        return rigging.withTwins(document, ComponentRows.selected(editor, id));
    }

    /** Shows one node's value, and sets that of every selected node. */
    private <T> Field<T> shared(String step, NodeId id, Function<Node, T> read, BiFunction<Node, T, Node> write) {
        return new SharedField<>(
                editor,
                step,
                id,
                document -> peers(document, id),
                (document, each) -> read.apply(document.node(each)),
                (document, each, change) ->
                        document.update(each, node -> write.apply(node, change.apply(read.apply(node)))));
    }
}
