package org.rig2d.export.internal.godot;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Bounds;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.SeenArt;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.FixedDrawOrder.Card;
import org.rig2d.export.internal.bake.MaskCuts;
import org.rig2d.export.internal.bake.PlainSkin;
import org.rig2d.export.internal.bake.RecordedPose;
import org.rig2d.export.internal.bake.SampledCurve;
import org.rig2d.export.internal.godot.SceneFile.SceneNode;
import org.rig2d.export.internal.godot.SceneMaterials.Coat;

/**
 * The polygons, back to front under one node. One that changes depth has a copy at each, since a {@code z_index} would mix it
 * with the rest of the game's scene.
 */
final class SceneArt {
    /** As many as fit Godot 3's polygon buffer at its default size. */
    private static final int MOST_VERTICES_IN_3 = 2000;

    /** How far a baked vertex may stray, as a share of the rig's height. */
    private static final float STRAY = 1 / 2000f;

    private static final String NEAREST_IN_3 = """
            [remap]

            importer="texture"
            type="StreamTexture"

            [params]

            flags/filter=false
            detect_3d=false
            """;

    private final ExportJob job;
    private final SceneFile file;
    private final BakedRig rig;
    private final SceneTracks tracks;
    private final SceneBones bones;
    private final SceneMaterials materials;
    private final LiveOutfits outfits;
    private final MaskCuts cuts;
    private final SceneNode holder;
    private final float tolerance;

    SceneArt(ExportJob job, SceneFile file, BakedRig rig, SceneTracks tracks, SceneBones bones, LiveOutfits outfits) {
        this.outfits = outfits;
        cuts = new MaskCuts(job, rig);
        this.job = job;
        this.file = file;
        this.rig = rig;
        this.tracks = tracks;
        this.bones = bones;
        materials = new SceneMaterials(file, rig, tracks);
        holder = file.root().child("Art", "Node2D");
        Bounds size = new SeenArt(job.document()).add(job.asset().setupPose()).bounds();
        tolerance = size == null ? SampledCurve.VERTEX_TOLERANCE : STRAY * size.height();
    }

    /** Those that ever show, back to front. */
    static List<Card> cardsOf(BakedRig rig) {
        return rig.stacking().cards().stream()
                .filter(card -> !rig.still().isDormant(card.node())
                        && rig.mesh(card.node()).geometry().triangles.length > 0
                        && rig.ever(moment -> rig.stacking().shows(card, moment)
                                && moment.color(card.node()).a() > 0))
                .toList();
    }

    void add(Card card) {
        Coat.of(rig.mesh(card.node()).polygon().blendMode()).forEach(coat -> add(card, coat));
    }

    private void add(Card card, Coat coat) {
        Node node = rig.document().nodes().get(card.node());
        CompiledMesh mesh = rig.mesh(card.node());
        PlainSkin skin = new PlainSkin(mesh, joint -> bones.bind(mesh, joint), rig.still());
        SceneNode parent = outfits.switches(node.id()) ? holder.child(node.name(), "Node2D") : holder;
        outfits.link(parent, node.id());
        Predicate<RecordedPose> shows = moment -> rig.stacking().shows(card, moment);
        int bone = bones.anchor(mesh.jointNodes()[mesh.geometry().influenceJoint[0]]);
        CutPolygon cut = new CutPolygon(rig, cuts, card.node(), bone, shows);
        SceneNode polygon = polygon(parent, node.name(), mesh, coat);
        polygon.put("skeleton", Literals.path(polygon.wayToRoot() + "Skeleton2D"));
        tracks.flag(polygon, "visible", shows.and(cut::isWhole));
        if (!cut.frames().isEmpty()) {
            addCut(polygon(parent, node.name() + " masked", mesh, coat), mesh, cut, bone);
            job.warn(
                    node,
                    "masks are baked into the outline of %s, so they have hard edges and don't fade between clips");
        }
        tracks.linear(polygon, "polygon", moment -> deformed(skin, moment), tolerance, file::points);
        if (!mesh.polygon().texture().isEmpty()) {
            polygon.put("uv", texels(mesh, skin.geometry().uvs));
        }
        polygon.put("polygons", file.triangles(skin.geometry().triangles))
                .put("bones", weights(mesh, skin.geometry()))
                .put("internal_vertex_count", mesh.source().internal());
        if (file.isGodot3() && skin.geometry().vertexCount > MOST_VERTICES_IN_3) {
            job.warn(node, "Godot 3 draws %s only if the project's canvas_polygon_buffer_size_kb is raised");
        }
    }

    private void addCut(SceneNode polygon, CompiledMesh mesh, CutPolygon cut, int bone) {
        SceneNode carrier = bones.boneOf(bone).bone().child("carrier", "RemoteTransform2D");
        carrier.put("remote_path", Literals.path(carrier.wayToRoot() + polygon.path()));
        tracks.flag(polygon, "visible", moment -> cut.frameAt(moment) >= 0);
        List<CutPolygon.Frame> frames = cut.frames();
        ToIntFunction<RecordedPose> shown = cut::frameAt;
        tracks.frames(
                polygon,
                "polygon",
                shown,
                i -> file.points(i < 0 ? new float[0] : frames.get(i).points()));
        if (!mesh.polygon().texture().isEmpty()) {
            tracks.frames(
                    polygon,
                    "uv",
                    shown,
                    i -> texels(mesh, i < 0 ? new float[0] : frames.get(i).uvs()));
        }
        tracks.frames(
                polygon,
                "polygons",
                shown,
                i -> file.loops(
                        i < 0
                                ? Stream.empty()
                                : frames.get(i).loops().stream()
                                        .map(loop -> loop.stream().mapToInt(corner -> corner))));
    }

    private SceneNode polygon(SceneNode parent, String name, CompiledMesh mesh, Coat coat) {
        SceneNode polygon = parent.child(name, "Polygon2D");
        String page = mesh.polygon().texture();
        materials.paint(polygon, mesh.node(), coat);

        if (!page.isEmpty()) {
            polygon.put("texture", file.texture(page));
            if (mesh.polygon().filter() == TextureFilter.NEAREST && file.isGodot3()) {
                job.output().addIfAbsent(page + ".import", NEAREST_IN_3.getBytes(StandardCharsets.UTF_8));
            } else if (mesh.polygon().filter() == TextureFilter.NEAREST) {
                polygon.put("texture_filter", 1);
            }
        }
        return polygon;
    }

    private static float[] deformed(PlainSkin skin, RecordedPose moment) {
        float[] points = skin.deform(moment);
        for (int i = 0; i < points.length; i++) {
            points[i] += skin.positions()[i];
        }
        return points;
    }

    private String texels(CompiledMesh mesh, float[] uvs) {
        ByteBuffer png = ByteBuffer.wrap(
                Objects.requireNonNull(job.output().files().get(mesh.polygon().texture())));
        int[] size = {png.getInt(16), png.getInt(20)};
        return file.vectors(IntStream.range(0, uvs.length)
                .mapToDouble(i -> uvs[i] * size[i % 2])
                .toArray());
    }

    private String weights(CompiledMesh mesh, MeshGeometry geometry) {
        Map<Integer, double[]> byJoint = new HashMap<>();
        Map<String, double[]> byBone = new LinkedHashMap<>();
        for (int joint : PlainSkin.usedJoints(mesh)) {
            byJoint.put(
                    joint,
                    byBone.computeIfAbsent(
                            bones.pathOf(bones.joint(mesh, joint)), first -> new double[geometry.vertexCount]));
        }
        for (int vertex = 0; vertex < geometry.vertexCount; vertex++) {
            for (int i = geometry.influenceStart[vertex]; i < geometry.influenceStart[vertex + 1]; i++) {
                Objects.requireNonNull(byJoint.get(geometry.influenceJoint[i]))[vertex] += geometry.influenceWeight[i];
            }
        }
        return Literals.list(byBone.entrySet().stream()
                .map(bone -> file.spelt(Literals.path(bone.getKey()), Literals.text(bone.getKey())) + ", "
                        + file.reals(bone.getValue())));
    }
}
