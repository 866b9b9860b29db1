package org.rig2d.export.internal.gltf;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.SeenArt;
import org.rig2d.export.internal.atlas.Atlas;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.FixedDrawOrder.Card;
import org.rig2d.export.internal.bake.RecordedPose;

/** Writes a rig as binary glTF: flat in the xy plane, facing +z, with each polygon a little in front of the one behind it. */
public final class GlbScene {
    private static final float LEAST_DEPTH_STEP = 0.001f;

    /** As a share of the rig's size. A larger rig is seen from further off, where a depth buffer is coarser. */
    private static final float DEPTH_STEP = 1 / 4000f;

    private final ExportJob job;
    private final BakedRig rig;
    private final GlbFile file = new GlbFile();
    private final GlbChannels channels;
    private final GlbMaterials materials;
    private final GlbNodes skeleton;
    private final ArrayNode roots;
    private final Map<Integer, GlbMesh> surfaces = new HashMap<>();

    private GlbScene(ExportJob job, Atlas atlas) {
        this.job = job;
        rig = new BakedRig(
                job, atlas.document(), job.clips(), false, job.progress().between(0.2, 0.6));
        channels = new GlbChannels(rig);
        materials = new GlbMaterials(file, atlas.pages());
        file.json().put("scene", 0);
        roots = file.add("scenes").json().put("name", job.name()).putArray("nodes");
        skeleton = new GlbNodes(file, rig, channels, root(job.name() + " rig"));
    }

    public static void write(ExportJob job) {
        GlbScene scene =
                new GlbScene(job, Atlas.pack(job, leftOut(job), job.progress().between(0, 0.2)));
        for (int node = 0; node < scene.rig.document().nodes().size(); node++) {
            if (!scene.rig.still().isDormant(node)) {
                scene.skeleton.nodeOf(node);
            }
        }
        List<Card> cards =
                scene.rig.stacking().cards().stream().filter(scene::isSeen).toList();
        Bounds size = new SeenArt(job.document()).add(job.asset().setupPose()).bounds();
        float step = Math.max(LEAST_DEPTH_STEP, size == null ? 0 : DEPTH_STEP * Math.max(size.width(), size.height()));
        for (int place = 0; place < cards.size(); place++) {
            job.progress().report(0.6 + 0.4 * place / cards.size(), "Writing meshes");
            scene.add(cards.get(place), place * step, step);
        }
        scene.channels.write(scene.file, scene.skeleton.top().index());
        GlbNames.untangle(scene.file.json());
        job.output().add(job.name() + ".glb", scene.file.bytes());
    }

    /** A glTF file has only the polygons that show in its clips. */
    public static Set<NodeId> leftOut(ExportJob job) {
        return SeenArt.missedBy(job, job.document(), job.clips(), job.progress());
    }

    private boolean isSeen(Card card) {
        return !rig.still().isDormant(card.node())
                && rig.mesh(card.node()).geometry().triangles.length > 0
                && rig.ever(shows(card));
    }

    private Predicate<RecordedPose> shows(Card card) {
        return moment ->
                rig.stacking().shows(card, moment) && moment.color(card.node()).a() > 0;
    }

    private void add(Card card, float depth, float step) {
        Predicate<RecordedPose> shows = shows(card);
        String own = rig.document().nodes().get(card.node()).name();
        String name = card.copy() == 0 ? own : own + " " + (card.copy() + 1);
        GlbMesh surface = surfaces.computeIfAbsent(card.node(), node -> new GlbMesh(file, rig, channels, node));
        GlbFile.Entry holder = surface.isSkinned()
                ? root(name + " mesh")
                : skeleton.child(skeleton.nodeOf(card.node()), name + " mesh");
        Polygon polygon = rig.mesh(card.node()).polygon();
        Rgba color = colorOf(card.node(), shows);
        List<GlbMesh.Coat> coats =
                new ArrayList<>(List.of(new GlbMesh.Coat(materials.of(polygon, color, false), depth, 0)));
        if (color.a() >= GlbMaterials.SOLID) {
            // In front, so that the blended coat can't paint solid pixels again, over translucent art drawn before it.
            coats.add(new GlbMesh.Coat(materials.of(polygon, color, true), depth + step / 3, step / 3));
        }
        surface.attach(holder, name, coats, channels);
        boolean hides = rig.ever(shows.negate());
        if (surface.isSkinned()) {
            // A skinned mesh ignores its own node's transform, so it can be hidden only through its joints.
            GlbNodes joints = hides ? skeleton.shadow(name) : skeleton;
            surface.bind(holder, joints);
            holder = joints.top();
        }
        if (hides) {
            channels.apply(channels.visibility(shows), holder);
        }
    }

    /** The colour that the polygon has where it is most opaque. */
    private Rgba colorOf(int index, Predicate<RecordedPose> shows) {
        Node node = rig.document().nodes().get(index);
        Polygon polygon = rig.mesh(index).polygon();
        List<Rgba> colors = rig.moments().stream()
                .filter(shows)
                .map(moment -> moment.color(index))
                .distinct()
                .toList();
        if (colors.size() > 1) {
            job.warn(node, "glTF can't animate colour, so %s will keep one, and be hidden where the alpha is 0");
        }
        if (polygon.blendMode() != BlendMode.NORMAL) {
            job.warn(node, "glTF has no blend modes, so %s will be drawn normally");
        }
        return colors.stream().reduce((a, b) -> b.a() > a.a() ? b : a).orElseThrow();
    }

    private GlbFile.Entry root(String name) {
        GlbFile.Entry node = file.add("nodes");
        node.json().put("name", name);
        roots.add(node.index());
        return node;
    }
}
