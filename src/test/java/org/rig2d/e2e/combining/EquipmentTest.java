package org.rig2d.e2e.combining;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.play.Snapshot;
import org.rig2d.export.Export;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Framing;
import org.rig2d.export.Progress;
import org.rig2d.export.SoftwareRenderer;
import org.rig2d.gl.OffscreenRenderer;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.AreaQuery;
import org.rig2d.runtime.Crowd;
import org.rig2d.runtime.Hit;
import org.rig2d.runtime.Picture;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.Allocations;
import org.rig2d.support.TestData;

/** Pictures, outfits' bundles and attached rigs, held to a whole rig that has the same art as its own. */
class EquipmentTest {
    private static final Framing FRAME = new Framing(new Bounds(-1, -1, 1, 1), 200, 200);
    private static final Bitmap SWORD = painted(48, 32, 5, 7, 30, 20);
    private static final Bitmap OLD = painted(40, 24, 3, 3, 30, 15);
    private static final Textures TEXTURES = name -> name.equals("sword.png") ? SWORD : OLD;
    private static final RigAsset KNIGHT = RigAsset.of(RigFormat.parse("""
            [[nodes]]
            name = "knight"
            [[nodes.animation.library.clips.swing.tracks]]
            target = "arm"
            property = "position"
            keys = [{ time = 0, value = [0, 0] }, { time = 1, value = [0.6, 0] }]
            [[nodes]]
            name = "arm"
            parent = "knight"
            bone2d = {}
            [[nodes]]
            name = "hand"
            parent = "knight/arm"
            slot = { active = "plain" }
            [[nodes]]
            name = "plain"
            parent = "knight/arm/hand"
            polygon = { texture = "old.png" }
            [[nodes]]
            name = "mesh"
            parent = "knight/arm/hand"
            [nodes.polygon]
            texture = "old.png"
            mesh.positions = [[-0.6, -0.4], [0.6, -0.4], [0.4, 0.3], [-0.5, 0.4]]
            mesh.uvs = [[0.05, 1], [1, 0.9], [0.8, 0.1], [0.1, 0.1]]
            mesh.indices = [[0, 1, 2], [0, 2, 3]]
            """).document(), TEXTURES);

    @TempDir
    Path folder;

    /** Clear but for a box, whose colour tells each pixel's place. */
    private static Bitmap painted(int width, int height, int left, int top, int across, int down) {
        int[] pixels = new int[width * height];
        for (int i = 0; i < across * down; i++) {
            pixels[(top + i / across) * width + left + i % across] =
                    0xFF000000 | i % across * 8 << 16 | i / across * 12 << 8;
        }
        return new Bitmap(width, height, pixels);
    }

    /** The paint of {@link #SWORD} as a packer leaves it, among opaque blue neighbours. */
    private static Bitmap packed(int turn) {
        int[] pixels = new int[64 * 64];
        Arrays.fill(pixels, 0xFF0000FF);
        for (int y = 0; y < 22; y++) {
            for (int x = 0; x < 32; x++) {
                int column = turn == 0 ? x : turn > 0 ? 21 - y : y;
                int row = turn == 0 ? y : turn > 0 ? x : 31 - x;
                pixels[(9 + row) * 64 + 3 + column] = SWORD.pixel(4 + x, 6 + y);
            }
        }
        return new Bitmap(64, 64, pixels);
    }

    private static Picture sword(Picture sheet, int turn) {
        return (turn == 0
                        ? sheet.region(3, 9, 32, 22)
                        : sheet.region(3, 9, 22, 32).turned(turn > 0))
                .trimmed(4, 6, 48, 32);
    }

    private static Bitmap render(RigInstance instance) {
        return new SoftwareRenderer().render(instance.pose(), TEXTURES, FRAME);
    }

    private static void assertAlike(Bitmap expected, Bitmap actual, int slack) {
        assertEquals(0, differing(expected, actual, slack), "pixels that differ");
    }

    private static int differing(Bitmap expected, Bitmap actual, int slack) {
        int count = 0;
        assertTrue(IntStream.of(expected.argb()).anyMatch(pixel -> pixel != 0), "nothing is drawn");
        for (int i = 0; i < expected.argb().length; i++) {
            int a = expected.argb()[i];
            int b = actual.argb()[i];
            float most = Math.abs((a >>> 24) - (b >>> 24));
            for (int shift = 0; shift < 24; shift += 8) {
                most = Math.max(
                        most, Math.abs((a >> shift & 255) * (a >>> 24) - (b >> shift & 255) * (b >>> 24)) / 255f);
            }
            count += most > slack ? 1 : 0;
        }
        return count;
    }

    private RigAsset exported(Document rig, Textures textures, String name, ExportOptions options) {
        Export.of(rig, textures, name, options, Progress.NONE).write(folder, List.of());
        return RigAsset.load(folder.resolve(name + ".rig.toml"));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 1})
    void aPackedPictureLooksAsTheSameImageInTheRigDoes(int turn) throws IOException {
        Document swapped = KNIGHT.document()
                .mapNodes(node -> node.polygon() == null
                        ? node
                        : node.withPolygon(node.polygon().withTexture("sword.png")));
        RigAsset export = exported(
                KNIGHT.document(),
                TEXTURES,
                "k",
                ExportOptions.of(ExportFormat.RUNTIME).withTrimSprites(true));
        assertEquals(List.of(), export.warnings());
        BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 64, 64, packed(turn).argb(), 0, 64);
        ImageIO.write(image, "png", folder.resolve("sheet.png").toFile());
        for (String child : List.of("plain", "mesh")) {
            RigInstance expected = RigAsset.of(swapped, TEXTURES).instantiate();
            expected.setSlot(expected.slot("hand"), child);
            for (RigAsset asset : List.of(KNIGHT, export)) {
                RigInstance knight = asset.instantiate();
                Picture sheet = asset == export ? Picture.load(folder.resolve("sheet.png")) : Picture.of(packed(turn));
                knight.setPicture(knight.slot("hand"), sword(sheet, turn));
                knight.setSlot(knight.slot("hand"), child);
                assertAlike(render(expected), render(knight), 4);
            }
        }
    }

    @Test
    void openGlDrawsEquipmentAndItsWoundsAsTheSoftwareRendererDoes() {
        RigInstance knight = KNIGHT.instantiate();
        RigInstance squire = KNIGHT.instantiate();
        knight.setSlot(knight.slot("hand"), "mesh");
        knight.setPicture(
                knight.slot("hand"),
                Picture.of(packed(1)).region(8, 14, 10, 20).turned(true).trimmed(9, 9, 48, 32));
        squire.setPicture(squire.node("plain"), sword(Picture.of(packed(0)), 0));
        squire.wound(Vec2.ZERO, 0.05f, 0, Rgba.WHITE);
        knight.attach(squire, knight.node("arm"), knight.node("arm"), false, new Affine(2, 0, 0, 2, 0.2f, 0.2f));
        assertGlAgrees(knight, TEXTURES, FRAME, 0);
    }

    /** {@code stray} is the share of pixels that may differ, as a few do on the edges of thin triangles. */
    private static void assertGlAgrees(RigInstance instance, Textures textures, Framing frame, double stray) {
        OffscreenRenderer gpu;
        try {
            gpu = OffscreenRenderer.open();
        } catch (RigException none) {
            gpu = Assumptions.abort(none.getMessage());
        }
        try (OffscreenRenderer open = gpu) {
            Bitmap expected = new SoftwareRenderer().render(instance.pose(), textures, frame);
            Bitmap actual = open.render(instance.pose(), textures, frame.view(), frame.width(), frame.height());
            assertTrue(
                    differing(expected, actual, 6) <= stray * expected.argb().length,
                    differing(expected, actual, 6) + " pixels differ");
        }
    }

    @Test
    void anAttachedRigIsPlacedOrderedHitAndFoundThroughItsHost() {
        Document armed = KNIGHT.document()
                .update(
                        KNIGHT.document().named("arm").id(),
                        node -> node.withComponent(Area.class, Area.of(Area.Shape.CAPSULE, new Vec2(0.1f, 0.1f))));
        RigInstance knight = KNIGHT.instantiate();
        RigInstance pet = RigAsset.of(armed, TEXTURES).instantiate();
        int arm = knight.node("arm");
        knight.player().play("swing");
        knight.setPosition(10, 0);
        knight.setFlip(true, false);
        knight.attach(pet, arm, knight.slot("hand"), true, new Affine(1, 0, 0, 1, 0.1f, 0));
        knight.update(0.5);
        assertEquals(0.5, pet.time(), 1e-6);
        assertEquals(10 - 0.3 - 0.1, pet.x(), 1e-5);
        assertEquals(9.6 - 0.2, knight.bounds().minX(), 1e-5);
        Hit hit = knight.hit(9.65f, 0);
        assertSame(pet, hit.attached());
        assertEquals(arm, hit.bone());
        AreaQuery query = new AreaQuery().point(9.6f, 0);
        Crowd crowd = new Crowd();
        crowd.add(knight);
        crowd.add(pet);
        crowd.update(0);
        assertEquals(1, query.find(crowd));
        assertSame(pet, query.instance(0));
        assertEquals(0, query.ignoring(knight).find(crowd));

        knight.attach(pet, arm, knight.slot("hand"), false, new Affine(1, 0, 0, 1, 0.1f, 0));
        assertNull(knight.hit(9.65f, 0).attached());
        assertSame(pet, knight.hit(9.45f, 0).attached());
        knight.set(arm, Property.VISIBLE, Value.of(false));
        assertNull(knight.bounds());
        assertThrows(RigException.class, () -> pet.attach(knight, arm, arm));
        assertThrows(RigException.class, () -> pet.update(0.1));
        pet.detach();
        knight.update(0.2);
        assertEquals(9.6, pet.x(), 1e-5);
    }

    @Test
    void aCrowdSharesPosesAndCullsByTheEquipmentWithNoAllocation() {
        Crowd crowd = new Crowd();
        crowd.setPoseCache(1 << 20);
        List<RigInstance> knights = IntStream.range(0, 3)
                .mapToObj(i -> crowd.add(KNIGHT.instantiate()))
                .toList();
        knights.forEach(knight -> knight.player().play("swing"));
        RigInstance pet = crowd.add(KNIGHT.instantiate());
        knights.get(0).setPicture(3, Picture.of(new Bitmap(1200, 1, new int[1200])));
        knights.get(1).attach(pet, 1, 1, true, new Affine(1, 0, 0, 1, 5, 0));
        crowd.setView(4, -1, 6, 1);
        crowd.update(0.25);
        assertEquals(
                knights.subList(0, 2),
                IntStream.range(0, crowd.visibleCount())
                        .mapToObj(crowd::visible)
                        .toList());
        assertEquals(1, crowd.stats().cacheHits());
        assertEquals(0.25, pet.time(), 1e-6);

        RigInstance hero = knights.get(2);
        Picture[] pictures = {Picture.of(SWORD), Picture.of(OLD)};
        Runnable play = () -> {
            for (int i = 0; i < 2_000; i++) {
                hero.setSlot(2, i % 2 == 0 ? "mesh" : "plain");
                if (i % 3 == 0) {
                    hero.release(2, Property.SLOT);
                }
                hero.setPicture(2, pictures[i / 2 % 2]);
                crowd.update(1 / 60.0);
            }
        };
        play.run();
        assertEquals(0, Allocations.allocatedBy(play), 2_000);
    }

    @Test
    void equipmentOutlastsSnapshotsAndAReloadThatShiftsTheNodes() {
        RigInstance knight = KNIGHT.instantiate();
        RigInstance pet = KNIGHT.instantiate();
        knight.setSlot(2, "plain");
        knight.setSlot(2, "mesh");
        knight.setSlot(2, "plain");
        knight.setSlot(2, "mesh");
        Snapshot bare = knight.snapshot();
        long digest = knight.digest();
        knight.setPicture(2, Picture.of(SWORD));
        knight.attach(pet, 1, 2, true, new Affine(1, 0, 0, 1, 0, 0.5f));
        Bitmap equipped = render(knight);
        assertEquals(digest, knight.digest());
        assertArrayEquals(bare.toBytes(), knight.snapshot().toBytes());
        knight.restore(bare);
        knight.restore(bare.toBytes());
        assertAlike(equipped, render(knight), 0);

        List<Node> nodes = new ArrayList<>(KNIGHT.document().nodes());
        nodes.add(1, Node.of(new NodeId("first"), "first", nodes.get(0).id()));
        knight.reload(KNIGHT.recompiled(KNIGHT.document().withNodes(nodes), TEXTURES));
        assertAlike(equipped, render(knight), 0);
        knight.unequip();
        assertNull(pet.host());
        assertFalse(Arrays.equals(equipped.argb(), render(knight).argb()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mix-and-match/mix-and-match-pro.json", "goblins"})
    void aBaseInBundlesIsTheWholeRigInThoseOutfits(String file) {
        Imported imported = Importers.read(
                file.equals("goblins")
                        ? TestData.shared("spine/goblins/goblins-pro.json")
                        : TestData.cases("spine/" + file));
        RigAsset whole = RigAsset.of(imported.document(), imported.textures());
        RigAsset base = exported(
                whole.document(),
                imported.textures(),
                "rig",
                ExportOptions.of(ExportFormat.RUNTIME).withSplitOutfits(true));
        assertEquals(
                whole.warnings().size(), base.warnings().size(), base.warnings().toString());
        List<String> names =
                base.document().outfits().stream().map(Outfit::name).toList();
        List<String> clips = whole.document().animator().clipNames();
        Map<String, RigAsset> bundles = new HashMap<>();
        names.stream()
                .filter(name -> !base.bundleOf(name).isEmpty())
                .forEach(name -> bundles.put(name, RigAsset.load(folder.resolve(base.bundleOf(name)))));
        Picture picture = Picture.of(SWORD);
        for (int i = 0; i < names.size(); i++) {
            List<String> worn = List.of(names.get(i * 7 % names.size()), names.get(i));
            RigInstance expected = whole.instantiate();
            RigInstance actual = base.instantiate();
            worn.stream().filter(bundles::containsKey).forEach(name -> actual.addOutfit(bundles.get(name)));
            for (RigInstance each : List.of(expected, actual)) {
                each.wear(worn);
                each.player().play(clips.get(i % clips.size()));
                each.update(0.4);
            }
            actual.restore(actual.snapshot().toBytes());
            actual.reload(base);
            assertArrayEquals(expected.pose().drawn(), actual.pose().drawn(), worn.toString());
            for (int node : expected.pose().drawn()) {
                assertArrayEquals(expected.pose().vertices(node), actual.pose().vertices(node), 1e-4f, worn.toString());
                expected.setPicture(node, picture);
                actual.setPicture(node, picture);
                assertArrayEquals(expected.pose().uvs(node), actual.pose().uvs(node), 1e-4f, "through the atlas");
            }
        }
        RigAsset any = bundles.get(names.get(1));
        RigInstance dressed = base.instantiate();
        bundles.values().forEach(dressed::addOutfit);
        dressed.wear(names.get(names.size() / 2), names.get(1));
        assertEquals(List.of(), any.warnings());
        String refusal = assertThrows(
                        RigException.class, () -> KNIGHT.instantiate().addOutfit(any))
                .getMessage();
        assertTrue(refusal.contains("'" + names.get(1) + "'") && refusal.contains("'knight'"), refusal);
        RigInstance undressed = base.instantiate();
        undressed.wear();
        assertThrows(RigException.class, () -> undressed.wear(names.get(1)));
        assertGlAgrees(dressed, name -> null, new Framing(dressed.bounds(), 200, 200), 0.005);
    }
}
