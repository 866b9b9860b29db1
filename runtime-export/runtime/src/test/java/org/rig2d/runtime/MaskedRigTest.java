package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mask;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.FormatVersions;
import org.rig2d.runtime.format.RigFormat;

/** On one bone lie the squares a, b and c, from x = 0, 1 and 2, and a mask between the first two in the draw order. */
class MaskedRigTest {
    private static final Bitmap TOP_HALF = new Bitmap(1, 2, new int[] {-1, 0});
    private static final Textures TEXTURES = name -> TOP_HALF;
    private static final Floats LOWER_HALVES = Floats.of(0, 0, 3, 0, 3, 0.5f, 0, 0.5f);

    private static Ref to(String name) {
        return Ref.to(new NodeId(name));
    }

    private static Node node(String name) {
        return Node.of(new NodeId(name), name, new NodeId("bone"));
    }

    private static Node square(String name, float x, int layer) {
        Mesh mesh = Mesh.of(Floats.of(x, 0, x + 1, 0, x + 1, 1, x, 1))
                .withUvs(Floats.of(0, 1, 1, 1, 1, 0, 0, 0))
                .withIndices(Ints.of(0, 1, 2, 0, 2, 3));
        return node(name).withZIndex(layer).withPolygon(Polygon.of("").withMesh(mesh));
    }

    private static Document rig(Mask mask, Floats outline) {
        Document empty = Document.empty("Root");
        return empty.with(node("bone").withParent(empty.root().id()).asBone(Bone.of(Vec2.ZERO, 0, 3)))
                .with(square("a", 0, 0))
                .with(square("b", 1, 2))
                .with(square("c", 2, 4))
                .with(node("mask")
                        .withZIndex(1)
                        .withComponent(Mask.class, mask)
                        .withPolygon(mask.art().isEmpty() ? Polygon.of("").withMesh(Mesh.of(outline)) : null));
    }

    /** The squares whose upper halves are cut away. */
    private static String clipped(RigInstance instance) {
        return String.join(
                "",
                IntStream.range(0, 3)
                        .filter(x -> instance.hit(x + 0.5f, 0.75f) == null)
                        .mapToObj(x -> "abc".substring(x, x + 1))
                        .toList());
    }

    @Test
    void stretchOfTheDrawOrderFollowsItsKeys() {
        RigInstance instance = RigAsset.of(rig(Mask.DEFAULT.withUntil(to("b")), LOWER_HALVES), TEXTURES)
                .instantiate();
        assertEquals("b", clipped(instance));
        assertNotNull(instance.hit(1.5f, 0.25f));

        instance.set(instance.node("b"), Property.Z_INDEX, 5);
        assertEquals("bc", clipped(instance));
        instance.set(instance.node("mask"), Property.Z_INDEX, -1);
        assertEquals("abc", clipped(instance));
        instance.set(instance.node("b"), Property.Z_INDEX, -2);
        assertEquals("ac", clipped(instance), "an end behind the mask is never reached");
        instance.set(instance.node("mask"), Property.VISIBLE, Value.of(false));
        assertEquals("", clipped(instance));
    }

    @Test
    void hitPassesWhereTheMasksArtIsClearOnTheWholeAndOnASeveredPiece() {
        Node eye = square("a", 1, 0);
        Document document = rig(Mask.DEFAULT.withArt(to("a")).withClips(List.of(to("b"), to("c"))), Floats.EMPTY)
                .with(eye.withPolygon(eye.polygon().withTexture("eye")));
        RigInstance body = RigAsset.of(document, TEXTURES).instantiate();
        for (RigInstance instance : List.of(body.asset().instantiate(), body.sever(body.node("bone")))) {
            assertEquals(
                    instance.node("b"),
                    instance.hit(1.5f, 0.75f, TEXTURES, 0.5f).polygon());
            assertNull(instance.hit(1.5f, 0.25f, TEXTURES, 0.5f));
            assertNull(instance.hit(2.5f, 0.75f));
        }
    }

    @Test
    void severedPieceKeepsAShapeThatIsOnIt() {
        RigInstance body = RigAsset.of(rig(Mask.DEFAULT.withUntil(to("b")), LOWER_HALVES), TEXTURES)
                .instantiate();

        assertEquals("b", clipped(body.sever(body.node("bone"))));
    }

    private static void assertPlays(String fault, String clipped, Document document) {
        RigAsset asset = RigAsset.of(document, TEXTURES);
        assertEquals(1, asset.warnings().size());
        String message = asset.warnings().get(0).message();
        assertTrue(message.contains("bone/mask' " + fault), message);
        assertEquals(clipped, clipped(asset.instantiate()));
    }

    @Test
    void faultyMaskIsNamedAndTheRestPlays() {
        Mask ofB = Mask.DEFAULT.withClips(List.of(to("b")));
        assertPlays("crosses itself", "b", rig(ofB, Floats.of(0, 0, 3, 0.5f, 3, 0, 0, 0.5f)));
        assertPlays("has no shape", "", rig(ofB, Floats.of(0, 0, 1, 1)));
        assertPlays("masks itself", "b", rig(ofB.withClips(List.of(to("mask"), to("b"))), LOWER_HALVES));
        assertPlays("masks itself", "bc", rig(new Mask(to("a"), List.of(to("bone")), Ref.EMPTY, false), Floats.EMPTY));
    }

    @Test
    void maskAndDarkColourAreSavedAndNeedVersion2(@TempDir Path folder) {
        Document masked = rig(new Mask(Ref.EMPTY, List.of(to("a"), to("bone")), to("mask"), true), LOWER_HALVES);
        Node a = masked.named("a");
        Document dark = Document.empty("Root");
        dark = dark.with(
                a.withParent(dark.root().id()).withPolygon(a.polygon().withDarkColor(new Rgba(1, 0, 0.5f, 1))));
        for (Document document : List.of(masked, dark)) {
            Path file = folder.resolve("a.rig.toml");
            RigFormat.save(document, file);
            assertEquals(
                    Lists.map(document.nodes(), Node::components),
                    Lists.map(RigFormat.load(file).document().nodes(), Node::components));
            assertEquals(2, FormatVersions.of(document));
        }
    }
}
