package org.rig2d.app.editor.paths;

import java.util.EnumSet;
import java.util.Objects;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.ui.ComponentRows;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.polygon.internal.editing.PathEdits;

/** The pen, and the paths that it draws. */
public final class PathFeature implements Feature {
    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        Setting<Boolean> shown = editor.remembered("view.paths", true);
        bench.add(Command.toggle("view.paths", "Paths", shown).in(Command.Menu.VIEW, "show"));
        bench.toolbox().addOverlay(new PathOverlay(bench, shown));

        bench.group(Command.Menu.RIG, "Paths>")
                .add("path.reverse", "Reverse path", () -> reverse(editor))
                .needs(
                        () -> editor.selection().primary() != null
                                && PathNodes.isPath(Objects.requireNonNull(
                                        editor.selection().primary())),
                        "Select a path first");
        bench.add(new ToolEntry(
                "pen",
                "Pen",
                "mdi2f-fountain-pen-tip",
                "Shift+N",
                EnumSet.allOf(Workspace.class),
                new PenTool(editor),
                form -> form.buttons("", "path.reverse", "mesh.bind").visibleWhen(() -> !editor.isAnimating())));
        bench.add(new InspectorSection(ComponentTypes.PATH.title(), -2, PathNodes::isPath, (form, id) -> {
            ComponentRows.of(form, id, ComponentTypes.PATH).addAll();
            form.note("Length", () -> {
                PosedPath path = PosedPath.of(editor.pose(), editor.shown().find(id));
                return path == null || path.line().segments() == 0
                        ? "None: it needs two points"
                        : Math.round(100 * path.line().length()) + " px, through "
                                + path.line().points() + " points";
            });
            form.buttons("", "tool.pen", "path.reverse");
        }));
    }

    private static void reverse(Editor editor) {
        Node path = Objects.requireNonNull(editor.selection().primary());
        editor.commit("Reverse path", PathEdits.reverse(editor.document(), path.id()));
    }
}
