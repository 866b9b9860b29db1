package org.rig2d.runtime.format;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.runtime.internal.files.AssetRef;
import org.rig2d.runtime.internal.files.FileLocator;
import org.rig2d.runtime.internal.files.FilePaths;
import org.rig2d.runtime.internal.files.FolderFiles;
import org.rig2d.runtime.internal.toml.ReadLog;

/** Rewrites a document's file paths for another folder. */
final class Rebasing {
    private final Path from;
    private final Path to;
    private final FileLocator locator;

    Rebasing(Path fromFile, Path toFile) {
        from = DiskPaths.real(FolderFiles.folderOf(fromFile));
        to = DiskPaths.real(FolderFiles.folderOf(toFile));
        locator = new FileLocator(new FolderFiles(from, false), new ReadLog());
    }

    Document apply(Document document) {
        return from.equals(to) ? document : SoundPaths.mapped(document.mapNodes(this::node), this::path);
    }

    private Node node(Node node) {
        Node changed = node;
        Polygon polygon = node.polygon();
        if (polygon != null) {
            Mesh mesh = polygon.mesh();
            changed = changed.withPolygon(polygon.withTexture(path(polygon.texture()))
                    .withMesh(mesh == null ? null : mesh.withOrigin(origin(mesh.origin()))));
        }
        MachineSetup setup = node.machine();
        if (setup != null) {
            changed = changed.withMachine(setup.withMachine(
                    setup.machine().withOrigin(origin(setup.machine().origin()))));
        }
        Animator animator = node.animator();
        return animator == null ? changed : changed.withAnimator(animator(animator));
    }

    private Animator animator(Animator animator) {
        BoneMap map = animator.retarget();
        return animator.withLibraryOrigin(origin(animator.libraryOrigin()))
                .withClips(animator.clips().stream()
                        .map(clip -> clip.withOrigin(origin(clip.origin())))
                        .toList())
                .withSequences(animator.sequences().stream()
                        .map(sequence -> sequence.withOrigin(origin(sequence.origin())))
                        .toList())
                .withRetarget(
                        map == null
                                ? null
                                : map.withOrigin(origin(map.origin()))
                                        .withProfile(map.profile()
                                                .withOrigin(origin(map.profile().origin()))));
    }

    private String origin(String origin) {
        AssetRef ref = AssetRef.of(origin);
        return ref.file().isEmpty()
                ? origin
                : new AssetRef(path(locator.locate(ref.file(), "")), ref.entry()).toString();
    }

    private String path(String path) {
        if (path.isEmpty() || FilePaths.isAbsolute(path) || path.startsWith(FileLocator.ID_SCHEME)) {
            return path;
        }
        try {
            return DiskPaths.spelt(to, from.resolve(path).normalize());
        } catch (InvalidPathException impossible) {
            return path;
        }
    }
}
