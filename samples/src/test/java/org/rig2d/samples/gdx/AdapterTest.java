package org.rig2d.samples.gdx;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Files;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.glutils.GLVersion;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL33C;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.gdx.GdxPictures;
import org.rig2d.gdx.GdxRig;
import org.rig2d.gdx.GdxRigRenderer;
import org.rig2d.gl.RigRenderer;
import org.rig2d.gl.internal.Canvas;
import org.rig2d.gl.internal.GlThread;
import org.rig2d.gl.internal.LwjglGl;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.samples.Pip;

/** The libGDX adapter with the desktop backend's own OpenGL calls, on a context that needs no display. */
class AdapterTest {
    private static final int SIDE = 80;

    private static GlThread gpu;
    private static Canvas canvas;
    private static Path export;

    @BeforeAll
    static void start(@TempDir Path folder) throws ReflectiveOperationException {
        try {
            gpu = new GlThread();
        } catch (RigException none) {
            Assumptions.abort(none.getMessage());
        }
        canvas = gpu.call(Canvas::new);
        export = Pip.exportTo(folder);
        GdxNativesLoader.load();
        Constructor<?> backend =
                Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL30").getDeclaredConstructor();
        backend.setAccessible(true);
        Gdx.gl30 = (GL30) backend.newInstance();
        Gdx.gl20 = Gdx.gl30;
        Gdx.gl = Gdx.gl30;
        Gdx.files = new Lwjgl3Files();
        Gdx.app = answering(
                Application.class,
                Map.of("getType", Application.ApplicationType.Desktop, "hashCode", 1, "equals", true));
        GLVersion version = new GLVersion(
                Application.ApplicationType.Desktop, gpu.call(() -> GL33C.glGetString(GL33C.GL_VERSION)), "", "");
        Gdx.graphics = answering(
                Graphics.class,
                Map.of("getGLVersion", version, "getWidth", SIDE, "getHeight", SIDE, "supportsExtension", true));
        Desktop.allowOldShaders();
    }

    @AfterAll
    static void stop() {
        if (gpu != null) {
            gpu.close();
        }
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> answers.get(method.getName())));
    }

    private static long textures() {
        return IntStream.range(1, 200).filter(GL33C::glIsTexture).count();
    }

    @Test
    void managerLoadsItTheCameraShowsItAsLwjglDoesAndUnloadingFreesIt() {
        gpu.run(() -> {
            GdxRigRenderer rigs = new GdxRigRenderer();
            AssetManager assets = new AssetManager(name -> Gdx.files.absolute(name));
            rigs.register(assets);
            long before = textures();
            assets.load(export.toString(), GdxRig.class);
            assets.finishLoading();
            assertEquals(before + 1, textures());
            RigInstance pip = assets.get(export.toString(), GdxRig.class).instantiate();
            OrthographicCamera camera = new OrthographicCamera(8, 8);
            camera.position.set(0, 3, 0);
            camera.update();

            canvas.clear(SIDE, SIDE);
            rigs.begin(camera);
            rigs.draw(pip);
            rigs.end();
            int[] drawn = canvas.read();

            canvas.clear(SIDE, SIDE);
            try (RigRenderer plain = new RigRenderer()) {
                plain.begin(-4, -1, 4, 7);
                plain.draw(RigAsset.load(export).instantiate());
                plain.end();
            }
            assertArrayEquals(canvas.read(), drawn);
            assertEquals(255, drawn[55 * SIDE + 40] >>> 24);
            long loaded = textures();
            assets.dispose();
            assertEquals(loaded - 1, textures());
            rigs.dispose();
        });
    }

    @Test
    void maskClipsAndItsSheetIsFreed() {
        Document document = Document.empty("Root");
        NodeId root = document.root().id();
        Mesh lowerLeft = Mesh.of(Floats.of(-1, -1, 1, -1, -1, 1));
        Mesh all = Mesh.of(Floats.of(-1, -1, 3, -1, -1, 3)).withIndices(Ints.of(0, 1, 2));
        RigInstance masked = RigAsset.of(
                        document.with(Node.of(new NodeId("art"), "art", root)
                                        .withPolygon(Polygon.of("").withMesh(all)))
                                .with(Node.of(new NodeId("mask"), "mask", root)
                                        .withPolygon(Polygon.of("").withMesh(lowerLeft))
                                        .withComponent(Mask.class, Mask.DEFAULT.withClips(List.of(Ref.to(root))))),
                        (Textures) name -> null)
                .instantiate();
        gpu.run(() -> {
            long before = textures();
            GdxRigRenderer rigs = new GdxRigRenderer();
            OrthographicCamera camera = new OrthographicCamera(2, 2);
            camera.update();
            canvas.clear(2, 2);
            rigs.begin(camera);
            rigs.draw(masked);
            rigs.end();

            assertArrayEquals(
                    new int[] {-1, 0x80808080, 0x80808080, 0},
                    Arrays.stream(canvas.read())
                            .map(pixel -> pixel == 0x7F7F7F7F ? 0x80808080 : pixel)
                            .toArray());
            rigs.dispose();
            assertEquals(before, textures());
        });
    }

    @Test
    void hotReloadsUnderAManagerKeepOneAtlasAndUnloadingFreesIt() {
        gpu.run(() -> {
            GdxRigRenderer rigs = new GdxRigRenderer();
            AssetManager assets = new AssetManager(name -> Gdx.files.absolute(name));
            rigs.register(assets);
            assets.load(export.toString(), GdxRig.class);
            assets.finishLoading();
            GdxRig rig = assets.get(export.toString(), GdxRig.class);
            RigInstance pip = rig.instantiate();
            RigInstance follower = rig.instantiate();
            follower.update(0.5);
            File atlas = export.resolveSibling(rig.asset().textures().get(0)).toFile();
            Runnable frame = () -> {
                rigs.begin(new Matrix4());
                rigs.draw(pip);
                rigs.end();
            };
            canvas.clear(SIDE, SIDE);
            frame.run();
            long loaded = textures();
            // Held to the end, so that the garbage collector has no part in freeing their textures.
            List<RigAsset> versions = new ArrayList<>();
            for (int reload = 0; reload < 3; reload++) {
                versions.add(pip.asset());
                assertTrue(atlas.setLastModified(atlas.lastModified() + 2000));
                if (reload == 0) {
                    assertNotSame(pip.asset(), rig.asset().refreshed());
                    pip.reload(rig.asset().refreshed());
                } else {
                    RigAsset was = follower.asset();
                    assertTrue(rigs.hotReload(assets));
                    assertFalse(rigs.hotReload(assets));
                    assertNotSame(was, follower.asset());
                    assertSame(rig.asset(), follower.asset());
                    pip.reload(rig.asset());
                }
                frame.run();
            }
            assertEquals(loaded, textures());
            assertEquals(0.5, follower.player().time(), 1e-6);
            versions.forEach(version -> assertSame(pip.asset(), version.newest()));
            assertSame(pip.asset(), rig.instantiate().asset());
            assets.dispose();
            assertEquals(loaded - 1, textures());
            rigs.dispose();
        });
    }

    @Test
    void rigLiesBetweenTheSpritesDrawnBeforeAndAfterIt() {
        gpu.run(() -> {
            GdxRigRenderer rigs = new GdxRigRenderer();
            Sprites sprites = new Sprites();
            RigInstance pip = GdxRig.load(Gdx.files.absolute(export.toString())).instantiate();
            pip.setTint(0, 0, 0, 1);
            canvas.clear(SIDE, SIDE);
            sprites.batch.setProjectionMatrix(new Matrix4().setToOrtho2D(0, 0, 8, 8));
            sprites.batch.setTransformMatrix(new Matrix4().setToTranslation(4, 1, 0));

            sprites.batch.begin();
            sprites.box(-4, -1, 8, 8, Color.RED);
            rigs.draw(sprites.batch, pip);
            sprites.box(-4, 2, 8, 1, Color.GREEN);
            sprites.batch.end();

            // Rows run upward here. Pip's head is at y = 4.5 and the belly at 2.5.
            int[] pixels = canvas.read();
            assertEquals(0xFFFF0000, pixels[55 * SIDE + 75]);
            assertEquals(0xFF000000, pixels[55 * SIDE + 40]);
            assertEquals(0xFF00FF00, pixels[35 * SIDE + 40]);
            sprites.dispose();
            rigs.dispose();
        });
    }

    @Test
    void aTurnedAndTrimmedRegionHasTheCornersOfItsOwnSprite(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.atlas"), """
                a.png
                size: 64, 32
                sword
                bounds: 3, 5, 20, 8
                offsets: 2, 7, 30, 16
                rotate: 90
                """);
        RigInstance holder = RigAsset.of(
                        RigFormat.parse("[[nodes]]\nname = 'r'\npolygon = { texture = 'a.png', pixels_per_unit = 1 }")
                                .document(),
                        texture -> new Vec2(1, 1))
                .instantiate();
        gpu.run(() -> {
            TextureAtlas.TextureAtlasData data = new TextureAtlas.TextureAtlasData(
                    Gdx.files.absolute(file.toString()), Gdx.files.absolute(folder.toString()), false);
            data.getPages().first().texture = new Texture(64, 32, Pixmap.Format.RGBA8888);
            TextureAtlas atlas = new TextureAtlas(data);
            holder.setPicture(0, GdxPictures.of(atlas.findRegion("sword")));
            // A sprite has x, y, colour, u and v for each corner, clockwise from the bottom left.
            float[] sprite = atlas.createSprite("sword").getVertices();
            float[] xy = holder.pose().vertices(0);
            float[] uv = holder.pose().uvs(0);
            for (int corner = 0; corner < 4; corner++) {
                int own = 2 * ((4 - corner) % 4);
                assertArrayEquals(
                        new float[] {
                            sprite[5 * corner], sprite[5 * corner + 1], sprite[5 * corner + 3], sprite[5 * corner + 4]
                        },
                        new float[] {xy[own] + 15, xy[own + 1] + 8, uv[own], uv[own + 1]},
                        1e-5f);
            }
            atlas.dispose();
        });
    }

    /** As on Android: the context is gone, a new one is current, and libGDX loads its managed textures again. */
    @Test
    void drawsOnOpenGlEsAndCarriesOnAfterALostContext() {
        RigInstance pip = RigAsset.load(export).instantiate();
        Function<GdxRigRenderer, int[]> frame = rigs -> {
            Canvas screen = new Canvas();
            screen.clear(SIDE, SIDE);
            rigs.setTransparentTarget(true);
            rigs.begin(new Matrix4().setToOrtho2D(-4, -1, 8, 8));
            rigs.draw(pip);
            rigs.end();
            return screen.read();
        };
        int[] expected = gpu.call(() -> {
            GdxRigRenderer rigs = new GdxRigRenderer();
            int[] pixels = frame.apply(rigs);
            rigs.dispose();
            return pixels;
        });
        GL30 desktop = Gdx.gl30;
        // LWJGL has not loaded this one function on ES 3.0.
        Gdx.gl30 = (GL30) Proxy.newProxyInstance(
                GL30.class.getClassLoader(), new Class<?>[] {GL30.class}, (proxy, method, args) -> {
                    if (!method.getName().equals("glBindSampler")) {
                        return method.invoke(desktop, args);
                    }
                    new LwjglGl().bindSampler((int) args[0], (int) args[1]);
                    return null;
                });
        try (GlThread second = GlThread.embedded()) {
            GdxRigRenderer rigs;
            int[] before;
            try (GlThread first = GlThread.embedded()) {
                rigs = first.call(GdxRigRenderer::new);
                before = first.call(() -> frame.apply(rigs));
            }
            second.run(() -> {
                int[] games =
                        IntStream.range(0, 8).map(i -> GL33C.glGenTextures()).toArray();
                IntStream.of(games).forEach(name -> GL33C.glBindTexture(GL33C.GL_TEXTURE_2D, name));
                Texture.invalidateAllTextures(Gdx.app);
                assertArrayEquals(before, frame.apply(rigs));
                rigs.dispose();
                assertEquals(games.length, textures());
            });
            for (int i = 0; i < 4 * before.length; i++) {
                assertEquals(expected[i / 4] >> i % 4 * 8 & 255, before[i / 4] >> i % 4 * 8 & 255, 2.0);
            }
        } finally {
            Gdx.gl30 = desktop;
        }
    }

    @Test
    void gameOnOpenGl2IsToldWhatToSet() {
        GL30 real = Gdx.gl30;
        Gdx.gl30 = null;
        try {
            assertTrue(assertThrows(RigException.class, GdxRigRenderer::new)
                    .getMessage()
                    .contains("setOpenGLEmulation"));
        } finally {
            Gdx.gl30 = real;
        }
    }
}
