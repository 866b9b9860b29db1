package org.rig2d.core.doc;

import lombok.With;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.StateMachine;

/** The {@code state_machine} component. {@code player} is the node whose animator it drives; empty is its own. */
@With
public record MachineSetup(StateMachine machine, Ref player, boolean enabled, Ref checkNode) {
    /** Has the machine run from the start. */
    public static MachineSetup of(StateMachine machine) {
        return new MachineSetup(machine, Ref.EMPTY, true, Ref.EMPTY);
    }
}
