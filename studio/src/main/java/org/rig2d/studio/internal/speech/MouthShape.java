package org.rig2d.studio.internal.speech;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A shape of a speaking mouth, with the names that the usual sets of drawings have for it. */
public enum MouthShape {
    REST("Rest", 0, "x", "rest neutral sil silence idle default normal", "closed"),
    CLOSED("Closed: m, p", 0, "a", "mbp bmp pbm mpb m pp closed close shut b p nn", "rest"),
    TEETH(
            "Teeth: s, t, k",
            0.2f,
            "b",
            "etc s ss teeth cons consonant consonants ehsz nltdr dd kk ch sh th gk d t k z n g r rr y ng dh zh jh hh",
            "spread half_open"),
    SPREAD("Spread: ee", 0.35f, "b", "ee iy spread ih i e wide smile grin", "teeth half_open"),
    HALF_OPEN("Half open: eh", 0.6f, "c", "eh e halfopen half uh mid ae ey ehsz", "open spread"),
    OPEN("Open: ah", 1, "d", "ai aa ah a open wideopen big ay aw", "half_open"),
    ROUND("Round: oh", 0.7f, "e", "o oh round rounded ao ow oy er", "pucker narrow half_open"),
    PUCKER("Pucker: oo", 0.35f, "f", "u oo woo ou uw ooh pucker kiss", "narrow round"),
    NARROW("Narrow: w", 0.2f, "f", "wq qw w q narrow", "pucker round"),
    BITE("Bite: f, v", 0.1f, "g", "fv f v ff bite", "teeth"),
    TONGUE("Tongue: l", 0.5f, "h", "l tongue", "half_open");

    private final String title;
    private final float opening;
    private final String letter;
    private final String names;
    private final String standIns;

    MouthShape(String title, float opening, String letter, String names, String standIns) {
        this.title = title;
        this.opening = opening;
        this.letter = letter;
        this.names = names;
        this.standIns = standIns;
    }

    public String title() {
        return title;
    }

    /** How far the mouth is open, from 0 to 1. */
    public float opening() {
        return opening;
    }

    /** Rhubarb's name for it, in lower case. */
    String letter() {
        return letter;
    }

    /** In Preston Blair's, Oculus's, Adobe's and other sets, the likeliest first. */
    List<String> names() {
        return List.of(names.split(" "));
    }

    /** What to show where it has no drawing, the nearest first. */
    List<MouthShape> standIns() {
        return Stream.of(standIns.split(" "))
                .map(name -> valueOf(name.toUpperCase(Locale.ROOT)))
                .toList();
    }
}
