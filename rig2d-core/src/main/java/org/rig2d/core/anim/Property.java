package org.rig2d.core.anim;

/** What a track keys. Besides the constants, any {@code component/key}, and any name that a game reads itself. */
public record Property(String name) {
    /** Of a method track, whose keys are calls. */
    public static final Property METHOD = new Property("");
    /** Two numbers; a third is ignored. */
    public static final Property POSITION = new Property("position");

    /** The position's x alone. */
    public static final Property POSITION_X = new Property("position/x");
    /** The position's y alone. */
    public static final Property POSITION_Y = new Property("position/y");
    /** One number, or three of which the last is the angle. It turns the short way round. */
    public static final Property ROTATION_EULER = new Property("rotation_euler");
    /** A quaternion, x, y, z, w. It turns the short way round. */
    public static final Property ROTATION = new Property("rotation");
    /** One number that is never wrapped: 0 to 4π is two turns. */
    public static final Property ANGLE = new Property("angle");
    /** Two numbers; a third is ignored. */
    public static final Property SCALE = new Property("scale");

    /** The scale's x alone. */
    public static final Property SCALE_X = new Property("scale/x");
    /** The scale's y alone. */
    public static final Property SCALE_Y = new Property("scale/y");
    /** One number, in radians. */
    public static final Property SKEW = new Property("skew");
    /** Whether the node shows. */
    public static final Property VISIBLE = new Property("visible");
    /** Red, green, blue and alpha, which multiply the node and all below it. */
    public static final Property TINT = new Property("tint");
    /** The node's layer in the draw order. */
    public static final Property Z_INDEX = new Property("z_index");
    /** A polygon's own red, green, blue and alpha. */
    public static final Property COLOR = new Property("polygon/color");
    /** What the black of a polygon's texture becomes: red, green, blue, and an alpha that is not used. */
    public static final Property DARK_COLOR = new Property("polygon/dark_color");
    /** The offsets of a polygon's vertices. */
    public static final Property DEFORM = new Property("polygon/deform");
    /** The name of the child that a slot shows. */
    public static final Property SLOT = new Property("slot/active");
    /** What a bone takes from its parent: a mode as a file spells it, such as {@code no_scale}. */
    public static final Property INHERIT = new Property("bone2d/inherit");

    /** How much of a modifier's result is used, from 0 to 1. */
    public static final Property MIX = new Property("modifier2d/mix");
    /** Whether a modifier runs. */
    public static final Property ENABLED = new Property("modifier2d/enabled");
    /** Whether IK bends the other way. */
    public static final Property FLIP_BEND = new Property("modifier2d/flip_bend_direction");
    /** How far from full reach IK starts to slow. */
    public static final Property SOFTNESS = new Property("modifier2d/softness");
    /** Whether IK lengthens bones to reach its target. */
    public static final Property STRETCH = new Property("modifier2d/stretch");
    /** Whether IK shortens a bone to meet a near target. */
    public static final Property COMPRESS = new Property("modifier2d/compress");
    /** Two numbers. */
    public static final Property POSITION_MIX = new Property("modifier2d/position_mix");

    /** The share of its target's rotation that a copy takes. */
    public static final Property ROTATION_MIX = new Property("modifier2d/rotation_mix");
    /** Two numbers. */
    public static final Property SCALE_MIX = new Property("modifier2d/scale_mix");

    /** The share of its target's skew that a copy takes. */
    public static final Property SKEW_MIX = new Property("modifier2d/skew_mix");
    /** How limp a ragdoll is, from 0 to 1. */
    public static final Property INFLUENCE = new Property("ragdoll/influence");

    public static final Property POWER = new Property("ragdoll/power");

    private static final String PARAMETERS = "parameters/";

    /** One number: the rig's parameter of that name. The track's target is the rig's root. */
    public static Property parameter(String name) {
        return new Property(PARAMETERS + name);
    }

    /** The name of the parameter that it keys; empty if it keys anything else. */
    public String parameterName() {
        return name.startsWith(PARAMETERS) ? name.substring(PARAMETERS.length()) : "";
    }

    /** Whether it keys the node's angle, in any of the three spellings. */
    public boolean isRotation() {
        return equals(ANGLE) || equals(ROTATION_EULER) || equals(ROTATION);
    }

    @Override
    public String toString() {
        return name;
    }
}
