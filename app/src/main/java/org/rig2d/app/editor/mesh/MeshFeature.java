package org.rig2d.app.editor.mesh;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.ui.Dock;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.internal.editing.EditablePolygon;

/** Meshes, weights, deforms and mirroring. */
public final class MeshFeature implements Feature {
    private static final float LEAST_BRUSH = 4;
    private static final float MOST_BRUSH = 300;

    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        ActivePolygon subject = new ActivePolygon(editor);
        WeightBrush brush = new WeightBrush(editor, subject);
        TraceTool tracing = new TraceTool(editor, subject);
        PointsTool points = new PointsTool(editor, subject);
        WeightsTool weights = new WeightsTool(editor, subject, brush);
        WeightCommands verbs = new WeightCommands(editor, subject, brush);
        BindCommand binding = new BindCommand(bench, tracing);
        MeshCommands meshes = new MeshCommands(bench, subject, tracing, binding);
        meshes.commands().forEach(bench::add);
        verbs.commands().forEach(bench::add);
        new MirrorCommands(editor, subject).commands().forEach(bench::add);
        bench.add(
                resize(editor, brush, "weights.smaller", "Smaller brush", 0.8f).key("Open Bracket"));
        bench.add(resize(editor, brush, "weights.larger", "Larger brush", 1.25f).key("Close Bracket"));
        Set<Workspace> setup = EnumSet.of(Workspace.SETUP);
        bench.add(new ToolEntry(
                "trace", "Trace", "mdi2v-vector-polygon", "W", setup, tracing, form -> traceOptions(form, tracing)));
        bench.add(new ToolEntry(
                "points",
                "Points",
                "mdi2v-vector-point",
                "P",
                EnumSet.allOf(Workspace.class),
                points,
                form -> pointOptions(form, points)));
        bench.add(new ToolEntry(
                "polygons",
                "Polygons",
                "mdi2v-vector-triangle",
                "Y",
                setup,
                new PolygonsTool(editor, subject),
                form -> form.buttons("", "mesh.retriangulate", "mesh.refine")));
        bench.add(new ToolEntry("uv", "UV", "mdi2c-checkerboard", "U", setup, new UvTool(editor, subject), form -> {}));
        bench.add(new ToolEntry(
                "weights",
                "Weights",
                "mdi2b-brush",
                "G",
                setup,
                weights,
                form -> brushOptions(form, subject, brush, weights)));
        bench.add(new ToolEntry(
                "parts",
                "Parts",
                "mdi2p-puzzle-outline",
                "Shift+G",
                setup,
                new PartsTool(editor, binding),
                form -> form.buttons("", "mesh.bind")));
        bench.add(new Dock(
                "weights",
                "Weights",
                Dock.Place.RIGHT_LOWER,
                setup,
                () -> new WeightsDock(bench, subject, brush, verbs).view()));
        weights.activated().listen(() -> bench.reveal("weights"));
        bench.add(new InspectorSection(
                "Mesh", 32, node -> node.polygon() != null, (form, polygon) -> section(form, polygon)));
        bench.suggest(meshes::suggestion);
    }

    private static Command resize(Editor editor, WeightBrush brush, String id, String title, float factor) {
        return Command.of(
                        id,
                        title,
                        () -> brush.size.set(Math.max(LEAST_BRUSH, Math.min(MOST_BRUSH, brush.size.get() * factor))))
                .in(Command.Menu.MESH, "Weights>")
                .needs(() -> !editor.isAnimating(), "Weights are painted in Setup");
    }

    private static void traceOptions(Form form, TraceTool tracing) {
        Field<MeshSettings> field = tracing.field();
        BooleanSupplier byHand = () -> field.get().tolerance() != null;
        form.segments("", TraceTool.Scope.values(), tracing.scope);
        form.buttons("", "mesh.trace");
        form.slider("Density", 0, 1, Unit.PERCENT, Form.part(field, MeshSettings::density, MeshSettings::withDensity));
        form.flag(
                        "Automatic outline",
                        Form.part(
                                field,
                                settings -> settings.tolerance() == null,
                                (settings, on) -> on
                                        ? MeshSettings.DEFAULT.withDensity(settings.density())
                                        : settings.withTolerance(3f)
                                                .withThreshold(0.05f)
                                                .withMargin(1f)))
                .tip("Each picture decides its own threshold, tolerance and margin");
        form.slider(
                        "Tolerance",
                        0,
                        40,
                        Unit.PLAIN,
                        Form.part(
                                field,
                                settings -> Objects.requireNonNullElse(settings.tolerance(), 0f),
                                MeshSettings::withTolerance))
                .visibleWhen(byHand)
                .tip("How many pixels the outline may stand off the art, to save points");
        form.slider(
                        "Threshold",
                        0,
                        1,
                        Unit.PERCENT,
                        Form.part(
                                field,
                                settings -> Objects.requireNonNullElse(settings.threshold(), 0f),
                                MeshSettings::withThreshold))
                .visibleWhen(byHand)
                .tip("The least opacity of a pixel that is kept");
        form.slider(
                        "Margin",
                        0,
                        20,
                        Unit.PLAIN,
                        Form.part(
                                field,
                                settings -> Objects.requireNonNullElse(settings.margin(), 0f),
                                MeshSettings::withMargin))
                .visibleWhen(byHand)
                .tip("Pixels of padding round the outline");
        form.count("Specks", Form.part(field, MeshSettings::minIsland, MeshSettings::withMinIsland))
                .visibleWhen(byHand)
                .tip("Islands of fewer pixels are left out");
        form.note("", tracing::summary);
    }

    private static void pointOptions(Form form, PointsTool points) {
        Editor editor = form.editor();
        form.segments("", PointsTool.Drag.values(), points.mode);
        form.flag("Soft selection", points.soft).tip("Points near the picked ones follow a drag in part");
        form.slider("Radius", 0.02f, 6, Unit.PIXELS, points.radius).visibleWhen(points.soft::get);
        form.flag("Stretch the art", points.stretch)
                .visibleWhen(() -> !editor.isAnimating())
                .tip("On, the picture is pulled along. Off, the points slide over it");
        form.buttons("", "mesh.resetShape").visibleWhen(() -> !editor.isAnimating() && points.stretch.get());
        form.buttons("", "mesh.resetDeform").visibleWhen(editor::isAnimating);
    }

    private static void brushOptions(Form form, ActivePolygon subject, WeightBrush brush, WeightsTool tool) {
        Editor editor = form.editor();
        form.choice(
                        "Bone",
                        () -> editor.shown().nodes().stream()
                                .filter(Node::isBone)
                                .map(Node::id)
                                .toList(),
                        bone -> editor.shown().contains(bone)
                                ? editor.shown().node(bone).name()
                                : "",
                        Field.of(() -> Objects.requireNonNull(brush.bone()), brush::choose))
                .visibleWhen(() -> brush.bone() != null);
        form.segments("", WeightBrush.Mode.values(), brush.mode);
        form.flag("All bones", brush.allBones).tip("Shows every bone in its colour, instead of one as a heat map");
        form.slider("Bend", (float) -Math.PI, (float) Math.PI, Unit.DEGREES, tool.bend())
                .visibleWhen(() -> brush.bone() != null && !subject.polygons().isEmpty())
                .tip("Turns the bone in a test pose, which is thrown away afterwards");
        form.slider("Size", LEAST_BRUSH, MOST_BRUSH, Unit.COUNT, brush.size);
        form.slider("Strength", 0.01f, 1, Unit.PERCENT, brush.strength);
        form.slider("Falloff", 0, 1, Unit.PERCENT, brush.falloff);
        form.slider("Value", 0, 1, Unit.PLAIN, brush.value).visibleWhen(() -> brush.mode.get() == WeightBrush.Mode.SET);
        form.flag("Normalize", brush.normalize)
                .tip("The other bones make up the rest, so that each point's weights sum to 1");
    }

    private static void section(Form form, NodeId polygon) {
        Editor editor = form.editor();
        form.note("Points", () -> summary(editor.shown(), polygon));
        boolean isShape = Shapes.isShape(editor.shown().node(polygon));
        form.buttons("", isShape ? "tool.points" : "mesh.trace", "mesh.bind").visibleWhen(() -> !editor.isAnimating());
        form.button(
                        "Deform",
                        "Reset",
                        () -> DeformDrag.reset(
                                editor,
                                editor.selection().art().stream()
                                        .collect(Collectors.toMap(
                                                id -> id, id -> Ints.EMPTY, (some, same) -> some, LinkedHashMap::new))))
                .keyable(DeformDrag.channel(editor, polygon).node(), Property.DEFORM)
                .visibleWhen(editor::isAnimating)
                .tip("Drag points with the Points tool to deform");
    }

    private static String summary(Document document, NodeId polygon) {
        Node owner = EditablePolygon.ownerOf(document, document.node(polygon));
        Mesh mesh = owner == null ? null : owner.mesh();
        if (owner == null || mesh == null) {
            return "No mesh yet";
        }
        List<NodeId> bones = WeightEdits.bones(document, polygon);
        return mesh.vertexCount()
                + (owner.id().equals(polygon) ? "" : ", from " + owner.name())
                + (bones.isEmpty()
                        ? ", no weights"
                        : ", on "
                                + (bones.size() == 1
                                        ? document.node(bones.get(0)).name()
                                        : bones.size() + " bones"));
    }
}
