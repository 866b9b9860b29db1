package org.rig2d.app.editor.physics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Bumper;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.runtime.RigInstance;

/** Presets, bumpers and reset keys. */
class SpringToolsTest extends HeadlessEditor {
    private void drawAClothOnAnArm() {
        open(Document.empty("Rig"));
        key("N");
        drag(at(-2, 1), at(0, 1));
        click(at(1, 1));
        key("Esc");
        key("V");
        select("Bone2");
        run("spring.cloth");
    }

    @Test
    void aBumperIsShapedByItsEndsRimAndInside() {
        drawAClothOnAnArm();
        select("Bone");
        run("spring.bumper");
        assertTrue(document()
                .named("Bone2_spring")
                .modifier()
                .spring()
                .motion()
                .bumpers()
                .is(id("Rig")));
        oneStep("Size bumper", () -> drag(at(-1, 1.5), at(-1, 1.8)));
        drag(at(0, 1), at(-2, 1));
        drag(at(-2, 1.4), at(-1, 0.4));
        Bumper bumper = document().named("Bone_bumper").component(Bumper.class);
        assertEquals(0.8, bumper.radius(), PIXEL);
        assertEquals(bumper.from(), bumper.to());
        assertNear(at(-1, 0), editor.pose().world(id("Bone_bumper")).apply(bumper.to()));
        draw();
    }

    @Test
    void clothFallsFromEachResetAndBakesAsItPlays() {
        drawAClothOnAnArm();
        editor.edit(
                "Add a clip",
                rig -> rig.withAnimator(rig.animator().withClip(Clip.of("hang", 1, LoopMode.NONE, List.of()))));
        editor.workspace().set(Workspace.ANIMATE);
        editor.playback().setClip("hang");
        seek(15);
        run("spring.reset");
        assertEquals(
                List.of(false, true, false),
                track("Bone2_spring", new Property("modifier2d/reset")).keys().stream()
                        .map(key -> key.value().equals(Value.of(true)))
                        .toList());
        run("bake.selected");
        assertEquals(Value.of(0), editor.pose().value(id("Bone2_spring"), Property.MIX));
        assertEquals(0, degrees("Bone2"), 0.2);
        seek(14);
        assertTrue(degrees("Bone2") < -30);
    }

    @Test
    void fittedBumpersLeaveTheSetupPoseAlone() {
        openPip();
        Node owner = document().nodes().stream()
                .filter(node -> node.modifier() != null
                        && ModifierType.of(node.modifier()).action() == ModifierType.Action.SWINGS)
                .findFirst()
                .orElseThrow();
        editor.edit(
                "Make a spring",
                rig -> ModifierEdits.update(rig, owner.id(), old -> old.withKind(Modifier.Kind.SPRING)));
        select(owner.name());
        run("spring.tail");
        oneStep("Fit bumpers", () -> run("spring.fit"));
        assertTrue(BumperOverlay.bumpers(document()).size() >= 3);
        RigInstance still = editor.asset().instantiateStopped();
        still.update(1);
        for (NodeId bone : BoneChains.driven(document(), owner.id())) {
            assertEquals(
                    document().node(bone).transform().angle(),
                    still.pose().local(bone).angle(),
                    0.02);
        }
    }
}
