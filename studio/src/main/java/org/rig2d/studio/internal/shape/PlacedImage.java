package org.rig2d.studio.internal.shape;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;

/** An image at its place in the world. */
public final class PlacedImage {
    /** An image whose most opaque pixel is fainter than this, out of 255, shows nothing. */
    private static final int FAINTEST = 8;

    private final Bitmap image;
    private final Affine toWorld;
    private final Affine toPixels;
    private final int threshold;
    private final Bounds solidPixels;

    private PlacedImage(Bitmap image, Affine toWorld, int threshold, Bounds solidPixels) {
        this.image = image;
        this.toWorld = toWorld;
        this.toPixels = toWorld.inverse();
        this.threshold = threshold;
        this.solidPixels = solidPixels;
    }

    /** Null if the image is blank. {@code toWorld} maps pixels, counted from the top left. */
    public static @Nullable PlacedImage of(Bitmap image, Affine toWorld) {
        int[] argb = image.argb();
        int most = 0;
        for (int i = 0; i < argb.length && most < 255; i++) {
            most = Math.max(most, argb[i] >>> 24);
        }
        if (most < FAINTEST) {
            return null;
        }
        int threshold = (most + 1) / 2;
        int width = image.width();
        int left = width;
        int right = 0;
        int top = image.height();
        int bottom = 0;
        for (int y = 0; y < image.height(); y++) {
            int first = 0;
            while (first < width && argb[y * width + first] >>> 24 < threshold) {
                first++;
            }
            if (first < width) {
                int last = width - 1;
                while (argb[y * width + last] >>> 24 < threshold) {
                    last--;
                }
                left = Math.min(left, first);
                right = Math.max(right, last + 1);
                top = Math.min(top, y);
                bottom = y + 1;
            }
        }
        return new PlacedImage(image, toWorld, threshold, new Bounds(left, top, right, bottom));
    }

    /** The same image after {@code motion}, a map of the world. */
    public PlacedImage moved(Affine motion) {
        return new PlacedImage(image, motion.times(toWorld), threshold, solidPixels);
    }

    /** With the pixels cleared whose places fail a test; null if that leaves it blank. */
    public @Nullable PlacedImage where(Predicate<Vec2> kept) {
        int[] argb = image.argb().clone();
        for (int i = 0; i < argb.length; i++) {
            int row = i / image.width();
            if (argb[i] >>> 24 != 0 && !kept.test(toWorld.apply(new Vec2(i % image.width() + 0.5f, row + 0.5f)))) {
                argb[i] = 0;
            }
        }
        return of(new Bitmap(image.width(), image.height(), argb), toWorld);
    }

    public Bitmap image() {
        return image;
    }

    /** From pixels, counted from the top left. */
    public Affine toWorld() {
        return toWorld;
    }

    /** In pixels, counted from the top left. */
    Bounds solidPixels() {
        return solidPixels;
    }

    /** The box around what is solid. */
    public Bounds bounds() {
        Bounds box = null;
        for (float x : new float[] {solidPixels.minX(), solidPixels.maxX()}) {
            for (float y : new float[] {solidPixels.minY(), solidPixels.maxY()}) {
                Vec2 corner = toWorld.apply(new Vec2(x, y));
                box = new Bounds(corner.x(), corner.y(), corner.x(), corner.y()).union(box);
            }
        }
        return java.util.Objects.requireNonNull(box);
    }

    /** The side of one pixel. */
    public float pixel() {
        return (float) Math.sqrt(Math.abs(toWorld.determinant()));
    }

    /** Whether it is at least half as opaque here as anywhere. */
    public boolean isSolid(float x, float y) {
        return alpha(x, y) >= threshold;
    }

    /** Whether something shows here, but less than is solid. */
    public boolean isFaint(float x, float y) {
        int alpha = alpha(x, y);
        return alpha >= FAINTEST && alpha < threshold;
    }

    /** The pixel here as ARGB, or 0 where it is not solid. */
    public int solidColour(float x, float y) {
        int column = (int) Math.floor(toPixels.a() * x + toPixels.c() * y + toPixels.x());
        int row = (int) Math.floor(toPixels.b() * x + toPixels.d() * y + toPixels.y());
        return image.alpha(column, row) >= threshold ? image.argb()[row * image.width() + column] : 0;
    }

    private int alpha(float x, float y) {
        return image.alpha((int) Math.floor(toPixels.a() * x + toPixels.c() * y + toPixels.x()), (int)
                Math.floor(toPixels.b() * x + toPixels.d() * y + toPixels.y()));
    }
}
