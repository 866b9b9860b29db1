package org.rig2d.support;

import java.util.Locale;

/**
 * The BVH text of a figure that walks along +z with y up, at 30 frames a second. Its legs are 1 long, it takes a stride
 * of {@link #STRIDE} each second, and its left foot stands still for the first 0.6 s of each. Its upper arms swing by
 * {@link #SWING} degrees, the left one furthest back at each whole second.
 */
public final class Walker {
    public static final double STRIDE = 1.1;
    public static final double SWING = 30;

    private static final double STANCE = 0.6;
    private static final double HIP_HEIGHT = 0.92;

    private Walker() {}

    public static String bvh(int seconds) {
        StringBuilder text = new StringBuilder("HIERARCHY\nROOT Hips\n{\nOFFSET 0 0 0\n");
        text.append("CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation\n");
        String head = joint("Neck", "0 0.2 0", joint("Head", "0 0.1 0", end("0 0.2 0")));
        text.append(leg("Left", "0.1"))
                .append(leg("Right", "-0.1"))
                .append(joint(
                        "Spine",
                        "0 0.15 0",
                        joint("Chest", "0 0.25 0", arm("Left", "0.2") + arm("Right", "-0.2") + head)))
                .append("}\nMOTION\nFrames: " + (30 * seconds + 1) + "\nFrame Time: 0.03333333\n");
        for (int frame = 0; frame <= 30 * seconds; frame++) {
            double time = frame / 30.0;
            double swing = SWING * Math.cos(2 * Math.PI * time);
            text.append(String.format(Locale.ROOT, "0 %.5f %.5f 0 0 0", HIP_HEIGHT, STRIDE * time))
                    .append(step(time % 1))
                    .append(step((time + 0.5) % 1))
                    .append(turns(0, 0, swing, -20, 0, -swing, -20, 0, 0, 0))
                    .append('\n');
        }
        return text.toString();
    }

    /** A positive turn about x takes a hanging limb backwards. */
    private static String step(double phase) {
        double air = Math.max(0, phase - STANCE) / (1 - STANCE);
        double ahead = STRIDE * (STANCE / 2 - phase + air * air * (3 - 2 * air));
        double below = HIP_HEIGHT - 0.18 * Math.sin(Math.PI * air);
        double line = -Math.toDegrees(Math.atan2(ahead, below));
        double bend = Math.toDegrees(Math.acos(Math.min(1, Math.hypot(ahead, below))));
        return turns(line - bend, 2 * bend, -line - bend);
    }

    private static String turns(double... aboutX) {
        StringBuilder text = new StringBuilder();
        for (double degrees : aboutX) {
            text.append(String.format(Locale.ROOT, " 0 %.4f 0", degrees));
        }
        return text.toString();
    }

    private static String leg(String side, String x) {
        String foot = joint(side + "Foot", "0 -0.5 0", end("0 -0.05 0.15"));
        return joint(side + "UpLeg", x + " 0 0", joint(side + "Leg", "0 -0.5 0", foot));
    }

    private static String arm(String side, String x) {
        String hand = joint(side + "Hand", "0 -0.25 0", end("0 -0.1 0"));
        return joint(side + "Arm", x + " 0.15 0", joint(side + "ForeArm", "0 -0.3 0", hand));
    }

    private static String joint(String name, String offset, String children) {
        return "JOINT " + name + "\n{\nOFFSET " + offset + "\nCHANNELS 3 Zrotation Xrotation Yrotation\n" + children
                + "}\n";
    }

    private static String end(String offset) {
        return "End Site\n{\nOFFSET " + offset + "\n}\n";
    }
}
