package org.rig2d.app.editor.attach;

import java.util.Locale;
import java.util.Objects;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.storage.NotedFiles;
import org.rig2d.core.Affine;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;

/**
 * The editor's note of a rig to preview on a bone.
 *
 * @param file from the rig's folder
 * @param beside the id of the node whose art it lies next to; any other text means the bone
 */
@With
record AttachNote(String file, String beside, boolean behind, Vec2 position, float angle, float scale) {
    static final AttachNote NONE = new AttachNote("", "", false, Vec2.ZERO, 0, 1);

    private static final String KEY = NotedFiles.ATTACHED;

    static AttachNote of(Node bone) {
        Extras note = bone.editor().table(KEY);
        return new AttachNote(
                note.text("file", ""),
                note.text("beside", ""),
                note.flag("behind", false),
                new Vec2(number(note, "x", 0), number(note, "y", 0)),
                number(note, "angle", 0),
                number(note, "scale", 1));
    }

    private static float number(Extras note, String key, float usual) {
        float number = (float) note.number(key, usual);
        return Float.isFinite(number) ? number : usual;
    }

    static boolean isOn(Node node) {
        return !node.editor().table(KEY).text("file", "").isEmpty();
    }

    Node putOn(Node bone) {
        @Nullable
        Extras note = file.isEmpty()
                ? null
                : Extras.EMPTY
                        .with("file", file)
                        .with("beside", beside)
                        .with("behind", behind)
                        .with("x", position.x())
                        .with("y", position.y())
                        .with("angle", angle)
                        .with("scale", scale);
        return bone.withEditor(bone.editor().with(KEY, note));
    }

    Node besideIn(Document document, Node bone) {
        return Objects.requireNonNullElse(document.find(new NodeId(beside)), bone);
    }

    Affine offset() {
        return new Transform(position, angle, new Vec2(scale, scale), 0).matrix();
    }

    /** The call by which a game does the same. */
    String code(Document document, Node bone) {
        Affine m = offset();
        return String.format(
                Locale.ROOT,
                "hero.attach(other, %s, %s, %b, new Affine(%.4ff, %.4ff, %.4ff, %.4ff, %.4ff, %.4ff));",
                lookUp(document, bone),
                lookUp(document, besideIn(document, bone)),
                !behind,
                m.a(),
                m.b(),
                m.c(),
                m.d(),
                m.x(),
                m.y());
    }

    /** The node's name, or its path if that name would find another. */
    static String nameOf(Document document, Node node) {
        boolean unique =
                !node.name().contains("/") && document.named(node.name()).id().equals(node.id());
        return unique ? node.name() : document.path(node.id());
    }

    private static String lookUp(Document document, Node node) {
        return "hero.node(\"" + nameOf(document, node).replace("\\", "\\\\").replace("\"", "\\\"") + "\")";
    }
}
