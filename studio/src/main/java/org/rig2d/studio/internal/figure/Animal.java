package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.clips.AnimalRig;
import org.rig2d.studio.internal.shape.AnimalFit;
import org.rig2d.studio.internal.shape.AnimalOutline;
import org.rig2d.studio.internal.shape.PlannedBone;
import org.rig2d.studio.style.MotionStyle;

/**
 * What a figure is, if it is one of the {@link AnimalKind}s.
 *
 * @param facing the direction along x that it faces
 * @param own the names of the bones that its clips move. Any others only sway
 */
public record Animal(AnimalKind kind, int facing, Set<String> own) {
    record Found(Animal animal, FigureBinding binding, FigureArt art, List<FitDoubt> doubts) {}

    /** Fits the kind that is wanted; null if the art is not one figure. A {@code facing} of 0 leaves that to the art. */
    static @Nullable Found in(FigureArt art, AnimalKind wanted, int facing) {
        AnimalLayers layers = new AnimalLayers(art);
        AnimalOutline outline = layers.outline();
        return outline == null ? null : found(wanted, wanted.fit(outline, facing), layers, List.of());
    }

    /** Whether more layers are named as legs than a humanoid has, or some as wings or fins and none as arms. */
    static boolean isSuggestedBy(FigureArt art) {
        return art.shown(Role.LEG).size() > 2
                || (art.shown(Role::isArm).isEmpty()
                        && !art.shown(Role.TAIL, Role.WING).isEmpty());
    }

    static Found found(AnimalKind kind, AnimalFit fit, AnimalLayers layers, List<FitDoubt> more) {
        List<FitDoubt> doubts = new ArrayList<>(more);
        fit.doubts().forEach((reason, bones) -> doubts.add(new FitDoubt(reason, bones)));
        Set<String> own = fit.plan().bones().stream()
                .map(PlannedBone::name)
                .filter(name -> !name.matches("Tail(_\\d+)?"))
                .collect(Collectors.toSet());
        return new Found(new Animal(kind, fit.facing(), own), layers.bound(fit), layers.art(), doubts);
    }

    /** The skinned rig with its IK, its clips and their machine. */
    public Document animated(
            Figure figure, Document skinned, FigureBones armature, TextureSizes sizes, MotionStyle style) {
        List<List<NodeId>> chains = FigureBones.chains(figure.plan()).stream()
                .map(chain -> Lists.map(
                        Lists.filter(chain, bone -> !own.contains(bone.name())), bone -> armature.id(bone.name())))
                .filter(chain -> !chain.isEmpty())
                .toList();
        return kind.animated(new AnimalRig(skinned, sizes, armature.bones(), figure.bounds(), facing, chains, style));
    }
}
