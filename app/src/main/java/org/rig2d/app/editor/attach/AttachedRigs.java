package org.rig2d.app.editor.attach;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.play.Pose;
import org.rig2d.importers.FolderTextures;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;

/** Loads the rigs that bones name, and attaches them to the instance that the viewport shows. */
final class AttachedRigs {
    /** {@code fault} says why there is no instance. */
    private record Loaded(
            String file, long modified, @Nullable RigInstance instance, String fault) {}

    private final Editor editor;
    private final Map<NodeId, Loaded> byBone = new HashMap<>();
    private @Nullable RigInstance host;

    /** The setup pose has no instance to attach to, so this one, with no modifiers, stands in. */
    private @Nullable RigInstance still;

    private @Nullable RigAsset stillOf;

    AttachedRigs(Editor editor) {
        this.editor = editor;
        editor.opened().listen(byBone::clear);
    }

    /** The editor's pose, carrying the rigs. */
    Pose pose() {
        Document document = editor.shown();
        List<Node> bones = Lists.filter(document.nodes(), AttachNote::isOn);
        if (bones.isEmpty()) {
            if (host != null) {
                host.unequip();
                host = null;
                byBone.clear();
            }
            return editor.pose();
        }
        RigInstance carrier =
                editor.playback().runsModifiers() ? editor.playback().instance() : still();
        host = carrier;
        byBone.entrySet().removeIf(entry -> {
            Node bone = document.find(entry.getKey());
            boolean gone = bone == null || !AttachNote.of(bone).file().equals(entry.getValue().file);
            return gone && detached(entry.getValue());
        });
        for (Node bone : bones) {
            AttachNote note = AttachNote.of(bone);
            RigInstance rider = loaded(bone).instance;
            if (rider != null) {
                int beside = document.indexOf(note.besideIn(document, bone).id());
                carrier.attach(rider, document.indexOf(bone.id()), beside, !note.behind(), note.offset());
            }
        }
        return carrier.pose();
    }

    private static boolean detached(Loaded loaded) {
        if (loaded.instance != null) {
            loaded.instance.detach();
        }
        return true;
    }

    private RigInstance still() {
        RigAsset asset = editor.isolation().asset();
        if (still == null || stillOf != asset) {
            Document plain = asset.document()
                    .mapNodes(node -> node.withModifier(null)
                            .withRagdoll(null)
                            .withMachine(null)
                            .withAnimator(null));
            still = asset.recompiled(plain, editor.art()).instantiateStopped();
            stillOf = asset;
        }
        return still;
    }

    /** Why a bone's rig is not shown; empty if it is. */
    String fault(Node bone) {
        return AttachNote.isOn(bone) ? loaded(bone).fault : "";
    }

    private Loaded loaded(Node bone) {
        String file = AttachNote.of(bone).file();
        Loaded known = byBone.get(bone.id());
        if (known == null || !known.file.equals(file)) {
            if (known != null) {
                detached(known);
            }
            try {
                known = new Loaded(
                        file, modified(file), load(editor.art().folder().resolve(file)), "");
            } catch (RigException | InvalidPathException broken) {
                known = new Loaded(file, modified(file), null, Objects.toString(broken.getMessage(), ""));
            }
            byBone.put(bone.id(), known);
        }
        return known;
    }

    static RigInstance load(Path file) {
        return RigAsset.of(Triangulation.of(RigFormat.load(file).document()), FolderTextures.beside(file))
                .instantiate();
    }

    private long modified(String file) {
        try {
            return editor.art().folder().resolve(file).toFile().lastModified();
        } catch (InvalidPathException impossible) {
            return 0;
        }
    }

    /** Has a rig that was saved since it was loaded be loaded again. */
    void poll() {
        if (byBone.values().removeIf(loaded -> loaded.modified != modified(loaded.file) && detached(loaded))) {
            still = null;
            editor.changed().fire();
        }
    }
}
