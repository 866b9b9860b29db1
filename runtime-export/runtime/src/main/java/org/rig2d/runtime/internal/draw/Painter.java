package org.rig2d.runtime.internal.draw;

import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.Equipment;
import org.rig2d.core.internal.rig.Highlight;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.TextureHolder;
import org.rig2d.core.play.Pose;
import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFiles;
import org.rig2d.runtime.internal.files.SharedFiles;
import org.rig2d.runtime.internal.texture.StoredArt;

/** The renderer behind every binding. It draws poses in the order given, and keeps what they need in graphics memory. */
public final class Painter {
    /** What is kept for each rig. */
    private static final class Room {
        /** For each mesh, the first mesh that has the same texture. */
        private final int[] textures;
        /**
         * The most items and indices that an instance has needed. Every instance is padded to that, so one that blinks or
         * changes its hat does not shift the indices of all those after it.
         */
        private int items;

        private int indices;

        Room(CompiledRig rig) {
            Map<String, Integer> first = new HashMap<>();
            textures = IntStream.range(0, rig.meshCount())
                    .map(mesh -> first.computeIfAbsent(rig.mesh(mesh).polygon().texture(), name -> mesh))
                    .toArray();
        }
    }

    private final Gl gl;
    private final Function<byte[], Bitmap> decoder;
    private Batch batch;
    private PageStore pages;
    private AssetUsers users;
    private final Map<CompiledRig, Room> rooms = new WeakHashMap<>();
    private final Map<String, GameShader> shaders = new HashMap<>();
    private GameShader shader = new GameShader("");
    private boolean drawing;
    private boolean closed;

    /** {@code decoder} turns the bytes of an image file into pixels, or fails with a {@link RigException}. */
    public Painter(Gl gl, Function<byte[], Bitmap> decoder) {
        this.gl = gl;
        this.decoder = decoder;
        forgetContext();
    }

    /** For a context that was lost and made anew. Nothing is deleted, since the old names may be the game's by now. */
    public void forgetContext() {
        drawing = false;
        pages = new PageStore(gl, decoder);
        batch = new Batch(gl, pages);
        users = new AssetUsers(pages, batch.geometry().residents());
    }

    /**
     * Gives each change of page a draw call, for tools that show one rig of many loose images. A driver that runs on the
     * processor samples every page that a call could choose from, so there this is several times as fast.
     */
    public Painter pageByPage() {
        batch.drawPageByPage();
        return this;
    }

    /** {@code projection} is 16 floats, column by column. On a ground that is not opaque, multiply needs calls of its own. */
    public void begin(float[] projection, boolean groundMayBeClear) {
        require(false);
        batch.geometry().residents().freeOrphans();
        pages.ofBitmaps().freeOrphans();
        pages.ofFiles().freeOrphans();
        batch.start(projection, groundMayBeClear);
        if (!shader.source.isEmpty()) {
            batch.setShader(shader);
        }
        drawing = true;
    }

    /** With the asset's textures: the bitmaps that it was compiled with, or else its files. */
    public void draw(Pose pose, RigAsset asset) {
        require(true);
        users.add(asset);
        PoseBuffer buffer = PoseBuffer.of(pose);
        draw(buffer, AssetUsers.bitmapsOf(asset), asset.files(), 0, buffer.drawCount(), true);
    }

    /** From one node's place in the order up to another's; -1 is the back or the front. The outline goes with the back. */
    public void draw(RigInstance instance, int from, int to) {
        require(true);
        PoseBuffer pose = PoseBuffer.of(Checks.given("the instance", instance).pose());
        RigAsset asset = instance.asset();
        int first = from == -1 ? 0 : pose.drawnBehind(from);
        int end = to == -1 ? pose.drawCount() : pose.drawnBehind(to);
        users.add(asset);
        draw(pose, AssetUsers.bitmapsOf(asset), asset.files(), first, Math.max(first, end), from == -1);
    }

    public void draw(RigInstance instance) {
        draw(Checks.given("the instance", instance).pose(), instance.asset());
    }

    public void draw(Crowd crowd) {
        Checks.given("the crowd", crowd);
        for (int i = 0; i < crowd.visibleCount(); i++) {
            draw(crowd.visiblePose(i), crowd.visible(i).asset());
        }
    }

    public void draw(Pose pose, Textures textures) {
        PoseBuffer buffer = PoseBuffer.of(pose);
        draw(buffer, textures, RigFiles.NONE, 0, buffer.drawCount(), true);
    }

    private void draw(PoseBuffer pose, @Nullable Textures bitmaps, RigFiles files, int first, int end, boolean back) {
        require(true);
        batch.open(pose);
        boolean whole = back && end == pose.drawCount();
        // Whatever else is to be drawn with the pose, or in place of its own art, must keep it from being repeated.
        if (whole && pose.equipment() == null && batch.repeat(pose, bitmaps, files)) {
            return;
        }
        CompiledRig rig = pose.rig();
        if (back && pose.highlight()[Highlight.OUTLINE + 3] > 0) {
            for (int place = 0; place < pose.drawCount(); place++) {
                int index = pose.drawnMesh(place);
                batch.addOutline(pose, index, pageOf(pose.mesh(index), bitmaps, files), bitmaps, files);
            }
        }
        int indices = 0;
        Room room = rooms.computeIfAbsent(rig, Room::new);
        int texture = -1;
        Page page = null;
        Equipment equipment = pose.equipment();
        int riders = equipment == null ? 0 : equipment.seatRiders(pose);
        for (int place = first; place < end; place++) {
            drawRiders(pose, riders, place);
            int index = pose.drawnMesh(place);
            CompiledMesh mesh = pose.mesh(index);
            if (page == null || room.textures[index] != texture || equipment != null) {
                texture = room.textures[index];
                page = pageOf(mesh, bitmaps, files);
            }
            batch.add(pose, index, page, bitmaps, files);
            indices += mesh.geometry().triangles.length;
        }
        if (end == pose.drawCount() && (back || first < end)) {
            drawRiders(pose, riders, end);
        }
        if (!whole) {
            return;
        }
        room.items = Math.max(room.items, pose.drawCount());
        room.indices = Math.max(room.indices, indices);
        batch.pad(room.items - pose.drawCount() + 1, room.indices - indices);
    }

    /** The game's fragment code for what is drawn from now on; empty for none. Code that is refused changes nothing. */
    public void setShader(String source) {
        require(drawing);
        GameShader next = shaders.computeIfAbsent(Checks.given("the shader", source), GameShader::new);
        batch.setShader(next);
        shader = next;
    }

    /** What the present code reads as {@code values} from now on. */
    public void setShaderValues(float[] values) {
        require(drawing);
        batch.flush();
        shader.setValues(values);
    }

    /** Those that have that many of their host's meshes behind them. */
    private void drawRiders(PoseBuffer host, int riders, int place) {
        Equipment equipment = host.equipment();
        for (int rider = 0; equipment != null && rider < riders; rider++) {
            if (equipment.placeOf(rider) == place) {
                StoredArt art = (StoredArt) used(equipment.artOf(rider));
                PoseBuffer pose = equipment.poseOf(rider, host);
                draw(pose, art.bitmaps, art.files, 0, pose.drawCount(), true);
                batch.open(host);
            }
        }
    }

    private Page pageOf(CompiledMesh mesh, @Nullable Textures bitmaps, RigFiles files) {
        TextureHolder art = mesh.art();
        String texture = mesh.polygon().texture();
        return art == null ? pages.find(texture, bitmaps, files) : pages.find(texture, used(art));
    }

    private TextureHolder used(TextureHolder art) {
        if (art instanceof StoredArt stored && stored.asset instanceof RigAsset asset) {
            users.add(asset);
        }
        return art;
    }

    public void end() {
        require(true);
        drawing = false;
        batch.flush();
        users.releaseAbandoned();
    }

    /** How many there have been since {@link #begin}. */
    public int drawCalls() {
        return batch.drawCalls();
    }

    /** Uploads an asset's textures now, and not in the frame that first shows them. */
    public void prepare(RigAsset asset) {
        require(drawing);
        users.add(Checks.given("the asset", asset));
        for (String texture : asset.textures()) {
            batch.upload(pages.find(texture, AssetUsers.bitmapsOf(asset), asset.files()));
        }
    }

    /** Reads and decodes a loaded asset's textures, on any thread. What it gives uploads them, on the context's. */
    public Runnable decode(RigAsset asset) {
        Map<Object, Page> decoded = new HashMap<>();
        if (asset.files() instanceof SharedFiles files) {
            asset.textures()
                    .forEach(texture -> decoded.put(files.versionOf(texture), pages.read(texture, asset.files())));
        }
        return () -> {
            decoded.forEach(pages::offer);
            prepare(asset);
        };
    }

    /** Frees the textures and meshes that no other asset uses. Should it be drawn again, they are uploaded again. */
    public void release(RigAsset asset) {
        release(Checks.given("the asset", asset)::equals);
    }

    /** As {@link #release(RigAsset)}, for a loaded asset with its reloads and all that was severed from them. */
    public void releaseFamily(RigAsset asset) {
        Object family = ((SharedFiles) asset.files()).family();
        release(user -> user.files() instanceof SharedFiles files && files.family() == family);
    }

    private void release(Predicate<RigAsset> leaving) {
        if (!closed) {
            require(false);
            users.releaseAbandoned();
            users.release(leaving);
        }
    }

    /** Has {@link #freeUnused} spare all of a rig, so that a hidden part, such as a shut eye, is ready to show again. */
    public void keep(Pose pose, Textures textures) {
        CompiledRig rig = PoseBuffer.of(pose).rig();
        for (int i = 0; i < rig.shapeCount(); i++) {
            batch.geometry().residents().get(rig.shape(i).geometry());
        }
        for (int i = 0; i < rig.meshCount(); i++) {
            batch.geometry().residents().get(rig.mesh(i).geometry());
            Bitmap bitmap = bitmapOf(rig.mesh(i), textures);
            if (bitmap != null) {
                pages.ofBitmaps().get(bitmap);
            }
        }
    }

    /** Frees the meshes and bitmaps that were neither drawn nor kept since the last call. */
    public void freeUnused() {
        require(false);
        batch.geometry().residents().freeUnused();
        pages.ofBitmaps().freeUnused();
    }

    public void close() {
        closed = true;
        pages.close();
        batch.close();
    }

    private static @Nullable Bitmap bitmapOf(CompiledMesh mesh, @Nullable Textures bitmaps) {
        return bitmaps == null || mesh.polygon().texture().isEmpty()
                ? null
                : bitmaps.get(mesh.polygon().texture());
    }

    private void require(boolean begun) {
        if (closed || drawing != begun) {
            throw new RigException(closed ? "the renderer is closed" : begun ? "call begin first" : "call end first");
        }
    }
}
