package org.rig2d.importers.internal.art;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.rig2d.core.Bitmap;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.image.CellRegions;
import org.rig2d.importers.internal.image.Paper;

/** Cuts one picture into the loose parts that lie on it, or into the frames of a sprite sheet. */
public final class Sheets {
    private static final int MOST_PIECES = 4096;
    private static final int FRAME_MILLIS = 100;
    /** Fainter pixels join nothing together. */
    private static final int FAINT = 16;
    /** A piece below this share of the largest is a crumb of the part next to it. */
    private static final double CRUMB = 0.004;

    private final Bitmap sheet;
    private final String name;

    private Sheets(Bitmap sheet, String name) {
        this.sheet = sheet;
        this.name = name;
    }

    /** {@code how} is {@code parts}, {@code frames}, or a frame's size such as {@code 32x48}. */
    public static Artwork cut(ArtLayer picture, String how) {
        Bitmap read = Objects.requireNonNull(picture.pixels()).bitmap();
        Sheets sheets = new Sheets(read, picture.name());
        Matcher size = Pattern.compile("([1-9]\\d{0,4})[xX×]([1-9]\\d{0,4})").matcher(how);
        if (size.matches()) {
            return sheets.frames(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
        }
        if (!how.equals("parts") && !how.equals("frames")) {
            throw new RigException(
                    "it can't be cut into '" + how + "'; give parts, frames, or a frame's size such as 32x48");
        }
        Sheets clear = Paper.isPlain(read) ? new Sheets(Paper.remove(read), picture.name()) : sheets;
        return how.equals("parts") ? clear.parts() : clear.frames(clear.pitch(true), clear.pitch(false));
    }

    private Artwork parts() {
        ImportLimits.checkMemory(24L * sheet.argb().length, "cutting it into parts");
        int[] owners = owners();
        Map<Integer, Box> boxes = new TreeMap<>();
        for (int i = 0; i < owners.length; i++) {
            if (sheet.argb()[i] >>> 24 != 0 && owners[i] != 0) {
                boxes.merge(owners[i], new Box(i % sheet.width(), i / sheet.width(), 1, 1), Box::union);
            }
        }
        checkCount(boxes.size(), "no separate parts were found; they need clear space or plain paper between them");
        ImportLimits.checkMemory(
                8 * boxes.values().stream().mapToLong(Box::area).sum(), "holding all the parts");
        List<ArtLayer> parts = new ArrayList<>();
        // They share a name, so that a re-import tells them by their places and sizes, and not by their count.
        boxes.forEach((owner, box) -> {
            int[] argb = new int[(int) box.area()];
            Arrays.setAll(argb, i -> {
                int at = (box.top() + i / box.width()) * sheet.width() + box.left() + i % box.width();
                return owners[at] == owner ? sheet.argb()[at] : 0;
            });
            parts.add(ArtLayer.plain(
                    "part",
                    new Patch(box.left(), box.top(), new Bitmap(box.width(), box.height(), argb)).padded(),
                    null,
                    null));
        });
        return new Artwork(sheet.width(), sheet.height(), parts, false, isPixelArt(), Flipbook.NONE);
    }

    /** For each pixel, the number of the nearest part, counted from 1. */
    private int[] owners() {
        int width = sheet.width();
        boolean[] ink = new boolean[sheet.argb().length];
        for (int i = 0; i < ink.length; i++) {
            ink[i] = isInk(i % width, i / width);
        }
        // Pixel art joins at corners, so a corner's gap is filled.
        for (int i = 0; i + width + 1 < ink.length; i++) {
            int x = i % width;
            int y = i / width;
            boolean beside = x + 1 < width;
            ink[i + width] |= beside && isInk(x, y) && isInk(x + 1, y + 1);
            ink[i] |= beside && isInk(x + 1, y) && isInk(x, y + 1);
        }
        List<int[]> pieces = CellRegions.regions(ink, true, width);
        int largest = pieces.stream().mapToInt(piece -> piece.length).max().orElse(0);
        int[] owners = new int[ink.length];
        int[] queue = new int[ink.length];
        int queued = 0;
        int number = 0;
        for (int[] piece : Lists.filter(pieces, cells -> cells.length >= CRUMB * largest)) {
            number++;
            for (int cell : piece) {
                owners[cell] = number;
                queue[queued++] = cell;
            }
        }
        for (int i = 0; i < queued; i++) {
            for (int next : CellRegions.neighbours(queue[i], width, sheet.height())) {
                if (owners[next] == 0) {
                    owners[next] = owners[queue[i]];
                    queue[queued++] = next;
                }
            }
        }
        return owners;
    }

    private boolean isInk(int x, int y) {
        return sheet.pixel(x, y) >>> 24 >= FAINT;
    }

    /** The smallest even step, across or down, whose cuts cross no ink and leave no gap between strips that have some. */
    private int pitch(boolean across) {
        int size = across ? sheet.width() : sheet.height();
        boolean[] inked = new boolean[size];
        boolean[] joined = new boolean[size];
        for (int y = 0; y < sheet.height(); y++) {
            for (int x = 0; x < sheet.width(); x++) {
                int at = across ? x : y;
                inked[at] |= isInk(x, y);
                joined[at] |= at > 0 && isInk(x, y) && isInk(across ? x - 1 : x, across ? y : y - 1);
            }
        }
        for (int step = 4; step < size; step++) {
            boolean fits = size % step == 0;
            boolean ended = false;
            for (int from = 0; fits && from < size; from += step) {
                boolean used = IntStream.range(from, from + step).anyMatch(at -> inked[at]);
                fits = !joined[from] && !(used && ended) && (used || from > step);
                ended |= !used;
            }
            if (fits) {
                return step;
            }
        }
        return size;
    }

    /** One slot of all the frames, and a clip for each row. */
    private Artwork frames(int width, int height) {
        int columns = sheet.width() / width;
        int rows = sheet.height() / height;
        String none = "no even grid of frames was found in its " + sheet.width() + "×" + sheet.height()
                + " pixels; give the size of one frame, such as 32x48, or cut it into parts";
        checkCount((long) columns * rows, none);
        List<ArtLayer> pictures = new ArrayList<>();
        List<Flipbook.Take> takes = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            List<Integer> frames = new ArrayList<>();
            for (int column = 0; column < columns; column++) {
                Patch frame = new Patch(-column * width, -row * height, sheet)
                        .framed(new Box(0, 0, width, height))
                        .padded();
                if (frame != null) {
                    frames.add(pictures.size());
                    pictures.add(Flipbook.cel(name + " " + (row * columns + column + 1), 1, frame));
                }
            }
            if (!frames.isEmpty() && rows > 1 && columns > 1) {
                takes.add(new Flipbook.Take("row " + (row + 1), frames, true));
            }
        }
        checkCount(pictures.size(), none);
        takes.add(
                0,
                new Flipbook.Take(
                        "animation", IntStream.range(0, pictures.size()).boxed().toList(), true));
        ArtLayer slot = ArtLayer.plain(name, null, pictures, null);
        Map<ArtLayer, List<String>> slots = new IdentityHashMap<>();
        slots.put(slot, Lists.map(pictures, ArtLayer::name));
        return new Artwork(
                width,
                height,
                List.of(slot),
                false,
                isPixelArt(),
                new Flipbook(slots, Collections.nCopies(pictures.size(), FRAME_MILLIS), takes));
    }

    private static void checkCount(long pieces, String tooFew) {
        if (pieces < 2 || pieces > MOST_PIECES) {
            throw new RigException(
                    pieces < 2 ? tooFew : "it falls into " + pieces + " pieces; the limit is " + MOST_PIECES);
        }
    }

    /** Whether it has hard edges and no more colours than a palette. */
    private boolean isPixelArt() {
        return Arrays.stream(sheet.argb()).allMatch(pixel -> pixel >>> 24 == 0 || pixel >>> 24 == 255)
                && Arrays.stream(sheet.argb()).distinct().limit(257).count() <= 256;
    }
}
