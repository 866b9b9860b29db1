package org.rig2d.app.editor.deform;

import org.rig2d.app.editor.mesh.PosedMesh;
import org.rig2d.app.editor.mesh.SelectedMeshes;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Tool;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Node;

/** What the deforming tools share: they work on the selection's art, outline it, and let a click choose other art. */
abstract class DeformTool implements Tool {
    static final float REACH = 9;

    final Editor editor;

    DeformTool(Editor editor) {
        this.editor = editor;
    }

    /** The hint while there is art to work on. */
    abstract String use();

    abstract Gesture press(Pointer press, JoinedArt art);

    abstract void draw(Sketch sketch, JoinedArt art);

    @Override
    public final String hint() {
        return SelectedMeshes.of(editor).isEmpty()
                ? SelectedMeshes.whyNone(editor) + " · click art to choose it"
                : use();
    }

    @Override
    public final Gesture press(Pointer press) {
        if (editor.playback().isPlaying()) {
            editor.playback().setPlaying(false);
        }
        JoinedArt art = new JoinedArt(editor);
        return art.isEmpty() ? refusing(SelectedMeshes.whyNone(editor), press) : press(press, art);
    }

    @Override
    public final void draw(Sketch sketch) {
        JoinedArt art = new JoinedArt(editor);
        if (!art.isEmpty()) {
            for (PosedMesh mesh : art.selected.meshes()) {
                sketch.lines(mesh.points(), mesh.border(), Sketch.faded(Sketch.ACCENT, 0.45f), 1);
            }
            draw(sketch, art);
        }
    }

    /** Their handles would take presses that are meant for the art. */
    @Override
    public boolean showsOverlays() {
        return false;
    }

    @Override
    public boolean showsBones() {
        return false;
    }

    /** A drag that only says why it does nothing. A click chooses art. */
    final Gesture refusing(String why, Pointer press) {
        return new Gesture() {
            @Override
            public void release(Pointer pointer) {
                editor.notices().tell(why + ".");
            }
        }.orClick(() -> choose(press));
    }

    /** Selects the part under a click: a layer's group, which keeps a fill with its line art. Shift adds it. */
    final void choose(Pointer click) {
        Picking.art(editor, click.at()).stream().findFirst().ifPresent(spot -> {
            Node group = editor.shown().parent(spot.polygon().id());
            NodeId part = group == null || group.parent() == null || group.isBone()
                    ? spot.polygon().id()
                    : group.id();
            if (click.shift()) {
                editor.selection().toggle(part);
            } else {
                editor.selection().set(part);
            }
        });
    }
}
