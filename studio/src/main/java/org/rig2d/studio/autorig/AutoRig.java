package org.rig2d.studio.autorig;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.clips.ArmControl;
import org.rig2d.studio.internal.clips.StarterClipBuilder;
import org.rig2d.studio.internal.figure.Animal;
import org.rig2d.studio.internal.figure.AnimalKind;
import org.rig2d.studio.internal.figure.Figure;
import org.rig2d.studio.internal.figure.FigureBones;
import org.rig2d.studio.internal.figure.FigureSkins;
import org.rig2d.studio.internal.figure.FitDoubt;
import org.rig2d.studio.internal.figure.LimbCut;
import org.rig2d.studio.internal.shape.HumanoidJoints;
import org.rig2d.studio.internal.shape.PlannedBone;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;
import org.rig2d.studio.style.MotionStyle;

/**
 * A rig that is proposed for some art. It is immutable: look at its joints, move those that are off, and {@link #build}.
 * Left and right are the figure's own, so the left of one that faces the viewer is on the picture's right; the sides in
 * layers' names are kept as they are. Interrupting the thread ends the work with a {@link CancellationException}.
 */
public final class AutoRig {
    /** Which skeleton to fit. */
    public enum Kind {
        /** Whichever suits the art. */
        AUTO,
        /** A trunk with a head, two arms and two legs. */
        HUMANOID,
        /** A body, with a chain for each limb. */
        CREATURE,
        /** A level body on four legs. */
        QUADRUPED,
        /** A body with wings, or one that is carried level on two legs. */
        BIRD,
        /** A body with a tail fin. */
        FISH,
        /** A body that is all length. */
        SNAKE,
        /** A lump that hops. */
        BLOB
    }

    /**
     * A bone of the proposal, in the world.
     *
     * @param parent the name of its parent, or empty
     */
    public record Segment(String name, String parent, Vec2 head, Vec2 tip) {}

    /**
     * A reason to think that the fit is wrong.
     *
     * @param bones the names of those whose heads are the joints to check
     */
    public record Doubt(String reason, List<String> bones) {}

    private record Bound(FigureBones armature, Document skinned) {}

    /** Of the figure's height. */
    private static final float SHORTEST_BONE = 0.002f;

    private final Figure figure;
    private final Textures textures;
    private final Map<String, Bitmap> images;

    private final Facing facing;
    private @Nullable Bound bound;

    private AutoRig(Figure figure, Textures textures, Map<String, Bitmap> images, Facing facing) {
        this.figure = figure;
        this.facing = facing;
        this.textures = textures;
        this.images = images;
    }

    /** Finds the figure in a document that has art and no bones. Blank or shapeless art is a {@link RigException}. */
    public static AutoRig of(Document art, Textures textures, Kind kind) {
        return of(art, textures, kind, Facing.AUTO);
    }

    /** As {@link #of(Document, Textures, Kind)}, for a figure whose art does not show which way it faces. */
    public static AutoRig of(Document art, Textures textures, Kind kind, Facing facing) {
        AnimalKind animal =
                Lists.find(List.of(AnimalKind.values()), one -> one.name().equals(kind.name()));
        Figure found =
                Figure.in(art, textures, kind == Kind.AUTO ? null : kind == Kind.HUMANOID, animal, facing.sign());
        return new AutoRig(withKnees(found, facing), textures, Map.of(), facing);
    }

    private static Figure withKnees(Figure figure, Facing facing) {
        return figure.plan().humanoid()
                ? figure.withPlan(HumanoidJoints.kneesForward(figure.plan(), facing.sign()))
                : figure;
    }

    /** The kind that was fitted, which is never {@link Kind#AUTO}. */
    public Kind kind() {
        Animal animal = figure.animal();
        return animal != null ? Kind.valueOf(animal.kind().name()) : isHumanoid() ? Kind.HUMANOID : Kind.CREATURE;
    }

    /** Whether the figure was fitted as a humanoid. */
    public boolean isHumanoid() {
        return figure.plan().humanoid();
    }

    /** What was left out of the rig, and then the {@link #doubts}. */
    public List<Warning> warnings() {
        List<Warning> warnings = new ArrayList<>(figure.notes());
        doubts().forEach(doubt -> warnings.add(Warning.of("the fit is doubtful: " + doubt.reason()
                + (doubt.bones().isEmpty() ? "" : "; check " + String.join(", ", doubt.bones())))));
        return warnings;
    }

    /** Where the fit is doubtful. Moving one of a doubt's joints settles it. */
    public List<Doubt> doubts() {
        return Lists.map(figure.doubts(), doubt -> new Doubt(doubt.reason(), doubt.bones()));
    }

    /** Parents first. */
    public List<Segment> bones() {
        return figure.plan().bones().stream()
                .map(bone -> new Segment(bone.name(), bone.parent(), bone.head(), bone.tip()))
                .toList();
    }

    /**
     * With the joint at {@code from}, the head or tip of one of the {@link #bones}, moved for every bone that meets there.
     * A move that would leave a bone with no length changes nothing.
     */
    public AutoRig withJointMoved(Vec2 from, Vec2 to) {
        List<PlannedBone> moved = new ArrayList<>();
        for (PlannedBone bone : figure.plan().bones()) {
            PlannedBone changed = bone.between(
                    bone.head().equals(from) ? to : bone.head(), bone.tip().equals(from) ? to : bone.tip());
            if (!changed.equals(bone)
                    && !(changed.length() > SHORTEST_BONE * figure.bounds().height())) {
                return this;
            }
            moved.add(changed);
        }
        Figure checked = figure.withDoubts(Lists.filter(
                figure.doubts(),
                doubt -> doubt.bones().stream()
                        .noneMatch(name -> figure.plan().bone(name).head().equals(from))));
        return new AutoRig(checked.withPlan(figure.plan().withBones(moved)), textures, images, facing);
    }

    /**
     * With a limb that is drawn over the body cut out, given the bones of the nearest arm or leg, and the body painted in
     * behind it. The rig then needs the {@link #images}. A stroke that picks out no limb is a {@link RigException}.
     *
     * @param stroke points in the world along the limb from its shoulder or hip, or all the way round it
     */
    public AutoRig withLimbCut(List<Vec2> stroke) {
        LimbCut cut = LimbCut.of(figure, stroke, textures);
        Map<String, Bitmap> all = new LinkedHashMap<>(images);
        all.putAll(cut.images());
        Textures before = textures;
        Textures after = name -> cut.images().containsKey(name) ? cut.images().get(name) : before.get(name);
        all.keySet().retainAll(Lists.map(cut.figure().document().polygons(), Node::texture));
        return new AutoRig(withKnees(cut.figure(), facing), after, Collections.unmodifiableMap(all), facing);
    }

    /**
     * With each arm cut out that the outline hides and a line inside it shows. The rig then needs the {@link #images}, and
     * each such arm stays among the {@link #doubts}.
     */
    public AutoRig withArmsCut() {
        AutoRig result = this;
        for (String side : List.of("Left", "Right")) {
            List<Vec2> stroke = LimbCut.strokeFor(result.figure, side, result.textures);
            try {
                AutoRig cut = stroke.isEmpty() ? result : result.withLimbCut(stroke);
                result = cut != result && LimbCut.foundArm(result.figure, cut.figure, side)
                        ? cut.doubting(side)
                        : result;
            } catch (RigException noLimb) {
                // The line was not an arm's, and the doubt about that arm stands.
            }
        }
        return result;
    }

    /** The cut may have taken a little of the body, so the arm swings no further than one that carries something. */
    private AutoRig doubting(String side) {
        FitDoubt doubt = FitDoubt.ofCutArm(side);

        return new AutoRig(
                figure.withDoubts(Lists.plus(figure.doubts(), doubt))
                        .withPlan(figure.plan().withNature(doubt.bones(), Nature.LADEN)),
                textures,
                images,
                facing);
    }

    /** The textures that {@link #withLimbCut} has made, by the names that the rig has for them. */
    public Map<String, Bitmap> images() {
        return images;
    }

    /** An ordinary rig: bones, meshes, weights, modifiers and clips. */
    public Document build() {
        return build(MotionStyle.PLAIN);
    }

    /** As {@link #build()}, with the clips in that manner. An animal's steps and hops take only the stride and the bounce. */
    public Document build(MotionStyle style) {
        Bound made = bound();
        FigureBones armature = made.armature();
        Document skinned = made.skinned();
        Animal animal = figure.animal();
        if (animal != null) {
            return animal.animated(figure, skinned, armature, textures, style);
        }
        List<List<PlannedBone>> chains = FigureBones.chains(figure.plan());
        Function<List<PlannedBone>, List<NodeId>> ids =
                chain -> chain.stream().map(bone -> armature.id(bone.name())).toList();
        if (isHumanoid()) {

            return StarterClipBuilder.humanoid(
                    ArmControl.added(skinned, armature.bones(), facing.sign()),
                    textures,
                    armature.bones(),
                    facing.sign(),
                    figure.plan().named(Nature.FUSED, Nature.BURIED),
                    figure.plan().named(Nature.LADEN),
                    chains.stream().map(ids).toList(),
                    style);
        }
        // A creature that stands on legs keeps them, and the body that they hang from, still.
        List<List<PlannedBone>> limbs = new ArrayList<>(chains.subList(1, chains.size()));
        boolean standing = limbs.stream().filter(this::reachesGround).count() > 1;
        limbs.removeIf(limb -> standing && reachesGround(limb));
        List<PlannedBone> body = standing ? List.of() : chains.get(0);
        return StarterClipBuilder.creature(
                skinned,
                textures,
                armature.id(FigureBones.ROOT),
                ids.apply(body),
                limbs.stream().map(ids).toList());
    }

    /** Binding is the slow part, and is the same in any manner. */
    private synchronized Bound bound() {
        if (bound == null) {
            FigureBones armature = FigureBones.of(figure);
            bound = new Bound(armature, FigureSkins.bound(figure, armature, textures));
        }
        return bound;
    }

    private boolean reachesGround(List<PlannedBone> limb) {
        return limb.get(limb.size() - 1).tip().y()
                < figure.bounds().minY() + 0.06f * figure.bounds().height();
    }
}
