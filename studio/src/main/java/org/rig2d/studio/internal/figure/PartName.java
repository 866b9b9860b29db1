package org.rig2d.studio.internal.figure;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.rig2d.polygon.internal.editing.Sides;

/**
 * What the name of a layer or a bone says.
 *
 * @param word the word that gave the role
 * @param side -1 for left, 1 for right and 0 for neither
 * @param remarks how many words follow that are not understood, as in {@code headShock}
 */
record PartName(Role role, String word, int side, int remarks) {
    private static final Set<String> UPPER = Set.of("upper", "up", "top");
    private static final Set<String> LOWER = Set.of("lower", "low", "fore", "bottom");
    /** A figure that faces right has its right side in front. */
    private static final Set<String> NEAR = Set.of("front", "near", "f");

    private static final Set<String> FAR = Set.of("back", "rear", "far", "b");
    private static final Set<String> USUAL = Set.of("open", "default", "normal", "neutral", "idle");

    /** The last word that names a part decides: {@code head_hair} is hair. */
    static PartName of(String name) {
        List<String> words =
                Sides.words(name).stream().flatMap(PartName::unglued).toList();
        int at = words.size() - 1;
        while (at >= 0 && Role.of(words.get(at)) == Role.NONE) {
            at--;
        }
        Role role = at < 0 ? Role.NONE : Role.of(words.get(at));
        boolean upper = words.stream().anyMatch(UPPER::contains);
        if ((role == Role.ARM || role == Role.LEG) && (upper || words.stream().anyMatch(LOWER::contains))) {
            role = role == Role.ARM
                    ? (upper ? Role.UPPER_ARM : Role.LOWER_ARM)
                    : (upper ? Role.UPPER_LEG : Role.LOWER_LEG);
        }
        int side = Sides.of(String.join(" ", words));
        if (side == 0 && (role.isArm() || role.isLeg())) {
            side = words.stream().anyMatch(NEAR::contains) ? 1 : words.stream().anyMatch(FAR::contains) ? -1 : 0;
        }
        long remarks = words.stream()
                .skip(at + 1L)
                .filter(word -> Sides.of(word) == 0 && !USUAL.contains(word) && !Character.isDigit(word.charAt(0)))
                .count();
        return new PartName(role, at < 0 ? "" : words.get(at), side, (int) remarks);
    }

    /** Splits {@code leftarm} and {@code armleft}. */
    private static Stream<String> unglued(String word) {
        for (String side : List.of("left", "right")) {
            String rest = word.replace(side, "");
            if (rest.length() < word.length() && !rest.isEmpty() && Role.of(rest) != Role.NONE) {
                return Stream.of(side, rest);
            }
        }
        return Stream.of(word);
    }

    /** With what it leaves unsaid taken from the name of the group that it is in. */
    PartName within(PartName group) {
        boolean inLimb = group.role.isArm() || group.role.isLeg();
        boolean inherits = role == Role.NONE
                || group.role == Role.BACKDROP
                || (inLimb && role == Role.CLOTHES)
                || (role == Role.BACKDROP && group.role != Role.NONE);
        return new PartName(
                inherits ? group.role : role, inherits ? group.word : word, side == 0 ? group.side : side, remarks);
    }

    PartName withSide(int changed) {
        return new PartName(role, word, changed, remarks);
    }
}
