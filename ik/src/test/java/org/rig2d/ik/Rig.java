package org.rig2d.ik;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.UnaryOperator;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.Vec2;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Track;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.playback.RigProgram;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.play.Pose;
import org.rig2d.ik.internal.Solvers;

/** Builds small rigs for tests. A node's name is its id, and everything hangs from "rig". */
final class Rig {
    Document document =
            Document.of(List.of(Node.of(id("scene"), "scene", null), Node.of(id("rig"), "rig", id("scene"))));

    static NodeId id(String name) {
        return new NodeId(name);
    }

    static Ref ref(String name) {
        return Ref.to(id(name));
    }

    /** Bones b0, b1 and so on, of one length along +x, and a node "target". */
    static Rig straight(int count, float length) {
        Rig rig = new Rig();
        for (int i = 0; i < count; i++) {
            rig.bone("b" + i, i == 0 ? "rig" : "b" + (i - 1), i == 0 ? 0 : length, 0, 0, length);
        }
        return rig.node("target", "rig", 0, 0);
    }

    static Modifier of(Modifier.Kind kind) {
        return Modifier.of(kind, ref("b0"), ref("target"));
    }

    Rig node(String name, String parent, float x, float y) {
        document = document.with(Node.of(id(name), name, id(parent)).withTransform(Transform.at(new Vec2(x, y), 0)));
        return this;
    }

    Rig bone(String name, String parent, float x, float y, float angle, float length) {
        document = document.with(Node.of(id(name), name, id(parent)).asBone(Bone.of(new Vec2(x, y), angle, length)));
        return this;
    }

    Rig update(String name, UnaryOperator<Node> change) {
        document = document.update(id(name), change);
        return this;
    }

    Rig place(String name, UnaryOperator<Transform> change) {
        return update(name, node -> node.withTransform(change.apply(node.transform())));
    }

    Rig scale(String name, float x, float y) {
        return place(name, local -> local.withScale(new Vec2(x, y)));
    }

    Rig target(float x, float y) {
        return place("target", local -> local.withPosition(new Vec2(x, y)));
    }

    Rig modifier(Modifier modifier) {
        return modifier("mod", modifier);
    }

    Rig modifier(String name, Modifier modifier) {
        document = document.with(Node.of(id(name), name, id("rig")).withModifier(modifier));
        return this;
    }

    /** Adds a clip. The first one plays by itself. */
    Rig clip(String name, float length, LoopMode loop, Track... tracks) {
        return update(
                "rig",
                node -> node.withAnimator(
                        (node.animator() == null ? Animator.EMPTY.withAutoplay(name) : node.animator())
                                .withClip(Clip.of(name, length, loop, List.of(tracks)))));
    }

    CompiledRig compile() {
        return new CompiledRig(document, TextureSizes.NONE, new Solvers(), null);
    }

    Evaluator start() {
        return new Evaluator(new RigProgram(compile()), true);
    }

    Pose pose() {
        return start().pose();
    }

    List<String> warnings() {
        return compile().warnings().stream().map(Warning::message).toList();
    }

    static Vec2 origin(Pose pose, String name) {
        return pose.world(id(name)).origin();
    }

    static float angle(Pose pose, String name) {
        return pose.local(id(name)).angle();
    }

    static void assertNear(double x, double y, Vec2 found, double within) {
        assertTrue(
                found.distance(Vec2.of(x, y)) <= within, () -> "expected (%s, %s) but found %s".formatted(x, y, found));
    }

    static void assertNear(Vec2 expected, Vec2 found, double within) {
        assertNear(expected.x(), expected.y(), found, within);
    }
}
