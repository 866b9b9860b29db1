package org.rig2d.core.doc;

import java.util.List;
import lombok.With;
import org.rig2d.core.Ref;
import org.rig2d.core.internal.check.Checks;

/**
 * The {@code ragdoll} component, on a rig's root.
 *
 * @param bodies the node whose children are the bodies
 * @param influence from 0, the clip's pose, to 1, limp
 * @param bones the bones that go limp, each with all below it; empty is every bone
 * @param power from 0, slack, to 1, where its motors follow the clips
 */
@With
public record Ragdoll(Ref bodies, float influence, List<Ref> bones, float power) {
    public Ragdoll {
        bones = List.copyOf(bones);
        Checks.finite("influence", influence);
        Checks.finite("power", power);
    }

    /** With no power. */
    public Ragdoll(Ref bodies, float influence, List<Ref> bones) {
        this(bodies, influence, bones, 0);
    }

    /** A ragdoll that is not limited to some of its bones. */
    public static Ragdoll of(Ref bodies, float influence) {
        return new Ragdoll(bodies, influence, List.of());
    }
}
