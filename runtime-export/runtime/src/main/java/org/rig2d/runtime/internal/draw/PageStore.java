package org.rig2d.runtime.internal.draw;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.TextureHolder;
import org.rig2d.runtime.format.RigFiles;
import org.rig2d.runtime.internal.RuntimeLog;
import org.rig2d.runtime.internal.files.SharedFiles;
import org.rig2d.runtime.internal.texture.GlArt;
import org.rig2d.runtime.internal.texture.Mipmaps;
import org.rig2d.runtime.internal.texture.NormalMaps;
import org.rig2d.runtime.internal.texture.StoredArt;

/** Finds the page for a texture's name, among a tool's bitmaps or a game's files. A missing one gets the placeholder. */
final class PageStore {
    private static final int MOST_BORROWED = 256;

    private final Gl gl;
    private final Function<byte[], Bitmap> decoder;
    private final Page white = new Page(new Bitmap(1, 1, new int[] {-1}));
    /** The normals of art that has none. */
    private final Page flat = new Page(new Bitmap(1, 1, new int[1]));

    private final Map<String, String> normalNames = new WeakHashMap<>();
    private final Page placeholder = new Page(Mipmaps.placeholder());
    private final GpuResources<Bitmap, Page> ofBitmaps = new GpuResources<>(this::free);

    /** By {@link SharedFiles#versionOf}, or by the source of a picture. */
    private final GpuResources<Object, Page> ofFiles = new GpuResources<>(this::free);

    /** The game's own textures, each once, so that all the regions of one take one unit. */
    private final List<Page> borrowed = new ArrayList<>();

    PageStore(Gl gl, Function<byte[], Bitmap> decoder) {
        this.gl = gl;
        this.decoder = decoder;
    }

    GpuResources<Bitmap, Page> ofBitmaps() {
        return ofBitmaps;
    }

    GpuResources<Object, Page> ofFiles() {
        return ofFiles;
    }

    /** From {@code bitmaps} if there are any, or else from {@code files}. */
    Page find(String texture, @Nullable Textures bitmaps, RigFiles files) {
        if (texture.isEmpty()) {
            return white;
        }
        if (bitmaps != null) {
            Bitmap bitmap = bitmaps.get(texture);
            if (bitmap == null) {
                return placeholder;
            }
            Page page = ofBitmaps.get(bitmap);
            return page != null ? page : ofBitmaps.put(bitmap, new Page(bitmap));
        }
        if (!(files instanceof SharedFiles shared)) {
            return placeholder;
        }
        Object version = shared.versionOf(texture);
        Page page = ofFiles.get(version);
        return page != null ? page : ofFiles.put(version, read(texture, files));
    }

    /** As {@link #find}, for the texture's normal map. One that is missing or broken is flat. */
    Page findNormals(String texture, @Nullable Textures bitmaps, RigFiles files) {
        if (texture.isEmpty()) {
            return flat;
        }
        String name = normalNames.get(texture);
        if (name == null) {
            name = NormalMaps.nameFor(texture);
            normalNames.put(texture, name);
        }
        if (bitmaps == null
                && files instanceof SharedFiles shared
                && ofFiles.get(shared.versionOf(name)) == null
                && !(files.allows(name) && files.exists(name))) {
            ofFiles.put(shared.versionOf(name), flat);
        }
        Page page = find(name, bitmaps, files);
        return page == placeholder ? flat : page;
    }

    /** A bundle has its own, and a game's picture is flat. */
    Page findNormals(CompiledMesh mesh, @Nullable Textures bitmaps, RigFiles files) {
        if (mesh.art() instanceof StoredArt stored && stored.asset != null) {
            return findNormals(mesh.polygon().texture(), stored.bitmaps, stored.files);
        }
        return mesh.art() == null ? findNormals(mesh.polygon().texture(), bitmaps, files) : flat;
    }

    /** Whether any normal map has been looked for. */
    boolean hasNormals() {
        return !normalNames.isEmpty();
    }

    /** For art that is not the drawn rig's own. */
    Page find(String texture, TextureHolder art) {
        if (art instanceof GlArt own) {
            return borrow(own.name().getAsInt(), own.width(), own.height());
        }
        StoredArt stored = (StoredArt) art;
        if (stored.asset != null || stored.bitmaps != null) {
            return find(texture, stored.bitmaps, stored.files);
        }
        Page page = ofFiles.get(stored);
        return page != null ? page : ofFiles.put(stored, read(texture, stored.files));
    }

    private Page borrow(int name, int width, int height) {
        for (int i = 0; i < borrowed.size(); i++) {
            if (borrowed.get(i).is(name, width, height)) {
                return borrowed.get(i);
            }
        }
        if (name == 0) {
            return placeholder;
        }
        if (borrowed.size() == MOST_BORROWED) {
            borrowed.remove(0);
        }
        borrowed.add(new Page(name, width, height));
        return borrowed.get(borrowed.size() - 1);
    }

    /** Takes a page that was {@link #read} ahead, unless it has that texture already. */
    void offer(Object version, Page page) {
        if (ofFiles.get(version) == null) {
            ofFiles.put(version, page);
        }
    }

    /** Any thread may call it. A game goes on without a picture, so a fault is logged and not thrown. */
    Page read(String texture, RigFiles files) {
        try (InputStream in = files.open(texture)) {
            if (in == null) {
                throw new RigException("no such file");
            }
            return new Page(decoder.apply(ImageFiles.bytes(in)));
        } catch (IOException | RigException fault) {
            warn(files.describe(texture) + ": " + fault.getMessage());
            return placeholder;
        }
    }

    static void warn(String fault) {
        RuntimeLog.warn(fault + "; a placeholder is drawn");
    }

    private void free(Page page) {
        if (page != placeholder && page != flat) {
            page.delete(gl);
        }
    }

    void close() {
        ofBitmaps.freeAll();
        ofFiles.freeAll();
        white.delete(gl);
        flat.delete(gl);
        placeholder.delete(gl);
    }
}
