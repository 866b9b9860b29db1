package org.rig2d.e2e.edits;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rig2d.app.cli.Rig2dCommand;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.edit.SlotEdits;
import org.rig2d.core.play.Pose;
import org.rig2d.importers.FolderTextures;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;
import org.rig2d.polygon.Triangulation;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.polygon.internal.weights.RigidParts;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.format.RigFormat;

/** Single edits that could lose work, with results worked out by hand. */
class EditFaultsTest {
    @TempDir
    Path folder;

    private final StringWriter err = new StringWriter();
    private int runs;

    private Document run(String command, Path rig, String... more) {
        Path out = folder.resolve("out" + runs++ + ".rig.toml");
        err.getBuffer().setLength(0);
        String[] args = Stream.concat(Stream.of(command, rig.toString(), "-o", out.toString()), Stream.of(more))
                .toArray(String[]::new);
        assertEquals(
                0, Rig2dCommand.run(new PrintWriter(new StringWriter()), new PrintWriter(err), args), err::toString);
        return RigFormat.load(out).document();
    }

    private static NodeId id(String id) {
        return new NodeId(id);
    }

    private static Vec2 first(Pose pose, NodeId polygon) {
        return Floats.of(pose.vertices(polygon)).point(0);
    }

    @Test
    void weightsLeaveASquareOnAScaledBoneItsSize() {
        Path file = EditedRig.own("scaled-bone.rig.toml");
        for (String[] options : List.of(new String[0], new String[] {"--bone", "Hip", "--bone", "Arm"})) {
            Document weighted = run("weights", file, options);
            assertEquals(
                    options.length / 2,
                    WeightEdits.bones(weighted, weighted.named("Art").id()).size());
            Bounds box = RigAsset.of(weighted, FolderTextures.beside(folder.resolve("out.rig.toml")))
                    .setupPose()
                    .bounds();
            // 100 pixels at half size, and half a pixel of margin.
            assertArrayEquals(
                    new float[] {-0.25f, -0.25f, 0.25f, 0.25f},
                    new float[] {box.minX(), box.minY(), box.maxX(), box.maxY()},
                    0.003f);
        }
    }

    @Test
    void weightsSayWhatTheyReplaceAndNewOnlyLeavesIt() {
        Path file = EditedRig.own("awkward.rig.toml");
        Document start = RigFormat.load(file).document();
        Document all = run("weights", file);
        assertTrue(err.toString().contains("the weights of 'Root/Skin' are replaced"), err::toString);
        assertFalse(err.toString().contains("Loose"), err::toString);
        assertEquals(List.of(id("hip"), id("arm")), WeightEdits.bones(all, id("skin")));
        assertEquals(start.node(id("sword")), all.node(id("sword")));

        Document fresh = run("weights", file, "--new-only");
        assertFalse(err.toString().contains("replaced"), err::toString);
        assertEquals(start.node(id("skin")), fresh.node(id("skin")));
        assertFalse(WeightEdits.bones(fresh, id("loose")).isEmpty());
    }

    @Test
    void aPictureBelowABoneBendsWithBonesThatMoveNothingElse() {
        Document rig = Document.empty("Rig");
        NodeEdits.Added upper = BoneEdits.add(rig, rig.root().id(), "Upper", Vec2.ZERO, new Vec2(1, 0));
        rig = BoneEdits.grow(upper.document(), upper.id(), "Lower", new Vec2(2, 0))
                .document();
        Mesh bar = Triangulation.of(Mesh.of(Floats.of(0, -0.2f, 2, -0.2f, 2, 0.2f, 0, 0.2f)));
        NodeEdits.Added art = NodeEdits.add(
                rig, upper.id(), "Arm", node -> node.withPolygon(Polygon.of("").withMesh(bar)));
        assertEquals(List.of(art.id()), RigidParts.bendable(art.document(), List.of(art.id()), TextureSizes.NONE));
        Document cutOut = NodeEdits.add(
                        art.document(),
                        rig.named("Lower").id(),
                        "Forearm",
                        node -> node.withPolygon(Polygon.of("").withMesh(bar)))
                .document();
        assertEquals(List.of(), RigidParts.bendable(cutOut, List.of(art.id()), TextureSizes.NONE));
    }

    @Test
    void eachCopyOfADriverMovesItsOwnMesh() {
        EditedRig rig = EditedRig.of("own:duplicate-driver.rig.toml");
        NodeEdits.Added copy =
                NodeEdits.duplicate(rig.document(), rig.document().named("B").id());
        EditedRig both = rig.with(copy.document());
        List<Node> meshes = copy.document().polygons();
        assertEquals(2, meshes.size());
        meshes.forEach(mesh ->
                assertEquals(10, first(both.played("k", 0.5), mesh.id()).x(), 1e-4));

        Pose one = both.with(ClipEdits.update(
                        copy.document(),
                        "k",
                        clip -> clip.withTracks(List.of(clip.findTrack(copy.id(), Property.POSITION_Y)))))
                .played("k", 0.5);
        assertEquals(0, first(one, meshes.get(0).id()).x(), 1e-4);
        assertEquals(10, first(one, meshes.get(1).id()).x(), 1e-4);
    }

    @Test
    void aLimbDuplicatedWithItsTargetKeepsItsModifier() {
        Document rig = EditedRig.of("own:awkward.rig.toml").document();
        List<NodeEdits.Added> copies = NodeEdits.duplicate(rig, List.of(id("hip"), id("goal")));
        Document copied = copies.get(0).document();
        Modifier aim = copied.node(copies.get(1).id()).modifier();
        assertTrue(
                aim.enabled() && copied.isWithin(aim.bone().id(), copies.get(0).id()));
    }

    @Test
    void aBoneUnderAReflectedUnevenParentPlaysWhereItDid() {
        EditedRig rig = EditedRig.of("own:reparent.rig.toml");
        Document start = rig.document();
        EditedRig moved = rig.with(NodeEdits.reparent(
                start, start.named("B").id(), start.named("P").id()));
        for (int tick = 0; tick <= 60; tick++) {
            float t = tick / 60f;
            // B goes from (1, 1) to (2, 1) as it turns by one radian.
            Floats corners =
                    Floats.of(moved.played("k", t).vertices(start.named("M").id()));
            for (int corner = 0; corner < 3; corner++) {
                Vec2 expected = new Vec2(1 + t, 1)
                        .plus(start.named("M").mesh().position(corner).rotated(t));
                assertEquals(0, expected.distance(corners.point(corner)), EditedRig.UNSEEN);
            }
        }
    }

    @Test
    void attachedArtGoesAlongWithItsNewParent() {
        EditedRig rig = EditedRig.of("own:awkward.rig.toml");
        Document attached = NodeEdits.attach(rig.document(), id("loose"), id("mirror"), 0);
        assertEquals(rig.document().animator(), attached.animator());
        // The parent steps up by 1 at half time.
        assertEquals(
                0, new Vec2(-2.8f, -0.4f).distance(first(rig.with(attached).played("move", 0.75), id("loose"))), 1e-4);
    }

    @Test
    void turningABoneUnderItsChildKeepsBothOfTheChildsPositionTracks() {
        EditedRig rig = EditedRig.of("own:awkward.rig.toml").withoutModifiers();
        EditedRig still = rig.with(rig.document()
                .mapClips(clip -> clip.withTracks(clip.tracks().stream()
                        .filter(track -> !track.target().is(id("hip")))
                        .toList())));
        Document turned = BoneEdits.rotate(still.document(), id("hip"), 1, BoneEdits.Compensation.ALL);
        still.assertClipsKept(turned, node -> !node.id().equals(id("hip")), EditedRig.UNSEEN, "turning the hip");
    }

    @Test
    void smallArtKeepsItsSpecksAndWhatIsDroppedIsSaid() throws IOException {
        Files.copy(EditedRig.own("spark.png"), folder.resolve("spark.png"));
        Path file = Files.writeString(
                folder.resolve("spark.rig.toml"), "[[nodes]]\nname = 'Spark'\npolygon.texture = 'spark.png'\n");
        assertEquals(2, run("mesh", file).root().mesh().islands().size(), "beside the first");
        assertEquals("", err.toString());
        // Specks of 9 pixels and 1, beside a block of 72.
        run("mesh", file, "--min-island", "16");
        assertTrue(err.toString().contains("leaves out 10 pixels in specks, 12% of its paint"), err::toString);
    }

    @Test
    void tracingKeepsThePaintOfALinkedPolygon() {
        Bitmap left = new Bitmap(
                40,
                40,
                IntStream.range(0, 1600).map(at -> at % 40 < 10 ? -1 : 0).toArray());
        Bitmap wide = new Bitmap(
                40,
                40,
                IntStream.range(0, 1600).map(at -> at % 40 < 30 ? -1 : 0).toArray());
        Document rig = Document.empty("Rig");
        NodeEdits.Added source =
                NodeEdits.add(rig, rig.root().id(), "Left", node -> node.withPolygon(Polygon.of("left")));
        Mesh link = Mesh.of(Floats.EMPTY).withLink(Ref.to(source.id()));
        rig = NodeEdits.add(
                        source.document(),
                        rig.root().id(),
                        "Wide",
                        node -> node.withPolygon(Polygon.of("wide").withMesh(link)))
                .document();
        Document traced =
                Meshing.trace(rig, source.id(), name -> name.equals("left") ? left : wide, MeshSettings.DEFAULT);
        assertEquals(
                0.75,
                Bounds.around(traced.node(source.id()).mesh().uvs().toArray()).maxX(),
                0.6 / 40);
    }

    @Test
    void aNameThatSeveralPolygonsHaveIsNotTakenInSilence() throws IOException {
        Path file = Files.writeString(
                folder.resolve("twins.rig.toml"),
                Files.readString(EditedRig.own("awkward.rig.toml")).replace("name = \"Loose\"", "name = \"Sword\""));
        run("mesh", file, "--polygon", "Sword");
        assertTrue(
                err.toString().matches("(?s).*2 nodes are called 'Sword'.*Root/Hip/Arm/Hand/Sword.*'Root/Sword'.*"),
                err::toString);
        run("mesh", file, "--polygon", "Root/Sword");
        assertEquals("", err.toString());
    }

    @Test
    void aSlotsChildCannotTakeANameThatAnOutfitFills() {
        Document rig = SlotEdits.addOutfit(
                SlotEdits.make(EditedRig.of("own:awkward.rig.toml").document(), id("hand")), "armed");
        Document dressed = SlotEdits.fill(rig, "armed", id("hand"), "weapon", Ref.EMPTY);
        assertThrows(RigException.class, () -> NodeEdits.rename(dressed, id("sword"), "weapon"));
    }
}
