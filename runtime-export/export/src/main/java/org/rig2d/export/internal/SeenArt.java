package org.rig2d.export.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.rig.CompiledMask;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.play.Pose;
import org.rig2d.export.Progress;
import org.rig2d.studio.internal.recorder.ClipRecorder;

/** What poses really show: a polygon that is drawn with an alpha of 0, shrunk to nothing or masked away, leaves no mark. */
public final class SeenArt {
    private final Document document;
    private final BitSet seen = new BitSet();
    private @Nullable Bounds bounds;

    public SeenArt(Document document) {
        this.document = document;
    }

    /** The polygons that have no alpha or are not drawn, both with no clip and at every tick of these clips. */
    public static Set<NodeId> missedBy(ExportJob job, Document document, List<Clip> clips, Progress progress) {
        Set<NodeId> missed = Shapes.art(document).stream().map(Node::id).collect(Collectors.toCollection(HashSet::new));
        Stream.concat(Stream.of((Clip) null), clips.stream()).forEach(clip -> {
            ClipRecorder take = job.recorder(document, clip);
            take.play(ClipRecorder.ticksUntil(take.duration()), (pose, index) -> {
                progress.report(0, "Measuring " + take.nameOr(job.name()));
                Arrays.stream(pose.drawn())
                        .filter(node -> pose.color(node).a() > 0)
                        .forEach(
                                node -> missed.remove(document.nodes().get(node).id()));
            });
        });
        return missed;
    }

    /** Those of {@link #missedBy} that have no keys or children of their own, and so only follow their parents. */
    public static Set<NodeId> dormant(ExportJob job, Document document, List<Clip> clips, Progress progress) {
        Set<NodeId> dormant = missedBy(job, document, clips, progress);
        dormant.removeAll(UnshownArt.keyed(document));
        document.nodes().forEach(node -> dormant.remove(node.parent()));
        dormant.removeIf(id -> document.node(id).isBone());
        dormant.remove(document.root().id());
        for (Node node : document.nodes()) {
            Mesh mesh = node.mesh();
            Modifier modifier = node.modifier();
            if (mesh != null) {
                mesh.bones().forEach(joint -> dormant.remove(joint.bone().id()));
            }
            if (modifier != null) {
                dormant.remove(Objects.requireNonNullElse(document.resolve(node.id(), modifier.bone()), node)
                        .id());
            }
        }
        return dormant;
    }

    /** Takes in a pose of the document. */
    public SeenArt add(Pose pose) {
        PoseBuffer buffer = PoseBuffer.of(pose);
        for (int place = 0; place < buffer.drawCount(); place++) {
            int mesh = buffer.drawnMesh(place);
            int node = buffer.rig().mesh(mesh).node();
            Bounds own = pose.color(node).a() > 0 ? Bounds.around(pose.vertices(node)) : null;
            for (CompiledMask mask : buffer.rig().masks().over(mesh)) {
                own = own == null || mask.inverted || !buffer.isClipped(mesh, mask) ? own : within(own, buffer, mask);
            }
            if (own != null && own.width() > 0 && own.height() > 0) {
                seen.set(node);
                bounds = own.union(bounds);
            }
        }
        return this;
    }

    /** The part of a box that lies in the box round a mask, or null. */
    private static @Nullable Bounds within(Bounds box, PoseBuffer pose, CompiledMask mask) {
        IntStream nodes = mask.shape != null
                ? IntStream.of(mask.node)
                : IntStream.of(mask.art)
                        .map(mesh -> pose.rig().mesh(mesh).node())
                        .filter(pose::isOn);
        return nodes.mapToObj(node -> Objects.requireNonNull(Bounds.around(pose.vertices(node))))
                .reduce(Bounds::union)
                .filter(all -> all.minX() < box.maxX()
                        && box.minX() < all.maxX()
                        && all.minY() < box.maxY()
                        && box.minY() < all.maxY())
                .map(all -> new Bounds(
                        Math.max(all.minX(), box.minX()),
                        Math.max(all.minY(), box.minY()),
                        Math.min(all.maxX(), box.maxX()),
                        Math.min(all.maxY(), box.maxY())))
                .orElse(null);
    }

    public boolean includes(int node) {
        return seen.get(node);
    }

    /** The box around all that was seen, or null if nothing was. */
    public @Nullable Bounds bounds() {
        return bounds;
    }

    /** The document with no other polygons, so that art which is never seen does not set a picture's resolution. */
    public Document document() {
        return seen.isEmpty()
                ? document
                : document.mapNodes(node ->
                        !Shapes.isArt(node) || seen.get(document.indexOf(node.id())) ? node : node.withPolygon(null));
    }
}
