package org.rig2d.core.internal.property;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Slot;

class FormatVersionsTest {
    private static final Node BARE = Document.empty("rig").root();

    @Test
    void aLaterComponentCountsOnlyWhereANodeHasIt() {
        ComponentType<Slot> later = ComponentTypes.SLOT.withSince(2);
        assertEquals(1, later.versionOf(BARE));
        assertEquals(2, later.versionOf(BARE.withSlot(new Slot(""))));
    }

    @Test
    void aLaterSettingCountsOnlyOnceItIsSetOrKeyed() {
        ComponentSetting<Slot, ?> setting =
                ComponentTypes.SLOT.setting("active").withSince(2);
        ComponentType<Slot> type = ComponentTypes.SLOT.withSettings(List.of(setting));
        assertEquals(1, type.versionOf(BARE.withSlot(new Slot(""))));
        assertEquals(2, type.versionOf(BARE.withSlot(new Slot("fist"))));
        assertEquals(2, setting.propertyType(type::of).since());
    }

    @Test
    void aBlendSpaceNeedsVersion2EvenInAFileOfClips() {
        assertEquals(1, FormatVersions.of(List.of(Clip.of("walk", 1, LoopMode.NONE, List.of()))));
        assertEquals(2, FormatVersions.of(List.of(Clip.of("move", BlendSpace.of("speed", List.of())))));
    }
}
