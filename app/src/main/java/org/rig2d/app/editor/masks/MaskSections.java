package org.rig2d.app.editor.masks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.ComponentRows;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.SettingRows;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.tree.MaskEdits;

/** The inspector's sections for a mask, and for what one clips. */
final class MaskSections {
    private MaskSections() {}

    static void mask(Form form, NodeId id) {
        Editor editor = form.editor();
        ComponentRows<Mask> rows = ComponentRows.of(form, id, ComponentTypes.MASK);
        Field<Mask> mask = rows.own();
        Predicate<Node> withArt =
                node -> editor.shown().subtree(node.id()).stream().anyMatch(Shapes::isArt);
        form.dependsOn(() -> mask.get().clips().size());
        form.note("", () -> faults(editor, id))
                .visibleWhen(() -> !faults(editor, id).isEmpty());
        SettingRows.node(form, "Made of", null, withArt, Form.part(mask, Mask::art, Mask::withArt))
                .tip("The alpha of this art, and of all that shows below it")
                .visibleWhen(() -> !mask.get().art().isEmpty());
        rows.add("inverted");
        for (int i = 0; i <= mask.get().clips().size(); i++) {
            SettingRows.node(form, i == 0 ? "Clips" : "and", i == 0 ? "Nothing" : "No other", withArt, clip(mask, i))
                    .tip("A picture, or all the art below a node");
        }
        SettingRows.node(
                        form,
                        "All up to",
                        "None",
                        node -> node.id().equals(id) || node.slot() != null || withArt.test(node),
                        Form.part(mask, Mask::until, Mask::withUntil))
                .tip(
                        "Also clips what is drawn from this mask's z index up to that node; the mask itself means up to the front");
    }

    /** One place in the list, or the one past its end. Emptying it closes the gap. */
    private static Field<Ref> clip(Field<Mask> mask, int place) {
        return Form.part(mask, all -> place < all.clips().size() ? all.clips().get(place) : Ref.EMPTY, (all, ref) -> {
            List<Ref> clips = new ArrayList<>(all.clips());
            clips.add(Ref.EMPTY);
            clips.set(Math.min(place, clips.size() - 1), ref);
            return all.withClips(clips);
        });
    }

    private static String faults(Editor editor, NodeId id) {
        return editor.asset().warnings().stream()
                .filter(warning ->
                        id.equals(warning.node()) && warning.message().startsWith("mask '"))
                .map(warning -> "This mask " + warning.message().split("' ", 2)[1] + ".")
                .collect(Collectors.joining("\n"));
    }

    static void clipped(Form form, NodeId id) {
        Editor editor = form.editor();
        form.dependsOn(() -> Lists.map(MaskEdits.over(editor.shown(), id), Node::name));
        for (Node mask : MaskEdits.over(editor.shown(), id)) {
            form.button("", mask.name(), () -> editor.selection().set(mask.id()))
                    .tip("Selects the mask");
        }
        form.buttons("", MasksFeature.RELEASE).visibleWhen(() -> !editor.isAnimating());
    }
}
