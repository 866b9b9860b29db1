package org.rig2d.e2e.drawing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Skinning;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.tree.MaskEdits;
import org.rig2d.core.play.Pose;
import org.rig2d.export.Framing;
import org.rig2d.export.SoftwareRenderer;
import org.rig2d.gl.OffscreenRenderer;
import org.rig2d.gl.RigRenderer;
import org.rig2d.gl.internal.Canvas;
import org.rig2d.gl.internal.GlThread;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.Images;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.internal.texture.Mipmaps;
import org.rig2d.support.TestData;

/** The two renderers share no sampling or filling code, so each is the other's reference. */
class GlAgainstSoftwareTest {
    /** A GPU filters with 8 bits, and rounds once where the software renderer rounds at each step. */
    private static final int ROUNDING = 4;

    private static final Path PIP = TestData.project("samples/pip/pip.rig.toml");

    private static OffscreenRenderer gl;
    private static Document pip;
    private static Textures art;

    @TempDir
    Path folder;

    @BeforeAll
    static void open() {
        try {
            gl = OffscreenRenderer.open();
        } catch (RigException none) {
            Assumptions.abort(none.getMessage());
        }
        pip = Triangulation.of(RigFormat.load(PIP).document());
        art = FolderTextures.beside(PIP);
    }

    @AfterAll
    static void close() {
        if (gl != null) {
            gl.close();
        }
    }

    private static RigInstance playing(RigAsset asset, String clip) {
        RigInstance instance = asset.instantiateStopped();
        instance.player().play(clip);
        instance.update(0.4);
        return instance;
    }

    private static void assertSamePicture(RigInstance instance, Textures textures, int side) {
        Framing framing = Framing.fitting(instance.bounds(), side, side);
        assertAlike(
                new SoftwareRenderer().render(instance.pose(), textures, framing),
                gl.render(instance.pose(), textures, framing.view(), side, side));
    }

    /** Compares premultiplied. One pixel in a thousand may differ more: a centre that lies on an edge can fall either way. */
    private static void assertAlike(Bitmap software, Bitmap onGpu) {
        int[] expected = Mipmaps.premultiplied(software).argb();
        int[] actual = Mipmaps.premultiplied(onGpu).argb();
        assertEquals(expected.length, actual.length);
        int apart = 0;
        for (int i = 0; i < expected.length; i++) {
            int most = 0;
            for (int shift = 0; shift < 32; shift += 8) {
                most = Math.max(most, Math.abs((expected[i] >> shift & 255) - (actual[i] >> shift & 255)));
            }
            apart += most > ROUNDING ? 1 : 0;
        }
        long drawn = Arrays.stream(expected).filter(pixel -> pixel != 0).count();
        assertTrue(drawn > expected.length / 10, "only " + drawn + " pixels are drawn");
        assertTrue(apart <= Math.ceil(drawn / 1000.0), apart + " of " + drawn + " pixels differ");
    }

    private static Document withPolygons(Document document, UnaryOperator<Polygon> change) {
        return document.mapNodes(
                node -> node.polygon() == null ? node : node.withPolygon(change.apply(node.polygon())));
    }

    private static void run(String... arguments) {
        StringWriter err = new StringWriter();
        assertEquals(
                0,
                Rig2dCommand.run(new PrintWriter(new StringWriter()), new PrintWriter(err), arguments),
                err::toString);
        assertEquals("", err.toString());
    }

    @Test
    void renderCommandGivesTheSamePictureWithEitherRenderer() {
        for (String renderer : List.of("gl", "software")) {
            run(
                    "render",
                    PIP.toString(),
                    "--clip",
                    "walk",
                    "--time",
                    "0.3",
                    "--renderer",
                    renderer,
                    "-o",
                    folder.resolve(renderer + ".png").toString());
        }

        assertAlike(Images.read(folder.resolve("software.png")), Images.read(folder.resolve("gl.png")));
    }

    @ParameterizedTest
    @CsvSource({
        "LINEAR, LINEAR, 900",
        "LINEAR, LINEAR, 400",
        "LINEAR, PRESERVE_WIDTH, 150",
        "LINEAR, LINEAR, 40",
        "NEAREST, LINEAR, 900"
    })
    void atAnySize(TextureFilter filter, Skinning skinning, int side) {
        Document changed =
                withPolygons(pip, polygon -> polygon.withFilter(filter).withSkinning(skinning));

        assertSamePicture(playing(RigAsset.of(changed, art), "run"), art, side);
    }

    @ParameterizedTest
    @EnumSource(BlendMode.class)
    void inEveryBlendModeTintedAndFlipped(BlendMode mode) {
        RigInstance instance =
                playing(RigAsset.of(withPolygons(pip, polygon -> polygon.withBlendMode(mode)), art), "walk");
        instance.setTint(0.9f, 0.6f, 1, 0.7f);
        instance.setFlip(true, false);

        assertSamePicture(instance, art, 200);
    }

    @Test
    void flashedFilledOutlinedAndFlipped() {
        RigInstance instance = playing(RigAsset.of(pip, art), "run");
        instance.setFlash(1, 0.5f, 0, 0.3f);
        instance.setFill(0, 0.4f, 1, 0.4f);
        instance.setOutline(0, 1, 0, 0.08f);
        instance.setFlip(true, false);

        assertSamePicture(instance, art, 200);
    }

    @Test
    void woundedAndSevered() {
        RigInstance body = playing(RigAsset.of(pip, art), "run");
        body.wound(new Vec2(0, 2.4f), 0.3f, 0.1f, new Rgba(1, 0, 0, 0.8f));
        body.wound(new Vec2(-1.8f, 2), 0.4f, 0.2f, Rgba.WHITE);
        RigInstance tail = body.sever(body.node("Tail2"));

        assertSamePicture(body, art, 300);
        assertSamePicture(tail, art, 300);
    }

    @Test
    void snappedToItsPixelGridWithEveryEffect() {
        Document snapped =
                withPolygons(pip, polygon -> polygon.withPixelSnap(true).withPixelsPerUnit(12));
        RigInstance instance = playing(RigAsset.of(snapped, art), "run");
        assertSamePicture(instance, art, 300);

        instance.setPlacement(3, 1, 0.4f, 2);
        instance.setFlip(true, false);
        instance.wound(new Vec2(0, 2.4f), 0.3f, 0.1f, new Rgba(1, 0, 0, 0.8f));
        instance.setOutline(0, 1, 0, 1 / 12f);
        assertSamePicture(instance, art, 150);

        Node largest = Collections.max(
                Shapes.art(pip),
                Comparator.comparingInt(
                        node -> node.mesh() == null ? 0 : node.mesh().vertexCount()));
        Mask hole = new Mask(Ref.to(largest.id()), List.of(Ref.to(pip.root().id())), Ref.EMPTY, true);
        assertSamePicture(
                playing(RigAsset.of(snapped.with(MaskEdits.beside(pip, largest.id(), hole)), art), "run"), art, 300);
    }

    @Test
    void edgesThroughPixelCentresFillTheSamePixels() {
        Document document = Document.empty("Root");
        document = document.with(
                Node.of(new NodeId("quad"), "quad", document.root().id())
                        .withPolygon(Polygon.of("one").withPixelsPerUnit(1 / 3f).withColor(new Rgba(1, 1, 1, 0.4f))));
        Bitmap one = new Bitmap(1, 1, new int[] {-1});
        Textures textures = name -> one;
        Pose pose = RigAsset.of(document, textures).setupPose();
        Framing framing = new Framing(new Bounds(-4, -4, 4, 4), 8, 8);

        assertArrayEquals(
                new SoftwareRenderer().render(pose, textures, framing).argb(),
                gl.render(pose, textures, framing.view(), 8, 8).argb());
    }

    @Test
    void gameDrawsAnExportFromItsFiles() {
        run("export", PIP.toString(), "-o", folder.toString());
        Path export = folder.resolve("pip.rig.toml");
        RigInstance instance = playing(RigAsset.load(export), "walk");
        Framing framing = Framing.fitting(instance.bounds(), 400, 400);
        Bounds view = framing.view();

        try (GlThread thread = new GlThread()) {
            int[] pixels = thread.call(() -> {
                Canvas canvas = new Canvas();
                canvas.clear(400, 400);
                try (RigRenderer renderer = new RigRenderer()) {
                    renderer.begin(view.minX(), view.maxY(), view.maxX(), view.minY());
                    renderer.draw(instance);
                    renderer.end();
                }
                return canvas.read();
            });

            assertAlike(
                    new SoftwareRenderer().render(instance.pose(), FolderTextures.beside(export), framing),
                    Mipmaps.straight(400, 400, pixels));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void maskedByArtAndByAWeightedShapeAndDarkened(boolean inverted) {
        Node largest = Collections.max(
                Shapes.art(pip),
                Comparator.comparingInt(
                        node -> node.mesh() == null ? 0 : node.mesh().vertexCount()));
        List<Ref> all = List.of(Ref.to(pip.root().id()));
        Document darkened = withPolygons(pip, polygon -> polygon.withDarkColor(new Rgba(0.7f, 0.2f, 0.4f, 1)));
        Node shape = largest.withId(new NodeId("shape"))
                .withName("shape")
                .withComponent(Mask.class, new Mask(Ref.EMPTY, all, Ref.EMPTY, inverted));
        Node ofArt = MaskEdits.beside(pip, largest.id(), new Mask(Ref.to(largest.id()), all, Ref.EMPTY, inverted));
        for (Node mask : List.of(shape, ofArt)) {
            RigInstance instance = playing(RigAsset.of(darkened.with(mask), art), "run");
            Framing framing = Framing.fitting(
                    inverted ? instance.bounds() : Bounds.around(instance.pose().vertices(largest.id())), 400, 400);
            assertAlike(
                    new SoftwareRenderer().render(instance.pose(), art, framing),
                    gl.render(instance.pose(), art, framing.view(), 400, 400));
        }
    }

    @Test
    void spineboyComesOutOfHisPortal() {
        Imported boy = Importers.read(TestData.shared("spine/spineboy/spineboy-pro.json"));
        RigInstance instance = playing(RigAsset.of(boy.document(), boy.textures()), "portal");
        Vec2 head = instance.pose().tip(instance.node("head"));
        assertNull(instance.hit(head.x(), head.y()));

        instance.update(0.9);
        assertSamePicture(instance, boy.textures(), 500);
        instance.setOutline(1, 1, 0, 0.1f);
        assertSamePicture(instance, boy.textures(), 150);
    }

    @Test
    void importedRaptor() {
        Imported raptor = Importers.read(TestData.shared("spine/raptor/raptor-pro.json"));

        assertSamePicture(playing(RigAsset.of(raptor.document(), raptor.textures()), "walk"), raptor.textures(), 500);
    }
}
