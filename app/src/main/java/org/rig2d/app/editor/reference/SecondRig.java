package org.rig2d.app.editor.reference;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.core.Bounds;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.core.play.Pose;
import org.rig2d.importers.FolderTextures;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;

/** Another rig, which plays one of its clips to the playhead's time. */
final class SecondRig implements ReferenceContent {
    private record Played(ReferenceNote note, RigInstance instance, double time) {}

    private final RigAsset asset;
    private final Bounds bounds;
    private final Map<String, Played> byNote = new HashMap<>();

    /** Its textures get whole paths, so that the open rig's store finds them and takes none for its own. */
    SecondRig(Path file, ArtStore art) {
        FolderTextures textures = FolderTextures.beside(file);
        Document document = Triangulation.of(RigFormat.load(file).document()).mapNodes(node -> {
            Polygon polygon = node.polygon();
            Path found = node.texture().isEmpty() ? null : textures.fileOf(node.texture());
            return polygon == null || found == null
                    ? node
                    : node.withPolygon(polygon.withTexture(DiskPaths.spelt(found.toAbsolutePath())));
        });
        asset = RigAsset.of(document, art.preload(document));
        bounds = boundsOf(asset);
    }

    /** Of the setup pose, or a unit's worth if it draws nothing. */
    static Bounds boundsOf(RigAsset asset) {
        return Objects.requireNonNullElse(asset.setupPose().bounds(), new Bounds(-0.5f, 0, 0.5f, 1));
    }

    List<String> clips() {
        return asset.document().animator().clipNames();
    }

    String usualClip() {
        String started = asset.document().animator().autoplay();
        return clips().contains(started) || clips().isEmpty() ? started : clips().get(0);
    }

    /** As the open rig, it is played from 0, so scrubbing shows what playing shows. It keeps its travel. */
    Pose at(ReferenceNote note, double seconds) {
        double time = Math.max(0, seconds);
        Played last = byNote.get(note.id());
        if (last == null || !last.note.equals(note) || time < last.time) {
            RigInstance fresh = asset.instantiateStopped();
            fresh.setPlacement(note.placement());
            fresh.setTint(1, 1, 1, note.opacity());
            fresh.player().setRootMotion(null);
            if (clips().contains(note.clip())) {
                fresh.player().play(note.clip());
            }
            last = new Played(note, fresh, 0);
        }
        last.instance.update(
                Math.min(time, 2 * Footage.LONGEST_SECONDS) - Math.min(last.time, 2 * Footage.LONGEST_SECONDS));
        byNote.put(note.id(), new Played(note, last.instance, time));
        return last.instance.pose();
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public String summary() {
        return "A rig with " + Plurals.count(clips().size(), "clip");
    }
}
