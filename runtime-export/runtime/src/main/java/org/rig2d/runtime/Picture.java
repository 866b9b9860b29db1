package org.rig2d.runtime;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntSupplier;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.MeshGeometry;
import org.rig2d.core.internal.rig.TextureHolder;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.runtime.format.RigFiles;
import org.rig2d.runtime.internal.files.AtomicFiles;
import org.rig2d.runtime.internal.files.FolderFiles;
import org.rig2d.runtime.internal.files.ImageHeaders;
import org.rig2d.runtime.internal.texture.GlArt;
import org.rig2d.runtime.internal.texture.PictureFrames;
import org.rig2d.runtime.internal.texture.StoredArt;

/**
 * A game's own image, or a region of its atlas, for {@link RigInstance#setPicture}. It is immutable, and shared by any
 * instances on any thread. Pixels are counted from the top left.
 */
public final class Picture {
    private record Box(int x, int y, int width, int height) {}

    private record Sheet(TextureHolder art, String name, int width, int height) {}

    private static final String NAME = "<picture>";

    private final Sheet sheet;
    private final Box region;

    /** 1 if it lies turned clockwise on its sheet, -1 if the other way, or 0. */
    private final int turn;

    /** The left and top that were trimmed off, and the size before that. */
    private final Box whole;

    private final Map<CompiledMesh, CompiledMesh> fitted = new WeakHashMap<>();

    private Picture(Sheet sheet, Box region, int turn, Box whole) {
        this.sheet = sheet;
        this.region = region;
        this.turn = turn;
        this.whole = whole;
    }

    private static Picture of(TextureHolder art, String name, int width, int height) {
        Box all = new Box(0, 0, width, height);
        return new Picture(new Sheet(art, name, width, height), all, 0, all);
    }

    /** All of a bitmap. */
    public static Picture of(Bitmap bitmap) {
        Checks.given("the bitmap", bitmap);
        return of(new StoredArt(null, texture -> bitmap, RigFiles.NONE), NAME, bitmap.width(), bitmap.height());
    }

    /** All of an image file. It is read now, and decoded by each renderer that draws it. */
    public static Picture load(Path file) {
        Path real = FolderFiles.target(FolderFiles.existing(Checks.given("the file", file)));
        return load(RigFiles.inside(FolderFiles.folderOf(real)), String.valueOf(real.getFileName()));
    }

    /** As {@link #load(Path)}, for the image called {@code name} among {@code files}. */
    public static Picture load(RigFiles files, String name) {
        Checks.given("the source of files", files);
        try (InputStream in = files.allows(Checks.given("the name", name)) ? files.open(name) : null) {
            if (in == null) {
                throw new PlacedException(files.describe(name), "no such file");
            }
            byte[] bytes = in.readAllBytes();
            Vec2 size = ImageHeaders.sizeOf(new ByteArrayInputStream(bytes));
            if (size == null || Math.min(size.x(), size.y()) < 1 || Math.max(size.x(), size.y()) > Limits.IMAGE_SIDE) {
                throw new PlacedException(
                        files.describe(name), "this is not an image of up to " + Limits.IMAGE_SIDE + " pixels a side");
            }
            StoredArt art = new StoredArt(null, null, path -> new ByteArrayInputStream(bytes));
            return of(art, name, (int) size.x(), (int) size.y());
        } catch (IOException failure) {
            throw new PlacedException(files.describe(name), "can't be read: " + AtomicFiles.reason(failure));
        }
    }

    /**
     * All of an OpenGL texture whose first row is its top. It stays the game's, with its own filter. Its name is asked for
     * at each draw, so it may change with a lost context. The software renderer shows a placeholder for it.
     */
    public static Picture ofTexture(IntSupplier name, int width, int height, boolean premultiplied) {
        Checks.that(width > 0 && height > 0, "a texture needs a width and a height above 0");
        return of(
                new GlArt(Checks.given("the texture's name", name), width, height, !premultiplied),
                NAME,
                width,
                height);
    }

    /** A rectangle of the same image, as it lies there. A negative width or height runs backward from x or y, and mirrors. */
    public Picture region(int x, int y, int width, int height) {
        if (!spans(x, width, sheet.width) || !spans(y, height, sheet.height)) {
            throw new RigException("a region of %d×%d at %d, %d does not lie in an image of %d×%d"
                    .formatted(width, height, x, y, sheet.width, sheet.height));
        }
        return untrimmed(new Box(x, y, width, height), 0);
    }

    private static boolean spans(long from, long length, int size) {
        return length != 0 && Math.min(from, from + length) >= 0 && Math.max(from, from + length) <= size;
    }

    /** For a region that its packer turned by a quarter. It comes before {@link #trimmed}. */
    public Picture turned(boolean clockwise) {
        return untrimmed(region, clockwise ? 1 : -1);
    }

    private Picture untrimmed(Box part, int turned) {
        int across = Math.abs(turned == 0 ? part.width : part.height);
        int down = Math.abs(turned == 0 ? part.height : part.width);
        return new Picture(sheet, part, turned, new Box(0, 0, across, down));
    }

    /** For a region that its packer cut down: where it lay in the whole upright picture, and that picture's size. */
    public Picture trimmed(int left, int top, int wholeWidth, int wholeHeight) {
        if (!spans(left, across(), wholeWidth) || !spans(top, down(), wholeHeight)) {
            throw new RigException("a region of %d×%d at %d, %d can't have been trimmed from a picture of %d×%d"
                    .formatted(across(), down(), left, top, wholeWidth, wholeHeight));
        }
        return new Picture(sheet, region, turn, new Box(left, top, wholeWidth, wholeHeight));
    }

    private int across() {
        return Math.abs(turn == 0 ? region.width : region.height);
    }

    private int down() {
        return Math.abs(turn == 0 ? region.height : region.width);
    }

    /** The mesh with this in place of its texture. */
    synchronized CompiledMesh on(CompiledMesh mesh) {
        CompiledMesh known = fitted.get(mesh);
        if (known == null) {
            Mesh own = mesh.polygon().mesh();
            boolean plain = PictureFrames.isSprite(own)
                    && mesh.geometry().influenceJoint.length == 4
                    && mesh.jointNodes().length == 1;
            MeshGeometry geometry = plain
                    ? quad(mesh.polygon().pixelsPerUnit())
                    : stretched(mesh.geometry(), PictureFrames.cornersOf(own));
            known = mesh.showing(sheet.art, sheet.name, geometry);
            fitted.put(mesh, known);
        }
        return known;
    }

    /** With its corners in the order of a polygon that has no mesh, which deform keys rely on. */
    private MeshGeometry quad(float pixelsPerUnit) {
        float left = (whole.x - whole.width / 2f) / pixelsPerUnit;
        float top = (whole.height / 2f - whole.y) / pixelsPerUnit;
        float right = left + across() / pixelsPerUnit;
        float bottom = top - down() / pixelsPerUnit;
        Mesh quad = Mesh.of(Floats.of(left, bottom, right, bottom, right, top, left, top))
                .withIndices(Ints.of(0, 1, 2, 0, 2, 3));
        return new MeshGeometry(quad, Floats.of(onSheet(0, 1, 1, 1, 1, 0, 0, 0)), 1);
    }

    private MeshGeometry stretched(MeshGeometry geometry, float[] corners) {
        float[] uvs = PictureFrames.inPicture(geometry.uvs, corners);
        boolean overhangs = false;
        for (int i = 0; i < uvs.length; i += 2) {
            uvs[i] = (uvs[i] * whole.width - whole.x) / across();
            uvs[i + 1] = (uvs[i + 1] * whole.height - whole.y) / down();
            overhangs |= Math.abs(uvs[i] - 0.5f) > 0.5f + 0.01f / across()
                    || Math.abs(uvs[i + 1] - 0.5f) > 0.5f + 0.01f / down();
        }
        boolean isPart = Math.abs(region.width) < sheet.width
                || Math.abs(region.height) < sheet.height
                || across() < whole.width
                || down() < whole.height;
        return geometry.withUvs(onSheet(uvs), overhangs && isPart ? Bounds.around(onSheet(0, 0, 1, 1)) : null);
    }

    /** Moves UVs of the upright region to the sheet, where they are. */
    private float[] onSheet(float... uvs) {
        for (int i = 0; i < uvs.length; i += 2) {
            float u = turn == 0 ? uvs[i] : turn > 0 ? 1 - uvs[i + 1] : uvs[i + 1];
            float v = turn == 0 ? uvs[i + 1] : turn > 0 ? uvs[i] : 1 - uvs[i];
            uvs[i] = (region.x + u * region.width) / sheet.width;
            uvs[i + 1] = (region.y + v * region.height) / sheet.height;
        }
        return uvs;
    }
}
