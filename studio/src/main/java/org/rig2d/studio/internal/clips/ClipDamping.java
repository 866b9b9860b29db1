package org.rig2d.studio.internal.clips;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.Triangulation;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.internal.clips.MotionAmounts.Part;
import org.rig2d.studio.internal.recorder.ClipRecorder;
import org.rig2d.studio.internal.strain.Strain;

/** Plays a new starter clip, and reduces the motion of each body part whose art folds over or tears. */
final class ClipDamping {
    /** Of the figure's area. */
    private static final double MOST_FLIPPED = 0.003;

    private static final float MOST_STRETCH = 2.8f;
    /** Of the figure's height: how far even one overstretched triangle may be drawn out. */
    private static final float LONGEST_SPIKE = 0.06f;

    private static final int MOST_TRIES = 8;
    private static final int MOST_LOOKS = 21;
    private static final double CALMER = 0.78;

    /** {@code always} are the triangles that are spoilt before any clip plays, which less motion would not mend. */
    private record Skin(int node, Strain strain, Part[] parts, BitSet always) {}

    private final RigAsset asset;
    private final List<Skin> skins = new ArrayList<>();
    private final double area;

    /** {@code partOf} says which part of the body a bone is in. */
    ClipDamping(Document document, TextureSizes sizes, Function<NodeId, Part> partOf) {
        Document bare = Triangulation.of(document)
                .withAnimator(Animator.EMPTY)
                .mapNodes(node -> node.machine() == null ? node : node.withMachine(null));
        asset = RigAsset.of(bare, sizes);
        Pose setup = asset.setupPose();
        Pose standing = asset.instantiateStopped().pose();
        double sum = 0;
        for (int node : setup.drawn()) {
            Strain strain = new Strain(setup, node);
            sum += strain.area();
            Mesh mesh = bare.nodes().get(node).mesh();
            if (mesh != null && mesh.bones().size() > 1) {
                skins.add(new Skin(node, strain, parts(mesh, partOf), spoilt(strain, standing.vertices(node))));
            }
        }
        area = sum;
    }

    private static BitSet spoilt(Strain strain, float[] posed) {
        BitSet spoilt = strain.flipped(posed, false).triangles();
        spoilt.or(strain.stretched(posed, MOST_STRETCH).triangles());
        return spoilt;
    }

    /** For each vertex, the limb that pulls at it most; the trunk only where no limb does. */
    private static Part[] parts(Mesh mesh, Function<NodeId, Part> partOf) {
        Part[] parts = new Part[mesh.vertexCount()];
        Arrays.fill(parts, Part.TRUNK);
        float[] most = new float[parts.length];
        for (SkinBone bone : mesh.bones()) {
            NodeId id = bone.bone().id();
            Part part = id == null ? Part.TRUNK : partOf.apply(id);
            for (int i = 0; part != Part.TRUNK && i < bone.vertices().size(); i++) {
                int vertex = bone.vertices().get(i);
                if (bone.weights().get(i) > Math.max(0.05f, most[vertex])) {
                    most[vertex] = bone.weights().get(i);
                    parts[vertex] = part;
                }
            }
        }
        return parts;
    }

    Pose setupPose() {
        return asset.setupPose();
    }

    private float height() {
        Bounds bounds = asset.setupPose().bounds();
        return bounds == null ? 0 : bounds.height();
    }

    /** The most vigorous clip, up to {@code start}, that the art can take. */
    Clip calmed(MotionAmounts start, Function<MotionAmounts, Clip> maker) {
        MotionAmounts vigour = start;
        Clip clip = maker.apply(vigour);
        double before = Double.POSITIVE_INFINITY;
        int idle = 0;
        for (int tries = 0; tries < MOST_TRIES && !skins.isEmpty(); tries++) {
            double[] flipped = worstFlips(clip);
            double total = Arrays.stream(flipped).sum();
            if (total <= MOST_FLIPPED * area) {
                break;
            }
            // Where calming a part has not helped, it is its neighbour that folds it.
            idle = total < before ? 0 : idle + 1;
            before = total;
            for (Part part : Part.values()) {
                vigour = flipped[part.ordinal()] >= 0.2 * total || idle > 1 ? vigour.times(part, CALMER) : vigour;
            }
            clip = maker.apply(vigour);
        }
        return clip;
    }

    /** The flipped or overstretched area of each part at the clip's worst moment. */
    private double[] worstFlips(Clip clip) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        RigInstance instance =
                ClipRecorder.started(asset, asset.document().animatorNode().id(), clip);
        instance.player().setLoopMode(clip.loopMode());
        double[] worst = new double[Part.values().length];
        int frames = Math.round(clip.length() * clip.frameRate());
        // A clip that plays once has its extremes in a frame or two.
        int looks = clip.loopMode() == LoopMode.NONE ? 2 * MOST_LOOKS : MOST_LOOKS;
        float spike = LONGEST_SPIKE * height();
        int step = (frames + looks - 1) / looks;
        for (int frame = 0; frame < frames; frame += step) {
            instance.update(step / clip.frameRate());
            double[] flipped = new double[worst.length];
            for (Skin skin : skins) {
                float[] posed = instance.pose().vertices(skin.node());
                BitSet spoilt = spoilt(skin.strain(), posed);
                spoilt.andNot(skin.always());
                BitSet spikes = skin.strain().drawnOut(posed, spoilt, spike);
                spoilt.stream()
                        .forEach(t -> flipped[skin.parts()[skin.strain().corner(t, 0)].ordinal()] +=
                                skin.strain().area(t) + (spikes.get(t) ? MOST_FLIPPED * area : 0));
            }
            worst = Arrays.stream(flipped).sum() > Arrays.stream(worst).sum() ? flipped : worst;
        }
        return worst;
    }
}
