package org.rig2d.export.internal;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.internal.tree.MaskEdits;

/**
 * Finds the polygons that nothing in a rig ever shows, such as a hidden layer of a PSD, and takes them out. It judges from
 * the document alone and errs toward keeping: any child of a slot counts as shown, since a game may pick it by name.
 */
public final class UnshownArt {
    private static final int MOST_NAMES = 40;

    /** A track or a step of a tween, and whether it can make its property show something. */
    private record Change(NodeId node, Property property, boolean reveals) {}

    private UnshownArt() {}

    /** The polygons with a texture that are hidden, or of alpha 0, whatever the rig's clips and tweens do, and mask nothing. */
    public static List<Node> of(Document document) {
        Set<Change> changes = changes(document);
        Set<NodeId> masking = MaskEdits.all(document).stream()
                .filter(mask -> !MaskEdits.of(mask).art().isEmpty())
                .flatMap(mask -> Stream.ofNullable(
                        document.resolve(mask.id(), MaskEdits.of(mask).art())))
                .flatMap(art -> document.subtree(art.id()).stream())
                .map(Node::id)
                .collect(Collectors.toSet());
        Set<NodeId> hidden = new HashSet<>();
        for (Node node : document.nodes()) {
            if (hidden.contains(node.parent())
                    || (!node.visible() && !changes.contains(new Change(node.id(), Property.VISIBLE, true)))
                    || (node.tint().a() <= 0 && !changes.contains(new Change(node.id(), Property.TINT, true)))) {
                hidden.add(node.id());
            }
        }
        return Shapes.art(document).stream()
                .filter(node -> !node.texture().isEmpty() && !masking.contains(node.id()))
                .filter(node -> hidden.contains(node.id())
                        || (Objects.requireNonNull(node.polygon()).color().a() <= 0
                                && !changes.contains(new Change(node.id(), Property.COLOR, true))))
                .toList();
    }

    /** Those that a job's options leave out. */
    public static Set<NodeId> dropped(ExportJob job) {
        return job.options().dropUnshown()
                ? of(job.document()).stream().map(Node::id).collect(Collectors.toSet())
                : Set.of();
    }

    /** Names the art in a warning, which says whether it is left out. */
    public static void list(ExportJob job) {
        List<Node> art = of(job.document());
        if (!art.isEmpty()) {
            String pattern = job.options().dropUnshown()
                    ? "art that no key, slot or outfit shows is left out: %s"
                    : "art that no key, slot or outfit shows is in the atlas: %s; unless the game shows it, leave it out with --drop-unshown or 'Drop hidden'";
            String names = ExportJob.listed(Lists.map(art, Node::name), MOST_NAMES);
            job.output().warn(new Warning(art.get(0).id(), pattern.formatted(names)));
        }
    }

    /** The nodes stay, so every path still leads somewhere. A polygon that a link or a key needs loses only its texture. */
    public static Document without(Document document, Set<NodeId> art, TextureSizes sizes) {
        Set<NodeId> needed = new HashSet<>();
        changes(document).stream()
                .filter(change -> TrackProperties.componentOf(change.property()).equals("polygon"))
                .forEach(change -> needed.add(change.node()));
        for (Node node : Shapes.art(document)) {
            Mesh mesh = node.mesh();
            Node source = mesh != null && mesh.isLinked() ? document.resolve(node.id(), mesh.link()) : null;
            if (source != null) {
                needed.add(source.id());
            }
        }
        return document.mapNodes(node -> {
            Polygon polygon = node.polygon();
            if (polygon == null || !art.contains(node.id())) {
                return node;
            }
            return node.withPolygon(
                    needed.contains(node.id())
                            ? polygon.withMesh(polygon.meshOrQuad(sizes)).withTexture("")
                            : null);
        });
    }

    /** The nodes that a track or a tween changes. */
    public static Set<NodeId> keyed(Document document) {
        return changes(document).stream().map(Change::node).collect(Collectors.toSet());
    }

    private static Set<Change> changes(Document document) {
        Set<Change> changes = new HashSet<>();
        for (Node holder : document.nodes()) {
            Animator animator = holder.animator();
            if (animator == null) {
                continue;
            }
            animator.clips().stream().flatMap(clip -> clip.tracks().stream()).forEach(track -> {
                boolean reveals = track.keys().stream().anyMatch(key -> reveals(key.value()));
                targets(document, holder, track.target())
                        .forEach(node -> changes.add(new Change(node.id(), track.property(), reveals)));
            });
            animator.tweens().stream().flatMap(tween -> tween.steps().stream()).forEach(step -> {
                if (step instanceof TweenStep.Change change) {
                    targets(document, holder, change.target())
                            .forEach(node -> changes.add(new Change(node.id(), change.property(), true)));
                }
            });
        }
        return changes;
    }

    /** Whether a value of {@code visible} is on, or a colour has some alpha. */
    private static boolean reveals(Value value) {
        Floats numbers = value.numbers();
        return value instanceof Value.Flag flag
                ? flag.on()
                : numbers.isEmpty() || numbers.size() == 3 || numbers.get(numbers.size() - 1) != 0;
    }

    /** The node that a target names, and the one that a bone map pairs it with. */
    public static Stream<Node> targets(Document document, Node holder, Ref target) {
        Animator animator = Objects.requireNonNull(holder.animator());
        NodeId root = Objects.requireNonNullElse(document.resolve(holder.id(), animator.root()), holder)
                .id();
        BoneMap map = animator.retarget();
        return Stream.concat(
                        Stream.of(target),
                        Stream.ofNullable(map == null ? null : map.bones().get(target.path())))
                .flatMap(ref -> Stream.ofNullable(document.resolve(root, ref)));
    }
}
