package org.rig2d.core.internal.rig;

/** A copy of a pose in rig space. It leaves out what each instance has for itself: placement, tint and outfits. */
public final class StoredPose {
    private final ChannelLayout layout;
    private final float[] world;
    private final float[] channels;

    public StoredPose(PoseBuffer pose) {
        layout = pose.layout();
        world = pose.palette().clone();
        channels = pose.channels().clone();
    }

    /** The memory that a copy of the pose takes. */
    public static long bytesFor(PoseBuffer pose) {
        return (long) Float.BYTES * (pose.palette().length + pose.channels().length);
    }

    public boolean fits(PoseBuffer pose) {
        return layout == pose.layout();
    }

    public void take(PoseBuffer pose) {
        System.arraycopy(pose.palette(), 0, world, 0, world.length);
        System.arraycopy(pose.channels(), 0, channels, 0, channels.length);
    }

    /** Makes a buffer that it {@link #fits} ready to draw. */
    public void giveTo(PoseBuffer pose) {
        pose.noteDeforms();
        System.arraycopy(world, 0, pose.palette(), 0, world.length);
        System.arraycopy(channels, 0, pose.channels(), 0, channels.length);
        pose.finish();
    }
}
