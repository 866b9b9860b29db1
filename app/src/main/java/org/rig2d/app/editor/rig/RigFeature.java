package org.rig2d.app.editor.rig;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.command.CommandGroup;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Isolation;
import org.rig2d.app.editor.model.NodeNotes;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.tool.BoneOverlay;
import org.rig2d.app.editor.tool.Palette;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Suggestion;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Slot;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.polygon.Axis;
import org.rig2d.polygon.Symmetry;
import org.rig2d.polygon.internal.editing.Sides;

/** Selecting and placing nodes, and drawing bones. */
public final class RigFeature implements Feature {
    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        SetupEdits rigging = new SetupEdits(editor);
        Setting<Gizmo.Axes> axes = editor.setting(Gizmo.Axes.WORLD);
        Setting<Boolean> snaps = editor.setting(false);
        for (Gizmo.Mode mode : Gizmo.Mode.values()) {
            String icon = List.of("mdi2c-cursor-move", "mdi2r-rotate-right", "mdi2r-resize")
                    .get(mode.ordinal());
            bench.add(new ToolEntry(
                    mode.name().toLowerCase(Locale.ROOT),
                    Form.titleOf(mode),
                    icon,
                    List.of("V", "C", "X").get(mode.ordinal()),
                    EnumSet.allOf(Workspace.class),
                    new TransformTool(editor, rigging, mode, axes, snaps),
                    form -> {
                        if (mode == Gizmo.Mode.MOVE) {
                            form.segments("Axes", Gizmo.Axes.values(), axes);
                        }
                        form.flag("Snap", snaps).tip("To 10 pixels, 15° and tenths of scale");
                        form.flag("Keep children", rigging.keepChildren())
                                .visibleWhen(() -> !editor.posing().isActive())
                                .tip("Move a bone and leave the bones below it in place");
                        form.flag("Keep art", rigging.keepArt())
                                .visibleWhen(() -> !editor.posing().isActive())
                                .tip("Move a bone and leave its art in place");
                        form.flag("Auto-key", editor.posing().autoKey())
                                .visibleWhen(editor::isAnimating)
                                .tip("Key every change at the playhead; off, press K");
                    }));
        }
        bench.add(new ToolEntry(
                "bone",
                "Draw bones",
                "mdi2b-bone",
                "N",
                EnumSet.of(Workspace.SETUP),
                new BoneTool(editor, rigging),
                form -> {
                    form.flag("Symmetry", editor.symmetry()).tip("Draw each bone's twin on the other side too");
                    form.note("", () -> {
                        Node parent = editor.selection().lastBone();
                        return parent == null ? "New chain or limb" : "Child of " + parent.name();
                    });
                }));
        new NodeCommands(bench, rigging).install();
        CommandGroup modes = bench.group(Command.Menu.RIG, "modes");
        modes.toggle("rig.testPose", "Test pose", editor.playback().testing())
                .key("T")
                .icon("mdi2h-human-handsup")
                .needs(() -> !editor.isAnimating(), "A test pose is for Setup");
        modes.toggle("rig.symmetry", "Live symmetry", editor.symmetry())
                .key("M")
                .icon("mdi2f-flip-horizontal");
        modes.toggle("rig.keepChildren", "Keep children in place", rigging.keepChildren());
        modes.toggle("rig.keepArt", "Keep art in place", rigging.keepArt());
        Isolation isolation = editor.isolation();
        bench.group(Command.Menu.VIEW, "show")
                .add("view.isolate", "Isolate", () -> {
                    if (isolation.isOn()) {
                        isolation.end();
                    } else {
                        isolation.start();
                    }
                })
                .key("Shift+H")
                .icon("mdi2i-image-filter-center-focus")
                .checked(isolation::isOn)
                .needs(() -> isolation.isOn() || !editor.selection().isEmpty(), "Select the part to show alone");
        new NodeSections(bench, rigging).install();
        bench.toolbox().skeleton().colour(bone -> colourOf(editor, bone));
        bench.toolbox().addOverlay(sketch -> drawMirror(editor, sketch));
        bench.suggest(() -> suggestion(bench));
    }

    /** The artist's colour for a bone, or else that of its side. */
    public static Rgba colourOf(Editor editor, Node bone) {
        Rgba own = NodeNotes.color(bone);
        if (own != null) {
            return own;
        }
        int side = Sides.of(bone.name());
        Palette palette = Palette.of(editor);
        return side < 0 ? palette.left() : side > 0 ? palette.right() : BoneOverlay.MIDDLE;
    }

    /** The field of what a slot shows. */
    public static Field<String> slotField(Editor editor, NodeId slot) {
        return editor.field(
                "Set slot",
                slot,
                node -> Objects.requireNonNull(node.slot()).active(),
                (node, name) -> node.withSlot(new Slot(name)));
    }

    private static void drawMirror(Editor editor, Sketch sketch) {
        if (editor.symmetry().get() && !editor.isAnimating()) {
            Affine mirror = Symmetry.of(editor.document(), Axis.X).mirror();
            Vec2 middle = mirror.origin().times(0.5);
            Vec2 along = Vec2.polar(3000 * sketch.pixel(), mirror.angle() / 2);
            sketch.line(middle.minus(along), middle.plus(along), Sketch.faded(Sketch.ACCENT, 0.5f), 1);
        }
    }

    private static @Nullable Suggestion suggestion(Workbench bench) {
        Editor editor = bench.editor();
        Document document = editor.document();
        ToolEntry tool = bench.currentTool();
        if (editor.isAnimating() || !document.animator().clips().isEmpty() || tool == null) {
            return null;
        }
        if (document.bones(document.root().id()).isEmpty()) {
            return Shapes.art(document).isEmpty() || tool.id().equals("bone")
                    ? null
                    : new Suggestion(
                            10,
                            "It needs bones.",
                            Stream.of("rig.autoRig", "tool.bone")
                                    .filter(bench.commands()::has)
                                    .toList());
        }
        return new Suggestion(100, "Ready to move?", List.of("view.animate", "rig.testPose"));
    }
}
