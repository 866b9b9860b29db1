package org.rig2d.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.gl.internal.LwjglGl;
import org.rig2d.runtime.Picture;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.internal.draw.Gl;

class GameTextureTest extends OnGpu {
    @Test
    void aGamesOwnTextureAndAnAttachedRigShareTheHostsDrawCall() {
        Bitmap green = new Bitmap(1, 1, new int[] {0xFF00FF00});
        RigAsset dot = RigAsset.of(RigFormat.parse("""
                [[nodes]]
                name = "dot"
                polygon = { texture = "green.png", pixels_per_unit = 1 }
                """).document(), (Textures) name -> green);
        gpu.call(() -> {
            Gl gl = new LwjglGl();
            int texture = gl.genTexture();
            gl.bindTexture(texture);
            gl.texParameteri(Gl.TEXTURE_MIN_FILTER, Gl.LINEAR);
            gl.texImage2D(0, Gl.RGBA8, 2, 1, Gl.RGBA, Gl.UNSIGNED_BYTE);
            // Opaque blue, then half-clear red with straight alpha.
            ByteBuffer rgba = ByteBuffer.allocateDirect(8)
                    .putInt(0x0000FFFF)
                    .putInt(0xFF000080)
                    .flip();
            gl.texSubImage2D(0, 0, 2, 1, Gl.RGBA, Gl.UNSIGNED_BYTE, rgba);

            RigInstance host = dot.instantiate();
            host.setPosition(0.5f, 0.5f);
            host.setPicture(0, Picture.ofTexture(() -> texture, 2, 1, false).region(1, 0, 1, 1));
            host.attach(dot.instantiate(), 0, 0, true, new Affine(1, 0, 0, 1, 1, 0));
            try (RigRenderer renderer = new RigRenderer()) {
                for (int frame = 0; frame < 3; frame++) {
                    int[] pixels = picture(renderer, 2, 1, each -> each.draw(host));
                    assertEquals(0x80800000, pixels[0]);
                    assertEquals(0xFF00FF00, pixels[1]);
                    assertEquals(1, renderer.drawCalls());
                }
            }
            gl.deleteTexture(texture);
            return texture;
        });
    }
}
