package org.rig2d.importers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.rig2d.importers.Fixtures.BLUE;
import static org.rig2d.importers.Fixtures.GREEN;
import static org.rig2d.importers.Fixtures.RED;
import static org.rig2d.importers.Fixtures.flat;
import static org.rig2d.support.Texts.assertHas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.importers.internal.reimport.Reimport;
import org.rig2d.support.TestData;

/** The artist changes the art under a rig that has bones, a mesh, weights and keys. */
class ReimportTest {
    private static final String ARM = "<layer name='arm' src='arm.png' x='10' y='10'/>";
    private static final String BODY = "<layer name='body' src='body.png' x='40' y='30'/>";

    @TempDir
    Path folder;

    private final Map<String, Bitmap> art = new HashMap<>(
            Map.of("arm.png", flat(20, 10, RED), "body.png", flat(30, 40, BLUE), "hat.png", flat(6, 6, GREEN)));
    private Document rigged;
    private Imported result;

    @BeforeEach
    void rigIt() throws IOException {
        Imported imported = Importers.read(paint(100, ARM + BODY));
        Document document = imported.document();
        Node bone = Node.of(new NodeId("bone"), "Bone", document.root().id()).asBone(Bone.of(Vec2.ZERO, 0, 1));
        Node arm = document.named("arm");
        Mesh mesh = arm.polygon()
                .meshOrQuad(imported.textures())
                .withBones(List.of(SkinBone.of(Ref.to(bone.id()), 1, 0.5f, 0.25f, 1)));
        Track wobble = Track.of(Ref.to(arm.id()), Property.DEFORM, Key.of(0, Value.Deform.of(0.1f, 0)));
        document = document.with(bone)
                .with(arm.withPolygon(arm.polygon().withMesh(mesh)))
                .withAnimator(Animator.EMPTY.withClip(Clip.of("wave", 1, LoopMode.NONE, List.of(wobble))));
        rigged = imported.withDocument(document).writeBeside(folder.resolve("hero.rig.toml"), saved -> {});
    }

    private Path paint(int side, String stack) throws IOException {
        return Fixtures.ora(folder.resolve("hero.ora"), side, side, stack, art);
    }

    /** Re-imports, and checks that none of the work on the rig has changed. */
    private Document after(int side, String stack) throws IOException {
        result = Reimport.of(rigged, folder, paint(side, stack), new FolderTextures(folder));
        Document document = result.document();
        assertEquals(rigged.named("Bone"), document.named("Bone"));
        assertEquals(rigged.animator(), document.animator());
        assertEquals(
                rigged.named("arm").mesh().bones(), document.named("arm").mesh().bones());
        return document;
    }

    private Vec2 corner(Document document) {
        Node arm = document.named("arm");
        return Placements.setup(document).world(arm.id()).apply(arm.mesh().position(0));
    }

    private static List<String> drawn(Document document) {
        return document.polygons().stream()
                .filter(Node::visible)
                .sorted(Comparator.comparingInt(Node::zIndex))
                .map(Node::name)
                .toList();
    }

    @Test
    void unchangedArtGivesTheSameDocument() throws IOException {
        assertEquals(List.of(folder.resolve("hero.ora")), Reimport.sources(rigged, folder));
        assertSame(rigged, after(100, ARM + BODY));
        assertEquals(Map.of(), result.images());
    }

    @Test
    void repaintingChangesOnlyTheTextureAndLeavesTheOldOneForUndo() throws IOException {
        art.put("arm.png", flat(20, 10, GREEN));
        Document document = after(100, ARM + BODY);
        assertEquals(rigged.named("arm").mesh(), document.named("arm").mesh());
        assertEquals(rigged.named("body"), document.named("body"));
        Document saved = result.writeBeside(folder.resolve("hero.rig.toml"), unused -> {});
        assertEquals(
                GREEN,
                new FolderTextures(folder)
                        .get(saved.named("arm").polygon().texture())
                        .pixel(0, 0));
        assertEquals(
                RED,
                new FolderTextures(folder)
                        .get(rigged.named("arm").polygon().texture())
                        .pixel(0, 0));
    }

    @Test
    void movedLayerTakesItsMeshAlong() throws IOException {
        Document document = after(100, "<layer name='arm' src='arm.png' x='35' y='5'/>" + BODY);
        assertEquals(0, corner(rigged).plus(new Vec2(0.25f, 0.05f)).distance(corner(document)), 1e-6);
    }

    @Test
    void layerThatGrowsKeepsItsOldPaintUnderTheMeshAndWarns() throws IOException {
        art.put("arm.png", Fixtures.picture(30, 10, (x, y) -> x < 20 ? RED : GREEN));
        Document document = after(100, ARM + BODY);
        assertEquals(0, corner(rigged).distance(corner(document)), 1e-6);
        Bitmap texture = result.images().get(document.named("arm").polygon().texture());
        int right = Math.round(document.named("arm").mesh().uvs().point(1).x() * texture.width());
        assertEquals(List.of(RED, GREEN), List.of(texture.pixel(right - 1, 5), texture.pixel(right, 5)));
        assertHas("outside its mesh", result.warnings());
    }

    @Test
    void largerCanvasLeavesTheArtOnItsBones() throws IOException {
        Document document = after(
                160,
                "<layer name='arm' src='arm.png' x='70' y='10'/><layer name='body' src='body.png' x='100' y='30'/>");
        assertEquals(0, corner(rigged).distance(corner(document)), 1e-6);
    }

    @Test
    void newAndRestackedLayersTakeTheirPlaces() throws IOException {
        Document document = after(100, BODY + "<layer name='hat' src='hat.png' x='47' y='7'/>" + ARM);
        assertEquals(List.of("arm", "hat", "body"), drawn(document));
        assertEquals(new Vec2(0, 0.4f), document.named("hat").transform().position());
    }

    @Test
    void renamedLayerKeepsItsNode() throws IOException {
        assertEquals(List.of("body", "arm"), drawn(after(100, ARM.replace("'arm'", "'left arm'") + BODY)));
    }

    @Test
    void removedLayerIsDeletedIfBareAndHiddenIfWorkedOnUntilItReturns() throws IOException {
        rigged = after(100, "<layer name='hat' src='hat.png'/>");
        assertEquals(List.of("hat"), drawn(rigged));
        assertEquals(2, rigged.polygons().size());
        assertHas("'arm' has left the file", result.warnings());
        assertEquals(List.of("arm"), drawn(after(100, ARM)));
    }

    @Test
    void polygonThatWasDeletedFromTheRigStaysDeleted() throws IOException {
        rigged = rigged.withNodes(rigged.nodes().stream()
                .filter(node -> !node.name().equals("body"))
                .toList());
        assertEquals(List.of("arm"), drawn(after(100, ARM + BODY)));
    }

    @Test
    void duplicatedPolygonStaysAndIsRepaintedToo() throws IOException {
        rigged = rigged.with(rigged.named("body").withId(new NodeId("copy")).withName("copy"));
        assertSame(rigged, after(100, ARM + BODY));
        art.put("body.png", flat(30, 40, GREEN));
        Document document = after(100, ARM + BODY);
        for (String name : List.of("body", "copy")) {
            assertEquals(
                    GREEN,
                    result.images()
                            .get(document.named(name).polygon().texture())
                            .pixel(0, 0));
        }
    }

    @Test
    void movedSourceCanBeRelinked() throws IOException {
        Path moved = Files.move(
                folder.resolve("hero.ora"),
                Files.createDirectory(folder.resolve("art")).resolve("new.ora"));
        Document relinked = Reimport.relink(rigged, folder, folder.resolve("hero.ora"), moved);
        assertEquals(List.of(moved), Reimport.sources(relinked, folder));
        assertEquals(
                relinked,
                Reimport.of(relinked, folder, moved, new FolderTextures(folder)).document());
    }

    @Test
    void addedFolderOfPartsFollowsItsOwnFiles() throws IOException {
        Path parts = folder.resolve("parts");
        Fixtures.png(parts.resolve("arm.png"), flat(8, 8, GREEN));
        Imported added = Reimport.add(rigged, Importers.read(parts), new FolderTextures(folder));
        Document saved = added.writeBeside(folder.resolve("hero.rig.toml"), unused -> {});
        assertEquals(
                List.of("hero.textures/body.png", "hero.textures/arm.png", "parts/arm.png"),
                saved.polygons().stream().map(node -> node.polygon().texture()).toList());
        Fixtures.png(parts.resolve("leg.png"), flat(8, 20, RED));
        assertEquals(
                List.of("body", "arm", "arm", "leg"),
                drawn(Reimport.of(saved, folder, parts, new FolderTextures(folder))
                        .document()));
    }

    @Test
    void changedTextureIsReadAgain() throws IOException {
        FolderTextures textures = new FolderTextures(folder);
        String texture = rigged.named("arm").polygon().texture();
        assertEquals(RED, textures.get(texture).pixel(0, 0));
        assertEquals(List.of(), textures.refresh());
        Files.setLastModifiedTime(Fixtures.png(folder.resolve(texture), flat(20, 10, BLUE)), FileTime.fromMillis(1000));
        assertEquals(List.of(texture), textures.refresh());
        assertEquals(BLUE, textures.get(texture).pixel(0, 0));
    }

    @Test
    void realCharacterIsUnchangedByReimport() {
        Path source = TestData.shared("psd-character/skellina.psd");
        Imported first = Importers.read(source);
        assertSame(
                first.document(),
                Reimport.of(first.document(), folder, source, first.textures()).document());
    }
}
