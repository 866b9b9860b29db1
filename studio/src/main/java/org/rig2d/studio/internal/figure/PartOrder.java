package org.rig2d.studio.internal.figure;

import java.util.List;
import org.rig2d.core.doc.Document;

/** Puts loose parts in the order that an artist would paint them: far limbs, trunk, head, near limbs. */
final class PartOrder {
    private static final List<Role> BACK_TO_FRONT = List.of(
            Role.WING,
            Role.TAIL,
            Role.UPPER_LEG,
            Role.LEG,
            Role.LOWER_LEG,
            Role.FOOT,
            Role.HIPS,
            Role.NECK,
            Role.TORSO,
            Role.CLOTHES,
            Role.COLLAR,
            Role.NONE,
            Role.EAR,
            Role.HEAD,
            Role.JAW,
            Role.MOUTH,
            Role.NOSE,
            Role.EYES,
            Role.HAT,
            Role.PROP,
            Role.LOWER_ARM,
            Role.UPPER_ARM,
            Role.ARM,
            Role.HAND,
            Role.SHOULDER);

    private PartOrder() {}

    static FigureArt ordered(FigureArt art, int facing) {
        // The side that a figure turns away from is the near one.
        double lean = art.shown().stream()
                .filter(piece -> piece.role().isLeg())
                .mapToDouble(piece -> piece.name().side() * piece.center().x())
                .sum();
        int near = lean * facing > 0 ? -1 : 1;
        Document document = art.document();
        for (FigurePart piece : art.pieces()) {
            int rank = BACK_TO_FRONT.indexOf(piece.role()) - BACK_TO_FRONT.indexOf(Role.TORSO);
            boolean far = piece.name().side() == -near;
            int z = far && piece.role().isArm()
                    ? rank - 40
                    : far && piece.role().isLeg() ? rank - 10 : rank;
            document = document.update(piece.id(), node -> node.withZIndex(z));
        }
        return new FigureArt(document, art.pieces(), art.notes());
    }
}
