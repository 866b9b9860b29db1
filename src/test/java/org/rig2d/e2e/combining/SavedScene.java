package org.rig2d.e2e.combining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.rig2d.core.Extras;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.ClipEvent;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.anim.Value;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.support.TestData;

/**
 * Moments to save, for Pip and for the doll of the stored snapshots. Each has a file of bytes from the release that
 * brought it, so a scene never changes: new state gets a new one, and {@link #main} writes the files that are missing.
 */
enum SavedScene {
    START(hero -> hero),
    TRAVELLING(hero -> {
        hero.setPlacement(3, 0.5f, 0.1f, 0.8f);
        hero.setFlip(true, false);
        hero.setTint(1, 0.5f, 0.5f, 1);
        hero.wear("winter");
        hero.player().setRootMotion("Hips");
        hero.machine().travel("run");
        hero.update(0.125);
        return hero;
    }),
    HELD(hero -> {
        hero.machine().setEnabled(false);
        hero.player().play("wave", 0.5f, Ease.IN_OUT_SINE);
        hero.update(0.2);
        hero.player().stop();
        hero.setSlot(hero.slot("Eyes"), "eyes_closed");
        hero.register(hero.node("Head"), new Property("glow"), Value.of(0.25f));
        hero.set(hero.node("Head"), Property.SCALE_X, 1.1f);
        hero.set(hero.node("Head"), Property.SCALE_X, 1.2f);
        hero.adjust(hero.node("Hips"), 0.1f, 0, 0.2f, 1, 1);
        hero.setTarget(hero.node("RightLowerArm"), 1, 2);
        hero.player().play("wave", 0.5f, Ease.LINEAR);
        hero.player().queue("idle", 0.2f);
        hero.update(0.1);
        return hero;
    }),
    MADE_IN_CODE(hero -> {
        hero.machine().setEnabled(false);
        hero.player().setRetarget(BoneMap.of(Map.of("top", idOf(hero, "Head"))));
        hero.player()
                .addClip(Clip.of(
                                "nod",
                                1,
                                LoopMode.PINGPONG,
                                List.of(Track.of(
                                        Ref.path("top"), Property.ROTATION_EULER, Key.of(0, 0f), Key.of(1, -0.6f))))
                        .withEvents(
                                List.of(new ClipEvent(0.7f, "nodded", List.of(2, 2.0, "два", true), Extras.EMPTY))));
        hero.player().layer(1).setClip("nod").setMask("Head").setWeight(0).fadeTo(0.7f, 1);
        hero.player().tween(PlayedRigs.HURT);
        hero.player()
                .tween(Tween.of("grow", TweenStep.to(idOf(hero, "Hips"), Property.SCALE, 1, Ease.OUT_QUAD, 2, 2))
                        .withThen("hurt"));
        hero.player()
                .playSequence(Sequence.of(
                        "greeting",
                        List.of(
                                new SequenceEvent.Blend(0.1f, "wave", 0.3f, Extras.EMPTY),
                                new SequenceEvent.Speed(0.5f, 2, Extras.EMPTY),
                                new SequenceEvent.Cue(0.9f, "done", Extras.EMPTY))));
        hero.update(0.25);
        return hero;
    }),
    INERTIAL(hero -> {
        hero.machine().setEnabled(false);
        hero.player().play("walk");
        hero.player().layer(1).play("idle", 0);
        hero.update(0.4);
        hero.player().setFadeMode(FadeMode.INERTIAL);
        hero.player().play("idle", 0.5f);
        hero.player().layer(1).playOnce("wave", 0.3f, 0.2f).queue("idle", 0.1f);
        hero.update(0.1);
        return hero;
    }),
    MAIMED(hero -> {
        hero.machine().travel("walk");
        hero.update(0.5);
        hero.wound(new Vec2(0, 1.5f), 0.1f, 0.05f, Rgba.WHITE);
        hero.sever(hero.node("RightLowerArm"));
        hero.update(0.25);
        return hero;
    }),
    PIECE(hero -> {
        hero.update(0.3);
        RigInstance piece = hero.sever(hero.node("RightLowerArm"));
        piece.ragdoll().push(2, 4);
        piece.update(0.2);
        return piece;
    }),
    FALLING(hero -> {
        hero.setPosition(0, 10);
        hero.update(0.1);
        hero.ragdoll().setFloor(List.of(new Vec2(-5, -1), new Vec2(5, 1)));
        hero.set(hero.ragdoll().node(), Property.INFLUENCE, 1);
        hero.set(hero.ragdoll().node(), Property.POWER, 0.1f);
        hero.ragdoll().push(1, 2);
        hero.update(0.3);
        return hero;
    });

    static final Path FOLDER = TestData.project("src/test/resources/snapshots");

    @SuppressWarnings("ImmutableEnumChecker")
    private final UnaryOperator<RigInstance> script;

    SavedScene(UnaryOperator<RigInstance> script) {
        this.script = script;
    }

    private static Ref idOf(RigInstance hero, String name) {
        return Ref.to(hero.asset().document().named(name).id());
    }

    static RigAsset doll() {
        return RigAsset.load(FOLDER.resolve("doll.rig.toml"));
    }

    RigInstance play(RigAsset asset) {
        return script.apply(asset.instantiate());
    }

    Path file() {
        return FOLDER.resolve(name().toLowerCase(Locale.ROOT) + ".snapshot");
    }

    public static void main(String[] args) throws IOException {
        for (SavedScene scene : values()) {
            if (!Files.exists(scene.file())) {
                Files.write(scene.file(), scene.play(doll()).snapshot().toBytes());
            }
        }
    }
}
