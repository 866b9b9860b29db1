package org.rig2d.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import javax.imageio.ImageIO;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Textures;
import org.rig2d.gl.internal.StbImages;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFiles;
import org.rig2d.runtime.internal.draw.Painter;

/** A texture stays in graphics memory for as long as an asset uses it. */
class TextureLifeTest extends OnGpu {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;
    private static final String RIG = """
            [[nodes]]
            name = "Rig"
            polygon = { texture = "page.png", pixels_per_unit = 1 }
            [[nodes]]
            name = "Arm"
            parent = "Rig"
            bone2d = { length = 1 }
            [[nodes]]
            name = "Sleeve"
            parent = "Rig/Arm"
            polygon = { texture = "page.png", pixels_per_unit = 1 }
            """;

    private final RigFiles files = new RigFiles() {
        @Override
        public InputStream open(String path) throws IOException {
            if (path.equals("page.png")) {
                BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
                image.setRGB(0, 0, paint);
                ByteArrayOutputStream png = new ByteArrayOutputStream();
                ImageIO.write(image, "png", png);
                return new ByteArrayInputStream(png.toByteArray());
            }
            return path.equals("a.rig.toml") ? new ByteArrayInputStream(RIG.getBytes(StandardCharsets.UTF_8)) : null;
        }

        @Override
        public long stamp(String path) {
            return path.equals("page.png") ? paint : saves;
        }
    };

    private Painter painter;
    private RigAsset asset;
    private RigInstance hero;
    private int paint;
    private int saves;

    /** Since the first frame, which drew the one page. */
    private int made;

    private int freed;

    @BeforeEach
    void drawFirstFrame() {
        paint = RED;
        painter = gpu.call(() -> new Painter(watched(this::count), StbImages::decode));
        asset = RigAsset.load(files, "a.rig.toml");
        hero = asset.instantiate();
        frame(hero);
        made = 0;
        freed = 0;
    }

    @AfterEach
    void close() {
        gpu.run(painter::close);
    }

    private void count(String call, Object[] args) {
        made += call.equals("genTexture") ? 1 : 0;
        freed += call.equals("deleteTexture") && (int) args[0] != 0 ? 1 : 0;
    }

    /** Gives the pixel at the origin. */
    private int frame(RigInstance... instances) {
        return gpu.call(() -> {
            target(1, 1);
            painter.begin(new Matrix4f().translate(0.1f, 0.2f, 0).get(new float[16]), true);
            List.of(instances).forEach(painter::draw);
            painter.end();
            return canvas.read()[0];
        });
    }

    private void release(RigAsset released) {
        gpu.run(() -> painter.release(released));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theAtlasOutlivesAReleasedPieceAndGoesWithItsLastUser(boolean fromBitmaps) {
        if (fromBitmaps) {
            Bitmap bitmap = Rigs.filled(1, RED);
            asset = RigAsset.of(asset.document(), (Textures) name -> bitmap);
            hero = asset.instantiate();
            frame(hero);
        }
        RigInstance piece = hero.sever(hero.node("Arm"));
        frame(hero, piece);
        release(piece.asset());
        release(asset);
        assertEquals(0, freed);
        release(hero.asset());
        assertEquals(1, freed);
    }

    @Test
    void reloadsThatLeaveTheAtlasAloneShareIt() {
        for (int reload = 0; reload < 3; reload++) {
            saves++;
            hero.reload(asset.refreshed());
            assertEquals(RED, frame(hero));
        }
        assertEquals(List.of(0, 0), List.of(made, freed));
    }

    @Test
    void aRepaintedAtlasGoesWhenItsLastInstanceHasMovedOn() {
        RigInstance late = asset.instantiate();
        for (int reload = 0; reload < 3; reload++) {
            paint = BLUE - reload;
            hero.reload(asset.refreshed());
            assertEquals(paint, frame(hero));
        }
        assertEquals(RED, frame(late));
        assertEquals(List.of(3, 2), List.of(made, freed));
        late.reload(asset.refreshed());
        frame(late);
        assertEquals(List.of(3, 3), List.of(made, freed));
    }

    @Test
    void unloadingFreesTheTexturesOfReloadsAndPiecesToo() {
        RigInstance piece = hero.sever(hero.node("Arm"));
        paint = BLUE;
        hero.reload(asset.refreshed());
        frame(hero, piece);
        gpu.run(() -> painter.releaseFamily(asset));
        assertEquals(List.of(1, 2), List.of(made, freed));
    }

    @Test
    void anAssetOfADocumentWarnsOnceUntilItIsGivenTextures() {
        List<String> warnings = new ArrayList<>();
        Logger logger = Logger.getLogger("org.rig2d");
        logger.setFilter(record -> !warnings.add(record.getMessage()));
        try {
            RigAsset bare = RigAsset.of(asset.document(), TextureSizes.NONE);
            frame(bare.instantiate(), bare.instantiate());
            assertTrue(warnings.get(0).matches(".*'page.png'.*withTextures.*"), warnings.get(0));

            RigAsset given = bare.withTextures(files);
            assertEquals(RED, frame(given.instantiate()));
            assertEquals(1, given.setupPose().bounds().width());
            paint = BLUE;
            assertEquals(BLUE, frame(given.refreshed().instantiate()));
            assertEquals(1, warnings.size());
        } finally {
            logger.setFilter(null);
        }
    }
}
