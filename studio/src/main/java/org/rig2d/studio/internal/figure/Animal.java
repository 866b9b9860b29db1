package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.TextureSizes;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.clips.AnimalRig;
import org.rig2d.studio.internal.shape.AnimalFit;
import org.rig2d.studio.internal.shape.AnimalFit.Likeness;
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

    /**
     * Fits the kind that is wanted, or else the one that suits the art; null if none does, or a humanoid suits it better.
     *
     * @param facing 0 leaves it to the art
     */
    static @Nullable Found in(FigureArt art, @Nullable AnimalKind wanted, int facing) {
        AnimalLayers layers = new AnimalLayers(art);
        boolean armed = !art.shown(Role::isArm).isEmpty();
        boolean winged = art.shown(Role.WING).stream()
                .anyMatch(piece -> AnimalKind.named(piece.name().word()) == AnimalKind.BIRD);
        if (wanted == null && (art.isNamedAsThing() || (armed && layers.legCount() < 3))) {
            return null;
        }
        AnimalOutline outline = layers.outline();
        if (outline == null || (wanted == null && outline.isSpriteSheet())) {
            return null;
        }
        if (wanted != null) {
            return found(wanted, wanted.fit(outline, facing), layers, List.of());
        }
        AnimalKind named = Stream.concat(Stream.of(art.document().root()), art.document().nodes().stream())
                .map(node -> AnimalKind.named(node.name()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        boolean upright = outline.couldBeHumanoid() || (!art.shown(Role::isLeg).isEmpty() && layers.legCount() < 3);
        AnimalKind best = null;
        AnimalFit bestFit = null;
        double most = 0;
        for (AnimalKind kind : AnimalKind.values()) {
            AnimalFit fit = kind.fit(outline, facing);
            int score = fit.likeness().ordinal();
            // A name is worth a step, and a half to settle a tie. Layers that are wings are as good as their shape.
            double worth = score
                    + (kind == named ? 1.5 : 0)
                    + (kind == AnimalKind.BIRD && winged && layers.legCount() < 3 ? 1 : 0);
            boolean enough =
                    upright ? worth >= Likeness.CLEAR.ordinal() : worth >= Likeness.FAIR.ordinal() || kind == named;
            if (enough && worth > most) {
                best = kind;
                bestFit = fit;
                most = worth;
            }
        }
        if (best == null || bestFit == null) {
            return null;
        }
        List<FitDoubt> unlike = bestFit.likeness() == Likeness.NONE
                ? List.of(new FitDoubt(
                        "only its name says that it is a " + best.word() + "; choose another kind if it is not",
                        List.of()))
                : best == AnimalKind.BLOB && named != best
                        ? List.of(new FitDoubt(
                                "no legs show, so it hops and has no walk; choose another kind if it has some",
                                List.of()))
                        : List.of();
        return found(best, bestFit, layers, unlike);
    }

    /** Whether more layers are named as legs than a humanoid has, or some as wings or fins and none as arms. */
    static boolean isSuggestedBy(FigureArt art) {
        return art.shown(Role.LEG).size() > 2
                || (art.shown(Role::isArm).isEmpty()
                        && !art.shown(Role.TAIL, Role.WING).isEmpty());
    }

    private static Found found(AnimalKind kind, AnimalFit fit, AnimalLayers layers, List<FitDoubt> more) {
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
