package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.studio.internal.shape.AnimalOutline;
import org.rig2d.studio.internal.shape.PlacedImage;
import org.rig2d.studio.internal.shape.ShapeSkeleton;
import org.rig2d.studio.internal.shape.SkeletonPlan;

/**
 * A character's art, traced, with the skeleton that was found for it.
 *
 * @param document the art alone, with no bones yet
 * @param cast by polygon, the bones that move it; an empty list stands for whichever lie in it
 * @param whole the polygons that each show the whole figure
 * @param animal null for a humanoid, and for a creature of no known kind
 */
public record Figure(
        @With Document document,
        @With SkeletonPlan plan,
        @With Map<NodeId, List<String>> cast,
        Set<NodeId> whole,
        Bounds bounds,
        List<Warning> notes,
        @With List<FitDoubt> doubts,
        @Nullable Animal animal) {
    /** Past this, rigging takes minutes and the result could not be edited. */
    private static final int MOST_PIECES = 500;

    /**
     * Finds and traces the figure.
     *
     * @param humanoid whether to fit the humanoid template; null lets the art decide
     * @param kind the kind of animal to fit, if {@code humanoid} is false; null for a creature of no known kind
     * @param facing the direction along x that it faces; 0 leaves it to its feet
     */
    public static Figure in(
            Document document, Textures textures, @Nullable Boolean humanoid, @Nullable AnimalKind kind, int facing) {
        if (!document.bones(document.root().id()).isEmpty()) {
            throw new RigException(
                    "the rig has bones already. Auto-rig starts from bare art; add the starter clips to a rig that has its own");
        }
        if (Shapes.art(document).size() > MOST_PIECES) {
            throw new RigException("the art has %d layers, and auto-rig takes at most %d; merge some"
                    .formatted(Shapes.art(document).size(), MOST_PIECES));
        }
        FigureArt all = FigureArt.of(document, textures);
        FigureArt art = Shadow.setApart(all.withoutStrays());
        int towards = facing != 0 ? facing : Assembly.facing(art.pieces());
        boolean loose = art.isScattered()
                && (art.isFromFolder() || !art.shown(Role.TORSO).isEmpty());
        FigureArt matched = loose ? LayoutMatching.solved(all, art, towards) : null;
        art = matched != null ? matched : loose ? Assembly.of(art, towards) : art;
        boolean unordered = matched == null && art.shown().size() > 1 && art.isFromFolder();
        // Loose parts were put together as a humanoid, so their outline says nothing.
        boolean mayBeAnimal = humanoid == null && (!loose || matched != null) && !Anatomy.showsPerson(art);
        FigureArt stacked = unordered && (mayBeAnimal || kind != null) ? PartOrder.ordered(art, towards) : art;
        KindChoice choice = mayBeAnimal ? KindChoice.of(stacked, facing) : null;
        Animal.Found animal = kind != null ? Animal.in(stacked, kind, facing) : choice == null ? null : choice.animal();
        Boolean twoLegs = animal != null || (humanoid == null && art.isNamedAsThing()) ? Boolean.FALSE : humanoid;
        FigureArt read = Boolean.FALSE.equals(twoLegs) || art.shown().size() == 1
                ? null
                : loose && matched == null ? art : Anatomy.of(art);
        FigureBinding named = read == null ? null : NamedHumanoid.of(read, twoLegs != null);
        if (read != null && named != null) {
            art = read;
            if (Standing.isNeeded(named.plan())) {
                art = Standing.of(art, Attachments.completed(art, named));
                named = NamedHumanoid.of(art, true);
            }
        }
        art = animal != null ? animal.art() : unordered ? PartOrder.ordered(art, towards) : art;
        Bounds bounds = art.bounds();
        FigureBinding cast = animal != null
                ? animal.binding()
                : named != null ? Attachments.completed(art, named) : byShape(art, twoLegs);
        HiddenLeg hidden = animal == null && named == null ? HiddenLeg.in(art, cast) : null;
        if (hidden != null) {
            art = hidden.art();
            cast = hidden.binding();
        }
        Set<NodeId> whole = new LinkedHashSet<>();
        Document traced = art.crisp();
        for (FigurePart piece : art.pieces()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            Bounds own = piece.bounds();
            if (named == null && own.height() > 0.8f * bounds.height() && own.width() > 0.8f * bounds.width()) {
                whole.add(piece.id());
                traced = FigureOutlines.ofFigure(traced, piece, textures, cast.plan());
            } else {
                traced = FigureOutlines.ofPart(traced, piece, textures);
            }
        }
        // What tracing added lies on the ground.
        Map<NodeId, List<String>> bones = new LinkedHashMap<>(cast.bones());
        Document before = art.document();
        Shapes.art(traced).stream()
                .filter(node -> !before.contains(node.id()))
                .forEach(node -> bones.put(node.id(), List.of(FigureBones.ROOT)));
        List<FitDoubt> doubts = new ArrayList<>(
                animal != null
                        ? animal.doubts()
                        : cast.plan().humanoid() ? FitDoubt.about(cast.plan(), art, named != null) : List.of());
        if (hidden != null) {
            doubts.add(HiddenLeg.doubt());
        }
        if (animal == null && named == null && choice != null) {
            doubts.addAll(0, choice.doubts(cast.plan().humanoid()));
        } else if (animal == null && !cast.plan().humanoid() && humanoid == null) {
            doubts.add(new FitDoubt(
                    "it is like no kind of body that has clips, so it only idles; choose a kind to give it more",
                    List.of()));
        }
        if (loose && matched == null) {
            doubts.add(new FitDoubt(
                    kind != null || Animal.isSuggestedBy(art)
                            ? "loose parts are put together as a humanoid's; lay an animal's out first"
                            : "the parts came with no layout, so they were placed by their names and shapes",
                    List.of()));
        }
        return new Figure(
                traced,
                cast.plan(),
                bones,
                whole,
                bounds,
                art.notes(),
                doubts,
                animal == null ? null : animal.animal());
    }

    private static FigureBinding byShape(FigureArt art, @Nullable Boolean humanoid) {
        List<PlacedImage> pictures = Lists.map(art.shown(), FigurePart::picture);
        SkeletonPlan plan = ShapeSkeleton.of(pictures, humanoid);
        AnimalOutline outline =
                humanoid != null || plan.humanoid() ? null : AnimalOutline.of(pictures, AnimalOutline.Known.NOTHING);
        plan = outline != null && outline.crouches() ? ShapeSkeleton.of(pictures, true) : plan;
        float largest = (float) art.shown().stream()
                .mapToDouble(piece -> piece.silhouette().area())
                .max()
                .orElseThrow();
        boolean inParts = largest < 0.9f * FigurePart.silhouette(art.shown()).area();
        if (!plan.humanoid() && inParts) {
            return Attachments.creature(art);
        }
        Map<NodeId, List<String>> bones = new LinkedHashMap<>();
        art.pieces().forEach(piece -> bones.put(piece.id(), List.of()));
        return new FigureBinding(plan, bones);
    }
}
