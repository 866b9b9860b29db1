package org.rig2d.studio.internal.figure;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartNameTest {
    @ParameterizedTest
    @CsvSource({
        "leftupperarm, UPPER_ARM, -1",
        "RLeg, LEG, 1",
        "Arms, ARM, 0",
        "farm, NONE, 0",
        "arm cannon, ARM, 0",
        "Pierna_Izquierda, LEG, -1",
        "BRAÇO direito, ARM, 1",
        "braco direito, ARM, 1",
        "avant-bras gauche, LOWER_ARM, -1",
        "linker Unterarm, LOWER_ARM, -1",
        "coscia_dx, UPPER_LEG, 1",
        "Правая голень, LOWER_LEG, 1",
        "Щупальце 2, WING, 0",
        "Р“РѕР»РѕРІР°, HEAD, 0",
        "lewa dłoń, HAND, -1",
        "gövde, TORSO, 0",
        "右腕のコピー, ARM, 1",
        "左大腿, UPPER_LEG, -1",
        "头发, HAT, 0",
        "왼쪽다리, LEG, -1",
        "레이어 1, NONE, 0"
    })
    void readsPartAndSide(String name, Role role, int side) {
        assertEquals(role, PartName.of(name).role());
        assertEquals(side, PartName.of(name).side());
    }

    @Test
    void aWordOfTwoLanguagesCountsOnlyAmongItsOwn() {
        assertEquals(
                Role.TORSO,
                PartName.of("Body Main", Vocabulary.among(List.of("Body Main", "Head")))
                        .role());
        PartName french = PartName.of("main_g", Vocabulary.among(List.of("main_g", "tête")));
        assertEquals(Role.HAND, french.role());
        assertEquals(-1, french.side());
    }
}
