package org.rig2d.gl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.opengl.GL33C;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.TextureSizes;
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
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.doc.Skinning;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.play.Pose;
import org.rig2d.gl.internal.LwjglGl;
import org.rig2d.gl.internal.StbImages;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.internal.draw.Gl;
import org.rig2d.runtime.internal.draw.Painter;

/** Holds the vertices that the shader puts out, caught by transform feedback, to the reference skinning. */
class SkinningShaderTest extends OnGpu {
    private static final int BONES = 300;
    private static final int VERTICES = 900;
    private static final NodeId SKIN = new NodeId("skin");

    enum Deforms {
        NONE,
        PER_VERTEX,
        PER_INFLUENCE
    }

    @ParameterizedTest
    @CsvSource({
        "LINEAR,NONE",
        "LINEAR,PER_VERTEX",
        "LINEAR,PER_INFLUENCE",
        "PRESERVE_WIDTH,NONE",
        "PRESERVE_WIDTH,PER_INFLUENCE"
    })
    void shaderSkinsAsTheReferenceDoes(Skinning skinning, Deforms deforms) {
        assumeFalse(EMBEDDED, "OpenGL ES 3.0 has no feedback from an indexed call");
        RigAsset asset = RigAsset.of(randomRig(new Random(7), skinning, deforms), TextureSizes.NONE);
        RigInstance plain = asset.instantiate();
        RigInstance mirrored = asset.instantiate();
        plain.update(0.25);
        mirrored.update(0.75);
        mirrored.setPlacement(new Affine(-1.5f, 0.25f, 0.5f, 0.75f, 3, -2));

        float[] caught = gpu.call(() -> capture(plain, mirrored));

        int at = 0;
        for (Pose pose : List.of(plain.pose(), mirrored.pose())) {
            int node = pose.document().indexOf(SKIN);
            Floats expected = Floats.of(pose.vertices(node));
            for (int vertex : pose.triangles(node)) {
                Vec2 point = pose.placement().apply(expected.point(vertex));
                // Coordinates reach about 30, where floats are 2e-6 apart, and a nearly opposed bone magnifies that.
                assertEquals(0, point.distance(new Vec2(caught[at], caught[at + 1])), 1e-3, "vertex " + vertex);
                at += 4;
            }
        }
        assertEquals(4 * 2 * VERTICES, at);
    }

    private float[] capture(RigInstance... instances) {
        target(1, 1);
        float[] caught = new float[4 * VERTICES * instances.length];
        GL33C.glBindBufferBase(GL33C.GL_TRANSFORM_FEEDBACK_BUFFER, 0, GL33C.glGenBuffers());
        GL33C.glBufferData(GL33C.GL_TRANSFORM_FEEDBACK_BUFFER, caught, GL33C.GL_STREAM_READ);
        Painter painter = new Painter(capturing(), StbImages::decode);
        painter.begin(new Matrix4f().get(new float[16]), false);
        for (RigInstance instance : instances) {
            painter.draw(instance.pose(), instance.asset());
        }
        painter.end();
        painter.close();
        GL33C.glGetBufferSubData(GL33C.GL_TRANSFORM_FEEDBACK_BUFFER, 0, caught);
        return caught;
    }

    private static Gl capturing() {
        Gl real = new LwjglGl();
        return proxy((proxy, method, args) -> {
            boolean draws = method.getName().equals("drawElements");
            if (draws) {
                GL33C.glBeginTransformFeedback(GL33C.GL_TRIANGLES);
            }
            Object result = method.invoke(real, args);
            if (draws) {
                GL33C.glEndTransformFeedback();
            } else if (method.getName().equals("program")) {
                GL33C.glTransformFeedbackVaryings((int) result, "gl_Position", GL33C.GL_INTERLEAVED_ATTRIBS);
                GL33C.glLinkProgram((int) result);
            }
            return result;
        });
    }

    /** Bones that are turned, scaled, skewed and now and then reflected; vertices with from 0 to 8 of them. */
    private static Document randomRig(Random random, Skinning skinning, Deforms deforms) {
        Node root = Node.of(new NodeId("root"), "Root", null);
        List<Node> nodes = new ArrayList<>(List.of(root));
        for (int i = 0; i < BONES; i++) {
            Vec2 rest = Floats.of(noise(random, 2, 2)).point(0);
            Vec2 scale = new Vec2(random.nextFloat(0.7f, 1.3f), random.nextFloat(0.7f, 1.3f) * (i % 11 == 0 ? -1 : 1));
            nodes.add(Node.of(new NodeId("b" + i), "b" + i, nodes.get(i / 5).id())
                    .asBone(Bone.of(rest, random.nextFloat(-3, 3), 1))
                    .withTransform(new Transform(rest, random.nextFloat(-3, 3), scale, random.nextFloat(-0.3f, 0.3f))));
        }
        float[][] weights = new float[BONES][VERTICES];
        for (int vertex = 0; vertex < VERTICES; vertex++) {
            for (int i = 0; i < vertex % 9; i++) {
                weights[random.nextInt(BONES)][vertex] = random.nextFloat(0.05f, 1);
            }
        }
        List<SkinBone> skin = new ArrayList<>();
        for (int i = 0; i < BONES; i++) {
            SkinBone bone = SkinBone.of(Ref.to(new NodeId("b" + i)), weights[i]);
            skin.add(
                    bone.withOffsets(Floats.of(noise(random, 2 * bone.vertices().size(), 0.2f))));
        }
        Mesh mesh = Mesh.of(Floats.of(noise(random, 2 * VERTICES, 3)))
                .withIndices(Ints.of(IntStream.range(0, VERTICES).toArray()))
                .withBones(skin);
        nodes.add(Node.of(SKIN, "Skin", root.id())
                .withTransform(Transform.at(new Vec2(1, 2), 0.5f))
                .withPolygon(Polygon.of("").withMesh(mesh).withSkinning(skinning)));
        if (deforms == Deforms.NONE) {
            return Document.of(nodes);
        }
        List<Value.Correction> corrections = deforms == Deforms.PER_VERTEX
                ? List.of()
                : skin.stream()
                        .map(bone -> new Value.Correction(
                                bone.bone(),
                                bone.vertices(),
                                Floats.of(noise(random, 2 * bone.vertices().size(), 1))))
                        .toList();
        Track track = Track.of(
                Ref.to(SKIN),
                Property.DEFORM,
                Key.of(0, Value.Deform.of(noise(random, 2 * VERTICES, 1))),
                Key.of(1, new Value.Deform(Floats.of(noise(random, 2 * VERTICES, 1)), corrections)));
        return Document.of(nodes)
                .withAnimator(Animator.EMPTY
                        .withClip(Clip.of("wobble", 1, LoopMode.values()[0], List.of(track)))
                        .withAutoplay("wobble"));
    }

    private static float[] noise(Random random, int count, float most) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = random.nextFloat(-most, most);
        }
        return values;
    }
}
