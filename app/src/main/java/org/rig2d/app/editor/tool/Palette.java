package org.rig2d.app.editor.tool;

import java.util.Arrays;
import java.util.List;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.core.Rgba;

/**
 * The colours that carry a meaning in the viewport.
 *
 * @param heat evenly spaced, from no weight to all
 * @param bones for telling one bone's weights from another's
 * @param red goes with {@code green} wherever two things are opposed, such as earlier and later frames
 */
public record Palette(Rgba left, Rgba right, Rgba red, Rgba green, List<Rgba> heat, List<Rgba> bones) {
    /** The preference that chooses {@link #COLOUR_BLIND}. */
    public static final String PREFERENCE = "view.colourBlind";

    static final Palette USUAL = new Palette(
            Sketch.rgb(0x5aa9ff),
            Sketch.rgb(0xff7b72),
            Sketch.DANGER,
            Sketch.GOOD,
            all(0x1c2fb0, 0x19b8e0, 0x37d05a, 0xf7dc2e, 0xf0332b),
            all(
                    0xf0503c, 0x3ca0f0, 0xf5d033, 0x46c864, 0xc060e8, 0xff9438, 0x38d8d0, 0xf878b8, 0xa8d838, 0x6a68f0,
                    0xb8845a, 0xf4f0e0, 0x187850, 0xa81860, 0x2040a0, 0x98c8ff, 0x787818, 0xffc0a0, 0x602890));

    /** Far apart whichever kind of cone is missing. Its heat grows lighter all the way, so it reads in grey too. */
    static final Palette COLOUR_BLIND = new Palette(
            Sketch.rgb(0x4080ff),
            Sketch.rgb(0xd41c38),
            Sketch.rgb(0xf0502c),
            Sketch.rgb(0x58b4ff),
            all(0x14093c, 0x2840c8, 0xe07070, 0xffb830, 0xffffe0),
            all(0xfe3298, 0x54fe10, 0x5410fe, 0xfedc98, 0x325432, 0xdc76fe, 0x109832, 0xdcfefe, 0x761098));

    public static Palette of(Editor editor) {
        return editor.preferences().flag(PREFERENCE, false) ? COLOUR_BLIND : USUAL;
    }

    /** The colour of a rig's bone of that number. They come round again. */
    public Rgba bone(int index) {
        return bones.get(Math.floorMod(index, bones.size()));
    }

    /** The heat map's colour for a weight from 0 to 1. */
    public Rgba heatOf(float weight) {
        float place = Math.max(0, Math.min(1, weight)) * (heat.size() - 1);
        int low = Math.min(heat.size() - 2, (int) place);
        Rgba from = heat.get(low);
        Rgba to = heat.get(low + 1);
        float share = place - low;
        return new Rgba(
                from.r() + share * (to.r() - from.r()),
                from.g() + share * (to.g() - from.g()),
                from.b() + share * (to.b() - from.b()),
                1);
    }

    private static List<Rgba> all(int... colours) {
        return Arrays.stream(colours).mapToObj(Sketch::rgb).toList();
    }
}
