package org.rig2d.studio.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.polygon.WeightEdits;
import org.rig2d.studio.check.Problem.Kind;

/** A trunk 2 by 4 with an arm drawn behind it, and two legs that lie on each other. */
class BindFaultsTest {
    private Document rig = Document.empty("Figure");

    @BeforeEach
    void figure() {
        bone("Spine", "Figure", 0, 0, 0, 4);
        bone("Arm", "Spine", 0.3, 4, 4, 4);
        bone("Hand", "Arm", 4, 4, 5, 4);
        bone("Far", "Spine", 0.2, 0, 0.2, -4);
        bone("Near", "Spine", 0, 0, 0, -4);
        part("arm", 0.2, 3.7, 4, 4.3, "Arm");
        part("trunk", -1, 0, 1, 4, "Spine");
    }

    private NodeId id(String name) {
        return rig.named(name).id();
    }

    private void bone(String name, String parent, double x0, double y0, double x1, double y1) {
        rig = BoneEdits.add(rig, id(parent), name, Vec2.of(x0, y0), Vec2.of(x1, y1))
                .document();
    }

    /** A box, shared evenly among some bones. */
    private void part(String name, double x0, double y0, double x1, double y1, String... bones) {
        float share = 1f / bones.length;
        Mesh box = Mesh.of(Floats.ofPoints(List.of(Vec2.of(x0, y0), Vec2.of(x1, y0), Vec2.of(x1, y1), Vec2.of(x0, y1))))
                .withBones(Stream.of(bones)
                        .map(bone -> SkinBone.of(Ref.to(id(bone)), share, share, share, share))
                        .toList());
        rig = NodeEdits.add(
                        rig,
                        rig.root().id(),
                        name,
                        node -> node.withPolygon(Polygon.of("").withMesh(box)))
                .document();
    }

    private static List<Problem> problems(Document document) {
        return RigChecker.check(document, name -> null);
    }

    /** The one problem, which its fix must remove. */
    private Problem only(Kind kind, String part) {
        List<Problem> problems = problems(rig);
        assertEquals(List.of(kind), problems.stream().map(Problem::kind).toList(), problems::toString);
        assertEquals(id(part), problems.get(0).node());
        assertEquals(List.of(), problems(problems.get(0).fix().edit().apply(rig)));
        return problems.get(0);
    }

    @Test
    void aSkirtACollarAndACuffThatFollowWhatTheyLieOnAreSound() {
        part("skirt", -2, -4, 2, 0, "Far", "Near");
        part("collar", -0.6, 3.6, 0.6, 4.2, "Spine");
        part("cuff", 3.5, 3.6, 4, 4.4, "Arm");
        assertEquals(List.of(), problems(rig));
    }

    @Test
    void oneLegOnBothLegsBonesIsAWeb() {
        part("leg", -0.3, -4, 0.5, 0, "Far", "Near");
        only(Kind.WEB, "leg");
    }

    @Test
    void aCollarOnTheArmBehindTheTrunkFliesOff() {
        part("collar", -0.6, 3.6, 0.6, 4.2, "Arm");
        assertEquals(
                "Give it to Spine", only(Kind.PART_FLIES_OFF, "collar").fix().label());
    }

    @Test
    void aButtonOnTheHandFliesOff() {
        part("button", 0.2, 1, 0.5, 1.3, "Hand");
        only(Kind.PART_FLIES_OFF, "button");
    }

    @Test
    void aLoneVertexOfAnotherBoneIsASpike() {
        part("patch", -0.5, 2, 0.2, 3.4, "Spine");
        rig = WeightEdits.set(rig, id("patch"), Ints.of(2), id("Arm"), 1, true, TextureSizes.NONE);
        assertEquals(Ints.of(2), only(Kind.SPIKE, "patch").vertices());
    }
}
