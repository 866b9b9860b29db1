package org.rig2d.gdx;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.runtime.Picture;

/** Makes {@link Picture}s of textures that the game has loaded already. They stay the game's to dispose of. */
public final class GdxPictures {
    private GdxPictures() {}

    /** For a texture with straight alpha, as libGDX loads one by default. */
    public static Picture of(TextureRegion region) {
        return of(region, false);
    }

    /** The region as it now is: flipped, or turned and stripped of its clear border by libGDX's packer. */
    public static Picture of(TextureRegion region, boolean premultiplied) {
        Texture texture = Checks.given("the region", region).getTexture();
        int x = Math.round(region.getU() * texture.getWidth());
        int y = Math.round(region.getV() * texture.getHeight());
        int width = Math.round(region.getU2() * texture.getWidth()) - x;
        int height = Math.round(region.getV2() * texture.getHeight()) - y;
        Picture picture = Picture.ofTexture(
                        texture::getTextureObjectHandle, texture.getWidth(), texture.getHeight(), premultiplied)
                .region(x, y, width, height);
        if (!(region instanceof AtlasRegion packed)) {
            return picture;
        }
        // libGDX turns regions counter-clockwise, and measures their offsets from the bottom.
        int top = packed.originalHeight - Math.round(packed.offsetY) - Math.abs(packed.rotate ? width : height);
        if (packed.rotate
                && packed.originalWidth == Math.abs(width)
                && packed.originalHeight == Math.abs(height)
                && packed.offsetX == 0
                && packed.offsetY == 0) {
            // One that was made in code has the size that it lies in for its original's.
            return picture.turned(false);
        }
        return (packed.rotate ? picture.turned(false) : picture)
                .trimmed(Math.round(packed.offsetX), top, packed.originalWidth, packed.originalHeight);
    }
}
