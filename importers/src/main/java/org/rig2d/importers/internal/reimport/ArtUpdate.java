package org.rig2d.importers.internal.reimport;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.tree.MaskEdits;
import org.rig2d.core.internal.tree.References;
import org.rig2d.importers.Imported;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.PixelArt;
import org.rig2d.importers.internal.art.ArtNodes;
import org.rig2d.importers.internal.art.Box;
import org.rig2d.importers.internal.art.CanvasNote;
import org.rig2d.importers.internal.art.LayerNote;
import org.rig2d.importers.internal.art.LiveMasks;
import org.rig2d.importers.internal.art.Patch;

/** Brings the nodes that were made from a file of art up to date with a fresh import of it. */
public final class ArtUpdate {
    private final Document before;
    private final Imported fresh;
    private final Textures current;
    private final NewImages images;
    private final List<Node> earlier;
    private final Node holder;
    private final CanvasNote canvas;
    private final CanvasNote freshCanvas;
    private final Set<String> deletedPaths;
    /** The node of the document for each fresh node that has one. */
    private final Map<NodeId, Node> matches;

    private final Set<NodeId> referred = new HashSet<>();
    private final List<Warning> warnings;
    private final boolean snaps;
    private Document document;

    /** {@code made} are the nodes that came from the file: the one that holds it, and those of its layers. */
    public ArtUpdate(Document before, List<Node> made, Imported fresh, Textures current) {
        this.before = before;
        this.fresh = fresh;
        this.current = current;
        document = before;
        snaps = PixelArt.isSnapped(before);
        images = new NewImages(before, current);
        warnings = new ArrayList<>(fresh.warnings());
        freshCanvas = CanvasNote.of(fresh.document().root());
        holder = made.stream().filter(CanvasNote::isOn).findFirst().orElse(before.root());
        earlier = Lists.filter(made, LayerNote::isOn);
        String file = earlier.isEmpty()
                ? CanvasNote.of(holder).file()
                : LayerNote.of(earlier.get(0)).file();
        canvas = made.contains(holder) && CanvasNote.isOn(holder)
                ? CanvasNote.of(holder)
                : new CanvasNote(
                        file, freshCanvas.size(), freshCanvas.origin(), freshCanvas.loose(), false, false, List.of());
        deletedPaths = new HashSet<>(canvas.layers());
        earlier.forEach(node -> deletedPaths.remove(LayerNote.of(node).path()));
        matches = LayerMatch.of(earlier, freshLayers(), deletedPaths);
        for (Node node : before.nodes()) {
            if (node.modifier() != null) {
                referred.add(node.modifier().bone().id());
                referred.add(node.modifier().target().id());
            }
        }
        References.tracks(before).forEach(track -> referred.add(track.target().id()));
    }

    public Imported run() {
        Map<NodeId, LayerShift> shifts = new LinkedHashMap<>();
        matches.forEach((id, old) -> {
            Patch pixels = pixels(fresh.document().node(id), old);
            Box box = LayerNote.of(old).box();
            if (pixels != null && old.polygon() != null && !box.isEmpty()) {
                shifts.put(id, LayerShift.between(box, current.get(old.polygon().texture()), pixels));
            }
        });
        // Resizing the canvas shifts every layer on it, and must not take the art away from its bones.
        LayerShift common = canvas.loose() || canvas.size().equals(freshCanvas.size())
                ? LayerShift.NONE
                : commonest(shifts.values());
        Vec2 origin = canvas.origin().plus(new Vec2(common.x(), common.y()));
        Map<String, List<Node>> copies = copies();
        removeGone(copies.keySet());
        for (Node layer : freshLayers()) {
            Node old = matches.get(layer.id());
            if (old != null) {
                document = document.with(updated(old, layer, shifts.get(layer.id()), common, origin));
                for (Node copy : copies.getOrDefault(placeOf(old), List.of())) {
                    document = document.with(updated(copy, layer, shifts.get(layer.id()), common, origin));
                }
            } else if (!deletedPaths.contains(LayerNote.of(layer).path())) {
                add(layer, origin);
            }
        }
        document = new Restacking(document, fresh.document(), matches, holder.id(), canvas.layers()).run();
        if (canvas.liveMasks()) {
            document = LiveMasks.updated(document, fresh.document(), matches);
        }
        if (!CanvasNote.isOn(holder) || CanvasNote.of(holder).file().equals(canvas.file())) {
            document = FrameClips.carried(document, fresh.document(), matches, holder.id());
            CanvasNote now = new CanvasNote(
                    canvas.file(),
                    freshCanvas.size(),
                    origin,
                    freshCanvas.loose(),
                    canvas.paperRemoved(),
                    canvas.liveMasks(),
                    freshCanvas.layers());
            document = document.update(holder.id(), now::on);
        }
        return images.with(document.equals(before) ? before : document, warnings);
    }

    /** For the earlier place of each layer that is still there, the further nodes that the user made of it. */
    private Map<String, List<Node>> copies() {
        Map<String, List<Node>> copies = new HashMap<>();
        matches.values().forEach(node -> copies.put(placeOf(node), new ArrayList<>()));
        Set<NodeId> matched = new HashSet<>(Lists.map(matches.values(), Node::id));
        for (Node node : earlier) {
            List<Node> same = copies.get(placeOf(node));
            if (same != null && !matched.contains(node.id())) {
                same.add(node);
            }
        }
        return copies;
    }

    /** A group that was merged into a layer of its name is no copy of that layer. */
    private static String placeOf(Node node) {
        return LayerNote.of(node).group() + " " + LayerNote.of(node).path();
    }

    private List<Node> freshLayers() {
        return Lists.filter(fresh.document().nodes(), LayerNote::isOn);
    }

    /** A loose picture has no place of its own, so it is centred on its old one. */
    private @Nullable Patch pixels(Node layer, @Nullable Node old) {
        Bitmap bitmap = layer.polygon() == null
                ? null
                : fresh.images().get(layer.polygon().texture());
        if (bitmap == null) {
            return null;
        }
        Box box = LayerNote.of(canvas.loose() && old != null ? old : layer).box();
        return new Patch(
                box.left() + (box.width() - bitmap.width()) / 2,
                box.top() + (box.height() - bitmap.height()) / 2,
                bitmap);
    }

    private static LayerShift commonest(Collection<LayerShift> shifts) {
        Map<LayerShift, Integer> votes = new LinkedHashMap<>();
        shifts.forEach(shift -> votes.merge(shift, 1, Integer::sum));
        return votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(LayerShift.NONE);
    }

    private Node updated(Node old, Node layer, @Nullable LayerShift shift, LayerShift common, Vec2 origin) {
        LayerNote was = LayerNote.of(old);
        LayerNote now = LayerNote.of(layer);
        Node node = withChangedLook(old, was, now);
        Polygon polygon = node.polygon();
        Polygon painted = layer.polygon();
        Patch pixels = pixels(layer, old);
        if (pixels == null || painted == null) {
            boolean erased = polygon != null && !was.box().isEmpty();
            if (erased && !was.removed()) {
                warn(old, "is now empty, so its polygon is hidden");
            }
            return now.with(was.file(), was.box().moved(common.x(), common.y()), erased)
                    .on(erased ? node.withVisible(false) : node);
        }
        if (polygon == null || shift == null) {
            return was.box().isEmpty()
                    ? withArt(node, layer, origin)
                    : now.with(was.file(), was.box(), false).on(node);
        }
        Box box = was.box().moved(shift.x(), shift.y());
        boolean isBare = isBare(old);
        Box frame = isBare ? pixels.box() : Repaint.frame(box, pixels.ink().isEmpty() ? box : pixels.ink());
        Patch framed = pixels.framed(frame);
        polygon = Repaint.reframed(polygon, box, frame);
        Bitmap shown = current.get(polygon.texture());
        if (shown == null
                || shown.width() != frame.width()
                || !Arrays.equals(shown.argb(), framed.bitmap().argb())) {
            polygon = polygon.withTexture(images.add(
                    painted.texture(),
                    framed.bitmap(),
                    frame.equals(pixels.box()) ? fresh.files().get(painted.texture()) : null));
            if (Repaint.overflows(polygon, framed)) {
                warn(old, Reimport.OVERFLOWS);
            }
        }
        boolean resized = canvas.loose() && pixels.box().area() != was.box().area();
        node = Repaint.moved(node, polygon, resized ? LayerShift.NONE : shift.minus(common), frame, isFree(old));
        Vec2 recentring = ArtNodes.inUnits(frame.centre().minus(box.centre()), polygon.pixelsPerUnit());
        return now.with(was.file(), frame, false)
                .on(node.withTransform(
                        node.transform().withPosition(node.transform().matrix().apply(recentring))));
    }

    /** Takes over what the artist changed in the file, and leaves what the user changed in the rig. */
    private static Node withChangedLook(Node old, LayerNote was, LayerNote now) {
        Node node = was.removed() || was.look().visible() != now.look().visible()
                ? old.withVisible(now.look().visible())
                : old;
        if (was.look().opacity() != now.look().opacity()) {
            Rgba tint = node.tint();
            node = node.withTint(
                    new Rgba(tint.r(), tint.g(), tint.b(), now.look().opacity()));
        }
        Polygon polygon = node.polygon();
        return polygon == null || was.look().blend() == now.look().blend()
                ? node
                : node.withPolygon(polygon.withBlendMode(now.look().blend()));
    }

    private void add(Node layer, Vec2 origin) {
        Node group = matches.get(layer.parent());
        NodeId parent = group == null ? holder.id() : group.id();
        ImportNames names = new ImportNames("_", false);
        document.children(parent).forEach(child -> names.claim(child.name()));
        Node node = Node.of(document.newId(layer.name()), names.claim(layer.name()), parent)
                .withVisible(layer.visible())
                .withTint(layer.tint());
        node = withArt(node, layer, origin);
        matches.put(layer.id(), node);
        document = document.with(node);
    }

    private Node withArt(Node node, Node layer, Vec2 origin) {
        LayerNote note = LayerNote.of(layer);
        Node noted = note.with(canvas.file(), note.box(), false).on(node);
        Polygon polygon = layer.polygon();
        return polygon == null
                ? noted
                : noted.withPolygon(polygon.withTexture(images.take(fresh, polygon.texture()))
                                .withPixelSnap(snaps))
                        .withTransform(Transform.at(
                                ArtNodes.inUnits(note.box().centre().minus(origin), polygon.pixelsPerUnit()), 0));
    }

    private void removeGone(Set<String> kept) {
        for (int i = earlier.size() - 1; i >= 0; i--) {
            Node old = earlier.get(i);
            LayerNote note = LayerNote.of(old);
            if (kept.contains(placeOf(old)) || note.removed()) {
                continue;
            }
            Node parent = document.parent(old.id());
            if (isBare(old) && parent != null && parent.slot() == null) {
                document = without(old.id());
            } else if (old.polygon() != null) {
                document =
                        document.with(note.with(note.file(), note.box(), true).on(old.withVisible(false)));
                warn(old, "has left the file; its polygon is hidden and keeps its mesh and keys");
            }
        }
    }

    /** A mask that is made of the node goes with it, and one that clips it lets go. */
    private Document without(NodeId layer) {
        List<NodeId> gone = new ArrayList<>(List.of(layer));
        for (Node mask : MaskEdits.all(document)) {
            if (layer.equals(MaskEdits.of(mask).art().id())
                    && document.children(mask.id()).isEmpty()) {
                gone.add(mask.id());
            }
        }
        return gone.size() > 1 || !MaskEdits.over(document, layer).isEmpty()
                ? NodeEdits.delete(document, gone)
                : document.withNodes(
                        Lists.filter(document.nodes(), node -> !node.id().equals(layer)));
    }

    /** Whether the node can move without changing what anything else means. */
    private boolean isFree(Node node) {
        return !node.isBone()
                && !referred.contains(node.id())
                && document.children(node.id()).isEmpty();
    }

    /** Whether no work has gone into the node beyond placing it. */
    private boolean isBare(Node node) {
        Node plain = Node.of(node.id(), node.name(), node.parent())
                .withPolygon(node.polygon())
                .withEditor(node.editor())
                .withTint(node.tint())
                .withVisible(node.visible())
                .withZIndex(node.zIndex())
                .withZRelative(node.zRelative())
                .withTransform(Transform.at(node.transform().position(), 0));
        return isFree(node) && node.mesh() == null && node.equals(plain);
    }

    private void warn(Node node, String what) {
        warnings.add(new Warning(node.id(), ImportNames.oneLine("layer '" + node.name() + "' " + what)));
    }
}
