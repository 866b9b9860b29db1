package org.rig2d.studio.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Key;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.core.internal.tree.BlendSpaces;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.PathNodes;
import org.rig2d.core.play.Pose;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.internal.figure.BoneNames;
import org.rig2d.studio.internal.recorder.ClipRecorder;
import org.rig2d.studio.internal.strain.Carriers;
import org.rig2d.studio.internal.strain.Strain;

/** Plays each clip in each outfit, and keeps the worst moment of every mesh, IK chain, joint and foot. */
final class Playthrough {
    /** Of the area of all that is drawn. A little folding hides inside every bent elbow. */
    private static final float NOTICED = 0.005f;

    private static final float OVERSTRETCHED = 3;
    /** Of the rig's size: how far a few overstretched triangles must be drawn out to show. */
    private static final float DRAWN_OUT = 0.07f;
    /** Of a chain's length. */
    private static final float SLACK = 0.05f;

    private static final double FRAME = 1 / 30.0;
    /** A longer clip is looked at here and there, and its springs do not run. */
    private static final int MOST_FRAMES = 300;

    private static final int MOST_OUTFITS = 8;

    private record Site(Problem.Kind kind, int node, String clip) {}

    private record Finding(float size, Problem problem) {}

    private final RigAsset asset;
    private final Document document;
    private final Map<Integer, Strain> strains = new HashMap<>();
    private final Map<Integer, List<NodeId>> chains = new LinkedHashMap<>();
    private final Map<Site, Finding> worst = new LinkedHashMap<>();
    private final List<Integer> ragdolls = new ArrayList<>();
    private final float area;
    private final float size;
    private final OpenJoints openJoints;

    /** What strain is measured against. Art on a path has its true shape only once its bones are laid there. */
    private final Pose rest;

    private Playthrough(RigAsset asset) {
        this.asset = asset;
        document = asset.document();
        rest = document.nodes().stream().anyMatch(PathNodes::isPath)
                ? asset.instantiateStopped().pose()
                : asset.setupPose();
        for (Node node : document.nodes()) {
            if (node.ragdoll() != null) {
                ragdolls.add(document.indexOf(node.id()));
            }
            Modifier modifier = node.modifier();
            if (modifier != null && ModifierType.of(modifier).reaches()) {
                chains.put(document.indexOf(node.id()), BoneChains.driven(document, node.id()));
            }
        }
        size = RigChecker.sizeOf(asset.setupPose());
        openJoints = new OpenJoints(rest);
        area = (float) Arrays.stream(asset.setupPose().drawn())
                .mapToDouble(node -> strain(node).area())
                .sum();
    }

    static List<Problem> of(RigAsset asset, Runnable checkpoint) {
        Playthrough play = new Playthrough(asset);
        play.reach(asset.instantiateStopped().pose(), "", 0);
        List<List<String>> wardrobes = new ArrayList<>(List.of(play.document.worn()));
        play.document.outfits().stream().limit(MOST_OUTFITS).forEach(outfit -> wardrobes.add(List.of(outfit.name())));
        FootFaults feet = new FootFaults(asset);
        for (Node owner : play.document.nodes()) {
            Animator animator = owner.animator();
            Set<String> poses = animator == null ? Set.of() : BlendSpaces.controlClips(animator);
            for (Clip clip : animator == null ? List.<Clip>of() : animator.clips()) {
                checkpoint.run();
                // A control's pose holds still, so one look at it is enough.
                float length = poses.contains(clip.name()) ? 0 : clip.length();
                wardrobes.stream().distinct().forEach(worn -> play.clip(owner.id(), clip, length, worn));
                if (length > 0 && owner.id().equals(play.document.animatorNode().id())) {
                    feet.play(clip);
                }
            }
        }
        feet.find(play::keep);
        Map<Site, List<Finding>> byCause = new LinkedHashMap<>();
        play.worst.forEach((site, finding) -> byCause.computeIfAbsent(play.causeOf(site), unused -> new ArrayList<>())
                .add(finding));
        return Lists.map(byCause.values(), Playthrough::worstOf);
    }

    /** The same in every clip, and for all the polygons that share a mesh. */
    private Site causeOf(Site site) {
        Node node = document.nodes().get(site.node());
        Node owner = node.mesh() == null ? null : EditablePolygon.ownerOf(document, node);
        return new Site(site.kind(), owner == null ? site.node() : document.indexOf(owner.id()), "");
    }

    private static Problem worstOf(List<Finding> findings) {
        Problem worst = findings.stream()
                .reduce((first, next) -> next.size() > 1.001f * first.size() ? next : first)
                .orElseThrow()
                .problem();
        List<String> others = findings.stream()
                .map(finding -> finding.problem().clip())
                .filter(clip -> !clip.equals(worst.clip()))
                .distinct()
                .toList();
        String clips = Plurals.count(
                (int) others.stream().filter(clip -> !clip.isEmpty()).count(), "other clip");
        String where =
                !others.contains("") ? clips : others.size() == 1 ? "the setup pose" : "the setup pose and " + clips;
        return others.isEmpty() ? worst : worst.adding("; also in " + where);
    }

    private void clip(NodeId owner, Clip clip, float length, List<String> worn) {

        RigInstance instance = ClipRecorder.started(asset, owner, clip);
        instance.wear(worn);
        Set<Ref> deformed = clip.tracks().stream()
                .filter(track -> track.property().equals(Property.DEFORM))
                .map(Track::target)
                .collect(Collectors.toSet());
        boolean inFull = length <= MOST_FRAMES * FRAME;
        TreeSet<Float> times = new TreeSet<>(List.of(length));
        for (int frame = 0; frame < MOST_FRAMES && frame * FRAME < length; frame++) {
            times.add(inFull ? (float) (frame * FRAME) : length * frame / MOST_FRAMES);
        }
        // Extremes are keyed, and may fall between two frames.
        clip.tracks().stream()
                .flatMap(track -> track.keys().stream())
                .map(Key::time)
                .filter(time ->
                        time > 0 && time < length && time - Objects.requireNonNull(times.floor(time)) > FRAME / 4)
                .distinct()
                .limit(MOST_FRAMES)
                .toList()
                .forEach(times::add);
        float before = 0;
        for (float time : times) {
            if (inFull) {
                instance.update(time - before);
            } else {
                instance.player(document.indexOf(owner)).seek(time);
            }
            before = time;
            Pose pose = instance.pose();
            for (int node : pose.drawn()) {
                Node geometry =
                        EditablePolygon.ownerOf(document, document.nodes().get(node));
                Mesh mesh = geometry == null ? null : geometry.mesh();
                if (geometry == null || mesh == null || pose.color(node).a() < 0.1f) {
                    continue;
                }
                if (mesh.bones().size() > 1
                        || isPartlyWeighted(mesh)
                        || deformed.contains(Ref.to(geometry.id()))
                        || deformed.contains(Ref.to(document.nodes().get(node).id()))) {
                    triangles(pose, node, mesh, clip.name(), time);
                }
            }
            reach(pose, clip.name(), time);
            openJoints.find(pose, clip.name(), time, this::keep);
        }
    }

    /** With one bone that moves only some vertices. If it moves them all, the mesh is rigid. */
    private static boolean isPartlyWeighted(Mesh mesh) {
        return mesh.bones().size() == 1 && mesh.bones().get(0).vertices().size() < mesh.vertexCount();
    }

    private Strain strain(int node) {
        return strains.computeIfAbsent(node, index -> new Strain(rest, index));
    }

    /** Mirroring or growth that all of a mesh's bones share is meant. */
    private void triangles(Pose pose, int node, Mesh mesh, String clip, float time) {
        List<NodeId> movers = mesh.bones().stream()
                .map(bone -> bone.bone().id())
                .filter(bone -> bone != null && document.contains(bone))
                .toList();
        boolean mirrored = true;
        float growth = Float.POSITIVE_INFINITY;
        for (NodeId mover :
                movers.isEmpty() ? List.of(document.nodes().get(node).id()) : movers) {
            Affine change = pose.world(mover).times(rest.world(mover).inverse());
            mirrored &= change.determinant() < 0;
            growth = Math.min(growth, Strain.stretch(change));
        }
        float[] posed = pose.vertices(node);
        note(
                new Site(Problem.Kind.FLIPPED_TRIANGLES, node, clip),
                strain(node).flipped(posed, mirrored),
                time,
                "flipped");
        Strain.Damage stretched = strain(node).stretched(posed, OVERSTRETCHED * Math.max(1, growth));
        note(new Site(Problem.Kind.STRETCHED_TRIANGLES, node, clip), stretched, time, "overstretched");
        BitSet torn = strain(node).drawnOut(posed, stretched.triangles(), DRAWN_OUT * size * Math.max(1, growth));
        if (!torn.isEmpty()) {
            NodeId[] carriers = Carriers.of(rest, node);
            torn.stream()
                    .filter(t -> !bridges(strain(node), t, carriers))
                    .boxed()
                    .toList()
                    .forEach(torn::clear);
        }
        if (!torn.isEmpty()) {
            double cover = strain(node).cover(posed, torn);
            boolean web = cover > NOTICED * area;
            Node polygon = document.nodes().get(node);
            String message = "polygon '%s' is drawn out into a %s %s"
                    .formatted(polygon.name(), web ? "web" : "spike", Wording.moment(clip, time));
            keep(
                    Problem.of(web ? Problem.Kind.WEB : Problem.Kind.SPIKE, polygon.id(), message)
                            .at(cornersOf(node, torn))
                            .in(clip, time),
                    cover);
        }
    }

    /** Whether a triangle spans from a limb to another bone. The inside of a mouth is meant to stretch. */
    private boolean bridges(Strain strain, int triangle, NodeId[] carriers) {
        List<NodeId> bones = IntStream.range(0, 3)
                .mapToObj(i -> carriers[strain.corner(triangle, i)])
                .distinct()
                .toList();
        return bones.size() > 1 && bones.stream().anyMatch(bone -> BoneNames.isLimb(document.node(bone)));
    }

    private BitSet cornersOf(int node, BitSet triangles) {
        BitSet vertices = new BitSet();
        triangles.stream()
                .forEach(t -> IntStream.range(0, 3)
                        .forEach(i -> vertices.set(strain(node).corner(t, i))));
        return vertices;
    }

    private void keep(Problem problem, double badness) {
        Site site = new Site(problem.kind(), document.indexOf(Objects.requireNonNull(problem.node())), problem.clip());
        if (isWorst(site, (float) badness)) {
            worst.put(site, new Finding((float) badness, problem));
        }
    }

    private void note(Site site, Strain.Damage damage, float time, String how) {
        Strain strain = strain(site.node());
        if (damage.share() * strain.area() < NOTICED * area
                || damage.triangles().isEmpty()
                || !isWorst(site, damage.share())) {
            return;
        }
        BitSet vertices = cornersOf(site.node(), damage.triangles());
        Node node = document.nodes().get(site.node());
        String message = "polygon '%s' has %s, %s of its area, %s"
                .formatted(
                        node.name(),
                        Plurals.count(damage.triangles().cardinality(), how + " triangle", how + " triangles"),
                        Wording.percent(damage.share()),
                        Wording.moment(site.clip(), time));
        worst.put(
                site,
                new Finding(
                        damage.share(),
                        Problem.of(site.kind(), node.id(), message).at(vertices).in(site.clip(), time)));
    }

    /** Of moments that are equally bad but for rounding, the first is kept. */
    private boolean isWorst(Site site, float size) {
        Finding known = worst.get(site);
        return known == null || size > 1.001f * known.size();
    }

    private void reach(Pose pose, String clip, float time) {
        // A limp body is not held by its IK.
        if (ragdolls.stream().anyMatch(node -> number(pose, node, Property.INFLUENCE) > 0)) {
            return;
        }
        chains.forEach((index, bones) -> {
            Node node = document.nodes().get(index);
            Modifier modifier = Objects.requireNonNull(node.modifier());
            Node target = modifier.target().isEmpty() ? null : document.resolve(node.id(), modifier.target());
            if (target == null
                    || bones.isEmpty()
                    || !Stream.of(node.id(), target.id(), bones.get(0))
                            .allMatch(id -> pose.exists(document.indexOf(id)))
                    || number(pose, index, Property.MIX) < 1
                    || number(pose, index, Property.ENABLED) == 0) {
                return;
            }
            List<Vec2> joints = new ArrayList<>(
                    bones.stream().map(bone -> pose.world(bone).origin()).toList());
            joints.add(tip(pose, modifier, bones));
            float length = (float) IntStream.range(1, joints.size())
                    .mapToDouble(i -> joints.get(i).distance(joints.get(i - 1)))
                    .sum();
            float beyond = joints.get(0).distance(pose.world(target.id()).origin()) - length;
            float share = (beyond - number(pose, index, Property.SOFTNESS)) / length;
            Site site = new Site(Problem.Kind.TARGET_OUT_OF_REACH, index, clip);
            Finding atRest = worst.get(new Site(site.kind(), index, ""));
            if (length > 0
                    && share > SLACK
                    && isWorst(site, share)
                    && (atRest == null || share > 1.01f * atRest.size())) {
                String message = "the IK target '%s' is out of reach of '%s' by %s of the chain's length %s"
                        .formatted(
                                target.name(),
                                document.node(bones.get(0)).name(),
                                Wording.percent(beyond / length),
                                Wording.moment(clip, time));
                Problem problem = Problem.of(site.kind(), target.id(), message).in(clip, time);
                boolean canStretch = ModifierType.of(modifier).isLimb()
                        && !modifier.ik().stretch()
                        && modifier.ik().softness() == 0;
                worst.put(
                        site,
                        new Finding(
                                share,
                                canStretch
                                        ? problem.fixedBy(
                                                "Let it stretch",
                                                rig -> ModifierEdits.update(
                                                        rig,
                                                        node.id(),
                                                        old -> old.withIk(
                                                                old.ik().withStretch(true))))
                                        : problem));
            }
        });
    }

    /** Where the chain ends: at its last bone's own reach if that is the modifier's end, or else at that bone's tip. */
    private Vec2 tip(Pose pose, Modifier modifier, List<NodeId> bones) {
        Node last = document.node(bones.get(bones.size() - 1));

        Bone bone = last.bone();
        if (bone != null && modifier.end().is(last.id())) {
            return pose.world(last.id()).apply(bone.reach());
        }
        NodeId end = modifier.end().id();
        return end != null && document.contains(end) ? pose.world(end).origin() : pose.tip(last.id());
    }

    private static float number(Pose pose, int node, Property property) {
        Value value = pose.value(node, property);
        return value == null ? 0 : value.numbers().get(0);
    }
}
