package org.rig2d.core.internal.property;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rig2d.core.doc.Modifier;

/** The descriptions leave nothing out, and no setting stands in for another. */
class ModifierTypesTest {
    @Test
    void everyKindIsDescribedOnce() {
        assertEquals(
                List.of(Modifier.Kind.values()),
                ModifierTypes.ALL.stream().map(ModifierType::kind).sorted().toList());
    }

    @Test
    void everyFieldOfAModifierButItsKindHasASetting() {
        assertEquals(leaves(Modifier.class) - 1, ModifierTypes.SETTINGS.size());
    }

    private static int leaves(Class<?> type) {
        return type.isRecord() && type.getPackage() == Modifier.class.getPackage()
                ? Stream.of(type.getRecordComponents())
                        .mapToInt(part -> leaves(part.getType()))
                        .sum()
                : 1;
    }

    @Test
    void aNumberOrAFlagChangesItselfAlone() {
        for (ComponentSetting<Modifier, ?> setting : ModifierTypes.SETTINGS) {
            Modifier changed;
            if (setting.usual() instanceof Float number) {
                changed = setting.as(Float.class).set(ModifierTypes.BLANK, number + 1);
            } else if (setting.usual() instanceof Boolean flag) {
                changed = setting.as(Boolean.class).set(ModifierTypes.BLANK, !flag);
            } else {
                continue;
            }
            assertEquals(
                    List.of(setting.key()),
                    ModifierTypes.SETTINGS.stream()
                            .filter(each -> !each.of(changed).equals(each.usual()))
                            .map(ComponentSetting::key)
                            .toList());
        }
    }
}
