package org.rig2d.app.editor.face;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.doc.Transform;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.runtime.format.SaveStyle;
import org.rig2d.studio.internal.face.HeadShape;
import org.rig2d.studio.internal.face.HeadTurn;

class FaceTest extends HeadlessEditor {
    private ControlsModel controls;

    @BeforeEach
    void makeControls() {
        controls = new ControlsModel(editor);
    }

    /** A square face of side 2 about (0, 5), with an ear behind it, and an eye 0.4 high with its pupil. */
    private static Document head() {
        Document rig = Document.empty("Rig");
        rig = rig.with(Node.of(new NodeId("Head"), "Head", rig.root().id()).withTransform(Transform.at(at(0, 5), 0)));
        rig = box(rig, "ear", 1, 0, 0.3f);
        rig = box(box(rig, "fill", 0, 0, 1), "shading", 0, 0, 0.98f);
        return box(box(rig, "eye", 0.4f, 0.2f, 0.2f), "pupil", 0.4f, 0.2f, 0.1f);
    }

    private static Document box(Document rig, String name, float x, float y, float half) {
        Mesh mesh = Mesh.of(Floats.of(-half, -half, half, -half, half, half, -half, half));
        return rig.with(Node.of(new NodeId(name), name, new NodeId("Head"))
                .withTransform(Transform.at(at(x, y), 0))
                .withPolygon(Polygon.of("").withMesh(mesh)));
    }

    private void turn(Document rig) {
        open(rig);
        run("face.headTurn");
        oneStep("Make head turn", () -> key("Enter"));
    }

    private Vec2 corner(String layer) {
        return Floats.of(editor.pose().vertices(id(layer))).point(0);
    }

    private Bounds bounds(String layer) {
        return Bounds.around(editor.pose().vertices(id(layer)));
    }

    /** The ear is flat, at z = -(0.1 + 0.06) * 0.9 r, where r = 2 / √3 is twice the square's deviation. */
    private static double earAt(double radius) {
        double turn = Math.toRadians(22);
        return 0.7 * Math.cos(turn) - 0.16 * 0.9 * radius * Math.sin(turn);
    }

    @Test
    void theFaceTurnsOneWayAndWhatIsBehindItTheOther() {
        turn(head());
        assertNear(at(0.7, 4.7), corner("ear"));
        oneStep("Key turn", () -> controls.place("turn_x").set(at(1, 0)));
        assertNear(at(earAt(2 / Math.sqrt(3)), 4.7), corner("ear"));
        assertTrue(corner("eye").x() > 0.4, "the eye goes right from 0.2");
        assertEquals(
                1,
                track("Rig", Property.parameter("turn_x"))
                        .keys()
                        .get(0)
                        .value()
                        .numbers()
                        .get(0));
    }

    @Test
    void partsShareALevel() {
        open(head());
        assertEquals(
                List.of(-1, 0, 0, 1, 1),
                List.copyOf(HeadTurn.of(document(), List.of(), editor.art())
                        .levels()
                        .values()));
    }

    @Test
    void boundArtTurnsAsLooseArtDoes() {
        Document rig = head();
        NodeId root = rig.root().id();
        Transform rest = Transform.at(at(0, 4), 1);
        rig = rig.with(
                Node.of(new NodeId("b"), "Joint", root).withTransform(rest).withBone(Bone.of(rest.position(), 1, 1)));
        rig = rig.mapNodes(node -> node.polygon() == null
                ? node
                : node.withPolygon(node.polygon()
                        .withSkeleton(Ref.to(root))
                        .withMesh(node.polygon()
                                .mesh()
                                .withBones(List.of(SkinBone.of(Ref.to(new NodeId("b")), 1, 1, 1, 1))))));
        open(rig);
        select("Joint");
        run("face.headTurn");
        key("Enter");
        controls.place("turn_x").set(at(1, 0));
        assertNear(at(earAt(2 / Math.sqrt(3)), 4.7), corner("ear"));
    }

    @Test
    void aHandleShapesTheEllipsoidWhichIsRememberedAndThePreviewIsWhatPlays() {
        open(head());
        run("face.headTurn");
        double radius = 2 / Math.sqrt(3);
        drag(at(0, 5 + radius), at(0, 4 + radius));
        // The dot is at the middle of the face, turned 0.7 of the way.
        drag(at(0.9 * (radius - 0.5) * Math.sin(0.7 * Math.toRadians(22)), 4.5), at(3, 4.5));
        float[] previewed = toolbox.poses().get(0).vertices(id("fill"));
        assertEquals(0, editor.history().position());
        key("Enter");
        controls.place("turn_x").set(at(1, 0));
        assertNear(at(earAt(radius - 0.5), 4.7), corner("ear"));
        assertArrayEquals(previewed, editor.pose().vertices(id("fill")), 1e-4f);

        List<String> clips = document().animator().clipNames();
        turn(RigFormat.parse(RigFormat.write(document(), SaveStyle.EDITABLE))
                .document()
                .mapClips(clip -> clip.withTracks(List.of())));
        assertEquals(clips, document().animator().clipNames());
        controls.place("turn_x").set(at(1, 0));
        assertNear(at(earAt(radius - 0.5), 4.7), corner("ear"));
    }

    @Test
    void noSettingFoldsTheArt() {
        HeadShape shape = new HeadShape(Vec2.ZERO, at(1, 3), 0.4f, 1.5f, 0.3f, 0.7f, 0.52f);
        for (Vec2 turn : List.of(at(1, 1), at(-1, 1), at(1, 0), at(0, -1), at(1, -1))) {
            for (int i = 0; i < 1600; i++) {
                Vec2 point = shape.toWorld(at(i % 40 / 10.0 - 2, i / 40 / 10.0 - 2));
                Vec2 base = shape.move(point, 5, turn);
                Vec2 x = at(0.01, 0)
                        .plus(shape.move(point.plus(at(0.01, 0)), 5, turn))
                        .minus(base);
                Vec2 y = at(0, 0.01)
                        .plus(shape.move(point.plus(at(0, 0.01)), 5, turn))
                        .minus(base);
                assertTrue(x.cross(y) > 0, point + " at " + turn);
            }
        }
    }

    @Test
    void theTurnAddsToTheClipsOwnDeform() {
        turn(head());
        editor.posing().commit("Deform", Map.of(new Channel(id("ear"), Property.DEFORM), Value.Deform.of(0, 0.5f)));
        controls.place("turn_x").set(at(1, 0));
        assertNear(at(earAt(2 / Math.sqrt(3)), 5.2), corner("ear"));
    }

    @Test
    void aPoseIsSculptedAtTheSlidersPositionAndPlaysAsItWasSeen() {
        open(head());
        run("control.addSlider");
        oneStep("Add pose", () -> controls.toggleSculpting("slider"));
        editor.posing().commit("Move", Map.of(new Channel(id("eye"), Property.POSITION), Value.of(0.4f, 1.2f)));
        assertNear(at(0.4, 6.2), head("eye"));

        controls.place("slider").preview(at(0.25, 0));
        assertNear(at(0.4, 5.45), head("eye"));
        oneStep("Add pose", () -> controls.place("slider").set(at(0.5, 0)));
        assertNear(at(0.4, 5.7), head("eye"));
        editor.posing().commit("Move", Map.of(new Channel(id("eye"), Property.POSITION), Value.of(1.4f, 0.7f)));
        controls.toggleSculpting("slider");

        assertEquals("animation", clip().name());
        assertEquals(List.of(), clip().tracks());
        controls.place("slider").set(at(0.75, 0));
        assertNear(at(0.9, 5.95), head("eye"));
    }

    @Test
    void aControlIsRenamedRangedAndDeletedWithItsPosesAndKeys() {
        turn(head());
        controls.place("turn_x").set(at(1, 0));
        oneStep("Rename control", () -> controls.rename("turn_x", "face"));
        assertEquals("face_right", document().animator().clip("face_right").name());
        oneStep("Set range", () -> controls.range("face_y").set(at(0.5, 2)));
        assertEquals(0.5, document().parameter("face_y").defaultValue());
        oneStep("Delete control", () -> controls.delete("face_x"));
        assertEquals(List.of("animation"), document().animator().clipNames());
        assertEquals(List.of(), document().animator().layers());
        assertEquals(List.of(), document().parameters());
        assertEquals(List.of(), clip().tracks());
    }

    @Test
    void aBlinkSqueezesTheEyeWithItsPupilAndALookMovesThePupilAlone() {
        open(head());
        oneStep("Make look-at", () -> run("face.look"));
        oneStep("Make blink", () -> run("face.blink"));
        controls.place("look_x").set(at(1, 0));
        assertNear(at(0.3 + 0.25 * 0.2, 5.1), corner("pupil"));
        assertNear(at(0.2, 5), corner("eye"));
        controls.place("blink").set(at(1, 0));
        assertEquals(0.12 * 0.4, bounds("eye").height(), 1e-3);
        assertTrue(bounds("eye").contains(bounds("pupil").center()));
    }

    @Test
    void aBlinkShowsShutEyesThatWereDrawn() {
        open(box(head(), "eye closed", 0.4f, 0.2f, 0.2f)
                .update(new NodeId("eye closed"), node -> node.withVisible(false)));
        run("face.blink");
        assertFalse(shows("eye closed"));
        controls.place("blink").set(at(1, 0));
        assertTrue(shows("eye closed") && !shows("eye") && !shows("pupil"));
    }

    @Test
    void aBlinkSwitchesASlot() {
        openPip();
        run("face.blink");
        assertTrue(shows("eyes_open"));
        controls.place("blink").set(at(1, 0));
        assertTrue(shows("eyes_closed") && !shows("eyes_open"));
    }

    private boolean shows(String layer) {
        return Arrays.stream(editor.pose().drawn())
                .anyMatch(node -> node == document().indexOf(id(layer)));
    }

    @Test
    void withNoHeadOrEyesItSaysWhatToSelect() {
        open(head().mapNodes(node -> node.withName("n" + node.id().hashCode())));
        run("face.headTurn");
        assertNotice("select the head's group");
        run("face.blink");
        assertNotice("select their layers");
        assertNull(document().findParameter("blink"));
    }
}
