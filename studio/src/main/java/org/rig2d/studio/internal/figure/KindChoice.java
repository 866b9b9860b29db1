package org.rig2d.studio.internal.figure;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.studio.internal.shape.AnimalFit;
import org.rig2d.studio.internal.shape.AnimalFit.Likeness;
import org.rig2d.studio.internal.shape.AnimalOutline;
import org.rig2d.studio.internal.shape.Bearing;

/** Weighs the kinds of animal against each other and against a humanoid, and says when the winner is not clear. */
final class KindChoice {
    /** More than a step of likeness, so that a name settles a tie too. */
    private static final double NAME = 1.5;

    private final AnimalLayers layers;
    private final Map<AnimalKind, AnimalFit> fits = new EnumMap<>(AnimalKind.class);
    private final @Nullable AnimalKind named;
    private final boolean winged;
    private final boolean twoLegs;
    private final Bearing bearing;

    private KindChoice(FigureArt art, AnimalLayers layers, AnimalOutline outline, int facing) {
        this.layers = layers;
        for (AnimalKind kind : AnimalKind.values()) {
            fits.put(kind, kind.fit(outline, facing));
        }
        named = Stream.concat(Stream.of(art.document().root()), art.document().nodes().stream())
                .map(node -> AnimalKind.named(node.name()))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        winged = layers.legCount() < 3
                && art.shown(Role.WING).stream()
                        .anyMatch(piece -> AnimalKind.named(piece.name().word()) == AnimalKind.BIRD);
        boolean namedLegs = !art.shown(Role::isLeg).isEmpty() && layers.legCount() < 3;
        bearing = namedLegs ? Bearing.UPRIGHT : Bearing.of(outline);
        twoLegs = namedLegs || outline.couldBeHumanoid();
    }

    /** Null for art that can be no animal. A {@code facing} of 0 leaves that to the art. */
    static @Nullable KindChoice of(FigureArt art, int facing) {
        AnimalLayers layers = new AnimalLayers(art);
        if (art.isNamedAsThing() || (!art.shown(Role::isArm).isEmpty() && layers.legCount() < 3)) {
            return null;
        }
        AnimalOutline outline = layers.outline();
        return outline == null || outline.isSpriteSheet() ? null : new KindChoice(art, layers, outline, facing);
    }

    /** The animal that suits the art; null if none does, or a humanoid suits it better. */
    Animal.@Nullable Found animal() {
        AnimalKind best = ranked().get(0);
        if (!isEnough(best)) {
            return null;
        }
        AnimalKind second = best == AnimalKind.BLOB && named == null ? AnimalKind.QUADRUPED : ranked().get(1);
        boolean tied = worth(second) >= worth(best);
        String other = !tied && second != named && twoLegs ? "humanoid" : second.word();
        String reason = likeness(best) == Likeness.NONE
                ? "by its name alone"
                : best == AnimalKind.BLOB && named != best
                        ? "as no legs show, so it hops and has no walk"
                        : tied || worth(best) < Likeness.CLEAR.weight() ? "which is a close call" : null;
        return Animal.found(
                best, fit(best), layers, reason == null ? List.of() : List.of(doubt(reason, best.word(), other)));
    }

    /** About art for which {@link #animal} gave none, and that was fitted by its outline. */
    List<FitDoubt> doubts(boolean humanoid) {
        String other = (named != null ? named : ranked().get(0)).word();
        if (!humanoid) {
            return List.of(doubt("which only idles", "creature", other));
        }
        if (named != null) {
            return List.of(doubt("in spite of its name", "humanoid", other));
        }
        return bearing == Bearing.UPRIGHT ? List.of() : List.of(doubt("which is a close call", "humanoid", other));
    }

    private static FitDoubt doubt(String reason, String taken, String other) {
        return new FitDoubt(
                "it was taken for a %s, %s; if that is wrong, try --kind %s".formatted(taken, reason, other),
                List.of());
    }

    /** The less it stands as a person does, the less an animal has to show. */
    private boolean isEnough(AnimalKind kind) {
        if (!twoLegs || bearing == Bearing.LEVEL) {
            return worth(kind) >= (bearing == Bearing.LEVEL ? Likeness.LIKELY : Likeness.FAIR).weight()
                    || kind == named;
        }
        return worth(kind) >= (bearing == Bearing.SQUAT ? Likeness.FAINT.weight() + NAME : Likeness.CLEAR.weight());
    }

    private List<AnimalKind> ranked() {
        // Nearly anything is faintly like a snake or a blob, so that is no reason to suggest one.
        return Stream.of(AnimalKind.values())
                .sorted(Comparator.comparingDouble(kind ->
                        (kind == AnimalKind.SNAKE || kind == AnimalKind.BLOB) && worth(kind) <= Likeness.FAINT.weight()
                                ? 0
                                : -worth(kind)))
                .toList();
    }

    /** Layers that are wings are worth a step. */
    private double worth(AnimalKind kind) {
        Likeness likeness = likeness(kind);
        double shape = (likeness == Likeness.LIKELY && bearing != Bearing.LEVEL ? Likeness.FAINT : likeness).weight();
        return shape + (kind == named ? NAME : 0) + (kind == AnimalKind.BIRD && winged ? 1 : 0);
    }

    private Likeness likeness(AnimalKind kind) {
        return fit(kind).likeness();
    }

    private AnimalFit fit(AnimalKind kind) {
        return Objects.requireNonNull(fits.get(kind));
    }
}
