package org.rig2d.app.editor.areas;

import java.util.EnumSet;
import java.util.Objects;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.ui.ComponentRows;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.Shapes;

/** Hit boxes: their tool, their fitting, their overlay and their section of the inspector. */
public final class AreasFeature implements Feature {
    private static final String FIT = "area.fit";

    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        Setting<Boolean> shown = editor.setting(false);
        AreaTool tool = new AreaTool(editor, shown);
        bench.group(Command.Menu.RIG, "extras")
                .add(FIT, AreaFitting.TITLE, () -> {
                    new AreaFitting(editor, tool.shape.get(), tool.tag.get()).run();
                    shown.set(true);
                })
                .needs(() -> !Shapes.art(editor.document()).isEmpty(), "Add a picture first");
        bench.add(Command.toggle("view.areas", "Hit boxes", shown).in(Command.Menu.VIEW, "show"));
        bench.add(new ToolEntry(
                "area",
                "Hit box",
                ComponentTypes.AREA.icon(),
                "Shift+A",
                EnumSet.allOf(Workspace.class),
                tool,
                form -> {
                    form.segments("", Area.Shape.values(), tool.shape);
                    form.text("Tag", tool.tag);
                    form.buttons("", FIT);
                }));
        bench.toolbox().addOverlay(new AreaOverlay(bench, tool, shown));
        bench.add(new InspectorSection(ComponentTypes.AREA.title(), 25, AreaEdits::isArea, AreasFeature::section));
    }

    private static void section(Form form, NodeId id) {
        Editor editor = form.editor();
        form.choice(
                "Shape",
                Area.Shape.values(),
                editor.field(
                        "Set shape",
                        document -> shapeOf(document, id),
                        (document, shape) ->
                                AreaEdits.convert(document, editor.asset().setupPose(), id, shape)));
        ComponentRows<Area> rows = ComponentRows.of(form, id, ComponentTypes.AREA);
        rows.add("size").visibleWhen(() -> shapeOf(editor.shown(), id) != Area.Shape.POLYGON);
        rows.add("tag");
        form.buttons("", FIT).visibleWhen(() -> !editor.isAnimating());
    }

    private static Area.Shape shapeOf(Document document, NodeId id) {
        return Objects.requireNonNullElse(document.node(id).component(Area.class), Area.POLYGON)
                .shape();
    }
}
