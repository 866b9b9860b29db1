package org.rig2d.app.editor.attach;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.DiskPaths;

/** The preview of another rig on a bone: its command, and its section of the inspector. */
public final class AttachFeature implements Feature {
    private static final String TITLE = "Preview a rig on this bone";

    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        AttachedRigs rigs = new AttachedRigs(editor);
        bench.toolbox().showInstead(rigs::pose);
        bench.polling().listen(rigs::poll);
        bench.group(Command.Menu.RIG, "extras")
                .add(
                        "rig.previewAttached",
                        TITLE + "…",
                        () -> bench.dialogs().withFile(TITLE, List.of("toml"), file -> choose(editor, file)))
                .needs(() -> editor.selection().lastBone() != null, "Select a bone first");
        bench.add(new InspectorSection("Attached rig", 28, AttachNote::isOn, (form, id) -> section(form, id, rigs)));
    }

    private static void choose(Editor editor, Path file) {
        // A file that is no rig is refused here, with its cause.
        AttachedRigs.load(file);
        Path folder = editor.art().folder();
        Path whole = file.toAbsolutePath().normalize();
        String name = editor.file() == null ? DiskPaths.spelt(whole) : DiskPaths.spelt(folder, whole);
        NodeId bone = Objects.requireNonNull(editor.selection().lastBone()).id();
        editor.edit(
                "Preview a rig",
                rig -> rig.update(
                        bone, node -> AttachNote.of(node).withFile(name).putOn(node)));
    }

    private static void section(Form form, NodeId id, AttachedRigs rigs) {
        Editor editor = form.editor();
        form.note("File", () -> {
            Node bone = editor.shown().node(id);
            return rigs.fault(bone).isEmpty() ? AttachNote.of(bone).file() : rigs.fault(bone);
        });
        form.choice(
                        "Next to",
                        () -> editor.shown().nodes().stream()
                                .filter(node -> node.id().equals(id) || isPlace(editor.shown(), node))
                                .map(Node::id)
                                .toList(),
                        place -> editor.shown().contains(place)
                                ? editor.shown().node(place).name()
                                : "",
                        field(
                                editor,
                                id,
                                note -> note.besideIn(
                                                editor.shown(), editor.shown().node(id))
                                        .id(),
                                (note, place) -> note.withBeside(place.text())))
                .tip("The art that it is drawn just in front of, or behind");
        form.flag("Behind", field(editor, id, AttachNote::behind, AttachNote::withBehind));
        form.vector("Position", Unit.PIXELS, field(editor, id, AttachNote::position, AttachNote::withPosition));
        form.number("Angle", Unit.DEGREES, field(editor, id, AttachNote::angle, AttachNote::withAngle));
        form.number("Scale", Unit.PERCENT, field(editor, id, AttachNote::scale, AttachNote::withScale));
        form.button("", "Copy code", () -> {
                    Node bone = editor.document().node(id);
                    Clipboard.getSystemClipboard()
                            .setContent(Map.of(
                                    DataFormat.PLAIN_TEXT, AttachNote.of(bone).code(editor.document(), bone)));
                })
                .tip("The call by which a game attaches it like this");
        form.button("", "End preview", () -> editor.edit("End preview", rig -> rig.update(id, AttachNote.NONE::putOn)));
    }

    /** A slot stands for its children. */
    private static boolean isPlace(Document document, Node node) {
        Node parent = document.parent(node.id());
        return node.slot() != null || (Shapes.isArt(node) && (parent == null || parent.slot() == null));
    }

    private static <T> Field<T> field(
            Editor editor, NodeId id, Function<AttachNote, T> read, BiFunction<AttachNote, T, AttachNote> write) {
        return editor.field(
                "Move attached rig",
                id,
                node -> read.apply(AttachNote.of(node)),
                (node, value) -> write.apply(AttachNote.of(node), value).putOn(node));
    }
}
