package org.rig2d.core.internal.check;

/** The largest input that Rig2D takes. Anything past these is refused before memory is spent on it. */
public final class Limits {
    public static final int NODES = 100_000;
    public static final int DEPTH = 1_000;
    public static final int VERTICES = 65_535;
    public static final int INFLUENCES = 8;
    public static final int LAYERS = 255;
    public static final int IMAGE_SIDE = 16_384;

    public static final int ANIMATORS = 256;
    /** In one rig. */
    public static final int MASKS = 1000;

    /** Of one machine, with those out of a group counted for each of its states. */
    public static final int TRANSITIONS = 50_000;

    /** Of one instance. */
    public static final int EVENTS_A_TICK = 100_000;

    public static final int MODIFIERS = 2_000;
    public static final int PARAMETERS = 1_000;

    /** Of one blend space. */
    public static final int BLEND_POINTS = 128;

    /** Of one rig as it plays: its meshes, deform keys and curves. */
    public static final int COMPILED_NUMBERS = 40_000_000;

    /** The longest time of one update: a day. */
    public static final int UPDATE_SECONDS = 86_400;

    /** The size of a snapshot's bytes, and how many values they may unpack to. */
    public static final int SNAPSHOT_BYTES = 16 << 20;

    public static final int SNAPSHOT_VALUES = 2_000_000;

    /** Of a weight, a speed or a scale from a game, and of any number in a pose. A product of two still fits a float. */
    public static final float MAGNITUDE = 1e15f;

    private Limits() {}

    /** The bytes of a sound file. */
    public static final int SOUND_BYTES = 128 << 20;
}
