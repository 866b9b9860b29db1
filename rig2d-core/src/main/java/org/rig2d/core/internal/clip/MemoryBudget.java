package org.rig2d.core.internal.clip;

import java.util.concurrent.atomic.AtomicLong;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Limits;

/** The memory that compiling one rig may take. Links, sparse keys and eases can make a small file expand a long way. */
public final class MemoryBudget {
    private final AtomicLong spent = new AtomicLong();

    /** Claims room for so many floats or ints before they are laid out. */
    public void spend(long numbers) {
        if (spent.addAndGet(numbers) > Limits.COMPILED_NUMBERS) {
            throw new RigException(
                    "the rig's meshes and clips come to more than the limit of %d numbers once laid out to play; use fewer vertices or keys"
                            .formatted(Limits.COMPILED_NUMBERS));
        }
    }
}
