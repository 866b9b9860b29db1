package org.rig2d.core.doc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.internal.property.ComponentType;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.tree.References;

class NodeComponentsTest {
    private static final Node BARE = Node.of(new NodeId("n"), "Hand", null);
    private static final Bone BONE = Bone.of(Vec2.ZERO, 0, 1);
    private static final Slot SLOT = new Slot("fist");

    private record Stranger() {}

    @Test
    void theOrderInWhichComponentsCameDoesNotCount() {
        Node released = new Node(
                BARE.id(),
                "Hand",
                null,
                Transform.IDENTITY,
                true,
                Rgba.WHITE,
                0,
                true,
                BONE,
                null,
                SLOT,
                null,
                null,
                null,
                null,
                Body.DEFAULT,
                null,
                null,
                Extras.EMPTY,
                Extras.EMPTY);
        assertEquals(released, BARE.withSlot(SLOT).withBody(Body.DEFAULT).withBone(BONE));
        assertEquals(released, BARE.withComponents(List.of(SLOT, BONE, Body.DEFAULT)));
    }

    @Test
    void aNodeHasOneComponentOfAType() {
        assertEquals(
                List.of(SLOT), BARE.withSlot(new Slot("open")).withSlot(SLOT).components());
        assertNull(BARE.withSlot(SLOT).withSlot(null).slot());
        assertThrows(RigException.class, () -> BARE.withComponents(List.of(SLOT, new Slot("open"))));
    }

    @Test
    void aRecordThatNothingDescribesIsRefusedRatherThanLost() {
        assertThrows(RigException.class, () -> ComponentTypes.of(BARE.withComponent(Stranger.class, new Stranger())));
    }

    @Test
    void everyReferenceOfEveryComponentIsVisited() {
        Node all = BARE.withComponents(
                ComponentTypes.ALL.stream().<Record>map(ComponentType::blank).toList());
        Ref moved = Ref.path("moved");
        Node mapped =
                References.map(Document.of(List.of(all)), (from, ref) -> moved).root();
        assertEquals(
                Collections.nCopies(11, moved),
                List.of(
                        mapped.polygon().skeleton(),
                        mapped.modifier().bone(),
                        mapped.modifier().end(),
                        mapped.modifier().target(),
                        mapped.ragdoll().bodies(),
                        mapped.body().bone(),
                        mapped.joint().connectedBody(),
                        mapped.machine().player(),
                        mapped.machine().checkNode(),
                        mapped.animator().root(),
                        mapped.animator().rootMotion()));
    }
}
