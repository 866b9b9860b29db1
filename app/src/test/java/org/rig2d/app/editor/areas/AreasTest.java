package org.rig2d.app.editor.areas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.export.Export;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.runtime.AreaQuery;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.studio.check.RigChecker;

/** Hit boxes in the editor, and a shape among the tools for art. */
class AreasTest extends HeadlessEditor {
    /** Two bones along x, and a plank of 4 by 1 on the first. */
    private void openPlank() {
        NodeId root = new NodeId("rig");
        NodeId upper = new NodeId("upper");
        open(Document.of(List.of(
                Node.of(root, "rig", null),
                Node.of(upper, "Upper_L", root).asBone(Bone.of(at(1, 0), 0, 2)),
                Node.of(new NodeId("plank"), "plank", upper)
                        .withPolygon(Polygon.of("").withMesh(Mesh.of(Floats.of(0, -0.5f, 4, -0.5f, 4, 0.5f, 0, 0.5f)))),
                Node.of(new NodeId("lower"), "Lower_L", upper).asBone(Bone.of(at(2, 0), 0, 2)))));
    }

    private void take(Area.Shape shape) {
        run("tool.area");
        ((AreaTool) toolbox.tool()).shape.set(shape);
    }

    private Node selected() {
        return editor.selection().primary();
    }

    private boolean isHit(double x, double y) {
        return new AreaQuery().point((float) x, (float) y).find(editor.asset().instantiateStopped()) > 0;
    }

    private void drawRing() {
        take(Area.Shape.POLYGON);
        List.of(at(1, 1), at(5, 1), at(5, -1), at(1, -1)).forEach(this::click);
        oneStep("Add hit box", () -> click(at(1, 1)));
    }

    @Test
    void aRectangleIsDrawnOnTheBoneUnderItSizedMovedAndKeyed() {
        openPlank();
        take(Area.Shape.RECTANGLE);
        oneStep("Add hit box", () -> drag(at(2, -0.25), at(4, 0.75)));
        assertEquals(id("Upper_L"), selected().parent());
        oneStep("Size hit box", () -> drag(at(4, 0.25), at(6, 0.25)));
        assertNear(at(4, 1), selected().component(Area.class).size());
        assertNear(at(4, 0.25), head("Box_Upper_L"));
        oneStep("Move hit box", () -> drag(at(5, 0.75), at(5, 1.75)));
        assertTrue(isHit(5.9, 1.7) && !isHit(5.9, 0.7));
        editor.workspace().set(Workspace.ANIMATE);
        seek(10);
        drag(at(4, 1.75), at(4, 2.25));
        assertNear(
                at(4, 2),
                track("Box_Upper_L", new Property("area2d/size"))
                        .keys()
                        .get(track("Box_Upper_L", new Property("area2d/size"))
                                        .keys()
                                        .size()
                                - 1)
                        .value()
                        .numbers()
                        .point(0));
        String text = RigFormat.write(document(), SaveStyle.SNAPSHOT);
        assertTrue(text.contains("format_version = 2"));
        assertEquals(
                selected().component(Area.class),
                RigFormat.parse(text).document().named("Box_Upper_L").component(Area.class));
    }

    @Test
    void aPolygonTakesPointsWeightsAndDeformKeysButIsNoArt() {
        openPlank();
        drawRing();
        NodeId box = selected().id();
        oneStep("Move points", () -> drag(at(5, 1), at(5, 2)));
        run("tool.points");
        oneStep("Add point", () -> click(at(3, -1), Held.CONTROL));
        assertEquals(5, selected().mesh().vertexCount());
        assertNear(at(3, -1), Floats.of(editor.pose().vertices(box)).point(3));
        oneStep("Delete points", toolbox.tool()::delete);
        oneStep("Bind", () -> run("mesh.bind"));
        assertEquals(2, selected().mesh().bones().size());
        assertFalse(selected().mesh().isTriangulated());
        run("tool.weights");
        editor.selection().set(List.of(box, id("Lower_L")));
        drag(at(1, 1), at(1, -1));
        editor.selection().set(box);
        editor.workspace().set(Workspace.ANIMATE);
        run("tool.points");
        drag(at(5, 2), at(6, 2));
        assertNotNull(track("Box_Upper_L", Property.DEFORM));
        assertEquals(1, editor.pose().drawn().length);
        assertEquals(
                List.of(),
                RigChecker.check(document(), editor.art()).stream()
                        .filter(problem -> box.equals(problem.node()))
                        .toList());
        for (ExportFormat format :
                List.of(ExportFormat.RUNTIME, ExportFormat.GLB, ExportFormat.BALAUR, ExportFormat.FRAMES)) {
            String warnings = Export.of(document(), editor.art(), "plank", ExportOptions.of(format), Progress.NONE)
                    .warnings()
                    .toString();
            assertEquals(format != ExportFormat.RUNTIME, warnings.contains("Box_Upper_L"), format + warnings);
        }
    }

    @Test
    void everyCommandAndToolCopesWithASelectedShape() {
        openPlank();
        drawRing();
        run("mesh.bind");
        Document start = document();
        NodeId box = selected().id();
        for (Workspace workspace : Workspace.values()) {
            for (Command command :
                    Lists.filter(bench.commands().all(), each -> !each.title().endsWith("…"))) {
                editor.open(start, editor.art(), null, true);
                editor.workspace().set(workspace);
                editor.symmetry().set(true);
                editor.selection().set(box);
                if (command.menu() == Command.Menu.FILE
                        || command.menu() == Command.Menu.HELP
                        || bench.commands().obstacle(command) != null) {
                    continue;
                }
                bench.commands().run(command.id());
                drag(at(5, 1), at(5.5, 1.5));
                click(at(3, 1), Held.CONTROL);
                drag(at(3, 0.75), at(3, 0.9));
                assertEquals(0, editor.notices().bugs(), () -> command.id() + notices());
                assertTrue(
                        document().nodes().stream()
                                .filter(Shapes::isShape)
                                .noneMatch(node -> node.mesh().isTriangulated()),
                        command.id());
            }
        }
    }

    @Test
    void aMirroredLimbHasItsHitBoxes() {
        openPlank();
        drawRing();
        run("mesh.bind");
        select("Lower_L");
        take(Area.Shape.CAPSULE);
        drag(at(3, 2), at(5, 4));
        select("Upper_L");
        run("mirror.twin");
        assertEquals(id("Lower_R"), document().named("Box_Lower_R").parent());
        assertTrue(document().named("Box_Upper_R").mesh().bones().stream()
                .anyMatch(skin -> skin.bone().is(id("Lower_R"))));
        assertTrue(isHit(-4.7, 3.7) && !isHit(-3.3, 3.7) && isHit(-4.9, -0.9));
    }

    @Test
    void aShapeIsChangedInPlace() {
        openPlank();
        drawRing();
        editor.edit(
                "Set shape",
                rig -> AreaEdits.convert(rig, editor.pose(), selected().id(), Area.Shape.CAPSULE));
        assertNull(selected().polygon());
        assertNear(at(4, 2), selected().component(Area.class).size());
        editor.edit(
                "Set shape",
                rig -> AreaEdits.convert(rig, editor.pose(), selected().id(), Area.Shape.POLYGON));
        assertTrue(Shapes.isShape(selected()) && isHit(4.8, 0) && !isHit(4.9, 0.9));
    }

    @Test
    void aRectangleFitsAPlank() {
        openPlank();
        take(Area.Shape.RECTANGLE);
        select("plank");
        oneStep(AreaFitting.TITLE, () -> run("area.fit"));
        assertEquals(id("plank"), selected().parent());
        assertEquals(0, selected().component(Area.class).size().distance(at(4, 1)), 0.1);
        assertEquals(0, head("Box_plank").distance(at(3, 0)), 0.03);
    }

    @Test
    void aWholeFigureIsCoveredBoneByBone() {
        openPip();
        editor.edit(
                "Delete",
                rig -> NodeEdits.delete(
                        rig,
                        rig.nodes().stream()
                                .filter(AreaEdits::isArea)
                                .map(Node::id)
                                .toList()));
        oneStep(AreaFitting.TITLE, () -> run("area.fit"));
        RigInstance pip = editor.asset().instantiateStopped();
        AreaQuery query = new AreaQuery();
        Bounds box = pip.bounds();
        int both = 0;
        int either = 0;
        for (int i = 0; i < 40 * 40; i++) {
            int row = i / 40;
            Vec2 point = at(box.minX() + box.width() * (i % 40) / 40, box.minY() + box.height() * row / 40);
            boolean art = pip.hit(point.x(), point.y(), editor.art(), 0.5f) != null;
            boolean area = query.point(point.x(), point.y()).find(pip) > 0;
            both += art && area ? 1 : 0;
            either += art || area ? 1 : 0;
        }
        assertTrue(both > 0.8 * either, both + " of " + either);
        Document fitted = document();
        bench.commands().run("area.fit");
        assertEquals(fitted, document());
    }
}
