package org.rig2d.core.play;

import org.rig2d.core.RigException;

/** The whole state of an instance at one moment. It can be restored any number of times, to any instance of that asset. */
public interface Snapshot {
    /** The instance's time when it was taken, in seconds. */
    double time();

    /**
     * The same state as compact bytes, for a saved game or the network. They restore on any load of the same rig, in any
     * process, with this version of Rig2D or a later one.
     */
    default byte[] toBytes() {
        throw new RigException("only a snapshot that an instance has taken has bytes");
    }
}
