package org.rig2d.app.editor.files;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.storage.RigWriter;
import org.rig2d.app.storage.SourceFiles;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.runtime.internal.files.Backup;
import org.rig2d.runtime.internal.files.Backups;

/** One save: writes a rig with its new images, and then gives any of its undo steps the paths of the new place. */
final class Saving {
    private final ArtStore art;
    private final @Nullable Path from;
    private final Path to;
    private final Map<String, String> written = new HashMap<>();
    private final Map<String, String> placedSounds = new HashMap<>();
    private List<RigWriter.Replaced> replaced = List.of();
    private @Nullable String backupFault;

    /** {@code from} is null for a rig that has never been saved. */
    Saving(ArtStore art, @Nullable Path from, Path to) {
        this.art = art;
        this.from = from;
        this.to = to;
    }

    /** Returns the art as it is afterwards. */
    ArtStore write(Document document) {
        Document moved = relocate(document);
        Document saved = art.pending(moved).writeBeside(to, each -> {
            replaced = to.equals(from)
                    ? update(each)
                    : RigWriter.create(each, to, SourceFiles.of(from, document, art.folder()));
        });
        for (Node node : Shapes.art(document)) {
            if (art.isUnsaved(node.texture())) {
                written.put(node.texture(), saved.node(node.id()).texture());
            }
        }
        List<ClipEvent> before = eventsOf(moved);
        List<ClipEvent> after = eventsOf(saved);
        for (int i = 0; i < before.size(); i++) {
            EventSound was = before.get(i).sound();
            EventSound is = after.get(i).sound();
            if (was != null && is != null && !was.equals(is)) {
                placedSounds.put(was.file(), is.file());
            }
        }
        return movesAnything()
                ? art.movedTo(Documents.folderOf(to), written.keySet()).preload(saved)
                : art;
    }

    private static List<ClipEvent> eventsOf(Document document) {
        return document.nodes().stream()
                .flatMap(node -> Stream.ofNullable(node.animator()))
                .flatMap(animator -> animator.clips().stream())
                .flatMap(clip -> clip.events().stream())
                .toList();
    }

    /** A folder that takes no backups must not keep the artist from saving. */
    private List<RigWriter.Replaced> update(Document document) {
        try {
            return RigWriter.update(document, to, Backup.Cause.SAVED);
        } catch (Backups.NotKeptException refused) {
            List<RigWriter.Replaced> none = RigWriter.update(document, to, null);
            backupFault = refused.reason();
            return none;
        }
    }

    /** Names the files that it changed besides the open rig's own. */
    void tell(Notices notices) {
        if (backupFault != null) {
            notices.warn("Saved, but " + backupFault + ".");
        }
        for (RigWriter.Replaced each : replaced) {
            if (each.shared() || !to.equals(from)) {
                notices.tell("%s %s. The earlier version is in .rig2d-backups; see File ▸ Restore a backup."
                        .formatted(
                                each.file().getFileName(),
                                each.shared()
                                        ? "was saved too, which changes any other rig that uses it"
                                        : "was replaced"));
            }
        }
    }

    boolean movesAnything() {
        return !to.equals(from) || !written.isEmpty() || !placedSounds.isEmpty();
    }

    Document relocate(Document document) {
        Document moved = RigWriter.relocated(document, art.folder().resolve(to.getFileName()), to);
        return SoundPaths.mapped(moved, sound -> placedSounds.getOrDefault(sound, sound))
                .mapNodes(node -> {
                    String texture = document.node(node.id()).texture();
                    Polygon polygon = node.polygon();
                    return polygon != null && art.isUnsaved(texture)
                            ? node.withPolygon(polygon.withTexture(written.getOrDefault(texture, texture)))
                            : node;
                });
    }
}
