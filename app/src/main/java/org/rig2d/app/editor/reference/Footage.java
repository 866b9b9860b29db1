package org.rig2d.app.editor.reference;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.text.Plurals;
import org.rig2d.importers.Images;

/** Frames that are decoded when they are shown. The last that were are kept, so a short loop plays from memory. */
final class Footage implements ReferenceContent {
    static final int LONGEST_SECONDS = 600;
    static final int MOST_FRAMES = 36_000;

    private static final long KEPT_PIXELS = 1 << 25;
    private static final Pattern NUMBERED = Pattern.compile("(.*?)(\\d+)(\\D*\\.\\w+)", Pattern.DOTALL);

    /** A playhead that is on a frame may fall short of it by rounding, and some videos count in milliseconds. */
    private static final double EARLY = 1e-3;

    private final int count;
    private final double @Nullable [] times;
    private final IntFunction<Bitmap> decoder;
    private final Map<Integer, Bitmap> kept = new LinkedHashMap<>(16, 0.75f, true);
    private final Bitmap first;
    private String damage;

    /** {@code times} says when each frame starts, or is null where the note's frame rate does. */
    Footage(int count, double @Nullable [] times, IntFunction<Bitmap> decoder, String damage) {
        this.count = count;
        this.times = times;
        this.decoder = decoder;
        this.damage = damage;
        first = decoder.apply(0);
    }

    static Footage ofPicture(Path file) {
        return new Footage(1, null, index -> Images.read(file), "");
    }

    /** The pictures whose names differ from this one's only in the last number, in its order. */
    static Footage ofSequence(Path file) {
        Matcher own = NUMBERED.matcher(String.valueOf(file.getFileName()));
        Checks.that(own.matches(), file + ": the pictures of a sequence are numbered, as walk_001.png is");
        String[] names = file.resolveSibling("").toFile().list();
        List<Path> files = Stream.of(Objects.requireNonNullElse(names, new String[] {own.group()}))
                .sorted()
                .map(NUMBERED::matcher)
                .filter(name -> name.matches()
                        && name.group(1).equals(own.group(1))
                        && name.group(3).equalsIgnoreCase(own.group(3)))
                .sorted(Comparator.comparing(name -> new BigInteger(name.group(2))))
                .map(name -> file.resolveSibling(name.group()))
                .toList();
        Checks.that(
                !files.isEmpty() && files.size() <= MOST_FRAMES,
                "%s: a sequence has from 1 to %d pictures".formatted(file, MOST_FRAMES));
        return new Footage(files.size(), null, index -> Images.read(files.get(index)), "");
    }

    /** The first and the last frame hold. One that can't be read is null, and {@link #damage} then says why. */
    @Nullable
    Bitmap at(double seconds, float fps) {
        int found = times == null ? (int) Math.floor((seconds + EARLY) * fps) : indexAt(times, seconds + EARLY);
        int index = Math.max(0, Math.min(count - 1, found));
        if (index > 0 && !kept.containsKey(index)) {
            long pixels = kept.values().stream()
                    .mapToLong(frame -> frame == null ? 0 : frame.argb().length)
                    .sum();
            if (pixels > KEPT_PIXELS) {
                kept.remove(kept.keySet().iterator().next());
            }
            try {
                kept.put(index, decoder.apply(index));
            } catch (RigException unreadable) {
                damage = String.valueOf(unreadable.getMessage());
                kept.put(index, null);
            }
        }
        return index == 0 ? first : kept.get(index);
    }

    private static int indexAt(double[] times, double seconds) {
        int place = Arrays.binarySearch(times, seconds);
        return place >= 0 ? place : -place - 2;
    }

    String damage() {
        return damage;
    }

    /** One unit high, about its middle. */
    @Override
    public Bounds bounds() {
        float half = first.width() / 2f / first.height();
        return new Bounds(-half, -0.5f, half, 0.5f);
    }

    @Override
    public String summary() {
        return (count == 1 ? first.width() + " × " + first.height() : Plurals.count(count, "frame"))
                + (damage.isEmpty() ? "" : ". " + damage);
    }
}
