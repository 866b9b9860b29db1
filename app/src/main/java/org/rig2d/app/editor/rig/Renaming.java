package org.rig2d.app.editor.rig;

import java.util.List;
import org.rig2d.app.editor.dialogs.Dialogs;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.tool.BoneOverlay;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.text.UniqueNames;

/** Renames many nodes at once: by a pattern, or bones after their art. */
public final class Renaming {
    private final Editor editor;
    private final SetupEdits rigging;

    public Renaming(Editor editor) {
        this.editor = editor;
        rigging = new SetupEdits(editor);
    }

    /** Asks for a pattern, and renames the selection in the order that it was picked. */
    public void ask(Dialogs dialogs) {
        List<Node> nodes = editor.selection().nodes();
        String title = "Rename " + nodes.size() + " nodes";
        String pattern =
                dialogs.askText(title, "Tail_#  numbers them\n*_L  adds to each name\n_R>_L  replaces text", "*");
        if (pattern == null) {
            return;
        }
        Document work = editor.document();
        for (int i = 0; i < nodes.size(); i++) {
            Node node = nodes.get(i);
            String name = named(UniqueNames.required("node", pattern), node.name(), i + 1);
            // A twin that is selected too has a turn of its own.
            boolean alone =
                    editor.selection().ids().containsAll(rigging.withTwins(editor.document(), List.of(node.id())));
            work = alone ? NodeEdits.rename(work, node.id(), name) : rigging.rename(work, node.id(), name);
        }
        commit(title, work, "That leaves every name as it is");
    }

    /** Names the selected bones, or else those called "Bone", as they would be named if drawn now. One over no named part stays as it is. */
    void afterArt() {
        editor.workspace().set(Workspace.SETUP);
        editor.playback().testing().set(false);
        Document before = editor.document();
        List<Node> bones = before.bones(before.root().id()).stream()
                .filter(bone -> editor.selection().bones().isEmpty()
                        ? BoneNaming.isPlain(bone.name())
                        : editor.selection().contains(bone.id()))
                .toList();
        Document work = before;
        for (Node bone : bones) {
            Document unnamed = work.update(bone.id(), node -> node.withName("?"));
            Node parent = work.parent(bone.id());
            String name = parent == null
                    ? null
                    : new BoneNaming(editor)
                            .ofPart(
                                    unnamed,
                                    parent,
                                    editor.pose().world(bone.id()).origin(),
                                    BoneOverlay.tip(editor.pose(), bone));
            work = name == null ? work : NodeEdits.rename(work, bone.id(), name);
        }
        commit(
                "Name bones",
                work,
                bones.isEmpty()
                        ? "Every bone has a name; select those to name anew"
                        : "The layers under these bones give no other names");
    }

    private void commit(String step, Document renamed, String otherwise) {
        if (renamed.equals(editor.document())) {
            editor.notices().tell(otherwise);
        } else {
            editor.commit(step, renamed);
        }
    }

    /** A plain name is numbered, ahead of any side that it ends in. */
    private static String named(String pattern, String old, int number) {
        int arrow = pattern.indexOf('>');
        if (arrow > 0) {
            return old.replace(pattern.substring(0, arrow), pattern.substring(arrow + 1));
        }
        String full = pattern.contains("#") || pattern.contains("*")
                ? pattern
                : pattern.replaceFirst("([_.][LRlr])?$", "_#$1");
        return full.replace("#", String.valueOf(number)).replace("*", old);
    }
}
