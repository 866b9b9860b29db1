package org.rig2d.importers.internal.art;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.text.DiskPaths;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.RigBuilder;

/** Makes a node of each group and a polygon of each layer, with the middle of the canvas at the origin. */
public final class ArtNodes {
    /** Overlaps are looked for at about this many pixels of a layer. */
    private static final int PROBES = 4096;

    private final Artwork art;
    private final Map<NodeId, List<String>> slots = new LinkedHashMap<>();
    private final RigBuilder rig;
    private final String file;
    private final Vec2 origin;
    private final boolean liveMasks;

    private ArtNodes(Artwork art, RigBuilder rig, String file, Vec2 origin, boolean liveMasks) {
        this.liveMasks = liveMasks;
        this.art = art;
        this.rig = rig;
        this.file = file;
        this.origin = origin;
    }

    public static Document build(
            Artwork art, Path source, boolean paperRemoved, boolean liveMasks, String cut, RigBuilder rig) {
        String file = DiskPaths.spelt(source.toAbsolutePath().normalize());
        // Pixel art keeps the corners of its pixels on the rig's own grid.
        Vec2 origin = art.pixelArt()
                ? new Vec2(art.width() >> 1, art.height() >> 1)
                : new Vec2(art.width() / 2f, art.height() / 2f);
        ArtNodes nodes = new ArtNodes(art, rig, file, origin, liveMasks);
        nodes.addAll(art.layers(), rig.root(), "", BlendMode.NORMAL);
        art.flipbook().addTo(rig, nodes.slots);
        Document document = rig.document();
        if (Shapes.art(document).isEmpty()) {
            rig.warn("no layer has any pixels");
        }
        List<String> layers = document.nodes().stream()
                .skip(1)
                .map(node -> LayerNote.of(node).path())
                .toList();
        CanvasNote canvas = new CanvasNote(
                file, new Vec2(art.width(), art.height()), origin, art.loose(), paperRemoved, liveMasks, layers);
        FrameNote frames = FrameNote.of(cut, document);
        return (liveMasks ? LiveMasks.made(document) : document).with(frames.on(canvas.on(document.root())));
    }

    private void addAll(List<ArtLayer> layers, NodeId parent, String path, BlendMode inherited) {
        ImportNames paths = new ImportNames("#", false);
        for (int first = 0; first < layers.size(); ) {
            int end = first + 1;
            while (end < layers.size() && layers.get(end).clipped()) {
                end++;
            }
            ArtLayer base = layers.get(first);
            List<ArtLayer> stack = layers.subList(first, end);
            boolean blendsAsOne =
                    stack.size() > 1 && base.isolated() && base.look().blend() != BlendMode.NORMAL;
            if (blendsAsOne && base.pixels() != null) {
                rig.warn("clipped layers that share the blend mode of their base are merged into it, for", base.name());
                stack = Clipping.merged(base, stack.subList(1, stack.size()));
            } else if (blendsAsOne) {
                rig.warn("layers clipped to a group with a blend mode do not take on that mode", base.name());
            }
            NodeId under = add(base, ArtLayer.Look.PLAIN, parent, path + paths.claim(base.name()), inherited);
            // A live mask hides with its base, but knows nothing of its opacity; baking is the other way round. A base
            // with no pixels can be no mask.
            boolean live = liveMasks && !base.box().isEmpty();
            ArtLayer.Look through = new ArtLayer.Look(
                    live || base.look().visible(), live ? base.look().opacity() : 1, BlendMode.NORMAL);
            for (ArtLayer layer : stack.subList(1, stack.size())) {
                NodeId clipped = add(layer, through, parent, path + paths.claim(layer.name()), inherited);
                if (!base.box().isEmpty()) {
                    rig.put(LiveMasks.noting(rig.node(clipped), under));
                }
            }
            if (stack.size() > 1 && !live) {
                // The images are already kept, but nobody has seen their pixels yet.
                Clipping.bake(base, stack.subList(1, stack.size()));
            }
            first = end;
        }
    }

    private NodeId add(ArtLayer layer, ArtLayer.Look base, NodeId parent, String path, BlendMode inherited) {
        Patch pixels = layer.pixels();
        String name = !layer.name().isBlank() ? layer.name() : layer.children() == null ? "Layer" : "Group";
        BlendMode blend = layer.look().blend() == BlendMode.NORMAL
                ? inherited
                : layer.look().blend();
        ArtLayer.Look look = new ArtLayer.Look(
                layer.look().visible() && base.visible(), layer.look().opacity() * base.opacity(), blend);
        Node node = rig.add(parent, name).withVisible(look.visible()).withTint(new Rgba(1, 1, 1, look.opacity()));
        if (pixels != null) {
            String texture = rig.image(name, pixels.bitmap());
            if (layer.file() != null) {
                rig.cameFrom(texture, layer.file());
            }
            node = node.withPolygon(Polygon.of(texture)
                            .withBlendMode(blend)
                            .withFilter(art.pixelArt() ? TextureFilter.NEAREST : TextureFilter.LINEAR))
                    .withTransform(Transform.at(
                            inUnits(pixels.box().centre().minus(origin), Polygon.DEFAULT_PIXELS_PER_UNIT), 0));
        }
        Box box = pixels == null ? Box.EMPTY : pixels.box();
        rig.put(new LayerNote(file, path, layer.id(), layer.children() != null, box, look, false).on(node));
        if (layer.children() != null) {
            List<String> shown = art.flipbook().slots().get(layer);
            if (shown == null) {
                warnOfFlattening(layer, name);
            } else {
                slots.put(node.id(), shown);
            }
            addAll(layer.children(), node.id(), path + "/", blend);
        }
        return node.id();
    }

    /** A step on the canvas, where y is down, as a step in the world. */
    public static Vec2 inUnits(Vec2 pixels, float pixelsPerUnit) {
        return new Vec2(pixels.x() / pixelsPerUnit, -pixels.y() / pixelsPerUnit);
    }

    /** A painting program flattens a group before it lays it down, which polygons can't do. */
    private void warnOfFlattening(ArtLayer group, String name) {
        List<ArtLayer> shown =
                group.below().stream().filter(layer -> layer.look().visible()).toList();
        boolean actsAsOne = group.look().opacity() < 1 || group.look().blend() != BlendMode.NORMAL;
        for (int i = 0; i < shown.size(); i++) {
            ArtLayer layer = shown.get(i);
            List<ArtLayer> under = shown.subList(Math.max(0, i - 64), i);
            if (actsAsOne
                    && anywhere(layer, (x, y) -> under.stream().anyMatch(other -> other.alpha(x, y) > 0) ? 1 : 0)) {
                rig.warn(
                        "a group's opacity and blend mode act on each of its layers alone, which shows where they overlap",
                        name);
            }
            boolean blends =
                    group.isolated() && !layer.clipped() && layer.look().blend() != BlendMode.NORMAL;
            if (blends && anywhere(layer, (x, y) -> under.stream().allMatch(other -> other.alpha(x, y) < 1) ? 1 : 0)) {
                rig.warn("these layers now also blend with what is behind their group", layer.name());
            }
        }
    }

    private static boolean anywhere(ArtLayer layer, Coverage test) {
        Box box = layer.box();
        int step = 1 + (int) Math.sqrt((double) box.area() / PROBES);
        for (int y = box.top(); y < box.bottom(); y += step) {
            for (int x = box.left(); x < box.right(); x += step) {
                if (layer.alpha(x, y) > 0 && test.at(x, y) > 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
