package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.SkeletonProfile;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.SpringSettings;
import org.rig2d.core.edit.BoneEdits;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.PlannedBone;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;
import org.rig2d.studio.internal.shape.SkeletonPlan;

/**
 * A figure's planned bones, made real under a bone named Root that stands on the ground.
 *
 * @param bones by name
 */
public record FigureBones(Document document, Map<String, NodeId> bones) {
    public static final String ROOT = "Root";

    /** A spring that settles in a third of a second, and never turns a bone so far as to fold its art. */
    private static final SpringSettings SPRING =
            SpringSettings.DEFAULT.withStiffness(260).withDamping(0.16f);

    private static final float MOST_JIGGLE = 0.3f;

    public static FigureBones of(Figure figure) {
        SkeletonPlan plan = figure.plan();
        FigureBones armature = new FigureBones(figure.document(), Map.of());
        Vec2 ground = new Vec2(plan.bones().get(0).head().x(), figure.bounds().minY());
        armature = armature.with(
                ROOT, "", ground, ground.plus(new Vec2(0.1f * figure.bounds().height(), 0)));
        for (PlannedBone bone : plan.bones()) {
            armature =
                    armature.with(bone.name(), bone.parent().isEmpty() ? ROOT : bone.parent(), bone.head(), bone.tip());
            List<PlannedBone> children =
                    Lists.filter(plan.bones(), child -> child.parent().equals(bone.name()));
            // A bone aims at its first child, so one whose children all sit at its side needs an end to aim at.
            if (!children.isEmpty() && !children.get(0).head().equals(bone.tip())) {
                armature = armature.with(
                        bone.name() + "End",
                        bone.name(),
                        bone.tip(),
                        bone.head().lerp(bone.tip(), 1.05));
            }
        }
        for (List<PlannedBone> chain : chains(plan)) {
            armature = armature.withJiggle(Lists.filter(chain, bone -> bone.nature() == Nature.SPRINGY));
        }
        return armature;
    }

    /** The runs of bones that the humanoid profile has no names for, each from its base to its tip. */
    public static List<List<PlannedBone>> chains(SkeletonPlan plan) {
        List<List<PlannedBone>> chains = new ArrayList<>();
        PlannedBone previous = null;
        for (PlannedBone bone : plan.bones()) {
            if (!plan.humanoid() || SkeletonProfile.HUMANOID.find(bone.name()) == null) {
                if (previous == null
                        || !bone.parent().equals(previous.name())
                        || !bone.head().equals(previous.tip())) {
                    chains.add(new ArrayList<>());
                }
                chains.get(chains.size() - 1).add(bone);
                previous = bone;
            }
        }
        return chains;
    }

    public NodeId id(String name) {
        return Objects.requireNonNull(bones.get(name), name);
    }

    /** A layer may have the same name, and the bone must keep its own all the same. */
    private FigureBones with(String name, String parent, Vec2 head, Vec2 tip) {
        NodeEdits.Added added =
                BoneEdits.add(document, parent.isEmpty() ? document.root().id() : id(parent), name, head, tip);
        Map<String, NodeId> more = new LinkedHashMap<>(bones);
        more.put(name, added.id());
        return new FigureBones(added.document().update(added.id(), node -> node.withName(name)), more);
    }

    private FigureBones withJiggle(List<PlannedBone> springy) {
        if (springy.isEmpty()) {
            return this;
        }
        String first = springy.get(0).name();
        Modifier jiggle = Modifier.of(Modifier.Kind.JIGGLE, Ref.to(id(first)), Ref.EMPTY)
                .withEnd(Ref.to(id(springy.get(springy.size() - 1).name())))
                .withSpring(SPRING)
                .withIk(IkSettings.DEFAULT.withAngleLimit(MOST_JIGGLE))
                .withOrder(2);
        String name = first.replaceFirst("_\\d+$", "") + "Jiggle";
        return new FigureBones(
                NodeEdits.add(document, id(ROOT), name, node -> node.withModifier(jiggle))
                        .document(),
                bones);
    }
}
