package org.rig2d.export.internal.atlas;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.zip.CRC32;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.play.Pose;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.PixelSource;
import org.rig2d.export.internal.Png;
import org.rig2d.export.internal.UnshownArt;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.internal.texture.NormalMaps;
import org.rig2d.runtime.internal.texture.PictureFrames;

/**
 * A rig whose polygons all draw from pages. A page holds one kind of filtering, and is named after its pixels: a rig file
 * can then never meet a page of another export, not even if writing stops half way.
 */
public final class Atlas {
    /** A page before it is compressed, and the regions that each of its tiles stands for. */
    private record Draft(PagePicture picture, List<List<TextureRegion>> regions, TextureFilter filter) {}

    private final ExportJob job;
    private final Pose setup;
    private final Set<NodeId> leftOut;
    private final int pageSize;
    private final List<Draft> drafts = new ArrayList<>();
    private final Map<String, byte[]> pages = new LinkedHashMap<>();
    private final Map<NodeId, Polygon> moved = new HashMap<>();

    private Atlas(ExportJob job, Set<NodeId> leftOut, Progress progress) {
        this.job = job;
        RigAsset asset = job.options().trimSprites()
                ? job.asset().recompiled(SpriteTrimming.trimmed(job.document(), job.textures()), job.textures())
                : job.asset();
        setup = asset.setupPose();
        this.leftOut = leftOut;
        pageSize = job.options().pageSize();
        layOut(TextureFilter.LINEAR, progress.between(0, 0.9));
        layOut(TextureFilter.NEAREST, progress.between(0.9, 1));
    }

    /** Without the art of the polygons that are {@code leftOut}. */
    public static Atlas pack(ExportJob job, Set<NodeId> leftOut, Progress progress) {
        Atlas atlas = new Atlas(job, leftOut, progress.between(0, 0.3));
        for (int done = 0; done < atlas.drafts.size(); done++) {
            progress.report(0.3 + 0.7 * done / atlas.drafts.size(), "Compressing page " + (done + 1));
            atlas.compress(atlas.drafts.get(done));
        }
        return atlas;
    }

    /** The pages alone, which is quicker than {@link #pack}. */
    public static List<PixelSource> preview(ExportJob job, Set<NodeId> leftOut) {
        return new Atlas(job, leftOut, job.progress())
                .drafts.stream().<PixelSource>map(Draft::picture).toList();
    }

    /** The rig, with a mesh and UVs of its own on every textured polygon. */
    public Document document() {
        Document placed = setup.document().mapNodes(node -> {
            Polygon polygon = node.polygon();
            return polygon == null || leftOut.contains(node.id())
                    ? node
                    : node.withPolygon(moved.getOrDefault(node.id(), polygon.withTexture("")));
        });
        return UnshownArt.without(placed, leftOut, job.textures());
    }

    /** As PNG files, by the names that the document calls them. */
    public Map<String, byte[]> pages() {
        return Collections.unmodifiableMap(pages);
    }

    /** Packs the job's rig, and adds the pages to its files in place of an earlier export's. Gives the {@link #document}. */
    public static Document addFiles(ExportJob job, Progress progress) {
        Atlas atlas = pack(job, UnshownArt.dropped(job), progress);
        UnshownArt.list(job);
        atlas.addPages();
        return atlas.document();
    }

    /** Adds the pages to the job's files, in place of an earlier export's. */
    public void addPages() {
        pages.forEach(job.output()::add);
        job.output().supersede(job.name(), "\\.atlas-[0-9a-f]{8}(_n)?\\.png(\\.import\\.toml)?");
    }

    private void layOut(TextureFilter filter, Progress progress) {
        Map<Tile, List<TextureRegion>> tiles = new LinkedHashMap<>();
        Map<String, List<Node>> byTexture = polygonsByTexture(filter);
        int done = 0;
        for (Map.Entry<String, List<Node>> users : byTexture.entrySet()) {
            progress.report(done++ / (double) byTexture.size(), "Packing " + users.getKey());
            for (TextureRegion region : regionsOf(users.getKey(), users.getValue(), filter)) {
                tiles.computeIfAbsent(region.tile(pageSize), tile -> new ArrayList<>())
                        .add(region);
            }
        }
        List<Tile> order = List.copyOf(tiles.keySet());
        List<List<TextureRegion>> regions = List.copyOf(tiles.values());
        // Turning would change which of two texels a nearest tap on their border takes.
        boolean mayTurn = filter == TextureFilter.LINEAR;
        for (RectanglePacker.Page page :
                RectanglePacker.pack(order.stream().map(Tile::size).toList(), pageSize, mayTurn)) {
            drafts.add(new Draft(new PagePicture(order, page), regions, filter));
        }
    }

    private void compress(Draft draft) {
        RectanglePacker.Page page = draft.picture().page();
        // A texture that was given up is read again now, while no strip splits the free part of the heap.
        draft.picture().window(0, 0, 1, 1);
        String name = addPage(job, draft.picture(), draft.filter(), pages::put);
        for (RectanglePacker.Place place : page.places()) {
            draft.regions().get(place.index()).forEach(region -> move(region, name, place, page));
        }
    }

    /** Adds a square page of white to the job's files, for a format that draws nothing without one. Gives its name. */
    public static String addWhitePage(ExportJob job, int side) {
        int[] pixels = new int[side * side];
        Arrays.fill(pixels, -1);
        PixelSource white = PixelSource.of(side, side, () -> new Bitmap(side, side, pixels));
        return addPage(job, white, TextureFilter.LINEAR, job.output()::add);
    }

    private static String addPage(
            ExportJob job, PixelSource picture, TextureFilter filter, BiConsumer<String, byte[]> files) {
        CRC32 sum = new CRC32();
        sum.update((filter + " " + picture.width()).getBytes(StandardCharsets.UTF_8));
        ByteBuffer row = ByteBuffer.allocate(Integer.BYTES * picture.width());
        byte[] file = Png.of(picture, strip -> {
            for (int start = 0; start < strip.length; start += picture.width()) {
                row.asIntBuffer().put(strip, start, picture.width());
                sum.update(row.array());
            }
        });
        PagePicture normals = picture instanceof PagePicture page ? NormalMapped.pageFor(page) : null;
        byte[] normalsFile = normals == null ? new byte[0] : Png.of(normals, strip -> {});
        sum.update(normalsFile);
        String name = "%s.atlas-%08x.png".formatted(job.name(), sum.getValue());
        if (normals != null) {
            files.accept(NormalMaps.nameFor(name), normalsFile);
        }
        files.accept(name, file);
        job.addPage(file);
        return name;
    }

    private Map<String, List<Node>> polygonsByTexture(TextureFilter filter) {
        Map<String, List<Node>> byTexture = new LinkedHashMap<>();
        for (Node node : Shapes.art(setup.document())) {
            Polygon polygon = Objects.requireNonNull(node.polygon());
            if (polygon.filter() == filter
                    && !polygon.texture().isEmpty()
                    && !leftOut.contains(node.id())
                    && uvsOf(node).length > 0) {
                byTexture
                        .computeIfAbsent(polygon.texture(), texture -> new ArrayList<>())
                        .add(node);
            }
        }
        return byTexture;
    }

    private List<TextureRegion> regionsOf(String texture, List<Node> polygons, TextureFilter filter) {
        ExportOptions options = job.options();
        PixelSource picture =
                NormalMapped.of(job, texture, ScaledPicture.of(job.picture(texture), options.scale(), filter), filter);
        List<TextureRegion> regions = new ArrayList<>();
        for (Node node : polygons) {
            TextureRegion region = new TextureRegion(picture, node, uvsOf(node), options.padding());
            if (regions.stream().noneMatch(earlier -> earlier.absorb(region, pageSize))) {
                regions.add(region);
            }
        }
        return regions;
    }

    private void move(TextureRegion region, String pageName, RectanglePacker.Place place, RectanglePacker.Page page) {
        for (Node node : region.polygons()) {
            Polygon polygon = Objects.requireNonNull(node.polygon());
            Floats uvs = region.moved(uvsOf(node), pageSize, place, page);
            Mesh mesh = polygon.meshOrQuad(job.textures()).withUvs(uvs).withOrigin("");
            if (job.options().format() == ExportFormat.RUNTIME || job.options().format() == ExportFormat.WEB) {
                Mesh own = job.document().node(node.id()).mesh();
                mesh = PictureFrames.isSprite(own)
                        ? PictureFrames.asSprite(mesh)
                        : PictureFrames.withCorners(
                                mesh,
                                region.moved(PictureFrames.cornersOf(own), pageSize, place, page)
                                        .toArray());
            }
            moved.put(node.id(), polygon.withTexture(pageName).withMesh(mesh));
        }
        if (Math.max(page.width(), page.height()) > pageSize) {
            job.warn(
                    region.polygons().get(0),
                    "the art of %s is larger than a page of " + pageSize
                            + " pixels, so it has its own; a smaller scale would make it fit");
        }
    }

    private float[] uvsOf(Node node) {
        return setup.uvs(setup.document().indexOf(node.id()));
    }
}
