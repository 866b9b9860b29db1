package org.rig2d.app.editor.physics;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.SettingRows;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.PathSettings;
import org.rig2d.core.doc.PathSettings.PositionMode;
import org.rig2d.core.doc.PathSettings.SpacingMode;
import org.rig2d.core.internal.property.ComponentSetting;
import org.rig2d.core.internal.property.Measure;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.PathNodes;

/** What the modifier's section needs for one that follows a path. */
final class PathRows {
    private PathRows() {}

    /** What its rows depend on. */
    static List<Object> layoutOf(Modifier modifier) {
        return List.of(
                BoneChains.isList(modifier),
                modifier.path().positionMode(),
                modifier.path().spacingMode());
    }

    /** A position or a spacing is a share or a length, as its mode says. */
    static Measure measureOf(ComponentSetting<Modifier, ?> setting, Modifier modifier) {
        PathSettings path = modifier.path();
        boolean length =
                switch (setting.key()) {
                    case "position" -> path.positionMode() == PositionMode.DISTANCE;
                    case "spacing" ->
                        path.spacingMode() == SpacingMode.LENGTH || path.spacingMode() == SpacingMode.FIXED;
                    default -> false;
                };
        return length ? Measure.PIXELS : setting.measure();
    }

    static void path(Form form, Field<Modifier> all) {
        SettingRows.node(
                        form,
                        "Path",
                        null,
                        node -> !PathNodes.behind(form.editor().shown(), node).isEmpty(),
                        Form.part(all, Modifier::target, Modifier::withTarget))
                .tip("A path, or a slot for whichever path it shows");
    }

    /** A row for each listed bone after the first, and one that adds a bone. */
    static void bones(Form form, NodeId id, Field<Modifier> all) {
        Editor editor = form.editor();
        List<NodeId> bones = BoneChains.driven(editor.shown(), id);
        for (int i = BoneChains.isList(all.get()) ? 1 : bones.size(); i <= bones.size(); i++) {
            int place = i;
            boolean adds = place == bones.size();
            SettingRows.node(
                    form,
                    adds ? "Add bone" : "Bone " + (place + 1),
                    "None",
                    Node::isBone,
                    Form.part(
                            all,
                            modifier -> adds ? Ref.EMPTY : Ref.to(bones.get(place)),
                            (modifier, chosen) -> with(modifier, bones, place, chosen)));
        }
    }

    /** A bone that is listed already moves to the place. */
    private static Modifier with(Modifier modifier, List<NodeId> bones, int place, Ref chosen) {
        List<NodeId> changed = new ArrayList<>(bones);
        NodeId bone = chosen.id();
        if (bone != null && changed.remove(bone)) {
            changed.add(Math.min(place, changed.size()), bone);
        } else {
            changed.subList(place, Math.min(place + 1, changed.size())).clear();
            changed.addAll(place, bone == null ? List.of() : List.of(bone));
        }
        return changed.equals(bones) ? modifier : BoneChains.listing(modifier, changed);
    }
}
