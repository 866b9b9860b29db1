package org.rig2d.export.internal.spine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.rig.CompiledMask;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.tree.MaskEdits;
import org.rig2d.core.internal.tree.MeshLinks;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.UnshownArt;
import org.rig2d.export.internal.bake.MaskCuts;
import org.rig2d.polygon.Meshing;

/** Spine clips only to shapes, so a mask made of one picture, or of a slot's pictures, becomes the outline of each. */
final class ArtMasks {
    private ArtMasks() {}

    /** {@code packed} has the nodes of the job's document. Other masks stay as they are. */
    static Document outlined(ExportJob job, Document packed) {
        Document work = packed;
        CompiledRig rig = PoseBuffer.of(job.asset().setupPose()).rig();
        for (Node node : MaskEdits.all(packed)) {
            Mask mask = MaskEdits.of(node);
            Node top = mask.art().isEmpty() ? null : packed.resolve(node.id(), mask.art());
            if (top == null
                    || mask.inverted()
                    || !mask.until().isEmpty()
                    || !node.visible()
                    || UnshownArt.keyed(packed).contains(node.id())) {
                continue;
            }
            Set<NodeId> pictures = new HashSet<>();
            List<Ref> clipped = new ArrayList<>();
            for (int mesh = 0; mesh < rig.meshCount(); mesh++) {
                for (CompiledMask over : rig.masks().over(mesh)) {
                    if (rig.node(over.node).id().equals(node.id())) {
                        clipped.add(Ref.to(rig.node(rig.mesh(mesh).node()).id()));
                        IntStream.of(over.art)
                                .forEach(each -> pictures.add(
                                        rig.node(rig.mesh(each).node()).id()));
                    }
                }
            }
            List<Node> art =
                    Lists.filter(packed.subtree(top.id()), each -> pictures.contains(each.id()) && Shapes.isArt(each));
            List<Document> traced = Lists.map(art, each -> traced(job, each));
            if ((art.size() == 1
                            || (top.slot() != null
                                    && art.stream().allMatch(each -> top.id().equals(each.parent()))))
                    && IntStream.range(0, art.size())
                            .allMatch(i -> traced.get(i).node(art.get(i).id()).mesh() != null)) {
                Mask shape = Mask.DEFAULT.withClips(clipped);
                work = work.with(node.withComponent(Mask.class, null));
                for (int i = 0; i < art.size(); i++) {
                    work = withOutline(work, traced.get(i), art.get(i).id(), node.name(), shape);
                }
                job.warn(
                        node,
                        "Spine clips only to shapes, so the masks %s will cut hard, where their art is half opaque");
            }
        }
        return work;
    }

    private static Document traced(ExportJob job, Node art) {
        Document own = MeshLinks.cutAll(job.document(), art.id());
        try {
            return Meshing.trace(own, art.id(), job.textures(), MaskCuts.OUTLINE);
        } catch (RigException untraceable) {
            return own;
        }
    }

    /** With a mask below the art that has its traced mesh and deform keys. */
    private static Document withOutline(Document document, Document traced, NodeId art, String name, Mask mask) {
        NodeId id = document.newId(name);
        Polygon polygon = Objects.requireNonNull(traced.node(art).polygon()).withTexture("");
        List<Clip> clips = Lists.map(document.animator().clips(), clip -> {
            Track keys = traced.animator().clip(clip.name()).findTrack(art, Property.DEFORM);
            return keys == null
                    ? clip
                    : clip.withTracks(Stream.concat(clip.tracks().stream(), Stream.of(keys.withTarget(Ref.to(id))))
                            .toList());
        });
        return document.with(Node.of(id, name, art).withPolygon(polygon).withComponent(Mask.class, mask))
                .withAnimator(document.animator().withClips(clips));
    }
}
