package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.rig2d.core.Bounds;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.list.Lists;

/**
 * Settles what each layer of a two-legged figure is. Names say which are arms and which legs; but artists name both legs
 * "right", or an upper arm "hand", so the side and the place along the limb are checked against where a layer lies.
 */
final class Anatomy {
    private static final List<Role> ARM = List.of(Role.UPPER_ARM, Role.ARM, Role.LOWER_ARM, Role.HAND);
    private static final List<Role> LEG = List.of(Role.UPPER_LEG, Role.LEG, Role.LOWER_LEG, Role.FOOT);

    private Anatomy() {}

    static FigureArt of(FigureArt named) {
        List<FigurePart> thighs = Lists.filter(
                named.pieces(),
                piece -> piece.role() == Role.HIPS && piece.name().side() != 0);
        FigureArt art = LayerStructure.read(named.renamed(thighs, name -> name.withRole(Role.UPPER_LEG)));
        if (art.trunk().isEmpty()) {
            return art;
        }
        Clump trunk = new Clump(art.trunk());
        Bounds body = trunk.bounds;
        art = PairedLayers.parted(art, trunk);
        Vec2 chest = new Vec2(trunk.middle.x(), body.maxY() - 0.15f * body.height());
        art = LimbSides.of(art, Role::isArm, chest);
        art = LimbSides.of(art, Role::isLeg, new Vec2(trunk.middle.x(), body.minY()));
        for (int side : new int[] {-1, 1}) {
            art = withUpperArm(art, trunk, side);
            art = ordered(bridged(art, trunk, Role::isArm, side, Role.UPPER_ARM), ARM, side, chest);
            art = ordered(bridged(art, trunk, Role::isLeg, side, Role.UPPER_LEG), LEG, side, trunk.middle);
        }
        return PairedLayers.withSecondLeg(art);
    }

    /** Whether layers that name no limb lie as two legs and two arms do, about a body that is not level. */
    static boolean showsPerson(FigureArt art) {
        if (art.shown().size() < 5
                || !art.shown(role -> role.isArm() || role.isLeg() || role.dangles())
                        .isEmpty()
                || AnimalKind.named(art.document().root().name()) != null) {
            return false;
        }
        FigureArt read = LayerStructure.read(art);
        if (read.shown(Role::isArm).size() < 2) {
            return false;
        }
        Bounds trunk = new Clump(read.trunk()).bounds;
        return trunk.width() < 1.25f * trunk.height();
    }

    /** Where nothing else is named as the upper arm, the longest "shoulder" is, and any shorter one is a pad on it. */
    private static FigureArt withUpperArm(FigureArt art, Clump trunk, int side) {
        List<FigurePart> shoulders = art.limb(role -> role == Role.SHOULDER, side);
        List<FigurePart> arm = art.limb(role -> role == Role.ARM, side);
        if (shoulders.isEmpty()
                || !art.limb(role -> role == Role.UPPER_ARM, side).isEmpty()
                || !(arm.isEmpty() || leadsTo(new Clump(shoulders), new Clump(arm), trunk))) {
            return art;
        }
        double longest = shoulders.stream()
                .mapToDouble(piece -> Clump.of(piece).length)
                .max()
                .orElse(0);
        return art.renamed(
                Lists.filter(shoulders, piece -> Clump.of(piece).length > 0.65 * longest),
                name -> name.withRole(Role.UPPER_ARM));
    }

    /** A pad lies on an arm. A "shoulder" that meets it end to end, and is as long or is its only way to the trunk,
     * makes that the forearm. */
    private static boolean leadsTo(Clump shoulder, Clump arm, Clump trunk) {
        boolean bridges = shoulder.touches(trunk, 0) && !arm.touches(trunk, 0.15f * shoulder.length);
        return arm.within(shoulder) < 0.4f
                && shoulder.length > (bridges ? 0.5f : 0.8f) * arm.length
                && (bridges || shoulder.middle.distance(arm.middle) > 0.3f * (shoulder.length + arm.length));
    }

    /** A limb that does not reach the trunk takes in the unnamed layer that lies between. */
    private static FigureArt bridged(FigureArt art, Clump trunk, Predicate<Role> family, int side, Role upper) {
        List<FigurePart> own = art.limb(family, side);
        if (own.isEmpty() || own.stream().anyMatch(piece -> piece.role() == upper)) {
            return art;
        }
        Clump limb = new Clump(own);
        Vec2 start = limb.nearest(trunk.middle);
        return art.shown(Role.NONE).stream()
                .filter(piece -> piece.name().side() == side || (piece.name().side() == 0 && !limb.touches(trunk, 0)))
                .map(Clump::of)
                .filter(link -> link.distance(start) < 0.3f * limb.width()
                        && link.length > 0.4f * limb.length
                        && link.area < trunk.area
                        && link.within(limb) < 0.6f
                        && link.touches(trunk, 0.3f * limb.width()))
                .min(Comparator.comparingDouble(link -> link.middle.distance(start)))
                .map(link ->
                        art.renamed(link.pieces, name -> name.withRole(upper).withSide(side)))
                .orElse(art);
    }

    /** {@code roles} are those of a limb's upper half, all of it, its lower half and its end. */
    private static FigureArt ordered(FigureArt art, List<Role> roles, int side, Vec2 socket) {
        List<Clump> links = new ArrayList<>(Clump.gathered(
                art.limb(roles::contains, side),
                (small, large) -> small.coincides(large)
                        || (small.role() == large.role()
                                && (small.role() == roles.get(3)
                                        || small.within(large) > 0.6f
                                        || small.length < 0.3f * large.length))
                        || (small.role() != roles.get(3)
                                && (small.within(large) > 0.8f
                                        || (small.within(large) > 0.5f
                                                && small.middle.distance(large.middle) < 0.3f * large.length)))));
        if (links.size() < 2) {
            // A "hand" that is long, and all there is, is the arm.
            boolean whole = !links.isEmpty()
                    && links.get(0).role() == roles.get(3)
                    && links.get(0).slenderness() > 2.2f
                    && (roles.get(3) == Role.HAND
                            || links.get(0).bounds.height()
                                    > links.get(0).bounds.width());
            return whole ? art.renamed(links.get(0).pieces, name -> name.withRole(roles.get(1))) : art;
        }
        // A name counts for something, so that a hand that is held to the chest is still the hand.
        links.sort(Comparator.comparingDouble(
                link -> link.middle.distance(socket) * (1 + 0.2 * roles.indexOf(link.role()))));
        float longest =
                (float) links.stream().mapToDouble(link -> link.length).max().orElseThrow();
        // Something short in the middle, such as an elbow pad, is part of what comes before it.
        for (int i = links.size() - 2; i > 0; i--) {
            if (links.get(i).length < 0.6f * Math.min(links.get(i - 1).length, links.get(i + 1).length)) {
                links.set(i - 1, Clump.joined(List.of(links.get(i - 1), links.remove(i))));
            }
        }
        Clump last = links.get(links.size() - 1);
        boolean hasEnd = links.size() > 2
                || last.length < 0.6f * longest
                || (last.role() == roles.get(3) && last.slenderness() < 2.4f)
                || (last.role() == Role.FOOT && last.bounds.width() > last.bounds.height());
        boolean asNamed = links.stream()
                        .allMatch(link -> link.pieces.stream().allMatch(piece -> piece.role() == link.role()))
                && IntStream.range(1, links.size())
                        .allMatch(i ->
                                links.get(i - 1).role().compareTo(links.get(i).role()) < 0);
        if (asNamed && (hasEnd || last.role() != roles.get(3))) {
            return art;
        }
        // All that is named as the end stays so: a wrist and its hand, or a heel and its toe.
        int above = links.size() - (hasEnd ? 1 : 0);
        while (hasEnd && above > 2 && links.get(above - 1).role() == roles.get(3)) {
            above--;
        }
        FigureArt result = art;
        for (int i = 0; i < links.size(); i++) {
            Role role = roles.get(i >= above ? 3 : above == 1 ? 1 : 2 * i < above ? 0 : 2);
            result = result.renamed(links.get(i).pieces, name -> name.withRole(role));
        }
        return result;
    }
}
