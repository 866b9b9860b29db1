package org.rig2d.studio.internal.figure;

import java.util.List;
import java.util.Set;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.figure.Vocabulary.Qualifier;
import org.rig2d.studio.internal.figure.Vocabulary.Word;

/**
 * What the name of a layer or a bone says.
 *
 * @param word the word that gave the role
 * @param side -1 for left, 1 for right and 0 for neither
 * @param remarks how many words follow that are not understood, as in {@code headShock}
 */
record PartName(Role role, String word, int side, int remarks) {
    private static final Set<String> USUAL = Set.of("open", "default", "normal", "neutral", "idle");

    static PartName of(String name) {
        return of(name, Vocabulary.ANY);
    }

    /** The last word that names a part decides: {@code head_hair} is hair. But a {@code cannon arm} is no cannon, either way round, and a {@code weapon_hand_r} no hand. */
    static PartName of(String name, Vocabulary vocabulary) {
        List<Word> words = vocabulary.words(name);
        int at = -1;
        for (int i = 0; i < words.size(); i++) {
            Role role = words.get(i).role();
            boolean inHand =
                    role == Role.HAND && at >= 0 && words.get(at).text().equals("weapon");
            at = role == Role.NONE || inHand || (role == Role.THING && at >= 0) ? at : i;
        }
        Role role = at < 0 ? Role.NONE : words.get(at).role();
        List<Qualifier> said = Lists.map(words, Word::qualifier);
        // The French for a forearm is "avant-bras".
        boolean fore = role == Role.ARM && at > 0 && words.get(at - 1).text().equals("avant");
        boolean upper = said.contains(Qualifier.UPPER);
        if ((role == Role.ARM || role == Role.LEG) && (upper || fore || said.contains(Qualifier.LOWER))) {
            role = role == Role.ARM
                    ? (upper ? Role.UPPER_ARM : Role.LOWER_ARM)
                    : (upper ? Role.UPPER_LEG : Role.LOWER_LEG);
        }
        Qualifier hand = Lists.find(said, word -> word == Qualifier.LEFT || word == Qualifier.RIGHT);
        int side = hand == null ? 0 : hand == Qualifier.LEFT ? -1 : 1;
        if (side == 0 && (role.isArm() || role.isLeg())) {
            // A figure that faces right has its right side in front.
            side = said.contains(Qualifier.FAR) ? -1 : said.contains(Qualifier.NEAR) && !fore ? 1 : 0;
        }
        long remarks = words.stream()
                .skip(at + 1L)
                .filter(word -> word.qualifier() != Qualifier.LEFT && word.qualifier() != Qualifier.RIGHT)
                .filter(word -> !USUAL.contains(word.text())
                        && !Character.isDigit(word.text().charAt(0)))
                .count();
        return new PartName(role, at < 0 ? "" : words.get(at).text().replace("*", ""), side, (int) remarks);
    }

    /** With what it leaves unsaid taken from the name of the group that it is in. */
    PartName within(PartName group) {
        boolean inLimb = group.role.isArm() || group.role.isLeg();
        boolean inherits = role == Role.NONE
                || group.role == Role.BACKDROP
                || (inLimb && (role == Role.CLOTHES || role == Role.THING))
                || (role == Role.BACKDROP && group.role != Role.NONE);
        return new PartName(
                inherits ? group.role : role, inherits ? group.word : word, side == 0 ? group.side : side, remarks);
    }

    PartName withRole(Role changed) {
        return new PartName(changed, word, side, remarks);
    }

    PartName withSide(int changed) {
        return new PartName(role, word, changed, remarks);
    }
}
